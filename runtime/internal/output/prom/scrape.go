package prom

import (
	"io"
	"net/http"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/prometheus/common/expfmt"
)

// Handler serves /metrics. A sample that cannot be exported costs only itself.
func (m *Metrics) Handler() http.Handler {
	general := promhttp.HandlerFor(m.all, promhttp.HandlerOpts{ErrorHandling: promhttp.ContinueOnError})
	mux := http.NewServeMux()
	mux.HandleFunc("GET /metrics", func(w http.ResponseWriter, r *http.Request) {
		if !m.serveText(w, r) {
			general.ServeHTTP(w, r)
		}
	})
	mux.Handle("GET /{$}", http.RedirectHandler("/metrics", http.StatusFound))
	return mux
}

// serveText answers the usual scrape, for which the library would build, sort and check an object for each
// of a fleet's series. It writes nothing and reports false if the request or the names are unusual.
func (m *Metrics) serveText(w http.ResponseWriter, r *http.Request) bool {
	format, encodings := expfmt.NegotiateAccept(r.Header, expfmt.DefaultAcceptedFormats()...), r.Header.Get("Accept-Encoding")
	if format.FormatType() != expfmt.TypeTextPlain || strings.Contains(encodings, "q=") {
		return false
	}
	own, _ := m.own.Gather()
	taken := map[string]bool{}
	for _, f := range own {
		taken[f.GetName()], taken[f.GetName()+"_sum"], taken[f.GetName()+"_count"] = true, true, true
	}
	text := newTextSink()
	if m.fleet(text); text.clashes(taken) {
		return false
	}

	w.Header().Set("Content-Type", string(format))
	var body io.Writer = w
	if strings.Contains(encodings, "gzip") {
		w.Header().Set("Content-Encoding", "gzip")
		compressed, _ := gzip.NewWriterLevel(w, gzip.BestSpeed) // It fails only for an unknown level.
		defer func() { _ = compressed.Close() }()
		body = compressed
	}
	encoder := expfmt.NewEncoder(body, format)
	for _, f := range own {
		_ = encoder.Encode(f) // It fails only if the client has left.
	}
	text.writeTo(body)
	return true
}
