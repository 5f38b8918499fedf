package state

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/capacity"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/mqtt"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// pass turns a view into messages. It reuses its memory from one poll to the next.
type pass struct {
	store    *fleet.Store
	rack     output.Rack
	messages []mqtt.Message
	topics   naming.TopicBuffer
	// sent, unless nil, is the last value on each topic; one that is the same is left out.
	sent map[string]string
	// At most one of the two holds the time of the poll.
	propertyTime, payloadTime string
}

// render returns the view's messages, which are valid until the next call.
func (p *pass) render(view *fleet.View, sent map[string]string) []mqtt.Message {
	*p = pass{store: p.store, rack: p.rack, messages: p.messages[:0], sent: sent}
	switch view.Config.MQTT.MessageTimestamp {
	case model.TimestampUserProperty:
		p.propertyTime = mqtt.Timestamp(view.Snapshot.Time)
	case model.TimestampPayload:
		p.payloadTime = mqtt.Timestamp(view.Snapshot.Time)
	}
	for d := range view.Names.Devices {
		p.device(&view.Names.Devices[d], view)
	}
	for g := range view.Names.Groups {
		group := &view.Names.Groups[g]
		for m := range group.Rollups {
			p.add(&group.Name, group.Rollups[m].Suffix, rollupJSON(group.Rollup(view.Snapshot, &group.Rollups[m])))
		}
	}
	for _, load := range p.rack.CircuitsOf(view) {
		p.circuit(&view.Names.Device(load.Device).Name, load)
	}
	return p.messages
}

// add skips an empty value, since what is unknown is not published. It reports
// whether it added a message.
func (p *pass) add(owner *naming.Name, suffix naming.Suffix, value string) bool {
	if value == "" {
		return false
	}
	topic := p.topics.Below(owner, suffix)
	if p.sent != nil {
		if p.sent[topic] == value {
			return false
		}
		// The copies let go of the blocks that this poll's topics and values were cut from.
		p.sent[strings.Clone(topic)] = strings.Clone(value)
	}
	p.messages = append(p.messages, mqtt.Message{Topic: topic, Payload: value, Timestamp: p.propertyTime})
	return true
}

func (p *pass) device(names *naming.Device, view *fleet.View) {
	device, settings := names.In(view.Snapshot), p.controllable(names.Path)
	p.add(&names.Name, naming.StateSuffix, device.State)
	if !device.Available {
		return
	}
	p.alarm(&names.Name, naming.OwnAlarm, device.Alarm)
	for source := range names.Sources() {
		if source.Number > 0 {
			p.outlet(&source.Name, view.Expected(device.ID, source.Outlet(device)), settings)
		}
		for m := range source.Measurements {
			p.measurement(&source.Name, &source.Measurements[m], source.Measured(device, &source.Measurements[m]))
		}
	}
}

// controllable reports whether any instance takes commands for a device, which then has controls that need values.
func (p *pass) controllable(device string) bool {
	return slices.ContainsFunc(p.store.Reach(device, time.Now()), func(view *fleet.View) bool {
		return view.Config.Pdus[view.Instance].ActionsEnabled
	})
}

func (p *pass) outlet(name *naming.Name, outlet *pdu.Outlet, settings bool) {
	p.add(name, naming.StateSuffix, string(outlet.State))
	p.alarm(name, naming.OwnAlarm, outlet.Alarm)
	if settings && outlet.Switchable {
		p.add(name, naming.OnDelaySuffix, wholeSeconds(outlet.OnDelay))
		p.add(name, naming.OffDelaySuffix, wholeSeconds(outlet.OffDelay))
		p.add(name, naming.RebootDelaySuffix, wholeSeconds(outlet.RebootDelay))
		p.add(name, naming.PowerOnActionSuffix, outlet.PowerOnAction)
	}
}

func (p *pass) measurement(owner *naming.Name, names *naming.Measurement, m *pdu.Measurement) {
	p.number(owner, names.Suffix, m.Text)
	if m.HasAlarm && (m.Known() || m.Alarm.State != "") {
		p.alarm(owner, names.Alarm, m.Alarm)
	}
}

func (p *pass) circuit(device *naming.Name, c api.CircuitLoad) {
	if c.Current == nil {
		return
	}
	below := func(level string) naming.Suffix {
		return naming.Suffix("/" + naming.CapacityLevel + "/" + c.Key + "/" + level)
	}
	p.number(device, below(naming.LoadLevel), numberText(math.Round(*c.Current / *c.Rating * 1000)/10))
	p.number(device, below(naming.HeadroomLevel), numberText(*c.Headroom))
	if c.Peak != nil {
		p.number(device, below(naming.PeakLevel), numberText(*c.Peak))
	}
	p.add(device, below(naming.OverLimitLevel), flagText(capacity.OverLimit(c.Load)))
}

// number is add for a value whose payload may carry the time of the poll.
func (p *pass) number(owner *naming.Name, suffix naming.Suffix, text string) {
	if p.add(owner, suffix, text) && p.payloadTime != "" {
		p.messages[len(p.messages)-1].Payload = stamped(text, p.payloadTime)
	}
}

func (p *pass) alarm(owner *naming.Name, suffixes naming.AlarmSuffixes, alarm pdu.Alarm) {
	p.add(owner, suffixes.State, cmp.Or(alarm.State, "none"))
	attributes := "{}"
	if alarm.Severity != "" {
		severity, _ := json.Marshal(alarm.Severity) // A string always marshals.
		attributes = `{"severity":` + string(severity) + `}`
	}
	p.add(owner, suffixes.Attributes, attributes)
}
