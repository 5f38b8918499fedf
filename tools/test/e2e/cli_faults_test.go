package e2e

import (
	"crypto/tls"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync/atomic"
	"testing"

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
