package flow

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/records"
)

const (
	// Counters make up for what a crash loses, so only a configured flow is saved often.
	saveInterval, idleSaveInterval = time.Minute, 15 * time.Minute
)

// Sample is one node as history records it. A figure is nil while it is unknown.
type Sample struct {
	ID, Label  string
	Watts, KWh *float64
}

// wanted reports whether anything shows the totals.
func wanted(cfg *config.Effective) bool {
	prometheus := *cfg.Prometheus.FlowSeries && (cfg.Prometheus.Exporter || cfg.Prometheus.Pushgateway.Enabled)
	return !cfg.IsIdle() && (cfg.Flow.Configured() || prometheus || cfg.API.Enabled || cfg.Flow.Dashboard.Enabled)
}

// Run counts energy for one term. It begins only once the stored totals are loaded, so that none restarts at zero.
func (s *Service) Run(ctx context.Context) {
	if !s.Records.Await(ctx) {
		return
	}
	s.begin(s.table().All()["totals"])
	defer s.end()
	for saved, changed := (time.Time{}), time.Now(); ctx.Err() == nil; {
		cfg := s.Store.Config()
		var next <-chan time.Time
		if wanted(cfg) {
			interval, saveAfter := config.Seconds(cfg.Flow.Aggregation.SampleIntervalSeconds), idleSaveInterval
			if time.Since(changed) < 2*interval {
				interval = time.Second // The first readings show soon.
			}
			if cfg.Flow.Configured() || time.Since(changed) < saveInterval {
				saveAfter = saveInterval
			}
			if newDay := s.sample(); newDay || time.Since(saved) >= saveAfter {
				saved = time.Now()
				s.Save()
			}
			next = time.After(interval)
		}
		if s.awaitChange(ctx, cfg, next) {
			changed = time.Now()
		}
	}
}

// awaitChange waits for the next sample. It returns true sooner if a reload changes the flow, or turns counting on or off.
func (s *Service) awaitChange(ctx context.Context, cfg *config.Effective, next <-chan time.Time) bool {
	for {
		reloaded, current := s.Store.Reloaded(), s.Store.Config()
		if current != cfg && (wanted(current) != wanted(cfg) || !reflect.DeepEqual(current.Flow, cfg.Flow)) {
			return true
		}
		select {
		case <-ctx.Done():
			return false
		case <-next:
			return false
		case <-reloaded:
		}
	}
}

func (s *Service) begin(stored *ledger) {
	l := cmp.Or(stored, new(ledger))
	if l.began = time.Now(); l.Marks == nil {
		l.Marks = map[string]Mark{}
	}
	if l.Totals == nil {
		l.Totals = map[string]*total{}
	}
	if stored == nil {
		for _, folder := range slices.Backward(s.Folders) {
			marks, err := readMarks(folder)
			for id, mark := range marks {
				s.keepMark(l, id, mark)
			}
			if err != nil {
				s.Log.Error("Cannot read the energy totals of the original rPDU2MQTT", "error", err)
			} else if len(marks) > 0 {
				s.Log.Info("The energy flow goes on from the totals of the original rPDU2MQTT", "folder", folder, "nodes", len(marks))
			}
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	l.stale = true // Until the first sample has compared the day.
	s.ledger, s.slugs, s.topology, s.energy, s.mirrored = l, l.Slugs, nil, nil, nil
}

func (s *Service) table() records.Table[*ledger] {
	return records.Table[*ledger]{Store: s.Records, Kind: "flow"}
}

// Save stores the totals. A stop calls it while the database is still open.
func (s *Service) Save() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ledger != nil && len(s.ledger.Totals)+len(s.ledger.Marks) > 0 {
		s.ledger.Slugs = s.slugs
		s.table().Put("totals", s.ledger)
	}
}

func (s *Service) end() {
	s.Save()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ledger, s.energy = nil, nil
}

// sample reports whether a new day has begun.
func (s *Service) sample() (newDay bool) {
	s.mu.Lock()
	if s.ledger == nil {
		s.mu.Unlock()
		return false
	}
	m := s.momentLocked(time.Now()) // Read before the lock, a counter could seem to have fallen.
	day := dayOf(m.cfg, zoneOf(m.cfg), m.now)
	dayBefore := s.ledger.Day
	energy := s.ledger.sample(m, day)
	newDay = s.ledger.Day != dayBefore
	expires := m.now.Add(max(3*config.Seconds(m.cfg.Flow.Aggregation.SampleIntervalSeconds), 30*time.Second))
	s.energy, s.expires = energy, expires
	s.mu.Unlock()
	if s.Record != nil && m.cfg.Flow.Configured() {
		s.Record(m.samples(energy), m.now, expires)
	}
	return newDay
}

func (m *moment) samples(energy map[string]Energy) (samples []Sample) {
	readings := m.readings(model.MetricRealPower)
	power := m.evaluate(readings, model.MetricRealPower)
	for i := range m.nodes {
		if n := &m.nodes[i]; n.device == nil {
			sample := Sample{ID: n.name, Label: n.label, Watts: m.valueOf(i, readings, power)}
			if e, known := energy[n.name]; known {
				sample.KWh = &e.counted
			}
			samples = append(samples, sample)
		}
	}
	return samples
}

// zoneOf falls back to the process's zone. A name that is unknown was reported when it was loaded.
func zoneOf(cfg *config.Effective) *time.Location {
	zone, err := cfg.Zone(cfg.Flow.Aggregation.PeriodTimeZone)
	if err != nil {
		return time.Local
	}
	return zone
}

// DayOf returns the date of the day that a time belongs to, for a [Mark].
func DayOf(cfg *config.Effective, t time.Time) string { return dayOf(cfg, zoneOf(cfg), t) }

// Continue takes what the broker has retained, by ID, before anything is published there. It
// returns false while the stored totals are not loaded.
func (s *Service) Continue(marks map[string]Mark) bool {
	s.mu.Lock()
	counting := s.ledger != nil
	if counting {
		for id, mark := range marks {
			if mark.Energy != nil {
				s.keepMark(s.ledger, id, mark)
			}
		}
		s.ledger.publishing = true
	}
	s.mu.Unlock()
	s.sample()
	s.Save() // The next pass may replace a retained total with null.
	return counting
}
