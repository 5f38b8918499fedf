package snmp

import (
	"bytes"
	"errors"
	"math"
	"math/rand/v2"
	"net"
	"os"
	"sync"
	"time"

	"github.com/gosnmp/gosnmp"
)

// datagrams has the buffers of the requests that are under way.
var datagrams = sync.Pool{New: func() any { return new([math.MaxUint16]byte) }}

// communityConn is a connection for SNMP v1 and v2c. It uses only gosnmp's codec, since a connection
// of gosnmp keeps 64 KiB for itself, and formats each request for a log even if there is none.
type communityConn struct {
	socket    net.Conn
	version   gosnmp.SnmpVersion
	community string
	wait      time.Duration
	// preSend, if set, is called just before a request leaves.
	preSend func()
	lastID  uint32
}

func newCommunityConn(socket net.Conn, version gosnmp.SnmpVersion) *communityConn {
	return &communityConn{socket: socket, version: version, lastID: rand.Uint32()} //nolint:gosec // The system seeds this generator, and it is ChaCha8.
}

func (c *communityConn) Get(names []string) (*gosnmp.SnmpPacket, error) {
	request := c.packet(gosnmp.GetRequest, nil)
	message, list, ok := encodeGet(request, names)
	if !ok {
		return c.exchange(c.packet(gosnmp.GetRequest, nulls(names)))
	}
	return c.roundTrip(message, request.RequestID, func(datagram []byte) (*gosnmp.SnmpPacket, error) {
		if reply, ok := decodePlainReply(datagram, names, list); ok {
			return reply, nil
		}
		return decode(datagram)
	})
}

func (c *communityConn) GetNext(names []string) (*gosnmp.SnmpPacket, error) {
	return c.exchange(c.packet(gosnmp.GetNextRequest, nulls(names)))
}

func (c *communityConn) GetBulk(names []string, nonRepeaters uint8, repetitions uint32) (*gosnmp.SnmpPacket, error) {
	request := c.packet(gosnmp.GetBulkRequest, nulls(names))
	request.NonRepeaters, request.MaxRepetitions = nonRepeaters, repetitions
	return c.exchange(request)
}

func (c *communityConn) Set(variables []gosnmp.SnmpPDU) (*gosnmp.SnmpPacket, error) {
	return c.exchange(c.packet(gosnmp.SetRequest, variables))
}

func nulls(names []string) []gosnmp.SnmpPDU {
	variables := make([]gosnmp.SnmpPDU, len(names))
	for i, name := range names {
		variables[i] = gosnmp.SnmpPDU{Name: name, Type: gosnmp.Null}
	}
	return variables
}

func (c *communityConn) packet(kind gosnmp.PDUType, variables []gosnmp.SnmpPDU) *gosnmp.SnmpPacket {
	c.lastID = c.lastID%math.MaxInt32 + 1
	return &gosnmp.SnmpPacket{Version: c.version, Community: c.community, PDUType: kind, RequestID: c.lastID, Variables: variables}
}

func (c *communityConn) exchange(request *gosnmp.SnmpPacket) (*gosnmp.SnmpPacket, error) {
	message, err := request.MarshalMsg()
	if err != nil {
		return nil, err
	}
	return c.roundTrip(message, request.RequestID, decode)
}

// roundTrip sends a message once, and waits for the reply to it. Silence is the error that it is in gosnmp.
func (c *communityConn) roundTrip(message []byte, id uint32, decode func([]byte) (*gosnmp.SnmpPacket, error)) (*gosnmp.SnmpPacket, error) {
	if err := c.socket.SetDeadline(time.Now().Add(c.wait)); err != nil {
		return nil, err
	}
	if c.preSend != nil {
		c.preSend()
	}
	buffer := datagrams.Get().(*[math.MaxUint16]byte)
	defer datagrams.Put(buffer)
	_, err := c.socket.Write(message)
	for err == nil {
		var size int
		if size, err = c.socket.Read(buffer[:]); err != nil {
			break
		}
		// Some agents answer with the ID 0. Any other ID is that of an earlier request.
		if reply, err := decode(buffer[:size]); err != nil || reply.RequestID == id || reply.RequestID == 0 {
			return reply, err
		}
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		err = gosnmp.ErrMaxRetriesExceeded
	}
	return nil, err
}

// decode reads any message. It recovers from a panic in the codec, as a connection of gosnmp does.
func decode(datagram []byte) (reply *gosnmp.SnmpPacket, err error) {
	defer func() {
		if recover() != nil {
			reply, err = nil, errGarbled
		}
	}()
	// The reply points into what it was decoded from.
	return new(gosnmp.GoSNMP).SnmpDecodePacket(bytes.Clone(datagram))
}
