package bridge

import (
	"context"
	"sync"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/replica"
)

// Election decides which of several workers leads.
type Election interface {
	// Run calls lead for each term that this worker wins, until ctx ends. certain reports
	// whether no other worker can have taken over at that instant. Only commands depend on it.
	Run(ctx context.Context, bus replica.Bus, lead func(term context.Context, certain func() bool))
	// Fault returns the error that keeps this worker out of the leader election, or nil.
	Fault() error
}

// Leading reports whether this process is the one that polls and switches, or was when it stopped.
func (b *Bridge) Leading() bool { return b.gate.Leadership.Leading() }

// alone reports whether no other process has a part in this bridge.
func (b *Bridge) alone() bool { return b.options.Roles == AllRoles && b.options.Election == nil }

// lead serves one term as the leader.
func (b *Bridge) lead(term context.Context, certain func() bool) {
	var running sync.WaitGroup
	defer running.Wait()
	b.parts.storage.RestoreCounters(term)
	b.parts.rack.forget()
	b.reconnect(func() {
		b.store.Forget() // A leader publishes and switches only by what it has read itself.
		b.gate.Leadership.Begin(certain)
	})
	b.mu.Lock()
	b.runLeaderParts(term, &running)
	b.mu.Unlock()
	<-term.Done()
	b.reconnect(func() {
		b.gate.Leadership.End()
		b.restartOutputs = nil
	})
}

// reconnect changes who leads between two connections to the broker. Only a leader's connection
// has a will and the command subscriptions, and a will cannot be changed.
func (b *Bridge) reconnect(change func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !b.closed {
		b.broker.Disconnect()
		change()
		b.applyPlan(b.plan)
	}
}

// runLeaderParts needs b.mu.
func (b *Bridge) runLeaderParts(term context.Context, running *sync.WaitGroup) {
	b.runOutputs(term, running)
	for _, run := range b.parts.inputs {
		running.Go(func() { run(term) })
	}
}

// runOutputs starts the outputs, and the records that they remember things in. It needs b.mu.
func (b *Bridge) runOutputs(term context.Context, running *sync.WaitGroup) {
	ctx, cancel := context.WithCancel(term)
	var outputs sync.WaitGroup
	outputs.Go(func() { b.parts.rack.records.Run(ctx) })
	for _, output := range b.parts.outputs {
		outputs.Go(func() { output.Run(ctx) })
	}
	running.Go(func() { defer cancel(); outputs.Wait() })
	if b.restartOutputs = nil; provisional(b.store.Config()) {
		b.restartOutputs = func(change func()) {
			cancel()
			b.broker.Disconnect() // An output that works on a session returns only when that ends.
			outputs.Wait()
			b.parts.rack.forget()
			change()
			b.runOutputs(term, running)
		}
	}
}

// provisional reports whether a configuration leaves the database closed only for now. What the
// outputs remember meanwhile must not replace what is stored there.
func provisional(cfg *config.Effective) bool { return cfg.IsIdle() || cfg.DryRun() }
