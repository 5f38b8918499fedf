package naming

import (
	"iter"
	"strconv"
	"strings"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// Series is one measurement of one outlet or entity, followed over time.
type Series struct {
	Device      *Device
	Source      *Source
	Measurement *Measurement
}

// Series yields every series of the layout.
func (l *Layout) Series() iter.Seq[Series] {
	return func(yield func(Series) bool) {
		for d := range l.Devices {
			device := &l.Devices[d]
			for source := range device.Sources() {
				for m := range source.Measurements {
					if !yield(Series{device, source, &source.Measurements[m]}) {
						return
					}
				}
			}
		}
	}
}

// In returns the measurement in a snapshot of the layout's shape.
func (s Series) In(snapshot *pdu.Snapshot) *pdu.Measurement {
	return s.Source.Measured(s.Device.In(snapshot), s.Measurement)
}

// Topic returns where the series is published.
func (s Series) Topic() string { return s.Source.Below(s.Measurement.Suffix) }

// MetricName returns the name of the series' Prometheus metric.
func (s Series) MetricName(template string) string {
	return metricName(Fill(template, s.placeholders()...))
}

// MetricNamer is [Series.MetricName] for many series, of which most have the name of an earlier one.
func MetricNamer(template string) func(Series) string {
	if strings.Contains(Fill(template, "{type}", "", "{units}", ""), "{") {
		return func(s Series) string { return s.MetricName(template) }
	}
	names := map[[2]string]string{}
	return func(s Series) string {
		key := [2]string{s.Measurement.Alias, s.Measurement.Units}
		if names[key] == "" {
			names[key] = s.MetricName(template)
		}
		return names[key]
	}
}

// FlowMetricName returns the name of a Prometheus metric of the energy flow. A template without
// {type} is passed over, since it would give all of them, and perhaps the readings, one name.
func FlowMetricName(template, metric string) string {
	if !strings.Contains(template, "{type}") {
		template = "rpdu2mqtt_{type}"
	}
	return metricName(Fill(template, "{type}", "flow_"+metric, "{device}", "", "{source}", "", "{outlet}", "", "{units}", ""))
}

func metricName(text string) string {
	name := ASCII(Flat(text))
	if name == "" || name[0] <= '9' {
		return "_" + name // A metric name cannot start with a digit.
	}
	return name
}

// MetricHelp returns the help text of the series' Prometheus metric.
func (s Series) MetricHelp() string {
	help := TypeInWords(s.Measurement.Type)
	if units := s.Measurement.Units; strings.TrimSpace(units) != "" {
		help += " (" + units + ")"
	}
	return help + ", measured by rPDU2MQTT."
}

// MetricLabel returns the value of one of the series' Prometheus labels.
func (s Series) MetricLabel(label model.MetricLabel, instance string) string {
	switch label {
	case model.LabelDevice:
		return s.Device.Slug
	case model.LabelDeviceName:
		return s.Device.Display
	case model.LabelSource:
		return s.Source.Slug
	case model.LabelName:
		return s.Source.Display
	case model.LabelNumber:
		return s.number()
	case model.LabelType:
		return s.Measurement.Alias
	case model.LabelTypeName:
		return TypeInWords(s.Measurement.Alias)
	case model.LabelUnits:
		return s.Measurement.Units
	case model.LabelPdu, model.LabelInstance:
		return instance
	case model.LabelHierarchy:
		if s.Source.Number > 0 {
			return s.Device.Display
		}
	}
	return ""
}

// EmonKey returns the name of the series' EmonCMS input.
func (s Series) EmonKey(template string) string {
	if strings.TrimSpace(template) == "" {
		return s.Measurement.Identifier(&s.Source.Name)
	}
	return Flat(Fill(template, append(s.placeholders(), "{name}", s.Source.Display, "{number}", s.number())...))
}

func (s Series) placeholders() []string {
	return []string{
		"{type}", s.Measurement.Alias,
		"{device}", s.Device.Slug,
		"{source}", s.Source.Slug,
		"{outlet}", s.Source.Slug,
		"{units}", s.Measurement.Units,
	}
}

func (s Series) number() string {
	if s.Source.Number == 0 {
		return ""
	}
	return strconv.Itoa(s.Source.Number)
}
