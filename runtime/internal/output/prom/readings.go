package prom

import (
	"cmp"
	"log/slog"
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

	mu sync.Mutex
	// table is what the last scrape exported. It is rebuilt only when names change.
	table table
}

func (r *readings) collect(samples sink, views []*fleet.View, now time.Time) {
	var fed feeders
	if cfg := r.store.Config(); r.exports != nil && *cfg.Prometheus.FlowSeries {
		exports := r.exports(now)
		collectFlow(samples, cfg, exports)
		fed = feedersOf(cfg, exports)
	}
	current := make([]bool, len(views))
	for i, view := range views {
		current[i] = view.Fault(now) == nil
	}
	var values []string
	for _, metric := range r.tableFor(views, fed).metrics {
		for _, s := range metric.series {
			if !current[s.view] {
				continue
			}
			if m := s.In(views[s.view].Snapshot); m.Known() {
				values = labelValues(values[:0], views[s.view], s.Series, fed)
				samples.add(metric.family, m.Value, values...)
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

func (r *readings) tableFor(views []*fleet.View, fed feeders) table {
	r.mu.Lock()
	defer r.mu.Unlock()
	if last := r.table; !last.fits(views, fed) {
		r.table = newTable(views, fed, last)
		if clashes := r.table.clashes; clashes > last.clashes {
			r.log.Warn("Readings are left out of Prometheus, as others have the same name and labels; add to Prometheus.Labels or give them distinct IDs",
				"count", clashes, "first", r.table.firstClash)
		}
	}
	return r.table
}
