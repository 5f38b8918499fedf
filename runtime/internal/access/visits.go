package access

import (
	"maps"
	"sync"
	"time"
)

// visitPause is the silence after which a request counts as a new sign-in.
const visitPause = time.Hour

// visits tells where a sign-in begins. Basic has no sessions: every request carries the password.
type visits struct {
	mu   sync.Mutex
	last map[visit]time.Time
}

type visit struct {
	client      string
	credentials digest
}

// begins notes a request with the right credentials, and reports whether it is the first for a while.
func (v *visits) begins(now time.Time, client string, credentials digest) bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	who := visit{client, credentials}
	first := now.Sub(v.last[who]) > visitPause
	if v.last == nil {
		v.last = map[visit]time.Time{}
	} else if first {
		maps.DeleteFunc(v.last, func(_ visit, last time.Time) bool { return now.Sub(last) > visitPause })
	}
	v.last[who] = now
	return first
}
