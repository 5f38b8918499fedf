package soak

import (
	"fmt"
	"net"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gosnmp/gosnmp"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

// The columns of APC's rPDU2 tree that an agent serves. An outlet's row is its index plus one.
const (
	rpdu2         = ".1.3.6.1.4.1.318.1.1.26"
	stateColumn   = rpdu2 + ".9.2.3.1.5."
	commandColumn = rpdu2 + ".9.2.4.1.5."
	powerColumn   = rpdu2 + ".9.4.3.1.7."
	energyColumn  = rpdu2 + ".9.4.3.1.11."
)

// setsPerLostReply makes an agent carry out every fifth Set without a reply, whatever else is broken.
const setsPerLostReply = 5

// agent is an APC PDU on SNMP v2c. It shares no code with the driver or its simulator.
type agent struct {
	serial  string
	outlets int
	// columns gives the values that change, by the outlet's index.
	columns map[string]func(outlet int) int
	// begin is called for each request. It returns what becomes of the reply, or nil if the request is lost.
	begin func() (deliver func(reply []byte) []byte)
	// write carries out a Set.
	write func(outlet int, action string)

	objects []object
	sets    int
}

type object struct {
	name  string
	kind  gosnmp.Asn1BER
	value func() any
}

func whole(reply []byte) []byte { return reply }

// start serves until the test ends, and returns the instance's settings.
func (a *agent) start(t *testing.T) tree {
	a.listObjects()
	conn, err := net.ListenPacket("udp", harness.Loopback+":0")
	harness.Must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	go func() {
		for datagram := make([]byte, 1<<16); ; {
			n, from, err := conn.ReadFrom(datagram)
			if err != nil {
				return
			}
			if reply := a.answer(datagram[:n]); reply != nil {
				_, _ = conn.WriteTo(reply, from)
			}
		}
	}()
	return instance("snmp://"+conn.LocalAddr().String()).Set("Snmp", tree{"Community": "public", "WriteCommunity": "private"})
}

func (a *agent) listObjects() {
	fixed := func(name string, kind gosnmp.Asn1BER, value any) {
		a.objects = append(a.objects, object{name, kind, func() any { return value }})
	}
	fixed(".1.3.6.1.2.1.1.2.0", gosnmp.ObjectIdentifier, ".1.3.6.1.4.1.318.1.3.4.6")
	fixed(rpdu2+".2.1.2.1", gosnmp.Integer, 1)
	fixed(rpdu2+".2.1.9.1", gosnmp.OctetString, a.serial)
	for outlet := range a.outlets {
		row := strconv.Itoa(outlet + 1)
		for _, table := range []string{".9.2.3.1", ".9.4.3.1"} {
			fixed(rpdu2+table+".2."+row, gosnmp.Integer, 1)
			fixed(rpdu2+table+".4."+row, gosnmp.Integer, outlet+1)
		}
		for column, value := range a.columns {
			a.objects = append(a.objects, object{column + row, gosnmp.Integer, func() any { return value(outlet) }})
		}
	}
	slices.SortFunc(a.objects, func(x, y object) int { return compareOIDs(x.name, y.name) })
}

func compareOIDs(x, y string) int {
	return slices.CompareFunc(strings.Split(x, "."), strings.Split(y, "."), func(x, y string) int {
		m, _ := strconv.Atoi(x)
		n, _ := strconv.Atoi(y)
		return m - n
	})
}

func (a *agent) answer(datagram []byte) []byte {
	packet, err := new(gosnmp.GoSNMP).SnmpDecodePacket(datagram)
	if err != nil {
		return nil
	}
	deliver := a.begin()
	if deliver == nil {
		return nil
	}
	switch packet.PDUType {
	case gosnmp.SetRequest:
		for _, v := range packet.Variables {
			a.set(v)
		}
		if a.sets++; a.sets%setsPerLostReply == 0 {
			return nil
		}
	case gosnmp.GetBulkRequest:
		cursors := packet.Variables
		packet.Variables = nil
		for range packet.MaxRepetitions {
			packet.Variables = append(packet.Variables, a.read(cursors, true)...)
		}
	default:
		a.read(packet.Variables, packet.PDUType == gosnmp.GetNextRequest)
	}
	packet.PDUType = gosnmp.GetResponse
	reply, _ := packet.MarshalMsg() // Without a reply, the recovery fails.
	return deliver(reply)
}

// read replaces each variable by the object of its name, or by the next one.
func (a *agent) read(variables []gosnmp.SnmpPDU, next bool) []gosnmp.SnmpPDU {
	for i, v := range variables {
		at, found := slices.BinarySearchFunc(a.objects, v.Name, func(o object, name string) int { return compareOIDs(o.name, name) })
		if found && next {
			at++
		}
		switch {
		case !found && !next:
			variables[i] = gosnmp.SnmpPDU{Name: v.Name, Type: gosnmp.NoSuchInstance}
		case at == len(a.objects):
			variables[i] = gosnmp.SnmpPDU{Name: v.Name, Type: gosnmp.EndOfMibView}
		default:
			variables[i] = gosnmp.SnmpPDU{Name: a.objects[at].name, Type: a.objects[at].kind, Value: a.objects[at].value()}
		}
	}
	return variables
}

// set passes on any Set, so that the judges also see one that is no command.
func (a *agent) set(v gosnmp.SnmpPDU) {
	row, err := strconv.Atoi(strings.TrimPrefix(v.Name, commandColumn))
	value, _ := v.Value.(int)
	if action, known := map[int]string{1: "on", 2: "off", 3: "reboot"}[value]; known && err == nil {
		a.write(row-1, action)
	} else {
		a.write(0, fmt.Sprint(v.Name, "=", v.Value))
	}
}

// apcState is an outlet's value in the stateColumn.
func apcState(on bool) int { return map[bool]int{true: 2, false: 1}[on] }
