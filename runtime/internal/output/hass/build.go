package hass

import (
	"cmp"
	"iter"
	"strconv"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/buildinfo"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/mqtt"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// builder makes the documents of one instance, or of the bridge itself.
type builder struct {
	cfg       *config.Effective
	view      *fleet.View
	entityIDs map[string]bool
}

// documents yields the documents of a view one by one, each parent before its children.
func documents(view *fleet.View) iter.Seq[*document] {
	return func(yield func(*document) bool) {
		b := &builder{cfg: view.Config, view: view, entityIDs: map[string]bool{}}
		for d := range view.Names.Devices {
			device := &view.Names.Devices[d]
			parent := b.device(device)
			if !yield(parent) {
				return
			}
			for o := range device.Outlets {
				if !yield(b.outlet(device, parent.Device, &device.Outlets[o])) {
					return
				}
			}
		}
		for g := range view.Names.Groups {
			if doc := b.group(&view.Names.Groups[g]); len(doc.Components) > 0 && !yield(doc) {
				return
			}
		}
	}
}

// bridgeDocuments returns the document of the bridge, and that of the root if
// an override has made it another device.
func bridgeDocuments(cfg *config.Effective) []*document {
	b := &builder{cfg: cfg, entityIDs: map[string]bool{}}
	info := deviceInfo{Identifiers: naming.BridgeID, Name: naming.BridgeID, Manufacturer: naming.BridgeID, Model: "MQTT Bridge"}
	bridge := newDocument("", info)
	rediscover := button("Rediscover", naming.Topic(cfg.Config, naming.RediscoverLevel), "PRESS", "")
	restart := button("Restart", naming.Topic(cfg.Config, naming.RestartLevel), "PRESS", "restart")
	b.add(bridge, naming.BridgeID+"_rediscover", "", rediscover)
	b.add(bridge, naming.BridgeID+"_restart", "", restart)

	rootID := naming.RootID(cfg.Config)
	if rootID == naming.BridgeID {
		return []*document{bridge}
	}
	// Home Assistant creates no device without an entity. These buttons also stay
	// this bridge's own when several share the device above.
	info.Identifiers, info.Name = rootID, naming.FirstText(cfg.Overrides.PDU.Name, rootID)
	root := newDocument("", info)
	b.add(root, rootID+"_rediscover", "", rediscover)
	b.add(root, rootID+"_restart", "", restart)
	return []*document{bridge, root}
}

func newDocument(path string, info deviceInfo) *document {
	return &document{
		Device:     info,
		Origin:     origin{Name: naming.BridgeID, SoftwareVersion: buildinfo.Version(), SupportURL: buildinfo.ProjectURL},
		Components: map[string]component{},
		path:       path,
	}
}

// add completes a component and puts it in a document. An object ID that is
// empty or taken gives way to the unique ID.
func (b *builder) add(doc *document, uniqueID, objectID string, c component) {
	c.UniqueID, c.EnabledByDefault = uniqueID, cmp.Or(c.EnabledByDefault, new(true))
	for _, candidate := range []string{objectID, uniqueID} {
		c.ObjectID = naming.ObjectID(candidate)
		c.DefaultEntityID = c.Platform + "." + c.ObjectID
		if c.ObjectID != "" && !b.entityIDs[c.DefaultEntityID] {
			break
		}
	}
	b.entityIDs[c.DefaultEntityID] = true

	switch {
	case c.Availability != nil:
	case doc.path != "":
		b.requireOnline(&c, naming.Root(doc.path))
	case *b.cfg.MQTT.LastWill:
		c.AvailabilityTopic, c.PayloadAvailable, c.PayloadNotAvailable = naming.StatusTopic(b.cfg.Config), mqtt.Online, mqtt.Offline
	}
	doc.Components[uniqueID] = c
}

// requireOnline makes a component need both the bridge and a device or group.
func (b *builder) requireOnline(c *component, root string) {
	if *b.cfg.MQTT.LastWill {
		c.Availability = []availability{{naming.StatusTopic(b.cfg.Config)}}
	}
	c.Availability = append(c.Availability, availability{naming.Topic(b.cfg.Config, root, naming.AvailabilityLevel)})
	c.AvailabilityMode = "all"
}

func (b *builder) unitInfo(name *naming.Name, unit *pdu.Unit) deviceInfo {
	return deviceInfo{
		Identifiers: name.Identifier, Name: name.Display,
		Manufacturer: unit.Manufacturer, Model: unit.Model, SerialNumber: unit.Serial,
		HardwareVersion: unit.HardwareVersion, SoftwareVersion: unit.SoftwareVersion,
		ConfigurationURL: configurationURL(b.cfg, b.view.Instance),
		ViaDevice:        naming.RootID(b.cfg.Config),
	}
}

// configurationURL is the address of a PDU's own web page, without a default port. It is
// empty for SNMP and NUT, since Home Assistant rejects a document with such a URL.
func configurationURL(cfg *config.Effective, instance string) string {
	if !cfg.UsesGeist(instance) {
		return ""
	}
	address := cfg.PduURL(instance)
	if port := address.Port(); port == "80" && address.Scheme == "http" || port == "443" && address.Scheme == "https" {
		address.Host = address.Host[:len(address.Host)-len(port)-1]
	}
	return address.String() + "/"
}

// remap applies RemapManufacturer and RemapModel, and then a thing's own override.
func (b *builder) remap(info *deviceInfo, kind, place string, override model.Override) {
	primary := b.cfg.Pdus[b.cfg.Primary]
	if primary.RemapManufacturer {
		info.Manufacturer = kind
	}
	if primary.RemapModel {
		info.Model = place
	}
	info.override(override)
}

func (info *deviceInfo) override(override model.Override) {
	info.Manufacturer = naming.FirstText(override.Make, info.Manufacturer)
	info.Model = naming.FirstText(override.Model, info.Model)
}

func (b *builder) device(names *naming.Device) *document {
	device := names.In(b.view.Snapshot)
	info := b.unitInfo(&names.Name, device.Unit)
	info.override(names.Override)
	// Home Assistant merges devices that share a connection. IP addresses repeat between networks,
	// and a probe or a linked SNMP unit has the MAC address of its PDU, so none of those is given.
	if device.Main && b.cfg.UsesGeist(b.view.Instance) && device.Unit.MAC != "" {
		info.Connections = [][2]string{{"mac", device.Unit.MAC}}
	}
	doc := newDocument(names.Path, info)
	b.add(doc, names.Identifier+"_alarm", names.Object()+"_alarm", b.alarm("Alarm", names.AlarmTopics(naming.OwnAlarm)))
	for e := range names.Entities {
		if entity := &names.Entities[e]; entity.Entity(device).Lead {
			b.addMeasurements(doc, entity, device, "", names.Object())
		} else {
			b.addMeasurements(doc, entity, device, entity.Display+" ", names.Object()+"_"+entity.Object())
		}
	}
	return doc
}

func (b *builder) outlet(parent *naming.Device, info deviceInfo, names *naming.Source) *document {
	device := parent.In(b.view.Snapshot)
	outlet := names.Outlet(device)
	info.Identifiers, info.Name = names.Identifier, parent.Display+" "+names.Display
	info.SerialNumber, info.ViaDevice, info.Connections = "Outlet "+strconv.Itoa(names.Number), parent.Identifier, nil
	b.remap(&info, "Outlet", parent.Display+" "+outlet.Name, names.Override.Override)
	doc := newDocument(names.Path, info)

	// Every PDU has an outlet_1, so only one of them can go without its device's name.
	objectPrefix := names.Object()
	if !parent.Home || !device.Main {
		objectPrefix = parent.Object() + "_" + names.Object()
	}
	b.addMeasurements(doc, names, device, "", parent.Object()+"_"+names.Object())
	b.add(doc, names.Identifier+"_alarm", objectPrefix+"_alarm", b.alarm("Alarm", names.AlarmTopics(naming.OwnAlarm)))
	if outlet.Switchable || outlet.State != "" {
		b.add(doc, names.Identifier+"_state", objectPrefix+"_state", b.outletState(names))
	}
	if b.controllable(outlet) {
		b.addOutletControls(doc, names, control.Allowed(b.view, outlet.Actions), device.Limits, objectPrefix)
	}
	return doc
}

func (b *builder) controllable(outlet *pdu.Outlet) bool {
	return outlet.Switchable && b.cfg.Pdus[b.view.Instance].ActionsEnabled
}
