package emoncms

import (
	"log/slog"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet/fleettest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/flow"
)

func TestFlowInputs(t *testing.T) {
	battery := flow.Export{ID: "battery", Label: "Cellar", Kind: "battery", Tags: []string{"store"}}
	battery.In.Power = new(1500.0)
	exports := []flow.Export{{ID: "Solar", Label: "Roof", Kind: "solar", Power: new(0.0), Today: new(2.5)}, battery, {ID: "all", Power: new(1.0), Members: []string{}}}
	for settings, want := range map[string]string{
		"":                             `{"solar_realpower":0,"battery_in_realpower":1500,"solar_energy_d":2.5}`,
		"NodeTags: {Include: [store]}": `{"battery_in_realpower":1500}`,
		"FlowInputNameTemplate: '{kind}.{label}.{units}'": `{"solar_roof_w":0,"battery_cellar__charging__w":1500,"solar_roof_kwh":2.5}`,
		"FlowInputNameTemplate: '{metric}'":               `{"realpower":0,"energy_d":2.5}`,
	} {
		var log strings.Builder
		inputs, cfg := flowInputs{log: slog.New(slog.NewTextHandler(&log, nil))}, fleettest.Store(t, fleettest.TwoPdus+"EmonCMS: {"+settings+"}").Config()
		for range 2 {
			if got := inputs.objects(cfg, exports); !slices.Equal(got, []string{want}) {
				t.Errorf("%s: got %s, want %s", settings, got, want)
			}
		}
		if got, want := strings.Count(log.String(), "\n"), strings.Count(settings, "'{metric}'"); got != want {
			t.Errorf("%s: want %d warnings, got %s", settings, want, &log)
		}
	}
}

func TestALargeFlowIsSplit(t *testing.T) {
	exports := make([]flow.Export, maxInputs+1)
	for i := range exports {
		exports[i] = flow.Export{ID: strconv.Itoa(i), Power: new(1.0)}
	}
	if got := new(flowInputs).objects(fleettest.Store(t, fleettest.TwoPdus).Config(), exports); len(got) != 2 || got[1] != `{"5000_realpower":1}` {
		t.Errorf("got %.40q", got)
	}
}
