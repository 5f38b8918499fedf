package chart

import (
	"os"
	"regexp"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

func TestTheManualsValuesServeTheGUIOverHTTPS(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../../../docs/https.md")
	harness.Must(t, err)
	values := string(regexp.MustCompile("(?s)```yaml\n(# values.yaml.*?)```").FindSubmatch(page)[1])
	r := render(t, hosts, listeners, values, "ingress: {enabled: true, hosts: [{host: rack.example}]}")

	want(t, "the files", effective(t, r.config(t), nil).Get("Gui.Tls"), "{CertFile: /tls/tls.crt, KeyFile: /tls/tls.key}")
	want(t, "the mount", item(r.container(), "volumeMounts", 2), "{name: tls, mountPath: /tls, readOnly: true}")
	want(t, "the volume", item(r.pod(), "spec.volumes", 2), "{name: tls, secret: {secretName: rpdu2mqtt-tls}}")
	want(t, "the GUI's protocol", item(r.objects["Service/"+name+"-gui"], "spec.ports", 0)["appProtocol"], "https")
	want(t, "the API's protocol", item(r.objects["Service/"+name+"-api"], "spec.ports", 0)["appProtocol"], "null")
	want(t, "the probe", r.container().Get("readinessProbe.httpGet"), "{path: /readyz, port: health}")
	wantText(t, r.notes, "https://localhost:8080")
	wantText(t, r.notes, "BackendTLSPolicy")
}
