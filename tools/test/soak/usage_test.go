package soak

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

// sampleUsage takes the least of a few scrapes between requests and reboots, to leave out what is under way.
func (r *run) sampleUsage() {
	r.awaitNoReboot(r.steady)
	r.quiet.Lock()
	defer r.quiet.Unlock()
	const scrapes = 5
	least := map[string]map[gauge]float64{}
	for range scrapes {
		for _, m := range slices.Concat(r.members(), r.steady.members) {
			metrics := m.Metrics()
			who := m.name + " standing by"
			if metrics["rpdu2mqtt_leader"].Value == 1 {
				who = m.name + " leading"
			}
			if least[who] == nil {
				least[who] = map[gauge]float64{}
			}
			for _, g := range gauges {
				value := metrics[g.metric].Value / g.unit
				if value == 0 {
					r.t.Fatalf("%s does not export %s", m.name, g.metric)
				}
				least[who][g] = min(value, cmp.Or(least[who][g], value))
			}
		}
		time.Sleep(70 * time.Millisecond)
	}
	for who, values := range least {
		if r.usage[who] == nil {
			r.usage[who] = map[gauge][]float64{}
		}
		for g, value := range values {
			r.usage[who][g] = append(r.usage[who][g], value)
		}
	}
}

func (r *run) awaitNoReboot(k *rack) {
	leader, _ := k.awaitOneLeader(r.t)
	harness.Eventually(r.t, func() error {
		var list []api.EquipmentStatus
		_, err := leader.call(r.t.Context(), http.MethodGet, "/equipment", "", &list)
		if slices.ContainsFunc(list, func(e api.EquipmentStatus) bool { return e.RebootingSince != nil }) {
			return fmt.Errorf("a reboot of %s does not end: %s", leader.name, asJSON(r.t, list))
		}
		return err
	})
}

func (r *run) judgeUsage() {
	for _, who := range slices.Sorted(maps.Keys(r.usage)) {
		var figures string
		for _, g := range gauges {
			early, late, err := g.judge(r.usage[who][g])
			if err != nil {
				r.t.Errorf("%s: %v", who, err)
			}
			figures += fmt.Sprintf("; %s %.3g to %.3g", g.name, early, late)
		}
		r.t.Logf("%s: %d samples%s", who, len(r.usage[who][gauges[0]]), figures)
	}
}
