package prom

import (
	"bufio"
	"io"
	"net/http"

	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/prometheus/common/expfmt"
)

// Handler serves /metrics, and leaves compression to its caller. A sample that cannot be exported costs only itself.
func (m *Metrics) Handler() http.Handler {
	general := promhttp.HandlerFor(m.all, promhttp.HandlerOpts{ErrorHandling: promhttp.ContinueOnError, DisableCompression: true})
	mux := http.NewServeMux()
	mux.HandleFunc("GET /metrics", func(w http.ResponseWriter, r *http.Request) {
		format := expfmt.NegotiateAccept(r.Header, expfmt.DefaultAcceptedFormats()...)
		if format.FormatType() != expfmt.TypeTextPlain {
			general.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Type", string(format))
		m.writeText(w, format)
	})
	mux.Handle("GET /{$}", http.RedirectHandler("/metrics", http.StatusFound))
	return mux
}

// writeText answers the usual scrape, for which the library would build, sort and check an object for each
// of a fleet's series. It ignores errors of writing, which mean that the client has left.
func (m *Metrics) writeText(w io.Writer, format expfmt.Format) {
	body, taken := bufio.NewWriterSize(w, 32<<10), map[string]bool{}
	own, _ := m.own.Gather()
	encoder := expfmt.NewEncoder(body, format)
	for _, f := range own {
		taken[f.GetName()], taken[f.GetName()+"_sum"], taken[f.GetName()+"_count"] = true, true, true
		_ = encoder.Encode(f)
	}
	m.fleet(newTextSink(body, taken))
	_ = body.Flush()
}
