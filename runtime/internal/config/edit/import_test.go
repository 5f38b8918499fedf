package edit

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

func TestImport(t *testing.T) {
	const current = `{"MQTT":{"Connection":{"Host":"old","Port":1},"Credentials":{"Password":"********"}},` +
		`"Pdus":{"a":{"Credentials":{"Password":"********"},"PollInterval":9},"b":{"Credentials":{"Password":"********"}}},"Gui":{"Port":2}}`
	const text = "kind: RpduConfig\nspec:\n  mqtt: {connection: {host: new}}\n  Pdus: {a: {RemapMake: true}}\n  Api: {ApiKey: '********'}\n"
	const login, rest = `"Credentials":{"Password":"********"}`, `},"Gui":{"Port":2}}`
	for mode, want := range map[Mode]string{
		Merge:   `{"MQTT":{"Connection":{"Host":"new","Port":1},` + login + `},"Pdus":{"a":{` + login + `,"PollInterval":9,"RemapManufacturer":true},"b":{` + login + `}` + rest,
		Replace: `{"MQTT":{"Connection":{"Host":"new"},` + login + `},"Pdus":{"a":{` + login + `,"RemapManufacturer":true}` + rest,
	} {
		got := must(Import([]byte(text), mode, []byte(current)))
		if string(got.JSON) != want || !slices.Equal(got.Sections, []string{"MQTT", "Pdus", "Api"}) || !reflect.DeepEqual(got.Missing, []Missing{{Path: path{"Api", "ApiKey"}}}) {
			t.Errorf("%s: got %s, %q, %q", mode, got.JSON, got.Sections, got.Missing)
		}
	}
	for text, words := range map[string]string{"": "holds no settings", "a: [": "not valid YAML", "words": "must be", "a: 1\n---\nb: 2": "more than one"} {
		_, err := Import([]byte(text), Replace, []byte(current))
		wantProblem(t, err, "", words)
	}
}

func TestImportOfAnExportChangesNothing(t *testing.T) {
	s := must(ParseFile("", []byte(broker+`Pdu: {Connection: {Host: p}, Credentials: {Password: x}}
EmonCMS: {Url: "http://me:x@emon"}
Cache: {Password: x}
Api: {ApiKey: x}`), nil))
	doc := s.Document()
	for _, text := range [][]byte{must(ExportYAML(doc.JSON, doc.Primary)), must(ExportManifest(doc.JSON, doc.Primary, "rack", ""))} {
		if got := must(Import(text, Replace, doc.JSON)); string(got.JSON) != string(doc.JSON) {
			t.Errorf("got  %s\nwant %s", got.JSON, doc.JSON)
		}
	}
}

func TestAMergeChangesOnlyWhatItMentions(t *testing.T) {
	const current = `{"Pdus":{"b":{"PollInterval":1},"a":{"PollInterval":2}},"Prometheus":{"Labels":["device","type"]},` +
		`"Overrides":{"Devices":{"A":{"Outlets":{"1":{"Locked":true}}},"B":{"Outlets":{"2":{"Locked":true}}}}}}`
	for _, c := range []struct{ text, old, new, note string }{
		{"Overrides: {Devices: {A: {Name: x}}}", `"A":{`, `"A":{"Name":"x",`, ""},
		{"Overrides: {Devices: {B: {Outlets: {02: {Name: x}}}}}", `"2":{`, `"2":{"Name":"x",`, ""},
		{"Pdus: {a: {PollInterval: 3}}", `:2}`, `:3}`, ""},
		{"Pdus: {c: {PollInterval: 3}}", `:2}`, `:2},"c":{"PollInterval":3}`, ""},
		{"Pdu: {PollInterval: 3}", `:2}`, `:2},"default":{"PollInterval":3}`, `"default" will replace "b" as the primary`},
		{"Prometheus: {Labels: [type]}", `"device",`, ``, ""},
	} {
		got := must(Import([]byte(c.text), Merge, []byte(current)))
		notes := strings.Join(got.Notes, "\n")
		if string(got.JSON) != strings.Replace(current, c.old, c.new, 1) || !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
			t.Errorf("%s gave %s, %q", c.text, got.JSON, notes)
		}
	}
	if got := must(Import([]byte("Pdus: {a: {PollInterval: 3}}"), Merge, []byte(`{"Pdus":{"default":{}}}`))); string(got.JSON) != `{"Pdus":{"a":{"PollInterval":3}}}` {
		t.Errorf("the setup guide's empty PDU stays in %s", got.JSON)
	}
}

func TestImportNamesEverySecretThatAnExportLeftOut(t *testing.T) {
	full := tree{"Pdus": tree{"one": tree{"PollInterval": 1}, "two": tree{"PollInterval": 1}}}
	secretsOfModel(reflect.TypeFor[model.Config](), nil, full)
	full["Prometheus"] = tree{"Pushgateway": tree{"Url": "http://me:" + canary + "@gateway"}}
	doc := must(ParseFile("", must(json.Marshal(full)), nil)).Document()
	var used []string
	leaves(full, nil, func(p path, value any) {
		if text, _ := value.(string); strings.Contains(text, canary) && hasField(p) {
			used = append(used, strings.Join(p, "."))
		}
	})
	if slices.Sort(used); len(used) < 19 {
		t.Fatalf("found only %q", used)
	}
	exported := string(must(ExportYAML(doc.JSON, "")))
	_, belowHeading, _ := strings.Cut(exported, "\n")
	for name, text := range map[string]string{
		"file":        exported,
		"manifest":    string(must(ExportManifest(doc.JSON, "", "rack", ""))),
		"Windows":     strings.ReplaceAll(exported, "\n", "\r\n"),
		"uncommented": strings.ReplaceAll(belowHeading, "# ", ""),
		"masks":       string(doc.JSON),
	} {
		for _, mode := range []Mode{Merge, Replace} {
			got := must(Import([]byte(text), mode, []byte("{}")))
			var missing []string
			for _, m := range got.Missing {
				missing = append(missing, strings.Join(m.Path, "."))
			}
			if slices.Sort(missing); !slices.Equal(missing, used) || strings.ContainsAny(string(got.JSON), "*<\\") {
				t.Errorf("%s, %s: %q are missing from %s", name, mode, missing, got.JSON)
			}
			// A carried section that holds nothing but its secret is only a comment in an export.
			if (name == "uncommented" || name == "masks") && !slices.ContainsFunc(got.Notes, func(note string) bool { return strings.HasPrefix(note, "Cache.Password") }) {
				t.Errorf("%s, %s: the unused password has no note in %q", name, mode, got.Notes)
			}
			if back := must(Import([]byte(text), mode, doc.JSON)); string(back.JSON) != string(doc.JSON) || back.Missing != nil {
				t.Errorf("%s, %s: where the secrets are stored, got %s and %v", name, mode, back.JSON, back.Missing)
			}
		}
	}
}

func TestAnImportNeverWidensAccess(t *testing.T) {
	const current = `{"Gui":{"Users":{"kim":{"Password":"********","Owners":["a"]},"root":{"Password":"********"}}},"Api":{"Tokens":{"cron":{"Key":"********"}}}}`
	got := must(Import([]byte("Gui: {Users: {root: {Role: admin}}}"), Replace, []byte(current)))
	if want := `{"Gui":{"Users":{"root":{"Password":"********","Role":"admin"}}}}`; string(got.JSON) != want {
		t.Errorf("got  %s\nwant %s", got.JSON, want)
	}
	for _, blank := range []string{"", `""`, "[]", "[~]"} {
		got = must(Import([]byte(broker+"Gui: {Enabled: true, Users: {kim: {Password: x, Owners: "+blank+"}}}"), Merge, []byte("{}")))
		_, _, err := resource("", nil, nil).Plan(got.JSON)
		wantProblem(t, err, "Gui.Users.kim.Owners", "lists no owner")
	}
}
