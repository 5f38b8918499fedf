package gui

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet/fleettest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// manual returns a hub that publishes only when it is told to.
func manual(f *format, current func() api.Rack) *hub {
	h := newHub(f, current)
	h.publishing = true
	return h
}

func TestOnlyChangesAreSentAndEncodedOnce(t *testing.T) {
	outlets := []api.RackOutlet{{ID: "a", OnDelay: new(5.0)}, {ID: "b"}}
	h := manual(plainFormat, func() api.Rack { return api.Rack{Outlets: append([]api.RackOutlet{}, outlets...)} })
	first, second := h.join(), h.join()
	want := func(prefix string) {
		t.Helper()
		h.publish()
		if len(first) != 1 || len(second) != 1 {
			t.Fatalf("%d and %d events are waiting, want one each", len(first), len(second))
		}
		if a, b := <-first, <-second; !strings.HasPrefix(string(a.Text), prefix) || a != b {
			t.Errorf("got %q and %q, want the same bytes, starting %q", a.Text, b.Text, prefix)
		}
	}
	want("event: rack\n")
	outlets[0].OnDelay, outlets[1].Load.Power = new(5.0), new(7.5)
	want("event: change\ndata: {\"loads\":{\"b\":{\"power\":7.5}}}\n\n")
	outlets[1].Name = "x\n\nevent: forged"
	want(`event: change` + "\n" + `data: {"outlets":[{"id":"b","instance":"","device":"","number":0,"name":"x\n\nevent: forged"`)
	outlets[0].ID = "c"
	want("event: rack\n")
}

func TestASlowClientIsDroppedAndDelaysNobody(t *testing.T) {
	var watts atomic.Int32
	h := manual(plainFormat, func() api.Rack { return api.Rack{Summary: api.RackSummary{Power: new(float64(watts.Add(1)))}} })
	slow, quick := h.join(), h.join()
	for range 2 * backlog {
		if _, open := <-quick; !open {
			t.Fatal("the quick client was dropped")
		}
		h.publish()
	}
	if _, kept := h.clients[slow]; kept || len(slow) != backlog {
		t.Errorf("the slow client is kept: %t, with %d events", kept, len(slow))
	}
}

// BenchmarkPublish is the worst case: every one of 2,000 outlets has a new load.
func BenchmarkPublish(b *testing.B) {
	const pdus, outlets = 50, 40
	sections := "Pdus:\n"
	for i := range pdus {
		sections += fmt.Sprintf("  p%d: {Connection: {Host: '127.0.0.1:%d'}}\n", i, i+1)
	}
	store := fleettest.Store(b, sections)
	h := manual(compactFormat, func() api.Rack { return buildRack(store.Config(), store.Views(), health.Report{}, time.Now()) })
	events := h.join()
	for round := 0; b.Loop(); round++ {
		b.StopTimer()
		b.ReportMetric(float64(len((<-events).Text)), "bytes/event")
		for i := range pdus {
			snapshot := fleettest.Snapshot(fmt.Sprint("D", i), outlets)
			for _, outlet := range snapshot.Devices[0].Outlets {
				outlet.Measurements[0].Reading = pdu.ParseReading(fmt.Sprint(round))
			}
			store.Record(fmt.Sprint("p", i), snapshot)
		}
		b.StartTimer()
		h.publish()
	}
}
