package soak

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/cluster"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

const (
	pdusPerSite  = 3
	snmpPDU      = pdusPerSite - 1 // The others are Geist PDUs.
	lockedOutlet = 0
	apiKey       = "the API's key"
	lease        = "leases/" + cluster.ReleaseName + "-leader"
	rpduConfig   = "rpduconfigs/" + cluster.ReleaseName
)

// site is one bridge, with PDUs, a namespace and a parent topic of its own.
type site struct {
	cluster.Release
	name    string
	pdus    []*pdu
	members []*member
	// save changes settings where this bridge reads them.
	save func(settings tree)
}

// member is one process, or in a rack, also those that replace it.
type member struct {
	*harness.Bridge
	name, api string
	apiPort   int
}

func (r *run) newSite(name string) *site {
	s := &site{Release: r.cluster.NewRelease(r.t, name), name: name}
	for i := range pdusPerSite {
		p := startPDU(r.t, len(r.pdus)+1, i == snmpPDU, &r.writes)
		s.pdus, r.pdus[p.name] = append(s.pdus, p), p
	}
	return s
}

// newMember returns a member that is not running yet, and its config.
func (r *run) newMember(s *site, name string) (*member, tree) {
	m := &member{name: name, apiPort: harness.FreePort(r.t)}
	m.api = localURL(m.apiPort) + "/api/v1"
	s.members = append(s.members, m)
	config := harness.Config(r.broker).With(tree{
		"MQTT.ParentTopic": s.name, "Overrides.PDU.ID": s.name, "Api": tree{"Enabled": true, "Port": m.apiPort},
	})
	for _, p := range s.pdus {
		config.Set("Pdus."+p.name, p.settings)
		config.Set(fmt.Sprint("Overrides.Devices.", p.name, ".Outlets.", lockedOutlet+1, ".Locked"), true)
	}
	return m, config
}

// variables stands for the Secret that a pod would get its variables from.
func (s *site) variables(database string) []string {
	env := []string{"RPDU2MQTT_API_KEY=" + apiKey, database}
	for _, p := range s.pdus[:min(len(s.pdus), snmpPDU)] {
		prefix := fmt.Sprint("RPDU2MQTT_PDU_P", p.readings.pdu)
		env = append(env, prefix+"_USERNAME="+harness.PDUUser, prefix+"_PASSWORD="+harness.PDUPassword)
	}
	return env
}

// onSQLite and onPostgres return the variable that gives a bridge a database of its own.
func (r *run) onSQLite() string   { return "RPDU2MQTT_DATA_DIRECTORY=" + r.t.TempDir() }
func (r *run) onPostgres() string { return "RPDU2MQTT_STORAGE_URL=" + r.postgres.NewDatabase() }

// startLone runs a single replica on an RpduConfig and SQLite.
func (r *run) startLone() *site {
	s := r.newSite("lone")
	s.Kubectl("apply", "--server-side", "--filename=../../../crds")
	s.Kubectl("wait", "--for=condition=Established", "--filename=../../../crds", "--timeout="+harness.Patience.String())
	m, config := r.newMember(s, "lone")
	health, metrics := harness.FreePort(r.t), harness.FreePort(r.t)
	config.With(tree{"Health.Port": health, "Prometheus.Port": metrics})
	env := s.Install("--set=kubernetesConfigSource.enabled=true", "--set-json=config="+asJSON(r.t, config))
	s.AwaitRight("get", rpduConfig, "yes")
	m.Bridge = &harness.Bridge{
		Process:   harness.Run(r.t, append(env, s.variables(r.onSQLite())...)),
		HealthURL: localURL(health), MetricsURL: localURL(metrics) + "/metrics",
	}
	s.save = func(settings tree) {
		s.Kubectl("patch", rpduConfig, "--type=merge", "--patch", asJSON(r.t, tree{"spec": tree{}.With(settings)}))
	}
	return s
}

// startPair runs two replicas with a Lease, on PostgreSQL. They read files, since on one machine
// they cannot share ports, and so cannot share an RpduConfig.
func (r *run) startPair() *site {
	s := r.newSite("pair")
	env := append(s.Install("--set=replicaCount=2"), s.variables(r.onPostgres())...)
	s.AwaitRight("update", lease, "yes")
	for _, name := range []string{"pair-a", "pair-b"} {
		m, config := r.newMember(s, name)
		m.Bridge = harness.StartBridge(r.t, config, env...)
	}
	s.save = func(settings tree) {
		for _, m := range s.members {
			m.Save(settings)
		}
	}
	return s
}

func (m *member) leads() bool { return m.Metrics()["rpdu2mqtt_leader"].Value == 1 }

// awaitOneLeader returns it, and the other members.
func (s *site) awaitOneLeader(t *testing.T) (leader *member, standbys []*member) {
	t.Helper()
	harness.Eventually(t, func() error {
		standbys = nil
		for _, m := range s.members {
			if m.leads() {
				leader = m
			} else {
				standbys = append(standbys, m)
			}
		}
		if leaders := len(s.members) - len(standbys); leaders != 1 {
			return fmt.Errorf("%s has %d leaders", s.name, leaders)
		}
		return nil
	})
	for _, m := range s.members {
		m.AwaitHealth("/readyz", http.StatusOK, "READY")
	}
	return leader, standbys
}

func localURL(port int) string { return fmt.Sprintf("http://%s:%d", harness.Loopback, port) }

func asJSON(t *testing.T, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	harness.Must(t, err)
	return string(text)
}
