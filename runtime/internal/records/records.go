// Package records is what a leader must remember across a restart or a failover, such as a
// reboot that is under way. The records live in memory, and are written to a database behind it.
package records

import (
	"context"
	"fmt"
	"maps"
	"sync"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake"
)

const (
	firstRetry, retryInterval = 50 * time.Millisecond, 3 * time.Second
	// flushPatience is how long a command waits for its record to be written.
	flushPatience = time.Second
)

// Key names a record.
type Key struct{ Kind, Name string }

// Backend is where records are stored.
type Backend interface {
	LoadRecords(context.Context) (map[Key]string, error)
	// SaveRecords writes some records in one transaction. An empty value deletes its record.
	SaveRecords(context.Context, map[Key]string) error
	// RecordsPlace returns a comparable value that changes when the database does, and whether
	// that database outlasts the process.
	RecordsPlace() (place any, durable bool)
}

// Store is safe for concurrent use.
type Store struct {
	backend Backend
	leading func() bool
	changed wake.Signal
	// writing holds a token while a write is under way, so that an older value never lands last.
	writing chan struct{}

	mu            sync.Mutex
	values, dirty map[Key]string
	loaded        chan struct{}
	place         any
	loadErr       error
}

// New returns an empty store, which writes only while leading returns true.
func New(backend Backend, leading func() bool) *Store {
	s := &Store{backend: backend, leading: leading, changed: wake.New(), writing: make(chan struct{}, 1)}
	s.Reset()
	return s
}

// Reset forgets everything. Call it before a term begins, since another leader may have written meanwhile.
func (s *Store) Reset() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.values, s.dirty, s.loaded, s.loadErr = map[Key]string{}, map[Key]string{}, make(chan struct{}), nil
}

// Run loads the records, and then writes each change, for one term.
func (s *Store) Run(ctx context.Context) {
	// The first retries come sooner, since the database may only be opening.
	for loaded, retry := false, firstRetry; ; retry = min(2*retry, retryInterval) {
		if loaded = loaded || s.load(ctx); loaded {
			s.write(ctx)
		}
		select {
		case <-ctx.Done():
			return
		case <-s.changed:
		case <-time.After(retry):
		}
	}
}

func (s *Store) load(ctx context.Context) bool {
	stored, err := s.backend.LoadRecords(ctx)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.loadErr = err; err != nil {
		return false
	}
	for key, value := range stored {
		if _, newer := s.values[key]; !newer {
			s.values[key] = value
		}
	}
	s.place, _ = s.backend.RecordsPlace()
	close(s.loaded)
	return true
}

// Await reports whether the stored records were loaded before ctx ended.
func (s *Store) Await(ctx context.Context) bool {
	s.mu.Lock()
	loaded := s.loaded
	s.mu.Unlock()
	select {
	case <-loaded:
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}

// Fault returns why the stored records could not be loaded, or nil.
func (s *Store) Fault() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.loadErr == nil {
		return nil
	}
	return fmt.Errorf("the stored state cannot be loaded: %w", s.loadErr)
}

// Durable reports whether records outlast this process.
func (s *Store) Durable() bool {
	_, durable := s.backend.RecordsPlace()
	return durable
}

// Flush reports whether every change so far would survive a crash. It waits only a moment for the database.
func (s *Store) Flush() bool {
	ctx, cancel := context.WithTimeout(context.Background(), flushPatience)
	defer cancel()
	written := make(chan bool, 1)
	go func() { written <- s.write(ctx) }() // A locked file does not heed ctx.
	select {
	case ok := <-written:
		return ok && s.Durable()
	case <-ctx.Done():
		return false
	}
}

// write reports no error, because the storage's own health check shows the same one.
func (s *Store) write(ctx context.Context) bool {
	select {
	case s.writing <- struct{}{}:
		defer func() { <-s.writing }()
	case <-ctx.Done():
		return false
	}
	s.mu.Lock()
	if place, _ := s.backend.RecordsPlace(); place != s.place {
		s.place, s.dirty = place, maps.Clone(s.values)
	}
	changes := maps.Clone(s.dirty)
	s.mu.Unlock()
	if len(changes) > 0 && (!s.leading() || s.backend.SaveRecords(ctx, changes) != nil) {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.dirty, func(key Key, value string) bool {
		written, ok := changes[key]
		return ok && written == value
	})
	if len(s.dirty) == 0 {
		s.dirty = map[Key]string{} // A map never shrinks, and each write copies this one.
	}
	return true
}

// set keeps a deletion as an empty value, so that a later load does not undo it.
func (s *Store) set(key Key, value string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if old, known := s.values[key]; !known || old != value {
		s.values[key], s.dirty[key] = value, value
		s.changed.Raise()
	}
}
