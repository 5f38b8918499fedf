package storage

import (
	"fmt"
	"strconv"
	"testing"
)

func FuzzAuditID(f *testing.F) {
	f.Add("1767225600000000000--42")
	f.Fuzz(func(t *testing.T, id string) {
		at, ok := ParseID(id)
		if ok && id != strconv.FormatInt(at.Nanoseconds, 10)+"-"+fmt.Sprint(at.Digest) {
			t.Errorf("%q is taken for %v", id, at)
		}
	})
}
