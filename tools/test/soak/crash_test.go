package soak

import (
	"fmt"
	"net/http"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

// killWithDatabase kills the leader in a reboot that it has stored, and that its successor can read only later.
func (r *run) killWithDatabase() {
	leader, _ := r.rack.awaitOneLeader(r.t)
	r.awaitCut(r.rack)
	r.crashInOutage(func() {}, leader)
}

// killAfterDatabase kills every process that holds the readings of the outage, so that only the
// counters have its energy. The reboot under way is one that could not be stored.
func (r *run) killAfterDatabase() {
	r.crashInOutage(func() {
		r.missCommit()
		r.awaitCut(r.rack)
	}, r.rack.members...)
}

// crashInOutage kills PostgreSQL, and after a prelude some members of the rack. No meter is reset,
// so the report is excused nothing.
func (r *run) crashInOutage(prelude func(), victims ...*member) {
	k, outage := r.rack, time.Now()
	r.killDatabase(func() {
		prelude()
		for _, m := range victims {
			m.Kill()
		}
		for _, m := range victims {
			r.replace(k, m)
		}
		r.workWithoutDatabase(r.steady)
		r.leadWithoutDatabase(k, outage)
	})
	leader, _ := k.awaitOneLeader(r.t)
	harness.Eventually(r.t, func() error {
		if !k.relays.ask(byAutomation, time.Now()) {
			return fmt.Errorf("left off: %s, though the database is back", byAutomation)
		}
		return r.accepts(leader, runCycle, "run")
	})
}

// leadWithoutDatabase checks that a new leader reports the outage, takes commands and runs no automation.
// It turns on what a reboot has cut since the outage began, as a user would have to. An earlier
// reboot was stored, and is left for the leader to finish.
func (r *run) leadWithoutDatabase(k *rack, outage time.Time) {
	leader, _ := k.awaitOneLeader(r.t)
	r.awaitStorage(leader, "Degraded")
	if err := k.relays.restored(outage); err != nil {
		r.t.Logf("for the new leader to turn on: %q", err)
	}
	for _, equipment := range rackEquipment {
		unstored := k.relays.offOnlySince(equipment, outage)
		if unstored {
			r.t.Logf("the reboot of %s was not stored", equipment)
		}
		if unstored || equipment == spare {
			harness.Eventually(r.t, func() error { return r.accepts(leader, controlOf(equipment), "on") })
		}
	}
	status, err := leader.command(r.t.Context(), runCycle, "run")
	if harness.Must(r.t, err); status != http.StatusServiceUnavailable {
		r.t.Errorf("a run got the status %d from a leader that has never read its database", status)
	}
}

// accepts sends a command, and returns an error unless the member has carried it out.
func (r *run) accepts(m *member, path, action string) error {
	status, err := m.command(r.t.Context(), path, action)
	if err == nil && status != http.StatusOK {
		err = fmt.Errorf("%s answers %s for %s with the status %d", m.name, action, path, status)
	}
	return err
}
