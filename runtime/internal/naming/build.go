package naming

import (
	"slices"
	"strconv"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// Build names a snapshot of one instance. The result depends on no other
// instance, so no name changes with which PDUs happen to be reachable.
func Build(cfg *model.Config, instance string, primary bool, snapshot *pdu.Snapshot) *Layout {
	b := builder{cfg: cfg, primary: primary, taken: map[string]bool{}, layout: &Layout{Instance: instance}}
	for i := range snapshot.Devices {
		b.addDevice(i, &snapshot.Devices[i])
	}
	for i := range snapshot.Groups {
		b.addGroup(i, &snapshot.Groups[i])
	}
	return b.layout
}

type builder struct {
	cfg     *model.Config
	primary bool
	taken   map[string]bool // device slugs
	layout  *Layout
}

func (b *builder) name(path string, override model.Override, name, label string) Name {
	topic := Topic(b.cfg, path)
	identifier := Identifier(b.cfg, path)
	given := FirstText(override.ID, name, identifier)
	slug := Slug(given)
	return Name{
		Path:       topic[len(topic)-len(path):],
		Topic:      topic,
		Identifier: identifier,
		Slug:       slug,
		Display:    FirstText(override.Name, label, slug),
		given:      given,
	}
}

func (b *builder) addDevice(position int, found *pdu.Device) {
	override := b.cfg.Overrides.Devices[found.ID]
	if override.Hidden() {
		return
	}
	device := Device{
		Name:     b.name(found.ID, override.Override, found.Name, found.Label),
		position: position,
		Override: override.Override,
		Home:     b.primary && !found.Member,
		Entities: slices.Grow([]Source(nil), len(found.Entities)),
		Outlets:  slices.Grow([]Source(nil), len(found.Outlets)),
	}

	// A device's name is its model's, so all PDUs of a fleet share one. The
	// primary's own unit keeps it, for the sake of stored history.
	switch {
	case override.ID != "":
	case found.NamedByInstance:
		device.Slug = instanceSlug(found.Name)
	default:
		device.ModelSlug = device.Slug
		if !device.Home || b.taken[device.Slug] {
			device.Slug += "_" + Slug(found.ID)
		}
	}
	b.taken[device.Slug] = true

	for i := range found.Entities {
		entity := &found.Entities[i]
		name := b.name(found.ID+"/"+EntityLevel+"/"+entity.Key, model.Override{}, entity.Name, entity.Label)
		device.Entities = append(device.Entities, Source{
			Name:         name,
			position:     i,
			Measurements: b.measurements(entity.Measurements),
		})
	}
	for i := range found.Outlets {
		outlet := &found.Outlets[i]
		number := strconv.Itoa(outlet.Number())
		override := override.Outlets[number]
		if override.Hidden() {
			continue
		}
		// A lock must not lapse because another PDU has appeared or gone.
		for _, alias := range found.Aliases {
			override.Locked = override.Locked || b.cfg.Overrides.Devices[alias].Outlets[number].Locked
		}
		name := b.name(found.ID+"/"+OutletsLevel+"/"+strconv.Itoa(outlet.Index), override.Override, outlet.Name, outlet.Label)
		device.Outlets = append(device.Outlets, Source{
			Name:         name,
			position:     i,
			Measurements: b.measurements(outlet.Measurements),
			Number:       outlet.Number(),
			Override:     override,
		})
	}
	b.layout.Devices = append(b.layout.Devices, device)
}

func (b *builder) measurements(found []pdu.Measurement) []Measurement {
	named := make([]Measurement, 0, len(found))
	for i := range found {
		if override := b.cfg.Overrides.Measurements[found[i].Type]; !override.Hidden() {
			named = append(named, measurement(i, found[i].Type, found[i].Units, override))
		}
	}
	return share(named)
}

func measurement(position int, measurementType, units string, override model.Override) Measurement {
	suffix := Suffix("/measurements/" + measurementType)
	return Measurement{
		position: position,
		Type:     measurementType,
		Alias:    FirstText(override.ID, measurementType),
		Units:    units,
		OwnName:  override.Name,
		Suffix:   suffix,
		Alarm:    alarmBelow(suffix),
	}
}

// GroupOverrideKeys returns the keys of the overrides that match a group. Only the first applies.
func GroupOverrideKeys(overrides model.GroupOverrides, group *pdu.Group) (keys []string) {
	for _, key := range []string{group.Label, group.Key, group.Name} {
		if _, ok := overrides.Overrides[key]; ok {
			keys = append(keys, key)
		}
	}
	return keys
}

func (b *builder) addGroup(position int, found *pdu.Group) {
	overrides := b.cfg.Overrides.OneviewGroups
	var override model.Override
	if keys := GroupOverrideKeys(overrides, found); len(keys) > 0 {
		override = overrides.Overrides[keys[0]]
	}
	if override.Hidden() {
		return
	}
	// Every cluster numbers its groups from 0, and a command to one cluster's
	// group must never reach another's.
	key := found.Key
	if !b.primary {
		key = pdu.SafeID(b.layout.Instance) + "_" + key
	}
	group := Group{
		Name:     b.name(GroupsLevel+"/"+key, override, found.Name, found.Label),
		position: position,
		Key:      key,
		Override: override,
	}
	for i := range found.Rollups {
		rollup := &found.Rollups[i]
		if override := overrides.Measurements[rollup.Type]; !override.Hidden() {
			group.Rollups = append(group.Rollups, measurement(i, rollup.Type, rollup.Units, override))
		}
	}
	b.layout.Groups = append(b.layout.Groups, group)
}
