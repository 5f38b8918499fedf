package energyflow

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/flow"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/mqtt"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// nodePayload has upstream's fields in upstream's order, and partial after them.
type nodePayload struct {
	ID          string   `json:"id"`
	Value       *float64 `json:"value"`
	Power       *float64 `json:"power"`
	Energy      *float64 `json:"energy"`
	EnergyOut   *float64 `json:"energy_out"`
	EnergyIn    *float64 `json:"energy_in"`
	EnergyToday *float64 `json:"energy_d"`
	Charge      *float64 `json:"soc"`
	description
	Parents   []string `json:"parents"`
	Timestamp string   `json:"timestamp"`
	Partial   bool     `json:"partial,omitempty"`
}

type description struct {
	Units       string `json:"units"`
	EnergyUnits string `json:"energyUnits"`
	Label       string `json:"label"`
	Kind        string `json:"kind"`
}

type groupPayload struct {
	ID     string   `json:"id"`
	Value  *float64 `json:"value"`
	Power  *float64 `json:"power"`
	Energy *float64 `json:"energy"`
	description
	Group     bool     `json:"group"`
	Members   []string `json:"members"`
	Timestamp string   `json:"timestamp"`
	Partial   bool     `json:"partial,omitempty"`
}

func sum(terms ...float64) *float64 {
	var total float64
	for _, term := range terms {
		total += term
	}
	return new(pdu.RoundSum(total))
}

// netPower is negative while more flows into a node than out of it.
func netPower(e *flow.Export) *float64 {
	if e.In.Power == nil || e.Power == nil && *e.In.Power == 0 {
		return e.Power
	}
	return sum(*cmp.Or(e.Power, new(0.0)), -*e.In.Power)
}

func encode(value any) string {
	text, _ := json.Marshal(value) // Every figure is finite.
	return string(text)
}

func payloadOf(e *flow.Export, parents []string, now time.Time) string {
	power, about := netPower(e), description{"W", "kWh", e.Label, e.Kind}
	if e.Members != nil {
		return encode(groupPayload{e.ID, power, power, e.Energy, about, true, e.Members, mqtt.Timestamp(now), e.Partial})
	}
	p := nodePayload{
		ID: e.ID, Value: power, Power: power, Energy: e.Energy, EnergyToday: e.Today, Charge: e.Charge,
		description: about, Parents: parents, Timestamp: mqtt.Timestamp(now), Partial: e.Partial,
	}
	if e.TwoWay {
		if p.Energy, p.EnergyOut, p.EnergyIn = nil, e.Energy, e.In.Energy; e.Energy != nil && e.In.Energy != nil {
			p.Energy = sum(*e.Energy, *e.In.Energy, e.BothOffset)
		}
	}
	return encode(p)
}

// fillTopic leaves out empty levels.
func fillTopic(cfg *config.Effective, id, label, kind string) string {
	topic := naming.Fill(cfg.Flow.MqttTopicTemplate,
		"{parent}", cfg.MQTT.ParentTopic, "{id}", id, "{label}", label, "{kind}", kind, "{metric}", string(model.MetricRealPower), "{units}", "W")
	return strings.Join(slices.DeleteFunc(strings.Split(topic, "/"), func(level string) bool { return level == "" }), "/")
}

func topicOf(cfg *config.Effective, e *flow.Export) string {
	return fillTopic(cfg, e.Key, flow.Key(e.Label), e.Kind)
}

// filterOf matches the topic of every node.
func filterOf(cfg *config.Effective) string {
	levels := strings.Split(fillTopic(cfg, "+", "+", "+"), "/")
	for i, level := range levels {
		if strings.Contains(level, "+") {
			levels[i] = "+"
		}
	}
	return strings.Join(levels, "/")
}

// addMarks adds what a retained payload says of its node's energy. It reports whether the payload is a node's at all.
func addMarks(marks map[string]flow.Mark, cfg *config.Effective, payload []byte) bool {
	var p struct {
		nodePayload
		OlderToday *float64 `json:"energy_today"`
	}
	if json.Unmarshal(payload, &p) != nil || p.ID == "" || p.EnergyUnits == "" {
		return false
	}
	mark := flow.Mark{Energy: cmp.Or(p.EnergyOut, p.Energy), Today: cmp.Or(p.EnergyToday, p.OlderToday)}
	if at, err := time.Parse(time.RFC3339, p.Timestamp); err == nil {
		mark.Day = flow.DayOf(cfg, at)
	}
	if p.EnergyIn != nil {
		// Before its release 2.0, upstream's energy was only what flowed out.
		if marks[p.ID+"#in"] = (flow.Mark{Energy: p.EnergyIn}); p.Energy != nil {
			mark.BothOffset = *sum(*p.Energy, -*mark.Energy, -*p.EnergyIn)
		}
	}
	marks[p.ID] = mark
	return true
}

// withoutReadings returns a payload whose live figures are null, or "" if they are already.
// Its lifetime totals stay, since they are still the last that is known.
func withoutReadings(payload string) string {
	var fields map[string]any
	if json.Unmarshal([]byte(payload), &fields) != nil || fields["power"] == nil {
		return ""
	}
	for _, live := range []string{"value", "power", "soc", "energy_d", "energy_today"} {
		if _, has := fields[live]; has {
			fields[live] = nil
		}
	}
	return encode(fields)
}
