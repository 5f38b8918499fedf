package storage

import (
	"context"
	"os"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage/database"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage/meter"
)

// counterPatience is how long a leader's first poll waits for the stored counters.
const counterPatience = time.Second

// RestoreCounters gives the fleet the counters that were stored last, so that it can tell a dip in
// its first poll. It gives up quickly, since polling matters more.
func (s *Storage) RestoreCounters(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, counterPatience)
	defer cancel()
	loaded := make(chan []pdu.CounterValue, 1)
	go func() { loaded <- s.lastCounters(ctx) }() // A locked file does not heed ctx.
	select {
	case counters := <-loaded:
		s.options.Store.ExpectCounters(counters)
	case <-ctx.Done():
	}
}

// lastCounters reports no error, because the writer meets the same one.
func (s *Storage) lastCounters(ctx context.Context) (counters []pdu.CounterValue) {
	read := func(tx *database.Tx) error {
		rows, err := tx.Devices()
		if err != nil {
			return err
		}
		ledgers, err := loadLedgers(rows, nil, time.Now())
		for _, l := range ledgers {
			for i, m := range l.Meters {
				if p := l.Parts[i]; m.At != 0 && !isNode(l.row.ID) {
					// One unit less makes up for rounding.
					kWh := float64(m.Value-1) / float64(meter.KWh)
					counters = append(counters, pdu.CounterValue{Device: l.row.ID, Outlet: p.Outlet, Entity: p.Entity, KWh: kWh})
				}
			}
		}
		return err
	}
	// The writer may not have come to this configuration yet, and its search for damage in a large
	// file takes longer than a poll can wait.
	switch c, wanted := s.current.Load(), s.options.Home.Locate(s.options.Store.Config()); {
	case c.db != nil && c.wanted == wanted:
		_ = c.db.View(ctx, read)
	case wanted.Kind == api.StoragePostgreSQL:
		_ = database.ViewPostgres(ctx, wanted.url.Reveal(), read)
	case wanted.Kind == api.StorageSQLite:
		if file, err := os.Stat(wanted.path); err == nil && file.Size() > 0 {
			_ = database.ViewSQLite(ctx, wanted.path, read)
		}
	}
	return counters
}
