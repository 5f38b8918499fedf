package hass

import (
	"strconv"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

func (b *builder) group(names *naming.Group) *document {
	snapshot := b.view.Snapshot
	group := names.In(snapshot)
	info := b.unitInfo(&names.Name, snapshot.Unit)
	rootName := naming.FirstText(b.cfg.Overrides.PDU.Name, snapshot.Unit.Label, snapshot.Unit.Name, naming.BridgeID)
	b.remap(&info, "Oneview Group", rootName+" "+group.Label, names.Override)
	doc := newDocument(names.Path, info)

	objectPrefix := "oneview_" + names.Object()
	if b.view.Instance != b.cfg.Primary {
		objectPrefix = "oneview_" + b.view.Instance + "_" + names.Object()
	}
	for i := range names.Rollups {
		m := &names.Rollups[i]
		rollup := names.Rollup(snapshot, m)
		id, objectID := m.Identifier(&names.Name), objectPrefix+"_"+m.Object()
		b.add(doc, id, objectID, b.sensor(measurementName(m)+" (Sum)", &names.Name, m, "{{ value_json.sum }}"))
		for _, figure := range []struct {
			key, name string
			offered   bool
		}{{"avg", "Avg", rollup.HasAvg}, {"min", "Min", rollup.HasMin}, {"max", "Max", rollup.HasMax}} {
			if figure.offered {
				sensor := b.sensor(measurementName(m)+" ("+figure.name+")", &names.Name, m, "{{ value_json."+figure.key+" }}")
				b.add(doc, id+"_"+figure.key, objectID+"_"+figure.key, sensor)
			}
		}
	}
	if len(group.Members) > 0 && b.cfg.Pdus[b.view.Instance].ActionsEnabled {
		b.addGroupControls(doc, names, group.Members, objectPrefix)
	}
	return doc
}

func (b *builder) addGroupControls(doc *document, group *naming.Group, members []pdu.OutletRef, objectPrefix string) {
	control := group.Topic + "/" + naming.ControlLevel
	b.add(doc, group.Identifier+"_allOn", "", button("All On", control, "on", ""))
	b.add(doc, group.Identifier+"_allOff", "", button("All Off", control, "off", ""))
	b.add(doc, group.Identifier+"_rebootAll", "", button("Reboot All", control, "reboot", "restart"))
	b.addDelayedButtons(doc, group.Identifier, objectPrefix, control, pdu.Actions(0).With(pdu.DelayActions...))

	for _, member := range members {
		device := b.view.Names.Device(member.Device)
		if device == nil {
			continue
		}
		outlet := device.Outlet(member.Index)
		if outlet == nil || !b.controllable(outlet.Outlet(device.In(b.view.Snapshot))) {
			continue
		}
		name, objectID := MemberNames(b.cfg.HomeAssistant, group, device, outlet)
		twin := outletSwitch(name, outlet)
		b.requireOnline(&twin, device.Path)
		b.add(doc, group.Identifier+"_"+outlet.Identifier+"_switch", objectID, twin)
	}
}

// MemberNames returns the name and the object ID of an outlet's switch within a group.
func MemberNames(settings model.HomeAssistant, group *naming.Group, device *naming.Device, outlet *naming.Source) (name, objectID string) {
	number := strconv.Itoa(outlet.Number)
	fill := func(template, deviceName, outletName, groupName string) string {
		return naming.Fill(template, "{device}", deviceName, "{outlet}", outletName, "{group}", groupName, "{number}", number, "{serial}", device.Path)
	}
	name = fill(settings.GroupMemberNameTemplate, device.Display, outlet.Display, group.Display)
	objectID = fill(settings.GroupMemberObjectIDTemplate,
		naming.Spellable(device.Display, device.Object()), naming.Spellable(outlet.Display, outlet.Object()), naming.Spellable(group.Display, group.Object()))
	return name, naming.Slug(objectID)
}
