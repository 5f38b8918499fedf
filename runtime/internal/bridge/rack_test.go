package bridge

import (
	"context"
	"fmt"
	"net"
	"testing"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/demo/broker"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet/fleettest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/mqtt"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/records"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/replica"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage"
)

func TestABridgeThatGetsItsDatabaseLateLoadsItsRecords(t *testing.T) {
	const dryRun = "Debug: {PublishMessages: false}\n"
	table := func(b *Bridge) records.Table[int] { return records.Table[int]{Store: b.parts.rack.records, Kind: "n"} }
	for name, steps := range map[string][]string{
		"without a configuration":   {"Logging: 7", ""},
		"in a dry run":              {dryRun, ""},
		"a dry run after waiting":   {"Logging: 7", dryRun, ""},
		"a dry run that is changed": {dryRun, dryRun + "MQTT: {ParentTopic: other}", ""},
	} {
		t.Run(name, func(t *testing.T) {
			stored := settings + fmt.Sprintf("Storage: {Directory: %q}\n", t.TempDir())
			t.Run("before", func(t *testing.T) {
				b, _ := start(t, stored, Options{})
				b.parts.rack.records.Await(t.Context())
				table(b).Put("a", 1)
			})
			b, from := start(t, stored+steps[0], Options{WaitForConfig: true})
			for _, more := range steps[1:] {
				if b.store.Config().DryRun() && b.parts.rack.records.Await(t.Context()) {
					table(b).Put("a", 2)
				}
				from.text = stored + more
				if err := b.Reload(t.Context()); err != nil {
					t.Fatal(err)
				}
			}
			b.parts.rack.records.Await(t.Context())
			if all := table(b).All(); all["a"] != 1 {
				t.Errorf("it has loaded %v", all)
			}
		})
	}
}

func TestADryRunInBetweenKeepsTheRecords(t *testing.T) {
	b, from := start(t, settings, Options{})
	table := records.Table[int]{Store: b.parts.rack.records, Kind: "n"}
	table.Store.Await(t.Context())
	table.Put("a", 1)
	for _, more := range []string{"Debug: {PublishMessages: false}", ""} {
		from.text = settings + more
		if err := b.Reload(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	if all := table.All(); all["a"] != 1 {
		t.Errorf("it has %v", all)
	}
}

// pollCounter records a poll whose only outlet has a counter, and reports whether the outputs get that.
func pollCounter(b *Bridge, kWh string) bool {
	snapshot := fleettest.Snapshot("A", 1)
	counter := &snapshot.Devices[0].Outlets[0].Measurements[1]
	counter.Reading = pdu.ParseReading(kWh)
	b.store.Record("rack", snapshot)
	return counter.Known()
}

func TestALateConfigurationRestoresTheCounters(t *testing.T) {
	stored := settings + fmt.Sprintf("Storage: {Directory: %q}\n", t.TempDir())
	t.Run("before", func(t *testing.T) {
		b, _ := start(t, stored, Options{})
		b.pollers.StopExcept(nil)
		b.parts.rack.records.Await(t.Context())
		query := storage.EnergyQuery{From: time.Now().Truncate(time.Hour), To: time.Now().Truncate(time.Hour).Add(2 * time.Hour)}
		for ticks := time.Tick(time.Millisecond); ; <-ticks {
			pollCounter(b, "100")
			if rows, _ := b.parts.storage.Energy(t.Context(), query, time.Now()); len(rows) > 0 {
				return
			}
		}
	})
	b, from := start(t, "Logging: 7", Options{WaitForConfig: true})
	from.text = stored
	if err := b.Reload(t.Context()); err != nil || pollCounter(b, "3") {
		t.Errorf("a dip in the first poll is published, or the reload failed: %v", err)
	}
}

// lastingTerm is an election that is won at once, and given up only when the bridge resigns.
type lastingTerm struct{}

func (lastingTerm) Fault() error { return nil }

func (lastingTerm) Run(ctx context.Context, _ replica.Bus, lead func(context.Context, func() bool)) {
	lead(ctx, func() bool { return ctx.Err() == nil })
}

func TestAStopStoresTheExactEnergyOfEquipment(t *testing.T) {
	for name, election := range map[string]Election{"alone": nil, "elected": lastingTerm{}} {
		t.Run(name, func(t *testing.T) {
			stored := settings + fmt.Sprintf("Storage: {Directory: %q}\nEquipment: {db: {Outlets: [{Pdu: rack, Outlet: 1}]}}", t.TempDir())
			t.Run("before", func(t *testing.T) {
				b, _ := start(t, stored, Options{Election: election})
				for ticks := time.Tick(time.Millisecond); b.parts.rack.inventory.Progress()["db"].Energy == nil; <-ticks {
					pollCounter(b, "100")
				}
			})
			b, _ := start(t, stored, Options{})
			b.parts.rack.records.Await(t.Context())
			totals := records.Table[struct{ KWh, Ceiling float64 }]{Store: b.parts.rack.records, Kind: "energy"}
			if total := totals.All()["db"]; total.KWh != 100 || total.Ceiling != 0 {
				t.Errorf("it has stored %+v, as after a crash", total)
			}
		})
	}
}

func TestADryRunEndsWhileAnOutputHoldsASession(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	stop, err := broker.Serve(listener)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(stop)
	live := settings + fmt.Sprintf("MQTT: {Connection: {Host: 127.0.0.1, Port: %d}}\n", listener.Addr().(*net.TCPAddr).Port)
	election, sessions := oneTerm{make(chan context.Context), make(chan struct{})}, make(chan struct{})
	b, from := start(t, live+"Debug: {PublishMessages: false}", Options{Election: election})
	// Like the publisher, it returns only when its session ends.
	hold := func(ctx context.Context, _ *mqtt.Session) {
		select {
		case sessions <- struct{}{}:
		case <-ctx.Done():
		}
		<-ctx.Done()
	}
	b.parts.outputs = append(b.parts.outputs, health.Watcher{
		Used: func() bool { return false }, Faults: health.NewTracker(b.log, "", ""),
		Work: []func(context.Context){func(ctx context.Context) { b.broker.Serve(ctx, hold) }},
	})
	election.win <- t.Context()
	<-sessions

	rescue := time.AfterFunc(time.Minute, b.broker.Disconnect)
	from.text = live
	if err := b.Reload(t.Context()); err != nil {
		t.Fatal(err)
	}
	if !rescue.Stop() {
		t.Fatal("the reload waited for the session to end")
	}
	<-sessions
}
