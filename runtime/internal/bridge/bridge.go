// Package bridge starts the parts of the bridge, moves them to each new configuration, and stops
// them. parts.go lists the parts.
package bridge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net"
	"sync"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/buildinfo"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config/source"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/logging"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/mqtt"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web/gui"
)

// ErrRestart is how [Bridge.Wait] reports that someone asked for a restart.
var ErrRestart = errors.New("a restart was requested")

// Options is what a bridge takes from its process and not from its configuration.
type Options struct {
	Source source.Editable
	Logs   *logging.Logs
	// Home is where history is kept, unless the configuration names a place.
	Home storage.Home
	// BindAddress is the address of every listener. It is empty for all interfaces.
	BindAddress string
	// Reserved is ports that the caller has bound for the bridge.
	Reserved map[model.Port]net.Listener
	// WaitForConfig starts the bridge idle, in place of failing, while the source
	// has no usable configuration.
	WaitForConfig bool
	// Cluster is for the web interface, if the source is an RpduConfig.
	Cluster gui.Cluster
	// Roles is all of them if it is zero.
	Roles Roles
	// Election is for a worker that has replicas. Without one, a worker always leads.
	Election Election
	// MissingElection says why a worker without an Election may have replicas all the same.
	MissingElection error
	// OperatorFault returns why no operator acts on Operator.Enabled. It is nil with a config file.
	OperatorFault func() error
	// Managers knows which outlets the operator manages. It is nil with a config file.
	Managers *control.Managers
	// OnStop, if set, is called when the bridge begins to stop.
	OnStop func()
}

// Roles is which of a bridge's jobs one process does.
type Roles struct {
	// Worker polls, publishes, exports and switches.
	Worker bool
	// API and UI serve the REST API and the web interface, if those are enabled.
	API, UI bool
}

// AllRoles is the roles of a process that is the whole bridge.
var AllRoles = Roles{Worker: true, API: true, UI: true}

// Bridge is a running bridge.
type Bridge struct {
	options Options
	log     *slog.Logger
	store   *fleet.Store
	gate    *control.Gate
	pollers *fleet.Pollers
	broker  *mqtt.Broker
	parts   parts

	restart, reload wake.Signal
	background      sync.WaitGroup
	stopBackground  context.CancelFunc
	resign          context.CancelFunc
	stopStorage     func()

	// mu is held while a configuration is applied, and guards the fields below.
	mu        sync.Mutex
	listeners web.Listeners
	plan      plan
	loads     loadResults
	closed    bool
	// restartOutputs is set while the outputs of a leader run on a provisional configuration. It makes a change while they are stopped.
	restartOutputs func(change func())
}

// Start runs the source's configuration. Neither the broker nor any PDU has to be up.
func Start(ctx context.Context, options Options) (*Bridge, error) {
	log := options.Logs.Logger()
	options.Roles = cmp.Or(options.Roles, AllRoles)
	b := &Bridge{
		options: options, log: log, broker: &mqtt.Broker{Log: log}, restart: wake.New(), reload: wake.New(),
		listeners: web.Listeners{Address: options.BindAddress, Reserved: maps.Clone(options.Reserved), Log: log},
	}
	cfg, warnings, err := options.Source.Load(ctx)
	if err != nil && !options.WaitForConfig {
		b.logWarnings(warnings)
		return nil, err
	}
	if err != nil {
		cfg = config.Idle()
	}
	options.Logs.Apply(cfg.Logging)
	log.Info("Starting rpdu2mqtt", "version", buildinfo.Version(), "config", options.Source.String())
	b.logWarnings(warnings)
	if err == nil && !cfg.HasBroker() && cfg.MissingBroker() == nil {
		log.Info("No MQTT broker is configured, so nothing is published over MQTT")
	}
	b.store = fleet.NewStore(cfg, log)
	b.wire()
	if !options.Roles.Worker || options.Election != nil {
		b.gate.Leadership.End()
	}
	b.stopStorage = b.parts.storage.Start(ctx)
	if b.Leading() {
		b.parts.storage.RestoreCounters(ctx)
	}

	b.mu.Lock()
	defer b.mu.Unlock()
	if applyErr := b.apply(ctx, cfg); applyErr != nil {
		if !options.WaitForConfig {
			b.stopStorage()
			return nil, fmt.Errorf("%s: %w", options.Source, applyErr)
		}
		err = cmp.Or(err, error(applyError{applyErr}))
		b.store.Configure(config.Idle())
		b.plan.cfg = b.store.Config()
		_ = b.apply(ctx, b.plan.cfg) // At worst the health port is taken, and stays unserved.
	}
	b.recordLoadResult(err)
	b.startBackground(ctx)
	return b, nil
}

func (b *Bridge) startBackground(ctx context.Context) {
	// The Lease is kept longer than the rest, so that the next leader starts after this one has said offline.
	candidacy, resign := context.WithCancel(context.WithoutCancel(ctx))
	ctx, stop := context.WithCancel(context.WithoutCancel(ctx))
	b.resign, b.stopBackground = resign, stop
	b.background.Go(func() { b.reloadOnChange(ctx) })
	for _, run := range b.parts.always {
		b.background.Go(func() { run(ctx) })
	}
	if b.Leading() {
		b.runLeaderParts(ctx, &b.background)
	} else if b.options.Roles.Worker {
		b.background.Go(func() { b.options.Election.Run(candidacy, b.parts.bus, b.lead) })
	}
}

// Wait stops the bridge when ctx ends, or with [ErrRestart] when a restart is requested.
func (b *Bridge) Wait(ctx context.Context) error {
	defer b.close()
	select {
	case <-ctx.Done():
		return nil
	case <-b.restart:
		b.log.Info("Restarting, as requested")
		return ErrRestart
	}
}

// RequestRestart makes [Bridge.Wait] return [ErrRestart].
func (b *Bridge) RequestRestart() { b.restart.Raise() }

// Store returns the latest of what is known about every PDU.
func (b *Bridge) Store() *fleet.Store { return b.store }

// BrokerConnected reports whether there is a session with the broker.
func (b *Bridge) BrokerConnected() bool { return b.broker.Connected() }

// close ends reboots and stops the gate first, so that their last results still reach the broker.
func (b *Bridge) close() {
	if b.options.OnStop != nil {
		b.options.OnStop()
	}
	b.parts.rack.stop()
	b.stopBackground()
	b.gate.Close()
	b.parts.rack.records.Flush()
	b.mu.Lock()
	b.closed = true
	b.pollers.StopExcept(nil)
	b.broker.Disconnect()
	b.mu.Unlock()
	b.stopStorage()
	b.resign()
	b.listeners.Close()
	b.pollers.Close()
	b.background.Wait()
	b.parts.notifier.Close()
	b.log.Info("Stopped")
}
