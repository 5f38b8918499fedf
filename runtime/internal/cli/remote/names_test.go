package remote

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
)

func outlet(instance, device string, number int, name, label string) api.Outlet {
	return api.Outlet{Instance: instance, OutletRef: api.OutletRef{Device: device, Index: number - 1}, Number: number, Names: api.Names{Name: name, Label: label}}
}

func equipment(key, name string, outlets ...api.Outlet) api.EquipmentStatus {
	status := api.EquipmentStatus{ID: key, Name: name}
	for _, o := range outlets {
		status.Cords = append(status.Cords, api.CordStatus{Instance: o.Instance, Device: o.Device, Number: o.Number})
	}
	return status
}

func TestWhatANameMatches(t *testing.T) {
	o := []api.Outlet{
		outlet("a", "A", 1, "Modem", ""), outlet("a", "A", 2, "DB", "DB"), outlet("b", "B", 2, "db", "db"),
		outlet("a", "A", 3, "NAS", "NAS"), outlet("b", "B", 3, "Shelf", "Büro 7 "),
		outlet("row", "C", 1, "b:2", ""), outlet("row", "D", 1, "equipment:nas", "a/A:1"), outlet("a", "A", 4, "Router", ""),
	}
	r := rack{outlets: o, equipment: []api.EquipmentStatus{
		equipment("modem", "modem", o[0]), equipment("db", "Main database", o[1], o[2]), equipment("nas", "nas", o[3], o[4]), equipment("router", "router", o[5]),
	}}
	for name, want := range map[string]string{
		"MAIN Database": "db", "main": "", "database": "", "BÜRO 7": "b:3", "shelf": "b:3", "A:3": "a:3", "a:03": "", "a:9": "",
		"modem": "modem", "db": "db", "nas": "equipment:nas a:3", "router": "equipment:router a:4",
		"row:1": "row/C:1 row/D:1", "ROW/d:1": "row/D:1", "b:2": "b/B:2 row/C:1", "equipment:nas": "equipment:nas", "a/A:1": "a:1",
	} {
		var got []string
		for _, match := range r.match(name) {
			got = append(got, r.uniqueName(match))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q matches %q, want %q", name, got, want)
		}
	}
}

func TestEveryTargetHasANameOfItsOwn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		label := rapid.SampledFrom([]string{"", "x", "X", "a:1", "A:1", "a/D:1", "equipment:x", "equipment:X"})
		var r rack
		for _, place := range [][2]string{{"a", "D"}, {"a", "d"}, {"A", "E"}} {
			r.outlets = append(r.outlets, outlet(place[0], place[1], 1, label.Draw(t, "name"), label.Draw(t, "label")))
		}
		for _, key := range []string{"x", "X"} {
			r.equipment = append(r.equipment, equipment(key, label.Draw(t, "equipment"), rapid.SampledFrom(r.outlets).Draw(t, "cord")))
		}
		for _, want := range r.targets() {
			if got, err := r.find(r.uniqueName(want)); got != want {
				t.Fatalf("%q does not lead to %s: %v", r.uniqueName(want), want.fullName(), err)
			}
		}
	})
}

func TestNoTextDrivesTheTerminal(t *testing.T) {
	const controls = "\x00\a\b\t\r\x1b\x7f\u0085\u009b\u202e\u2066\u2028"
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.StringOf(rapid.RuneFrom([]rune(controls+"\n[2Jü \"\\"))).Draw(t, "name")
		encoded, err := asJSON(name, "")
		var decoded string
		if err != nil || json.Unmarshal([]byte(encoded), &decoded) != nil || decoded != name {
			t.Fatalf("%s does not decode to the name (%v)", encoded, err)
		}
		for _, line := range []string{encoded, table{{name, "x"}}.String(), errorf(exitError, "%s", name).Error() + "\n"} {
			if strings.ContainsAny(line, controls) || strings.Count(line, "\n") != 1 {
				t.Fatalf("%q is printed", line)
			}
		}
	})
}

func TestCompletionsKeepTheTypedCase(t *testing.T) {
	names := []string{"Büro 1", "büro 1", "Büro 2", "Backup", "", "--yes", "Bü\x1b[2J", "Bü\tro"}
	for typed, want := range map[string][]string{"": {"Backup", "Büro 1", "Büro 2"}, "bÜ": {"bÜro 1", "bÜro 2"}, "Backup server": nil} {
		if got := completions(names, typed); !slices.Equal(got, want) {
			t.Errorf("%q completes to %q, want %q", typed, got, want)
		}
	}
}
