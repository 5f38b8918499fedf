package prom

import (
	"hash/maphash"
	"maps"
	"slices"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
)

// table is the series of some views, by metric. Of those with the same name and labels, it has the first.
type table struct {
	// layouts and feeders are what it was built from.
	layouts []*naming.Layout
	feeders feeders

	metrics []*metric
	size    int
	// clashes counts the series that are left out, and firstClash is the topic of the first.
	clashes    int
	firstClash string
}

type metric struct {
	*family
	series []viewSeries
}

// viewSeries is a series, with the position of its view.
type viewSeries struct {
	naming.Series
	view int
}

func (t table) fits(views []*fleet.View, fed feeders) bool {
	return maps.Equal(t.feeders, fed) && slices.EqualFunc(t.layouts, views, func(l *naming.Layout, v *fleet.View) bool { return l == v.Names })
}

// newTable takes the last table only as a guess of its own size.
func newTable(views []*fleet.View, fed feeders, last table) table {
	t, sizes := table{feeders: fed}, map[string]int{}
	for _, m := range last.metrics {
		sizes[m.name] = len(m.series)
	}
	var (
		byName = map[string]*metric{}
		taken  = make(map[uint64]struct{}, last.size)
		nameOf func(naming.Series) string
		values []string
	)
	for i, view := range views {
		t.layouts = append(t.layouts, view.Names)
		if view.Names == nil {
			continue
		}
		if nameOf == nil {
			nameOf = naming.MetricNamer(view.Config.Prometheus.MetricNameTemplate)
		}
		for series := range view.Names.Series() {
			name := nameOf(series)
			values = labelValues(append(values[:0], name), view, series, fed)
			taken[hashOf(values)] = struct{}{}
			if len(taken) == t.size {
				t.noteClash(series)
				continue
			}
			m := byName[name]
			if m == nil {
				m = &metric{readingFamily(name, series, view), make([]viewSeries, 0, sizes[name])}
				byName[name], t.metrics = m, append(t.metrics, m)
			}
			m.series = append(m.series, viewSeries{series, i})
			t.size++
		}
	}
	return t
}

func (t *table) noteClash(series naming.Series) {
	if t.clashes == 0 {
		t.firstClash = series.Topic()
	}
	t.clashes++
}

func readingFamily(name string, first naming.Series, view *fleet.View) *family {
	var labels []string
	for _, label := range view.Config.Prometheus.Labels {
		labels = append(labels, string(label))
	}
	f := newFamily(name, first.MetricHelp(), labels...)
	f.distinct = true
	return f
}

func hashOf(texts []string) uint64 {
	var hash maphash.Hash
	hash.SetSeed(seriesSeed)
	for _, text := range texts {
		hash.WriteString(text)
		hash.WriteByte(0)
	}
	return hash.Sum64()
}
