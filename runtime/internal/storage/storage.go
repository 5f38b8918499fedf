// Package storage keeps history, energy and the audit trail in a database.
//
// Every process collects its polls in memory, by the minute. The leader commits them, and a reader
// adds its own to what it finds stored. Each device records the time up to which it is stored, so
// neither a retry, a second leader nor a reader can count a minute twice.
package storage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage/database"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/tariff"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake"
)

// The reasons why a query has no answer.
var (
	ErrOff         = errors.New("no history is kept, because Storage.Enabled is false")
	ErrUnavailable = errors.New("the database cannot be read")
	ErrNotRecorded = errors.New("nothing has been recorded")
	ErrTooLarge    = errors.New("the reply would be too large")
)

var errOpening = errors.New("the database is being opened")

// Options holds the dependencies of a [Storage].
type Options struct {
	Store *fleet.Store
	Home  Home
	// Leading reports whether this process is the one that commits readings to a shared PostgreSQL.
	Leading func() bool
	Log     *slog.Logger
}

// Storage is safe for concurrent use. Nothing that it is told waits for the database.
type Storage struct {
	Recent Recent
	Audit  *Audit

	options  Options
	recorder recorder
	faults   *health.Tracker
	current  atomic.Pointer[connection]
	schedule atomic.Pointer[configuredSchedule]
	// tried is closed once the first attempt to open the database has ended.
	tried chan struct{}
}

// connection is the database in use. Its db is nil while that is not open.
type connection struct {
	Location
	db *database.DB
	// wanted is what the configuration asked for. The connection may be to memory in its place.
	wanted Location
}

type configuredSchedule struct {
	cfg *config.Effective
	*tariff.Schedule
}

// New returns a storage that opens its database when it is started.
func New(options Options) *Storage {
	s := &Storage{
		options: options, Audit: newAudit(options.Store), tried: make(chan struct{}),
		faults: health.NewTracker(options.Log, "Cannot write history; the bridge goes on, and tries again", "History is written again"),
	}
	s.recorder.urgent = wake.New()
	s.current.Store(&connection{Location: options.Home.Locate(options.Store.Config())})
	return s
}

// Start opens the database and records in the background. stop commits what is left, and waits for that.
func (s *Storage) Start(ctx context.Context) (stop func()) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	w := &writer{Storage: s}
	var running sync.WaitGroup
	running.Go(func() { s.recorder.run(ctx, s.options.Store) })
	running.Go(func() { w.run(ctx) })
	return func() {
		cancel()
		running.Wait()
		w.finish()
	}
}

// SampleRecent feeds [Storage.Recent] every second, until ctx ends. Only the web interface shows
// it, so nothing is kept while that is off.
func (s *Storage) SampleRecent(ctx context.Context) {
	for ticks := time.Tick(time.Second); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		if store := s.options.Store; store.Config().Gui.Enabled {
			s.Recent.Sample(store.Views(), time.Now())
		} else {
			s.Recent.Forget()
		}
	}
}

// Schedule returns the tariff in force.
func (s *Storage) Schedule() *tariff.Schedule {
	cfg, known := s.options.Store.Config(), s.schedule.Load()
	if known == nil || known.cfg != cfg {
		schedule, _ := tariff.Parse(cfg.Config) // Its problems were reported when it was loaded.
		known = &configuredSchedule{cfg, schedule}
		s.schedule.Store(known)
	}
	return known.Schedule
}

var kindNames = map[api.StorageKind]string{api.StorageMemory: "memory only", api.StorageSQLite: "SQLite", api.StoragePostgreSQL: "PostgreSQL"}

// Check says whether history is being written.
func (s *Storage) Check() health.Check {
	c := s.current.Load()
	check := health.Of("storage", "Storage", c.Kind != api.StorageOff, s.fault(c))
	if check.Status == health.Healthy && !check.Off {
		check.Description = "history is kept in " + kindNames[c.Kind]
	}
	return check
}

func (s *Storage) fault(c *connection) error {
	if c.db == nil {
		return cmp.Or(s.faults.Err(), errOpening)
	}
	return s.faults.Err()
}

// Info describes the storage to the web interface.
func (s *Storage) Info(now time.Time) api.StorageInfo {
	c, schedule := s.current.Load(), s.Schedule()
	now = now.In(schedule.Zone)
	info := api.StorageInfo{Kind: c.Kind, Today: now.Format(time.DateOnly), TimeZone: schedule.Zone.String(), Priced: schedule.Priced()}
	if schedule.Zone == time.Local {
		info.TimeZone, _ = now.Zone()
	}
	switch fault := s.fault(c); {
	case c.Kind == api.StorageOff:
		info.Notice = "No history is kept, because Storage.Enabled is false."
	case fault != nil:
		info.Notice = fmt.Sprintf("History is not being saved: %v.", fault)
	case c.Kind == api.StorageMemory:
		info.Notice = fmt.Sprintf("%s, because %s. %s.", memoryWarning, c.whyMemory, c.advice)
	}
	return info
}

// view runs a query. An error of the database becomes [ErrUnavailable].
func (s *Storage) view(ctx context.Context, read func(*database.Tx) error) error {
	c := s.current.Load()
	var err error
	switch {
	case c.Kind == api.StorageOff:
		return ErrOff
	case c.db == nil:
		err = s.fault(c)
	default:
		err = c.db.View(ctx, read)
	}
	switch {
	case err == nil, errors.Is(err, ErrNotRecorded), errors.Is(err, ErrTooLarge):
		return err
	case errors.Is(err, database.ErrUnreachable):
		err = database.ErrUnreachable // Anyone may ask for a report, so the details stay in the log.
	}
	return fmt.Errorf("%w: %w", ErrUnavailable, err)
}
