package gui

import (
	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// narrow returns what some owners may see of a rack. It copies only the fields that it names, so
// that one which is added to the summary later stays hidden.
func narrow(whole api.Rack, held *equipment.Holdings) api.Rack {
	if held == nil {
		return whole
	}
	rack := api.Rack{Outlets: []api.RackOutlet{}, Summary: api.RackSummary{
		Checks: []api.RackCheck{}, Instances: []api.RackInstance{}, Devices: []api.RackDevice{}, Groups: []api.RackGroup{},
		Alarms: []api.RackAlarm{}, Equipment: []api.EquipmentStatus{}, Automations: []api.AutomationStatus{},
		Capacity: api.CapacityReport{Circuits: []api.CircuitLoad{}, FeedPairs: []api.FeedPairLoad{}, SingleFeed: []string{}},
	}}
	summary, instances, devices := &rack.Summary, map[string]bool{}, map[string]bool{}
	for _, status := range whole.Summary.Equipment {
		if held.HasEquipment(status.ID) {
			summary.Equipment = append(summary.Equipment, status)
			for _, cord := range status.Cords {
				instances[cord.Instance] = true
			}
		}
	}
	for _, outlet := range whole.Outlets {
		if held.HasOutlet(pdu.OutletRef{Device: outlet.Device, Index: outlet.Number - 1}) {
			rack.Outlets = append(rack.Outlets, outlet)
			instances[outlet.Instance], devices[outlet.Device] = true, true
		}
	}
	for _, instance := range whole.Summary.Instances {
		if instances[instance.ID] {
			instance.Address = ""
			summary.Instances = append(summary.Instances, instance)
		}
	}
	for _, d := range whole.Summary.Devices {
		if devices[d.ID] {
			summary.Devices = append(summary.Devices, api.RackDevice{
				Instance: d.Instance, ID: d.ID, Name: d.Name, Stale: d.Stale, Circuits: []api.RackCircuit{}, Sensors: []api.RackSensor{},
			})
		}
	}
	summary.Power, summary.PowerPartial = powerOf(summary.Equipment)
	return rack
}

// powerOf adds up the cords that report their power. The sum is partial if any does not.
func powerOf(all []api.EquipmentStatus) (watts *float64, partial bool) {
	for _, status := range all {
		for _, cord := range status.Cords {
			switch {
			case cord.Power == nil:
				partial = true
			case watts == nil:
				watts = new(*cord.Power)
			default:
				*watts += *cord.Power
			}
		}
	}
	return watts, partial && watts != nil
}
