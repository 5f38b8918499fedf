package access

import (
	"crypto/pbkdf2"
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"sync"

	"golang.org/x/crypto/bcrypt"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
)

// account is a user who signs in with a password. That of an unknown user has no password.
type account struct {
	name string
	// stored is the password, or its hash.
	stored string
	hashed bool
	grant  model.Grant
}

// decoyHash matches no password. It makes an unknown name take as long as a wrong password.
const decoyHash = "$2a$10$....................................................."

func accountOf(gui model.Gui, name string) account {
	if user := gui.AllUsers()[name]; user.Password != "" {
		stored := user.Password.Reveal()
		return account{name: name, stored: stored, hashed: config.IsPasswordHash(stored), grant: user.Grant}
	}
	if name == gui.Username && gui.Password != "" {
		return account{name: name, stored: gui.Password.Reveal(), grant: config.FullControl()}
	}
	return account{name: name, hashed: len(gui.AllUsers()) > 0}
}

func (acc account) exists() bool { return acc.stored != "" }

func (acc account) hasPassword(password string) bool {
	switch {
	case acc.hashed && acc.exists():
		return bcrypt.CompareHashAndPassword([]byte(acc.stored), []byte(password)) == nil
	case acc.hashed:
		_ = bcrypt.CompareHashAndPassword([]byte(decoyHash), []byte(password))
	}
	// Digests have one size, so comparing them reveals no length.
	got, want := sha256.Sum256([]byte(password)), sha256.Sum256([]byte(acc.stored))
	return subtle.ConstantTimeCompare(got[:], want[:]) == 1 && acc.exists()
}

// digest identifies one guess at an account as it is now, without revealing either.
type digest = [sha256.Size]byte

func (a *Auth) digest(acc account, guess string) digest {
	return sha256.Sum256(fmt.Appendf(nil, "%s %q %q %q", a.processSecret, acc.name, acc.stored, guess))
}

// verdicts remembers which guesses were right. Basic sends the password with every request, and a
// hash is slow on purpose.
type verdicts struct {
	// turn lets one hash be checked at a time, so that guesses can neither take every core nor outrun the throttle.
	turn sync.Mutex

	mu    sync.Mutex
	known map[digest]bool
}

func (v *verdicts) get(guess digest) (right, known bool) {
	v.mu.Lock()
	defer v.mu.Unlock()
	right, known = v.known[guess]
	return right, known
}

func (v *verdicts) put(guess digest, right bool) {
	const most = 1024
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.known == nil || len(v.known) >= most {
		v.known = map[digest]bool{}
	}
	v.known[guess] = right
}

// stretchRounds is what OWASP advises for PBKDF2 with SHA-256.
const stretchRounds = 600_000

// sessionSecret seals an account's sessions. It comes from the password, so that every replica has it
// and a new password ends them. A plain password is stretched, or a stolen cookie would help to guess it.
func (a *Auth) sessionSecret(acc account) string {
	if acc.hashed {
		return acc.stored
	}
	stretch, _ := a.stretched.LoadOrStore(a.digest(acc, ""), sync.OnceValue(func() string {
		return string(must(pbkdf2.Key(sha256.New, acc.stored, []byte("rpdu2mqtt session of "+acc.name), stretchRounds, sha256.Size)))
	}))
	return stretch.(func() string)()
}
