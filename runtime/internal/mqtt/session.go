package mqtt

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/eclipse/paho.golang/autopaho"
	"github.com/eclipse/paho.golang/paho"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake"
)

// Timestamp returns a time as messages carry it.
func Timestamp(t time.Time) string { return t.UTC().Format("2006-01-02T15:04:05.000Z") }

// Conn is what outputs use of a [Session]. Their tests record it instead.
type Conn interface {
	Publish(messages ...Message)
	PublishPass(pass Pass, messages []Message)
	PublishUrgent(message Message)
	Withdraw(source string)
	SendState(ctx context.Context, message Message, obsolete <-chan struct{}) error
	RefusesReadings(source string) bool
	Retains() bool
	Subscribe(ctx context.Context, handle Handler, filters ...string) (stop func(), err error)
	SubscribeLive(ctx context.Context, handle Handler, filters ...string) (stop func(), err error)
	Scan(ctx context.Context, handle Handler, filters ...string) error
}

// Session is one connection to the broker. Nothing outlives it: what it had not
// sent is dropped, and the next session starts from the current state.
type Session struct {
	settings Settings
	log      *slog.Logger
	manager  *autopaho.ConnectionManager
	conn     *bufferedConn
	window   *window
	limits   *paho.ConnackProperties
	// down is closed when the connection ends.
	down <-chan struct{}

	queue queue
	bulk  chan outgoing
	wake  wake.Signal
	// flushes carries requests to be told when all is sent and acknowledged.
	flushes chan chan struct{}

	// sending is held by whoever gathers and writes, and guards the fields of this block.
	sending sync.Mutex
	// gathered is the packets that are yet to be written, and encoded the bytes of all packets so far.
	gathered []byte
	encoded  int64
	// credit is how many more messages at QoS 0 may pass a full window, and bulkTurn whether bulk gets the next slot.
	credit   int
	bulkTurn bool

	stalled   atomic.Bool
	refusals  refusals
	recovered wake.Signal
	// logged has the time at which each kind of refusal was last logged.
	logged        sync.Map
	refusalLogged atomic.Bool

	routesMu sync.RWMutex
	routes   []*route
	// dispatched counts the messages that have been through the routes.
	dispatched atomic.Int64

	unsubscribed refusedSubscriptions
}

// Publish queues messages and returns at once. Of two on one topic that are both
// still waiting, only the newer is sent. A retained one is retried until the broker takes it.
func (s *Session) Publish(messages ...Message) {
	if !s.settings.ReadOnly {
		s.queue.add(messages)
		s.nudge()
	}
}

// PublishPass is Publish for messages that go stale. It does not keep the slice.
func (s *Session) PublishPass(pass Pass, messages []Message) {
	if !s.settings.ReadOnly {
		s.queue.addPass(pass, messages)
		s.nudge()
	}
}

// Withdraw drops the messages of a source's last pass that have not been sent yet.
func (s *Session) Withdraw(source string) { s.queue.withdraw(source) }

// PublishEvent sends a message ahead of those that are waiting. Each event on a topic is sent, but
// while the broker is far behind, the oldest are dropped.
func (s *Session) PublishEvent(message Message) {
	if !s.settings.ReadOnly {
		s.queue.addEvent(outgoing{Message: message})
		s.nudge()
	}
}

// PublishUrgent sends a state ahead of the messages that are waiting. It is never dropped, but a
// newer state on its topic may take its place.
func (s *Session) PublishUrgent(message Message) {
	if !s.settings.ReadOnly {
		s.queue.addUrgent(message)
		s.nudge()
	}
}

// Deliver sends messages like [Session.PublishEvent], but drops none, and waits for the broker's
// answer to each. It returns nil for those that were taken, and the reason for the others.
func (s *Session) Deliver(ctx context.Context, messages ...Message) []error {
	results := make([]error, len(messages))
	if s.settings.ReadOnly {
		return results
	}
	verdicts := make([]chan error, len(messages))
	for i, message := range messages {
		verdicts[i] = make(chan error, 1)
		s.queue.addEvent(outgoing{Message: message, verdict: verdicts[i]})
	}
	s.nudge()
	for i, verdict := range verdicts {
		select {
		case results[i] = <-verdict:
			continue
		case <-ctx.Done():
			results[i] = ctx.Err()
		case <-s.down:
			results[i] = errNotConnected
		}
		if len(verdict) > 0 {
			results[i] = <-verdict
		}
	}
	return results
}

// Send publishes large messages in order and without loss. It waits while the
// broker is behind, so that they do not pile up in memory.
func (s *Session) Send(ctx context.Context, message Message) error {
	return s.sendBulk(ctx, outgoing{Message: message})
}

// SendState is Send for a message that stays true. If the broker refuses it, it is retried until
// the broker takes it, a newer one on its topic replaces it, or obsolete is closed.
func (s *Session) SendState(ctx context.Context, message Message, obsolete <-chan struct{}) error {
	return s.sendBulk(ctx, outgoing{Message: message, retry: true, obsolete: obsolete})
}

func (s *Session) sendBulk(ctx context.Context, message outgoing) error {
	if s.settings.ReadOnly {
		return nil
	}
	select {
	case s.bulk <- message:
		s.nudge()
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Recovered is ready when the broker has taken a message of [Session.SendState] on a topic that it had refused.
func (s *Session) Recovered() <-chan struct{} { return s.recovered }

// RefusesReadings reports whether the broker has refused a reading of a source since it last took a whole pass.
func (s *Session) RefusesReadings(source string) bool { return s.refusals.ofSource(source) }

// Retains reports whether the broker keeps retained messages.
func (s *Session) Retains() bool { return s.limits.RetainAvailable }

// flush waits until all that was published has been acknowledged, or for a time.
func (s *Session) flush(limit time.Duration) {
	done, timeout := make(chan struct{}), time.After(limit)
	for request := s.flushes; ; request = nil {
		select {
		case request <- done:
			continue
		case <-done:
		case <-s.down:
		case <-timeout:
		}
		return
	}
}

func (s *Session) nudge() { s.wake.Raise() }
