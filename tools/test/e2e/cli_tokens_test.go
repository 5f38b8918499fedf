package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

func TestCLIWithTokens(t *testing.T) {
	r, ca := newPlainRig(t), harness.NewCA(t)
	certificate, port := ca.Issue(t, harness.Loopback), harness.FreePort(t)
	const viewerKey, customerKey, expiredKey = "key-of-the-viewer-0123456789", "key-of-the-customer-0123456789", "key-that-has-expired-0123456789"
	bridge := r.start(withActions(tree{
		"Api": tree{
			"Enabled": true, "Port": port, "RequireKey": true,
			"Tls": tree{"CertFile": certificate.CertFile, "KeyFile": certificate.KeyFile},
			"Tokens": tree{
				"viewer":   tree{"Key": viewerKey},
				"customer": tree{"Key": customerKey, "Role": "operator", "Owners": []string{"acme"}},
				"expired":  tree{"Key": expiredKey, "Role": "admin", "Expires": "2020-01-01"},
			},
		},
		"Equipment.shop":          tree{"Owner": "acme", "OffSeconds": 0, "Outlets": []tree{{"Pdu": "default", "Outlet": 1}}},
		"Equipment.secret":        tree{"Owner": "globex", "Outlets": []tree{{"Pdu": "default", "Outlet": 2}}},
		"Automations.night.Steps": []tree{{"Wait": 1}},
	}, "default"))
	bridge.AwaitMetric(`rpdu2mqtt_pdu_up{pdu="default"}`, 1)
	nobody := shellUser{t: t, url: fmt.Sprintf("https://%s:%d", harness.Loopback, port), caFile: ca.CertFile}
	viewer, customer := nobody.with(viewerKey), nobody.with(customerKey)

	nobody.want(5, "set RPDU2MQTT_TOKEN", "status")
	nobody.want(5, "set RPDU2MQTT_TOKEN", "outlets", "--watch")
	nobody.with(expiredKey).want(5, "expired", "outlets")
	viewer.want(0, "\nnight ", "status")
	viewer.want(5, "refused", "off", "shop", "--yes")
	viewer.want(5, "refused", "run", "night")

	r.pdu.Set(energyPathA, "812.401")
	harness.Eventually(t, func() error {
		if report := customer.want(0, "", "energy", "--by", "owner"); !strings.Contains(report, "0.001 kWh") {
			return fmt.Errorf("the report is %s", report)
		}
		return nil
	})
	for args, text := range map[string]string{
		"status": "shop shop acme on", "status --json": `"id": "shop"`, "outlets": "default:1 Web server on", "energy": "Web server 0.001 kWh",
		"energy --by equipment --csv": "shop,shop,acme", "__complete off s": "shop\n:4", "__complete run n": ":4",
	} {
		output := customer.want(0, text, strings.Fields(args)...)
		for _, foreign := range []string{"secret", "globex", "Storage", "night"} {
			if strings.Contains(output, foreign) {
				t.Errorf("%s shows %s to another owner:\n%s", args, foreign, output)
			}
		}
	}
	customer.want(3, "no equipment or outlet", "off", "secret", "--yes")
	customer.want(3, "no equipment or outlet", "off", "default:2", "--yes")
	customer.want(5, "refused", "run", "night")
	customer.want(5, "refused", "energy", "--by", "device")

	reboot := customer.start("reboot", "shop", "--yes", "--wait")
	for _, state := range []string{"off", "on"} {
		r.pdu.WantWrites("A1/outlet/0 " + state)
		r.pdu.Set(firstOutletState, state)
	}
	customer.wantEnd(reboot, 0, "shop: reported on again")
	customer.want(0, "reported on", "on", "default:1", "--wait")
	r.pdu.WantWrites("A1/outlet/0 on")
}
