package gui

import (
	"sync"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web"
)

const (
	publishInterval = 500 * time.Millisecond
	// intervalPerOutlet slows the events of a large rack, since each costs a pass over all outlets.
	intervalPerOutlet = 100 * time.Microsecond
	// pingInterval is the longest silence. A page that hears nothing for a few of these shows no readings.
	pingInterval = 2 * time.Second
	// A client that is this many events behind is dropped. It reconnects, and starts again from a whole rack.
	backlog = 8
)

var ping = event("ping", struct{}{})

// hub sends the rack to browsers as server-sent events. Each event is built, encoded
// and compressed once for all clients, and only while there is one.
type hub struct {
	format  *format
	current func() api.Rack

	mu         sync.Mutex
	clients    map[chan *web.Chunk]struct{}
	publishing bool
	// sent is the rack as every client knows it, and whole its event, once one has needed that.
	sent  api.Rack
	whole *web.Chunk
	// sentAt is the time of the last event for all clients.
	sentAt time.Time
}

// newHub returns a hub for the rack that current returns. No other hub may have that rack's lists.
func newHub(f *format, current func() api.Rack) *hub {
	return &hub{format: f, current: current, clients: map[chan *web.Chunk]struct{}{}}
}

func (h *hub) join() chan *web.Chunk {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.publish()
	events := make(chan *web.Chunk, backlog)
	events <- h.wholeEvent()
	h.clients[events] = struct{}{}
	if !h.publishing {
		h.publishing = true
		go h.keepPublishing()
	}
	return events
}

func (h *hub) leave(events chan *web.Chunk) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.clients, events)
}

// keepPublishing goes by the clock and not by polls, since health and staleness change without one.
func (h *hub) keepPublishing() {
	for publishing, interval := true, publishInterval; publishing; {
		time.Sleep(interval)
		h.mu.Lock()
		if publishing = len(h.clients) > 0; publishing {
			h.publish()
			interval = min(max(publishInterval, time.Duration(len(h.sent.Outlets))*intervalPerOutlet), pingInterval)
		} else {
			h.publishing, h.sent, h.whole = false, api.Rack{}, nil
		}
		h.mu.Unlock()
	}
}

// publish tells the clients what has changed. It needs h.mu.
func (h *hub) publish() {
	now := h.current()
	h.format.trim(&now)
	if len(h.clients) == 0 {
		h.sent, h.whole, h.sentAt = now, nil, time.Now()
		return
	}
	change, expressible := h.format.change(&h.sent, &now)
	if expressible && change == nil {
		// Sent from here, a ping vouches for the rack and not just for the connection.
		if time.Since(h.sentAt) >= pingInterval {
			h.broadcast(ping)
		}
		return
	}
	h.sent, h.whole = now, nil
	if expressible {
		h.broadcast(event("change", change))
	} else {
		h.broadcast(h.wholeEvent())
	}
}

func (h *hub) broadcast(next *web.Chunk) {
	h.sentAt = time.Now()
	for events := range h.clients {
		select {
		case events <- next:
		default:
			delete(h.clients, events)
			close(events)
		}
	}
}

func (h *hub) wholeEvent() *web.Chunk {
	if h.whole == nil {
		h.whole = event("rack", h.format.whole(h.sent))
	}
	return h.whole
}
