package control

import (
	"fmt"
	"sync/atomic"
)

var errTermOver = fmt.Errorf("%w: this process has lost the lead since the command began", ErrDropped)

// Leadership is the one record of whether this process is the leader, which is the only process
// that polls and switches. The zero value does not lead.
type Leadership struct{ term atomic.Pointer[func() bool] }

// Begin starts a term. certain reports whether no other process can have taken over at that
// instant, and is nil for a process that has no replicas.
func (l *Leadership) Begin(certain func() bool) {
	if certain == nil {
		certain = func() bool { return true }
	}
	l.term.Store(&certain)
}

// End ends the term. Requests that were queued during it are dropped.
func (l *Leadership) End() { l.term.Store(nil) }

// Leading reports whether a term has begun and not ended.
func (l *Leadership) Leading() bool { return l.term.Load() != nil }

// Certain reports whether this process may write to a PDU now. A process that was frozen, or
// cannot renew its Lease, is still [Leadership.Leading] but is no longer certain.
func (l *Leadership) Certain() bool { return l.current()() }

// ThisTerm returns a veto against writes in any later term.
func (l *Leadership) ThisTerm() Veto { return termVeto(l.current()) }

type termVeto func() bool

func (lasts termVeto) Err() error {
	if !lasts() {
		return errTermOver
	}
	return nil
}

// current returns a function that reports whether the present term is still certain.
func (l *Leadership) current() func() bool {
	term := l.term.Load()
	return func() bool { return term != nil && l.term.Load() == term && (*term)() }
}

// termFor returns a function that reports whether the present term still allows a request. A process
// that was frozen since its cut may have been replaced long ago, and must not undo it.
func (g *Gate) termFor(request Request) func() bool {
	term, certain := g.Leadership.term.Load(), g.Leadership.current()
	return func() bool {
		undoes := !request.UndoesCutAt.IsZero() && term != nil && g.Leadership.term.Load() == term
		return certain() || undoes && !g.Freezes.EndedSince(request.UndoesCutAt)
	}
}
