package automation

import (
	"strings"
	"testing"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment/racktest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet/fleettest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

const (
	startUp = `  up: {Steps: [{Equipment: nas, Action: on}, {WaitUntil: {Address: "tcp://127.0.0.1:1"}}, {Wait: 30}, {Equipment: db, Action: on}, {Notify: done}]}`
	halt    = `  down: {Steps: [{Webhook: halt}, {WaitUntil: {Equipment: db, PowerBelow: 20, Timeout: 60}}, {Equipment: db, Action: off}]}`
	cycle   = `  cycle: {Steps: [{Equipment: nas, Action: off}, {Wait: 600}, {Equipment: nas, Action: on}]}`
)

func TestSteps(t *testing.T) {
	scenario(t, "start in order", startUp, func(_ *testing.T, r *rig) {
		r.setProbe(racktest.ErrDown)
		r.command("up", control.Run)
		r.after(2*time.Minute, "A3 on")
		r.wantRun("up", api.RunRunning, "wait until tcp://127.0.0.1:1 answers")
		r.setProbe(nil)
		r.after(29*time.Second, "")
		r.after(3*time.Second, "A1 on, B1 on")
		r.wantTold("up is running, Message from the automation up")
	})
	scenario(t, "cut once the host is down", halt, func(t *testing.T, r *rig) {
		r.command("down", control.Run)
		r.A.SetMeter(1, 5, 100)
		r.after(30*time.Second, "")
		r.B.SetMeter(1, 5, 100)
		r.after(7*time.Second, "A1 off, B1 off")
		r.wantTold("down is running, webhook halt")
		if cut := r.bridge.Last(pdu.SwitchOff); cut.Source != control.FromAutomation || cut.Who != "down" {
			t.Fatalf("%+v", cut)
		}
	})
	scenario(t, "a failure ends the run", halt, func(t *testing.T, r *rig) {
		r.command("down", control.Run)
		r.after(time.Hour, "")
		r.wantRun("down", api.RunFailed, "failed: after 1 min, it is 80 W")
		r.wantTold("down is running, webhook halt, down did not finish")
		want(t, r.bridge.Last(control.FinishRun), control.Failed, "step 2")
	})
	scenario(t, "unless the step says otherwise", strings.Replace(halt, "60}}", "60}, ContinueOnError: true}", 1), func(_ *testing.T, r *rig) {
		r.command("down", control.Run)
		r.after(2*time.Minute, "A1 off, B1 off")
		r.wantRun("down", api.RunFailed, "the other steps were done")
	})
	scenario(t, "no host is shut down while control is off", halt, func(t *testing.T, r *rig) {
		r.bridge.Store.Configure(fleettest.Config(t, strings.ReplaceAll(racktest.Pdus, "true", "false")+equipmentSection+halt))
		r.command("down", control.Run)
		r.after(time.Minute, "")
		r.wantTold("down is running, down did not finish")
	})
	scenario(t, "a reboot leaves off a cord that was off", "  r: {Steps: [{Equipment: db, Action: reboot}]}", func(_ *testing.T, r *rig) {
		r.B.Press(1, pdu.Off)
		pass(10 * time.Second)
		r.command("r", control.Run)
		r.after(time.Minute, "A1 off, B1 off, A1 on")
	})
}

func TestObserveOnly(t *testing.T) {
	for name, automations := range map[string]string{
		"set":     strings.Replace(halt, "{Steps", "{ObserveOnly: true, Steps", 1),
		"dry run": halt + "\nDebug: {PublishMessages: false}",
	} {
		scenario(t, name, automations, func(t *testing.T, r *rig) {
			want(t, r.command("down", control.Run), control.Accepted, "it would call the webhook halt, then wait until")
			r.after(time.Hour, "")
			r.wantTold("down would have run")
			r.wantRun("down", api.RunObserved, "turn db off")
		})
	}
}

func TestARunThatEndsEarly(t *testing.T) {
	begin := func(name string, test func(*testing.T, *rig)) {
		scenario(t, name, cycle+"\n"+startUp, func(t *testing.T, r *rig) {
			r.command("cycle", control.Run)
			r.after(time.Minute, "A3 off")
			test(t, r)
		})
	}
	begin("by a cancel does nothing more", func(t *testing.T, r *rig) {
		want(t, r.command("cycle", pdu.Cancel), control.Accepted, "")
		r.after(time.Hour, "")
		r.wantRun("cycle", api.RunCancelled, "it has left off nas")
		want(t, r.command("cycle", pdu.Cancel), control.Refused, "is not running")
	})
	begin("by a stop turns on what it was going to", func(_ *testing.T, r *rig) {
		r.restart()
		r.after(time.Hour, "A3 on")
		r.wantRun("cycle", api.RunInterrupted, "at step 2")
	})
	begin("by a crash is reported, and not taken up again", func(t *testing.T, r *rig) {
		r.crash()
		if r.after(time.Hour, ""); r.engine.Fault() == nil {
			t.Fatal("it is healthy")
		}
		r.wantRun("cycle", api.RunInterrupted, "it has left off nas")
		r.wantTold("cycle is running, cycle did not finish")
	})
	begin("by its removal does nothing more", func(_ *testing.T, r *rig) {
		r.reload(startUp)
		r.after(time.Hour, "")
	})
	begin("keeps other runs from its equipment", func(t *testing.T, r *rig) {
		want(t, r.command("cycle", control.Run), control.Refused, "running already")
		want(t, r.command("up", control.Run), control.Refused, "the automation cycle is using nas")
	})
	begin("gives way to a person", func(_ *testing.T, r *rig) {
		r.byHand("nas", pdu.SwitchOff)
		r.after(time.Hour, "")
	})
}

// The records are as a release has stored them.
func TestStoredStateIsUnderstood(t *testing.T) {
	scenario(t, "", shed+guard, func(t *testing.T, r *rig) {
		r.bridge.Stop()
		r.A.Press(3, pdu.Off)
		r.setProbe(racktest.ErrDown)
		r.Database.Put("hold", "A/3", `{"outlet":{"Pdu":"a","Device":"A","Outlet":3},"by":["shed"]}`)
		r.Database.Put("automation", "back", `{"outage":true}`)
		r.Database.Put("automation", "guard", `{"paused":true,"address":"tcp://127.0.0.1:1","attempts":2,"gaveUp":true,"lastRun":{"started":"1999-12-31T00:00:00Z","reason":"why","result":"done"}}`)
		r.start()
		r.after(2*time.Minute, "A3 on")
		r.wantRun("guard", api.RunDone, "why")
		if s := r.status("guard"); !s.Paused || s.Attempts != 2 || !strings.Contains(s.Detail, "given up") {
			t.Fatalf("%+v", s)
		}
	})
}

func TestARestoreLeavesOffWhatSomeoneIsSwitchingOff(t *testing.T) {
	scenario(t, "", "  night: {Steps: [{Equipment: nas, Action: off}]}\n  morning: {Steps: [{Restore: night}]}", func(_ *testing.T, r *rig) {
		r.command("night", control.Run)
		r.after(time.Minute, "A3 off")
		r.A.Break(racktest.Faults{Slow: 3 * time.Second})
		r.bridge.Submit(pdu.TargetOutlet, "A3", pdu.SwitchOff)
		pass(time.Second)
		r.command("morning", control.Run)
		r.after(time.Minute, "A3 off")
		r.wantRun("morning", api.RunDone, "")
	})
}

func TestAnOnThatARunCutsAgainDoesNotLeaveThePowerOff(t *testing.T) {
	for name, automations := range map[string]string{"on": cycle, "Restore": strings.Replace(cycle, "Equipment: nas, Action: on", "Restore: cycle", 1)} {
		for key, kind := range map[string]pdu.TargetKind{"A3": pdu.TargetOutlet, "nas": pdu.TargetEquipment} {
			scenario(t, name+"/"+key, automations, func(_ *testing.T, r *rig) {
				r.A.Break(racktest.Faults{Slow: 3 * time.Second})
				r.bridge.Submit(kind, key, pdu.SwitchOn)
				pass(time.Second)
				r.command("cycle", control.Run)
				r.after(time.Hour, "A3 on, A3 off, A3 on")
			})
		}
	}
}
