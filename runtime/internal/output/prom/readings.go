package prom

import (
	"cmp"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/flow"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
)

// readings exports each current measurement as a gauge. It keeps no values, so
// a series is gone as soon as its reading is.
type readings struct {
	store *fleet.Store
	log   *slog.Logger
	// exports, if set, evaluates the energy flow, which a scrape does once for both its uses.
	exports func(now time.Time) []flow.Export

	mu      sync.Mutex
	layouts []*naming.Layout
	feeders feeders
	// exported is the series of each layout, less those that another has the name of.
	exported [][]exportedSeries
	clashes  int
}

type exportedSeries struct {
	naming.Series
	family *family
}

func (r *readings) collect(samples sink, views []*fleet.View, now time.Time) {
	var fed feeders
	if cfg := r.store.Config(); r.exports != nil && *cfg.Prometheus.FlowSeries {
		exports := r.exports(now)
		collectFlow(samples, cfg, exports)
		fed = feedersOf(cfg, exports)
	}
	var values []string
	for i, series := range r.table(views, fed) {
		view := views[i]
		if view.Fault(now) != nil {
			continue
		}
		for _, s := range series {
			if m := s.In(view.Snapshot); m.Known() {
				values = labelValues(values[:0], view, s.Series, fed)
				samples.add(s.family, m.Value, values...)
			}
		}
	}
}

func labelValues(values []string, view *fleet.View, series naming.Series, fed feeders) []string {
	for _, label := range view.Config.Prometheus.Labels {
		value := series.MetricLabel(label, view.Instance)
		if label == model.LabelHierarchy {
			value = cmp.Or(fed[outlet{series.Device.Path, series.Source.Number}], value)
		}
		values = append(values, value)
	}
	return values
}

// table returns the series of each view. It is rebuilt only when names change.
func (r *readings) table(views []*fleet.View, fed feeders) [][]exportedSeries {
	r.mu.Lock()
	defer r.mu.Unlock()
	if maps.Equal(r.feeders, fed) && slices.EqualFunc(r.layouts, views, func(l *naming.Layout, v *fleet.View) bool { return l == v.Names }) {
		return r.exported
	}
	r.feeders = fed
	r.layouts, r.exported = make([]*naming.Layout, len(views)), make([][]exportedSeries, len(views))
	var (
		families = map[string]*family{}
		taken    = map[string]bool{}
		clashes  []string
	)
	for i, view := range views {
		if r.layouts[i] = view.Names; view.Names == nil {
			continue
		}
		settings := view.Config.Prometheus
		for series := range view.Names.Series() {
			name := series.MetricName(settings.MetricNameTemplate)
			key := strings.Join(labelValues([]string{name}, view, series, fed), "\x00")
			if taken[key] {
				clashes = append(clashes, series.Topic())
				continue
			}
			taken[key] = true
			if families[name] == nil {
				labels := make([]string, len(settings.Labels))
				for l, label := range settings.Labels {
					labels[l] = string(label)
				}
				families[name] = newFamily(name, series.MetricHelp(), labels...)
				families[name].distinct = true
			}
			r.exported[i] = append(r.exported[i], exportedSeries{series, families[name]})
		}
	}
	if len(clashes) > r.clashes {
		r.log.Warn("Readings are left out of Prometheus, as others have the same name and labels; add to Prometheus.Labels or give them distinct IDs",
			"count", len(clashes), "first", clashes[0])
	}
	r.clashes = len(clashes)
	return r.exported
}
