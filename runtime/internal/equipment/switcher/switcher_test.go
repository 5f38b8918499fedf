package switcher_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment/racktest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

const settings = `
Equipment:
  db: {Outlets: [{Pdu: a, Outlet: 1}, {Pdu: b, Outlet: 1}]}
  nas: {Outlets: [{Pdu: a, Outlet: 2}, {Pdu: b, Outlet: 2}], Protected: true}
  router: {Outlets: [{Pdu: a, Outlet: 3}], FeedsNetwork: true}
  vault: {Outlets: [{Pdu: a, Outlet: 4}, {Pdu: b, Outlet: 4}]}
  typo: {Outlets: [{Pdu: b, Outlet: 3}, {Pdu: b, Outlet: 9}]}
Overrides: {Devices: {B: {Outlets: {"4": {Locked: true}}}}}
`

var want, pass = racktest.Want, racktest.Pass

type faults = racktest.Faults

func run(t *testing.T, name string, test func(*testing.T, *racktest.Rack, *racktest.Bridge)) {
	t.Run(name, func(t *testing.T) {
		synctest.Test(t, func(t *testing.T) {
			rack := racktest.New()
			test(t, rack, rack.Start(t, settings))
		})
	})
}

func do(b *racktest.Bridge, key string, action pdu.Action) control.Result {
	return <-b.Submit(pdu.TargetEquipment, key, action)
}

func status(b *racktest.Bridge, key string) api.EquipmentStatus {
	s, _ := b.Inventory.Get(key, time.Now())
	return s
}

func wantAlarm(t *testing.T, b *racktest.Bridge, text string) {
	t.Helper()
	if got := status(b, "db").Alarm; !strings.Contains(got, text) || (got == "") != (text == "") {
		t.Fatalf("the alarm is %q, want %q", got, text)
	}
}

func TestAReboot(t *testing.T) {
	run(t, "counts its time off from the last PDU's report", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		rack.B.Break(faults{Lag: 30 * time.Second})
		want(t, do(b, "db", pdu.Reboot), control.Accepted, "10 s after the PDUs report it off")
		pass(39 * time.Second)
		rack.WantWrites(t, "A1 off, B1 off")
		want(t, do(b, "db", pdu.Reboot), control.Refused, "is being rebooted")
		want(t, do(b, "db", pdu.SwitchOff), control.Refused, "is being rebooted")
		pass(3 * time.Second)
		rack.WantWrites(t, "A1 on, B1 on")
		if status(b, "db").RebootingSince == nil {
			t.Fatal("the reboot ended before B reported on")
		}
		pass(31 * time.Second)
		want(t, b.Last(control.FinishReboot), control.Accepted, "has power again")
		if s := status(b, "db"); s.RebootingSince != nil || s.State != api.StateOn {
			t.Fatalf("%+v", s)
		}
	})
	run(t, "ends early when the equipment is turned on", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		do(b, "db", pdu.Reboot)
		rack.WantWrites(t, "A1 off, B1 off")
		want(t, do(b, "db", pdu.SwitchOn), control.Accepted, "")
		pass(3 * time.Second)
		rack.WantWrites(t, "A1 on, A1 on, B1 on, B1 on")
		want(t, b.Last(control.FinishReboot), control.Failed, "may not have restarted")
	})
	run(t, "survives a reload that removes its equipment", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		do(b, "db", pdu.Reboot)
		b.Reload("")
		pass(15 * time.Second)
		rack.WantWrites(t, "A1 off, B1 off, A1 on, B1 on")
	})
	run(t, "says when it is not stored", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		rack.Database.Fail(racktest.ErrDown)
		want(t, do(b, "db", pdu.Reboot), control.Accepted, "this is not stored")
		pass(15 * time.Second)
		rack.WantWrites(t, "A1 off, B1 off, A1 on, B1 on")
	})
}

func TestNothingIsCutUnlessEveryCordCanBe(t *testing.T) {
	for _, action := range []pdu.Action{pdu.SwitchOff, pdu.Reboot} {
		for name, c := range map[string]struct {
			key, text string
			b         faults
		}{
			"died since its last poll": {"db", "Pdus.b is not answering", faults{Down: true}},
			"hangs":                    {"db", "Pdus.b has not answered for 20 s", faults{Hung: true}},
			"locked":                   {"vault", "outlet 4 of B is locked", faults{}},
			"no such outlet":           {"typo", "reports no outlet 9", faults{}},
			"no such equipment":        {"dbb", `no equipment "dbb"`, faults{}},
		} {
			run(t, string(action)+"/"+name, func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
				rack.B.Break(c.b)
				want(t, do(b, c.key, action), control.Refused, c.text)
				pass(time.Minute)
				rack.WantWrites(t, "")
			})
		}
	}
}

func TestAFailedStepRestoresWhatWasCut(t *testing.T) {
	for _, action := range []pdu.Action{pdu.SwitchOff, pdu.Reboot} {
		run(t, string(action)+"/refused", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
			rack.B.Break(faults{Refuses: pdu.SwitchOff})
			want(t, do(b, "db", action), control.Partial, "what was cut is being turned on again")
			pass(2 * time.Second)
			rack.WantWrites(t, "A1 off, A1 on")
		})
		run(t, string(action)+"/no reply", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
			rack.B.Break(faults{LosesReply: pdu.SwitchOff})
			want(t, do(b, "db", action), control.Partial, "")
			pass(2 * time.Second)
			rack.WantWrites(t, "A1 off, B1 off, A1 on, B1 on")
		})
		run(t, string(action)+"/a cord that was off stays off", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
			rack.A.Press(1, pdu.Off)
			rack.B.Break(faults{Refuses: pdu.SwitchOff})
			want(t, do(b, "db", action), control.Failed, "nothing was switched")
			b.Crash()
			rack.Start(t, settings)
			pass(time.Minute)
			rack.WantWrites(t, "A1 off")
		})
	}
	run(t, "never reported off", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		rack.B.Break(faults{Ignores: pdu.SwitchOff})
		do(b, "db", pdu.Reboot)
		pass(80 * time.Second)
		rack.WantWrites(t, "A1 off, A1 on, B1 on")
		want(t, b.Last(control.FinishReboot), control.Failed, "outlet 1 of B in Pdus.b was not reported off")
	})
	run(t, "a PDU that is away for the on", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		do(b, "db", pdu.Reboot)
		pass(5 * time.Second)
		rack.B.Break(faults{Down: true})
		pass(2 * time.Minute)
		rack.WantWrites(t, "A1 off, B1 off, A1 on")
		wantAlarm(t, b, "the power was cut and is not back")
		rack.B.Break(faults{})
		pass(40 * time.Second)
		rack.WantWrites(t, "B1 on")
		wantAlarm(t, b, "")
	})
	run(t, "a PDU that is away for too long", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		do(b, "db", pdu.Reboot)
		rack.B.Break(faults{Down: true})
		pass(time.Hour)
		rack.B.Break(faults{})
		pass(time.Minute)
		rack.WantWrites(t, "A1 off, B1 off, A1 on")
		wantAlarm(t, b, "is not back")
		do(b, "db", pdu.SwitchOn)
		pass(10 * time.Second)
		wantAlarm(t, b, "")
	})
}

func TestAnInterruptedReboot(t *testing.T) {
	run(t, "is finished by a stop", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		do(b, "db", pdu.Reboot)
		b.Stop()
		rack.WantWrites(t, "A1 off, B1 off, A1 on, B1 on")
		rack.A.Press(1, pdu.Off)
		rack.Start(t, settings)
		pass(time.Minute)
		rack.WantWrites(t, "")
	})
	run(t, "is finished after a crash, without a second cut", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		do(b, "db", pdu.Reboot)
		pass(time.Second)
		b.Crash()
		b = rack.Start(t, settings)
		pass(5 * time.Second)
		rack.WantWrites(t, "A1 off, B1 off")
		pass(10 * time.Second)
		rack.WantWrites(t, "A1 on, B1 on")
		want(t, b.Last(control.FinishReboot), control.Accepted, "")
	})
	run(t, "raises an alarm if it is old", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		do(b, "db", pdu.Reboot)
		b.Crash()
		pass(11 * time.Minute)
		b = rack.Start(t, settings)
		pass(time.Minute)
		rack.WantWrites(t, "A1 off, B1 off")
		wantAlarm(t, b, "too old to finish unasked")
		want(t, do(b, "db", pdu.SwitchOff), control.Accepted, "")
		wantAlarm(t, b, "")
	})
}

// Whenever the bridge dies and whichever PDU is away for a while, the power comes back, after one cut at most.
func TestARebootNeverEndsWithThePowerOff(t *testing.T) {
	for seed := range uint64(60) {
		run(t, "", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
			random := rand.New(rand.NewPCG(seed, 1))
			moment := func() {
				pass(time.Duration(random.Float64() * random.Float64() * random.Float64() * float64(20*time.Second)))
			}
			b.Submit(pdu.TargetEquipment, "db", pdu.Reboot)
			for range 3 {
				switch moment(); random.IntN(4) {
				case 0:
					b.Crash()
					b = rack.Start(t, settings)
				case 1:
					b.Stop()
					b = rack.Start(t, settings)
				case 2:
					rack.A.Break(faults{Down: true})
				case 3:
					rack.B.Break(faults{LosesReply: []pdu.Action{pdu.SwitchOn, pdu.SwitchOff}[random.IntN(2)]})
				}
			}
			pass(time.Minute)
			rack.A.Break(faults{})
			rack.B.Break(faults{})
			pass(3 * time.Minute)
			writes := rack.TakeWrites()
			if rack.A.State(1) != pdu.On || rack.B.State(1) != pdu.On || strings.Count(writes, "A1 off") > 1 || strings.Count(writes, "B1 off") > 1 {
				t.Fatalf("seed %d: %s", seed, writes)
			}
			wantAlarm(t, b, "")
		})
	}
}

func TestOnAndOff(t *testing.T) {
	run(t, "the newest command wins", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		for _, action := range []pdu.Action{pdu.SwitchOn, pdu.SwitchOff, pdu.SwitchOn, pdu.SwitchOff} {
			b.Submit(pdu.TargetEquipment, "db", action)
		}
		pass(5 * time.Second)
		rack.WantWrites(t, "A1 on, B1 on, A1 off, B1 off")
	})
	run(t, "on takes the cords that it can", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		do(b, "db", pdu.SwitchOff)
		rack.A.Break(faults{Down: true})
		want(t, do(b, "db", pdu.SwitchOn), control.Partial, "1 of 2 cords")
		rack.WantWrites(t, "A1 off, B1 off, B1 on")
	})
}

func TestEquipmentThatFeedsTheNetwork(t *testing.T) {
	run(t, "is only rebooted by its PDU", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		want(t, do(b, "router", pdu.SwitchOff), control.Refused, "FeedsNetwork")
		want(t, <-b.Submit(pdu.TargetOutlet, "A3", pdu.SwitchOff), control.Refused, "FeedsNetwork")
		want(t, do(b, "router", pdu.Reboot), control.Accepted, "")
		rack.A.Break(faults{Down: true})
		pass(time.Minute)
		want(t, do(b, "router", pdu.Reboot), control.Refused, "is being rebooted")
		rack.A.Break(faults{})
		pass(2 * time.Minute)
		rack.WantWrites(t, "A3 reboot")
		want(t, b.Last(control.FinishReboot), control.Accepted, "has power again")
	})
}

func TestProtection(t *testing.T) {
	outlet := func(b *racktest.Bridge, name string, action pdu.Action) control.Result {
		return <-b.Submit(pdu.TargetOutlet, name, action)
	}
	run(t, "allows one cord, and the whole", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		want(t, outlet(b, "A2", pdu.DelayedOff), control.Refused, "delayed")
		want(t, outlet(b, "A2", pdu.SwitchOff), control.Accepted, "")
		want(t, outlet(b, "B2", pdu.SwitchOff), control.Refused, "Equipment.nas.Protected")
		want(t, outlet(b, "B2", pdu.Reboot), control.Refused, "Equipment.nas.Protected")
		want(t, outlet(b, "A2", pdu.SwitchOn), control.Accepted, "")
		want(t, outlet(b, "B2", pdu.SwitchOff), control.Refused, "last cord") // No poll has shown A2 on yet.
		want(t, do(b, "nas", pdu.SwitchOff), control.Accepted, "")
		rack.WantWrites(t, "A2 off, A2 on, A2 off, B2 off")
	})
	run(t, "holds against two commands at once", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		b.Submit(pdu.TargetOutlet, "A2", pdu.SwitchOff)
		b.Submit(pdu.TargetOutlet, "B2", pdu.SwitchOff)
		pass(time.Second)
		if writes := rack.TakeWrites(); writes != "A2 off" && writes != "B2 off" {
			t.Fatal(writes)
		}
	})
	run(t, "does not count on a cord that may be cut", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		rack.A.Break(faults{LosesReply: pdu.SwitchOff, Lag: time.Minute})
		want(t, outlet(b, "A2", pdu.SwitchOff), control.Unknown, "")
		pass(30 * time.Second)
		want(t, outlet(b, "B2", pdu.SwitchOff), control.Refused, "last cord")
	})
	run(t, "does not count on a silent cord", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		rack.A.Break(faults{Hung: true})
		pass(15 * time.Second)
		want(t, outlet(b, "B2", pdu.SwitchOff), control.Refused, "last cord")
	})
}

// The record is as a release has stored it.
func TestAStoredIntentIsUnderstood(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rack := racktest.New()
		rack.Database.Put("reboot", "db", `{"outlets":[{"Pdu":"b","Device":"B","Outlet":1}],"source":"gui","who":"ada",`+
			`"began":"1999-12-31T23:59:50Z","offNanoseconds":30000000000,"onAt":"2000-01-01T00:00:25Z"}`)
		b := rack.Start(t, settings)
		pass(24 * time.Second)
		rack.WantWrites(t, "")
		pass(2 * time.Second)
		if rack.WantWrites(t, "B1 on"); b.Last(pdu.SwitchOn).Who != "ada" {
			t.Fatal(b.Last(pdu.SwitchOn))
		}
	})
}

func TestRestoringThePower(t *testing.T) {
	cut := func(name string, test func(*testing.T, *racktest.Rack, *racktest.Bridge)) {
		run(t, name, func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
			do(b, "db", pdu.Reboot)
			pass(5 * time.Second)
			rack.WantWrites(t, "A1 off, B1 off")
			test(t, rack, b)
		})
	}
	cut("confirms every cord, also while another refuses", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		rack.A.Break(faults{Ignores: pdu.SwitchOn})
		rack.B.Break(faults{Refuses: pdu.SwitchOn})
		pass(10 * time.Second)
		rack.B.Break(faults{})
		pass(3 * time.Minute)
		wantAlarm(t, b, "outlet 1 of A in Pdus.a is not reported on")
		rack.A.Break(faults{})
		pass(3 * time.Minute)
		rack.WantWrites(t, "A1 on, B1 on")
		wantAlarm(t, b, "")
	})
	cut("goes on after an on that fails", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		rack.B.Break(faults{Down: true})
		want(t, do(b, "db", pdu.SwitchOn), control.Partial, "")
		pass(time.Minute)
		rack.TakeWrites()
		rack.B.Break(faults{})
		pass(time.Minute)
		rack.WantWrites(t, "B1 on")
	})
	cut("spares an outlet that someone switches off, also after a crash", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		want(t, <-b.Submit(pdu.TargetOutlet, "B1", pdu.SwitchOff), control.Accepted, "")
		b.Crash()
		rack.Start(t, settings)
		pass(time.Minute)
		rack.WantWrites(t, "B1 off, A1 on")
	})
	cut("spares an outlet that is switched off before the successor has read its database", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		b.Crash()
		rack.Database.Fail(racktest.ErrDown)
		b = rack.Start(t, settings)
		want(t, <-b.Submit(pdu.TargetOutlet, "B1", pdu.SwitchOff), control.Accepted, "")
		rack.Database.Fail(nil)
		pass(time.Minute)
		rack.WantWrites(t, "B1 off, A1 on")
		want(t, b.Last(control.FinishReboot), control.Partial, "stays off")
	})
	cut("spares such an outlet after a second crash too", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		b.Crash()
		rack.Database.Fail(racktest.ErrDown)
		b = rack.Start(t, settings)
		<-b.Submit(pdu.TargetOutlet, "B1", pdu.SwitchOff)
		rack.Database.Fail(nil)
		pass(4 * time.Second)
		b.Crash()
		rack.WantWrites(t, "B1 off")
		rack.Start(t, settings)
		pass(time.Minute)
		rack.WantWrites(t, "A1 on")
	})
	cut("does not spare such an outlet in a later reboot", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		b.Crash()
		rack.Database.Fail(racktest.ErrDown)
		b = rack.Start(t, settings)
		<-b.Submit(pdu.TargetOutlet, "B1", pdu.SwitchOff)
		want(t, do(b, "db", pdu.Reboot), control.Accepted, "this is not stored")
		rack.Database.Fail(nil)
		pass(4 * time.Second)
		b.Crash()
		rack.TakeWrites()
		rack.Start(t, settings)
		pass(time.Minute)
		rack.WantWrites(t, "A1 on, B1 on")
	})
	cut("spares an outlet that someone switches off", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		<-b.Submit(pdu.TargetOutlet, "B1", pdu.SwitchOff)
		pass(time.Minute)
		rack.WantWrites(t, "B1 off, A1 on")
		want(t, b.Last(control.FinishReboot), control.Partial, "stays off")
	})
	cut("gives way to an off once it has failed", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		rack.B.Break(faults{Refuses: pdu.SwitchOn})
		pass(time.Minute)
		want(t, do(b, "db", pdu.SwitchOff), control.Accepted, "")
		rack.B.Break(faults{})
		pass(time.Hour)
		rack.WantWrites(t, "A1 on, A1 off, B1 off")
		wantAlarm(t, b, "")
	})
	cut("ends its alarm when the cord is moved", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		rack.B.Break(faults{Refuses: pdu.SwitchOn})
		pass(time.Hour)
		b.Reload("Equipment: {db: {Outlets: [{Pdu: a, Outlet: 1}, {Pdu: b, Outlet: 2}]}}")
		pass(5 * time.Second)
		wantAlarm(t, b, "")
	})
	run(t, "needs no Lease, which a cut does", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		b.Gate.Leadership.Begin(func() bool { return rack.B.State(1) == pdu.On }) // db runs the API server.
		do(b, "db", pdu.Reboot)
		want(t, do(b, "nas", pdu.SwitchOff), control.Dropped, "Lease")
		pass(time.Minute)
		rack.WantWrites(t, "A1 off, B1 off, A1 on, B1 on")
	})
	run(t, "lets no cut wait for it", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		rack.A.Break(faults{Refuses: pdu.SwitchOn})
		rack.B.Break(faults{Refuses: pdu.SwitchOff})
		want(t, do(b, "db", pdu.SwitchOff), control.Partial, "")
		want(t, do(b, "db", pdu.Reboot), control.Dropped, "waited 30s")
	})
}
