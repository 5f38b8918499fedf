package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

func command(number int, action string) api.RackCommand {
	return api.RackCommand{Instance: "default", Target: api.CommandOutlet, Device: "A1", Number: number, Action: action}
}

func TestEveryGUIRouteNeedsSignIn(t *testing.T) {
	t.Parallel()
	r := startGUI(t, nil)
	for _, route := range append([]api.Route{{Endpoint: api.Endpoint{Method: http.MethodGet, Path: "/"}}}, api.GUI...) {
		r.do(route.Method, route.Path, nil, "Authorization", "").want(http.StatusUnauthorized)
	}
	r.post("/api/control", command(1, "off"), "Sec-Fetch-Site", "cross-site").want(http.StatusForbidden)
	r.pdu.WantWrites()
}

func TestTheAppIsServedPackedOrNot(t *testing.T) {
	t.Parallel()
	r := startGUI(t, nil)
	page := r.get("/").want(http.StatusOK, "<html")
	r.get("/", "If-None-Match", page.header.Get("ETag")).want(http.StatusNotModified)
	packed, plain := r.get("/app.js", "Accept-Encoding", "gzip"), r.get("/app.js", "Accept-Encoding", "identity")
	if packed.header.Get("Content-Encoding") != "gzip" || len(packed.body) >= len(plain.body) || !strings.HasPrefix(plain.header.Get("Content-Type"), "text/javascript") {
		t.Errorf("%d bytes with %v, and %d with %v", len(packed.body), packed.header, len(plain.body), plain.header)
	}
	r.get("/api/nothing").want(http.StatusNotFound, `"ok":false`)
}

func TestReadingsAreCompressedButNothingConfidential(t *testing.T) {
	t.Parallel()
	r := startGUI(t, nil)
	for want, routes := range map[string][]api.Route{
		"gzip": {api.GetRack.Route(), api.GetHistory.Route(), api.GetPaths.Route()},
		"":     {api.GetConfig.Route(), api.GetSource.Route(), api.GetDiagnostics.Route(), api.SearchAudit.Route()},
	} {
		for _, route := range routes {
			if got := r.get(route.Path, "Accept-Encoding", "gzip").want(http.StatusOK).header.Get("Content-Encoding"); got != want {
				t.Errorf("%s has the encoding %q, want %q", route.Name, got, want)
			}
		}
	}
	r.post(api.GetTrends.Path, api.TrendRequest{}).want(http.StatusBadRequest, "from 1 to 200 outlets")
	harness.Eventually(t, func() error {
		if got := as[api.OutletHistory](r.post(api.GetTrends.Path, api.TrendRequest{Outlets: []string{"default/A1/1", "none"}})); len(got.Outlets) != 1 {
			return fmt.Errorf("the trends are %v", got)
		}
		return nil
	})
}

func TestReadingsAndAnOutage(t *testing.T) {
	t.Parallel()
	r := startGUI(t, nil)
	r.get("/api/status").want(http.StatusOK, `"configSource":"file (`, `"configWritable":true`, `"mqttConnected":true`, `"auth":"basic"`, `"user":"admin"`)
	r.get("/api/livedata").want(http.StatusOK, `"count":6`, `"types":["energy","realPower"]`,
		`{"device":"rack_pdu","source":"outlet_1","type":"realPower","value":100,"units":"W"}`,
		`{"device":"Rack A1","source":"Web server","kind":"outlet","number":1,"state":"on","values":{"energy":812.4,"realPower":100}}`)
	r.get("/api/livedata?instance=other").want(http.StatusNotFound)
	r.get("/api/rack").want(http.StatusOK, `"hasBroker":true,"power":100,`) // The phase, without its two outlets.
	harness.Eventually(t, func() error {
		if total, outlets := r.get("/api/history").body, r.get("/api/history/outlets").body; !strings.Contains(total, "[100") || !strings.Contains(outlets, ",100]") {
			return fmt.Errorf("the history is %s and %s", total, outlets)
		}
		return nil
	})

	next := r.events()
	r.pdu.Set("data.dev.A1.outlet.1.measurement.0.value", "42.5")
	if !next(`"loads":{"default/A1/2":{"power":42.5,"energy":812.4}}`) {
		t.Fatal("the stream ended")
	}
	r.pdu.Stop()
	rack := r.awaitRack("stale", func(rack api.Rack) bool { return rack.Outlets[0].Stale })
	faulty := slices.IndexFunc(rack.Summary.Checks, func(check api.RackCheck) bool { return check.Level == api.LevelBad })
	if rack.Outlets[0].Load.Power != nil || rack.Summary.Power != nil || faulty < 0 || rack.Summary.Checks[faulty].Setting != "Pdus.default" {
		t.Errorf("with the PDU down, the rack is %+v", rack)
	}
	r.get("/api/livedata").want(http.StatusServiceUnavailable)

	r.bridge.ChangeSettings(tree{"Gui.Password": "another"})
	if next("no event holds this") {
		t.Error("the stream outlived its password")
	}
}

func TestGUIControl(t *testing.T) {
	t.Parallel()
	r := startGUI(t, tree{"Overrides.Devices.A1.Outlets.2.Locked": true})
	seen := r.broker.Record()
	for _, instance := range []string{"", "other"} {
		unknown := command(1, "off")
		unknown.Instance = instance
		r.post("/api/control", unknown).want(http.StatusNotFound)
	}
	r.post("/api/control", command(0, "off")).want(http.StatusBadRequest)
	r.post("/api/control", command(1, "explode")).want(http.StatusBadRequest)
	r.post("/api/control", command(3, "off")).want(http.StatusNotFound)
	r.post("/api/control", command(2, "reboot")).want(http.StatusConflict, "locked")
	r.post("/api/control", []byte(`{"number":"1"}`)).want(http.StatusBadRequest, "number")
	r.pdu.WantWrites()

	r.post("/api/control", command(1, "off")).want(http.StatusOK)
	r.pdu.WantWrites("A1/outlet/0 off")
	seen.Await("rPDU2MQTT/A1/outlets/0/state", "off")
	r.get("/api/rack").want(http.StatusOK, `"state":"on","pending":"off"`)
	r.pdu.Set("data.dev.A1.outlet.0.state", "off")
	r.awaitRack("off", func(rack api.Rack) bool { return rack.Outlets[0].State == "off" && rack.Outlets[0].Pending == "" })

	rename, delay := command(1, "label"), command(1, "onDelay")
	rename.Value, delay.Value = "<b>db</b>", "12"
	r.post("/api/control", rename).want(http.StatusOK)
	r.post("/api/control", delay).want(http.StatusOK)
	if outlet := as[api.Rack](r.get("/api/rack")).Outlets[0]; outlet.Name != rename.Value || *outlet.OnDelay != 12 {
		t.Errorf("the outlet is %+v", outlet)
	}
	r.pdu.BreakWrites(harness.HangUp)
	r.post("/api/control", command(1, "reboot")).want(http.StatusGatewayTimeout)

	for range 200 {
		r.post("/api/control", command(2, "off"))
	}
	r.post("/api/control", command(3, "on"))
	audit := as[api.Diagnostics](r.get("/api/diagnostics")).Audit
	if last := audit[0]; len(audit) != 200 || last.Source != "gui" || last.Who != "admin" || last.Target != "outlet 3 of A1" || last.Result != "refused" {
		t.Errorf("%d entries, the newest %+v", len(audit), last)
	}
}

func TestAReviewWarnsOfReadingsThatShareAName(t *testing.T) {
	t.Parallel()
	r := startGUI(t, tree{"EmonCMS": tree{"Enabled": true, "Url": harness.StartEmonCMS(t).URL, "ApiKey": "key"}})
	r.post("/api/config/review", r.draft(tree{"Overrides.Devices.A1.Outlets.2.ID": "db"})).want(http.StatusOK, `"warnings":[]`)
	r.post("/api/config/review", r.draft(tree{"Overrides.Devices.A1.Outlets.2.ID": "outlet_1"})).
		want(http.StatusOK, `"errors":[]`, `"path":"Prometheus"`, `"path":"EmonCMS"`, "same name to realPower of Web server on Rack A1 and to")
}

func TestPathsAreThoseReallyExported(t *testing.T) {
	t.Parallel()
	emon := harness.StartEmonCMS(t)
	r := startGUI(t, tree{
		"EmonCMS":                                tree{"Enabled": true, "Url": emon.URL, "ApiKey": "key", "InputNameTemplate": "{name}-{number}-{type}"},
		"Prometheus.MetricNameTemplate":          "rack_{type}_{units}",
		"Prometheus.Labels":                      []string{"source", "name"},
		"Overrides.Measurements.realPower.ID":    "watts",
		"Overrides.Devices.A1.Outlets.1.Name":    `The "big" one`,
		"Overrides.Devices.A1.Outlets.2.Enabled": false,
	})
	seen, inputs := r.broker.Record(), emon.AwaitMore(1)
	metrics := harness.AwaitHTTP(t, r.bridge.MetricsURL, http.StatusOK, "")
	rows := as[api.ExportedPaths](r.get("/api/paths")).Rows
	if len(rows) != 4 || len(inputs) != 4 {
		t.Fatalf("the rows are %+v, and the inputs %v", rows, inputs)
	}
	for _, row := range rows {
		seen.AwaitCount(row.MQTT, 1)
		if _, sent := inputs[row.EmonCMS]; !sent || !strings.Contains(metrics, "\n"+row.Prometheus+" ") || row.Prometheus == "" {
			t.Errorf("%+v is not what is exported", row)
		}
	}
	if found := as[api.ExportedPaths](r.get("/api/paths?search=BIG+one&limit=1")); found.Count != 2 || len(found.Rows) != 1 {
		t.Errorf("a search found %+v", found)
	}
	r.post("/api/config/preview", r.draft(tree{"MQTT.ParentTopic": "attic", "Prometheus.MetricNameTemplate": "x_{type}"})).
		want(http.StatusOK, `"Prometheus.MetricNameTemplate":["x_watts","x_energy"]`, `"attic/A1/outlets/0/measurements/energy"`)
	r.get("/api/overridables").want(http.StatusOK, `"path":["Overrides","Devices","A1","Outlets","2"]`, `"name":"Web server"`)
}
