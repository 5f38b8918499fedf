package e2e

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/generated/crds"
	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/cluster"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

// awaitDevices waits until exactly these identifiers have a discovery document.
func (r *guiRig) awaitDevices(want ...string) {
	r.t.Helper()
	slices.Sort(want)
	harness.Eventually(r.t, func() error {
		var got []string
		for topic := range r.broker.Retained() {
			if levels := strings.Split(topic, "/"); levels[0] == "homeassistant" {
				got = append(got, levels[2])
			}
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			return fmt.Errorf("the broker has %v, want %v", got, want)
		}
		return nil
	})
}

func TestDiscoveryIsClearedOfOursAlone(t *testing.T) {
	t.Parallel()
	r := startGUI(t, nil)
	ours := []string{"rPDU2MQTT", "rPDU2MQTT_A1", "rPDU2MQTT_A1_outlets_0", "rPDU2MQTT_A1_outlets_1"}
	r.broker.Record().Publish(harness.Message{Topic: "homeassistant/device/lamp/config", Payload: `{"device":{"name":"Lamp"}}`, Retain: true})
	r.awaitDevices(append(ours, "lamp")...)
	r.post("/api/discovery/clear", nil).want(http.StatusOK, ": 4.")
	r.awaitDevices("lamp")
	r.post("/api/discovery/rediscover", nil).want(http.StatusOK)
	r.awaitDevices(append(ours, "lamp")...)

	// A second bridge shares the parent topic and the root device, and this one starts anew with discovery off.
	harness.StartBridge(t, harness.Config(r.broker, harness.StartPDU(t, harness.SmallReply("B2"))))
	others := []string{"lamp", "rPDU2MQTT", "rPDU2MQTT_B2", "rPDU2MQTT_B2_outlets_0", "rPDU2MQTT_B2_outlets_1"}
	r.awaitDevices(slices.Concat(ours[1:], others)...)
	r.bridge.Stop()
	harness.StartBridge(t, r.bridge.Settings.Set("HomeAssistant.DiscoveryEnabled", false)).AwaitHealth("/readyz", http.StatusOK, "READY")
	r.post("/api/discovery/rediscover", nil).want(http.StatusConflict)
	r.post("/api/discovery/clear", nil).want(http.StatusOK, ": 3.")
	r.awaitDevices(others...)

	r.broker.Kill()
	r.awaitRack("without a broker", func(rack api.Rack) bool { return rack.Summary.Checks[0].Level == api.LevelBad })
	r.post("/api/discovery/clear", nil).want(http.StatusServiceUnavailable)
}

func TestDiagnosticsAndRestart(t *testing.T) {
	t.Parallel()
	r := startGUI(t, nil)
	r.get("/api/diagnostics").want(http.StatusOK, `"data":[{"instance":"default","ageSeconds":`, "Connected to the broker")
	r.get("/api/diagnostics/logs").want(http.StatusNotFound)
	r.events()
	r.post("/api/restart", nil).want(http.StatusOK)
	if code := r.bridge.Wait(); code != 75 {
		t.Errorf("the exit code is %d", code)
	}
}

func TestTheGUIInACluster(t *testing.T) {
	t.Parallel()
	k := cluster.Start(t)
	k.InstallCRDs(crds.All)
	c, broker := &guiClient{t: t, port: harness.FreePort(t), password: guiPassword}, harness.StartBroker(t, harness.Transport{})
	spec := harness.Config(broker, harness.StartPDU(t, harness.SmallReply("A1"))).
		With(tree{"Prometheus": nil, "Health.Port": harness.FreePort(t), "Gui": tree{"Enabled": true, "Port": c.port}})
	event := func(name, pod, at string) tree {
		about := tree{"kind": "Pod", "name": pod, "namespace": cluster.Namespace}
		return tree{"apiVersion": "v1", "kind": "Event", "metadata.name": name, "involvedObject": about, "reason": name, "lastTimestamp": at}
	}
	for _, object := range []tree{
		{"apiVersion": "rpdu2mqtt.xtremeownage.com/v1alpha1", "kind": "RpduConfig", "metadata.name": "rack", "spec": spec},
		{"apiVersion": "v1", "kind": "Secret", "metadata.name": "rack", "stringData.RPDU2MQTT_GUI_PASSWORD": guiPassword},
		event("pulled", "own", "2026-01-01T00:00:00Z"), event("started", "own", "2026-01-02T00:00:00Z"), event("killed", "other", "2026-01-03T00:00:00Z"),
	} {
		_, err := k.Kubectl(harness.YAML(t, tree{}.With(object)), "create", "-f", "-")
		harness.Must(t, err)
	}
	harness.Run(t, []string{"KUBECONFIG=" + k.Kubeconfig, "RPDU2MQTT_CONFIG_SOURCE=k8s", "RPDU2MQTT_CR_NAME=rack", "RPDU2MQTT_POD_NAME=own"}).
		AwaitLog("Connected to the broker", 1)

	tag, draft := c.get("/api/config").header.Get("ETag"), c.draft(tree{"MQTT.ParentTopic": "attic"})
	c.post("/api/config", draft, "If-Match", tag).want(http.StatusOK, `"applied":true`, `"gitops":true`)
	broker.Record().Await("attic/Status", "online")
	c.post("/api/config", draft, "If-Match", tag).want(http.StatusConflict)
	c.post("/api/config/manifest", draft).want(http.StatusOK, "name: rack", "namespace: default")
	c.get("/api/status").want(http.StatusOK, `"configSource":"Kubernetes RpduConfig default/rack"`)
	c.get("/api/config/source").want(http.StatusOK, "the Secret, as RPDU2MQTT_GUI_PASSWORD")
	if events := as[api.PodEvents](c.get("/api/diagnostics/events")).Events; len(events) != 2 || events[0].Reason != "started" {
		t.Errorf("the events are %+v", events)
	}
	c.get("/api/diagnostics/logs").want(http.StatusBadGateway, `pods \"own\" not found`) // No pod runs here.

	t.Run("Git owns the configuration", func(t *testing.T) { readOnlyGUI(t, k.NewRelease(t, "git")) })
}

// readOnlyGUI runs the bridge under the chart's Role, with writable off.
func readOnlyGUI(t *testing.T, release cluster.Release) {
	c := &guiClient{t: t, port: harness.FreePort(t), password: guiPassword}
	config := harness.Config(harness.StartBroker(t, harness.Transport{}), harness.StartPDU(t, harness.SmallReply("A1"))).
		With(tree{"Prometheus": nil, "Health.Port": harness.FreePort(t), "Gui": tree{"Enabled": true, "Port": c.port, "Password": guiPassword}})
	values := tree{"config": config, "kubernetesConfigSource": tree{"enabled": true, "writable": false}}
	env := release.Install("--values", harness.WriteFile(t, "values.yaml", harness.YAML(t, values)))
	release.AwaitRight("watch", "secrets/"+cluster.ReleaseName, "yes")
	release.AwaitRight("patch", "secrets/"+cluster.ReleaseName, "no")
	harness.Run(t, env).AwaitLog("Connected to the broker", 1)
	stored := func() string {
		return release.Kubectl("get", "rpduconfig/rpdu2mqtt", "secret/rpdu2mqtt", "--output=jsonpath={.items[*]['spec','data']}")
	}
	before := stored()

	const reason = "kubernetesConfigSource.writable"
	c.awaitRack("outlets", func(rack api.Rack) bool { return len(rack.Outlets) > 0 })
	c.get("/api/config/source").want(http.StatusOK, `"writable":false`, "change it in Git", reason)
	c.test("MQTT", nil).want(http.StatusOK, `"ok":true`)
	c.test("Pdus.default", nil).want(http.StatusOK, `"ok":true`)
	draft := c.draft(tree{"MQTT.ParentTopic": "attic"})
	c.post("/api/config/review", draft).want(http.StatusOK, `"errors":[]`)
	for _, route := range []string{"yaml", "manifest"} {
		c.post("/api/config/"+route, draft).want(http.StatusOK, "attic")
	}
	c.post("/api/config", draft).want(http.StatusConflict, reason)
	c.post("/api/config", c.draft(tree{"Gui.Password": "another"})).want(http.StatusConflict, "read-only")
	if after := stored(); after != before {
		t.Errorf("the settings changed from %s to %s", before, after)
	}
	release.Kubectl("wait", "rpduconfig/rpdu2mqtt", "--for=condition=Ready", "--timeout="+harness.Patience.String())
}

// The demo needs no program but the binary, so this test never skips.
func TestGUIDemo(t *testing.T) {
	t.Parallel()
	demo := harness.Run(t, nil, "demo", "--history-days", "0", "--gui-port", "0", "--api-port", "0", "--mqtt-port", "0", "--metrics-port", "0", "--health-port", "0")
	demo.AwaitLog("Connected to the broker", 1)
	port, err := strconv.Atoi(regexp.MustCompile(`://127\.0\.0\.1:(\d+)`).FindStringSubmatch(demo.Log())[1])
	harness.Must(t, err)
	c := &guiClient{t: t, port: port}
	c.awaitUp()
	group := as[api.Rack](c.get("/api/rack").want(http.StatusOK, `"locked":true`, `"type":"humidity"`, "Phase C")).Summary.Groups[0]
	c.post("/api/control", api.RackCommand{Instance: group.Instance, Target: api.CommandGroup, Key: group.Key, Action: "off"}).want(http.StatusOK)
	c.awaitRack("off in the group", func(rack api.Rack) bool {
		return !slices.ContainsFunc(rack.Outlets, func(o api.RackOutlet) bool { return slices.Contains(group.Outlets, o.ID) && o.State != "off" }) &&
			rack.Outlets[0].State == "on"
	})
	c.post("/api/config/preview", c.draft(tree{"HomeAssistant.GroupMemberNameTemplate": "{group}: {outlet}"})).want(http.StatusOK, "Network: Core Switch")
	c.post("/api/config", c.draft(tree{"Overrides.Devices.9E010000851900C3.Outlets.1.Name": "Renamed"})).want(http.StatusOK, `"applied":true`)
	c.get("/api/rack").want(http.StatusOK, `"name":"Renamed"`)
	demo.Stop()
}
