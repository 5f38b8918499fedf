package browser

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/oauth2-proxy/mockoidc"

	"github.com/rpdu2mqtt/rpdu2mqtt/generated/crds"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/cluster"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/toolbox"
)

// withProvider starts an OpenID Connect provider that signs everyone in as jane.doe.
func withProvider(t *testing.T) []string {
	provider, err := mockoidc.Run()
	harness.Must(t, err)
	t.Cleanup(func() { harness.Must(t, provider.Shutdown()) })
	client, err := json.Marshal(provider.Config())
	harness.Must(t, err)
	return []string{"GUI_TEST_OIDC=" + string(client)}
}

// withCluster starts an API server that knows RpduConfig.
func withCluster(t *testing.T) []string {
	c := cluster.Start(t)
	c.InstallCRDs(crds.All)
	return []string{"GUI_TEST_KUBECONFIG=" + c.Kubeconfig, "GUI_TEST_KUBECTL=" + toolbox.Require(t, toolbox.Kubectl)}
}

// withCertificate makes a certificate for the web interface to serve.
func withCertificate(t *testing.T) []string {
	files, err := json.Marshal(harness.NewCA(t).Issue(t, "127.0.0.1"))
	harness.Must(t, err)
	return []string{"GUI_TEST_CERTIFICATE=" + string(files)}
}

// withNginx starts the example's nginx, in front of the port on which the test is to start the web interface.
func withNginx(t *testing.T) []string {
	port, guiPort := harness.FreePort(t), harness.FreePort(t)
	harness.StartExampleNginx(t, harness.NewCA(t).Issue(t, harness.Loopback), port, guiPort, harness.FreePort(t))
	return []string{fmt.Sprint("GUI_TEST_PROXY_PORT=", port), fmt.Sprint("GUI_TEST_PROXIED_PORT=", guiPort)}
}
