package soak

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

const outletsPerPDU = 12

// pdu answers each poll with values of its own, and reports each write. Unlike
// a [harness.PDU], it notes the writes that it fails to answer, and when they came.
type pdu struct {
	// name is both its device's key and its instance.
	name     string
	settings tree
	readings *readings
	writes   *writes
	fault    atomic.Pointer[breakage]
}

// breakage is what a broken PDU makes of its reply, in each protocol.
type breakage struct {
	http harness.Fault
	snmp func(reply []byte) []byte
}

var (
	hang   = breakage{harness.Hang, func([]byte) []byte { return nil }}
	halve  = breakage{harness.Half, func(reply []byte) []byte { return reply[:len(reply)/2] }}
	hangUp = breakage{harness.HangUp, func([]byte) []byte { return []byte{} }}
)

func startPDU(t *testing.T, number int, overSNMP bool, writes *writes) *pdu {
	p := &pdu{name: fmt.Sprint("p", number), readings: newReadings(number, outletsPerPDU), writes: writes}
	if overSNMP {
		p.settings = p.serveSNMP(t)
	} else {
		p.settings = instance(serve(t, p))
	}
	return p
}

// instance returns the settings of a PDU that may be switched.
func instance(host string) tree {
	return tree{"Connection": tree{"Host": host, "Timeout": 3}, "PollInterval": 1, "ActionsEnabled": true}
}

func serve(t *testing.T, handler http.Handler) (url string) {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

// serveSNMP counts each request for an outlet's power as a poll.
func (p *pdu) serveSNMP(t *testing.T) tree {
	var poll func() []int
	return (&agent{
		serial: p.name, outlets: outletsPerPDU,
		columns: map[string]func(int) int{
			stateColumn: func(int) int { return apcState(true) },
			powerColumn: func(outlet int) int { return poll()[outlet] },
		},
		begin: func() func([]byte) []byte {
			fault := p.fault.Load()
			poll = sync.OnceValue(func() []int { return p.readings.answer(time.Now(), fault == nil) })
			if fault != nil {
				return fault.snmp
			}
			return whole
		},
		write: func(outlet int, action string) {
			p.writes.received(command{p.name, outlet, action}.String(), time.Now())
		},
	}).start(t)
}

func (p *pdu) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	fault, reply := p.fault.Load(), tree{"retCode": 0, "data": false}
	post := harness.Post{Path: r.URL.Path}
	switch {
	case r.Method == http.MethodPost && json.NewDecoder(r.Body).Decode(&post) == nil:
		reply["data"] = tree{"token": harness.ValidToken}
		if post.Cmd != "login" && post.Cmd != "logout" {
			p.writes.received(post.String(), time.Now())
		}
	case r.URL.Path == "/api":
		reply = harness.SmallReply(p.name)
		for index, value := range p.readings.answer(time.Now(), fault == nil) {
			reply.Set(fmt.Sprint("data.dev.", p.name, ".outlet.", index), tree{
				"name": fmt.Sprint("Outlet ", index+1), "state": "on", "mode": "manual",
				"onDelay": 5, "offDelay": 5, "rebootDelay": 5, "poaAction": "last",
				"measurement": tree{"0": tree{"type": "realPower", "units": "W", "value": strconv.Itoa(value)}},
			})
		}
	}
	body, _ := json.Marshal(reply)
	w.Header().Set("Content-Type", "application/json")
	if fault != nil {
		fault.http(w, r, body)
	} else {
		_, _ = w.Write(body)
	}
}
