package artefacts

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/toolbox"
)

const chart = root + "/charts/rpdu2mqtt"

// render has Helm check and merge values, and returns the data of testdata/probe.yaml.
func render(t *testing.T, values string) (map[string]string, error) {
	t.Helper()
	helm, dir := toolbox.Require(t, toolbox.Helm), t.TempDir()
	harness.Must(t, os.CopyFS(dir, os.DirFS(chart)))
	harness.Must(t, os.CopyFS(filepath.Join(dir, "templates"), os.DirFS("testdata")))
	file := harness.WriteFile(t, "values.yaml", []byte(values))
	out, err := run(t, dir, nil, helm, "template", ".", "--values", file, "--show-only", "templates/probe.yaml")
	if err != nil {
		return nil, err
	}
	var probe struct{ Data map[string]string }
	harness.Must(t, yaml.Unmarshal([]byte(out), &probe))
	return probe.Data, nil
}

// effective returns what the bridge makes of the config that Helm renders.
func effective(t *testing.T, values string, flags ...string) (config model.Config) {
	t.Helper()
	data, err := render(t, values)
	harness.Must(t, err)
	file := harness.WriteFile(t, "config.yaml", []byte(data["config.yaml"]))
	out, err := run(t, "", nil, harness.Binary(t), append([]string{"validate", "--print", file}, flags...)...)
	harness.Must(t, err)
	harness.Must(t, json.Unmarshal([]byte(out), &config))
	return config
}

func TestChartPassesLint(t *testing.T) {
	_, err := run(t, chart, nil, toolbox.Require(t, toolbox.Helm), "lint", ".")
	harness.Must(t, err)
}

func TestDefaultsLeaveTheUsersBrokerAndPDUsAlone(t *testing.T) {
	for instance, values := range map[string]string{
		"default": "config: {Mqtt: {Connection: {Host: broker}}, PDU: {Connection: {Host: pdu}}}",
		"rack":    "config: {MQTT: {Connection: {Host: broker}}, Pdus: {rack: {Connection: {Host: pdu}}}}",
	} {
		got := effective(t, values)
		pdu, hass := got.Pdus[instance], got.HomeAssistant
		if got.MQTT.Connection.Host != "broker" || len(got.Pdus) != 1 || pdu.Connection.Host != "pdu" {
			t.Errorf("%s gives the broker %+v and the PDUs %+v", values, got.MQTT.Connection, got.Pdus)
		}
		if !hass.DiscoveryEnabled || hass.DiscoveryTopic != "homeassistant" || pdu.PollInterval != 5 || got.MQTT.ParentTopic != "rPDU2MQTT" {
			t.Errorf("%s loses a default of the 1.x chart: %+v", values, got)
		}
	}
}

func TestCommentedValuesAreTheDefaults(t *testing.T) {
	// An entry of these maps means nothing until the user fills it in.
	unfilled := regexp.MustCompile(`(?m)^  # (Equipment|Automations|Webhooks|Notifications):\n(    .*\n)+|^    # (FeedPairs|Users|Tokens):\n(      .*\n)+|^      # GroupRoles:\n(        .*\n)+`)
	all := regexp.MustCompile(`(?m)^( +)# `).ReplaceAllString(unfilled.ReplaceAllString(read(t, chart, "values.yaml"), ""), "$1")
	all = strings.ReplaceAll(all, " Price: null", " Price: 1") // A period needs one.
	got := effective(t, strings.Replace(all, `Host: ""`, "Host: h", 2), "--strict")
	want := effective(t, "config: {MQTT: {Connection: {Host: h}}, Pdus: {default: {Connection: {Host: h}}}}")
	got.Overrides, got.Tariff = want.Overrides, want.Tariff // They have example entries.
	// The energy flow's settings are printed as they were written. That they gave no warning must do.
	got.EnergyFlow, got.Modbus, got.Prometheus.NodeTags, got.HomeAssistant.URL, got.HomeAssistant.EnergyDashboard = nil, nil, nil, nil, nil
	got.EmonCMS.NodeTags, got.EmonCMS.ExportFlowNodes, got.EmonCMS.FlowInputNameTemplate, got.EmonCMS.Source = nil, nil, nil, nil
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestValuesSchema(t *testing.T) {
	for values, refusedAt := range map[string]string{
		"{history: {enabled: true}, credentials: {later: x}, config: {Later: 1, EnergyFlow: {Nodes: []}}}":   "",
		"{credentials: null, config: {Gui: null, Overrides: {Devices: {A: null, B: {ID: null}}}}}":           "",
		"{credentials: {mqtt: {password: 1234}}, config: {Gui: {Password: 1234, Username: true}}}":           "",
		"config: {Gui: {AuthType: oidc, Port: '8080', Enabled: 'Yes'}, Logging: {File: {Severity: ''}}}":     "",
		"config: {Mqtt: {Connection: {Scheme: http}}, Prometheus: {Enabled: true}}":                          "",
		"config: {EnergyFlow: {Nodes: [7, {Kind: wind, Sources: [{Register: -1}]}], Links: a}, Modbus: [1]}": "",
		"config: {HomeAssistant: {Url: [a], EnergyDashboard: 2.5}, EmonCMS: {ExportFlowNodes: {a: b}}}":      "",

		"config: {Gui: {Port: 65536}}":                        "config/Gui/Port",
		"config: {Gui: {Port: http}}":                         "config/Gui/Port",
		"config: {Gui: {Enabled: maybe}}":                     "config/Gui/Enabled",
		"config: {Gui: {AuthType: Ldap}}":                     "config/Gui/AuthType",
		"config: {Gui: [a]}":                                  "config/Gui",
		"config: {Prometheus: {Labels: [colour]}}":            "config/Prometheus/Labels/0",
		"config: {Pdus: {a: {Connection: {Scheme: ftp}}}}":    "config/Pdus/a/Connection/Scheme",
		"config: {PDU: {Connection: {Port: -1}}}":             "config/PDU/Connection/Port",
		"credentials: {pdus: {a: {password: {from: vault}}}}": "credentials/pdus/a/password",
	} {
		_, err := render(t, values)
		if refusedAt == "" && err != nil {
			t.Errorf("%s: %v", values, err)
		}
		if refusedAt != "" && (err == nil || !strings.Contains(err.Error(), refusedAt)) {
			t.Errorf("%s: got %v, want a refusal of %s", values, err, refusedAt)
		}
	}
}

func TestTemplatesCanFindSecretKeysAndDefaults(t *testing.T) {
	data, err := render(t, "credentials: {mqtt: {password: a}, pdu: {username: b}, pdus: {rack-a: {password: c}}, hassToken: d}")
	harness.Must(t, err)
	want := `{"RPDU2MQTT_HASS_TOKEN":"d","RPDU2MQTT_MQTT_PASSWORD":"a","RPDU2MQTT_PDU_RACK_A_PASSWORD":"c","RPDU2MQTT_PDU_USERNAME":"b"}`
	if data["secret"] != want || data["guiPort"] != "8080" {
		t.Errorf("got %v, want the port 8080 and the Secret %s", data, want)
	}
}

func TestUpstreamsValuesAreAccepted(t *testing.T) {
	dir := harness.ReferenceData(t, "configs")
	var argo struct {
		Spec struct {
			Source struct {
				Helm struct {
					Values yaml.Node `yaml:"valuesObject"`
				}
			}
		}
	}
	harness.Must(t, yaml.Unmarshal([]byte(read(t, dir, "head-argo-application.yaml")), &argo))
	inArgo, err := yaml.Marshal(&argo.Spec.Source.Helm.Values)
	harness.Must(t, err)
	for _, values := range []string{read(t, dir, "head-helm-values.yaml"), read(t, dir, "v1.0.0-helm-values.yaml"), string(inArgo)} {
		if got := effective(t, values); len(got.Pdus) != 1 || got.Pdus["default"].Connection.Host != "pdu.example.com" {
			t.Errorf("got the PDUs %+v from:\n%s", got.Pdus, values)
		}
	}

	for _, release := range []string{"v0.3.5", "v1.0.0", "head"} {
		for _, example := range []string{"minimum", "recommended", "full-spec"} {
			// The full examples list the choices where a value belongs, which no release runs with.
			config := strings.NewReplacer("http / https", "http", "\ufeff", "", "\n", "\n  ").Replace(read(t, dir, release+"-"+example+".yaml"))
			if _, err := render(t, "config:\n  "+config); err != nil {
				t.Errorf("%s-%s: %v", release, example, err)
			}
		}
	}
}
