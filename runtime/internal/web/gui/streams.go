package gui

import (
	"net/http"
	"sync"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/access"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web"
)

// signInInterval is how soon a silent stream ends after its sign-in has.
const signInInterval = 250 * time.Millisecond

var retry = web.NewChunk([]byte("retry: 3000\n\n"))

// streams serves the event streams. Users who are limited to the same owners share a hub, as do all others.
type streams struct {
	rack    func() api.Rack
	store   *fleet.Store
	stopped <-chan struct{}

	mu   sync.Mutex
	hubs map[audience]*hub

	// The hubs of limited users share one recent rack, since building it is most of their work.
	building sync.Mutex
	recent   *api.Rack
}

// audience is the clients that get the same events.
type audience struct {
	scope  string
	format *format
}

func (s *streams) in(f *format) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) { s.serve(w, r, f) }
}

func (s *streams) serve(w http.ResponseWriter, r *http.Request, f *format) {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no")
	if r.Method == http.MethodHead {
		return
	}
	h := s.hubFor(access.CallerOf(r.Context()), f)
	events := h.join()
	defer h.leave(events)
	stream, ticks := web.NewStream(w, r), time.Tick(signInInterval)
	defer stream.Close()
	// The sign-in is checked before each write, so that nothing is sent after it has ended.
	for next, open := retry, true; open && access.StillSignedIn(r.Context()); {
		if next != nil && stream.Send(next) != nil {
			return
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

func (s *streams) hubFor(caller access.Caller, f *format) *hub {
	s.mu.Lock()
	defer s.mu.Unlock()
	key := audience{caller.Scope(), f}
	if h := s.hubs[key]; h != nil {
		return h
	}
	h := newHub(f, s.rack)
	if caller.Limited() {
		h = newHub(f, func() api.Rack { return narrow(s.recentRack(), equipment.HeldBy(s.store, caller.Owners)) })
	}
	if s.hubs == nil {
		s.hubs = map[audience]*hub{}
	}
	s.hubs[key] = h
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
