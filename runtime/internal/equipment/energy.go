package equipment

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/records"
)

const (
	saveInterval = time.Minute
	// leastReserve is the least by which a ceiling is above its total, in kilowatt-hours.
	leastReserve = 0.01
)

// total is the energy of a piece of equipment: the sum of its cords' counters, plus an offset that
// makes up for each reset and each change of cords. Its JSON is stored.
type total struct {
	Offset   float64            `json:"offset"`
	Counters map[string]counter `json:"counters"`
	// KWh is the last result.
	KWh float64 `json:"kwh"`
	// Ceiling is what the total may have reached before the next save, and is 0 after a stop. If a
	// meter is reset while the bridge is down after a crash, the total goes on from there.
	Ceiling float64 `json:"ceiling,omitempty"`
	// saved is the total at the last save, and current means that this process has added a reading.
	saved   float64
	current bool
}

// reserve raises the ceiling by twice what was gained since the last save.
func (t *total) reserve() {
	if t.current {
		t.Ceiling, t.saved = t.KWh+max(2*(t.KWh-t.saved), leastReserve), t.KWh
	}
}

type counter struct {
	Last float64 `json:"last"`
	// Before is the value that it fell from, until it has reached that again.
	Before float64 `json:"before,omitempty"`
	// Since is what has been counted since that fall.
	Since float64 `json:"since,omitempty"`
}

// comesBack reports whether a reading undoes most of the fall at once, as when a PDU that was starting up
// finds its counter again. The value that the PDU had saved may be a little behind.
func (c counter) comesBack(kWh float64) bool {
	return c.Before > 0 && kWh >= 0.9*c.Before && 2*(kWh-c.Last) > c.Before-c.Last+c.Since
}

// add takes a reading of every cord, by outlet. It reports whether the offset has changed.
func (t *total) add(readings map[string]float64) (rebased bool) {
	var sum, gain float64
	counters := make(map[string]counter, len(readings))
	rebased = len(readings) != len(t.Counters)
	for outlet, kWh := range readings {
		c, known := t.Counters[outlet]
		switch {
		case !known:
			rebased = true
		case kWh < c.Last:
			c.Before, rebased = max(c.Before, c.Last), true
		case c.comesBack(kWh):
			gain, c, rebased = gain+max(kWh-c.Before-c.Since, 0), counter{}, true
		case kWh < c.Before:
			gain, c.Since = gain+kWh-c.Last, c.Since+kWh-c.Last
		default:
			gain, c = gain+kWh-c.Last, counter{}
		}
		c.Last, sum = kWh, sum+kWh
		counters[outlet] = c
	}
	if rebased && t.Counters != nil {
		base := t.KWh + gain
		if !t.current {
			base = max(base, t.Ceiling)
		}
		t.Offset = base - sum
	}
	if kWh := rounded(t.Offset + sum); kWh != nil {
		t.KWh = max(t.KWh, *kWh)
	}
	if t.Counters = counters; !t.current {
		t.current, t.saved = true, t.KWh
	}
	return rebased
}

// readings returns the energy counter of each cord, or nil unless all are known.
func readings(cords []Cord) map[string]float64 {
	all := make(map[string]float64, len(cords))
	for _, cord := range cords {
		kWh := cord.Reading(pdu.Energy)
		if kWh == nil {
			return nil
		}
		all[fmt.Sprint(cord.Ref.Device, "/", cord.Settings.Outlet)] = *kWh
	}
	return all
}

// EnergyMeter keeps the energy totals of an inventory.
type EnergyMeter struct {
	Inventory *Inventory
	Records   *records.Store

	// stop ends the latest run, and waits for it.
	stop atomic.Pointer[func()]
}

// Stop ends the count, and returns once the records have the last totals. It does not wait for the database.
func (m *EnergyMeter) Stop() {
	if stop := m.stop.Load(); stop != nil {
		(*stop)()
	}
}

// Run counts for one term, or until [EnergyMeter.Stop].
func (m *EnergyMeter) Run(ctx context.Context) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	ended := make(chan struct{})
	defer close(ended)
	m.stop.Store(new(func() { cancel(); <-ended }))
	if !m.Records.Await(ctx) {
		return
	}
	table := records.Table[total]{Store: m.Records, Kind: "energy"}
	totals, store := table.All(), m.Inventory.Store
	for ctx.Err() == nil {
		reloaded := store.Reloaded()
		all := store.Config().Equipment
		if len(all) > 0 {
			m.follow(ctx, reloaded, all, totals, table)
		}
		select {
		case <-ctx.Done():
		case <-reloaded:
		}
	}
	for key, t := range totals {
		if t.current {
			t.Ceiling = 0
			table.Put(key, t)
		}
	}
}

// follow counts until the configuration changes. The totals of equipment that has left it are
// kept, so that they go on where they were if it comes back.
func (m *EnergyMeter) follow(ctx context.Context, reloaded <-chan struct{}, all map[string]model.Equipment, totals map[string]total, table records.Table[total]) {
	feed, byInstance := m.Inventory.Store.Watch(), map[string][]string{}
	defer feed.Close()
	for key, settings := range all {
		for _, cord := range settings.Outlets {
			if !slices.Contains(byInstance[cord.Pdu], key) {
				byInstance[cord.Pdu] = append(byInstance[cord.Pdu], key)
			}
		}
	}
	save := func(key string) {
		t := totals[key]
		t.reserve()
		totals[key] = t
		table.Put(key, t)
	}
	for saves := time.Tick(saveInterval); ; {
		select {
		case <-ctx.Done():
			return
		case <-reloaded:
			return
		case <-saves:
			for key := range totals {
				save(key)
			}
		case <-feed.Ready():
		}
		for instance := range feed.Changes() {
			for _, key := range byInstance[instance] {
				if counters := readings(Cords(m.Inventory.Store, all[key], time.Now())); counters != nil {
					t := totals[key]
					rebased := t.add(counters)
					if totals[key] = t; rebased || t.KWh > t.Ceiling {
						save(key)
					}
					m.Inventory.Update(key, func(p *Progress) { p.Energy = &t.KWh })
				}
			}
		}
	}
}
