package edit

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
)

func FuzzImport(f *testing.F) {
	const current = `{"Gui": {"Enabled": true, "Password": "********"}, "Pdus": {"a": {"Connection": {"Host": "a"}}}}`
	for _, seed := range []string{oldStyle, broker, "Pdus: {a: {}, b: &b {PollInterval: 5}, c: *b}", "kind: RpduConfig\nspec: {Gui: {Port: 1}}"} {
		f.Add([]byte(seed), true)
	}
	f.Fuzz(func(t *testing.T, text []byte, merge bool) {
		mode := map[bool]Mode{true: Merge, false: Replace}[merge]
		first, err := Import(text, mode, []byte(current))
		if err != nil {
			return
		}
		var draft, again tree
		if err := json.Unmarshal(first.JSON, &draft); err != nil || draft[guiKey] == nil {
			t.Fatalf("the draft is no JSON, or has lost the web interface: %s", first.JSON)
		}
		second, err := Import(text, mode, first.JSON)
		if err != nil {
			t.Fatalf("the draft %s cannot be read: %v", first.JSON, err)
		}
		if err := json.Unmarshal(second.JSON, &again); err != nil || !reflect.DeepEqual(again, draft) {
			t.Errorf("a second import changes %s into %s", first.JSON, second.JSON)
		}
	})
}

func FuzzSave(f *testing.F) {
	for _, seed := range []string{oldStyle, broker, "x: &p {Connection: {Host: p}}\nPdus:\n  a: {<<: *p}\n  b: *p # two\n"} {
		f.Add(seed, "NAS")
	}
	f.Fuzz(func(t *testing.T, content, name string) {
		if _, _, err := config.Load("config.yaml", []byte(content), nil); err != nil || !utf8.ValidString(name) {
			return
		}
		saved, err := saveFile(content, nil, edits{"Overrides.PDU.Name": name})
		if err != nil {
			return
		}
		loaded, _, err := config.Load("config.yaml", []byte(saved), nil)
		if err != nil || strings.TrimSpace(loaded.Overrides.PDU.Name) != strings.TrimSpace(name) {
			t.Fatalf("the saved file does not load with the name: %v\n%s", err, saved)
		}
		if again, err := saveFile(saved, nil, nil); err == nil && again != saved {
			t.Errorf("saving no change turns\n%s\ninto\n%s", saved, again)
		}
	})
}
