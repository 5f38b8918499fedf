package yamledit_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config/edit/yamledit"
)

// FuzzEdit compares the editor with the same change to what the YAML library reads.
func FuzzEdit(f *testing.F) {
	for _, seed := range []string{"a: # c\n  b: 'x'\r\nc: [1]\n", "c: &x {b: 1}\na:\n  <<: *x\n", "a:\n  b: |\n    x\n\n", `{"a": {"b": null}}`} {
		f.Add(seed, "a.b", "two\nlines", false)
		f.Add(seed, "a.b", "", true)
	}
	f.Fuzz(func(t *testing.T, before, path, value string, deletes bool) {
		var want, got object
		if yaml.Unmarshal([]byte(before), &want) != nil || want == nil || !isPlain(want) || !utf8.ValidString(path+" "+value) {
			return
		}
		change := set(path, value)
		if deletes {
			change = remove(path)
		}
		after, err := yamledit.Edit([]byte(before), top, change)
		if err != nil || throughList(want, keys(path)) {
			return
		}
		switch {
		case !deletes:
			block, key := blockOf(want, keys(path))
			block[key] = value
		case slices.ContainsFunc(pathsIn(want, nil), func(p []string) bool { return slices.Equal(p, keys(path)) }):
			block, key := blockOf(want, keys(path))
			delete(block, key)
		}
		if err := yaml.Unmarshal(after, &got); err != nil || len(got)+len(want) > 0 && !reflect.DeepEqual(got, want) {
			t.Errorf("%q became %q (%v), want %v", before, after, err, want)
		}
	})
}

// isPlain reports whether data has only text for keys, and equals itself.
func isPlain(data object) bool {
	_, err := json.Marshal(data)
	return err == nil
}
