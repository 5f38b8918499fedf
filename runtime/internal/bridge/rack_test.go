package bridge

import (
	"context"
	"fmt"
	"net"
	"testing"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/demo/broker"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/mqtt"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/records"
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
