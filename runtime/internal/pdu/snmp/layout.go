package snmp

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// layout is what discovery found: the parts of each linked unit, and the objects behind them.
type layout struct {
	family
	// units counts from 1, whatever the device does.
	units map[int]*unit
	// lowest is the device's own number for unit 1.
	lowest  int
	skipped []string
}

// unit is one of the devices behind an address.
type unit struct {
	manufacturer, model, serial, firmware *cell
	status                                status
	parts                                 map[partKey]*part
	// entities and outlets are in the order of a snapshot.
	entities, outlets []*part
}

type partKey struct {
	kind   model.SnmpPart
	number int
}

// part is the device itself, an outlet or an entity.
type part struct {
	key partKey
	// name is the title of its key.
	name     string
	label    *cell
	rating   pdu.Reading
	readings []reading
	alarms   []alarm
	relay    relay
	commands []command
}

// layout reads each table of the family that is needed. Units count from the lowest that is found,
// or from lowest if that is lower, so that the others keep their numbers when the first one leaves.
func (t *tree) layout(ctx context.Context, lowest int) (*layout, error) {
	var (
		tables [][]row
		// found says whether the last table, or one that it stands in for, has rows.
		found bool
	)
	for i := range t.Tables {
		table := &t.Tables[i]
		if table.Merge == model.MergeFallback && found {
			continue
		}
		if err := t.fetch(ctx, table); err != nil {
			return nil, err
		}
		rows := t.rows(table)
		tables, found = append(tables, rows), len(rows) > 0
	}
	slices.Sort(t.skipped)
	l := &layout{family: t.family, units: map[int]*unit{}, skipped: slices.Compact(t.skipped)}
	for _, r := range slices.Concat(tables...) {
		if r.unit != firstUnit {
			lowest = min(lowest, r.unit)
		}
	}
	l.lowest = lowest
	for _, rows := range tables {
		offsets := map[*unit]int{}
		for _, r := range rows {
			u := l.unit(max(r.unit-lowest, 0) + 1)
			if _, begun := offsets[u]; !begun && r.table.Merge == model.MergeAppend {
				offsets[u] = slices.Max(append(u.numbers(r.table.Part), 0))
			}
			t.apply(r, u, u.part(partKey{r.table.Part, offsets[u] + r.number}))
		}
	}
	for _, u := range l.units {
		u.complete(t.Ups)
		u.entities, u.outlets = u.list(entityKinds...), u.list(model.PartOutlet)
	}
	return l, nil
}

func (l *layout) unit(number int) *unit {
	if l.units[number] == nil {
		l.units[number] = &unit{parts: map[partKey]*part{}}
	}
	return l.units[number]
}

func (u *unit) part(key partKey) *part {
	if u.parts[key] == nil {
		u.parts[key] = &part{key: key, name: key.title()}
	}
	return u.parts[key]
}

// numbers returns the numbers of the unit's parts of one kind, in order.
func (u *unit) numbers(kind model.SnmpPart) []int {
	var numbers []int
	for key := range u.parts {
		if key.kind == kind {
			numbers = append(numbers, key.number)
		}
	}
	slices.Sort(numbers)
	return numbers
}

func (u *unit) list(kinds ...model.SnmpPart) (parts []*part) {
	for _, kind := range kinds {
		for _, number := range u.numbers(kind) {
			parts = append(parts, u.parts[partKey{kind, number}])
		}
	}
	return parts
}

// apply adds what a row says to what earlier tables said.
func (t *tree) apply(r row, u *unit, p *part) {
	table := r.table
	at := func(text string) *cell { return t.cell(text, 0, r.index) }
	fill := func(field **cell, text string) {
		if (*field).get().String() == "" {
			*field = cmp.Or(at(text), *field)
		}
	}
	fill(&p.label, table.Label)
	if r.number == 1 {
		fill(&u.manufacturer, table.Manufacturer)
		fill(&u.model, table.Model)
		fill(&u.serial, table.Serial)
		fill(&u.firmware, table.Firmware)
	}
	if u.status.cell == nil {
		u.status = status{table.Status.Words, at(table.Status.Oid)}
	}
	if p.relay.cell == nil {
		p.relay = relay{&table.State, at(table.State.Oid)}
	}
	p.rating = cmp.Or(p.rating, rating(table.Rating, at(table.Rating.Oid).get()))
	p.readings = slices.Grow(p.readings, len(table.Readings))
	for i := range table.Readings {
		if reading, ok := t.reading(&table.Readings[i], r.index); ok {
			p.readings = append(p.readings, reading)
		}
	}
	for i := range table.Alarms {
		if cell := at(table.Alarms[i].Oid); cell != nil {
			p.alarms = append(p.alarms, alarm{&table.Alarms[i], cell})
		}
	}
	t.addCommands(r, p)
}

// complete applies the rules that hold for every vendor.
func (u *unit) complete(ups bool) {
	total := partKey{model.PartTotal, 1}
	if inlets := u.numbers(model.PartInlet); len(inlets) == 1 && !ups {
		// All that a PDU draws comes through its only inlet.
		only := partKey{model.PartInlet, inlets[0]}
		inlet, whole := u.parts[only], u.part(total)
		whole.rating = cmp.Or(whole.rating, inlet.rating)
		whole.readings, whole.alarms = append(whole.readings, inlet.readings...), append(whole.alarms, inlet.alarms...)
		delete(u.parts, only)
	}
	if whole := u.parts[total]; whole != nil {
		// A PDU's rated current is that of each conductor of its cord.
		conductor := model.PartPhase
		if len(u.numbers(model.PartLine)) > 0 {
			conductor = model.PartLine
		}
		for _, number := range u.numbers(conductor) {
			p := u.parts[partKey{conductor, number}]
			p.rating = cmp.Or(p.rating, whole.rating)
		}
	}
}

// changing returns the objects that every poll reads. Names, ratings and scales are not among them.
func (l *layout) changing() []*cell {
	cells := map[*cell]bool{}
	for _, u := range l.units {
		cells[u.status.cell] = true
		for _, p := range u.parts {
			cells[p.relay.cell] = true
			for _, a := range p.alarms {
				cells[a.cell] = true
			}
			for i := range p.readings {
				for _, c := range p.readings[i].cells() {
					cells[c] = true
				}
			}
		}
	}
	delete(cells, nil)
	return slices.SortedFunc(maps.Keys(cells), func(a, b *cell) int { return cmp.Compare(a.name, b.name) })
}
