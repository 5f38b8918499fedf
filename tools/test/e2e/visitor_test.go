package e2e

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"slices"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

// visitor is an HTTPS client that keeps cookies and follows redirects, as a browser does.
type visitor struct {
	t      *testing.T
	client *http.Client
	// at is the address of the latest reply, after its redirects.
	at string
}

func newVisitor(t *testing.T, ca *harness.Certificate) *visitor {
	t.Helper()
	jar, err := cookiejar.New(nil)
	harness.Must(t, err)
	transport := &http.Transport{TLSClientConfig: ca.Trust()}
	t.Cleanup(transport.CloseIdleConnections)
	return &visitor{t: t, client: &http.Client{Jar: jar, Transport: transport, Timeout: harness.Patience}}
}

func (v *visitor) open(method, url, body string, headers ...string) *http.Response {
	v.t.Helper()
	request, err := http.NewRequestWithContext(v.t.Context(), method, url, strings.NewReader(body))
	harness.Must(v.t, err)
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	response, err := v.client.Do(request)
	harness.Must(v.t, err)
	v.at = response.Request.URL.String()
	return response
}

func (v *visitor) do(method, url, body string, headers ...string) reply {
	v.t.Helper()
	response := v.open(method, url, body, headers...)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	harness.Must(v.t, err)
	return reply{v.t, response.StatusCode, response.Header, string(text)}
}

func (v *visitor) get(url string, headers ...string) reply {
	v.t.Helper()
	return v.do(http.MethodGet, url, "", headers...)
}
