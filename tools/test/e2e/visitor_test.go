package e2e

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

// visitor is an HTTPS client that keeps cookies and follows redirects, as a browser does.
type visitor struct {
	t      *testing.T
	client *http.Client
	jar    *recordingJar
	// at is the address of the latest reply, after its redirects.
	at string
}

// recordingJar also keeps the cookies as they were set, since a jar returns only names and values.
type recordingJar struct {
	http.CookieJar
	received []*http.Cookie
}

func (j *recordingJar) SetCookies(from *url.URL, cookies []*http.Cookie) {
	j.received = append(j.received, cookies...)
	j.CookieJar.SetCookies(from, cookies)
}

func newVisitor(t *testing.T, ca *harness.Certificate) *visitor {
	t.Helper()
	cookies, err := cookiejar.New(nil)
	harness.Must(t, err)
	jar := &recordingJar{CookieJar: cookies}
	transport := &http.Transport{TLSClientConfig: ca.Trust()}
	t.Cleanup(transport.CloseIdleConnections)
	return &visitor{t: t, jar: jar, client: &http.Client{Jar: jar, Transport: transport, Timeout: harness.Patience}}
}

func (v *visitor) open(method, address, body string, headers ...string) *http.Response {
	v.t.Helper()
	request, err := http.NewRequestWithContext(v.t.Context(), method, address, strings.NewReader(body))
	harness.Must(v.t, err)
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	response, err := v.client.Do(request)
	harness.Must(v.t, err)
	v.at = response.Request.URL.String()
	return response
}

func (v *visitor) do(method, address, body string, headers ...string) reply {
	v.t.Helper()
	response := v.open(method, address, body, headers...)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	harness.Must(v.t, err)
	return reply{v.t, response.StatusCode, response.Header, string(text)}
}

func (v *visitor) get(address string, headers ...string) reply {
	v.t.Helper()
	return v.do(http.MethodGet, address, "", headers...)
}
