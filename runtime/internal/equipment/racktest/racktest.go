// Package racktest runs the real pollers, gate and switcher against PDUs in memory, for tests on a fake clock.
package racktest

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment/switcher"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet/fleettest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/records"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/records/recordstest"
)

// Pdus is the section of the three instances that a [Rack] has.
const Pdus = `
Pdus:
  a: {Connection: {Host: "127.0.0.1:1"}, ActionsEnabled: true, Credentials: {Username: u, Password: p}}
  b: {Connection: {Host: "127.0.0.1:2"}, ActionsEnabled: true, Credentials: {Username: u, Password: p}}
  ups: {Connection: {Host: "127.0.0.1:3"}}
`

// Rack is the hardware and the database, which outlast a bridge.
type Rack struct {
	A, B, UPS *PDU
	Database  *recordstest.Backend

	mu     sync.Mutex
	writes []string
}

// New returns a rack whose outlets are all on. The first two of B are the group b_pair.
func New() *Rack {
	r := &Rack{Database: &recordstest.Backend{}}
	r.A, r.B, r.UPS = newPDU(r, "A"), newPDU(r, "B"), newPDU(r, "UPS")
	r.UPS.SetBattery(false, 100, 1800)
	return r
}

// WantWrites checks what the PDUs have carried out since the last call, such as "A1 off, B1 off".
func (r *Rack) WantWrites(t testing.TB, want string) {
	t.Helper()
	synctest.Wait()
	if got := r.TakeWrites(); got != want {
		t.Fatalf("the PDUs carried out %q, want %q", got, want)
	}
}

// TakeWrites returns what the PDUs have carried out since the last call. Neighbouring writes
// of one action are sorted, since they may be sent side by side.
func (r *Rack) TakeWrites() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	writes := r.writes
	r.writes = nil
	for i, from := 0, 0; i < len(writes); i++ {
		if writes[i][1:] != writes[from][1:] {
			from = i
		}
		slices.Sort(writes[from : i+1])
	}
	return strings.Join(writes, ", ")
}

// Bridge is the parts of one process that switch equipment.
type Bridge struct {
	Store     *fleet.Store
	Gate      *control.Gate
	Records   *records.Store
	Inventory *equipment.Inventory
	Meter     *equipment.EnergyMeter
	Switcher  *switcher.Switcher
	// Observe, if set before the first command, gets every result.
	Observe func(control.Result)

	t       testing.TB
	rack    *Rack
	pollers *fleet.Pollers
	term    context.Context
	end     context.CancelFunc
	running sync.WaitGroup

	mu      sync.Mutex
	results []control.Result
}

type noObserver struct{}

func (noObserver) ObservePoll(string, time.Duration, error) {}
func (noObserver) Forget(string)                            {}

// Start runs a bridge on [Pdus] and more sections, and returns after its first polls.
func (r *Rack) Start(t testing.TB, sections string) *Bridge {
	t.Helper()
	b := &Bridge{t: t, rack: r, Store: fleettest.Store(t, Pdus+sections)}
	b.pollers = &fleet.Pollers{Store: b.Store, Log: slog.New(slog.DiscardHandler), Observer: noObserver{}, Leading: func() bool { return true }}
	b.Gate = control.NewGate(b.Store, b.pollers.Driver, b.audit)
	b.Records, b.Inventory = records.New(r.Database, b.Gate.Leadership.Certain), &equipment.Inventory{Store: b.Store}
	b.Meter = &equipment.EnergyMeter{Inventory: b.Inventory, Records: b.Records}
	b.Switcher = switcher.New(switcher.Options{Inventory: b.Inventory, Gate: b.Gate, Records: b.Records, Poll: b.pollers.PollNow})
	b.Gate.Handlers = map[pdu.TargetKind]control.Handler{pdu.TargetEquipment: b.Switcher}
	b.pollers.Start(b.Store.Config(), map[string]fleet.Link{"a": r.A, "b": r.B, "ups": r.UPS})
	t.Cleanup(b.Stop)
	b.lead()
	return b
}

func (b *Bridge) lead() {
	b.term, b.end = context.WithCancel(context.Background())
	b.Go(b.Records.Run)
	b.Go(b.Switcher.Run)
	b.Go(b.Meter.Run)
	Pass(100 * time.Millisecond)
}

// NewTerm loses the Lease, and wins it again. What was started with [Bridge.Go] stays ended.
func (b *Bridge) NewTerm() {
	synctest.Wait()
	b.Gate.Leadership.End()
	b.end()
	b.running.Wait()
	b.Records.Reset()
	b.Inventory.Mirror(nil)
	b.Gate.Leadership.Begin(nil)
	b.lead()
}

// Go runs a part of the leader until the bridge stops.
func (b *Bridge) Go(run func(context.Context)) { b.running.Go(func() { run(b.term) }) }

// Reload applies other sections.
func (b *Bridge) Reload(sections string) {
	b.Store.Configure(fleettest.Config(b.t, Pdus+sections))
	synctest.Wait()
}

// Stop ends the bridge in good order.
func (b *Bridge) Stop() {
	b.end()
	b.running.Wait()
	b.Gate.Close()
	b.Records.Flush()
	b.pollers.Close()
}

// Crash ends the bridge without another write to a PDU or to the database.
func (b *Bridge) Crash() {
	synctest.Wait()
	b.Gate.Leadership.End()
	b.Stop()
}

func (b *Bridge) audit(result control.Result) {
	b.mu.Lock()
	b.results = append(b.results, result)
	b.mu.Unlock()
	if b.Switcher.Observe(result); b.Observe != nil {
		b.Observe(result)
	}
}

// Last returns the newest audit entry of an action.
func (b *Bridge) Last(action pdu.Action) (last control.Result) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, result := range b.results {
		if result.Action == action {
			last = result
		}
	}
	return last
}

// Submit sends a command as a user of the API would. The target is an outlet such as A1, or else a key of a kind.
func (b *Bridge) Submit(kind pdu.TargetKind, key string, action pdu.Action) <-chan control.Result {
	target := pdu.Target{Kind: kind, Key: key}
	if kind == pdu.TargetOutlet {
		target = pdu.OutletRef{Device: key[:1], Index: int(key[1] - '1')}.Target()
	}
	return b.Gate.Submit(context.Background(), control.Request{Source: control.FromAPI, Who: "test", Target: target, Action: action})
}

// Want checks the outcome of a result, and a part of its message.
func Want(t testing.TB, result control.Result, outcome control.Outcome, text string) {
	t.Helper()
	if result.Outcome != outcome || !strings.Contains(result.Message, text) {
		t.Fatalf("got %s: %s\nwant %s: …%s…", result.Outcome, result.Message, outcome, text)
	}
}

// Pass lets time go by on the fake clock.
func Pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// ErrDown is the error of a PDU that cannot be reached.
var ErrDown = errors.New("connection refused")

func (r *Rack) note(device string, write pdu.Write) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.writes = append(r.writes, fmt.Sprintf("%s%d %s", device, write.Target.Index+1, write.Action))
}
