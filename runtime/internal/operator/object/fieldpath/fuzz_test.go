package fieldpath_test

import (
	"slices"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/operator/object/fieldpath"
)

func FuzzFieldPath(f *testing.F) {
	f.Add(`spec.groups[0]['a b']["\u00e9"][app.kubernetes.io/name]`)
	f.Fuzz(func(t *testing.T, text string) {
		parsed, _ := fieldpath.Parse(text)
		for _, want := range []fieldpath.Path{append(parsed, "last"), {text}} {
			if got, err := fieldpath.Parse(want.String()); err != nil || !slices.Equal(got, want) {
				t.Errorf("%q reads back as %q, %v", []string(want), []string(got), err)
			}
		}
	})
}
