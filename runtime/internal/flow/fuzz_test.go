package flow

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

// FuzzMarks starts a flow from upstream's two files and from a retained total. Whatever they say, another node's total outlasts a restart.
func FuzzMarks(f *testing.F) {
	f.Add(`{"heater": {"KWh": 568.8, "PeriodKey": "2000-01-01", "PeriodStartKWh": 560.8}}`, `{"group:green|energy": 9000}`, 5000.0, 0.0)
	f.Add(`{"gone": {"KWh": 1e308, "PeriodStartKWh": -1e308}}`, `[]`, 0.0, 0.0)
	f.Add(`null`, `{"heater|energy": 1e308, "heater|energy_in": -1e308}`, 0.0, 0.0)
	f.Add(``, `{}`, 1e308, 0.0)
	f.Add(`{}`, `{}`, 1.0, -1e308)
	f.Add(`{}`, `{}`, -5.0, 0.0)
	f.Fuzz(func(t *testing.T, totals, peaks string, retained, bothOffset float64) {
		scenario(t, solar, func(r *rig) {
			for name, content := range map[string]string{"energy-totals.json": totals, "energy-totals-peaks.json": peaks} {
				if err := os.WriteFile(filepath.Join(r.folder, name), []byte(content), 0o600); err != nil {
					r.t.Fatal(err)
				}
			}
			r.start()
			r.set("solar", model.MetricEnergy, 100)
			r.Continue(map[string]Mark{"heater": {Energy: &retained, BothOffset: bothOffset}})
			r.set("heater", model.MetricRealPower, 0)
			if heater := r.export("heater"); heater.Energy == nil || *heater.Energy < 0 {
				r.t.Errorf("the heater has %s kWh", text(heater.Energy))
			} else if _, err := json.Marshal(heater); err != nil {
				r.t.Errorf("the heater cannot be published: %v", err)
			}
			r.set("solar", model.MetricEnergy, 0, 0, 7)
			before := text(r.export("solar").Energy)
			r.bridge.Stop()
			r.folder = r.t.TempDir()
			r.start()
			r.set("solar", model.MetricEnergy, 7)
			if after := text(r.export("solar").Energy); after != before {
				r.t.Errorf("a restart takes solar from %s to %s kWh", before, after)
			}
		})
	})
}
