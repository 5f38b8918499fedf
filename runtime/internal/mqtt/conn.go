package mqtt

import (
	"bufio"
	"encoding/binary"
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/eclipse/paho.golang/packets"
)

var errMalformed = errors.New("the server does not speak MQTT: a packet's length is malformed")

// bufferedConn turns many small packets into few system calls. paho holds a
// connection's lock while it writes a packet, and so does our sender while it
// writes many; unlocking sends them.
type bufferedConn struct {
	net.Conn
	writeTimeout time.Duration

	reader *bufio.Reader
	// onDrained is called when all that has arrived has been read.
	onDrained func()
	// onAccepted gets each plain acknowledgement in place of paho, which would allocate 450 bytes to decode its four.
	onAccepted func(id uint16)
	// unread is how much of the current packet paho has yet to read.
	unread int
	// messages counts the PUBLISH packets that paho has begun to read.
	messages atomic.Int64

	mu      sync.Mutex
	pending []byte
}

func (c *bufferedConn) Read(p []byte) (int, error) {
	for c.unread == 0 {
		if c.reader.Buffered() == 0 {
			c.onDrained()
		}
		if err := c.beginPacket(); err != nil {
			return 0, err
		}
	}
	n, err := c.reader.Read(p[:min(len(p), c.unread)])
	c.unread -= n
	return n, err
}

// beginPacket takes the next packet if it is a plain acknowledgement, and otherwise leaves it to paho.
func (c *bufferedConn) beginPacket() error {
	const longestHeader, ackSize = 5, 4
	for size := 2; size <= longestHeader; size++ {
		header, err := c.reader.Peek(size)
		if err != nil {
			return err
		}
		remaining, complete := binary.Uvarint(header[1:])
		if complete == 0 {
			continue
		}
		if header[0]>>4 == packets.PUBLISH {
			c.messages.Add(1)
		}
		if c.unread = size + int(remaining); header[0] != packets.PUBACK<<4 || c.unread != ackSize || size != 2 {
			return nil
		}
		c.unread = 0
		ack, err := c.reader.Peek(ackSize)
		if err == nil {
			c.onAccepted(binary.BigEndian.Uint16(ack[size:]))
			_, err = c.reader.Discard(ackSize)
		}
		return err
	}
	return errMalformed
}

// Write needs the lock.
func (c *bufferedConn) Write(p []byte) (int, error) {
	c.pending = append(c.pending, p...)
	return len(p), nil
}

func (c *bufferedConn) Lock() { c.mu.Lock() }

func (c *bufferedConn) Unlock() {
	defer c.mu.Unlock()
	if len(c.pending) == 0 {
		return
	}
	err := c.SetWriteDeadline(time.Now().Add(c.writeTimeout))
	if err == nil {
		_, err = c.Conn.Write(c.pending)
	}
	if err != nil {
		// paho learns of it when the reader fails. That gets a moment to read the
		// broker's last words, such as a TLS alert that names the cause.
		time.AfterFunc(100*time.Millisecond, func() { _ = c.Close() })
	}
	c.pending = c.pending[:0]
}
