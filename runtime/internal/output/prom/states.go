package prom

import (
	"strconv"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

var (
	pduUp = newFamily("rpdu2mqtt_pdu_up",
		"Whether the last poll of the PDU succeeded.", "pdu")
	deviceUp = newFamily("rpdu2mqtt_device_up",
		"Whether a PDU, probe or cluster member has current readings.", "pdu", "device")
	outletOn = newFamily("rpdu2mqtt_outlet_on",
		"Whether the outlet supplies power.", "pdu", "device", "source", "number")
	outletInfo = newFamily("rpdu2mqtt_outlet_info",
		"Always 1; the labels say where an outlet is and what it is called.",
		"pdu", "device", "device_name", "source", "number", "name", "label")
	alarmActive = newFamily("rpdu2mqtt_alarm_active",
		"Whether an alarm needs attention. A device, outlet or entity always has a sample; a measurement has one while its alarm is active.",
		"pdu", "device", "source", "type", "severity")
	ratedCurrent = newFamily("rpdu2mqtt_rated_current_amperes",
		"The current that an inlet, phase or breaker is rated for, where the PDU reports it.", "pdu", "device", "source")
)

// collectStates says whether PDUs are up, outlets on and alarms active, what outlets are called,
// and what circuits are rated for.
func collectStates(samples sink, views []*fleet.View, now time.Time) {
	for _, view := range views {
		samples.add(pduUp, flag(view.Fault(now) == nil), view.Instance)
	}
	var answering []device
	for _, view := range views {
		for i := 0; view.Names != nil && i < len(view.Names.Devices); i++ {
			d := device{view.Instance, &view.Names.Devices[i], view.Names.Devices[i].In(view.Snapshot)}
			up := view.Fault(now) == nil && d.Available
			samples.add(deviceUp, flag(up), d.instance, d.names.Slug)
			if up {
				answering = append(answering, d)
			}
		}
	}
	for _, collect := range []func(device, sink){device.outletNames, device.outletStates, device.alarms, device.ratings} {
		for _, d := range answering {
			collect(d, samples)
		}
	}
}

// device is one that an instance reports. Each of its methods gives the samples of one family.
type device struct {
	instance string
	names    *naming.Device
	*pdu.Device
}

func (d device) outletNames(samples sink) {
	for i := range d.names.Outlets {
		o := &d.names.Outlets[i]
		samples.add(outletInfo, 1, d.instance, d.names.Slug, d.names.Display, o.Slug, strconv.Itoa(o.Number), o.Display, o.Outlet(d.Device).Label)
	}
}

func (d device) outletStates(samples sink) {
	for i := range d.names.Outlets {
		o := &d.names.Outlets[i]
		if powered, known := o.Outlet(d.Device).State.Powered(); known {
			samples.add(outletOn, flag(powered), d.instance, d.names.Slug, o.Slug, strconv.Itoa(o.Number))
		}
	}
}

func (d device) alarms(samples sink) {
	alarm := func(source, measurementType string, a pdu.Alarm) {
		samples.add(alarmActive, flag(a.Active()), d.instance, d.names.Slug, source, measurementType, a.Severity)
	}
	alarm("", "", d.Alarm)
	for source := range d.names.Sources() {
		if source.Number == 0 {
			alarm(source.Slug, "", source.Entity(d.Device).Alarm)
		} else {
			alarm(source.Slug, "", source.Outlet(d.Device).Alarm)
		}
		for m := range source.Measurements {
			if a := source.Measured(d.Device, &source.Measurements[m]).Alarm; a.Active() {
				alarm(source.Slug, source.Measurements[m].Alias, a)
			}
		}
	}
}

func (d device) ratings(samples sink) {
	for i := range d.names.Entities {
		e := &d.names.Entities[i]
		if rating := e.Entity(d.Device).Rating; rating.Known() {
			samples.add(ratedCurrent, rating.Value, d.instance, d.names.Slug, e.Slug)
		}
	}
}

func flag(set bool) float64 {
	if set {
		return 1
	}
	return 0
}
