package mqtt

import (
	"bytes"
	"fmt"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/eclipse/paho.golang/packets"
	"github.com/eclipse/paho.golang/paho"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake"
)

func TestReadingsAndAcknowledgedMessagesShareABusyBroker(t *testing.T) {
	const receiveMaximum = 20
	s := &Session{window: &window{size: receiveMaximum}, limits: &paho.ConnackProperties{}}
	s.window.onAck = s.acknowledged
	var backlog []Message
	for i := range 5000 {
		backlog = append(backlog, Message{Topic: fmt.Sprint(i)})
	}
	s.Publish(backlog...)
	s.PublishPass(Pass{Source: "pdu", Expires: time.Now().Add(time.Hour), AtMostOnce: true}, backlog)

	for round := range 3 {
		var sent [2]int // by QoS
		var unacknowledged []uint16
		for ; s.gather(); s.gathered = nil {
			for buffer := bytes.NewBuffer(s.gathered); buffer.Len() > 0; {
				packet, err := packets.ReadPacket(buffer)
				if err != nil {
					t.Fatal(err)
				}
				sent[packet.Content.(*packets.Publish).QoS]++
				unacknowledged = append(unacknowledged, packet.PacketID())
			}
		}
		if credit := receiveMaximum * creditPerSlot; sent[0] < credit || sent[0] > credit+receiveMaximum || sent[1] != receiveMaximum {
			t.Errorf("round %d sent %v at QoS 0 and 1, want about %d and exactly %d", round, sent, credit, receiveMaximum)
		}
		for _, id := range unacknowledged {
			s.window.release(&packets.Puback{PacketID: id})
		}
	}
}

// countingConn takes every write.
type countingConn struct {
	net.Conn
	written int
}

func (c *countingConn) SetWriteDeadline(time.Time) error { return nil }

func (c *countingConn) Write(p []byte) (int, error) {
	c.written += len(p)
	return len(p), nil
}

func TestTheReaderNeverWritesMoreThanTheSocketSurelyTakes(t *testing.T) {
	socket := new(countingConn)
	s := &Session{window: &window{size: 1024}, limits: &paho.ConnackProperties{}, conn: &bufferedConn{Conn: socket}, wake: wake.New()}
	s.window.onAck = s.acknowledged
	refill := func(size int, acknowledge bool) {
		s.queue.add([]Message{{Topic: "t", Payload: strings.Repeat("x", size)}})
		if s.refill(); acknowledge {
			s.window.release(&packets.Puback{PacketID: s.window.lastID})
		}
	}
	for range 100 {
		refill(1000, true)
	}
	acknowledged := socket.written
	if acknowledged < 100*1000 || len(s.wake) > 0 {
		t.Errorf("while the broker keeps up, the reader wrote %d bytes, and woke the sender %d times", acknowledged, len(s.wake))
	}
	for range 20 {
		refill(1000, false)
	}
	if socket.written-acknowledged > surelyBuffered || len(s.wake) == 0 {
		t.Errorf("while the broker is silent, the reader wrote %d bytes, and woke the sender %d times", socket.written-acknowledged, len(s.wake))
	}
}
