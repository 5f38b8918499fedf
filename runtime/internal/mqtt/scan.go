package mqtt

import (
	"context"
	"sync"
	"time"

	"github.com/eclipse/paho.golang/paho"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake"
)

const (
	// scanQuiet is the pause that is taken for the end of the retained messages, which MQTT does not mark.
	scanQuiet = 150 * time.Millisecond
	// dispatchPatience ends the wait for a message that came unasked, before the session could count it.
	dispatchPatience = 10 * time.Second
)

// Scan hands each retained message that matches a filter to a handler, and
// returns after the last call.
func (s *Session) Scan(ctx context.Context, handle Handler, filters ...string) error {
	var (
		mu       sync.Mutex
		finished bool
		arrived  = wake.New()
	)
	r := s.addRoute(filters, func(message Incoming) {
		mu.Lock()
		defer mu.Unlock()
		if message.Retained && !finished {
			handle(message)
			arrived.Raise()
		}
	})
	// At QoS 1, Mosquitto would drop all but its queue limit of them.
	err := s.request(ctx, paho.SubscribeOptions{NoLocal: true}, filters)
	for quiet := err != nil; !quiet; {
		select {
		case <-arrived:
		case <-time.After(scanQuiet):
			quiet = true
		}
	}
	// A slow network or a busy process makes such a pause too, but what the broker has sent comes before its answer.
	s.unsubscribe(ctx, r, filters)
	s.awaitDispatched(ctx)
	s.removeRoute(r)
	mu.Lock()
	defer mu.Unlock()
	finished = true
	return err
}

// awaitDispatched returns once the handlers have had every message that has arrived so far.
func (s *Session) awaitDispatched(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, dispatchPatience)
	defer cancel()
	for arrived := s.conn.messages.Load(); s.dispatched.Load() < arrived && ctx.Err() == nil; {
		wake.Sleep(ctx, time.Millisecond)
	}
}
