package prom

import (
	"compress/gzip"
	"io"
	"log/slog"
	"math"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet/fleettest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// scrapeLines returns the sorted lines of a scrape, less those about the process, which never stand still.
func scrapeLines(t *testing.T, m *Metrics, acceptEncoding string) []string {
	t.Helper()
	request, reply := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/metrics", http.NoBody), httptest.NewRecorder()
	request.Header.Set("Accept-Encoding", acceptEncoding)
	m.Handler().ServeHTTP(reply, request)
	unpacked, err := gzip.NewReader(reply.Body)
	if err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(unpacked)
	if err != nil {
		t.Fatal(err)
	}
	lines := append(strings.Split(string(text), "\n"), reply.Header().Get("Content-Type"), reply.Header().Get("Content-Encoding"))
	slices.Sort(lines)
	return slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(line, "go_") || strings.HasPrefix(line, "process_") })
}

func TestTheDirectTextIsWhatTheLibraryWrites(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	texts := []string{"", "NAS", `a"b\c`, "two\nlines", "服务器", "\xff", "{},="}
	values := []float64{0, math.Copysign(0, -1), 1, -1, 0.1, 1234567, 1e21, 5e-9}
	for settings, direct := range map[string]bool{
		"{}": true, "{Labels: [units, name, pdu, device, number]}": true, "{Labels: [pdu]}": true,
		"{MetricNameTemplate: 'pdu_{source}_{type}'}": true,
		"{MetricNameTemplate: rpdu2mqtt_leader}":      false,
		"{MetricNameTemplate: rpdu2mqtt_outlet_on}":   false,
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
			if got := m.serveText(httptest.NewRecorder(), new(http.Request)); got != direct {
				t.Fatalf("%s is written directly: %t", settings, got)
			} else if !direct {
				continue
			}
			got, want := scrapeLines(t, m, "gzip"), scrapeLines(t, m, "gzip;q=1")
			for i := range max(len(got), len(want)) {
				if i >= min(len(got), len(want)) || got[i] != want[i] {
					t.Fatalf("with %s, the lines differ from\n%.200q\n%.200q", settings, got[i:min(i+1, len(got))], want[i:min(i+1, len(want))])
				}
			}
		}
	}
}
