package e2e

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

func (r *guiRig) stored() string {
	r.t.Helper()
	content, err := os.ReadFile(r.bridge.ConfigPath)
	harness.Must(r.t, err)
	return string(content)
}

func TestSaveAppliesAndAStaleOneConflicts(t *testing.T) {
	t.Parallel()
	r := startGUI(t, nil)
	seen, tag := r.broker.Record(), r.get("/api/config").header.Get("ETag")
	mine, theirs := r.draft(tree{"MQTT.ParentTopic": "mine"}), r.draft(tree{"MQTT.ParentTopic": "theirs"})
	saved := r.post("/api/config", theirs, "If-Match", "W/"+tag).want(http.StatusOK, `"applied":true`, `"restartRequired":false`)
	seen.Await("theirs/Status", "online") // The masked password was kept.

	current := r.post("/api/config", mine, "If-Match", tag).want(http.StatusConflict).header.Get("ETag")
	if current != saved.header.Get("ETag") || current == tag || strings.Contains(r.stored(), "mine") {
		t.Errorf("the tags are %s, %s and %s, and the file is\n%s", tag, saved.header.Get("ETag"), current, r.stored())
	}
	r.post("/api/config", mine, "If-Match", current).want(http.StatusOK)
}

func TestASaveThatWouldBreakTheBridgeIsRefusedByField(t *testing.T) {
	t.Parallel()
	r := startGUI(t, nil)
	before := r.stored()
	for _, c := range []struct {
		path  string
		value any
	}{
		{"Gui.Enabled", false},
		{"Gui.Password", nil},
		{"Gui.Port", r.pdu.Port},
		{"Gui.Port", r.bridge.Settings.Get("Health.Port")},
		{"Gui.Port", 70000},
		{"Health.Port", r.port},
		{"MQTT.Connection.Host", "ftp://broker"},
		{"MQTT.Connection.CaFile", filepath.Join(t.TempDir(), "missing.pem")},
		{"Pdus.my rack.PollInterval", "often"},
	} {
		draft := r.draft(tree{c.path: c.value})
		r.post("/api/config", draft).refuses(c.path)
		r.post("/api/config/review", draft).want(http.StatusOK, `"errors":[{"path":"`+c.path+`"`)
	}
	for _, body := range []string{"", "null", "[]", `{"Gui":`} {
		r.post("/api/config", []byte(body)).want(http.StatusBadRequest)
	}
	r.post("/api/config", bytes.Repeat([]byte(" "), 4<<20+1)).want(http.StatusRequestEntityTooLarge)
	r.post("/api/config/review", r.draft(nil)).want(http.StatusOK, `"errors":[]`)
	if r.stored() != before {
		t.Errorf("the file became\n%s", r.stored())
	}

	port := harness.FreePort(t)
	r.post("/api/config", r.draft(tree{"Gui.Port": port, "Gui.Password": "new"})).want(http.StatusOK, fmt.Sprint(`"movedToPort":`, port))
	r.port, r.password = port, "new"
	r.get("/api/status").want(http.StatusOK)
}

func TestAFileThatCannotBeSavedSaysWhy(t *testing.T) {
	t.Parallel()
	r := startGUI(t, nil)
	draft := r.draft(nil)
	harness.Must(t, os.WriteFile(r.bridge.ConfigPath, []byte("MQTT: [unclosed\n"), 0o600))
	r.bridge.AwaitLog("Configuration rejected", 1)
	r.get("/api/config/source").want(http.StatusOK, `"writable":false`, "by hand")
	r.get("/api/config").want(http.StatusConflict, "not valid YAML")
	r.post("/api/config/review", draft).want(http.StatusOK, `"errors":[{"path":"",`, "not valid YAML")
	r.post("/api/config/test?setting=MQTT", draft).want(http.StatusConflict, "not valid YAML")
	if tag := r.post("/api/config", draft).want(http.StatusConflict, "read-only").header.Get("ETag"); tag != "" {
		t.Errorf("the refusal has the ETag %s, as a conflict would", tag)
	}
	r.post("/api/restart", nil).want(http.StatusConflict, "would not come back")
}

func TestNoSecretReachesTheBrowser(t *testing.T) {
	t.Parallel()
	const key = "key-from-the-environment"
	r := startGUI(t, nil, "RPDU2MQTT_EMONCMS_APIKEY="+key)
	draft := r.draft(nil)
	r.get("/api/config/source").want(http.StatusOK,
		`{"path":"EmonCMS.ApiKey","origin":"the variable RPDU2MQTT_EMONCMS_APIKEY","editable":false}`,
		`{"path":"Gui.Password","origin":"the config file","editable":true}`)
	exported := r.post("/api/config/yaml", draft).want(http.StatusOK, "PollInterval: 1")
	imported := r.post("/api/config/import", tree{"yaml": strings.Replace(exported.body, "PollInterval: 1", "PollInterval: 3", 1), "mode": "replace", "current": draft})
	r.post("/api/config", []byte(as[api.ImportReply](imported).Config)).want(http.StatusOK)
	r.post("/api/config/import", tree{"yaml": "a: [", "mode": "merge", "current": draft}).want(http.StatusBadRequest)
	if stored := r.stored(); strings.Contains(stored, key) || !strings.Contains(stored, harness.PDUPassword) || !strings.Contains(stored, "PollInterval: 3") {
		t.Errorf("the file became\n%s", stored)
	}

	bodies := exported.body + imported.body + r.post("/api/config/manifest", draft).want(http.StatusOK, "kind: RpduConfig").body
	for _, route := range api.GUI {
		if route.Method == http.MethodGet && !strings.HasPrefix(route.Path, api.GetEvents.Path) {
			bodies += r.get(route.Path).body
		}
	}
	for _, secret := range []string{key, guiPassword, harness.PDUPassword, "s3cret"} {
		if strings.Contains(bodies, secret) {
			t.Errorf("a reply holds %q", secret)
		}
	}
}

func TestFirstSetUpWithoutAFile(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "config.yaml")
	if without := harness.Run(t, nil, "--config", path); without.Wait() == 0 || !strings.Contains(without.Log(), "RPDU2MQTT_GUI_PASSWORD") {
		t.Errorf("without a password, the bridge said %s", without.Log())
	}
	password := "RPDU2MQTT_GUI_PASSWORD_FILE=" + harness.WriteFile(t, "password", []byte(guiPassword+"\n"))
	wrong := harness.Run(t, []string{password, "RPDU2MQTT_INITIAL_GUI_PORT=70000"}, "--config", path)
	if wrong.Wait() == 0 || !strings.Contains(wrong.Log(), `RPDU2MQTT_INITIAL_GUI_PORT is "70000"`) {
		t.Errorf("with a wrong port, the bridge said %s", wrong.Log())
	}
	c, health := &guiClient{t: t, port: harness.FreePort(t), password: guiPassword}, harness.FreePort(t)
	bridge := harness.Run(t, []string{
		password, fmt.Sprint("RPDU2MQTT_INITIAL_GUI_PORT=", c.port), fmt.Sprint("RPDU2MQTT_INITIAL_HEALTH_PORT=", health),
	}, "--config", path)
	bridge.AwaitLog("setting=Gui.Port", 1)
	harness.AwaitHTTP(t, fmt.Sprintf("http://%s:%d/healthz", harness.Loopback, health), http.StatusOK, "")
	c.get("/api/rack").want(http.StatusOK, `"hasBroker":false`, `"instances":[]`)

	broker, pdu, port := harness.StartBroker(t, harness.Transport{}), harness.StartPDU(t, harness.SmallReply("A1")), harness.FreePort(t)
	c.post("/api/config", c.draft(tree{"Pdus.default.Connection": pdu.Connection(), "Gui.Port": port})).want(http.StatusOK)
	c.port = port
	c.post("/api/config", c.draft(tree{"MQTT": broker.Settings()})).want(http.StatusOK)
	c.awaitUp()
	content, err := os.ReadFile(path)
	if err != nil || !strings.Contains(string(content), "Enabled: true") || strings.Contains(string(content), guiPassword) {
		t.Errorf("the file is %s (%v)", content, err)
	}
	if !strings.Contains(string(content), fmt.Sprint("Port: ", health)) {
		t.Errorf("the file lacks the initial health port: %s", content)
	}
}

func TestAGuiWithoutAPasswordStaysOff(t *testing.T) {
	t.Parallel()
	r := startGUI(t, tree{"Gui.Password": nil})
	if checks := r.bridge.AwaitHealth("/health/integrations", http.StatusOK, ""); !strings.Contains(checks, `"gui":{"status":"Degraded","description":"Gui.Password`) {
		t.Errorf("the checks are %s", checks)
	}
	r.bridge.WantLogged("setting=Gui.Port", 0)
	r.bridge.ChangeSettings(tree{"Gui.Password": guiPassword})
	r.awaitUp()
}
