package prom

import (
	"slices"

	"github.com/prometheus/client_golang/prometheus"
)

// family is a gauge metric. The readings and states of a fleet are given as samples of families, and not
// as the library's metrics, so that a scrape can write them without building an object for each.
type family struct {
	name, help string
	labels     []string
	// sorted is the positions of the labels, in the order of their names.
	sorted []int
	desc   *prometheus.Desc
	// distinct means that its source never repeats a series.
	distinct bool
}

func newFamily(name, help string, labels ...string) *family {
	f := &family{name: name, help: help, labels: labels, desc: prometheus.NewDesc(name, help, labels, nil)}
	for _, label := range slices.Sorted(slices.Values(labels)) {
		f.sorted = append(f.sorted, slices.Index(labels, label))
	}
	return f
}

// sink takes samples, which must come family by family so that a scrape need not hold them.
// The values are in the order of the family's labels, and are not kept.
type sink interface {
	add(f *family, value float64, labelValues ...string)
}

// gauges is a source of samples. It is also a [prometheus.Collector], for the Pushgateway and the binary formats.
type gauges func(sink)

// Describe sends nothing: the names follow the PDUs and the configuration.
func (gauges) Describe(chan<- *prometheus.Desc) {}

func (g gauges) Collect(metrics chan<- prometheus.Metric) { g(metricSink(metrics)) }

type metricSink chan<- prometheus.Metric

func (s metricSink) add(f *family, value float64, labelValues ...string) {
	s <- gauge(f.desc, value, labelValues...)
}

// gauge returns a sample, or an error in its place that costs only itself.
func gauge(desc *prometheus.Desc, value float64, labels ...string) prometheus.Metric {
	metric, err := prometheus.NewConstMetric(desc, prometheus.GaugeValue, value, labels...)
	if err != nil {
		return prometheus.NewInvalidMetric(desc, err)
	}
	return metric
}
