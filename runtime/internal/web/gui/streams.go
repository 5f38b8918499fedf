package gui

import (
	"net/http"
	"sync"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/access"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
)

// signInInterval is how soon a silent stream ends after its sign-in has.
const signInInterval = 250 * time.Millisecond

// streams serves the event stream. Users who are limited to the same owners share a hub, as do all others.
type streams struct {
	rack    func() api.Rack
	store   *fleet.Store
	stopped <-chan struct{}

	mu   sync.Mutex
	hubs map[string]*hub

	// The hubs of limited users share one recent rack, since building it is most of their work.
	building sync.Mutex
	recent   *api.Rack
}

func (s *streams) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no")
	if r.Method == http.MethodHead {
		return
	}
	h := s.hubFor(access.CallerOf(r.Context()))
	events := h.join()
	defer h.leave(events)
	connection, ticks := http.NewResponseController(w), time.Tick(signInInterval)
	// The sign-in is checked before each write, so that nothing is sent after it has ended.
	for next, open := []byte("retry: 3000\n\n"), true; open && access.StillSignedIn(r.Context()); {
		if next != nil {
			if _, err := w.Write(next); err != nil || connection.Flush() != nil {
				return
			}
		}
		select {
		case next, open = <-events:
		case <-ticks:
			next = nil
		case <-r.Context().Done():
			return
		case <-s.stopped:
			return
		}
	}
}

func (s *streams) hubFor(caller access.Caller) *hub {
	s.mu.Lock()
	defer s.mu.Unlock()
	if h := s.hubs[caller.Scope()]; h != nil {
		return h
	}
	h := newHub(s.rack)
	if caller.Limited() {
		h = newHub(func() api.Rack { return narrow(s.recentRack(), equipment.HeldBy(s.store, caller.Owners)) })
	}
	if s.hubs == nil {
		s.hubs = map[string]*hub{}
	}
	s.hubs[caller.Scope()] = h
	return h
}

func (s *streams) recentRack() api.Rack {
	s.building.Lock()
	defer s.building.Unlock()
	if s.recent == nil {
		s.recent = new(s.rack())
		time.AfterFunc(publishInterval/2, func() {
			s.building.Lock()
			defer s.building.Unlock()
			s.recent = nil
		})
	}
	return *s.recent
}
