package switcher_test

import (
	"strings"
	"testing"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment/racktest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

var renamed = strings.Replace(settings, "db:", "sql:", 1)

func TestTheLastCommandForACordCounts(t *testing.T) {
	run(t, "an off that the PDU is still busy with when the power is due", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		do(b, "db", pdu.Reboot)
		pass(9 * time.Second)
		rack.B.Break(faults{Slow: 3 * time.Second})
		want(t, <-b.Submit(pdu.TargetOutlet, "B1", pdu.SwitchOff), control.Accepted, "")
		pass(time.Minute)
		rack.WantWrites(t, "A1 off, B1 off, A1 on, B1 off")
		want(t, b.Last(control.FinishReboot), control.Partial, "stays off")
	})
	run(t, "but not a group's off that has skipped it", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		b.Reload("Equipment: {nas: {Outlets: [{Pdu: b, Outlet: 2}], Protected: true}}")
		b.Submit(pdu.TargetEquipment, "nas", pdu.Reboot)
		want(t, <-b.Submit(pdu.TargetGroup, "b_pair", pdu.SwitchOff), control.Accepted, "skipped")
		pass(time.Minute)
		rack.WantWrites(t, "B1 off, B2 off, B2 on")
	})
	for _, action := range []pdu.Action{pdu.SwitchOn, pdu.Reboot} {
		run(t, "an off while an older "+string(action)+" waits", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
			rack.A.Break(faults{Slow: 3 * time.Second})
			b.Submit(pdu.TargetEquipment, "db", pdu.SwitchOn)
			b.Submit(pdu.TargetEquipment, "db", action)
			pass(time.Second)
			want(t, <-b.Submit(pdu.TargetOutlet, "B1", pdu.SwitchOff), control.Accepted, "")
			if pass(time.Minute); rack.A.State(1) != pdu.On || rack.B.State(1) != pdu.Off {
				t.Fatal(rack.TakeWrites())
			}
		})
		run(t, "a newer "+string(action)+" while the PDU is busy with an off", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
			rack.B.Break(faults{Slow: 3 * time.Second})
			b.Submit(pdu.TargetOutlet, "B1", pdu.SwitchOff)
			pass(time.Second)
			want(t, do(b, "db", action), control.Accepted, "")
			if pass(time.Minute); rack.B.State(1) != pdu.On {
				t.Fatal(rack.TakeWrites())
			}
		})
	}
	for name, crash := range map[string]bool{"": false, ", and a crash": true} {
		run(t, "an off and an on before a reboot's cut"+name, func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
			rack.A.Break(faults{Slow: 3 * time.Second})
			reply := b.Submit(pdu.TargetEquipment, "db", pdu.Reboot)
			pass(time.Second)
			<-b.Submit(pdu.TargetOutlet, "B1", pdu.SwitchOff)
			<-b.Submit(pdu.TargetOutlet, "B1", pdu.SwitchOn)
			if <-reply; crash {
				b.Crash()
				rack.Start(t, settings)
			}
			pass(time.Minute)
			rack.WantWrites(t, "B1 off, B1 on, A1 off, B1 off, A1 on, B1 on")
		})
	}
	run(t, "an off for equipment that was renamed during its reboot", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		do(b, "db", pdu.Reboot)
		b.Reload(renamed)
		want(t, do(b, "sql", pdu.SwitchOff), control.Accepted, "")
		pass(time.Minute)
		rack.WantWrites(t, "A1 off, A1 off, B1 off, B1 off")
	})
	run(t, "such an off while the power falls due", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		do(b, "db", pdu.Reboot)
		b.Reload(renamed)
		pass(9 * time.Second)
		rack.B.Break(faults{Slow: 3 * time.Second})
		want(t, do(b, "sql", pdu.SwitchOff), control.Accepted, "")
		pass(time.Minute)
		rack.WantWrites(t, "A1 off, A1 off, B1 off, B1 off")
	})
	run(t, "such an off, and a crash", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		do(b, "db", pdu.Reboot)
		b.Reload(renamed)
		pass(time.Second)
		want(t, do(b, "sql", pdu.SwitchOff), control.Accepted, "")
		b.Crash()
		rack.Start(t, renamed)
		pass(time.Minute)
		rack.WantWrites(t, "A1 off, A1 off, B1 off, B1 off")
	})
	run(t, "but not such an off that fails", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		do(b, "db", pdu.Reboot)
		b.Reload(renamed)
		rack.B.Break(faults{Refuses: pdu.SwitchOff})
		want(t, do(b, "sql", pdu.SwitchOff), control.Failed, "nothing was switched")
		pass(time.Minute)
		rack.WantWrites(t, "A1 off, A1 off, B1 off, A1 on, B1 on")
	})
	run(t, "such an off before a successor has read its database", func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
		do(b, "db", pdu.Reboot)
		b.Crash()
		rack.Database.Fail(racktest.ErrDown)
		want(t, do(rack.Start(t, renamed), "sql", pdu.SwitchOff), control.Accepted, "")
		rack.Database.Fail(nil)
		pass(time.Minute)
		rack.WantWrites(t, "A1 off, A1 off, B1 off, B1 off")
	})
}
