package replica

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"slices"
	"testing"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet/fleettest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/mqtt"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web/rest"
)

// Of the outlets of A, the first is locked and the second is hidden.
const sections = fleettest.TwoPdus + "Overrides: {Devices: {A: {Outlets: {1: {Locked: true}, 2: {Enabled: false}}}}}\n"

var quiet = slog.New(slog.DiscardHandler)

func poll() *pdu.Snapshot {
	snapshot := fleettest.Snapshot("A", 3)
	snapshot.Groups = []pdu.Group{{
		Key: "0", Members: []pdu.OutletRef{{Device: "A", Index: 0}, {Device: "A", Index: 2}},
		Rollups: []pdu.Rollup{{Type: "energy", Sum: pdu.ParseReading("2")}},
	}}
	return snapshot
}

func payload(content any) []byte { return []byte(message("", content).Payload) }

// FuzzView holds that a follower can serve whatever it takes in, that nothing
// stays current for longer than a real poll, and that the next real view sets all right.
func FuzzView(f *testing.F) {
	leader := fleettest.Store(f, sections)
	leader.Record("default", poll())
	leader.Accepted("default", pdu.Write{Target: pdu.OutletRef{Device: "A", Index: 2}.Target(), Action: pdu.SetOnDelay, Value: "9"})
	good := viewOf(leader.View("default"))
	f.Add(payload(good))
	f.Add(payload(view{Instance: good.Instance, Address: good.Address, Error: "no answer"}))
	f.Add(payload(view{Instance: good.Instance, Address: good.Address, Snapshot: poll(), Age: -time.Hour}))

	f.Fuzz(func(t *testing.T, content []byte) {
		follower, polls := Follower{Store: fleet.NewStore(leader.Config(), quiet)}, map[string]time.Time{}
		take := func(content []byte) {
			if v, ok := decode[view](mqtt.Incoming{Payload: content}); ok {
				follower.mirror(v, polls)
			}
			for _, v := range follower.Store.Views() {
				now := time.Now()
				if _, err := json.Marshal([]any{rest.Readings(v, nil, now), rest.Devices(v, now), rest.Groups(v, now), rest.Outlets(v, now)}); err != nil {
					t.Error(err)
				}
				if v.Fault(now.Add(time.Minute)) == nil {
					t.Errorf("a poll of %s is current until %s", v.Instance, v.Expires())
				}
			}
		}
		take(content)
		take(payload(view{Instance: good.Instance, Address: good.Address, Snapshot: poll()}))
		take(content)
		take(payload(view{Instance: good.Instance, Address: good.Address, Snapshot: poll()}))
		outlets := rest.Outlets(follower.Store.View("default"), time.Now())
		if len(outlets) != 2 || outlets[1].Power == nil || outlets[1].Power.Value != 40 || outlets[1].Pending {
			t.Errorf("after a real view, the outlets are %+v", outlets)
		}
	})
}

// notingPDU accepts every write.
type notingPDU struct {
	pdu.Driver
	writes []pdu.Write
}

func (p *notingPDU) Write(_ context.Context, write pdu.Write) error {
	p.writes = append(p.writes, write)
	return nil
}

// FuzzCall holds that no command gets round the gate's rules or runs late, and
// that its caller learns the result that the gate gave.
func FuzzCall(f *testing.F) {
	for _, request := range []control.Request{
		{Target: pdu.OutletRef{Device: "A", Index: 0}.Target(), Action: pdu.SwitchOff},
		{Target: pdu.OutletRef{Device: "A", Index: 2}.Target(), Action: pdu.SetOnDelay, Value: "3", Source: control.FromGUI},
		{Target: pdu.Target{Kind: pdu.TargetGroup, Key: "0"}, Action: pdu.Reboot, Instance: "default"},
		{Target: pdu.Target{Kind: pdu.TargetDevice, Device: "A"}, Action: pdu.SetLabel, Value: "Rack"},
	} {
		f.Add(payload(call{ID: "1", Command: &request}), false)
		f.Add(payload(call{ID: "1", Command: &request}), true)
	}
	cfg := fleettest.Config(f, sections)

	f.Fuzz(func(t *testing.T, content []byte, late bool) {
		c, ok := decode[call](mqtt.Incoming{Payload: content})
		if !ok || c.Command == nil {
			return
		}
		var (
			store   = fleet.NewStore(cfg, quiet)
			driver  notingPDU
			audited control.Result
			transit time.Duration
			replies = make(chan []byte, 1)
		)
		store.Record("default", poll())
		if late {
			transit = maxTransit + 1
		}
		leader := Leader{Store: store, Gate: control.NewGate(store, func(string) pdu.Driver { return &driver }, func(r control.Result) { audited = r })}
		leader.answer(t.Context(), c, transit, func(r reply) { replies <- payload(r) })

		r, _ := decode[reply](mqtt.Incoming{Payload: <-replies})
		got := r.Result.unpack()
		if r.ID != c.ID || got.Outcome != audited.Outcome || got.Source != control.FromAPI && got.Source != control.FromGUI ||
			slices.ContainsFunc(sentinels, func(reason error) bool { return errors.Is(got.Err, reason) != errors.Is(audited.Err, reason) }) {
			t.Errorf("the gate gave %+v, and the caller got %+v", audited, got)
		}
		if accepted := got.Outcome == control.Accepted; accepted != (len(driver.writes) > 0) || accepted && late {
			t.Errorf("late: %t; %s, after the writes %+v", late, got.Outcome, driver.writes)
		}
		for _, w := range driver.writes {
			cutsPower := w.Action == pdu.SwitchOff || w.Action == pdu.Reboot || w.Action == pdu.SetPowerOnAction && w.Value == "off"
			allowed := w.Action == pdu.SetLabel
			if w.Target.Kind == pdu.TargetOutlet {
				allowed = w.Action.Known() && w.Target.Device == "A" && (w.Target.Index == 2 || w.Target.Index == 0 && !cutsPower)
			}
			if !allowed || w.Action != c.Command.Action {
				t.Errorf("%+v led to %+v", *c.Command, w)
			}
		}
	})
}
