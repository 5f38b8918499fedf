package soak

import (
	"errors"
	"net/http"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

// awaitCut returns just after a reboot has cut a cord.
func (r *run) awaitCut(k *rack) {
	since := time.Now()
	harness.Eventually(r.t, func() error { return k.relays.cutSince(since) })
}

// awaitScheduledRun returns early enough in a minute that has had its run for a successor to repeat it.
func (r *run) awaitScheduledRun() {
	const latestSecond = 30
	hasRun := func(now time.Time) bool { return r.rack.timetable.hasRun(now) && r.solo.timetable.hasRun(now) }
	if now := time.Now(); now.Second() > latestSecond || !hasRun(now) {
		time.Sleep(time.Until(now.Truncate(time.Minute).Add(time.Minute))) // Nothing but the clock brings the next one.
	}
	harness.Eventually(r.t, func() error {
		if !hasRun(time.Now()) {
			return errors.New("the schedule has not run in this minute")
		}
		return nil
	})
}

// replace starts a new process in place of one that has ended.
func (r *run) replace(k *rack, m *member) { m.Bridge = harness.StartBridge(r.t, m.Settings, k.env...) }

// betweenPolls is the longest that a feed goes unread around a fault, on a busy machine.
const betweenPolls = 15 * time.Second

func (r *run) killInReboot() {
	r.awaitScheduledRun()
	for _, k := range r.mortalRacks() {
		leader, _ := k.awaitOneLeader(r.t)
		r.awaitCut(k)
		leader.Kill()
		// The successor finds a meter set back, and has nothing but the last commit to compare it with.
		k.feeds[0].meters[byCommand].reset(0.9, commitInterval+2*betweenPolls)
		r.replace(k, leader)
	}
}

// stopInReboot checks that the leader restores the power itself.
func (r *run) stopInReboot() {
	for _, k := range r.mortalRacks() {
		leader, standbys := k.awaitOneLeader(r.t)
		stop := func() {
			leader.Stop()
			harness.Must(r.t, k.relays.restored(time.Now()))
		}
		if r.awaitCut(k); len(standbys) > 0 {
			standbys[0].Frozen(stop)
		} else {
			stop()
		}
		r.replace(k, leader)
	}
}

func (r *run) freezeInReboot() {
	leader, standbys := r.steady.awaitOneLeader(r.t)
	r.awaitCut(r.steady)
	frozen := time.Now()
	leader.Frozen(func() {
		standbys[0].AwaitMetric("rpdu2mqtt_leader", 1)
		harness.Eventually(r.t, func() error { return r.steady.relays.restored(frozen) })
	})
}

// loseFeed takes the Geist feed from one rack, and the SNMP feed from the other.
func (r *run) loseFeed() {
	for i, feed := range r.random.Perm(2) {
		k := r.mortalRacks()[i]
		r.withoutFeed(k, k.feeds[feed])
	}
}

// withoutFeed asks for cuts before the next poll can have shown the loss. The feed returns with one meter
// set back and one at zero. The spare's is never reset, so its energy has to be exact.
func (r *run) withoutFeed(k *rack, f *feed) {
	leader, _ := k.awaitOneLeader(r.t)
	r.awaitCut(k)
	lost := time.Now()
	k.relays.setReachable(f.name, false, lost)
	time.Sleep(inFlight)
	for _, action := range []string{"off", "reboot"} {
		k.relays.ask(spare, time.Now())
		status, err := leader.command(r.t.Context(), controlOf(spare), action)
		if harness.Must(r.t, errors.Join(err, k.judge())); status != http.StatusInternalServerError {
			r.t.Errorf("%s got the status %d while feed %s was unreachable", action, status, f.name)
		}
	}
	r.linger()
	f.meters[byCommand].reset(0.9, time.Since(lost)+betweenPolls)
	f.meters[byAutomation].reset(0, time.Since(lost)+betweenPolls)
	k.relays.setReachable(f.name, true, time.Now())
}
