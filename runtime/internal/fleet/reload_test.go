package fleet_test

import (
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet/fleettest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
)

func TestAReloadRenamesOnlyTheInstancesThatItMayAffect(t *testing.T) {
	const four = `Pdus:
  a: {Connection: {Host: a}}
  b: {Connection: {Host: b}}
  c: {Connection: {Host: c}}
  twin: {Connection: {Host: twin}}
`
	for _, c := range []struct{ old, new, renamed string }{
		{"twin}}\n", "twin}}\n  new: {Connection: {Host: new}}\n", "c twin"},
		{"Pdus:", "Api: {ApiKey: x}\nPdus:", "c twin"},
		{"Host: b}", "Host: b}, ActionsEnabled: true", "b c twin"},
		{"Pdus:", "Overrides: {Devices: {B: {Outlets: {1: {Locked: true}}}}}\nPdus:", "b c twin"},
		{"Pdus:", "Overrides: {Devices: {also-A: {Outlets: {1: {Locked: true}}}}}\nPdus:", "a c twin"},
		{"Pdus:", "Overrides: {PDU: {Name: Hall}}\nPdus:", "a b c twin"},
		{"  twin: {Connection: {Host: twin}}\n", "", "c"},
		{"Host: a}", "Host: a}, PollInterval: 9", "a c twin"},
		{"Host: a}", "Host: a}, RemapManufacturer: true", "a b c twin"},
		{"Host: a}", "Host: a}, RemapModel: true", "a b c twin"},
		{"  a: {Connection: {Host: a}}\n", "", "b c twin"},
		{"Pdus:", "HomeAssistant: {SensorExpireAfterSeconds: 77}\nPdus:", "a b c twin"},
	} {
		store, before := fleettest.Store(t, four), map[string]*naming.Layout{}
		for instance, device := range map[string]string{"a": "A", "b": "B", "c": "C", "twin": "C"} {
			snapshot := fleettest.Snapshot(device, 1)
			snapshot.Devices[0].Aliases = []string{"also-" + device}
			store.Record(instance, snapshot)
			before[instance] = store.View(instance).Names
		}
		cfg := fleettest.Config(t, strings.Replace(four, c.old, c.new, 1))
		store.Configure(cfg)
		var renamed []string
		for _, view := range store.Views() {
			if view.Names != before[view.Instance] {
				renamed = append(renamed, view.Instance)
			}
			if view.Config != cfg || view.Names != nil && len(store.Reach(view.Names.Devices[0].Path, view.Snapshot.Time)) == 0 {
				t.Errorf("with %q, %s has the old configuration, or its device is not found", c.new, view.Instance)
			}
		}
		if got := strings.Join(renamed, " "); got != c.renamed {
			t.Errorf("%q in place of %q renames %q, want %q", c.new, c.old, got, c.renamed)
		}
	}
}
