package sim

import (
	"fmt"
	"io"
	"math"
	"net/http"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
)

// bench is a model with a clock that the test moves.
type bench struct {
	*testing.T
	agent *Agent
	now   time.Time
}

func newBench(t *testing.T, options Options) *bench {
	t.Helper()
	b := &bench{T: t, now: time.Unix(1e9, 0)}
	options.Now = func() time.Time { return b.now }
	var err error
	if b.agent, err = New(options); err != nil {
		t.Fatal(err)
	}
	return b
}

func (b *bench) wait(d time.Duration) { b.now = b.now.Add(d) }

func (b *bench) get(name string) string {
	return strings.TrimPrefix(ask(b.T, b.agent, "v2c public get "+name), name+"=")
}

func (b *bench) number(name string) float64 {
	b.Helper()
	n, err := strconv.ParseFloat(b.get(name), 64)
	if err != nil {
		b.Fatal(err)
	}
	return n
}

func (b *bench) expect(name, want string) {
	b.Helper()
	if got := b.get(name); got != want {
		b.Errorf("%s is %q, want %q", name, got, want)
	}
}

func (b *bench) set(variable string) {
	b.Helper()
	if got := ask(b.T, b.agent, "v2c private set "+variable); !strings.Contains(got, "=") {
		b.Fatalf("set %s: %s", variable, got)
	}
}

func (b *bench) fault(fault Fault) {
	b.Helper()
	if err := b.agent.SetFault(fault); err != nil {
		b.Fatal(err)
	}
}

// pdus describes the third outlet of each model, and its inlet.
var pdus = map[Model]struct {
	on, off, reboot, name       string
	state, isOn, isOff, lagging string
	watts, energy               string
	perKWh                      float64
	load, normal, overloaded    string
}{
	APC: {
		apc + ".9.2.4.1.5.3|2|1", apc + ".9.2.4.1.5.3|2|2", apc + ".9.2.4.1.5.3|2|3", apc + ".9.2.1.1.3.3",
		apc + ".9.2.3.1.5.3", "2", "1", "2", apc + ".9.4.3.1.7.3", apc + ".9.4.3.1.11.3", 10, apc + ".6.3.1.4.1", "2", "4",
	},
	Raritan: {
		raritan + ".4.1.2.1.2.1.3|2|1", raritan + ".4.1.2.1.2.1.3|2|0", raritan + ".4.1.2.1.2.1.3|2|2", raritan + ".3.5.3.1.3.1.3",
		raritan + ".5.4.3.1.3.1.3.14", "7", "8", "7", raritan + ".5.4.3.1.4.1.3.5", raritan + ".5.4.3.1.4.1.3.8", 1000,
		raritan + ".5.2.3.1.3.1.1.1", "4", "6",
	},
	Eaton: {
		eaton + ".6.6.1.4.1.3|2|0", eaton + ".6.6.1.3.1.3|2|0", eaton + ".6.6.1.5.1.3|2|0", eaton + ".6.1.1.3.1.3",
		eaton + ".6.6.1.2.1.3", "1", "0", "2", eaton + ".6.5.1.3.1.3", eaton + ".6.5.1.4.1.3", 1000, eaton + ".3.3.1.5.1.1.1", "0", "4",
	},
}

func TestOutletsSwitchAndAreRenamedAfterTheLag(t *testing.T) {
	for model, o := range pdus {
		t.Run(string(model), func(t *testing.T) {
			b := newBench(t, Options{Model: model, Lag: time.Second})
			b.set(o.off)
			b.set(o.name + "|4|db-1")
			b.expect(o.state, o.lagging)
			b.expect(o.name, "Hypervisor 1")
			b.wait(time.Second)
			b.expect(o.state, o.isOff)
			b.expect(o.watts, "0")
			b.expect(o.name, "db-1")

			b.set(o.on)
			b.wait(time.Second)
			b.expect(o.state, o.isOn)

			b.set(o.reboot)
			b.wait(time.Second)
			b.expect(o.watts, "0")
			b.wait(rebootTime)
			b.expect(o.state, o.isOn)

			b.set(o.reboot)
			b.wait(time.Second)
			b.set(o.off)
			b.wait(time.Minute)
			b.expect(o.state, o.isOff)
		})
	}
}

func TestADelayedCommandWaitsAndCanBeCancelled(t *testing.T) {
	const command = apc + ".9.2.4.1.5.3|2|"
	o, b := pdus[APC], newBench(t, Options{Model: APC})
	b.set(command + "6")
	b.wait(outletDelay - time.Second)
	b.expect(o.state, o.isOn)
	b.wait(time.Second)
	b.expect(o.state, o.isOff)

	b.set(command + "5")
	b.set(command + "8")
	b.wait(time.Minute)
	b.expect(o.state, o.isOff)
}

func TestEnergyFollowsThePowerAndStopsWithIt(t *testing.T) {
	for model, o := range pdus {
		t.Run(string(model), func(t *testing.T) {
			b := newBench(t, Options{Model: model})
			watts, before := b.number(o.watts), b.number(o.energy)
			b.wait(1000 * time.Hour)
			if used := (b.number(o.energy) - before) / o.perKWh; watts < 100 || math.Abs(used/watts-1) > 0.15 {
				t.Errorf("%v W used %v kWh in 1000 hours", watts, used)
			}
			b.set(o.off)
			stopped := b.get(o.energy)
			b.wait(time.Hour)
			b.expect(o.energy, stopped)

			b.expect(o.load, o.normal)
			b.fault(Overload)
			b.expect(o.load, o.overloaded)
		})
	}
}

func TestABadSetChangesNothing(t *testing.T) {
	o := pdus[APC]
	b := newBench(t, Options{Model: APC})
	for bad, want := range map[string][2]string{
		o.state + "|2|1":                         {"NotWritable at 2", "NoSuchName at 2"},
		apc + ".9.2.4.1.5.99|2|1":                {"NotWritable at 2", "NoSuchName at 2"},
		apc + ".9.2.4.1.5.1|66|1":                {"WrongType at 2", "BadValue at 2"},
		apc + ".9.2.4.1.5.1|2|0":                 {"WrongValue at 2", "BadValue at 2"},
		o.name + "|4|" + strings.Repeat("x", 33): {"WrongLength at 2", "BadValue at 2"},
	} {
		for i, version := range []string{"v2c", "v1"} {
			if got := ask(t, b.agent, fmt.Sprint(version, " private set ", o.off, " ", bad)); got != want[i] {
				t.Errorf("%s %s: got %s, want %s", version, bad, got, want[i])
			}
		}
	}
	b.expect(o.state, o.isOn)

	b.fault(LostReply)
	if got := ask(t, b.agent, "v2c private set "+o.off); got != "silence" {
		t.Errorf("got %s", got)
	}
	b.expect(o.state, o.isOff)
}

func TestTheBatteryDrainsAndRecharges(t *testing.T) {
	b := newBench(t, Options{Model: UPS})
	expect := func(want string) {
		t.Helper()
		// The source, then the battery's status, seconds in use, minutes left and charge.
		var got []string
		for _, name := range []string{".4.1.0", ".2.1.0", ".2.2.0", ".2.3.0", ".2.4.0"} {
			got = append(got, b.get(ups+name))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
	b.wait(time.Hour)
	b.fault(OnBattery)
	expect("5 2 0 20 100")
	b.expect(ups+".3.3.1.3.1", "0")
	b.wait(16 * time.Minute)
	expect("5 3 960 4 20")
	b.wait(time.Hour)
	expect("5 4 4560 0 0")
	b.fault(NoFault)
	b.wait(10 * time.Minute)
	expect("3 2 0 10 50")
}

func TestARestartResetsOnlyTheUptime(t *testing.T) {
	const uptime = "1.3.6.1.2.1.1.3.0"
	o := pdus[APC]
	b := newBench(t, Options{Model: APC})
	b.set(o.off)
	b.wait(time.Minute)
	b.expect(uptime, "6000")
	if err := b.agent.Restart(); err != nil {
		t.Fatal(err)
	}
	b.wait(time.Second)
	b.expect(uptime, "100")
	b.expect(o.state, o.isOff)
}

func TestControlRequestsListNoCommunity(t *testing.T) {
	agent := replay(t, recording)
	address := "http://" + serve(t, agent).URL.Host
	ask(t, agent, "v1 hunter2 get 1.3.1.0")
	ask(t, agent, "v2c private set 1.3.1.0|4|db-1")
	const write = `{"number":2,"type":"SetRequest","version":"v2c","access":"write","variables":["1.3.1.0|4|db-1"],"time":T}`
	for _, c := range []struct{ method, path, body, want string }{
		{"GET", "/sim/requests", "", `200 [{"number":1,"type":"GetRequest","version":"v1","access":"none","variables":["1.3.1.0"],"time":T},` + write + "]"},
		{"GET", "/sim/writes", "", "200 [" + write + "]"},
		{"PUT", "/sim/fault", "silent\n", "204"},
		{"PUT", "/sim/fault", "fire", `400 unknown fault "fire"`},
		{"PUT", "/sim/fault", "on-battery", "400 the fault on-battery needs a model"},
		{"GET", "/sim/fault", "", "200 silent"},
		{"POST", "/sim/restart", "", "400 the values of a replayed recording do not change"},
		{"GET", "/api", "", "404 use GET or PUT /sim/fault"},
	} {
		request, _ := http.NewRequestWithContext(t.Context(), c.method, address+c.path, strings.NewReader(c.body))
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(response.Body)
		_ = response.Body.Close()
		body = regexp.MustCompile(`"time":"2[^"]+"`).ReplaceAll(body, []byte(`"time":T`))
		if got := fmt.Sprintf("%d %s", response.StatusCode, body); !strings.HasPrefix(got, c.want) {
			t.Errorf("%s %s: got %s, want %s", c.method, c.path, got, c.want)
		}
	}
}

// Net-SNMP has its own codec, and fails a walk whose OIDs do not increase.
func TestNetSNMPWalksAndSwitchesEveryModel(t *testing.T) {
	if _, err := exec.LookPath("snmpbulkwalk"); err != nil {
		t.Skip("this needs Net-SNMP's tools: apt-get install snmp")
	}
	for _, model := range Models() {
		t.Run(string(model), func(t *testing.T) {
			b := newBench(t, Options{Model: model, Outlets: 3})
			host := serve(t, b.agent).URL.Host
			run := func(tool, version string, args ...string) string {
				cmd := exec.CommandContext(t.Context(), tool, append([]string{version, "-c", "private", "-t", "30", "-On", "-m", "", host}, args...)...)
				cmd.Env = append(cmd.Environ(), "SNMP_PERSISTENT_DIR="+t.TempDir())
				output, err := cmd.Output()
				if err != nil {
					t.Fatalf("%s %s: %v\n%s", tool, version, err, output)
				}
				return string(output)
			}
			v1, _, _ := strings.Cut(run("snmpwalk", "-v1", ".1.3"), "End of MIB")
			if got := strings.Count(v1, "\n"); got != len(b.agent.mib) {
				t.Errorf("walked %d of %d variables", got, len(b.agent.mib))
			}
			for _, tool := range []string{"snmpwalk", "snmpbulkwalk"} {
				if v2c := run(tool, "-v2c", ".1.3"); !strings.HasPrefix(v2c, v1) {
					t.Errorf("%s differs from version 1:\n%s", tool, v2c)
				}
			}
			if o, switched := pdus[model]; switched {
				name, value, _ := strings.Cut(o.off, "|2|")
				run("snmpset", "-v2c", name, "i", value, o.name, "s", "Mail server")
				b.expect(o.state, o.isOff)
				b.expect(o.name, "Mail server")
			}
		})
	}
}
