package energyflow

import (
	"reflect"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet/fleettest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/flow"
)

// FuzzRetainedNode takes the readings out of a retained node, which must keep its totals.
func FuzzRetainedNode(f *testing.F) {
	cfg := fleettest.Config(f, `Pdus: {a: {Connection: {Host: "127.0.0.1:1"}}}`)
	f.Add(`{"id":"grid","power":-250,"energy":1101.5,"energy_out":1001.5,"energy_in":100,"energy_d":1.5,"energyUnits":"kWh","timestamp":"2026-11-03T10:00:00Z"}`)
	f.Add(`{"id":"solar","power":0,"energy":7,"energy_today":2,"soc":50,"energyUnits":"kWh"}`)
	f.Add(`{"id":"pv","power":null,"energy_in":1,"energyUnits":"kWh"}`)
	f.Add(`{"id":"another program's","power":5}`)
	f.Fuzz(func(t *testing.T, payload string) {
		before, after := map[string]flow.Mark{}, map[string]flow.Mark{}
		if isNode := addMarks(before, cfg, []byte(payload)); isNode != (len(before) > 0) {
			t.Fatalf("is a node: %v, but has the marks %v", isNode, before)
		}
		silenced := withoutReadings(payload)
		if len(before) == 0 || silenced == "" {
			return
		}
		if again := withoutReadings(silenced); again != "" {
			t.Errorf("%s would be published once more", again)
		}
		addMarks(after, cfg, []byte(silenced))
		for id, mark := range before {
			if !reflect.DeepEqual(after[id].Energy, mark.Energy) {
				t.Errorf("%s loses the total of %q", silenced, id)
			}
		}
	})
}
