package flow

import (
	"math"
	"slices"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/flow/graph"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/flow/metric"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// largest keeps sums of nonsense from overflowing. A larger reading counts as unknown.
const largest = 1e12

// moment is a topology with the readings of one instant.
type moment struct {
	*topology
	views   []*fleet.View
	sources metric.Readings
	now     time.Time
}

// reading returns what a node's own outlet or sources say of a metric.
func (m *moment) reading(n *node, of model.FlowMetric) graph.Reading {
	switch {
	case n.outlet != nil:
		return m.outletReading(n, of)
	case n.settings == nil:
		return graph.Reading{}
	}
	if value, fresh := m.sources[metric.Key{Node: fold(n.settings.ID), Metric: of, In: n.isLane}]; fresh && math.Abs(value) < largest {
		return graph.Reading{State: graph.Measured, Value: value}
	}
	switch {
	case of == model.MetricRealPower && !n.isLane && n.settings.Value > 0 && n.settings.Value < largest:
		return graph.Reading{State: graph.Measured, Value: n.settings.Value}
	case n.hasSource(of):
		return graph.Reading{State: graph.Silent}
	}
	return graph.Reading{}
}

func (n *node) hasSource(of model.FlowMetric) bool {
	return n.settings != nil && slices.ContainsFunc(n.settings.Sources, func(s model.FlowSource) bool {
		return metric.Of(s) == of && (s.Direction == model.DirectionSplit || (s.Direction == model.DirectionIn) == n.isLane)
	})
}

func (m *moment) outletReading(n *node, of model.FlowMetric) graph.Reading {
	view, measurementType := m.views[n.view], metric.All[of].PDUType
	if of == model.MetricEnergy {
		measurementType = m.cfg.Flow.Dashboard.EnergyMeasurementType
	}
	device := n.device.In(view.Snapshot)
	for i := range n.outlet.Measurements {
		if names := &n.outlet.Measurements[i]; names.Type == measurementType {
			value := n.outlet.Measured(device, names).Base()
			if view.Fault(m.now) != nil || !device.Available || value == nil || *value < 0 || *value >= largest {
				return graph.Reading{State: graph.Silent}
			}
			if measurementType == pdu.PowerFactor {
				return graph.Reading{State: graph.Measured, Value: *value / 100}
			}
			return graph.Reading{State: graph.Measured, Value: *value}
		}
	}
	return graph.Reading{State: graph.Absent}
}

func (m *moment) readings(of model.FlowMetric) []graph.Reading {
	readings := make([]graph.Reading, len(m.nodes))
	for i := range m.nodes {
		readings[i] = m.reading(&m.nodes[i], of)
	}
	return readings
}

// inGraph leaves out each return lane through which nothing flows.
func (m *moment) inGraph(readings []graph.Reading) []graph.Reading {
	readings = slices.Clone(readings)
	for i := range readings {
		if m.nodes[i].isLane && readings[i].Value <= 0 {
			readings[i].State = graph.Absent
		}
	}
	return readings
}

func (m *moment) evaluate(readings []graph.Reading, of model.FlowMetric) graph.Result {
	return m.graph.Evaluate(m.inGraph(readings), graph.Options{Summed: metric.All[of].Summed, Infer: *m.cfg.Flow.InferFromConservation})
}

// valueOf returns a node's value, or nil. A return lane has its reading, even if that is 0.
func (m *moment) valueOf(n int, readings []graph.Reading, result graph.Result) *float64 {
	switch {
	case m.nodes[n].isLane && readings[n].State == graph.Measured:
		return rounded(max(readings[n].Value, 0))
	case result.Nodes[n].Known():
		return rounded(result.Nodes[n].Value)
	}
	return nil
}

func rounded(value float64) *float64 { return new(pdu.RoundSum(value)) }
