package capacity

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/records"
)

// Monitor reports the load of the rack, from the views that this process has. It is safe for concurrent use.
type Monitor struct {
	store     *fleet.Store
	inventory *equipment.Inventory
	peaks     *peaks
}

// NewMonitor returns a monitor that keeps its peaks among some records. backend is where those are stored.
func NewMonitor(inventory *equipment.Inventory, remembered *records.Store, backend records.Backend, leading func() bool) *Monitor {
	return &Monitor{store: inventory.Store, inventory: inventory, peaks: &peaks{
		table: records.Table[window]{Store: remembered, Kind: peakKind}, backend: backend, leading: leading, windows: map[string]window{},
	}}
}

// Report returns the present load.
func (m *Monitor) Report() api.CapacityReport {
	report := api.CapacityReport{
		ContinuousLimit: int(m.store.Config().Capacity.ContinuousLimit), Circuits: m.circuits(m.store.Views()), FeedPairs: m.FeedPairs(), SingleFeed: []string{},
	}
	for _, status := range m.inventory.List(time.Now()) {
		if status.SingleFeed {
			report.SingleFeed = append(report.SingleFeed, status.ID)
		}
	}
	return report
}

func (m *Monitor) circuits(views []*fleet.View) []api.CircuitLoad {
	limit, now, entries := m.store.Config().Capacity.ContinuousLimit, time.Now(), entriesOf(m.store, views...)
	loads := []api.CircuitLoad{}
	for _, view := range fleet.Distinct(views, now) {
		for device := range view.Devices() {
			for _, c := range entries.circuits(view, device, now) {
				m.peaks.note(c, view.Snapshot.Time) // Run may not have seen this poll yet.
				loads = append(loads, api.CircuitLoad{CircuitRef: c.CircuitRef, Load: c.load(c.current, limit), Peak: m.peaks.of(c, now)})
			}
		}
	}
	return loads
}

// RatedCircuits returns the circuits of the report that have a rating. It is cheap if none has.
func (m *Monitor) RatedCircuits() []api.CircuitLoad { return m.rated(m.store.Views()...) }

// RatedCircuitsOf returns those of one view.
func (m *Monitor) RatedCircuitsOf(view *fleet.View) []api.CircuitLoad { return m.rated(view) }

func (m *Monitor) rated(views ...*fleet.View) []api.CircuitLoad {
	if !slices.ContainsFunc(views, mayBeRated) {
		return nil
	}
	return slices.DeleteFunc(m.circuits(views), func(c api.CircuitLoad) bool { return c.Rating == nil })
}

// mayBeRated reports whether the configuration has any rating, or else a device of the view.
func mayBeRated(view *fleet.View) bool {
	for device := range view.Devices() {
		for i := range device.Entities {
			if device.Entities[i].Rating.Known() || len(view.Config.Capacity.Circuits) > 0 {
				return true
			}
		}
	}
	return false
}

// FeedPairs returns those of the report.
func (m *Monitor) FeedPairs() []api.FeedPairLoad {
	cfg, now, loads := m.store.Config(), time.Now(), []api.FeedPairLoad{}
	if len(cfg.Capacity.FeedPairs) == 0 {
		return loads
	}
	entries, cords := entriesOf(m.store, m.store.Views()...), [][]equipment.Cord{}
	for _, key := range slices.Sorted(maps.Keys(cfg.Equipment)) {
		cords = append(cords, equipment.Cords(m.store, cfg.Equipment[key], now))
	}
	for _, key := range slices.Sorted(maps.Keys(cfg.Capacity.FeedPairs)) {
		pair, f := cfg.Capacity.FeedPairs[key], failover{FeedPairLoad: api.FeedPairLoad{ID: key}, limit: cfg.Capacity.ContinuousLimit, cords: cords}
		loads = append(loads, f.run(entries.feed(m.store, "A", pair.A, now), entries.feed(m.store, "B", pair.B, now)))
	}
	return loads
}

// Run notes the peaks of every poll until ctx ends. Leaders and followers both run it.
func (m *Monitor) Run(ctx context.Context) {
	var running sync.WaitGroup
	defer running.Wait()
	running.Go(func() { m.peaks.run(ctx) })
	feed := m.store.Watch()
	defer feed.Close()
	for {
		select {
		case <-ctx.Done():
			return
		case <-feed.Ready():
		}
		for _, view := range feed.Changes() {
			if view == nil || !mayBeRated(view) {
				continue
			}
			entries, now := entriesOf(m.store, view), time.Now()
			for device := range view.Devices() {
				for _, c := range entries.circuits(view, device, now) {
					m.peaks.note(c, view.Snapshot.Time)
				}
			}
		}
	}
}
