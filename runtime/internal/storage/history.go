package storage

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage/database"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage/frame"
)

// longestByMinute bounds the frames that one chart reads, whatever the retention.
const longestByMinute = 7 * day

// roundSteps is the steps of a chart in minutes. Longer ones are whole days.
var roundSteps = []int64{1, 2, 3, 5, 10, 15, 20, 30, 60, 2 * 60, 3 * 60, 4 * 60, 6 * 60, 8 * 60, 12 * 60}

// HistoryQuery asks for the past readings of a part of a device, of a device, or without one, of the rack.
type HistoryQuery struct {
	Device string
	// Outlet counts from 1, and is 0 unless an outlet is asked for.
	Outlet   int
	Entity   string
	From, To time.Time
	// Points is the most that a series may have. It is at least 2.
	Points int
	// Owners, unless it is nil, limits the readings to the times when the outlet was theirs.
	Owners []string
}

// History returns past readings, up to the latest poll.
func (s *Storage) History(ctx context.Context, query HistoryQuery, now time.Time) (history api.History, err error) {
	keepFrom, _ := s.retention(s.current.Load(), now)
	table, from, step, count := query.layout(keepFrom[frame.Minutes])
	history = api.History{Start: time.Unix(from, 0).UTC(), Step: int(step), Series: []api.Series{}}
	unstored := s.recorder.unstored(func(id string) bool { return id == query.Device })
	points := make([]frame.Fields, count)
	err = s.view(ctx, func(tx *database.Tx) error {
		owned, err := query.ownership(tx, s.options.Store, now)
		if err != nil {
			return err
		}
		l, at, err := query.find(tx, unstored, now)
		if err != nil {
			return err
		}
		if history.Name = l.Parts[at].Name; owned != nil {
			history.Name = owned.nameOf(query.outlet(), history.Name)
		}
		add := func(start, _ int64, f frame.Frame) {
			if owned != nil && !owned.covers(query.outlet().Target(), start, table.Seconds) {
				return
			}
			for i := range f {
				if f[i].Part == at {
					points[(start-from)/step].Add(&f[i].Fields)
				}
			}
		}
		for start, f := range l.additions(table, from, query.To.Unix()) {
			add(start, 0, f)
		}
		if err := tx.FramesOf(table, l.row.Number, from, query.To.Unix(), add); err != nil {
			return err
		}
		simulatedUntil, err := tx.SimulatedUntil()
		history.Simulated = from < simulatedUntil
		return err
	})
	for q := range quantities {
		if series, known := seriesOf(points, q); known {
			history.Series = append(history.Series, series)
		}
	}
	return history, err
}

func (q HistoryQuery) outlet() pdu.OutletRef {
	return pdu.OutletRef{Device: q.Device, Index: q.Outlet - 1}
}

// ownership returns nil for a query that is not limited to owners.
func (q HistoryQuery) ownership(tx *database.Tx, store *fleet.Store, now time.Time) (ownership, error) {
	if q.Owners == nil {
		return nil, nil
	}
	owned, err := loadOwnership(tx, store, q.Owners, now)
	if err == nil && owned[q.outlet().Target()] == nil {
		err = ErrNotOwned
	}
	return owned, err
}

// layout returns the finest table that has the range, and the start, step and number of the points.
func (q HistoryQuery) layout(minutesFrom int64) (table *frame.Table, from, step, count int64) {
	wanted, to := q.From.Unix(), q.To.Unix()
	byMinute := wanted >= minutesFrom && q.To.Sub(q.From) <= longestByMinute
	fits := func() bool {
		from = wanted - wanted%step
		count = (to - from + step - 1) / step
		return count <= int64(q.Points)
	}
	for _, minutes := range roundSteps {
		if step = 60 * minutes; step < frame.Hours.Seconds && byMinute && fits() {
			return frame.Minutes, from, step, count
		} else if step >= frame.Hours.Seconds && fits() {
			return frame.Hours, from, step, count
		}
	}
	const oneDay = int64(day / time.Second)
	for step = max((to-wanted)/int64(q.Points)/oneDay, 1) * oneDay; !fits(); {
		step += oneDay
	}
	return frame.Hours, from, step, count
}

// find returns the device that is asked for, and the position of the part.
func (q HistoryQuery) find(tx *database.Tx, unstored map[string][]*minute, now time.Time) (*ledger, int, error) {
	row, err := tx.Device(q.Device)
	if err != nil {
		return nil, 0, err
	}
	l, err := newLedger(row)
	if err != nil {
		return nil, 0, err
	}
	if l.apply(unstored[q.Device], now); q.Device == rackID {
		l.merge(rack) // It exists even before it has had a reading.
	}
	switch at := l.position(partKey{Outlet: q.Outlet, Entity: q.Entity}); {
	case len(l.Parts) == 0:
		return nil, 0, fmt.Errorf("%w for the device %.64q", ErrNotRecorded, q.Device)
	case at < 0 || l.Parts[at].Hidden:
		return nil, 0, fmt.Errorf("%w for that part of the device %.64q, or an override hides it", ErrNotRecorded, q.Device)
	default:
		return l, at, nil
	}
}

func seriesOf(points []frame.Fields, q int) (series api.Series, known bool) {
	kept := quantities[q]
	series = api.Series{Type: kept.measurementType, Units: kept.units, Mean: make([]*float64, len(points))}
	for i := range points {
		if count := points[i][kept.sum+1]; count > 0 {
			series.Mean[i], known = new(math.Round(float64(points[i][kept.sum])/float64(count))/kept.scale), true
		}
		if q == power {
			series.Peak = append(series.Peak, peakWatts(points[i][frame.Peak]))
		}
	}
	return series, known
}
