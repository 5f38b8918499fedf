package mqtt

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/eclipse/paho.golang/paho"
)

// Incoming is a message from the broker.
type Incoming struct {
	Topic       string
	Payload     []byte
	Retained    bool
	ContentType string
}

// Handler takes a message. All handlers share one goroutine, so none may block.
type Handler func(Incoming)

// route keeps its filters without a wildcard in a set, as it may have thousands.
type route struct {
	filters   map[string]bool
	wildcards []string
	handle    Handler
}

func newRoute(filters []string, handle Handler) *route {
	r := &route{filters: make(map[string]bool, len(filters)), handle: handle}
	for _, filter := range filters {
		if r.filters[filter] = true; strings.Contains(filter, "+") {
			r.wildcards = append(r.wildcards, filter)
		}
	}
	return r
}

func (r *route) takes(topic string) bool {
	return r.filters[topic] || slices.ContainsFunc(r.wildcards, func(filter string) bool { return matches(filter, topic) })
}

// Subscribe hands messages to a handler until the session ends or stop is
// called. A message that was published as retained says so even when it is
// live, so that a handler can refuse what would be replayed at the next start.
// A filter that the broker refuses is no error: it is asked for again until ctx
// ends, and shows in [Broker.Check] meanwhile. stop is never nil.
func (s *Session) Subscribe(ctx context.Context, handle Handler, filters ...string) (stop func(), err error) {
	return s.keepSubscribed(ctx, paho.SubscribeOptions{QoS: 1, RetainAsPublished: true, NoLocal: true}, handle, filters)
}

// SubscribeWithOwn is Subscribe, but also hands over what this session publishes.
func (s *Session) SubscribeWithOwn(ctx context.Context, handle Handler, filters ...string) (stop func(), err error) {
	return s.keepSubscribed(ctx, paho.SubscribeOptions{QoS: 1, RetainAsPublished: true}, handle, filters)
}

// SubscribeLive is Subscribe without the messages that the broker has retained.
func (s *Session) SubscribeLive(ctx context.Context, handle Handler, filters ...string) (stop func(), err error) {
	const noRetained = 2
	return s.keepSubscribed(ctx, paho.SubscribeOptions{QoS: 1, RetainHandling: noRetained, NoLocal: true}, handle, filters)
}

// SubscribeValues is for topics of which only the newest message matters, this session's own included.
// Retained marks just the messages that the broker replays, whose age is unknown.
func (s *Session) SubscribeValues(ctx context.Context, handle Handler, filters ...string) (stop func(), err error) {
	return s.keepSubscribed(ctx, paho.SubscribeOptions{}, handle, filters)
}

// subscribe routes messages to a handler until stop is called. It asks the broker once.
func (s *Session) subscribe(ctx context.Context, options paho.SubscribeOptions, handle Handler, filters []string) (func(), error) {
	r := s.addRoute(filters, handle)
	stop := func() {
		s.unsubscribe(ctx, r, filters)
		s.removeRoute(r)
	}
	return stop, s.request(ctx, options, filters)
}

func (s *Session) addRoute(filters []string, handle Handler) *route {
	r := newRoute(filters, handle)
	s.routesMu.Lock()
	defer s.routesMu.Unlock()
	s.routes = append(s.routes, r)
	return r
}

func (s *Session) removeRoute(r *route) {
	s.routesMu.Lock()
	defer s.routesMu.Unlock()
	s.routes = slices.DeleteFunc(slices.Clone(s.routes), func(other *route) bool { return other == r })
}

func (s *Session) unsubscribe(ctx context.Context, r *route, filters []string) {
	if own := s.unshared(r, filters); ctx.Err() == nil && len(own) > 0 {
		// A failure means a lost connection, which ends the subscription as well.
		_, _ = s.manager.Unsubscribe(ctx, &paho.Unsubscribe{Topics: own})
	}
}

// unshared returns those filters of a route that no other has. A broker keeps only one subscription for each.
func (s *Session) unshared(r *route, filters []string) []string {
	s.routesMu.RLock()
	defer s.routesMu.RUnlock()
	return slices.DeleteFunc(slices.Clone(filters), func(filter string) bool {
		return slices.ContainsFunc(s.routes, func(other *route) bool { return other != r && other.filters[filter] })
	})
}

// request sends a SUBSCRIBE. If the broker refuses any filter, the error is a [refusedError].
func (s *Session) request(ctx context.Context, options paho.SubscribeOptions, filters []string) error {
	request := &paho.Subscribe{}
	for _, options.Topic = range filters {
		request.Subscriptions = append(request.Subscriptions, options)
	}
	ack, err := s.manager.Subscribe(ctx, request)
	// Keep trying: a broker that stalls keeps the connection open, so there would be no new session to
	// subscribe in.
	for errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		ack, err = s.manager.Subscribe(ctx, request)
	}
	if err == nil || ack == nil || len(ack.Reasons) != len(filters) {
		return err
	}
	var said string
	if ack.Properties != nil {
		said = ack.Properties.ReasonString
	}
	refused := new(refusedError)
	for i, code := range ack.Reasons {
		if code > 2 { // The codes up to 2 are the granted QoS.
			refused.filters, refused.reason = append(refused.filters, filters[i]), s.settings.reason(code, said)
		}
	}
	return refused
}

func (s *Session) dispatch(packet *paho.Publish) {
	defer s.dispatched.Add(1)
	message := Incoming{Topic: packet.Topic, Payload: packet.Payload, Retained: packet.Retain}
	if packet.Properties != nil {
		message.ContentType = packet.Properties.ContentType
	}
	s.routesMu.RLock()
	routes := s.routes
	s.routesMu.RUnlock()
	for _, r := range routes {
		if r.takes(message.Topic) {
			r.handle(message)
		}
	}
}

// matches reports whether a topic matches a filter, whose only wildcard is +.
func matches(filter, topic string) bool {
	if strings.HasPrefix(topic, "$") && strings.HasPrefix(filter, "+") {
		return false // MQTT keeps a leading wildcard away from the broker's own topics.
	}
	return slices.EqualFunc(strings.Split(filter, "/"), strings.Split(topic, "/"),
		func(want, level string) bool { return want == "+" || want == level })
}
