package capacity

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet/fleettest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/records"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/records/recordstest"
)

type rig struct {
	*Monitor
	remembered *records.Store
}

// newRig returns a monitor of the instances a, b and c.
func newRig(t *testing.T, sections string, backend *recordstest.Backend, leads bool) rig {
	t.Helper()
	leading := func() bool { return leads }
	remembered := records.New(backend, leading)
	inventory := &equipment.Inventory{Store: fleettest.Store(t, fleettest.ThreeAgents+sections)}
	return rig{NewMonitor(inventory, remembered, backend, leading), remembered}
}

// poll records a PDU, written as its entities and outlets: "phase0=3/16@230 breaker0=? total0 1=2.5".
// That is the key or number, and then the current, the rating and the voltage. A question mark is unknown.
func (r rig) poll(instance, parts string) {
	fleettest.Settle(r.store, instance, func() *pdu.Snapshot {
		snapshot := fleettest.SNMP(instance, "", 4)
		device := &snapshot.Devices[0]
		for i := range device.Outlets {
			device.Outlets[i].Measurements = []pdu.Measurement{{Type: pdu.Current, Units: "A", Reading: pdu.ParseReading("0")}}
		}
		for part := range strings.FieldsSeq(parts) {
			part, voltage, _ := strings.Cut(part, "@")
			part, rating, _ := strings.Cut(part, "/")
			key, current, metered := strings.Cut(part, "=")
			readings := []pdu.Measurement{{Type: pdu.Voltage, Units: "V", Reading: pdu.ParseReading(voltage)}}
			if metered {
				readings = append(readings, pdu.Measurement{Type: pdu.Current, Units: "A", Reading: pdu.ParseReading(current)})
			}
			if number, err := strconv.Atoi(key); err == nil {
				device.Outlets[number-1].Measurements = readings
				continue
			}
			kind := pdu.EntityKind(strings.TrimRight(key, "0123456789"))
			device.Entities = append(device.Entities, pdu.Entity{Key: key, Name: key, Kind: kind, Rating: pdu.ParseReading(rating), Measurements: readings})
		}
		return snapshot
	})
}

func (r rig) fail(instance string) { r.store.Fail(instance, fleet.ErrNotPolled) }

func show[T any](value *T) string {
	if value == nil {
		return "?"
	}
	return fmt.Sprint(*value)
}

// showLoads writes circuits as poll takes them.
func showLoads(circuits []api.CircuitLoad) string {
	var parts []string
	for _, c := range circuits {
		parts = append(parts, c.Key+"="+show(c.Current)+"/"+show(c.Rating))
	}
	return strings.Join(parts, " ")
}

func showFailover(pair api.FeedPairLoad) string {
	parts := []string{show(pair.Fits)}
	for _, c := range pair.Circuits {
		parts = append(parts, c.Feed+"."+c.Key+"="+show(c.Current))
	}
	return strings.Join(parts, " ")
}
