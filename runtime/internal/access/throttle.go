package access

import (
	"fmt"
	"hash/maphash"
	"math"
	"net/http"
	"strconv"
	"sync"
	"time"
)

const (
	freeFailures = 5
	longestWait  = 30 * time.Second
	forgetAfter  = 15 * time.Minute
)

var slotSeed = maphash.MakeSeed()

// throttle slows down guesses of a password or key. Clients hash into a fixed table, so no
// number of them can grow it or push a guesser's record out.
type throttle struct {
	mu    sync.Mutex
	slots [512]failures
}

type failures struct {
	count     int
	last      time.Time
	lastGuess digest
	// logged is when a failure was last logged.
	logged time.Time
}

// ThrottledError answers a client that has guessed too often.
type ThrottledError struct {
	// secrets is what was guessed, in the plural.
	secrets string
	seconds int
}

func throttledFor(secrets string, wait time.Duration) *ThrottledError {
	return &ThrottledError{secrets, int(math.Ceil(wait.Seconds()))}
}

func (e *ThrottledError) Error() string {
	return fmt.Sprintf("too many wrong %s; try again in %d s", e.secrets, e.seconds)
}

// SetRetryAfter tells the client how long to wait.
func (e *ThrottledError) SetRetryAfter(h http.Header) { h.Set("Retry-After", strconv.Itoa(e.seconds)) }

// announce sets the header, and returns the message for a person.
func (e *ThrottledError) announce(w http.ResponseWriter) string {
	e.SetRetryAfter(w.Header())
	return fmt.Sprintf("Too many wrong %s. Try again in %d s.", e.secrets, e.seconds)
}

// wait returns how long a client must still wait, if that is above zero.
func (t *throttle) wait(now time.Time, client string) time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.of(now, client).wait(now)
}

// attempt records a try and returns zero, or returns how long the client must
// still wait. Success clears nothing, as a guesser may share the address.
func (t *throttle) attempt(now time.Time, client string, guess digest, right bool) time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	f := t.of(now, client)
	if wait := f.wait(now); wait > 0 {
		return wait
	}
	// A tab or script that keeps sending an old password is not guessing.
	if !right && guess != f.lastGuess {
		*f = failures{count: f.count + 1, last: now, lastGuess: guess}
	}
	return 0
}

// worthLogging reports whether a client's failure is a new guess, or the first repeat for a while.
// A script with an old key would otherwise push all else out of the log.
func (t *throttle) worthLogging(now time.Time, client string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	f := t.of(now, client)
	if now.Sub(f.logged) < time.Minute {
		return false
	}
	f.logged = now
	return true
}

// of needs t.mu.
func (t *throttle) of(now time.Time, client string) *failures {
	f := &t.slots[maphash.String(slotSeed, client)%uint64(len(t.slots))]
	if now.Sub(f.last) > forgetAfter {
		*f = failures{}
	}
	return f
}

func (f *failures) wait(now time.Time) time.Duration { return f.last.Add(f.penalty()).Sub(now) }

func (f *failures) penalty() time.Duration {
	if f.count < freeFailures {
		return 0
	}
	const doublings = 8 // Past longestWait, and short of an overflow.
	return min(time.Second<<min(f.count-freeFailures, doublings), longestWait)
}
