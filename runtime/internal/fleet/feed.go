package fleet

import (
	"iter"
	"sync"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake"
)

// Feed tells one consumer which instances have changed. It holds each name at
// most once, so a slow consumer skips to the newest view and delays nobody.
type Feed struct {
	store *Store
	ready wake.Signal

	mu      sync.Mutex
	changed []string
	listed  map[string]bool
}

// Watch returns a feed in which every instance starts out changed. Close it when done.
func (s *Store) Watch() *Feed {
	feed := &Feed{store: s, ready: wake.New(), listed: map[string]bool{}}
	s.mu.Lock()
	s.feeds[feed] = struct{}{}
	s.mu.Unlock()
	feed.Rewind()
	return feed
}

func (s *Store) notify(name string) {
	for feed := range s.feeds {
		feed.Mark(name)
	}
}

// Ready receives when Changes has something to yield.
func (f *Feed) Ready() <-chan struct{} { return f.ready }

// Changes yields each changed instance with its latest view, which is nil for an
// instance that has left the configuration.
func (f *Feed) Changes() iter.Seq2[string, *View] {
	return func(yield func(string, *View) bool) {
		f.mu.Lock()
		names := f.changed
		f.changed = nil
		clear(f.listed)
		f.mu.Unlock()
		for _, name := range names {
			if !yield(name, f.store.View(name)) {
				return
			}
		}
	}
}

// Rewind marks every instance as changed.
func (f *Feed) Rewind() {
	for _, name := range f.store.Config().Instances {
		f.Mark(name)
	}
}

// Close stops the feed.
func (f *Feed) Close() {
	f.store.mu.Lock()
	defer f.store.mu.Unlock()
	delete(f.store.feeds, f)
}

// Mark has an instance yielded as if it had changed.
func (f *Feed) Mark(name string) {
	f.mu.Lock()
	if !f.listed[name] {
		f.listed[name] = true
		f.changed = append(f.changed, name)
	}
	f.mu.Unlock()
	f.ready.Raise()
}
