package harness

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/toolbox"
)

// Pushgateway is a real Prometheus Pushgateway.
type Pushgateway struct {
	*Process
	URL string // without a path
}

// StartPushgateway returns a running Pushgateway, or skips the test if it is missing.
func StartPushgateway(t testing.TB) *Pushgateway {
	t.Helper()
	program, listen := toolbox.Require(t, toolbox.Pushgateway), address(FreePort(t))
	// Debian's build would otherwise keep its metrics in the system's folder.
	g := &Pushgateway{Start(t, exec.Command(program, "--web.listen-address="+listen, "--persistence.file=")), "http://" + listen}
	AwaitHTTP(t, g.URL+"/-/ready", http.StatusOK, "")
	return g
}

// AwaitValues waits until the samples of a metric in a job have exactly the given values, in rising order.
func (g *Pushgateway) AwaitValues(job, name string, want ...float64) {
	g.t.Helper()
	Eventually(g.t, func() error {
		var got []float64
		for _, sample := range Scrape(g.t, g.URL+"/metrics") {
			if sample.Name == name && sample.Labels["job"] == job {
				got = append(got, sample.Value)
			}
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			return fmt.Errorf("%s of job %q is %v, want %v", name, job, got, want)
		}
		return nil
	})
}

// EmonCMS stands in for the input API of EmonCMS, which needs PHP and MySQL.
type EmonCMS struct {
	URL string

	t     testing.TB
	mu    sync.Mutex
	posts []EmonPost
	fault Fault
}

// EmonPost is one request to an [EmonCMS].
type EmonPost struct {
	Method, Path, ContentType string
	Form                      url.Values // less fulljson
	Inputs                    map[string]float64
}

// EmonReadKey is the API key that may only read from an [EmonCMS].
const EmonReadKey = "read-only key"

// StartEmonCMS returns a server that accepts every API key but [EmonReadKey]. Like the real
// one, it answers that key, and a request without one, with a status of 200 and no body.
func StartEmonCMS(t testing.TB) *EmonCMS {
	e := &EmonCMS{t: t}
	server := httptest.NewServer(http.HandlerFunc(e.serve))
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	e.URL = server.URL
	return e
}

func (e *EmonCMS) serve(w http.ResponseWriter, r *http.Request) {
	if r.ParseForm() != nil {
		return // The bridge was stopped in the middle of a request.
	}
	post := EmonPost{Method: r.Method, Path: r.URL.Path, ContentType: r.Header.Get("Content-Type"), Form: r.PostForm}
	if err := json.Unmarshal([]byte(post.Form.Get("fulljson")), &post.Inputs); err != nil {
		e.t.Errorf("fulljson is not an object of numbers: %v", err)
	}
	post.Form.Del("fulljson")
	e.mu.Lock()
	e.posts = append(e.posts, post)
	fault := e.fault
	e.mu.Unlock()
	if fault != nil {
		fault(w, r, nil)
	} else if key := post.Form.Get("apikey"); key != "" && key != EmonReadKey {
		_, _ = io.WriteString(w, `{"success": true}`)
	}
}

// Break makes fault answer every request. Nil mends the server.
func (e *EmonCMS) Break(fault Fault) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.fault = fault
}

// Posts returns the requests so far.
func (e *EmonCMS) Posts() []EmonPost {
	e.mu.Lock()
	defer e.mu.Unlock()
	return slices.Clone(e.posts)
}

// AwaitMore waits for n further requests, and returns their inputs.
func (e *EmonCMS) AwaitMore(n int) map[string]float64 {
	e.t.Helper()
	before := len(e.Posts())
	Eventually(e.t, func() error {
		if got := len(e.Posts()) - before; got < n {
			return fmt.Errorf("EmonCMS had %d further requests, want %d", got, n)
		}
		return nil
	})
	inputs := map[string]float64{}
	for _, post := range e.Posts()[before:] {
		maps.Copy(inputs, post.Inputs)
	}
	return inputs
}

// ChangeSettings is [Bridge.Save], and waits until the file has been reloaded.
func (b *Bridge) ChangeSettings(settings Tree) {
	b.t.Helper()
	const reloaded = "Configuration reloaded"
	before := strings.Count(b.Log(), reloaded)
	b.Save(settings)
	b.AwaitLog(reloaded, before+1)
}
