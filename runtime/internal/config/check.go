package config

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// requireEndpoints reports a configuration with neither a PDU nor a flow, or without a broker that it needs.
func requireEndpoints(e *Effective, r *report) {
	missing := func(at place, advice string) { r.errorf(at, "is missing%s", advice) }
	// The web interface is there to add a PDU, and a flow whose nodes are all wrong must not stop the bridge.
	if e.Gui.Enabled || r.wasWritten(nodesPath.child("0")) {
		missing = r.warnMissing
	}
	if host, advice := brokerPath.child("Host"), e.brokerAdvice(); advice != "" && !r.wasRejected(host) {
		r.warnMissing(r.at(host), advice)
	}
	for instance, settings := range e.Pdus {
		switch host := pdusPath.child(instance, "Connection", "Host"); {
		case settings.Connection.Host != "" || r.wasRejected(host):
		case len(e.Flow.Nodes) > 0 && !r.wasWritten(pdusPath.child(instance)):
		case !e.HasWork():
			missing(r.at(host), "; give the name or address of at least one PDU")
		default:
			r.warnMissing(r.at(host), ", so this PDU is not polled")
		}
	}
}

// check applies the rules that the schema cannot express.
func check(e *Effective, r *report) {
	checkTopic(e.MQTT.ParentTopic, path{"MQTT", "ParentTopic"}, r)
	checkTopic(e.HomeAssistant.DiscoveryTopic, path{"HomeAssistant", "DiscoveryTopic"}, r)
	switch broker := e.MQTT.Connection; {
	case broker.CertFile != "" && broker.KeyFile == "":
		r.errorf(r.at(brokerPath.child("CertFile")), "needs KeyFile, the certificate's private key")
	case broker.CertFile == "" && broker.KeyFile != "":
		r.errorf(r.at(brokerPath.child("KeyFile")), "needs CertFile, the client certificate")
	}
	checkOverrides(e.Overrides, r)
}

// checkTopic looks at a topic without its outer slashes. The schema forbids wildcards.
func checkTopic(topic string, p path, r *report) {
	switch {
	case strings.TrimSpace(topic) == "":
		r.errorf(r.at(p), "must have a level between its slashes")
	case strings.ContainsFunc(topic, unicode.IsControl):
		r.errorf(r.at(p), "must not hold a line break, a tab or another control character")
	}
}

var (
	rootIDPath = path{"Overrides", "PDU", "ID"}
	rootID     = regexp.MustCompile(`^[A-Za-z0-9_-]*$`)
)

func checkOverrides(o model.Overrides, r *report) {
	if !rootID.MatchString(o.PDU.ID) {
		r.errorf(r.at(rootIDPath), "must be made of the letters A to Z, digits, _ and -%s", butIs(o.PDU.ID))
	}
	if o.PDU.Hidden() {
		r.warnf(r.at(path{"Overrides", "PDU", "Enabled"}), "has no effect, since the root cannot be hidden; hide a PDU under Overrides.Devices")
	}
	for key, device := range o.Devices {
		checkOutletIDs(device.Outlets, path{"Overrides", "Devices", key, "Outlets"}, r)
		if _, ok := device.Outlets["0"]; ok {
			r.warnf(r.at(path{"Overrides", "Devices", key, "Outlets", "0"}), "matches no outlet, since they count from 1")
		}
	}
	checkMeasurements(o.Measurements, path{"Overrides", "Measurements"}, r)
	checkMeasurements(o.OneviewGroups.Measurements, path{"Overrides", "OneviewGroups", "Measurements"}, r)
}

// checkOutletIDs ignores case, as the names that are made from IDs do.
func checkOutletIDs(outlets map[string]model.OutletOverride, p path, r *report) {
	owners := map[string]string{}
	for _, number := range slices.Sorted(maps.Keys(outlets)) {
		id := strings.ToLower(outlets[number].ID)
		if owner, taken := owners[id]; taken && id != "" {
			r.warnf(r.at(p.child(number, "ID")), "is also the ID of outlet %s, so the two cannot be told apart by name", owner)
		} else {
			owners[id] = number
		}
	}
}

func checkMeasurements(overrides map[string]model.Override, p path, r *report) {
	for key := range overrides {
		if t, known := pdu.TypeOf(key); known && key != t.Name && key != t.OtherCase {
			r.warnf(r.at(p.child(key)), "types match only in their exact case; did you mean %s?", t.Name)
		}
	}
}

// checkFeatures warns of each feature that is on but cannot start. The rest of the
// bridge runs without it.
func checkFeatures(c *model.Config, from environment, r *report) {
	need := func(on bool, value, feature string, p ...string) {
		if on && value == "" && !r.wasRejected(p) {
			r.warnMissing(r.at(p), ", so "+feature+" stays off")
		}
	}
	need(c.EmonCMS.Enabled && c.EmonCMS.Transport == model.EmonHTTP, c.EmonCMS.URL, "EmonCMS", "EmonCMS", "Url")
	need(c.Prometheus.Pushgateway.Enabled, c.Prometheus.Pushgateway.URL, "pushing", "Prometheus", "Pushgateway", "Url")
	need(c.Logging.File.Enabled, c.Logging.File.Path, "the log file", "Logging", "File", "Path")
	need(c.Logging.Syslog.Enabled, c.Logging.Syslog.Host, "syslog", "Logging", "Syslog", "Host")

	for instance, settings := range c.Pdus {
		if isGeist(settings) && !from.elsewhere {
			checkGeistLogin(settings, pdusPath.child(instance), r)
		}
	}

	const gui = "the web interface"
	oidc := c.Gui.Enabled && c.Gui.AuthType == model.AuthOidc
	need(c.Gui.Enabled && c.Gui.AuthType == model.AuthBasic && !HasPassword(c.Gui) && !from.elsewhere, c.Gui.Password.Reveal(), gui, "Gui", "Password")
	need(oidc, c.Gui.Oidc.Authority, gui, "Gui", "Oidc", "Authority")
	need(oidc, c.Gui.Oidc.ClientID, gui, "Gui", "Oidc", "ClientId")
}

func checkGeistLogin(settings model.Pdu, p path, r *report) {
	switch login, password := settings.Credentials, p.child("Credentials", "Password"); {
	case login.Username == "" && settings.ActionsEnabled:
		r.warnf(r.at(p.child("ActionsEnabled")), "needs Credentials, since a Geist PDU takes no command without a login")
	case login.Username != "" && login.Password == "" && !r.wasRejected(password):
		r.warnMissing(r.at(password), ", so the login is tried with an empty password; set it here or in its variable, or remove Username")
	}
}
