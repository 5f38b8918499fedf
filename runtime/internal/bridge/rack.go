package bridge

import (
	"context"
	"sync"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/automation"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/automation/probe"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment/switcher"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/flow"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/notify"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/records"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/replica"
)

// rack is the parts that switch equipment, by command or by themselves.
type rack struct {
	records     *records.Store
	inventory   *equipment.Inventory
	meter       *equipment.EnergyMeter
	switcher    *switcher.Switcher
	automations *automation.Engine
	// flow switches nothing, but is stopped and shared with the rest.
	flow *flow.Service
}

// wireRack also gives the gate its handlers.
func (b *Bridge) wireRack(remembered *records.Store, inventory *equipment.Inventory, notifier *notify.Notifier) rack {
	r := rack{records: remembered, inventory: inventory, meter: &equipment.EnergyMeter{Inventory: inventory, Records: remembered}}
	r.switcher = switcher.New(switcher.Options{Inventory: inventory, Gate: b.gate, Records: remembered, Managers: b.options.Managers, Poll: b.pollers.PollNow})
	r.automations = automation.New(automation.Options{
		Store: b.store, Gate: b.gate, Switcher: r.switcher, Records: remembered,
		Notify: notifier.Send, Probe: probe.Try, Webhook: notify.CallWebhook, Now: time.Now,
	})
	b.gate.Handlers = map[pdu.TargetKind]control.Handler{pdu.TargetEquipment: r.switcher, pdu.TargetAutomation: r.automations}
	return r
}

// rackOutputs returns the rack's parts as the leader runs them.
func (b *Bridge) rackOutputs(r rack) []output.Output {
	return []output.Output{
		health.Watcher{
			ID: "equipment", Setting: "Equipment", Work: []func(context.Context){r.switcher.Run, r.meter.Run},
			Used: func() bool { return len(b.store.Config().Equipment) > 0 }, Fault: func() error { return r.inventory.Fault(time.Now()) },
			Faults: health.NewTracker(b.log, "Some equipment needs attention", "No equipment needs attention any more"),
		},
		health.Watcher{
			ID: "automations", Setting: "Automations", Work: []func(context.Context){r.automations.Run},
			Used: func() bool { return len(b.store.Config().Automations) > 0 }, Fault: r.automations.Fault,
			Faults: health.NewTracker(b.log, "An automation needs attention", "No automation needs attention any more"),
		},
	}
}

func (r rack) observe(result control.Result) {
	r.switcher.Observe(result)
	r.automations.Observe(result)
}

// forget drops what an earlier term or another leader has left in memory.
func (r rack) forget() {
	r.records.Reset()
	r.inventory.Mirror(nil)
	r.automations.Mirror(nil)
}

// stop returns once no reboot or run has the power off, or their time is up. The gate must still be open.
func (r rack) stop() {
	var stopping sync.WaitGroup
	stopping.Go(r.switcher.Stop)
	stopping.Go(r.automations.Stop)
	stopping.Wait()
	r.meter.Stop()
	r.flow.Save()
}

func (r rack) forFollowers() replica.Rack {
	return replica.Rack{Equipment: r.inventory.Progress(), Automations: r.automations.List(), Flow: r.flow.Share(time.Now())}
}

func (r rack) mirror(leaders replica.Rack) {
	r.inventory.Mirror(leaders.Equipment)
	r.automations.Mirror(leaders.Automations)
	r.flow.Mirror(leaders.Flow)
}
