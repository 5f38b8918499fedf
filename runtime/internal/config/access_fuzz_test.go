package config

import (
	"strings"
	"testing"

	"golang.org/x/crypto/bcrypt"
)

func FuzzPasswordHash(f *testing.F) {
	digest := strings.Repeat("a./9", 14)[:53]
	for _, start := range []string{"$2y$04$", "$2b$16$", "$2a$17$", "$2x$10$", "ann:$2y$10$", "$2$10$"} {
		f.Add(start + digest)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !IsPasswordHash(text) {
			return
		}
		if cost, err := bcrypt.Cost([]byte(text)); err != nil || cost > 16 {
			t.Errorf("a hash is accepted that has the cost %d: %v", cost, err)
		}
		// A hash that passed for a password would be hashed again by a save, or would itself sign in.
		for _, pasted := range []string{text, "ann:" + text, text[:20]} {
			if !anyHash.MatchString(pasted) {
				t.Errorf("%q passes for a password", pasted)
			}
		}
	})
}
