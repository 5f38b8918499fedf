package e2e

import (
	"crypto/tls"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

const logBrokenRenewal = "the last good certificate is still served"

func tlsSettings(c *harness.Certificate) tree {
	return tree{"CertFile": c.CertFile, "KeyFile": c.KeyFile}
}

// presents reports why a new connection to a port does not get the certificate.
func presents(t *testing.T, port int, ca, want *harness.Certificate) error {
	t.Helper()
	conn, err := (&tls.Dialer{Config: ca.Trust()}).DialContext(t.Context(), "tcp", fmt.Sprint(harness.Loopback, ":", port))
	if err != nil {
		return err
	}
	defer conn.Close()
	if got := conn.(*tls.Conn).ConnectionState().PeerCertificates[0]; !want.Is(got) {
		return fmt.Errorf("port %d presents another certificate, %v", port, got.SerialNumber)
	}
	return nil
}

func TestBothPortsServeOnlyHTTPS(t *testing.T) {
	t.Parallel()
	ca, apiPort := harness.NewCA(t), harness.FreePort(t)
	forGUI, forAPI := ca.Issue(t, harness.Loopback), ca.Issue(t, harness.Loopback)
	r := startGUI(t, tree{"Gui.Tls": tlsSettings(forGUI), "Api": tree{"Enabled": true, "Port": apiPort, "Tls": tlsSettings(forAPI)}})
	harness.Must(t, presents(t, r.port, ca, forGUI))
	harness.Must(t, presents(t, apiPort, ca, forAPI))

	b := newVisitor(t, ca)
	b.get(fmt.Sprintf("https://admin:%s@%s:%d/api/rack", strings.ReplaceAll(guiPassword, " ", "%20"), harness.Loopback, r.port)).want(http.StatusOK, "Web server")
	b.get(fmt.Sprintf("https://%s:%d/api/v1/snapshots", harness.Loopback, apiPort)).want(http.StatusOK)
	for _, port := range []int{r.port, apiPort} {
		b.get(fmt.Sprintf("http://%s:%d/", harness.Loopback, port)).want(http.StatusBadRequest, "HTTPS server")
	}
}

func TestARenewedCertificateIsServedAndABrokenOneIsNot(t *testing.T) {
	t.Parallel()
	ca, live := harness.NewCA(t), t.TempDir()
	// link swaps a symbolic link, as certbot and the kubelet do.
	link := func(name, target string) {
		harness.Must(t, os.Symlink(target, filepath.Join(live, "next")))
		harness.Must(t, os.Rename(filepath.Join(live, "next"), filepath.Join(live, name)))
	}
	served := ca.Issue(t, harness.Loopback)
	link("cert", served.CertFile)
	link("key", served.KeyFile)
	r := startGUI(t, tree{"Gui.Tls": tree{"CertFile": filepath.Join(live, "cert"), "KeyFile": filepath.Join(live, "key")}})

	for i, fault := range []struct {
		cause string
		make  func(next *harness.Certificate)
	}{
		{"private key does not match", func(next *harness.Certificate) { link("cert", next.CertFile) }},
		{"no such file", func(*harness.Certificate) { link("key", filepath.Join(live, "gone")) }},
		{"ends in the middle of a certificate", func(next *harness.Certificate) {
			link("cert", harness.WriteFile(t, "chain.pem", []byte(readFile(t, next.CertFile)+readFile(t, ca.CertFile)[:200])))
			link("key", next.KeyFile)
		}},
	} {
		next := ca.Issue(t, harness.Loopback)
		fault.make(next)
		harness.Eventually(t, func() error {
			if harness.Must(t, presents(t, r.port, ca, served)); !strings.Contains(r.bridge.Log(), fault.cause) {
				return fmt.Errorf("%q is not logged", fault.cause)
			}
			return nil
		})
		r.pdu.AwaitPolls(3) // The files are due to be read again.
		harness.Must(t, presents(t, r.port, ca, served))

		link("cert", next.CertFile)
		link("key", next.KeyFile)
		harness.Eventually(t, func() error { return presents(t, r.port, ca, next) })
		r.bridge.AwaitLog("Certificate reloaded", i+1)
		r.bridge.WantLogged(logBrokenRenewal, i+1)
		served = next
	}
	r.bridge.WantLogged("Configuration reloaded", 0)
}

func TestTLSIsTurnedOnAndOffOnTheSamePort(t *testing.T) {
	t.Parallel()
	ca := harness.NewCA(t)
	certificate := ca.Issue(t, harness.Loopback)
	r := startGUI(t, nil)
	streamHas := r.events()

	// The save is answered, although it came over plain HTTP.
	r.post("/api/config", r.draft(tree{"Gui.Tls": tlsSettings(certificate)})).want(http.StatusOK)
	harness.Must(t, presents(t, r.port, ca, certificate))
	r.get("/api/rack").want(http.StatusBadRequest, "HTTPS server")
	if streamHas("no event holds this") {
		t.Error("the plain stream has not ended")
	}

	// Unusable files do not bring plain HTTP back.
	r.bridge.Save(tree{"Gui.Tls": tree{"CertFile": certificate.CertFile, "KeyFile": ca.KeyFile}})
	r.bridge.AwaitLog("Gui.Tls.CertFile: "+certificate.CertFile+" and the KeyFile", 1)
	harness.Must(t, presents(t, r.port, ca, certificate))

	r.bridge.Save(tree{"Gui.Tls": tree{}})
	harness.AwaitHTTP(t, fmt.Sprintf("http://%s:%d/api/rack", harness.Loopback, r.port), http.StatusUnauthorized, "")
}

func TestUnusableCertificateFilesAreRefused(t *testing.T) {
	t.Parallel()
	ca := harness.NewCA(t)
	good, r := ca.Issue(t, harness.Loopback), startGUI(t, nil)
	for _, c := range []struct{ cert, key, setting, cause string }{
		{good.CertFile, "", "CertFile", "needs KeyFile"},
		{"", good.KeyFile, "KeyFile", "needs CertFile"},
		{good.CertFile, good.KeyFile + ".gone", "KeyFile", "no such file"},
		{good.CertFile, ca.KeyFile, "CertFile", "private key does not match"},
		{good.KeyFile, good.CertFile, "CertFile", "are not a PEM key pair"},
	} {
		for _, section := range []string{"Gui", "Api"} {
			settings := tree{section + ".Enabled": true, section + ".Port": harness.FreePort(t), section + ".Tls": tree{"CertFile": c.cert, "KeyFile": c.key}}
			setting := section + ".Tls." + c.setting
			r.post("/api/config", r.draft(settings)).want(http.StatusBadRequest, c.cause).refuses(setting)

			fresh := harness.StartBridge(t, harness.Config(r.broker, r.pdu).Set("Gui.Password", guiPassword).With(settings))
			if code, log := fresh.Wait(), fresh.Log(); code != 1 || !strings.Contains(log, setting) || !strings.Contains(log, c.cause) || strings.Contains(log, "Listening") {
				t.Errorf("want exit code 1, with %s and %q; got %d:\n%s", setting, c.cause, code, log)
			}
		}
	}
}
