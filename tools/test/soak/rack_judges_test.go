package soak

import (
	"testing"
	"time"
)

func TestTheJudgeOfRelays(t *testing.T) {
	onA, later := cord{"db", "a"}, noon.Add(time.Second)
	for name, c := range map[string]struct {
		lost, asked time.Time
		action      string
		want        string
	}{
		"a cut":                     {asked: noon, action: "off"},
		"a feed lost after the ask": {asked: noon, lost: later, action: "off"},
		"an on without a feed":      {asked: later, lost: noon, action: "on"},
		"a cut without a feed":      {asked: later, lost: noon, action: "off", want: "blind cut"},
		"a cut of its own accord":   {action: "off", want: "unasked"},
		"the PDU's own reboot":      {asked: noon, action: "reboot", want: "unasked"},
	} {
		r := newRelays()
		r.setReachable("b", c.lost.IsZero(), c.lost)
		r.ask("db", c.asked)
		r.received(onA, c.action, later)
		_, err := r.judge()
		wantFinding(t, name, err, c.want)
	}

	r := newRelays()
	r.ask("db", noon)
	r.received(onA, "off", later)
	wantFinding(t, "cut since", r.restored(noon), "")
	wantFinding(t, "cut before", r.restored(later.Add(time.Second)), "left off")
	wantFinding(t, "half a reboot", r.works(noon), "no equipment")
	if r.ask("db", later) {
		t.Error("a second reboot may hide a cord that was left off")
	}
	r.received(onA, "off", later)
	_, err := r.judge()
	wantFinding(t, "a Set that was sent again", err, "repeated cut")
	r.received(onA, "on", later)
	wantFinding(t, "restored", r.restored(later.Add(time.Second)), "")
	wantFinding(t, "a whole reboot", r.works(noon), "")
}

func TestOnlyARebootThatBeganInAnOutageIsExcused(t *testing.T) {
	r := newRelays()
	r.received(cord{"stored", "a"}, "off", noon.Add(-time.Second))
	r.received(cord{"stored", "b"}, "off", noon.Add(time.Second))
	r.received(cord{"not stored", "a"}, "off", noon.Add(time.Second))
	for equipment, want := range map[string]bool{"stored": false, "not stored": true, "powered": false} {
		if got := r.offOnlySince(equipment, noon); got != want {
			t.Errorf("%s: got %t, want %t", equipment, got, want)
		}
	}
}

func TestTheJudgeOfTheSchedule(t *testing.T) {
	var table timetable
	for _, c := range []struct {
		after time.Duration
		want  string
	}{{0, ""}, {time.Minute, ""}, {3 * time.Minute, ""}, {3*time.Minute + 20*time.Second, "repeated run"}} {
		table.ran(noon.Add(c.after))
		_, err := table.judge()
		wantFinding(t, c.after.String(), err, c.want)
	}
}

func TestTheJudgeOfEnergy(t *testing.T) {
	all, later := newTotals(), noon.Add(time.Minute)
	all.note("MQTT", "db", 5, noon)
	all.note("MQTT", "db", 5, later)
	all.note("REST", "db", 4, later)
	all.note("MQTT", "modem", 1, later)
	_, err := all.judge()
	wantFinding(t, "other routes and equipment", err, "")
	wantFinding(t, "standing still", all.rises("MQTT", "db", noon), "no new energy")
	all.note("MQTT", "db", 4.999, later)
	all.note("MQTT", "db", 6, later)
	_, err = all.judge()
	wantFinding(t, "a dip that has passed", err, "dip")
	wantFinding(t, "rising", all.rises("MQTT", "db", noon), "")
}

func TestTheJudgeOfTheReport(t *testing.T) {
	m := newMeter()
	for range 10 {
		m.step()
	}
	want := func(name string, reported int, finding string) {
		t.Helper()
		_, err := m.judge(reported)
		wantFinding(t, name, err, finding)
	}
	want("exact", 1000, "")
	want("too much", 1001, "counted twice")
	want("too little", 999, "lost energy")
	m.reset(0, meterInterval)
	want("all that a reset can hide", 800, "")
	want("more than that", 799, "lost energy")
	want("too much after a reset", 1001, "counted twice")
}
