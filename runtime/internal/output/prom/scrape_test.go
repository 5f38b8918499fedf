package prom

import (
	"log/slog"
	"math"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet/fleettest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// scrapeLines returns the sorted lines of a scrape, less those about the process, which never stand still.
func scrapeLines(t *testing.T, handler http.Handler) []string {
	t.Helper()
	reply := httptest.NewRecorder()
	handler.ServeHTTP(reply, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/metrics", http.NoBody))
	parser := expfmt.NewTextParser(model.UTF8Validation)
	if _, err := parser.TextToMetricFamilies(strings.NewReader(reply.Body.String())); err != nil {
		t.Fatal(err)
	}
	lines := append(strings.Split(reply.Body.String(), "\n"), reply.Header().Get("Content-Type"))
	slices.Sort(lines)
	return slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(line, "go_") || strings.HasPrefix(line, "process_") })
}

func TestTheDirectTextIsWhatTheLibraryWrites(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	texts := []string{"", "NAS", `a"b\c`, "two\nlines", "服务器", "\xff", "{},="}
	values := []float64{0, math.Copysign(0, -1), 1, -1, 0.1, 1234567, 1e21, 5e-9}
	for _, settings := range []string{
		"{}", "{Labels: [units, name, pdu, device, number]}", "{Labels: [pdu]}",
		"{MetricNameTemplate: 'pdu_{source}_{type}'}", "{MetricNameTemplate: 'pdu_{units}'}",
	} {
		store := fleettest.Store(t, fleettest.TwoPdus+"Overrides: {Devices: {A: {Outlets: {1: {ID: twin}, 2: {ID: twin}}}}}\nPrometheus: "+settings)
		yes := func() bool { return true }
		m := New(store, Conditions{yes, yes, yes, yes, func() int { return 0 }}, slog.New(slog.DiscardHandler))
		for range 10 {
			for instance, device := range map[string]string{"default": "A", "second": "B"} {
				snapshot := fleettest.Snapshot(device, 40)
				for i := range snapshot.Devices[0].Outlets {
					outlet := &snapshot.Devices[0].Outlets[i]
					outlet.Label, outlet.Measurements[0].Reading = texts[random.IntN(len(texts))], pdu.Reading{Text: "known", Value: values[random.IntN(len(values))]}
				}
				store.Record(instance, snapshot)
			}
			library := promhttp.HandlerFor(m.all, promhttp.HandlerOpts{ErrorHandling: promhttp.ContinueOnError})
			got, want := scrapeLines(t, m.Handler()), scrapeLines(t, library)
			for i := range max(len(got), len(want)) {
				if i >= min(len(got), len(want)) || got[i] != want[i] {
					t.Fatalf("with %s, the lines differ from\n%.200q\n%.200q", settings, got[i:min(i+1, len(got))], want[i:min(i+1, len(want))])
				}
			}
		}
	}
}

func TestATemplateCannotTakeTheNameOfTheBridgesOwnMetric(t *testing.T) {
	for name, samples := range map[string]int{"rpdu2mqtt_leader": 1, "rpdu2mqtt_outlet_on": 3} {
		store := fleettest.Store(t, fleettest.TwoPdus+"Prometheus: {MetricNameTemplate: "+name+"}")
		store.Record("default", fleettest.Snapshot("A", 3))
		scraper(t, store)(map[string]int{name: samples, "# HELP " + name + " Whether": 1, "# HELP " + name: 1})
	}
}
