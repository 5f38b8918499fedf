package state

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/mqtt"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// pass turns a view into messages. It reuses its memory from one poll to the next.
type pass struct {
	store    *fleet.Store
	messages []mqtt.Message
	topics   naming.TopicBuffer
	// sent, unless nil, is the last value on each topic; one that is the same is left out.
	sent map[string]string
	// At most one of the two holds the time of the poll.
	propertyTime, payloadTime string
}

// render returns the view's messages, which are valid until the next call.
func (p *pass) render(view *fleet.View, sent map[string]string) []mqtt.Message {
	*p = pass{store: p.store, messages: p.messages[:0], sent: sent}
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
	if p.add(owner, names.Suffix, m.Text) && p.payloadTime != "" {
		p.messages[len(p.messages)-1].Payload = stamped(m.Text, p.payloadTime)
	}
	if m.HasAlarm && (m.Known() || m.Alarm.State != "") {
		p.alarm(owner, names.Alarm, m.Alarm)
	}
}

// stamped returns the JSON of a number and its time, neither of which needs escaping.
func stamped(number, timestamp string) string {
	return `{"value":"` + number + `","timestamp":"` + timestamp + `"}`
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

// wholeSeconds returns the payload of a delay, which is empty if it is unknown.
func wholeSeconds(delay pdu.Reading) string {
	if !delay.Known() {
		return ""
	}
	return strconv.Itoa(int(math.RoundToEven(delay.Value)))
}

// rollupJSON returns the payload of a roll-up, which is empty if no figure is
// known, or if it is a total whose sum is not.
func rollupJSON(rollup *pdu.Rollup) string {
	figures := struct {
		Avg string `json:"avg,omitempty"`
		Sum string `json:"sum,omitempty"`
		Max string `json:"max,omitempty"`
		Min string `json:"min,omitempty"`
	}{rollup.Avg.Text, rollup.Sum.Text, rollup.Max.Text, rollup.Min.Text}
	payload, _ := json.MarshalIndent(figures, "", "  ") // Strings always marshal.
	if string(payload) == "{}" || pdu.Cumulative(rollup.Type) && !rollup.Sum.Known() {
		return ""
	}
	return string(payload)
}
