package health

import (
	"cmp"
	"context"
	"sync"
	"time"
)

// Watcher is a check whose changes are logged, with the work that it is about.
type Watcher struct {
	// ID names the check, and Setting the block that a fault is mended in.
	ID, Setting string
	// Used reports whether the settings ask for the work. Only then is Fault called.
	Used   func() bool
	Fault  func() error
	Faults *Tracker
	// Interval is how often Fault is called for the log. It is two seconds if unset.
	Interval time.Duration
	Work     []func(context.Context)
}

func (w Watcher) problem() error {
	if !w.Used() {
		return nil
	}
	return w.Fault()
}

// Check returns the present state.
func (w Watcher) Check() Check { return Of(w.ID, w.Setting, w.Used(), w.problem()) }

// Run does the work and logs each change of the fault, until ctx ends.
func (w Watcher) Run(ctx context.Context) {
	var running sync.WaitGroup
	defer running.Wait()
	for _, work := range w.Work {
		running.Go(func() { work(ctx) })
	}
	w.Faults.Watch(ctx, cmp.Or(w.Interval, 2*time.Second), w.problem)
}
