package equipment_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment/racktest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet/fleettest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

const db = "Equipment: {db: {Outlets: [{Pdu: a, Outlet: 1}, {Pdu: b, Outlet: 1}]}}\n"

func text[T any](value *T) string {
	if value == nil {
		return "unknown"
	}
	return fmt.Sprint(*value)
}

func wantStatus(t *testing.T, b *racktest.Bridge, want string) {
	t.Helper()
	racktest.Pass(11 * time.Second)
	s := b.Inventory.List(time.Now())[0]
	if got := fmt.Sprintf("%s, redundant %s, %s W, %s kWh", s.State, text(s.Redundant), text(s.Power), text(s.Energy)); got != want {
		t.Fatalf("got %s, want %s", got, want)
	}
}

func TestStatus(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rack := racktest.New()
		rack.A.SetMeter(1, 0.1, 10.1)
		rack.B.SetMeter(1, 0.2, 20.2)
		b := rack.Start(t, db)
		wantStatus(t, b, "on, redundant true, 0.3 W, 30.3 kWh")
		rack.B.Break(racktest.Faults{Down: true})
		wantStatus(t, b, "unknown, redundant false, unknown W, unknown kWh")
		rack.B.Break(racktest.Faults{})
		rack.B.Press(1, pdu.Off)
		wantStatus(t, b, "partlyOn, redundant false, 0.3 W, 30.3 kWh")
		rack.A.Press(1, pdu.Off)
		wantStatus(t, b, "off, redundant false, 0.3 W, 30.3 kWh")
	})
}

func TestCordsOnOneFeedAreNotRedundant(t *testing.T) {
	for sections, single := range map[string]bool{
		db: false,
		db + "Capacity: {FeedPairs: {r: {A: {Pdu: a}, B: {Pdu: b}}}}":                                      false,
		db + "Capacity: {FeedPairs: {r: {A: {Pdu: a}, B: {Pdu: ups}}, s: {A: {Pdu: b}, B: {Pdu: other}}}}": true,
		"Equipment: {db: {Outlets: [{Pdu: a, Outlet: 1}, {Pdu: a, Outlet: 2}]}}":                           true,
	} {
		store := fleettest.Store(t, racktest.Pdus+"  other: {Connection: {Host: \"127.0.0.1:4\"}}\n"+sections)
		inventory := &equipment.Inventory{Store: store}
		if s := inventory.List(time.Now())[0]; s.Redundant != nil || s.SingleFeed {
			t.Errorf("before the first poll: %+v", s)
		}
		store.Record("a", fleettest.Snapshot("A", 2))
		store.Record("b", fleettest.Snapshot("B", 2))
		if s := inventory.List(time.Now())[0]; s.SingleFeed != single || *s.Redundant == single {
			t.Errorf("%s: %+v", sections, s)
		}
	}
}

func TestACordThatNamesNoOutletIsAFault(t *testing.T) {
	for outlets, want := range map[string]string{
		"{Pdu: a, Device: M, Outlet: 1}":                                 "<nil>",
		"{Pdu: a, Outlet: 1}":                                            "Pdus.a is a cluster, so give the Device: A or M",
		"{Pdu: a, Device: X, Outlet: 1}":                                 "Pdus.a reports no device X",
		"{Pdu: a, Device: A, Outlet: 3}":                                 "Pdus.a reports no outlet 3",
		"{Pdu: a, Device: M, Outlet: 1}, {Pdu: b, Device: M, Outlet: 1}": "is also listed under Equipment.db",
	} {
		store := fleettest.Store(t, racktest.Pdus+"Equipment: {db: {Outlets: ["+outlets+"]}}")
		fleettest.Settle(store, "a", func() *pdu.Snapshot {
			cluster, member := fleettest.Snapshot("A", 2), fleettest.Snapshot("M", 2).Devices[0]
			member.Member = true
			cluster.Devices = append(cluster.Devices, member)
			return cluster
		})
		store.Record("b", fleettest.Snapshot("M", 2))
		if got := fmt.Sprint((&equipment.Inventory{Store: store}).Fault(time.Now())); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", outlets, got, want)
		}
	}
}

// The total gains what the cords have used, through resets, restarts and moves of a cord.
func TestEnergyNeverDips(t *testing.T) {
	for seed := range uint64(10) {
		synctest.Test(t, func(t *testing.T) {
			random, rack, outlet := rand.New(rand.NewPCG(seed, 2)), racktest.New(), 1
			sections := func() string {
				return fmt.Sprintf("Equipment: {db: {Outlets: [{Pdu: a, Outlet: %d}, {Pdu: b, Outlet: 1}]}}", outlet)
			}
			b, counters, total := rack.Start(t, sections()), []float64{0, 100, 100, 100, 100}, 200.0
			for range 12 {
				switch random.IntN(4) {
				case 0:
					counters[outlet] = 0
				case 1:
					outlet = 1 + random.IntN(4)
					b.Reload(sections())
				case 2:
					b.Stop()
					b = rack.Start(t, sections())
				default:
					counters[outlet], total = counters[outlet]+0.5, total+0.5
				}
				rack.A.SetMeter(outlet, 40, counters[outlet])
				racktest.Pass(3 * time.Minute) // The fleet withholds a fallen counter for a while.
				wantStatus(t, b, fmt.Sprintf("on, redundant true, 80 W, %v kWh", total))
			}
		})
	}
}

func TestACounterThatComesBackIsNotCountedTwice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rack := racktest.New()
		b := rack.Start(t, db)
		rack.A.SetMeter(1, 40, 0)
		racktest.Pass(5 * time.Minute)
		rack.A.SetMeter(1, 40, 101)
		wantStatus(t, b, "on, redundant true, 80 W, 201 kWh")
	})
}

func TestEnergyDoesNotDipIfAMeterIsResetAfterACrash(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rack := racktest.New()
		b := rack.Start(t, db)
		for i := range 35 {
			rack.A.SetMeter(1, 720, 100+float64(i)/1000)
			racktest.Pass(5 * time.Second)
		}
		before := *b.Inventory.List(time.Now())[0].Energy
		b.Crash()
		rack.A.SetMeter(1, 720, 1)
		b = rack.Start(t, db)
		if after := *b.Inventory.List(time.Now())[0].Energy; after < before || after > before+0.024 {
			t.Errorf("the total went from %v to %v; two minutes are 0.024 kWh", before, after)
		}
	})
}

func TestOnlyWhatACounterGainsAfterAFallIsCounted(t *testing.T) {
	for name, test := range map[string]struct {
		counters []float64 // after 100
		want     float64
	}{
		"it comes back to a value that the PDU had saved": {[]float64{0, 99.5, 100.5}, 201},
		"it counts before it comes back":                  {[]float64{0, 0.5, 100.75}, 200.75},
		"it comes back from a shallow dip":                {[]float64{95, 100.5}, 200.5},
		"it falls in two steps":                           {[]float64{50, 50.5, 0, 101}, 201},
		"it climbs past its old value after a reset":      {[]float64{0, 40, 80, 110}, 310},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				rack := racktest.New()
				b := rack.Start(t, db)
				for _, kWh := range test.counters {
					rack.A.SetMeter(1, 40, kWh)
					racktest.Pass(3 * time.Minute)
				}
				wantStatus(t, b, fmt.Sprintf("on, redundant true, 80 W, %v kWh", test.want))
			})
		})
	}
}

func TestAStoppedMeterHasSavedItsExactTotalWithinTheTerm(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rack := racktest.New()
		b := rack.Start(t, db)
		rack.A.SetMeter(1, 40, 101)
		racktest.Pass(11 * time.Second)
		b.Meter.Stop()
		b.Records.Flush()
		b.Crash()
		rack.A.SetMeter(1, 40, 1)
		wantStatus(t, rack.Start(t, db), "on, redundant true, 80 W, 201 kWh")
	})
}
