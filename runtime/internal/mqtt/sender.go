package mqtt

import (
	"context"
	"time"

	"github.com/eclipse/paho.golang/packets"
)

const (
	// maxWrite is the size at which gathered packets are written.
	maxWrite = 32 << 10
	// surelyBuffered is how much a socket takes without blocking, even if the broker reads nothing.
	surelyBuffered = 8 << 10
	// Each QoS 1 message lets this many at QoS 0 pass a full window. With no limit
	// they would fill the socket of a busy broker, and starve all that waits for its
	// acknowledgements.
	creditPerSlot, maxCredit = 16, 1024
)

// send writes queued messages until ctx ends. It fills whatever room the window
// has, at once. Waiting for more room would stall on a default Mosquitto, whose
// Nagle algorithm holds further acknowledgements back until it hears from us.
func (s *Session) send(ctx context.Context) {
	var flushed chan struct{}
	for {
		select {
		case <-ctx.Done():
			return
		case flushed = <-s.flushes:
		case <-s.wake:
		}
		s.sending.Lock()
		for s.gather() {
			s.write()
		}
		s.sending.Unlock()
		if oldest, _ := s.window.progress(); flushed != nil && oldest.IsZero() && s.queue.empty() && len(s.bulk) == 0 {
			close(flushed)
			flushed = nil
		}
	}
}

// refill is called by the connection's reader, once it has read all acknowledgements that have arrived. A
// poll refills a small window dozens of times, and waking the sender for each costs more than the writes
// do. So the reader writes by itself, but only what cannot block it: it must stay free to take commands.
func (s *Session) refill() {
	if !s.sending.TryLock() {
		s.nudge()
		return
	}
	defer s.sending.Unlock()
	if s.gather() && s.encoded-s.window.confirmedBytes() <= surelyBuffered {
		s.write()
	} else {
		s.nudge()
	}
}

// write sends what has been gathered. It needs s.sending.
func (s *Session) write() {
	s.conn.Lock()
	defer s.conn.Unlock()
	_, _ = s.conn.Write(s.gathered) // It only buffers; Unlock deals with failure.
	s.gathered = s.gathered[:0]
}

// gather encodes as many messages as may be sent, and reports whether any wait to be written. It needs s.sending.
func (s *Session) gather() bool {
	now := time.Now()
	for room := s.window.room(); (room > 0 || s.credit > 0) && len(s.gathered) < maxWrite; {
		message, found := s.next(now, room > 0)
		if !found {
			break
		}
		if room <= 0 {
			s.credit--
		}
		atMostOnce := message.atMostOnce()
		if atMostOnce && room > 0 {
			// Only an acknowledgement can show that a refused topic is accepted again.
			_, refused := s.refusals.latest(message.Topic, now)
			atMostOnce = !refused
		}
		room -= s.encode(message, atMostOnce, now)
	}
	return len(s.gathered) > 0
}

// next returns the message to send now. The queue and the bulk messages take turns, so that
// neither starves the other when the window frees one slot at a time.
func (s *Session) next(now time.Time, room bool) (message outgoing, found bool) {
	if !room {
		return s.queue.next(now, false)
	}
	if s.bulkTurn && !s.queue.hasUrgent() {
		if message, found = s.nextBulk(now); found {
			s.bulkTurn = false
			return message, true
		}
	}
	if message, found = s.queue.next(now, true); found {
		s.bulkTurn = true
		return message, true
	}
	return s.nextBulk(now)
}

// nextBulk returns a message that is due for a retry, or else one of [Session.Send].
func (s *Session) nextBulk(now time.Time) (message outgoing, found bool) {
	for topic, due := s.refusals.nextDue(); due; topic, due = s.refusals.nextDue() {
		// A message in flight is newer than the refused one, which must not overwrite it.
		if s.window.holds(topic) {
			continue
		}
		if message, found = s.refusals.latest(topic, now); found && message.retry {
			return message, true
		}
	}
	select {
	case message = <-s.bulk:
		return message, true
	default:
		return outgoing{}, false
	}
}

// encode appends a message's packet, and returns how many slots of the window it took.
func (s *Session) encode(message outgoing, atMostOnce bool, now time.Time) (slots int) {
	if !s.fits(message.Message) {
		s.acknowledged(message, packets.DisconnectPacketTooLarge, "")
		return 0
	}
	var id uint16
	if !atMostOnce && (s.limits.MaximumQoS == nil || *s.limits.MaximumQoS > 0) {
		id, slots = s.window.reserve(message, now, s.encoded), 1
		s.credit = min(s.credit+creditPerSlot, maxCredit)
	} else if !atMostOnce {
		s.settle(message, nil) // This broker never says more.
	}
	message.Retain = message.Retain && s.limits.RetainAvailable
	before := len(s.gathered)
	s.gathered = appendPublish(s.gathered, &message.Message, id)
	s.encoded += int64(len(s.gathered) - before)
	return slots
}

// fits reports whether the broker would take a message. It disconnects a client
// that sends one too large.
func (s *Session) fits(message Message) bool {
	const overhead = 32 // headers, lengths and property names
	size := overhead + len(message.Topic) + len(message.Payload) + len(message.ContentType) + len(message.Timestamp)
	limit := s.limits.MaximumPacketSize
	return len(message.Topic) <= 0xFFFF && (limit == nil || int64(size) <= int64(*limit))
}
