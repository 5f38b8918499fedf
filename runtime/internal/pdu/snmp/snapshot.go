package snmp

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// entityKinds is the parts that are entities, in the order that a snapshot lists them.
var entityKinds = []model.SnmpPart{
	model.PartTotal, model.PartInlet, model.PartPhase, model.PartLine, model.PartBreaker, model.PartBattery, model.PartSensor,
}

// inventory is the units that an instance has had since the driver opened. It outlives a
// layout, so that a thing which stops reporting becomes unknown and keeps its history.
type inventory struct {
	instance string
	units    map[int]*knownUnit
}

type knownUnit struct {
	// device is the unit without its parts.
	device pdu.Device
	// reported is the entities that have had a reading, and the outlets that have had a state.
	reported map[partKey]bool
	// source is where the unit's values are. It is out of date while the unit is missing.
	source  *unit
	missing bool
}

// update takes the units of a new layout. name is the agent's sysName.
func (inv *inventory) update(l *layout, name string) {
	for _, known := range inv.units {
		known.missing = true
	}
	for _, number := range slices.Sorted(maps.Keys(l.units)) {
		u := l.units[number]
		own := cmp.Or(u.part(partKey{model.PartDevice, 1}).label.get().String(), name)
		hardware := &pdu.Unit{
			Name: own, Label: own, Manufacturer: cmp.Or(u.manufacturer.get().String(), l.Brand(l.base)),
			Model: u.model.get().String(), Serial: realSerial(u.serial.get().String()), SoftwareVersion: u.firmware.get().String(),
		}
		if number > 1 && hardware.Serial == "" && len(u.parts) == 1 {
			continue // A padding row for a unit that is not linked.
		}
		known := inv.units[number]
		if known != nil && hardware.Serial == "" && (hardware.Model == "" || hardware.Model == known.device.Unit.Model) {
			// An agent that is starting may not know its serial yet. A new ID would escape its locks.
			hardware.Serial = known.device.Unit.Serial
		}
		if known == nil || known.device.Unit.Serial != hardware.Serial {
			known = &knownUnit{reported: map[partKey]bool{}}
		}
		known.device = identify(inv.instance, number, hardware, own)
		known.device.UPS = l.Ups
		known.device.Limits = pdu.Limits{MinLabelLength: 1, MaxLabelLength: int(l.MaxLabelLength)}
		known.source, known.missing = u, false
		inv.units[number] = known
	}
	inv.separate()
}

// separate leaves no two units with one ID.
func (inv *inventory) separate() {
	taken := map[string]bool{}
	for _, missing := range []bool{false, true} {
		for _, number := range slices.Sorted(maps.Keys(inv.units)) {
			switch known := inv.units[number]; {
			case known.missing != missing:
			case !taken[known.device.ID]:
				taken[known.device.ID] = true
			case missing:
				delete(inv.units, number) // It has moved to another place in the chain.
			default:
				known.device.ID = known.device.FallbackID
			}
		}
	}
}

// snapshot returns the latest values. It has no devices if the layout had none.
func (inv *inventory) snapshot() *pdu.Snapshot {
	snapshot := &pdu.Snapshot{}
	for _, number := range slices.Sorted(maps.Keys(inv.units)) {
		known := inv.units[number]
		snapshot.Devices = append(snapshot.Devices, known.read())
		snapshot.Unit = cmp.Or(snapshot.Unit, known.device.Unit)
		snapshot.Partial = snapshot.Partial || known.missing
	}
	return snapshot
}

func (k *knownUnit) read() pdu.Device {
	device, u := k.device, k.source
	device.Available, device.State = !k.missing, "unavailable"
	if device.Available {
		device.State = u.status.word()
		_, device.Alarm = k.measure(u.part(partKey{model.PartDevice, 1}))
	}
	device.Entities, device.Outlets = slices.Grow(device.Entities, len(u.entities)), slices.Grow(device.Outlets, len(u.outlets))
	for _, p := range u.entities {
		if entity, listed := k.entity(p); listed {
			device.Entities = append(device.Entities, entity)
			device.Alarm = worse(device.Alarm, entity.Alarm)
		}
	}
	for _, p := range u.outlets {
		outlet := k.outlet(p)
		device.Outlets = append(device.Outlets, outlet)
		device.Alarm = worse(device.Alarm, outlet.Alarm)
	}
	return device
}

// entity returns false for a part that has never reported anything, such as an empty probe port.
func (k *knownUnit) entity(p *part) (pdu.Entity, bool) {
	key := p.key
	entity := pdu.Entity{
		Key: string(key.kind) + strconv.Itoa(key.number-1), Kind: pdu.EntityKind(key.kind), Name: p.name,
		Lead: key == partKey{model.PartTotal, 1}, Rating: p.rating,
	}
	entity.Label = cmp.Or(p.label.get().String(), entity.Name)
	entity.Measurements, entity.Alarm = k.measure(p)
	if len(entity.Measurements) > 0 || entity.Alarm.State != "" {
		k.reported[key] = true
	}
	return entity, k.reported[key]
}

func (k *knownUnit) outlet(p *part) pdu.Outlet {
	key := p.key
	outlet := pdu.Outlet{Index: key.number - 1, Name: p.name}
	outlet.Label = cmp.Or(p.label.get().String(), outlet.Name)
	outlet.Measurements, outlet.Alarm = k.measure(p)
	if !k.missing {
		outlet.State = p.relay.state()
	}
	if outlet.State != "" {
		k.reported[key] = true
	}
	if k.reported[key] {
		for _, c := range p.commands {
			outlet.Actions = outlet.Actions.With(c.action)
			outlet.Switchable = outlet.Switchable || c.action.Switches()
		}
	}
	return outlet
}

// measure returns a part's known measurements, and the worst of its alarms and theirs.
func (k *knownUnit) measure(p *part) (measurements []pdu.Measurement, worst pdu.Alarm) {
	if k.missing {
		return nil, worst
	}
	for _, a := range p.alarms {
		worst = worse(worst, a.state())
	}
	for i := range p.readings {
		r := &p.readings[i]
		if slices.ContainsFunc(measurements, func(m pdu.Measurement) bool { return m.Type == r.spec.Type }) {
			continue
		}
		if reading := r.measure(); reading.Known() {
			if measurements == nil {
				measurements = make([]pdu.Measurement, 0, len(p.readings)-i)
			}
			measurements = append(measurements, pdu.Measurement{
				Type: r.spec.Type, Units: r.unit, Reading: reading, HasAlarm: r.alarm.cell != nil, Alarm: r.alarm.state(),
			})
			worst = worse(worst, r.alarm.state())
		}
	}
	return measurements, worst
}

// title is the part's fixed name, which its series in metrics are named after.
func (key partKey) title() string {
	title := strings.ToUpper(string(key.kind[:1])) + string(key.kind[1:])
	if key.number == 1 && (key.kind == model.PartTotal || key.kind == model.PartBattery) {
		return title
	}
	return title + " " + strconv.Itoa(key.number)
}
