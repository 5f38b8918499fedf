package e2e

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

// grants has a user and a token of each name. The equipment web is acme's, and vault is zeta's.
var grants = map[string]tree{
	"viewer":   {"Role": "viewer"},
	"operator": {"Role": "operator"},
	"admin":    {"Role": "admin"},
	"watcher":  {"Role": "viewer", "Owners": []string{"acme"}},
	"tenant":   {"Role": "operator", "Owners": []string{"acme"}},
}

func keyOf(name string) string { return "the-long-key-of-" + name }

type rolesRig struct {
	*guiRig
	apiPort int
}

func startWithRoles(t *testing.T) *rolesRig {
	t.Helper()
	port := harness.FreePort(t)
	settings := tree{
		"Gui.Username": "root", "Api.Enabled": true, "Api.Port": port, "Api.RequireKey": true,
		"Equipment.web":           tree{"Owner": "acme", "Outlets": []tree{{"Pdu": "default", "Outlet": 1}}},
		"Equipment.vault":         tree{"Owner": "zeta", "Outlets": []tree{{"Pdu": "default", "Outlet": 2}}},
		"Automations.night.Steps": []tree{{"Wait": 3600}},
	}
	for name, grant := range grants {
		settings["Gui.Users."+name] = tree{"Password": guiPassword}.With(grant)
		settings["Api.Tokens."+name] = tree{"Key": keyOf(name)}.With(grant)
	}
	return &rolesRig{startGUI(t, settings), port}
}

func (r *rolesRig) user(name string) *guiClient {
	return &guiClient{t: r.t, port: r.port, user: name, password: guiPassword}
}

func (r *rolesRig) token(name string) *guiClient {
	return &guiClient{t: r.t, port: r.apiPort, bearer: keyOf(name)}
}

// mayCall is written apart from the route tables, so that a wrong role there fails the test. A
// route that it does not name is for admins.
func mayCall(route string) []string {
	for routes, callers := range map[string]string{
		"GetHealth ListReadings ListOutlets GetOutlet ListEnergy QueryHistory ListAudit ListEquipment GetEquipment " +
			"GetStatus GetRack GetEvents GetCompactEvents GetStorage GetEnergyReport GetChart SearchAudit": "viewer operator watcher tenant",
		"ListInstances ListSnapshots ListDevices ListGroups GetCapacity GetFlow ListAutomations " +
			"GetLiveData GetHistory GetOutletHistory GetTrends GetFlowDiagram GetPaths": "viewer operator",
		"ControlOutlet ControlEquipment Control": "operator tenant",
		"ControlGroup ControlAutomation":         "operator",
	} {
		if slices.Contains(strings.Fields(routes), route) {
			return append(strings.Fields(callers), "admin")
		}
	}
	return []string{"admin"}
}

func TestEveryRouteWithEveryRole(t *testing.T) {
	r := startWithRoles(t)
	paths := strings.NewReplacer("{id}", "default", "{deviceId}", "A1", "{index}", "0", "{name}", "web", "{groupKey}", "g", "{entityKey}", "phase0")
	command := tree{"instance": "default", "target": "outlet", "device": "A1", "number": 1, "action": "on"}
	for _, route := range slices.Concat(api.Public, api.GUI) {
		for _, name := range []string{"nobody", "viewer", "watcher", "operator", "tenant", "admin"} {
			client := r.user(name)
			if strings.HasPrefix(route.Path, "/api/v1/") {
				client = r.token(name)
			}
			if name == "nobody" {
				client = &guiClient{t: t, port: client.port}
			}
			body := any(command)
			if route.Name == api.SaveConfig.Name {
				body = []byte("no JSON, so that nothing is saved")
			} else if route.Name == api.Restart.Name && name == "admin" {
				continue
			}
			response, err := client.open(t.Context(), route.Method, paths.Replace(route.Path)+"?deviceId=A1&index=0", body, "Content-Type", "application/json")
			harness.Must(t, err)
			harness.Must(t, response.Body.Close())
			got, want := "admitted", "403"
			if response.StatusCode == http.StatusUnauthorized || response.StatusCode == http.StatusForbidden {
				got = fmt.Sprint(response.StatusCode)
			}
			if name == "nobody" {
				want = "401"
			} else if slices.Contains(mayCall(route.Name), name) {
				want = "admitted"
			}
			if got != want {
				t.Errorf("%s as %s: %s, want %s", route.Name, name, got, want)
			}
		}
	}
	r.user("admin").post(api.Restart.Path, nil).want(200)
}

const secondOutlet = "/api/v1/instances/default/outlets/A1/1"

func (c *guiClient) command(path, action string) reply {
	c.t.Helper()
	return c.post(path+"/control", tree{"action": action}, "Content-Type", "application/json")
}

func TestAnOperatorSwitchesButChangesNoSetting(t *testing.T) {
	r := startWithRoles(t)
	for action, value := range map[string]string{"label": "x", "resetStats": "", "onDelay": "1", "poaAction": "off", "LABEL": "x"} {
		command := api.RackCommand{Instance: "default", Target: api.CommandOutlet, Device: "A1", Number: 2, Action: action, Value: value}
		r.user("operator").post("/api/control", command).want(403, "needs the role admin")
	}
	r.token("operator").command(secondOutlet, " ResetStats").want(403, "needs the role admin")
	r.token("viewer").command(secondOutlet, "off").want(403, "needs the role operator, and yours is viewer")
	r.pdu.WantWrites()
	r.token("operator").command(secondOutlet, "off").want(200)
	r.token("operator").command("/api/v1/automations/night", "run").want(200)

	var trail []string
	for _, e := range as[[]api.AuditEvent](r.token("viewer").get("/api/v1/audit?source=api")) {
		trail = append(trail, fmt.Sprint(e.Who, " ", e.Action, " ", e.Result))
	}
	if got, want := strings.Join(trail, ", "), "operator run accepted, operator off accepted, viewer ControlOutlet refused, operator resetStats refused"; got != want {
		t.Errorf("the trail is %q, want %q", got, want)
	}
	r.token("operator").get("/api/v1/audit?kind=signIn").want(403)
	r.token("admin").get("/api/v1/audit?kind=signIn").want(200, `"who":"operator"`)
	if seen := r.user("operator").get("/api/audit").want(200).body + r.user("operator").get("/api/status").body; strings.Contains(seen, "signIn") || strings.Contains(seen, r.bridge.ConfigPath) {
		t.Errorf("an operator sees %s", seen)
	}
}

func TestATenantReachesOnlyTheirEquipment(t *testing.T) {
	r := startWithRoles(t)
	user, token, admin := r.user("tenant"), r.token("tenant"), r.token("admin")
	for _, path := range []string{secondOutlet, "/api/v1/instances/default/outlets/A1/9", "/api/v1/equipment/vault", "/api/v1/equipment/none"} {
		token.get(path).want(403, "beyond the equipment of your owners")
		token.command(path, "off").want(403, "beyond the equipment of your owners")
	}
	for _, command := range []api.RackCommand{
		{Target: api.CommandOutlet, Instance: "default", Device: "A1", Number: 2, Action: "off"},
		{Target: api.CommandGroup, Instance: "default", Key: "web", Action: "off"},
		{Target: api.CommandEquipment, Key: "vault", Action: "off"},
		{Target: api.CommandAutomation, Key: "night", Action: "run"},
	} {
		user.post("/api/control", command).want(403)
	}
	for _, query := range []string{"energy?by=device", "energy?by=node", "history", "history?deviceId=A1", "history?deviceId=A1&entity=phase0", "history?deviceId=A1&index=1"} {
		token.get("/api/v1/" + query).want(403)
	}
	r.pdu.WantWrites()
	token.command("/api/v1/equipment/web", "on").want(200)
	admin.command("/api/v1/equipment/vault", "on").want(200)
	r.pdu.Set("data.dev.A1.outlet.0.measurement.1.value", "812.41")
	r.pdu.Set("data.dev.A1.outlet.1.measurement.1.value", "812.41")

	others := regexp.MustCompile(`(?i)vault|zeta|storage|phase|night|` + harness.Loopback)
	for path, own := range map[string]string{
		"outlets": "Web server", "readings": "realPower", "equipment": "acme", "audit": `"who":"tenant"`,
		"energy": "Web server", "energy?by=owner": "acme", "energy?by=equipment&format=csv": "acme",
	} {
		harness.Eventually(t, func() error {
			if all := admin.get("/api/v1/" + path).body; !strings.Contains(all, own) || !others.MatchString(all) && path != "readings" {
				return fmt.Errorf("%s has not both owners yet: %s", path, all)
			}
			return nil
		})
		if seen := token.get("/api/v1/"+path).want(200, own).body; others.MatchString(seen) || seen == admin.get("/api/v1/"+path).body {
			t.Errorf("%s shows the tenant %s", path, seen)
		}
	}
	if seen := user.get("/api/rack").want(200, "Web server", `"power":100`).body; others.MatchString(seen) {
		t.Errorf("the rack shows the tenant %s", seen)
	}

	whole, narrow := r.user("viewer").events(), user.events()
	compactWhole, compactNarrow := r.user("viewer").eventsAt(api.GetCompactEvents.Path), user.eventsAt(api.GetCompactEvents.Path)
	r.pdu.Set("data.dev.A1.outlet.1.measurement.0.value", "777")
	whole(":777")
	compactWhole("777]")
	r.pdu.Set("data.dev.A1.outlet.0.measurement.0.value", "555")
	if !narrow(":555", ":777", "vault", "Storage") || !compactNarrow("[555]", "777]", "vault", "Storage") {
		t.Fatal("the tenant's stream has ended")
	}
	r.bridge.ChangeSettings(tree{"Equipment.vault.Outlets": []tree{{"Pdu": "default", "Device": "A1", "Outlet": 1}}})
	token.command("/api/v1/equipment/web", "off").want(403)
	token.command("/api/v1/instances/default/outlets/A1/0", "off").want(403)
	r.bridge.ChangeSettings(tree{"Equipment.web.Owner": "zeta"})
	if !narrow(`"outlets":[]`) {
		t.Error("the stream has ended, and has not dropped the equipment")
	}
	token.command("/api/v1/equipment/web", "off").want(403)
}

func TestChangesOfAccessApplyAtOnce(t *testing.T) {
	r := startWithRoles(t)
	admin, operator, viewer := r.user("admin"), r.user("operator"), r.user("viewer")
	lowered, removed := operator.events(), viewer.eventsAt(api.GetCompactEvents.Path)
	lowered("event: rack")
	removed("event: rack")
	draft := admin.draft(tree{"Gui.Users.operator.Role": "viewer", "Gui.Users.new": tree{"Password": "chosen by hand"}, "Api.Tokens.operator.Expires": "2020-01-01"})
	delete(draft.Get("Gui.Users").(map[string]any), "viewer")
	admin.post("/api/config", draft).want(200, `"applied":true`)
	if lowered("never sent") || removed("never sent") {
		t.Error("a stream goes on")
	}
	viewer.get("/api/events").want(401)
	operator.post("/api/control", api.RackCommand{Target: api.CommandEquipment, Key: "web", Action: "off"}).want(403)
	r.token("operator").get("/api/v1/outlets").want(401, "expired")

	stored, err := os.ReadFile(r.bridge.ConfigPath)
	if harness.Must(t, err); strings.Contains(string(stored), "chosen by hand") || !strings.Contains(string(stored), "$2a$10$") {
		t.Errorf("the file is %s", stored)
	}
	(&guiClient{t: t, port: r.port, user: "new", password: "chosen by hand"}).get("/api/status").want(200, `"role":"viewer"`)
	admin.post("/api/config", admin.draft(tree{"Gui.Users.new.Password": strings.Repeat("x", 73)})).refuses("Gui.Users.new.Password")
	admin.post("/api/config", admin.draft(tree{"Gui.Password": "", "Gui.Users.admin.Role": "operator"})).refuses("Gui.Users")
	admin.post("/api/config", admin.draft(tree{"Gui.Password": ""})).want(200)
	r.user("root").get("/api/status").want(401)
}
