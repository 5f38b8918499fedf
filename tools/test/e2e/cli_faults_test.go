package e2e

import (
	"crypto/tls"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync/atomic"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/generated/apiclient"
	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

// newFront returns a reverse proxy that has yet to be started. It serves a bridge under /rack, and
// gives the writes to onWrite if that is not nil.
func newFront(t *testing.T, bridgeURL string, onWrite http.HandlerFunc) *httptest.Server {
	t.Helper()
	target, err := url.Parse(bridgeURL)
	harness.Must(t, err)
	mux := http.NewServeMux()
	mux.Handle("/rack/", http.StripPrefix("/rack", httputil.NewSingleHostReverseProxy(target)))
	if onWrite != nil {
		mux.Handle("POST /rack/", onWrite)
	}
	front := httptest.NewUnstartedServer(mux)
	t.Cleanup(front.Close)
	return front
}

func TestCLITellsRefusedFromFailedFromUnknown(t *testing.T) {
	r := newPlainRig(t)
	b := r.startB()
	s, u := r.newShellUser(withActions(tree{
		"Overrides.Devices.A1.Outlets.2.Locked": true,
		"Equipment.db.Outlets":                  []tree{{"Pdu": "default", "Outlet": 1}, {"Pdu": "pdu2", "Outlet": 1}},
	}, "pdu2"), b)
	s.want(5, "refused: outlet 2 of A1 is locked", "off", "default:2", "--yes")
	_, err := u.ControlOutlet(t.Context(), outletID("default", "A1", 1), apiOff)
	if failure, failed := errors.AsType[*apiclient.Error](err); !failed || failure.Outcome != api.OutcomeRefused {
		t.Errorf("the API answers %#v", err)
	}

	r.pdu.BreakWrites(harness.Refuse)
	s.want(6, "failed: ", "off", "default:1", "--yes")
	s.want(8, "partly done: 1 of 2 cords", "on", "db")
	r.pdu.BreakWrites(harness.HangUp)
	s.want(7, "outcome unknown", "reboot", "default:1", "--yes", "--wait")
	r.pdu.WantWrites("A1/outlet/0 off", "A1/outlet/0 on", "A1/outlet/0 reboot")

	b.Stop()
	u.bridge.AwaitMetric(`rpdu2mqtt_pdu_up{pdu="pdu2"}`, 0)
	s.want(6, "failed: ", "off", "pdu2:2", "--yes")
	s.want(6, "nothing of equipment db was switched", "off", "db", "--yes")
	s.want(0, "pdu2:2 Storage - - - not answering", "outlets")
	s.want(0, "Rack B2 is not answering", "status")
	r.pdu.WantWrites()
}

func TestCLIThroughTLSAndASubPath(t *testing.T) {
	r := newPlainRig(t)
	s, _ := r.newShellUser(nil)
	ca, front := harness.NewCA(t), newFront(t, s.url, nil)
	certificate := ca.Issue(t, harness.Loopback)
	pair, err := tls.LoadX509KeyPair(certificate.CertFile, certificate.KeyFile)
	harness.Must(t, err)
	front.TLS = &tls.Config{Certificates: []tls.Certificate{pair}}
	front.StartTLS()

	s.at(front.URL).want(1, "check that this is the address of the REST API", "status", "--ca-file", ca.CertFile)
	s = s.at(front.URL + "/rack/")
	s.want(1, "--ca-file", "on", "web server")
	s.want(1, "--ca-file", "on", "web server", "--ca-file", harness.NewCA(t).CertFile)
	s.want(0, "accepted", "on", "web server", "--ca-file", ca.CertFile)
	r.pdu.WantWrites("A1/outlet/0 on")
}

func TestCLIDoesNotGuessWhatBecameOfALostWrite(t *testing.T) {
	s, _ := newPlainRig(t).newShellUser(nil)
	answer := func(status int, body string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Location", "/rack/elsewhere")
			w.WriteHeader(status)
			_, _ = io.WriteString(w, body)
		}
	}
	for _, c := range []struct {
		fault http.HandlerFunc
		code  int
		text  string
	}{
		{func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }, 7, "the connection was closed"},
		{func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }, 7, "no reply came in time"},
		{answer(http.StatusBadGateway, "<html>"), 7, "status 502"},
		{answer(http.StatusServiceUnavailable, "<html>"), 7, "status 503"},
		{answer(http.StatusGatewayTimeout, `{"message": "\u001b[2J"}`), 7, "status 504"},
		{answer(http.StatusOK, "<html>"), 7, "outcome unknown"},
		{answer(http.StatusOK, "{}"), 7, "not that of a bridge"},
		{answer(http.StatusForbidden, "<html>"), 5, "refused"},
		{answer(http.StatusTemporaryRedirect, ""), 1, "redirects are not followed"},
	} {
		var writes atomic.Int32
		front := newFront(t, s.url, func(w http.ResponseWriter, r *http.Request) {
			writes.Add(1)
			_, _ = io.Copy(io.Discard, r.Body)
			c.fault(w, r)
		})
		front.Start()
		if s.at(front.URL+"/rack").want(c.code, c.text, "reboot", "web server", "--yes", "--timeout", "5s"); writes.Load() != 1 {
			t.Errorf("%s: the command was sent %d times", c.text, writes.Load())
		}
	}
}

func TestCLIKnowsThatAWriteNeverLeft(t *testing.T) {
	s, u := newPlainRig(t).newShellUser(nil)
	term := s.onTerminal(24, harness.Binary(t), "reboot", "web server")
	term.await("[y/N]")
	u.bridge.Stop()
	term.press("y\n")
	if term.await("nothing was sent"); term.wait() != 1 {
		t.Errorf("the exit code is %d, want 1", term.wait())
	}
}

func TestCLIDoesNotBlameTheNameForAPDUThatWasNeverRead(t *testing.T) {
	r := newPlainRig(t)
	b := r.startB()
	b.Break(harness.HTML)
	const customerKey = "key-of-the-customer-0123456789"
	settings := r.withAPI(withActions(tree{"Equipment.shop": tree{"Owner": "acme", "Outlets": []tree{{"Pdu": "pdu2", "Outlet": 1}}}}, "pdu2"))
	u := newAPIUser(t, r.start(settings.With(tree{
		"Api.Tokens.customer": tree{"Key": customerKey, "Role": "operator", "Owners": []string{"acme"}},
	}), b))
	u.bridge.AwaitMetric(`rpdu2mqtt_pdu_up{pdu="default"}`, 1)
	s := shellUser{t: t, url: u.BaseURL, token: apiKey}

	s.want(6, "failed: the bridge has no reading of pdu2 yet", "off", "PDU2:2", "--yes")
	s.want(6, "failed: the bridge has no reading of pdu2 yet", "on", "pdu2/B2:2")
	s.want(3, "the bridge has no reading of pdu2 yet", "on", "a label")
	s.want(3, "no equipment or outlet", "on", "default:9")
	s.want(3, "no equipment or outlet", "on", "pdu3:1")
	s.with(customerKey).want(6, "failed: the bridge has no reading of pdu2 yet", "on", "pdu2:1")
	s.with(customerKey).want(3, "no equipment or outlet", "on", "default:1")
	r.pdu.WantWrites()
}
