package access

import (
	"crypto/rand"
	"maps"
	"sync"
	"time"
)

const sessionLife = 24 * time.Hour

// session is one sign-in that a cookie carries. It is zero for Basic credentials, which come with every request.
type session struct {
	ID   string    `json:"id,omitempty"`
	Ends time.Time `json:"ends,omitzero"`
}

func newSession(now time.Time) session { return session{ID: rand.Text(), Ends: now.Add(sessionLife)} }

// endedSessions remembers who has signed out, so that a copy of their cookie and their open streams stop working too.
type endedSessions struct {
	mu    sync.Mutex
	until map[string]time.Time
}

// mostEnded bounds the memory that signing in and out can take.
const mostEnded = 10_000

func (e *endedSessions) add(now time.Time, s session) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.until == nil {
		e.until = map[string]time.Time{}
	}
	maps.DeleteFunc(e.until, func(_ string, ends time.Time) bool { return !now.Before(ends) })
	if s.ID != "" && len(e.until) < mostEnded {
		e.until[s.ID] = s.Ends
	}
}

// has reports whether a session was signed out of, or has run out.
func (e *endedSessions) has(now time.Time, s session) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	_, signedOut := e.until[s.ID]
	return s.ID != "" && (signedOut || !now.Before(s.Ends))
}
