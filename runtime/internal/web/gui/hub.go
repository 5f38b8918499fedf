package gui

import (
	"encoding/json"
	"reflect"
	"slices"
	"sync"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
)

const (
	publishInterval = 500 * time.Millisecond
	// pingInterval is the longest silence. A page that hears nothing for a few of these shows no readings.
	pingInterval = 2 * time.Second
	// A client that is this many events behind is dropped. It reconnects, and starts again from a whole rack.
	backlog = 8
)

var ping = []byte("event: ping\ndata: {}\n\n")

// hub sends the rack to browsers as server-sent events. Each event is built and
// encoded once for all clients, and only while there is one.
type hub struct {
	current func() api.Rack

	mu         sync.Mutex
	clients    map[chan []byte]struct{}
	publishing bool
	// sent is the rack as every client knows it, and whole its event, once one has needed that.
	sent  api.Rack
	whole []byte
	// sentAt is the time of the last event for all clients.
	sentAt time.Time
}

// newHub returns a hub for the rack that current returns.
func newHub(current func() api.Rack) *hub {
	return &hub{current: current, clients: map[chan []byte]struct{}{}}
}

func (h *hub) join() chan []byte {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.publish()
	events := make(chan []byte, backlog)
	events <- h.wholeEvent()
	h.clients[events] = struct{}{}
	if !h.publishing {
		h.publishing = true
		go h.keepPublishing()
	}
	return events
}

func (h *hub) leave(events chan []byte) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.clients, events)
}

// keepPublishing goes by the clock and not by polls, since health and staleness change without one.
func (h *hub) keepPublishing() {
	for publishing := true; publishing; {
		time.Sleep(publishInterval)
		h.mu.Lock()
		if publishing = len(h.clients) > 0; publishing {
			h.publish()
		} else {
			h.publishing, h.sent, h.whole = false, api.Rack{}, nil
		}
		h.mu.Unlock()
	}
}

// publish tells the clients what has changed. It needs h.mu.
func (h *hub) publish() {
	now := h.current()
	change, expressible := difference(h.sent, now)
	if expressible && change.Summary == nil && len(change.Outlets) == 0 && len(change.Loads) == 0 {
		// Sent from here, a ping vouches for the rack and not just for the connection.
		if time.Since(h.sentAt) >= pingInterval {
			h.broadcast(ping)
		}
		return
	}
	h.sent, h.whole = now, nil
	switch {
	case len(h.clients) == 0:
		h.sentAt = time.Now()
	case expressible:
		h.broadcast(event("change", change))
	default:
		h.broadcast(h.wholeEvent())
	}
}

func (h *hub) broadcast(next []byte) {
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

func (h *hub) wholeEvent() []byte {
	if h.whole == nil {
		h.whole = event("rack", h.sent)
	}
	return h.whole
}

func event(name string, data any) []byte {
	line, _ := json.Marshal(data) // Readings are finite, and JSON holds no line break.
	return slices.Concat([]byte("event: "+name+"\ndata: "), line, []byte("\n\n"))
}

// difference is false if the two racks do not list the same outlets.
func difference(old, now api.Rack) (api.RackChange, bool) {
	if len(old.Outlets) != len(now.Outlets) {
		return api.RackChange{}, false
	}
	change := api.RackChange{Loads: map[string]api.OutletLoad{}}
	if !reflect.DeepEqual(&old.Summary, &now.Summary) {
		change.Summary = &now.Summary
	}
	var before api.RackOutlet
	for i := range now.Outlets {
		outlet := &now.Outlets[i]
		before = old.Outlets[i]
		before.Load = outlet.Load
		switch {
		case before.ID != outlet.ID:
			return api.RackChange{}, false
		case !reflect.DeepEqual(&before, outlet):
			change.Outlets = append(change.Outlets, *outlet)
		case old.Outlets[i].Load != outlet.Load && !reflect.DeepEqual(&old.Outlets[i].Load, &outlet.Load):
			change.Loads[outlet.ID] = outlet.Load
		}
	}
	return change, true
}
