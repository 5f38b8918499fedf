package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

const firstOutletState = "data.dev.A1.outlet.0.state"

func TestCLIReads(t *testing.T) {
	r := newPlainRig(t)
	const hostile = "\x1b]0;x\a\u009b2JEvil"
	r.pdu.Set("data.dev.A1.outlet.1.label", hostile)
	r.pdu.Set("data.dev.A1.outlet.1.measurement.0.value", "")
	s, u := r.newShellUser(tree{
		"Equipment.web":           tree{"Name": "Shop", "Owner": "=acme", "Outlets": []tree{{"Pdu": "default", "Outlet": 1}}},
		"Automations.night.Steps": []tree{{"Wait": 1}}, "Overrides.Devices.A1.Outlets.2.Locked": true,
	})
	s.want(0, "\ndefault 127.0.0.1 ", "status")
	s.want(0, "web Shop =acme on 100 W\n\nAUTOMATION LAST RUN NEXT RUN NOTES\nnight - -", "status")
	s.with("").want(0, "default:1 Web server on 100 W 812.400 kWh Shop\ndefault:2 �]0;x��2JEvil on - 812.400 kWh locked\n", "outlets")
	s.want(3, `no instance called "nope"`, "outlets", "--instance", "nope")
	s.want(5, "is locked", "off", "default:2", "--yes", "--timeout", "0")

	var outlets []api.Outlet
	if err := json.Unmarshal([]byte(s.want(0, "", "outlets", "--json")), &outlets); err != nil || len(outlets) != 2 || outlets[1].Label != hostile {
		t.Errorf("the outlets are %+v (%v)", outlets, err)
	}
	var all tree
	if err := json.Unmarshal([]byte(s.want(0, `"id": "night"`, "status", "--json")), &all); err != nil || len(all) != 6 {
		t.Errorf("the status is %v (%v)", all, err)
	}

	r.pdu.Set(energyPathA, "812.401")
	var month string
	harness.Eventually(t, func() error {
		rows, err := u.ListEnergy(t.Context(), api.EnergyQuery{By: api.ByOwner})
		if err != nil || len(rows) == 0 || rows[0].KWh == 0 {
			return fmt.Errorf("the report is %+v (%w)", rows, err)
		}
		month = rows[0].From.Format("2006-01")
		return nil
	})
	start, err := time.Parse("2006-01", month)
	harness.Must(t, err)
	s.want(0, "OWNER ENERGY COST PEAK NOTES\n=acme 0.001 kWh -", "energy", "--month", month, "--by", "owner")
	s.want(0, fmt.Sprintf(",'=acme,'=acme,%s-01,%s,0.001,", month, start.AddDate(0, 1, 0).Format(time.DateOnly)), "energy", "--month", month, "--by", "owner", "--csv")
	s.want(0, "default Rack A1 1 Web server 0.001 kWh", "energy", "--month", month)
	s.want(0, "Evil", "energy", "--month", month, "--csv")
	s.want(0, `"equipment": "web"`, "energy", "--month", month, "--by", "equipment", "--json")
	s.want(0, "No energy is recorded by outlet for 2020-12.", "energy", "--month", "2020-12")
}

func TestCLIWatchesOutlets(t *testing.T) {
	r := newPlainRig(t)
	s, u := r.newShellUser(nil, r.startB())
	lines, screen := s.start("outlets", "--watch", "--json"), s.onTerminal(5, harness.Binary(t), "outlets", "--watch")
	lines.AwaitLog("\n", 1)
	screen.await("\x1b[2JOUTLET")
	screen.await("2 more do not fit")
	r.pdu.AwaitPolls(3)
	lines.WantLogged("\n", 1)

	r.pdu.Set(powerPathA, "123")
	lines.AwaitLog(`"value":123`, 1)
	screen.await("123 W")
	u.bridge.Stop()
	lines.AwaitLog("trying again", 1)
	screen.await("\x1b[2Jcannot reach the bridge")
	harness.Run(t, nil, "--config", u.bridge.ConfigPath)
	screen.await("123 W")
	lines.Stop()
	if screen.press("\x03"); screen.wait() != 0 {
		t.Error("Ctrl-C is reported as an error")
	}
}

func TestCLISwitchesByName(t *testing.T) {
	r := newPlainRig(t)
	b := r.startB()
	b.Set("data.dev.B2.outlet.0.label", "Backup NAS")
	s, _ := r.newShellUser(withActions(tree{
		"Equipment.nas": tree{"Name": "Backup NAS", "Outlets": []tree{{"Pdu": "pdu2", "Outlet": 1}}},
	}, "pdu2"), b)
	s.want(3, "\n default:2 outlet 2 of default, \"Storage\"\n pdu2:2 outlet 2 of pdu2, \"Storage\"\n", "off", "storage", "--yes")
	s.want(3, `no equipment or outlet is called "web"`, "on", "web")
	s.want(3, "no equipment or outlet", "on", "default:3")
	s.want(4, "add --yes", "off", "web server")
	s.want(4, "add --yes", "reboot", "nas")
	s.with("").want(5, "set RPDU2MQTT_TOKEN", "on", "nas")
	s.with("a wrong key").want(5, "refused", "on", "nas")

	s.want(0, "accepted off", "off", "WEB SERVER", "--yes")
	s.want(0, "turning off", "outlets")
	s.with("a wrong key").want(0, "accepted reboot", "reboot", "Default:2", "-y", "--token", apiKey)
	s.want(0, "accepted for equipment nas", "off", "backup nas", "--yes")
	s.want(0, "accepted on", "on", "pdu2/B2:2")
	r.pdu.WantWrites("A1/outlet/0 off", "A1/outlet/1 reboot")
	b.WantWrites("B2/outlet/0 off", "B2/outlet/1 on")
}

func TestCLINamesAnOutletOfACluster(t *testing.T) {
	r := newPlainRig(t)
	master, member := startCluster(t, fixture(t, "oneview-2hosts"))
	s, _ := r.newShellUser(withActions(nil, "pdu2"), master)
	s.want(3, "\n pdu2/"+masterID+":1 ", "on", "pdu2:1")
	s.want(0, "\npdu2/"+masterID+":1 ", "outlets")
	s.want(0, "accepted", "on", "pdu2/"+masterID+":1")
	master.WantWrites(masterID + "/outlet/0 on")
	member.WantWrites()
}

func TestCLIAsksAtATerminal(t *testing.T) {
	r := newPlainRig(t)
	s, _ := r.newShellUser(nil)
	for keys, want := range map[string]int{"n\n": 4, "\n": 4, "yes please\n": 4, "\x04": 4, "y\x03": 4, "Y\n": 0} {
		term := s.onTerminal(24, harness.Binary(t), "off", "web server")
		term.await(`Turn off outlet 1 of default, "Web server"? [y/N] `)
		if term.press(keys); term.wait() != want {
			t.Errorf("after %q the exit code is %d, want %d", keys, term.wait(), want)
		}
	}
	r.pdu.WantWrites("A1/outlet/0 off")
}

func TestCLIWaitsForWhatThePDUReports(t *testing.T) {
	r := newPlainRig(t)
	s, _ := r.newShellUser(tree{"Equipment.web.Outlets": []tree{{"Pdu": "default", "Outlet": 1}}})
	// follow checks that a command goes on waiting until the PDU has shown the last of the states.
	follow := func(action, name, result string, states ...string) {
		p := s.start(action, name, "--yes", "--wait")
		p.AwaitLog("accepted", 1)
		for _, state := range states {
			if r.pdu.AwaitPolls(3); !p.Running() {
				t.Errorf("%s %s has ended before the PDU reported %s", action, name, state)
			}
			r.pdu.Set(firstOutletState, state)
		}
		s.wantEnd(p, 0, result)
	}
	follow("off", "web", "web: reported off", "off")
	follow("on", "default:1", "Web server: reported on", "on")
	follow("reboot", "default:1", "reported on again", "rebootOff", "on")
	s.want(9, "has not been reported off", "reboot", "default:1", "--yes", "--wait", "--timeout", "5s")
	s.want(9, "default:2 is still reported on", "off", "storage", "--yes", "--wait", "--timeout", "5s")
	interrupted := s.start("off", "web", "--yes", "--wait")
	interrupted.AwaitLog("accepted", 1)
	interrupted.Signal(os.Interrupt)
	s.wantEnd(interrupted, 9, "interrupted")
	r.pdu.WantWrites("A1/outlet/0 off", "A1/outlet/0 on", "A1/outlet/0 reboot", "A1/outlet/0 reboot", "A1/outlet/1 off", "A1/outlet/0 off")
}

func TestCLIWaitsForTheRebootOfEquipment(t *testing.T) {
	for name, settings := range map[string]tree{
		"too short to see":       {"Equipment.db.OffSeconds": 0},
		"without an audit trail": {"Equipment.db.OffSeconds": 5, "Storage.Enabled": false},
	} {
		t.Run(name, func(t *testing.T) {
			f := newTwoFeeds(t, settings)
			shellUser{t: t, url: f.BaseURL, token: apiKey}.want(0, "db: reported on again", "reboot", "db", "--yes", "--wait")
			f.wantSwitched("off", "on")
		})
	}
}

func TestCLIRunsAutomations(t *testing.T) {
	r := newPlainRig(t)
	s, u := r.newShellUser(tree{
		"Equipment.web.Outlets":        []tree{{"Pdu": "default", "Outlet": 1}},
		"Automations.start-rack.Steps": []tree{{"Wait": 1}},
		"Automations.long.Steps":       []tree{{"Wait": 3600}},
		"Automations.cut.Steps":        []tree{{"Equipment": "web", "Action": "off"}},
		"Automations.trial":            tree{"ObserveOnly": true, "Steps": []tree{{"Wait": 1}}},
	})
	r.pdu.BreakWrites(harness.Refuse)
	s.want(3, `no automation is called "start"`, "run", "start")
	s.want(0, "start-rack: it has run to its end", "run", "START-RACK", "--wait")
	s.want(6, "cut has failed: step 1", "run", "cut", "--wait")
	s.want(5, "only observes", "run", "trial", "--wait")

	long := s.start("run", "long", "--wait")
	long.AwaitLog("has started", 1)
	s.want(5, "running already", "run", "long")
	u.want(200, "")(u.ControlAutomation(t.Context(), api.Named{Name: "long"}, api.AutomationCommand{Action: api.AutomationCancel}))
	s.wantEnd(long, 8, "it was cancelled")
	s.want(9, "long is still running", "run", "long", "--wait", "--timeout", "5s")
}

func TestCLIUsageErrors(t *testing.T) {
	t.Parallel()
	s := shellUser{t: t, url: fmt.Sprintf("http://%s:%d", harness.Loopback, harness.FreePort(t)), token: "s3cret"}
	for args, text := range map[string]string{
		"off": "one name", "off backup nas": "put it in quotes", "status s3cret": "only flags", "status -token=s3cret": "two hyphens",
		"outlets --colour": "unknown flag", "on x --timeout soon": "--timeout", "on x --timeout -1s": "negative",
		"energy --month 2026-13": "such as 2026-11", "energy --by colour": "one of outlet,", "energy --csv --json": "not both",
		"status --url s3cret": "must be an address", "status --url " + s.url + "?key=s3cret": "must not have a ?",
		"status --ca-file missing.pem": "cannot be read", "status --ca-file " + os.DevNull: "no PEM certificate",
	} {
		s.want(2, text, strings.Fields(args)...)
	}
	s.want(2, "one name", "off", " ", "--yes")
	s.with("s3\ncret").want(2, "one line", "status")
	s.want(0, "RPDU2MQTT_TOKEN", "off", "--help")
	s.at(strings.Replace(s.url, "//", "//user:s3cret@", 1)).want(1, "cannot reach the bridge at "+s.url, "off", "x", "--yes")
	s.want(1, "unknown flag", "validate", "--colour")
}
