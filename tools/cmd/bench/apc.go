package main

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"strconv"
	"time"

	"github.com/gosnmp/gosnmp"
)

// The objects of APC's rPDU2 tables that the bridge polls. The yardsticks walk the columns of the
// outlets, and get the few other objects in one request, which costs them less than walking those.
const (
	rPDU2     = ".1.3.6.1.4.1.318.1.1.26"
	apcSerial = rPDU2 + ".2.1.9.1"
	apcLink   = rPDU2 + ".10.2.2.1.6.1"
	apcState  = rPDU2 + ".9.2.3.1.5"
	// repetitions lets one request reach the end of a column of 24 outlets. It is also snmp_exporter's default.
	repetitions = 25
)

// apcReading is a measurement, and the object or column behind it and its alarm.
type apcReading struct {
	owner, name, oid string
	// tenths is the worth of one count.
	tenths int64
	alarm  string
}

var (
	apcOutletReadings = []apcReading{
		{"", "realPower", ".9.4.3.1.7", 10, ".9.4.3.1.5"},
		{"", "current", ".9.4.3.1.6", 1, ""},
		{"", "energy", ".9.4.3.1.11", 1, ""},
	}
	apcEntityReadings = []apcReading{
		{"total0", "realPower", ".4.3.1.5.1", 100, ".4.3.1.4.1"},
		{"total0", "apparentPower", ".4.3.1.16.1", 100, ""},
		{"total0", "powerFactor", ".4.3.1.17.1", 10, ""},
		{"total0", "energy", ".4.3.1.9.1", 1, ""},
		{"phase0", "current", ".6.3.1.5.1", 1, ".6.3.1.4.1"},
		{"phase0", "voltage", ".6.3.1.6.1", 10, ""},
		{"phase0", "realPower", ".6.3.1.7.1", 100, ""},
		{"phase0", "apparentPower", ".6.3.1.8.1", 100, ""},
		{"phase0", "powerFactor", ".6.3.1.9.1", 10, ""},
		{"breaker0", "current", ".8.3.1.5.1", 1, ".8.3.1.4.1"},
		{"breaker1", "current", ".8.3.1.5.2", 1, ".8.3.1.4.2"},
		{"sensor0", "temperature", ".10.2.2.1.8.1", 1, ""},
		{"sensor0", "humidity", ".10.2.2.1.10.1", 10, ""},
	}
	apcColumns = append(oidsOf(apcOutletReadings), apcState)
	apcObjects = append(oidsOf(apcEntityReadings), apcLink)
)

func oidsOf(readings []apcReading) (oids []string) {
	for _, r := range readings {
		if oids = append(oids, rPDU2+r.oid); r.alarm != "" {
			oids = append(oids, rPDU2+r.alarm)
		}
	}
	return oids
}

// apcAgent is the plain loop's connection to an APC.
type apcAgent struct {
	conn   *gosnmp.GoSNMP
	serial string
}

func dialAPC(address string) (*apcAgent, error) {
	target, err := netip.ParseAddrPort(address)
	if err != nil {
		return nil, err
	}
	conn := &gosnmp.GoSNMP{
		Target: target.Addr().String(), Port: target.Port(), Community: "public", Version: gosnmp.Version2c,
		Timeout: 5 * time.Second, MaxRepetitions: repetitions,
	}
	if err := conn.Connect(); err != nil {
		return nil, err
	}
	reply, err := conn.Get([]string{apcSerial})
	if err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return &apcAgent{conn, fmt.Sprintf("%s", reply.Variables[0].Value)}, nil
}

func (a *apcAgent) close() { _ = a.conn.Close() }

// walk returns the values by OID.
func (a *apcAgent) walk() (map[string]int64, error) {
	values := map[string]int64{}
	keep := func(variable gosnmp.SnmpPDU) error {
		values[variable.Name] = gosnmp.ToBigInt(variable.Value).Int64()
		return nil
	}
	reply, err := a.conn.Get(apcObjects)
	if err != nil {
		return nil, err
	}
	for _, variable := range reply.Variables {
		err = errors.Join(err, keep(variable))
	}
	for _, column := range apcColumns {
		err = errors.Join(err, a.conn.BulkWalk(column, keep))
	}
	return values, err
}

// poll is the reader of an APC.
func (a *apcAgent) poll(_ context.Context, send func(device, topic, payload string) error) error {
	const on, nearOverload = 2, 3
	values, err := a.walk()
	add := func(topic, payload string) {
		if err == nil {
			err = send(a.serial, topic, payload)
		}
	}
	addAlarm := func(prefix string, loadState int64) {
		state, attributes := "clear", "{}"
		if loadState >= nearOverload {
			state, attributes = "tripped", `{"severity":"warning"}`
		}
		add(prefix+"alarm", state)
		add(prefix+"alarm_attributes", attributes)
	}
	addReading := func(prefix string, r apcReading, index string) {
		topic := prefix + "measurements/" + r.name
		add(topic, strconv.FormatFloat(float64(values[rPDU2+r.oid+index]*r.tenths)/10, 'f', -1, 64))
		if r.alarm != "" {
			addAlarm(topic+"/", values[rPDU2+r.alarm+index])
		}
	}
	add(firstTopic, "normal")
	addAlarm("", values[rPDU2+apcEntityReadings[0].alarm])
	for outlet := 0; ; outlet++ {
		prefix, index := "outlets/"+strconv.Itoa(outlet)+"/", "."+strconv.Itoa(outlet+1)
		state, exists := values[apcState+index]
		if !exists {
			break
		}
		word := "off"
		if state == on {
			word = "on"
		}
		add(prefix+"state", word)
		addAlarm(prefix, values[rPDU2+apcOutletReadings[0].alarm+index])
		for _, r := range apcOutletReadings {
			addReading(prefix, r, index)
		}
	}
	for _, r := range apcEntityReadings {
		addReading("entity/"+r.owner+"/", r, "")
	}
	return err
}
