package oid

import (
	"slices"
	"strings"
	"testing"
)

func FuzzOID(f *testing.F) {
	f.Add(".1.3.6.1.04294967295")
	f.Fuzz(func(t *testing.T, text string) {
		o, err := Parse(text)
		if err != nil {
			return
		}
		if again, err := Parse(o.String()); err != nil || !slices.Equal(again, o) || len(o) > maxLength || strings.Trim(text, ".0123456789") != "" {
			t.Errorf("%v reads back as %v, %v", o, again, err)
		}
	})
}
