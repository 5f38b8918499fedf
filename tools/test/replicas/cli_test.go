package replicas

import (
	"strings"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

// cliWorksThroughAStandby sends every command to the process that does not lead.
func cliWorksThroughAStandby(s site) {
	const state = "data.dev.A1.outlet.0.state"
	s.extra = tree{
		"Equipment.db":            tree{"Outlets": []tree{{"Pdu": "default", "Outlet": 1}}, "OffSeconds": 1},
		"Automations.night.Steps": []tree{{"Wait": 1}},
	}
	_, standby := s.pair(s.install("replicaCount=2"))
	start := func(args ...string) *harness.Process {
		return harness.Run(s.t, []string{"RPDU2MQTT_URL=" + standby.api, "RPDU2MQTT_TOKEN=" + apiKey}, args...)
	}
	want := func(p *harness.Process, code int, text string) {
		s.t.Helper()
		if got := p.Wait(); got != code || !strings.Contains(p.Log(), text) {
			s.t.Errorf("the exit code is %d, want %d with %q; the output is\n%s", got, code, text, p.Log())
		}
	}

	reboot := start("reboot", "db", "--yes", "--wait")
	for _, action := range []string{"off", "on"} {
		s.pdu.WantWrites("A1/outlet/0 " + action)
		if s.pdu.AwaitPolls(2); !reboot.Running() {
			s.t.Errorf("the wait has ended before the PDU reported %s", action)
		}
		s.pdu.Set(state, action)
	}
	want(reboot, 0, "reported on again")
	want(start("run", "night", "--wait"), 0, "it has run to its end")
	want(start("off", "default:2", "--yes"), 5, "locked")

	s.pdu.BreakWrites(harness.Refuse)
	want(start("off", "default:1", "--yes"), 6, "failed")
	s.pdu.BreakWrites(harness.HangUp)
	want(start("reboot", "default:1", "--yes", "--wait"), 7, "outcome unknown")
	s.wantOnly("A1/outlet/0 off", "A1/outlet/0 reboot")
}
