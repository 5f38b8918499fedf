package soak

import (
	"fmt"
	"net/http"
	"syscall"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

// commitInterval is how often a bridge commits its readings.
const commitInterval = time.Minute

func (r *run) killDatabase(outage func()) {
	r.signalDatabase(syscall.SIGKILL)
	r.postgres.Stop()
	outage()
	r.postgres.Start()
}

func (r *run) freezeDatabase() {
	r.signalDatabase(syscall.SIGSTOP)
	defer r.signalDatabase(syscall.SIGCONT)
	r.workWithoutDatabase(r.rack)
}

// signalDatabase signals the server and its children, which have process groups of their own.
func (r *run) signalDatabase(signal syscall.Signal) {
	server := r.postgres.PID()
	harness.Must(r.t, syscall.Kill(server, syscall.SIGSTOP)) // It must start no further child meanwhile.
	for _, child := range r.children(server, "postgres") {
		_ = syscall.Kill(child, signal) // It may have ended.
	}
	harness.Must(r.t, syscall.Kill(server, signal))
}

// workWithoutDatabase checks that the outage is reported, and that readings, commands and reboots go on.
func (r *run) workWithoutDatabase(k *rack) {
	since := time.Now()
	leader, _ := k.awaitOneLeader(r.t)
	r.awaitStorage(leader, "Degraded")
	r.awaitService(r.sites()...)
	r.awaitRack(k, since)
}

// missCommit lasts until readings have had to be held back.
func (r *run) missCommit() {
	for end := time.Now().Add(commitInterval); time.Now().Before(end); {
		r.workWithoutDatabase(r.rack)
	}
}

// awaitStorage waits until a member's storage check has a status.
func (r *run) awaitStorage(m *member, want string) {
	r.t.Helper()
	harness.Eventually(r.t, func() error {
		var health tree
		if _, err := call(r.t.Context(), http.MethodGet, m.HealthURL+"/health/integrations", "", &health); err != nil {
			return err
		}
		if health.Text("entries.storage.status") != want {
			return fmt.Errorf("the storage check of %s is %v, want %s", m.name, health.Get("entries.storage"), want)
		}
		return nil
	})
}
