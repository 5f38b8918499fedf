package e2e

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

var (
	apiOff = api.OutletCommand{Action: api.OutletOff}
	apiOn  = api.OutletCommand{Action: api.OutletOn}
)

func outletID(instance, device string, index int) api.OutletID {
	return api.OutletID{DeviceID: api.DeviceID{Instance: instance, Device: device}, Index: index}
}

func TestEveryAPIOperation(t *testing.T) {
	r := newPlainRig(t)
	master, member := startCluster(t, fixture(t, "oneview-2hosts"))
	r.pdu.Set("data.dev.A1.outlet.1.measurement.0.value", "")
	u := r.serveAPI(withActions(tree{
		"Pdus.spare.PollInterval":                             9,
		"Overrides.Devices.A1.Outlets.2.Locked":               true,
		"Overrides.Devices." + masterID + ".Outlets.2.Locked": true,
		"Equipment.db.Outlets":                                []tree{{"Pdu": "default", "Outlet": 2}},
		"Automations.night.Steps":                             []tree{{"Wait": 3600}},
	}, "pdu2"), master)
	for _, instance := range []string{"default", "pdu2"} {
		u.bridge.AwaitMetric(fmt.Sprintf("rpdu2mqtt_pdu_up{pdu=%q}", instance), 1)
	}
	r.seen.AwaitMore(powerA, 1)

	checkAPIReads(t, u)
	checkAPIOutletWrites(t, u, r.pdu)
	checkAPIGroups(t, u, master, member)
	checkAPIRack(t, u)
	u.want(200, "")(u.ListEnergy(t.Context(), api.EnergyQuery{By: api.ByDevice, Step: api.StepDay}))
	u.want(200, "")(u.QueryHistory(t.Context(), api.HistoryQuery{Device: "A1", Entity: "phase0"}))
	u.want(200, "")(u.GetFlow(t.Context(), api.FlowQuery{Instance: "pdu2"}))
	u.want(200, "")(u.ListAudit(t.Context(), api.AuditQuery{}))
	for operation := range u.unproven {
		t.Errorf("%s was never exercised", operation)
	}
}

func checkAPIReads(t *testing.T, u *apiUser) {
	ctx, first := t.Context(), api.Filter{Instance: "DEFAULT"}
	health, err := u.GetHealth(ctx)
	if err != nil || !health.MQTTConnected || health.LastPoll == nil || health.LastPoll.Before(health.Started) || health.Started.Location() != time.UTC {
		t.Errorf("the health is %+v (%v)", health, err)
	}
	snapshots, err := u.ListSnapshots(ctx)
	if err != nil || len(snapshots) != 2 || snapshots[1].Instance != "pdu2" || snapshots[1].AgeSeconds <= 0 {
		t.Errorf("the snapshots are %+v (%v)", snapshots, err)
	}
	u.wantJSON(`[{"id":"default","primary":true,"host":"127.0.0.1","pollInterval":1,"actionsEnabled":true},` +
		`{"id":"pdu2","primary":false,"host":"127.0.0.1","pollInterval":1,"actionsEnabled":true},` +
		`{"id":"spare","primary":false,"host":null,"pollInterval":9,"actionsEnabled":false}]`)(u.ListInstances(ctx))

	const energy, power = `"energy","value":812.4,"units":"kWh"}`, `"realPower","value":100,"units":"W"}`
	var readings []string
	for _, r := range [][2]string{{"outlet_1", energy}, {"outlet_1", power}, {"outlet_2", energy}, {"phase_a", energy}, {"phase_a", power}} {
		readings = append(readings, `{"instanceId":"default","device":"rack_pdu","source":"`+r[0]+`","type":`+r[1])
	}
	u.wantJSON("[" + strings.Join(readings, ",") + "]")(u.ListReadings(ctx, first))
	u.wantJSON("[]")(u.ListReadings(ctx, api.Filter{Instance: "x&instance=default"}))
	u.wantJSON(`[{"instanceId":"default","deviceId":"A1","name":"Rack A1","label":"Rack A1","available":true,` +
		`"entities":[{"entityKey":"phase0","name":"Phase A","label":"Phase A","kind":"phase","rating":null,"actions":["label"]}],` +
		`"ups":false,"actions":["label"],"limits":{"minLabelLength":0,"maxLabelLength":25,"maxDelaySeconds":600}}]`)(u.ListDevices(ctx, first))
	u.wantJSON(`{"instanceId":"default","deviceId":"A1","index":1,"number":2,"name":"Storage","label":"Storage",` +
		`"available":true,"switchable":true,` +
		`"actions":["on","off","reboot","resetStats","onDelay","offDelay","rebootDelay","poaDelay","poaAction","label",` +
		`"delayedOn","delayedOff","delayedReboot","cancel"],` +
		`"locked":true,"state":"on","reportedState":"on","pending":false,` +
		`"onDelay":5,"offDelay":6,"rebootDelay":7,"poaDelay":null,"poaAction":"last",` +
		`"power":null,"energy":{"value":812.4,"units":"kWh"}}`)(u.GetOutlet(ctx, outletID("default", "A1", 1)))
	u.want(404, `no device "A/1?"`)(u.GetOutlet(ctx, outletID("default", "A/1?", 2)))
	u.want(404, "no outlet 3 of A1")(u.GetOutlet(ctx, outletID("default", "A1", 2)))
	outlets, err := u.ListOutlets(ctx, api.Filter{})
	if err != nil || len(outlets) <= 2 || *outlets[0].Power != (api.Quantity{Value: 100, Units: "W"}) || outlets[2].Instance != "pdu2" {
		t.Errorf("the outlets are %+v (%v)", outlets, err)
	}
}

func checkAPIOutletWrites(t *testing.T, u *apiUser, pdu *harness.PDU) {
	ctx, id, label := t.Context(), outletID("default", "A1", 0), api.Settings{Label: new(`<b>"Ünï"`)}
	for _, action := range []api.OutletAction{api.OutletOn, api.OutletReboot, api.OutletResetStats, " OFF\n"} {
		u.want(200, "")(u.ControlOutlet(ctx, id, api.OutletCommand{Action: action}))
	}
	pdu.WantPosts("login", "A1/outlet/0 on", "A1/outlet/0 reboot", "A1/outlet/0 reset map[target:energy]", "A1/outlet/0 off")
	wantState := func(want string) {
		harness.Eventually(t, func() error {
			outlet, err := u.GetOutlet(ctx, id)
			harness.Must(t, err)
			if got := fmt.Sprintf("%s %s %t", *outlet.State, *outlet.ReportedState, outlet.Pending); got != want {
				return fmt.Errorf("state, reported and pending are %s, want %s", got, want)
			}
			return nil
		})
	}
	wantState("off on true")
	pdu.Set("data.dev.A1.outlet.0.state", "off")
	wantState("off off false")

	u.want(200, "")(u.UpdateOutlet(ctx, id, api.OutletSettings{
		PoaAction: new(api.PowerOff), PoaDelay: new(0.5), OnDelay: new(0.0), OffDelay: new(2.0), RebootDelay: new(600.0), Settings: label,
	}))
	u.want(200, "")(u.UpdateDevice(ctx, id.DeviceID, label))
	u.want(200, "")(u.UpdateEntity(ctx, api.EntityID{DeviceID: id.DeviceID, Key: "phase0"}, api.Settings{Label: new("")}))
	const set = "A1/outlet/0 set map["
	pdu.WantPosts(set+"poaAction:off]", set+"poaDelay:0.5]", set+"onDelay:0]", set+"offDelay:2]", set+"rebootDelay:600]",
		set+`label:<b>"Ünï"]`, `A1 set map[label:<b>"Ünï"]`, "A1/entity/phase0 set map[label:]")
	if outlet, err := u.GetOutlet(ctx, id); err != nil || !outlet.Pending || outlet.Label != *label.Label || *outlet.RebootDelay != 600 {
		t.Errorf("the outlet is %+v (%v)", outlet, err)
	}

	locked := outletID("default", "A1", 1)
	u.want(409, "is locked")(u.ControlOutlet(ctx, locked, apiOff))
	u.want(409, "is locked")(u.UpdateOutlet(ctx, locked, api.OutletSettings{PoaAction: new(api.PowerOff), Settings: label}))
	u.want(404, "reports no phase9")(u.UpdateEntity(ctx, api.EntityID{DeviceID: id.DeviceID, Key: "phase9"}, label))
	u.want(400, "that was offDelay, and before it the PDU accepted onDelay")(
		u.UpdateOutlet(ctx, id, api.OutletSettings{OnDelay: new(1.0), OffDelay: new(601.0), Settings: label}))
	pdu.WantPosts(set + "onDelay:1]")
}

// checkAPIGroups uses a cluster that is not the primary, whose groups have other keys in MQTT.
func checkAPIGroups(t *testing.T, u *apiUser, master, member *harness.PDU) {
	ctx, id := t.Context(), api.GroupID{Instance: "pdu2", Key: "0"}
	groups, err := u.ListGroups(ctx, api.Filter{})
	members := []api.OutletRef{{Device: masterID, Index: 0}, {Device: memberID, Index: 9}}
	if !slices.ContainsFunc(groups, func(g api.Group) bool { return g.Key == id.Key && slices.Equal(g.Members, members) }) {
		t.Errorf("the groups are %+v (%v)", groups, err)
	}
	u.want(200, "")(u.ControlGroup(ctx, id, api.GroupCommand{Action: api.GroupOff}))
	u.want(200, "")(u.UpdateGroup(ctx, id, api.Settings{Label: new("Row 1")}))
	master.WantPosts("login", masterID+"/outlet/0 off", "/oneview/group/0 set map[label:Row 1]")
	member.WantPosts("login", memberID+"/outlet/9 off")
	result, err := u.ControlGroup(ctx, api.GroupID{Instance: "pdu2", Key: "1"}, api.GroupCommand{Action: api.GroupReboot})
	if !result.OK || !strings.Contains(result.Message, "skipped: outlet 2 of "+masterID+" is locked") {
		t.Errorf("a group with a locked member gave %+v (%v)", result, err)
	}
	u.want(400, "one of on, off, reboot,")(u.ControlGroup(ctx, id, api.GroupCommand{Action: "resetstats"}))
	u.want(404, "no group 0")(u.ControlGroup(ctx, api.GroupID{Instance: "default", Key: "0"}, api.GroupCommand{Action: api.GroupOff}))
	member.Stop()
	u.want(500, "partly done")(u.ControlGroup(ctx, id, api.GroupCommand{Action: api.GroupOn}))
	master.WantPosts(masterID + "/outlet/0 on")
}

func TestAPIRefusals(t *testing.T) {
	r := newPlainRig(t)
	u, ctx := r.serveAPI(nil, r.startB()), t.Context()
	awaitPolled(u.bridge)

	// Each request also has every fault that comes later in the order.
	bad, nowhere := api.OutletCommand{Action: "banana"}, outletID("nowhere", "X", 9)
	for _, u.Key = range []string{"", apiKey[1:], apiKey + "x"} {
		u.want(401, "X-Api-Key")(u.ControlOutlet(ctx, nowhere, bad))
	}
	u.Key = apiKey
	u.want(404, "no instance")(u.ControlOutlet(ctx, nowhere, bad))
	u.want(409, "Pdus.pdu2.ActionsEnabled")(u.ControlOutlet(ctx, outletID("pdu2", "X", 9), bad))
	u.want(400, "must be one of")(u.ControlOutlet(ctx, outletID("default", "X", 9), bad))
	u.want(404, "reports no device B2")(u.ControlOutlet(ctx, outletID("default", "B2", 0), apiOff))

	const outlet, asJSON, off = "default/outlets/A1/0", "application/json; charset=utf-8", `{"action":"off"}`
	requests := []struct{ method, path, contentType, body, status, message string }{
		{"POST", "default/outlets/A1/first/control", asJSON, off, "404", "must be an integer"},
		{"POST", "default/outlets/A1/4294967296/control", asJSON, off, "404", "must be an integer"},
		{"POST", "default/outlets/A1/-1/control", asJSON, off, "404", "reports no outlet"},
		{"POST", outlet + "/control", "text/plain", off, "415", "Content-Type"},
		{"POST", outlet + "/control", asJSON, "", "400", "not valid JSON"},
		{"POST", outlet + "/control", asJSON, off[:10], "400", "not valid JSON"},
		{"POST", outlet + "/control", asJSON, off + off, "400", "not valid JSON"},
		{"POST", outlet + "/control", asJSON, "null", "400", "must be one of"},
		{"POST", outlet + "/control", asJSON, "[]", "400", "a JSON object"},
		{"POST", outlet + "/control", asJSON, `{"action":0}`, "400", "action must be a string"},
		{"POST", outlet + "/control", asJSON, off + strings.Repeat(" ", 1024), "413", "larger than"},
		{"PATCH", outlet, asJSON, "{}", "400", "no setting"},
		{"PATCH", outlet, asJSON, `{"onDelay":1,"name":"x"}`, "400", "unknown field"},
		{"PATCH", outlet, asJSON, `{"onDelay":"1"}`, "400", "onDelay must be a number"},
		{"PATCH", outlet, asJSON, `{"label":"a\nb"}`, "400", "one line"},
		{"PATCH", outlet, asJSON, "{\"label\":\"caf\xe9\"}", "400", "UTF-8"},
	}
	for _, q := range requests {
		if got := u.send(q.method, q.path, q.contentType, q.body); !strings.HasPrefix(got, q.status) || !strings.Contains(got, q.message) {
			t.Errorf("%s %s %.40q gave %s, want %s with %q", q.method, q.path, q.body, got, q.status, q.message)
		}
	}
	r.pdu.WantWrites()
	if got := u.send("POST", outlet+"/control", asJSON, "\ufeff"+`{"Action":"On","note":1}`); !strings.HasPrefix(got, `200 {"ok":true`) {
		t.Errorf("a body with a byte order mark and a spare key gave %s", got)
	}
	r.pdu.WantWrites("A1/outlet/0 on")
	u.bridge.AwaitLog("Command accepted", 1)
	u.bridge.WantLogged("Command refused", 4+len(requests))
	u.bridge.AwaitMetric(`rpdu2mqtt_commands_total{action="on",pdu="default",result="accepted",source="api"}`, 1)

	id := outletID("default", "A1", 0)
	u.bridge.ChangeSettings(tree{"Api.ApiKey": "another", "Debug.PublishMessages": false})
	u.want(401, "")(u.ControlOutlet(ctx, id, apiOff))
	u.Key = "another"
	u.want(409, "dry run")(u.ControlOutlet(ctx, id, apiOff))
	u.bridge.ChangeSettings(tree{"Api.ApiKey": nil})
	for _, u.Key = range []string{"", "another"} {
		u.want(403, "Api.ApiKey")(u.ControlOutlet(ctx, nowhere, bad))
	}
	r.pdu.WantWrites()
	u.bridge.WantLogged(apiKey, 0)
}

func TestAPIWithAFailingPDU(t *testing.T) {
	r := newPlainRig(t)
	r.pdu.Stop()
	u, ctx, id := r.serveAPI(nil), t.Context(), outletID("default", "A1", 0)
	if health, err := u.GetHealth(ctx); err != nil || health.LastPoll != nil {
		t.Errorf("before the first poll, the health is %+v (%v)", health, err)
	}
	u.wantJSON("[]")(u.ListSnapshots(ctx))
	u.wantJSON("[]")(u.ListOutlets(ctx, api.Filter{}))
	u.want(500, "not answering")(u.ControlOutlet(ctx, id, apiOn))

	r.pdu.Start()
	awaitPolled(u.bridge)
	r.pdu.BreakWrites(harness.HangUp)
	u.want(500, "outcome unknown")(u.ControlOutlet(ctx, id, apiOff))
	r.pdu.BreakWrites(harness.Refuse)
	if _, err := u.ControlOutlet(ctx, id, apiOff); err == nil || !strings.HasPrefix(err.Error(), "status 500") || strings.Contains(err.Error(), "outcome unknown") {
		t.Errorf("a refusal by the PDU gave %v", err)
	}
	r.pdu.WantPosts("login", "A1/outlet/0 off", "A1/outlet/0 off")

	r.pdu.Stop()
	u.bridge.AwaitMetric(`rpdu2mqtt_pdu_up{pdu="default"}`, 0)
	u.wantJSON("[]")(u.ListReadings(ctx, api.Filter{}))
	if outlet, err := u.GetOutlet(ctx, id); err != nil || outlet.Available || outlet.Pending || outlet.State != nil || outlet.Power != nil {
		t.Errorf("a stale outlet is %+v (%v)", outlet, err)
	}
}

func TestAPIPage(t *testing.T) {
	u := newPlainRig(t).serveAPI(nil)
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, u.BaseURL, nil)
	harness.Must(t, err)
	response, err := http.DefaultTransport.RoundTrip(request)
	harness.Must(t, err)
	defer response.Body.Close()
	if to := response.Header.Get("Location"); response.StatusCode != http.StatusFound || to != "/scalar/v1" {
		t.Errorf("/ gave %d, to %q", response.StatusCode, to)
	}

	page := harness.AwaitHTTP(t, u.BaseURL+"/scalar/v1", http.StatusOK, "<!doctype html>")
	for operation := range u.unproven {
		if method, path, _ := strings.Cut(operation, " "); !strings.Contains(page, method+"</span><code>"+path+"<") {
			t.Errorf("the page lacks %s", operation)
		}
	}
	if loads := regexp.MustCompile(`(?i)<script|\bsrc=|url\(|@import|//\w`).FindString(page); loads != "" {
		t.Errorf("the page may load something: it has %q", loads)
	}
	for _, link := range regexp.MustCompile(`href="#(.*?)"`).FindAllStringSubmatch(page, -1) {
		if !strings.Contains(page, `id="`+link[1]+`"`) {
			t.Errorf("%s leads nowhere", link[0])
		}
	}
}
