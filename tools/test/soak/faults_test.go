package soak

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

// fault breaks something, checks what must hold meanwhile, and mends it.
type fault struct {
	name  string
	cause func(*run)
}

// shortFaults are in every run.
var shortFaults = []fault{
	{"kill the broker", func(r *run) { r.withoutBroker(r.linger) }},
	{"kill the API server", func(r *run) { r.withoutAPIServer(r.awaitLeaseLost) }},
	{"kill the leader in a reboot", (*run).killInReboot}, // Seed 1 takes it late, when the schedule has had a run.
	{"hang PDUs", func(r *run) { r.breakPDUs(hang) }},
	{"freeze the leader", (*run).freezeLeader},
	{"reload", (*run).reload},
	{"lose a feed, and reset its meters", (*run).loseFeed},
	{"kill PostgreSQL and the leader in a reboot", (*run).killWithDatabase},
}

// longFaults join them in a run that has a length.
var longFaults = []fault{
	{"freeze the broker", func(r *run) { r.broker.Frozen(r.linger) }},
	{"freeze the API server", func(r *run) {
		server := r.apiServer()
		harness.Must(r.t, server.Signal(syscall.SIGSTOP))
		defer func() { harness.Must(r.t, server.Signal(syscall.SIGCONT)) }()
		r.awaitLeaseLost()
	}},
	{"kill the broker and the API server", func(r *run) { r.withoutBroker(func() { r.withoutAPIServer(r.linger) }) }},
	{"halve PDUs' replies", func(r *run) { r.breakPDUs(halve) }},
	{"drop PDUs' connections", func(r *run) { r.breakPDUs(hangUp) }},
	{"reload without a broker", func(r *run) { r.withoutBroker(r.reload) }},
	{"save a bad config", (*run).saveBadConfig},
	{"stop the leader in a reboot", (*run).stopInReboot},
	{"freeze the leader in a reboot", (*run).freezeInReboot},
	{"lose a feed of the steady rack", func(r *run) { r.withoutFeed(r.steady, r.steady.feeds[r.random.IntN(2)]) }},
	{"kill PostgreSQL", func(r *run) { r.killDatabase(func() { r.workWithoutDatabase(r.rack) }) }},
	{"kill PostgreSQL for a minute", func(r *run) { r.killDatabase(r.missCommit) }},
	{"kill PostgreSQL, and a minute later both replicas", (*run).killAfterDatabase},
	{"freeze PostgreSQL", (*run).freezeDatabase},
	{"delete the Lease", func(r *run) { r.pair.Kubectl("delete", lease) }},
}

// linger is how long a fault lasts that has no effect to wait for.
func (r *run) linger() { time.Sleep(time.Duration(500+r.random.IntN(3000)) * time.Millisecond) }

func (r *run) withoutBroker(do func()) {
	r.broker.Kill()
	do()
	r.seen.forgetPresence()
	r.broker.Start()
}

func (r *run) withoutAPIServer(do func()) {
	harness.Must(r.t, r.apiServer().Kill())
	do()
	r.cluster.WhileDown(func() {})
	r.lone.AwaitRight("get", rpduConfig, "yes")
}

// apiServer finds it among this process's children, as envtest keeps its handle to itself.
func (r *run) apiServer() *os.Process {
	server, err := os.FindProcess(r.children(os.Getpid(), "kube-apiserver")[0])
	harness.Must(r.t, err)
	return server
}

// children returns the ids of a process's children that run a program. There must be one.
func (r *run) children(parent int, program string) (pids []int) {
	out, err := exec.CommandContext(r.t.Context(), "pgrep", "-P", strconv.Itoa(parent), program).Output()
	harness.Must(r.t, err)
	for field := range strings.FieldsSeq(string(out)) {
		pid, err := strconv.Atoi(field)
		harness.Must(r.t, err)
		pids = append(pids, pid)
	}
	return pids
}

// awaitLeaseLost waits until the pair's leader reads without its Lease, and checks that the single replica carries on.
func (r *run) awaitLeaseLost() {
	harness.Eventually(r.t, func() error {
		if !slices.ContainsFunc(r.pair.members, func(m *member) bool { return m.Metrics()["rpdu2mqtt_lease_lost"].Value == 1 }) {
			return errors.New("no replica leads without its Lease")
		}
		return nil
	})
	since := time.Now()
	for _, p := range r.pair.pdus {
		harness.Eventually(r.t, func() error { return r.seen.fresh(overMQTT, p.name, since) })
	}
	r.awaitService(r.lone)
}

// breakPDUs breaks one of each protocol at each site, until their readings are withdrawn everywhere and the others' have gone on.
func (r *run) breakPDUs(how breakage) {
	broken := map[*pdu]bool{}
	for _, s := range r.sites() {
		for _, p := range []*pdu{s.pdus[r.random.IntN(snmpPDU)], s.pdus[snmpPDU]} {
			broken[p] = true
			p.fault.Store(&how)
			defer p.fault.Store(nil)
		}
	}
	since := time.Now()
	for _, s := range r.sites() {
		for _, p := range s.pdus {
			if !broken[p] {
				harness.Eventually(r.t, func() error { return r.seen.fresh(overMQTT, p.name, since) })
				continue
			}
			harness.Eventually(r.t, func() error { return r.seen.says(s.name+"/"+p.name+"/availability", "offline") })
			r.awaitOutlets(s, "no reading of "+p.name, func(o api.Outlet) bool { return o.Instance != p.name || o.Power == nil })
		}
	}
}

// reload renames outlets, and changes what takes a new connection, new drivers and other messages.
func (r *run) reload() {
	r.edition++
	name := fmt.Sprint("Edition ", r.edition)
	for _, s := range r.sites() {
		settings := tree{"MQTT.KeepAlive": 60 + r.edition, "MQTT.Qos": r.random.IntN(2), "MQTT.PublishOnChange": r.random.IntN(2) == 0}
		for _, p := range s.pdus {
			settings["Pdus."+p.name+".Connection.Timeout"] = 3 + r.edition%2
			settings["Overrides.Devices."+p.name+".Outlets.2.Name"] = name
		}
		s.save(settings)
	}
	for _, s := range r.sites() {
		r.awaitOutlets(s, name, func(o api.Outlet) bool { return o.Index != 1 || o.Name == name })
	}
}

// saveBadConfig names a file that is not there. The last good config must go on running.
func (r *run) saveBadConfig() {
	for _, s := range r.sites() {
		save := func(caFile string, valid float64) {
			s.save(tree{"Pdus." + s.pdus[0].name + ".Connection.CaFile": caFile})
			for _, m := range s.members {
				m.AwaitMetric("rpdu2mqtt_config_valid", valid)
			}
		}
		save(r.t.TempDir()+"/missing.pem", 0)
		r.awaitService(s)
		save("", 1)
	}
}

// freezeLeader wakes it once its successor has taken commands that it, too, was sent.
func (r *run) freezeLeader() {
	leader, standbys := r.pair.awaitOneLeader(r.t)
	leader.Frozen(func() {
		r.linger()
		for _, p := range r.pair.pdus {
			p.readings.excuseLastPoll()
		}
		standbys[0].AwaitMetric("rpdu2mqtt_leader", 1)
		since := time.Now()
		harness.Eventually(r.t, func() error { return r.writes.works(r.pair.commandRoute(), since) })
	})
}

// awaitOutlets waits until each member lists outlets, and all are as wanted.
func (r *run) awaitOutlets(s *site, want string, asWanted func(api.Outlet) bool) {
	r.t.Helper()
	for _, m := range s.members {
		harness.Eventually(r.t, func() error {
			outlets, err := m.outlets(r.t.Context())
			if err == nil && (len(outlets) == 0 || slices.ContainsFunc(outlets, func(o api.Outlet) bool { return !asWanted(o) })) {
				err = fmt.Errorf("%s lists %s, want %s", m.name, asJSON(r.t, outlets), want)
			}
			return err
		})
	}
}
