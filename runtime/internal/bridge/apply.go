package bridge

import (
	"context"
	"errors"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/mqtt"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu/link"
)

// plan is a configuration with the files that it names read.
type plan struct {
	cfg    *config.Effective
	broker mqtt.Settings
	pdus   map[string]fleet.Link
}

func planFor(cfg *config.Effective) (p plan, errs []error) {
	note := func(err error) {
		if err != nil {
			errs = append(errs, err)
		}
	}
	broker, err := mqtt.SettingsFrom(cfg)
	note(err)
	p = plan{cfg: cfg, broker: broker, pdus: make(map[string]fleet.Link, len(cfg.Instances))}
	for _, instance := range cfg.Instances {
		p.pdus[instance], err = link.From(cfg, instance)
		note(err)
	}
	return p, errs
}

// apply moves the bridge to a configuration. All that can go wrong is tried
// first: after an error, the bridge runs as before. It needs b.mu.
func (b *Bridge) apply(ctx context.Context, cfg *config.Effective) error {
	next, errs := planFor(cfg)
	if errs != nil {
		return errors.Join(errs...)
	}
	if err := b.listeners.Serve(ctx, b.parts.servers(cfg)); err != nil {
		return err
	}
	// The entry comes first, so that a change which turns storage off is still stored.
	if current := b.store.Config(); current != cfg && !current.IsIdle() {
		b.parts.storage.Audit.RecordChange(config.ChangedKeys(current, cfg), b.options.Source.String(), b.Leading())
	}
	if b.restartOutputs != nil && !provisional(cfg) {
		b.restartOutputs(func() { b.applyPlan(next) })
	} else {
		b.applyPlan(next)
	}
	return nil
}

// applyPlan restarts the broker connection and the pollers whose settings have changed, and leaves the
// others running. Only the leader polls. The caller holds b.mu.
func (b *Bridge) applyPlan(next plan) {
	// The old connection and pollers stop before the store changes, so that
	// nothing of the old configuration is published under the new one.
	if next.broker != b.plan.broker {
		b.broker.Disconnect()
	}
	if b.Leading() {
		b.pollers.StopExcept(next.pdus)
	} else {
		b.pollers.StopExcept(nil)
	}
	wasIdle := b.store.Config().IsIdle()
	b.plan = next
	b.store.Configure(next.cfg)
	b.options.Logs.Apply(next.cfg.Logging)
	if b.Leading() {
		if wasIdle && !next.cfg.IsIdle() {
			b.parts.storage.RestoreCounters(context.Background()) // Only now is the database known.
		}
		b.pollers.Start(next.cfg, next.pdus)
	}
	if next.cfg.HasBroker() {
		b.broker.Connect(next.broker, b.Leading())
	}
}
