package flow

import (
	"iter"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/flow/metric"
)

// Figure is one known value of a node or of its return lane, as a time series holds it.
type Figure struct {
	ID, Label, Kind, Tier string
	// Metric is what is measured, and Name what the outputs call that.
	Metric      model.FlowMetric
	Name, Units string
	Value       float64
}

// Figures yields the known power of the nodes that pass a filter, then their energy, and then their daily energy.
// Groups have none, since they would be counted twice. energyName is the name of the metric energy.
func Figures(exports []Export, filter model.TagFilter, energyName string) iter.Seq[Figure] {
	metrics := [...]model.FlowMetric{model.MetricRealPower, model.MetricEnergy, model.MetricEnergyToday}
	names := [...]string{string(model.MetricRealPower), energyName, string(model.MetricEnergyToday)}
	return func(yield func(Figure) bool) {
		for m, of := range metrics {
			units := metric.All[of].Unit
			for i := range exports {
				e := &exports[i]
				if e.Members != nil || !Passes(filter, e.Tags) {
					continue
				}
				out, in := [...]*float64{e.Power, e.Energy, e.Today}[m], [...]*float64{e.In.Power, e.In.Energy, e.In.Today}[m]
				if out != nil && !yield(Figure{e.ID, e.Label, e.Kind, e.Tier, of, names[m], units, *out}) {
					return
				}
				if in != nil && !yield(Figure{e.ID + laneSuffix, LaneLabel(e.Label, e.Kind), e.Kind, e.InTier, of, names[m], units, *in}) {
					return
				}
			}
		}
	}
}
