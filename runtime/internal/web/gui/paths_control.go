package gui

import (
	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// controlRows returns the state topic of each outlet, and the topics that switch outlets and groups.
func controlRows(view *fleet.View, names directory) (rows []api.ExportedPath) {
	offered := map[pdu.OutletRef]pdu.Actions{}
	for i := range view.Names.Devices {
		device := &view.Names.Devices[i]
		for o := range device.Outlets {
			source := &device.Outlets[o]
			outlet := source.Outlet(device.In(view.Snapshot))
			if outlet.State == "" {
				continue
			}
			row := api.ExportedPath{
				Instance: view.Instance, Device: names.device(device.Path), Source: source.Display, Number: source.Number,
				Type: "state", MQTT: source.Below(naming.StateSuffix),
			}
			if view.Config.Pdus[view.Instance].ActionsEnabled {
				offered[pdu.OutletRef{Device: device.Path, Index: outlet.Index}] = outlet.Offered()
				row.Command, row.Payloads = switchTopic(source.Topic+"/"+naming.SetLevel, outlet.Offered().Without(pdu.Reboot))
				if outlet.Offered().Has(pdu.Reboot) {
					row.Reboot = source.Topic + "/" + naming.RebootLevel
				}
			}
			rows = append(rows, row)
		}
	}
	for i := range view.Names.Groups {
		group := &view.Names.Groups[i]
		var actions pdu.Actions
		for _, member := range group.In(view.Snapshot).Members {
			actions |= offered[member]
		}
		if topic, payloads := switchTopic(group.Topic+"/"+naming.ControlLevel, actions); topic != "" {
			rows = append(rows, api.ExportedPath{Instance: view.Instance, Source: group.Display, Type: "state", Command: topic, Payloads: payloads})
		}
	}
	return rows
}

// switchTopic returns a topic with those of the actions that move a relay, or "" if there are none.
func switchTopic(topic string, actions pdu.Actions) (_ string, payloads api.Actions) {
	if actions &= pdu.Actions(0).With(pdu.SwitchActions...); actions == 0 {
		return "", payloads
	}
	return topic, api.ActionsOf(actions.Names()...)
}
