package capacity

import (
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet/fleettest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/records"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/records/recordstest"
)

func TestWhichCircuitsAreRated(t *testing.T) {
	for name, c := range map[string]struct{ circuits, pdu, want string }{
		"the PDU's ratings":           {"", "total0=3/32 phase0=3/32 breaker0=1/16 breaker1/16 sensor0=1", "phase0=3/32 breaker0=1/16"},
		"only a total":                {"{Pdu: a, Rating: 10}", "total0=3/16", "total0=3/10"},
		"only an inlet":               {"{Pdu: a, Rating: 10}", "total0=3 inlet0=3 phase0@230", "inlet0=3/10"},
		"two inlets":                  {"", "total0=5/16 inlet0=3/16 inlet1=2/16", "inlet0=3/16 inlet1=2/16"},
		"a total that is named":       {"{Pdu: a, Entity: total0, Rating: 10}", "total0=3 phase0=3", "total0=3/10 phase0=3/?"},
		"three phases":                {"{Pdu: a, Rating: 16}", "total0=27 phase0=9 phase1=9 phase2=9", "phase0=9/16 phase1=9/16 phase2=9/16"},
		"three phases without meters": {"{Pdu: a, Entity: total0, Rating: 16}", "total0=27/16 inlet0=27/16 phase0 phase1 phase2", ""},
		"three lines":                 {"", "total0=27/16 line0=9/16 line1=9/16 line2=9/16", "line0=9/16 line1=9/16 line2=9/16"},
		"the nearest setting wins": {
			"{Pdu: a, Rating: 20}, {Pdu: a, Entity: phase1, Rating: 25}, {Pdu: a, Entity: breaker1, Rating: 10}, {Pdu: b, Rating: 1}",
			"phase0=1/32 phase1=1/32 breaker0=1/16 breaker1=1/16", "phase0=1/20 phase1=1/25 breaker0=1/16 breaker1=1/10",
		},
		"nonsense is unknown": {"", "phase0=?/0 phase1=-1/-1 phase2=1e300", "phase0=?/? phase1=?/? phase2=?/?"},
	} {
		r := newRig(t, "Capacity: {Circuits: ["+c.circuits+"]}", new(recordstest.Backend), true)
		r.poll("a", c.pdu)
		if got := showLoads(r.Report().Circuits); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestHeadroom(t *testing.T) {
	r := newRig(t, "", new(recordstest.Backend), true)
	for current, want := range map[string]string{"19.6/20": "16 -3.6", "2.4/3": "2.4 0", "0/16": "12.8 12.8", "?/16": "12.8 ?", "3": "? ?"} {
		r.poll("a", "phase0="+current)
		load := r.Report().Circuits[0].Load
		if got := show(load.Limit) + " " + show(load.Headroom); got != want || OverLimit(load) != (current == "19.6/20") {
			t.Errorf("%s: got the limit and headroom %s, want %s", current, got, want)
		}
	}
	r.poll("a", "phase0=19.6/20")
	r.fail("a")
	if c := r.Report().Circuits[0]; c.Current != nil || c.Headroom != nil || show(c.Peak) != "19.6" {
		t.Errorf("a silent PDU has the current %s, the headroom %s and the peak %s", show(c.Current), show(c.Headroom), show(c.Peak))
	}
}

func TestEntriesThatMatchNothingAreReported(t *testing.T) {
	for capacity, want := range map[string]string{
		"Circuits: [{Pdu: a, Rating: 16}, {Pdu: a, Entity: breaker0, Outlets: 1-4}, {Pdu: c, Entity: silent, Rating: 1}]": "",
		"Circuits: [{Pdu: a, Entity: breaker1, Rating: 16}]":                                                              "no phase or breaker breaker1 that measures current, only phase0, phase1, breaker0",
		"Circuits: [{Pdu: a, Entity: total0, Rating: 16}]":                                                                "no phase or breaker total0",
		"Circuits: [{Pdu: a, Device: X, Rating: 16}]":                                                                     "reports no device X",
		"Circuits: [{Pdu: a, Entity: breaker0, Outlets: 1-5}]":                                                            "has no outlet 5",
		"Circuits: [{Pdu: a, Entity: phase0, Outlets: 1-4}]":                                                              "not a breaker",
		"Circuits: [{Pdu: b, Rating: 16}]":                                                                                "Pdus.b measures the current of no phase",
		"FeedPairs: {r: {A: {Pdu: a}, B: {Pdu: b, Device: X}}}":                                                           "FeedPairs.r.B: Pdus.b reports no device X",
		"FeedPairs: {r: {A: {Pdu: a}, B: {Pdu: a, Device: a}}}":                                                           "the same PDU",
	} {
		r := newRig(t, "Capacity: {"+capacity+"}", new(recordstest.Backend), true)
		r.poll("a", "total0=2 phase0=1 phase1=1 breaker0=1")
		r.poll("b", "total0 breaker0=1")
		if check := WatchSettings(r.store, nil).Check(); (check.Status == health.Healthy) != (want == "") || !strings.Contains(check.Description, want) {
			t.Errorf("%s: got %+v, want %q", capacity, check, want)
		}
	}
}

func TestAnEntryRatesItsDeviceThroughEveryInstance(t *testing.T) {
	store := fleettest.Store(t, fleettest.TwoPdus+"Capacity: {Circuits: [{Pdu: second, Rating: 16}]}")
	monitor := NewMonitor(&equipment.Inventory{Store: store}, records.New(nil, nil), nil, nil)
	for _, instance := range []string{"default", "second"} {
		snapshot := fleettest.Snapshot("A", 1)
		current := []pdu.Measurement{{Type: pdu.Current, Units: "A", Reading: pdu.ParseReading("3")}}
		snapshot.Devices[0].Entities = []pdu.Entity{{Key: "phase0", Name: "Phase A", Kind: pdu.KindPhase, Measurements: current}}
		store.Record(instance, snapshot)
	}
	if got := showLoads(monitor.RatedCircuitsOf(store.View("default"))); got != "phase0=3/16" {
		t.Errorf("got %q", got)
	}
}
