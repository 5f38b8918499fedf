// Package naming turns a snapshot and the user's overrides into identifiers,
// slugs, topics and metric names. Nothing else invents a name.
package naming

import (
	"iter"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// Layout names all that one instance shows; hidden things are left out. It
// holds positions, not values, so it serves every snapshot of the same shape.
type Layout struct {
	Instance string
	Devices  []Device
	Groups   []Group

	// subset is the last result of Without.
	subset atomic.Pointer[Layout]
}

// Without returns the layout less some devices. Asked the same again, it returns the
// same pointer, on which outputs key their caches.
func (l *Layout) Without(dropped func(id string) bool) *Layout {
	isDropped := func(d Device) bool { return dropped(d.Path) }
	if !slices.ContainsFunc(l.Devices, isDropped) {
		return l
	}
	kept := slices.DeleteFunc(slices.Clone(l.Devices), isDropped)
	subset := l.subset.Load()
	if subset == nil || !slices.EqualFunc(subset.Devices, kept, func(a, b Device) bool { return a.Path == b.Path }) {
		subset = &Layout{Instance: l.Instance, Devices: kept, Groups: l.Groups}
		l.subset.Store(subset)
	}
	return subset
}

// Name is the names of one thing. Only Path and what follows from it, Topic and
// Identifier, are safe from renaming.
type Name struct {
	// Path is the topic below ParentTopic.
	Path       string
	Topic      string
	Identifier string
	Slug       string
	Display    string

	// given is the text that Slug was made from.
	given string
}

// Device is a named PDU or probe. Its Path is its ID.
type Device struct {
	Name
	position int
	Override model.Override
	// ModelSlug is the slug that the device has as the primary's own unit. It is empty
	// if the slug does not depend on that.
	ModelSlug string
	// Home marks a device of the primary instance's own unit.
	Home     bool
	Entities []Source
	Outlets  []Source
}

// In returns the device in a snapshot of the layout's shape.
func (d *Device) In(snapshot *pdu.Snapshot) *pdu.Device { return &snapshot.Devices[d.position] }

// Source is a named outlet or entity: something that has measurements.
type Source struct {
	Name
	position     int
	Measurements []Measurement

	// The rest is for outlets only.

	// Number is the outlet's number from 1, and 0 for an entity.
	Number   int
	Override model.OutletOverride
}

// Outlet returns the source, which must be an outlet, in its device.
func (s *Source) Outlet(device *pdu.Device) *pdu.Outlet { return &device.Outlets[s.position] }

// Entity returns the source, which must be an entity, in its device.
func (s *Source) Entity(device *pdu.Device) *pdu.Entity { return &device.Entities[s.position] }

// Measured returns one of the source's measurements in its device.
func (s *Source) Measured(device *pdu.Device, m *Measurement) *pdu.Measurement {
	if s.Number > 0 {
		return &s.Outlet(device).Measurements[m.position]
	}
	return &s.Entity(device).Measurements[m.position]
}

// Measurement is a named measurement or roll-up. It says nothing of its owner, so
// that sources with the same measurements can share one list.
type Measurement struct {
	position int
	// Type is the PDU's word; Alias is the override's ID, or else the same.
	Type, Alias string
	Units       string
	// OwnName is the override's Name, if there is one.
	OwnName string
	Suffix  Suffix
	Alarm   AlarmSuffixes
}

// Identifier returns the measurement's identifier, given its owner's names.
func (m *Measurement) Identifier(owner *Name) string {
	return owner.Identifier + "_measurements_" + m.Type
}

// Group is a named OneView group.
type Group struct {
	Name
	position int
	// Key is the group's topic level.
	Key      string
	Override model.Override
	Rollups  []Measurement
}

// In returns the group in a snapshot of the layout's shape.
func (g *Group) In(snapshot *pdu.Snapshot) *pdu.Group { return &snapshot.Groups[g.position] }

// Rollup returns one of the group's roll-ups in a snapshot of the layout's shape.
func (g *Group) Rollup(snapshot *pdu.Snapshot, m *Measurement) *pdu.Rollup {
	return &g.In(snapshot).Rollups[m.position]
}

// Device returns the device with the given ID, or nil.
func (l *Layout) Device(id string) *Device {
	for i := range l.Devices {
		if l.Devices[i].Path == id {
			return &l.Devices[i]
		}
	}
	return nil
}

// Group returns the group with the given topic level, or nil.
func (l *Layout) Group(key string) *Group {
	for i := range l.Groups {
		if l.Groups[i].Key == key {
			return &l.Groups[i]
		}
	}
	return nil
}

// Outlet returns the outlet with the given index from 0, or nil.
func (d *Device) Outlet(index int) *Source {
	for i := range d.Outlets {
		if d.Outlets[i].Number == index+1 {
			return &d.Outlets[i]
		}
	}
	return nil
}

// Sources yields the device's outlets, then its entities.
func (d *Device) Sources() iter.Seq[*Source] {
	return func(yield func(*Source) bool) {
		for _, sources := range [][]Source{d.Outlets, d.Entities} {
			for i := range sources {
				if !yield(&sources[i]) {
					return
				}
			}
		}
	}
}

// Has reports whether the layout names a device, outlet, entity or group at path.
func (l *Layout) Has(path string) bool {
	root := Root(path)
	if key, isGroup := strings.CutPrefix(root, GroupsLevel+"/"); isGroup {
		return l.Group(key) != nil
	}
	device := l.Device(root)
	if device == nil || path == root {
		return device != nil
	}
	for source := range device.Sources() {
		if source.Path == path {
			return true
		}
	}
	return false
}
