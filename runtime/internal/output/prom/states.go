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
		up := view.Fault(now) == nil
		samples.add(pduUp, flag(up), view.Instance)
		if view.Names == nil {
			continue
		}
		for d := range view.Names.Devices {
			names := &view.Names.Devices[d]
			device := names.In(view.Snapshot)
			samples.add(deviceUp, flag(up && device.Available), view.Instance, names.Slug)
			if up && device.Available {
				collectDevice(samples, view.Instance, names, device)
			}
		}
	}
}

func collectDevice(samples sink, instance string, names *naming.Device, device *pdu.Device) {
	alarm := func(source, measurementType string, a pdu.Alarm) {
		samples.add(alarmActive, flag(a.Active()), instance, names.Slug, source, measurementType, a.Severity)
	}
	alarm("", "", device.Alarm)
	for source := range names.Sources() {
		if source.Number == 0 {
			entity := source.Entity(device)
			alarm(source.Slug, "", entity.Alarm)
			if entity.Rating.Known() {
				samples.add(ratedCurrent, entity.Rating.Value, instance, names.Slug, source.Slug)
			}
		} else {
			outlet, number := source.Outlet(device), strconv.Itoa(source.Number)
			samples.add(outletInfo, 1, instance, names.Slug, names.Display, source.Slug, number, source.Display, outlet.Label)
			alarm(source.Slug, "", outlet.Alarm)
			if powered, known := outlet.State.Powered(); known {
				samples.add(outletOn, flag(powered), instance, names.Slug, source.Slug, number)
			}
		}
		for m := range source.Measurements {
			if a := source.Measured(device, &source.Measurements[m]).Alarm; a.Active() {
				alarm(source.Slug, source.Measurements[m].Alias, a)
			}
		}
	}
}

func flag(set bool) float64 {
	if set {
		return 1
	}
	return 0
}
