package prom

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet/fleettest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/flow"
)

func TestFlowSeries(t *testing.T) {
	battery := flow.Export{ID: "bat", Label: `B "1"`, Kind: "battery", Tags: []string{"site"}, Energy: new(7.5), InTier: "Inverter"}
	battery.In.Power = new(1500.0)
	exports := []flow.Export{
		battery,
		{ID: "outlet:rack_pdu:0", Kind: "outlet", Device: "A", Outlet: 1, Tier: "UPS"},
		{ID: "group", Power: new(1.0), Members: []string{}},
	}
	const (
		energy = `{kind="battery",name="B \"1\"",node="bat",tier=""} 7.5`
		lane   = `{kind="battery",name="B \"1\" (charging)",node="bat#in",tier="Inverter"} 1500`
	)
	for settings, want := range map[string][]string{
		"Prometheus: {}": {"rpdu2mqtt_flow_energy" + energy, "rpdu2mqtt_flow_realpower" + lane},
		"Prometheus: {MetricNameTemplate: 'p{device}_{type}'}\nHomeAssistant: {EnergyDashboard: {EnergyMeasurementType: totalEnergy}}": {
			"p_flow_realpower" + lane, "p_flow_totalenergy" + energy,
		},
		"Prometheus: {MetricNameTemplate: pdu}":                          {"rpdu2mqtt_flow_energy" + energy, "rpdu2mqtt_flow_realpower" + lane},
		"Prometheus: {NodeTags: {Exclude: [Site]}, Labels: [hierarchy]}": {`rpdu2mqtt_realpower{hierarchy="Rack A"} 40`, `rpdu2mqtt_realpower{hierarchy="UPS"} 40`},
		"Prometheus: {FlowSeries: false, Labels: [hierarchy]}":           {`rpdu2mqtt_realpower{hierarchy="Rack A"} 40`},
	} {
		store := fleettest.Store(t, fleettest.TwoPdus+settings)
		store.Record("default", fleettest.Snapshot("A", 2))
		yes, asked := func() bool { return true }, false
		metrics := New(store, Conditions{yes, yes, yes, yes, func() int { return 0 }}, slog.New(slog.DiscardHandler))
		metrics.ExportFlow(func(time.Time) []flow.Export { asked = true; return exports })
		reply := httptest.NewRecorder()
		metrics.Handler().ServeHTTP(reply, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/metrics", http.NoBody))
		got := slices.DeleteFunc(strings.Split(reply.Body.String(), "\n"), func(line string) bool {
			return !strings.Contains(line, "tier=") && !strings.Contains(line, "realpower{hierarchy=")
		})
		if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(want))) || asked != *store.Config().Prometheus.FlowSeries {
			t.Errorf("%s\ngot  %q\nwant %q\nthe flow was evaluated: %v", settings, got, want, asked)
		}
	}
}
