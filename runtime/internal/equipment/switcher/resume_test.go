package switcher_test

import (
	"testing"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment/racktest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

func TestAStoredRebootOutlastsACommandThatFails(t *testing.T) {
	// The successor has not read its database when the test begins.
	unread := func(name string, test func(*testing.T, *racktest.Rack, *racktest.Bridge)) {
		run(t, name, func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
			do(b, "db", pdu.Reboot)
			b.Crash()
			rack.Database.Fail(racktest.ErrDown)
			b = rack.Start(t, settings)
			test(t, rack, b)
			rack.Database.Fail(nil)
			rack.B.Break(faults{})
			if pass(3 * time.Minute); rack.A.State(1) != pdu.On || rack.B.State(1) != pdu.On {
				t.Fatal(rack.TakeWrites())
			}
		})
	}
	for _, action := range []pdu.Action{pdu.SwitchOff, pdu.Reboot} {
		unread(string(action)+"/refused while the database comes back", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
			rack.B.Break(faults{Hung: true})
			reply := b.Submit(pdu.TargetEquipment, "db", action)
			rack.Database.Fail(nil)
			want(t, <-reply, control.Refused, "nothing of")
		})
		unread(string(action)+"/cuts nothing", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
			rack.B.Break(faults{Refuses: pdu.SwitchOff})
			want(t, do(b, "db", action), control.Failed, "nothing was switched")
		})
		unread(string(action)+"/cuts nothing while the database comes back", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
			rack.B.Break(faults{Refuses: pdu.SwitchOff, Slow: 5 * time.Second})
			reply := b.Submit(pdu.TargetEquipment, "db", action)
			pass(time.Second)
			rack.Database.Fail(nil)
			want(t, <-reply, control.Failed, "nothing was switched")
		})
		unread(string(action)+"/is undone", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
			<-b.Submit(pdu.TargetOutlet, "A1", pdu.SwitchOn)
			rack.B.Break(faults{Refuses: pdu.SwitchOff})
			want(t, do(b, "db", action), control.Partial, "is being turned on again")
			pass(5 * time.Second)
		})
	}
	run(t, "the reboot's own last write, which ends in the next term", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		do(b, "db", pdu.Reboot)
		rack.B.Break(faults{Refuses: pdu.SwitchOn, Slow: 10 * time.Second})
		pass(11 * time.Second)
		b.NewTerm()
		pass(20 * time.Second)
		rack.B.Break(faults{})
		if pass(time.Minute); rack.B.State(1) != pdu.On {
			t.Fatal(rack.TakeWrites())
		}
	})
}

func TestACutThatOutlastsItsTermIsTheLast(t *testing.T) {
	for _, action := range []pdu.Action{pdu.SwitchOff, pdu.Reboot} {
		run(t, string(action), func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
			rack.A.Break(faults{Slow: 10 * time.Second})
			b.Submit(pdu.TargetEquipment, "db", action)
			pass(time.Second)
			rack.A.Break(faults{})
			b.NewTerm()
			pass(time.Minute)
			rack.WantWrites(t, map[pdu.Action]string{pdu.SwitchOff: "A1 off, A1 on", pdu.Reboot: "A1 off, A1 on, A1 on, B1 on"}[action])
			wantAlarm(t, b, "")
		})
	}
}
