package mqtt

import (
	"context"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/eclipse/paho.golang/packets"
	"github.com/eclipse/paho.golang/paho/log"
	"github.com/eclipse/paho.golang/paho/session"
)

// maxWindow caps a broker's Receive Maximum. More in flight gains no speed, and
// is that much more that can arrive late.
const maxWindow = 1024

// window tracks the packets that the broker has yet to acknowledge. It is paho's
// session manager, in place of the stock one: that keeps a copy of each message
// and starts a goroutine for it, to resend it on the next connection, when our
// readings would be stale.
type window struct {
	// onAck gets each acknowledged message. It runs under mu, so that a message is settled
	// by the time that holds no longer finds it.
	onAck func(message outgoing, code byte, said string)

	mu       sync.Mutex
	conn     io.Writer
	size     int
	lastID   uint16
	inFlight []flight // oldest first
	requests map[uint16]chan packets.ControlPacket
	lastAck  time.Time
	// confirmed is how many bytes the broker is known to have read.
	confirmed int64
}

type flight struct {
	outgoing
	id   uint16
	sent time.Time
	// offset is how many bytes of messages were sent before it.
	offset int64
	// superseded means that the broker has answered a newer message on the topic, so this one's
	// fate no longer matters. A retry of it would bring an old state back.
	superseded bool
}

var _ session.SessionManager = (*window)(nil)

// room returns how many more QoS 1 messages may be sent now.
func (w *window) room() int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.size - len(w.inFlight)
}

// reserve takes a slot for a message and returns its packet identifier.
func (w *window) reserve(message outgoing, now time.Time, offset int64) uint16 {
	w.mu.Lock()
	defer w.mu.Unlock()
	id := w.nextID()
	w.inFlight = append(w.inFlight, flight{outgoing: message, id: id, sent: now, offset: offset})
	return id
}

func (w *window) confirmedBytes() int64 {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.confirmed
}

// holds reports whether a message on a topic is in flight.
func (w *window) holds(topic string) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.ContainsFunc(w.inFlight, func(f flight) bool { return f.Topic == topic && !f.superseded })
}

// nextID skips only open requests. A message is acknowledged or written off long
// before its identifier comes round again.
func (w *window) nextID() uint16 {
	for {
		w.lastID++
		if w.lastID != 0 && w.requests[w.lastID] == nil {
			return w.lastID
		}
	}
}

// progress returns when the oldest message in flight was sent, if there is one,
// and when the last acknowledgement came.
func (w *window) progress() (oldest, lastAck time.Time) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.inFlight) > 0 {
		oldest = w.inFlight[0].sent
	}
	return oldest, w.lastAck
}

// writeOff frees the slots of the messages sent before a time, and hands each to lost.
func (w *window) writeOff(before time.Time, lost func(outgoing)) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for len(w.inFlight) > 0 && w.inFlight[0].sent.Before(before) {
		if f := w.remove(0); !f.superseded {
			lost(f.outgoing)
		}
	}
}

func (w *window) ConAckReceived(conn io.Writer, _ *packets.Connect, ack *packets.Connack) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.conn, w.size, w.inFlight, w.confirmed = conn, maxWindow, nil, 0
	w.requests = map[uint16]chan packets.ControlPacket{}
	if ack.Properties != nil && ack.Properties.ReceiveMaximum != nil {
		w.size = min(max(int(*ack.Properties.ReceiveMaximum), 1), maxWindow)
	}
	return nil
}

func (w *window) ConnectionLost(*packets.Disconnect) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, response := range w.requests {
		close(response)
	}
	w.conn, w.size, w.inFlight, w.requests = nil, 0, nil, nil
	return nil
}

// AddToSession registers a subscription request. Messages go through reserve.
func (w *window) AddToSession(_ context.Context, packet session.Packet) (<-chan packets.ControlPacket, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.conn == nil {
		return nil, session.ErrNoConnection
	}
	id, response := w.nextID(), make(chan packets.ControlPacket, 1)
	packet.SetIdentifier(id)
	w.requests[id] = response
	return response, nil
}

func (w *window) PacketNotSent(id uint16, _ <-chan packets.ControlPacket) {
	w.mu.Lock()
	defer w.mu.Unlock()
	delete(w.requests, id)
}

func (w *window) PacketReceived(packet *packets.ControlPacket, incoming chan<- *packets.Publish) error {
	switch content := packet.Content.(type) {
	case *packets.Publish:
		incoming <- content
	case *packets.Puback:
		w.release(content)
	case *packets.Suback, *packets.Unsuback:
		w.mu.Lock()
		defer w.mu.Unlock()
		if response := w.requests[packet.PacketID()]; response != nil {
			response <- *packet
			delete(w.requests, packet.PacketID())
		}
	}
	return nil
}

// release frees the slot of an acknowledged message.
func (w *window) release(ack *packets.Puback) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.lastAck = time.Now()
	at := slices.IndexFunc(w.inFlight, func(f flight) bool { return f.id == ack.PacketID })
	if at < 0 {
		return
	}
	var said string
	if ack.Properties != nil {
		said = ack.Properties.ReasonString
	}
	answered := w.remove(at)
	w.confirmed = max(w.confirmed, answered.offset)
	for i := range w.inFlight[:at] {
		// Each event stands for itself, and its sender awaits a verdict.
		if older := &w.inFlight[i]; older.Topic == answered.Topic && older.verdict == nil {
			older.superseded = true
		}
	}
	if !answered.superseded {
		w.onAck(answered.outgoing, ack.ReasonCode, said)
	}
}

func (w *window) remove(at int) flight {
	f := w.inFlight[at]
	w.inFlight = slices.Delete(w.inFlight, at, at+1)
	return f
}

// Ack acknowledges an incoming message. We subscribe at QoS 1 at most.
func (w *window) Ack(message *packets.Publish) error {
	w.mu.Lock()
	conn := w.conn
	w.mu.Unlock()
	if conn == nil || message.QoS != 1 {
		return nil
	}
	_, err := (&packets.Puback{PacketID: message.PacketID, Properties: &packets.Properties{}}).WriteTo(conn)
	return err
}

func (w *window) Close() error              { return nil }
func (w *window) SetErrorLogger(log.Logger) {}
func (w *window) SetDebugLogger(log.Logger) {}
