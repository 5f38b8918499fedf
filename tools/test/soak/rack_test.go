package soak

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

// The first is rebooted by commands, and the second by an automation. The spare is left to the faults.
const byCommand, byAutomation, spare = "db", "modem", "spare"

// runCycle is the route that starts that automation.
const runCycle = "/automations/cycle/control"

var rackEquipment = []string{byCommand, byAutomation, spare}

// rack is a site with equipment on two feeds, of which the second speaks SNMP.
type rack struct {
	*site
	env   []string
	feeds []*feed
	// held stops the meters while it is locked.
	held sync.Mutex
	// resting holds back further reboots.
	resting atomic.Bool

	relays    *relays
	timetable timetable
	totals    *totals
}

// startRack runs one process, or several with a Lease.
func (r *run) startRack(name, database string, members ...string) *rack {
	k := &rack{site: &site{name: name}, relays: newRelays(), totals: newTotals()}
	if k.env = k.variables(database); len(members) > 1 {
		k.Release = r.cluster.NewRelease(r.t, name)
		k.env = append(k.env, k.Install("--set=replicaCount=2")...)
		k.AwaitRight("update", lease, "yes")
	}
	a, b := newFeed("a", k.relays), newFeed("b", k.relays)
	k.feeds = []*feed{a, b}
	settings := tree{
		"Pdus.a": instance(serve(r.t, a)).With(tree{"PollInterval": 2, "Credentials": tree{"Username": harness.PDUUser, "Password": harness.PDUPassword}}),
		"Pdus.b": b.serveSNMP(r.t).Set("PollInterval", 2),

		"Webhooks.timetable.Url":  serve(r.t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { k.timetable.ran(time.Now()) })),
		"Automations.each-minute": tree{"When": tree{"Schedule": tree{"Cron": "* * * * *"}}, "Steps": []tree{{"Webhook": "timetable"}}},
		"Automations.cycle.Steps": []tree{{"Equipment": byAutomation, "Action": "reboot"}},
	}
	for index, name := range rackEquipment {
		settings["Equipment."+name] = tree{"OffSeconds": 2, "Outlets": []tree{{"Pdu": "a", "Outlet": index + 1}, {"Pdu": "b", "Outlet": index + 1}}}
	}
	for _, name := range members {
		m, config := r.newMember(k.site, name)
		m.Bridge = harness.StartBridge(r.t, config.With(settings), k.env...)
	}
	return k
}

// keepBusy reboots equipment and watches its energy, until the test ends.
func (r *run) keepBusy(k *rack) {
	ctx, first, second := r.t.Context(), r.newRandom(), r.newRandom()
	r.traffic.Go(func() { k.keepRebooting(ctx, byCommand, controlOf(byCommand), "reboot", first) })
	r.traffic.Go(func() { k.keepRebooting(ctx, byAutomation, runCycle, "run", second) })
	for _, m := range k.members {
		r.traffic.Go(func() { k.watch(ctx, m) })
	}
}

// keepRebooting sends a command for some equipment whenever it has power, whatever is broken, until ctx ends.
func (k *rack) keepRebooting(ctx context.Context, equipment, path, action string, random *rand.Rand) {
	for range every(ctx, commandInterval) {
		if random.IntN(2) == 0 && !k.resting.Load() && k.relays.ask(equipment, time.Now()) {
			// The relays are judged, whatever the reply says.
			_, _ = k.members[random.IntN(len(k.members))].command(ctx, path, action)
		}
	}
}

func controlOf(equipment string) string { return "/equipment/" + equipment + "/control" }

// watch judges the energy that a member serves, until ctx ends.
func (k *rack) watch(ctx context.Context, m *member) {
	for range every(ctx, 400*time.Millisecond) {
		var list []api.EquipmentStatus
		_, _ = m.call(ctx, http.MethodGet, "/equipment", "", &list) // One that stays silent fails to recover.
		for _, status := range list {
			if status.Energy != nil {
				k.totals.note(m.name, status.ID, *status.Energy, time.Now())
			}
		}
	}
}

// awaitRack waits until what was cut before a time has power, and reboots and energy have gone on since.
func (r *run) awaitRack(k *rack, since time.Time) {
	r.t.Helper()
	harness.Eventually(r.t, func() error {
		r.judgeTraffic()
		errs := []error{k.relays.restored(since), k.relays.works(since), k.totals.rises(overMQTT, byCommand, since)}
		for _, m := range k.members {
			errs = append(errs, k.totals.rises(m.name, byCommand, since))
		}
		return errors.Join(errs...)
	})
	k.awaitOneLeader(r.t)
}

func (k *rack) judge() error {
	_, cuts := k.relays.judge()
	_, runs := k.timetable.judge()
	_, dips := k.totals.judge()
	if err := errors.Join(cuts, runs, dips); err != nil {
		return fmt.Errorf("%s: %w", k.name, err)
	}
	return nil
}

// stopRack ends with the leader, which has no successor to finish its reboots.
func (r *run) stopRack(k *rack) {
	r.awaitReport(k, func() {
		leader, standbys := k.awaitOneLeader(r.t)
		for _, m := range standbys {
			m.Stop()
		}
		r.awaitCut(k)
		leader.Stop()
		harness.Must(r.t, k.relays.restored(time.Now()))
		r.judgeStoredReport(k)
	})

	cycles, _ := k.relays.judge()
	minutes, _ := k.timetable.judge()
	seen, _ := k.totals.judge()
	r.t.Logf("%s: %d cords cut and restored, %d scheduled runs, %d energy totals", k.name, cycles, minutes, seen)
}
