package storage

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage/database"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage/frame"
)

const (
	retryInterval = 3 * time.Second
	// longestCommit is the time after which a commit takes no further device, so that the audit trail gets its turn.
	longestCommit = 250 * time.Millisecond
	// stopPatience is how long the last commit may delay a stop.
	stopPatience = 3 * time.Second
	// A follower needs its own minutes only until the leader has stored the same.
	followerKeeps = 3 * time.Minute
	day           = 24 * time.Hour
)

// writer is the one goroutine that opens and writes the database.
type writer struct {
	*Storage
	// committed is the start of the minute in which readings were last committed.
	committed int64
	// urged means that some readings must not wait for the next minute.
	urged bool
	// assigned is the configuration whose equipment and owners were last stored.
	assigned *config.Effective
}

func (w *writer) run(ctx context.Context) {
	w.committed = frame.Minutes.Start(time.Now().Unix())
	for first := true; ; first = false {
		reloaded := w.options.Store.Reloaded()
		err := w.write(ctx)
		if first {
			close(w.tried)
		}
		if ctx.Err() != nil {
			return
		}
		added, urgent, wait := w.Audit.added, w.recorder.urgent, time.Until(time.Unix(w.committed+frame.Minutes.Seconds, 0))
		if err != nil {
			err, added, urgent, wait = fmt.Errorf("%s: %w", w.current.Load(), err), nil, nil, retryInterval
		}
		w.Audit.setStalled(err != nil)
		w.faults.Report(err)
		select {
		case <-ctx.Done():
			return
		case <-reloaded:
		case <-added:
		case <-urgent:
			w.urged = true
		case <-time.After(min(wait, time.Minute)):
		}
	}
}

// write does all that is due. After an error, the rest stays due.
func (w *writer) write(ctx context.Context) error {
	c, err := w.connect(ctx)
	if err != nil {
		return err
	}
	now := time.Now()
	thisMinute := frame.Minutes.Start(now.Unix())
	if c.db == nil {
		w.Audit.discard()
		w.recorder.expire(now.Add(time.Hour))
		w.committed = thisMinute
		return nil
	}
	if err := w.writeAudit(ctx, c); err != nil {
		return err
	}
	// A cord is found only once its PDU has answered, so a configuration with equipment is looked at each minute.
	if cfg := w.options.Store.Config(); w.storesReadings(c) && (cfg != w.assigned || len(cfg.Equipment) > 0 && thisMinute != w.committed) {
		if err := w.assign(ctx, c, now); err != nil {
			return err
		}
		w.assigned = cfg
	}
	if thisMinute == w.committed && !w.urged && w.faults.Err() == nil {
		return nil
	}
	if w.storesReadings(c) {
		err = w.commit(ctx, c, w.recorder.seal(thisMinute), now)
	} else {
		err = c.db.View(ctx, func(tx *database.Tx) error { _, err := tx.SimulatedUntil(); return err })
	}
	if err == nil {
		w.recorder.expire(now.Add(-followerKeeps))
		w.committed, w.urged = thisMinute, false
	}
	return err
}

// storesReadings is true for a follower too, unless its database is sure to be the leader's.
func (w *writer) storesReadings(c *connection) bool {
	return w.options.Leading() || c.Kind != api.StoragePostgreSQL
}

// connect opens the database that the configuration asks for, unless it is open.
func (w *writer) connect(ctx context.Context) (*connection, error) {
	wanted, c := w.options.Home.Locate(w.options.Store.Config()), w.current.Load()
	if wanted == c.wanted && (wanted.Kind == api.StorageOff || c.db != nil && !c.db.Replaced()) {
		return c, nil
	}
	if wanted != c.wanted {
		w.finish()
		w.faults.Forget()
	} else if c.db != nil {
		w.options.Log.Warn("The database was moved or deleted while in use, so it is opened anew", "file", c.String())
		_ = c.db.Close()
	}
	w.current.Store(&connection{Location: wanted, wanted: wanted})
	opened, err := wanted.open(ctx)
	if err != nil || opened.db == nil {
		return &opened, err
	}
	opened.wanted = wanted
	w.current.Store(&opened)
	if opened.Kind == api.StorageMemory {
		w.options.Log.Warn(memoryWarning+", because "+opened.whyMemory, "advice", opened.advice)
	} else {
		w.options.Log.Info("History is kept in " + opened.String())
	}
	return &opened, opened.db.View(ctx, w.Audit.loadLatest)
}

// commit stores sealed minutes, and deletes what is past its retention.
func (s *Storage) commit(ctx context.Context, c *connection, sealed map[string][]*minute, now time.Time) error {
	keepFrom, auditFrom := s.retention(c, now)
	for waiting := slices.Sorted(maps.Keys(sealed)); ; {
		done := 0
		err := c.db.Update(ctx, func(tx *database.Tx) error {
			for began := time.Now(); done < len(waiting) && time.Since(began) < longestCommit; done++ {
				if err := commitDevice(tx, waiting[done], sealed[waiting[done]], keepFrom, now); err != nil {
					return err
				}
			}
			if done < len(waiting) {
				return nil
			}
			for table, from := range keepFrom {
				if err := tx.PruneFrames(table, from); err != nil {
					return err
				}
			}
			return tx.PruneEntries(auditFrom)
		})
		if err != nil {
			return err
		}
		for _, id := range waiting[:done] {
			s.recorder.forget(id, sealed[id])
		}
		if waiting = waiting[done:]; len(waiting) == 0 {
			return nil
		}
		if err := s.writeAudit(ctx, c); err != nil {
			return err
		}
	}
}

func commitDevice(tx *database.Tx, id string, minutes []*minute, keepFrom map[*frame.Table]int64, now time.Time) error {
	row, err := tx.Device(id)
	if err != nil {
		return err
	}
	l, err := newLedger(row)
	if err != nil {
		return err
	}
	l.apply(minutes, now)
	return l.commit(tx, keepFrom)
}

// retention returns the oldest start that each table keeps, and the time of the oldest audit entry.
// A table that is not listed is kept for good.
func (s *Storage) retention(c *connection, now time.Time) (keepFrom map[*frame.Table]int64, audit time.Time) {
	// The extra hour lets a chart of the whole time begin on a round step.
	ago := func(d time.Duration) int64 { return now.Add(-d - time.Hour).Unix() }
	if c.Kind == api.StorageMemory {
		return map[*frame.Table]int64{frame.Minutes: ago(time.Hour), frame.Hours: ago(2 * day), frame.Quarters: ago(2 * day)}, now.Add(-2 * day)
	}
	days := s.options.Store.Config().Storage.Retention
	keepFrom = map[*frame.Table]int64{
		frame.Minutes: ago(time.Duration(days.MinuteDays) * day),
		frame.Hours:   ago(time.Duration(days.HourDays) * day),
	}
	return keepFrom, now.Add(-time.Duration(days.AuditDays) * day)
}

func (s *Storage) writeAudit(ctx context.Context, c *connection) error {
	return s.Audit.write(ctx, c.db, c.Kind == api.StorageMemory)
}

// finish commits what is left, and closes the database.
func (w *writer) finish() {
	c := w.current.Load()
	if c.db == nil {
		return
	}
	defer c.db.Close()
	if c.Kind == api.StorageMemory {
		return // What is left can still go to a database that lasts.
	}
	ctx, cancel := context.WithTimeout(context.Background(), stopPatience)
	defer cancel()
	err := w.writeAudit(ctx, c)
	if err == nil && w.storesReadings(c) {
		err = cmp.Or(w.commit(ctx, c, w.recorder.seal(math.MaxInt64), time.Now()), w.assign(ctx, c, time.Now()))
	}
	if err != nil {
		w.options.Log.Warn("The latest history could not be written before the database was closed", "database", c.String(), "error", err)
	}
}
