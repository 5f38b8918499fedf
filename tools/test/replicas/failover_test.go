package replicas

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/cluster"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

const (
	logLeads   = "is now the leader"
	logDeposed = "is no longer the leader"
	logNoLease = "Cannot use the Lease"
)

func TestFailover(t *testing.T) {
	t.Parallel()
	c := cluster.Start(t)
	for name, test := range map[string]func(site){
		"stop-and-kill": stopAndKill, "frozen": frozenLeader, "queue": queueIsDropped,
		"no-rights": noRights, "resource": resourceMode, "deleted": deletedLease, "cut-off": cutOff,
		"history": historyIsCountedOnce, "reboot": successorEndsTheReboot, "cli": cliWorksThroughAStandby,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(newSite(t, c, name))
		})
	}
}

// pair starts a leader, and then a standby that has live data.
func (s site) pair(env []string) (leader, standby *member) {
	s.t.Helper()
	leader = s.start(env...)
	s.awaitOnline()
	return leader, s.standby(env, 4321)
}

func (s site) standby(env []string, watts int) *member {
	s.t.Helper()
	m := s.start(env...)
	s.awaitLive(m, watts, m.api+"/api/v1/readings", m.gui+"/api/rack")
	m.AwaitHealth("/readyz", http.StatusOK, "READY")
	return m
}

func stopAndKill(s site) {
	env := s.install("replicaCount=2")
	first, second := s.pair(env)
	first.AwaitMetric("rpdu2mqtt_leader", 1)
	second.AwaitMetric("rpdu2mqtt_leader", 0)
	for series := range second.Metrics() {
		if strings.Contains(series, "realpower") || strings.Contains(series, "pdu=") {
			s.t.Errorf("a standby exports %s", series)
		}
	}
	s.command("off")
	s.pdu.WantWrites("A1/outlet/0 off")
	second.post(second.api+outletRoute+"0/control", `{"action":"on"}`, "200")
	s.wantOnly("A1/outlet/0 on")

	first.Stop()
	second.AwaitLog(logLeads, 1)
	s.awaitOnline()
	s.command("reboot")
	s.wantOnly("A1/outlet/0 reboot")

	third := s.standby(env, 4322)
	second.Kill()
	s.seen.Await(status, "offline")
	s.command("off") // Nobody leads, so it is lost and not run late.
	third.AwaitLog(logLeads, 1)
	s.awaitOnline()
	s.wantOnly()
}

// frozenLeader wakes with a command in its socket that its successor has run.
func frozenLeader(s site) {
	old, next := s.pair(s.install("replicaCount=2"))
	old.Frozen(func() {
		next.AwaitLog(logLeads, 1)
		s.awaitOnline()
		s.command("reboot")
		s.pdu.WantWrites("A1/outlet/0 reboot")
	})
	old.AwaitLog(logDeposed, 1)
	old.AwaitMetric("rpdu2mqtt_leader", 0)
	s.awaitLive(old, 4323, old.api+"/api/v1/readings")
	s.awaitOnline()
	s.wantOnly()
}

// deletedLease has the standby find the Lease gone while the leader, which is
// frozen only so that it comes second, still counts on it.
func deletedLease(s site) {
	old, next := s.pair(s.install("replicaCount=2"))
	old.Frozen(func() {
		renewed, err := time.Parse(time.RFC3339, s.Kubectl("get", "lease", release+"-leader", "--output=jsonpath={.spec.renewTime}"))
		harness.Must(s.t, err)
		s.Kubectl("delete", "lease", release+"-leader")
		next.AwaitLog(logLeads, 1)
		if waited := time.Since(renewed); waited < 8*time.Second {
			s.t.Errorf("the standby led %s after a renewal, which the leader trusts for 8 s", waited)
		}
	})
	s.awaitOnline()
}

func queueIsDropped(s site) {
	leader := s.start(s.install("replicaCount=2")...)
	s.awaitOnline()
	answer := make(chan struct{})
	s.pdu.BreakWrites(func(w http.ResponseWriter, r *http.Request, body []byte) {
		select {
		case <-answer:
			_, _ = w.Write(body)
		case <-r.Context().Done():
		}
	})
	leader.Save(tree{"Pdus.default.Connection.Timeout": 60})
	leader.AwaitLog("Configuration reloaded", 1)
	s.seen.AwaitMore(power, 2)
	s.command("off")
	s.command("reboot")
	s.pdu.WantWrites("A1/outlet/0 off")
	s.seen.AwaitMore(power, 1)

	s.Kubectl("patch", "lease", release+"-leader", "--type=merge", "--patch", "spec: {holderIdentity: another, leaseDurationSeconds: 600}")
	leader.AwaitLog(logDeposed, 1)
	close(answer)
	leader.AwaitLog("Command dropped", 1)
	for _, post := range s.pdu.TakePosts() {
		if post.String() != "logout" {
			s.t.Errorf("the PDU received %s", post)
		}
	}
}

func noRights(s site) {
	env := s.install("replicaCount=2")
	s.Kubectl("delete", "rolebinding", release+"-leader")
	s.awaitRight("no")
	m := s.start(env...)
	m.AwaitLog(logNoLease, 1)
	m.AwaitHealth("/readyz", http.StatusServiceUnavailable, "NOT READY: cannot use the Lease")
	if retained := s.broker.Retained(); len(retained) > 0 {
		s.t.Errorf("a worker without the Lease published %v", retained)
	}
	s.install("replicaCount=2")
	s.awaitOnline()
}

func resourceMode(s site) {
	config, err := json.Marshal(s.config().With(tree{"Health.Enabled": false, "Prometheus": nil}))
	harness.Must(s.t, err)
	s.Kubectl("apply", "--server-side", "--filename=../../../crds")
	s.Kubectl("wait", "--for=condition=Established", "--filename=../../../crds")
	env := s.install("split.enabled=true,split.worker.replicaCount=2,kubernetesConfigSource.enabled=true", "--set-json=config="+string(config))
	for _, variable := range [][2]string{{"MQTT_USERNAME", harness.BrokerUser}, {"MQTT_PASSWORD", harness.BrokerPassword}} {
		env = append(env, "RPDU2MQTT_"+variable[0]+"="+variable[1])
	}
	awaitReady := func(want string) {
		s.t.Helper()
		s.Kubectl("wait", "rpduconfig/"+release, "--for=condition=Ready="+want, "--timeout="+harness.Patience.String())
	}
	first := harness.Run(s.t, env)
	s.awaitOnline()
	second := harness.Run(s.t, env)
	second.AwaitLog("Connected to the broker", 1)
	first.Stop()
	second.AwaitLog(logLeads, 1)
	s.awaitOnline()
	awaitReady("True")
	second.Stop()
	awaitReady("False")
}

func TestALeaderReadsButDoesNotSwitchWhileTheAPIServerIsAway(t *testing.T) {
	t.Parallel()
	s := newSite(t, cluster.Start(t), "away")
	leader, standby := s.pair(s.install("replicaCount=2"))
	s.cluster.WhileDown(func() {
		// A reset does no harm while the Lease still holds.
		harness.Eventually(t, func() error {
			if got := standby.call(http.MethodPost, standby.api+outletRoute+"0/control", `{"action":"resetstats"}`); !strings.Contains(got, "cannot renew its Lease") {
				return fmt.Errorf("a command gives %s", got)
			}
			return nil
		})
		s.pdu.TakePosts()
		s.command("off")
		leader.await(leader.HealthURL+"/health/integrations", "refuses commands")
		leader.AwaitMetric("rpdu2mqtt_lease_lost", 1)
		// This outlasts the proof that the leader had of being alone when its Lease ran out.
		s.seen.AwaitMore(power, 10)
		s.awaitLive(standby, 4330, standby.api+"/api/v1/readings")
		s.awaitOnline()
		leader.WantLogged(logDeposed, 0)
	})
	s.wantOnly()
	harness.Eventually(t, func() error {
		if got := standby.call(http.MethodPost, standby.api+outletRoute+"0/control", `{"action":"on"}`); !strings.HasPrefix(got, "200") {
			return fmt.Errorf("a command gives %s", got)
		}
		return nil
	})
	s.wantOnly("A1/outlet/0 on")
}

// cutOff takes the right to the Lease from the leader alone, by giving it to a second account.
func cutOff(s site) {
	env := s.install("replicaCount=2")
	old := s.start(env...)
	s.awaitOnline()
	s.Kubectl("create", "serviceaccount", "other")
	s.Kubectl("create", "rolebinding", "other", "--role="+release+"-leader", "--serviceaccount=cut-off:other")
	next := s.standby(append(env, "KUBECONFIG="+s.cluster.Endpoint().Kubeconfig(s.t, s.Kubectl("create", "token", "other"), "")), 4321)

	s.Kubectl("delete", "rolebinding", release+"-leader")
	next.AwaitLog(logLeads, 1)
	old.AwaitLog(logDeposed, 1)
	old.AwaitMetric("rpdu2mqtt_leader", 0)
	s.awaitOnline()
	s.command("reboot")
	s.wantOnly("A1/outlet/0 reboot")
}

// BenchmarkTakeover measures from a leader's end to its successor's first reading.
func BenchmarkTakeover(b *testing.B) {
	c, sites := cluster.Start(b), 0
	for name, end := range map[string]func(*harness.Process){"stop": (*harness.Process).Stop, "kill": (*harness.Process).Kill} {
		b.Run(name, func(b *testing.B) {
			sites++
			s := newSite(b, c, fmt.Sprint(name, sites))
			env := s.install("replicaCount=2")
			leader, standby := s.pair(env)
			var longest time.Duration
			for watts := 5000; b.Loop(); watts += 2 {
				began := time.Now()
				end(leader.Process)
				s.pdu.Set(powerPath, fmt.Sprint(watts))
				s.seen.Await(power, fmt.Sprint(watts))
				longest = max(longest, time.Since(began))
				b.StopTimer()
				leader, standby = standby, s.standby(env, watts+1)
				b.StartTimer()
			}
			b.ReportMetric(longest.Seconds(), "longest-s")
		})
	}
}
