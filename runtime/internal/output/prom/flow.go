package prom

import (
	"slices"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/flow"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
)

var flowHelp = map[model.FlowMetric]string{
	model.MetricRealPower:   "The power (W) of a node in the energy flow of rPDU2MQTT.",
	model.MetricEnergy:      "The lifetime energy (kWh) of a node in the energy flow of rPDU2MQTT.",
	model.MetricEnergyToday: "Today's energy (kWh) of a node in the energy flow of rPDU2MQTT.",
}

// ExportFlow adds the series of the energy flow. It must be called before the first scrape.
func (m *Metrics) ExportFlow(exports func(now time.Time) []flow.Export) { m.readings.exports = exports }

func collectFlow(samples sink, cfg *config.Effective, exports []flow.Export) {
	var (
		current *family
		metric  model.FlowMetric
		values  []string
	)
	for f := range flow.Figures(exports, cfg.Flow.PrometheusTags, cfg.Flow.Dashboard.EnergyMeasurementType) {
		if f.Metric != metric {
			name := naming.FlowMetricName(cfg.Prometheus.MetricNameTemplate, f.Name)
			current, metric = newFamily(name, flowHelp[f.Metric], "node", "name", "kind", "tier"), f.Metric
		}
		values = append(values[:0], f.ID, f.Label, f.Kind, f.Tier)
		samples.add(current, f.Value, values...)
	}
}

// feeders has the label of each outlet's first feeder.
type feeders map[outlet]string

type outlet struct {
	device string
	number int
}

// feedersOf returns nothing unless the readings have the label that needs it.
func feedersOf(cfg *config.Effective, exports []flow.Export) feeders {
	if !slices.Contains(cfg.Prometheus.Labels, model.LabelHierarchy) {
		return nil
	}
	found := feeders{}
	for i := range exports {
		if e := &exports[i]; e.Outlet > 0 && e.Tier != "" {
			found[outlet{e.Device, e.Outlet}] = e.Tier
		}
	}
	return found
}
