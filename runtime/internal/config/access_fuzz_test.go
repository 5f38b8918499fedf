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
		cost, err := bcrypt.Cost([]byte(text))
		if IsPasswordHash(text) && (err != nil || cost > 16) {
			t.Errorf("a hash is accepted that has the cost %d: %v", cost, err)
		}
		// A hash that passed for a password would be hashed again by a save, or would itself sign in.
		if IsPasswordHash(text) && !(anyHash.MatchString(text) && anyHash.MatchString("ann:"+text) && anyHash.MatchString(text[:20])) {
			t.Error("the hash passes for a password when it is whole, follows a name or is cut short")
		}
	})
}
