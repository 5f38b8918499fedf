package bridge

import (
	"context"
	"slices"
	"time"

	app "github.com/rpdu2mqtt/rpdu2mqtt/gui"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/access"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/capacity"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/freeze"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/input"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/notify"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output/emoncms"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output/events"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output/prom"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output/publisher"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/records"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/replica"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web/gui"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web/rest"
)

// parts is everything that the bridge runs. A new output, input or server is one line in [Bridge.wire].
type parts struct {
	// outputs and inputs run while this process leads. always runs for as long as the process does.
	outputs        []output.Output
	inputs, always []func(context.Context)
	// auditors each get the result of every command.
	auditors []func(control.Result)
	// brokerFaults each return what a part cannot get done through a connected broker, or nil.
	brokerFaults []func() error
	// servers returns the HTTP servers that a configuration asks for.
	servers func(*config.Effective) []web.Service
	// leadersChecks returns the health checks that the leader last sent to this process.
	leadersChecks func() ([]health.Check, error)
	// bus tells a leader without its Lease whether another has taken over.
	bus replica.Bus
	// storage starts before the first poll and stops after the last command.
	storage *storage.Storage
	rack    rack
	// notifier stops last, so that it can tell of what a stop has cut short.
	notifier *notify.Notifier
}

// wire builds the parts, and connects them to each other.
func (b *Bridge) wire() {
	roles, started := b.options.Roles, time.Now()
	b.pollers = &fleet.Pollers{Store: b.store, Log: b.log}
	b.gate = control.NewGate(b.store, b.pollers.Driver, b.Audit)
	freezes := new(freeze.Detector)
	b.pollers.Freezes, b.gate.Freezes = freezes, freezes
	metrics := prom.New(b.store, prom.Conditions{
		BrokerConnected: b.broker.Connected,
		Leading:         b.Leading,
		MaySwitch:       b.gate.Leadership.Certain,
		ConfigValid:     func() bool { return b.ConfigFault() == nil },
		UnmatchedLocks:  func() int { return len(control.UnmatchedLocks(b.store.Config().Overrides, b.store.Views())) },
	}, b.log)
	b.pollers.Observer, b.pollers.Leading = metrics, b.Leading

	env := output.Env{Store: b.store, Broker: b.broker, Log: b.log}
	topics := publisher.New(env)
	node := &replica.Node{Broker: b.broker, Log: b.log, Alone: b.alone()}
	history := storage.New(storage.Options{Store: b.store, Home: b.options.Home, Leading: b.Leading, Log: b.log})
	remembered := records.New(history, b.gate.Leadership.Certain)
	notifier := notify.New(b.store, b.Leading, b.log)
	inventory := &equipment.Inventory{Store: b.store}
	monitor := capacity.NewMonitor(inventory, remembered, history, b.Leading)
	loads := monitor.Report
	rack := b.wireRack(remembered, inventory, notifier)
	flows, flowOutputs := b.wireFlow(remembered, history)
	energyFlow := flows.service
	rack.flow, topics.Flow = energyFlow, energyFlow
	automations := rack.automations.List
	topics.Rack = output.Rack{
		Equipment: inventory.List, Automations: automations,
		Circuits: monitor.RatedCircuits, CircuitsOf: monitor.RatedCircuitsOf, FeedPairs: monitor.FeedPairs,
	}
	metrics.ExportRack(topics.Rack, b.Leading)
	metrics.ExportFlow(energyFlow.Exports)
	ui := gui.New(gui.Options{
		Equipment: inventory, Capacity: loads, Automations: automations, Flow: energyFlow,
		Process: b, Store: b.store, Storage: history, Source: b.options.Source, Gate: node, Discovery: node, TryPDU: tryPDU,
		Cluster: b.options.Cluster, Files: app.Files(), Started: started, Log: b.log, RecentLog: b.options.Logs.Recent,
		Managers: b.options.Managers, TryTarget: notifier.Try, TrySource: flows.sources.Try, TryDashboard: flows.dashboard.Try,
	})
	restAPI := rest.Server{
		Equipment: inventory, Capacity: loads, Automations: automations, Flow: energyFlow,
		Store: b.store, Storage: history, Gate: node, Managers: b.options.Managers, Keys: access.NewKeys(b.log),
		Started: started, BrokerConnected: b.broker.Connected,
	}
	node.Leader = replica.Leader{Store: b.store, Gate: b.gate, Discovery: topics, Checks: b.workerChecks, Rack: rack.forFollowers, Flush: history.Audit.Flush}
	node.Follower = replica.Follower{Store: b.store, Wanted: b.servesLiveData, Audit: history.Audit.Record, Rack: rack.mirror}
	commands := &input.Commands{
		Store: b.store, Broker: b.broker, Gate: b.gate, Log: b.log, Rediscover: topics.Republish, Restart: b.RequestRestart,
		Roles: map[string]bool{"all": true, "worker": roles.Worker, "api": roles.API, "ui": roles.UI}, Started: started,
		Faults: health.NewTracker(b.log, "Commands over MQTT may not arrive", "Commands over MQTT arrive again"),
	}
	outbox := events.NewOutbox(b.store, b.log)
	outbox.Flush = history.Audit.Flush
	publishEvents := func(ctx context.Context) { b.broker.ServeAll(ctx, outbox.Serve) }

	b.parts = parts{
		outputs: []output.Output{
			topics,
			prom.NewPusher(env, metrics),
			emoncms.New(env, energyFlow.Exports),
			&notify.Watcher{Notifier: notifier, Records: remembered, Equipment: inventory.List, Capacity: loads},
			control.WatchLocks(b.store, b.log),
			capacity.WatchSettings(b.store, b.log),
		},
		inputs:        []func(context.Context){commands.Run, node.Run},
		always:        []func(context.Context){commands.RunStandby, node.RunStandby, publishEvents, freezes.Run, b.store.AdviseOnOverrides},
		auditors:      []func(control.Result){history.Audit.Record, control.LogResults(b.log), metrics.CountCommand, node.Audit, outbox.Record, rack.observe},
		brokerFaults:  []func() error{outbox.Fault, commands.Faults.Err},
		leadersChecks: node.Follower.Checks,
		bus:           node,
		storage:       history,
		rack:          rack,
		notifier:      notifier,
	}
	b.parts.outputs = slices.Concat(b.parts.outputs, b.rackOutputs(rack), flowOutputs)
	b.parts.always = append(b.parts.always, monitor.Run)
	if roles.UI {
		b.parts.always = append(b.parts.always, ui.Run, history.SampleRecent)
	}
	b.parts.servers = func(cfg *config.Effective) (services []web.Service) {
		add := func(wanted bool, service web.Service) {
			if wanted {
				services = append(services, service)
			}
		}
		add(*cfg.Health.Enabled, web.Service{Setting: "Health.Port", Port: cfg.Health.Port, Handler: web.Health(b.Health)})
		add(roles.Worker && cfg.Prometheus.Exporter, web.Service{Setting: "Prometheus.Port", Port: cfg.Prometheus.Port, Handler: web.NewSpool().Wrap(metrics.Handler())})
		add(roles.API && cfg.API.Enabled, web.Service{Setting: "Api.Port", Port: cfg.API.Port, Handler: restAPI.Handler(), TLSSetting: "Api.Tls", TLS: cfg.API.TLS})
		// A web interface that nobody could sign in to is not served.
		add(roles.UI && cfg.Gui.Enabled && access.Usable(cfg.Gui) == nil, web.Service{Setting: "Gui.Port", Port: cfg.Gui.Port, Handler: ui, TLSSetting: "Gui.Tls", TLS: cfg.Gui.TLS})
		return services
	}
}

// Audit adds the result of a command to the audit trail.
func (b *Bridge) Audit(result control.Result) {
	for _, record := range b.parts.auditors {
		record(result)
	}
}

// servesLiveData reports whether anyone could ask this process for a reading.
func (b *Bridge) servesLiveData() bool {
	cfg, roles := b.store.Config(), b.options.Roles
	return roles.API && cfg.API.Enabled || roles.UI && cfg.Gui.Enabled
}
