// Package sim simulates the SNMP agents of PDUs and UPSes, for versions 1 and 2c.
//
// [New] makes the [Agent] of a model and [Replay] that of a recording. [Serve] puts
// one on the network.
package sim

import (
	"cmp"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/gosnmp/gosnmp"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu/snmp/oid"
)

// The communities of a new agent.
const (
	DefaultCommunity      = "public"
	DefaultWriteCommunity = "private"
)

// maxRequests is how many requests an agent remembers, and how many Sets beside them.
const maxRequests = 1024

// Request is a message that an agent received, whether or not it answered.
type Request struct {
	// Number counts an agent's requests from 1.
	Number    int
	Type      gosnmp.PDUType
	Version   gosnmp.SnmpVersion
	Community string
	Variables []gosnmp.SnmpPDU
	// MaxRepetitions is set for a GetBulk.
	MaxRepetitions uint32
	// Overlaps says that the fault [Slow] still held back an earlier reply.
	Overlaps bool
	// Time is when it arrived.
	Time time.Time
}

// Agent is one simulated device. Its methods may be called concurrently.
type Agent struct {
	mu                        sync.Mutex
	community, writeCommunity string
	mib                       mib
	fault                     Fault
	received, delayed         int
	requests, writes          []Request
	// device is nil in a replay.
	device *device
}

// Replay returns an agent that serves fixed variables. It acknowledges a Set of any
// OID without applying it. Like [Agent.Store], it panics on a malformed OID.
func Replay(variables []gosnmp.SnmpPDU) *Agent {
	a := &Agent{community: DefaultCommunity, writeCommunity: DefaultWriteCommunity, fault: NoFault}
	for _, v := range variables {
		a.Store(v)
	}
	return a
}

// SetCommunities replaces the communities. An empty one means its default.
func (a *Agent) SetCommunities(read, write string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.community, a.writeCommunity = cmp.Or(read, DefaultCommunity), cmp.Or(write, DefaultWriteCommunity)
}

// access is what a community may do.
type access string

const (
	noAccess    access = "none"
	readAccess  access = "read"
	writeAccess access = "write"
)

func (a *Agent) accessOf(community string) access {
	switch community {
	case a.writeCommunity:
		return writeAccess
	case a.community:
		return readAccess
	}
	return noAccess
}

// Store adds a variable with a fixed value, or replaces one.
func (a *Agent) Store(pdu gosnmp.SnmpPDU) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.mib.put(variable{id: mustParse(pdu.Name), kind: pdu.Type, read: func() any { return pdu.Value }})
}

// Delete removes an OID and everything under it.
func (a *Agent) Delete(subtree string) {
	root := mustParse(subtree)
	a.mu.Lock()
	defer a.mu.Unlock()
	a.mib = slices.DeleteFunc(a.mib, func(v variable) bool { return v.id.HasPrefix(root) })
}

// Requests returns the latest 1024 requests, oldest first.
func (a *Agent) Requests() []Request {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Clone(a.requests)
}

// Writes returns the latest 1024 Sets, refused ones too. Reads do not displace them.
func (a *Agent) Writes() []Request {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Clone(a.writes)
}

func (a *Agent) record(packet *gosnmp.SnmpPacket) {
	a.received++
	request := Request{
		Number: a.received, Type: packet.PDUType, Version: packet.Version, Community: packet.Community,
		Variables: packet.Variables, MaxRepetitions: packet.MaxRepetitions, Overlaps: a.delayed > 0, Time: time.Now(),
	}
	a.requests = appendLatest(a.requests, request)
	if request.Type == gosnmp.SetRequest {
		a.writes = appendLatest(a.writes, request)
	}
}

func appendLatest(list []Request, request Request) []Request {
	return append(list[max(0, len(list)+1-maxRequests):], request)
}

func mustParse(name string) oid.OID {
	id, err := oid.Parse(name)
	if err != nil {
		panic(fmt.Sprintf("%q: %v", name, err))
	}
	return id
}
