package snmp

import (
	"context"
	"slices"
	"strings"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu/snmp/oid"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu/snmp/profile"
)

// cell is one object of a device, and its latest value. A nil cell is a missing object.
type cell struct {
	name string
	value
}

func (c *cell) get() value {
	if c == nil {
		return value{}
	}
	return c.value
}

// tree is what discovery has read of one device for one family.
type tree struct {
	family
	client *client
	cells  map[string]*cell
	// fetched has each object that was asked for, and each column with the OIDs in it.
	fetched map[string][]oid.OID
	columns map[columnKey]*column
	skipped []string
}

type columnKey struct {
	text string
	code int32
}

// column is one OID of a profile.
type column struct {
	profile.Template
	// named is the rows that a named template finds.
	named []namedRow
}

type namedRow struct {
	index  profile.Index
	object oid.OID
	name   *cell
}

func newTree(c *client, f family) *tree {
	return &tree{family: f, client: c, cells: map[string]*cell{}, fetched: map[string][]oid.OID{}, columns: map[columnKey]*column{}}
}

func (t *tree) column(text string, code int32) *column {
	key := columnKey{text, code}
	if t.columns[key] == nil {
		template, _ := profile.ParseTemplate(text, t.base, code) // The loader has checked it.
		t.columns[key] = &column{Template: template}
		if template.Named() {
			t.columns[key].named = t.findNamed(template)
		}
	}
	return t.columns[key]
}

func (t *tree) findNamed(template profile.Template) []namedRow {
	var rows []namedRow
	root := t.column(t.NameColumn, 0).Root()
	for _, name := range t.fetched[root.String()] {
		cell := t.cellAt(name)
		if object, index, ok := template.MatchName(name[len(root):], cell.text); ok {
			rows = append(rows, namedRow{index, object, cell})
		}
	}
	return rows
}

// locate returns the column's object in a row, which may not exist. If it was found by
// name, that is returned too.
func (c *column) locate(index profile.Index) (object oid.OID, name *cell) {
	if !c.Named() {
		return c.Expand(index), nil
	}
	for _, row := range c.named {
		if !slices.ContainsFunc(c.Words(), func(word string) bool { return row.index[word] != index[word] }) {
			return row.object, row.name
		}
	}
	return nil, nil
}

// cell returns the object that an OID of the profile, which may be empty, names in a row.
func (t *tree) cell(text string, code int32, index profile.Index) *cell {
	if text == "" {
		return nil
	}
	object, _ := t.column(text, code).locate(index)
	return t.cellAt(object)
}

func (t *tree) cellAt(object oid.OID) *cell {
	return t.cells[string(object.Append(make([]byte, 0, oid.UsualText)))] // This allocates nothing.
}

// fetch reads the objects of a table that no earlier table has needed.
func (t *tree) fetch(ctx context.Context, table *model.SnmpTable) error {
	if t.NameColumn != "" {
		if err := t.walk(ctx, []oid.OID{t.column(t.NameColumn, 0).Root()}); err != nil {
			return err
		}
	}
	var roots, objects []oid.OID
	for _, object := range profile.Objects(table) {
		if object.Role == profile.Command {
			continue
		}
		column := t.column(object.Text, object.Code)
		if listed, ok := column.list(table); ok {
			objects = append(objects, listed...)
		} else {
			roots = append(roots, column.Root())
		}
	}
	if err := t.walk(ctx, roots); err != nil {
		return err
	}
	return t.get(ctx, objects)
}

// list returns all the objects that a column can have, if they are known without a walk.
func (c *column) list(table *model.SnmpTable) (objects []oid.OID, ok bool) {
	switch words := c.Words(); {
	case c.Named():
		for _, row := range c.named {
			objects = append(objects, row.object)
		}
	case len(words) == 0:
		objects = append(objects, c.Root())
	case table.Last > 0 && slices.Equal(words, []string{profile.Number}) && !c.EndsInWord():
		// Numbered scalars have no column of their own, and other tables may lie among them.
		for n := max(table.First, 1); n <= table.Last; n++ {
			objects = append(objects, c.Expand(profile.Index{profile.Number: uint32(n)}))
		}
	default:
		return nil, false
	}
	return objects, true
}

// unfetched returns those of some OIDs that are new, and notes them as fetched.
func (t *tree) unfetched(all []oid.OID) []oid.OID {
	return slices.DeleteFunc(all, func(o oid.OID) bool {
		_, fetched := t.fetched[o.String()]
		if !fetched {
			t.fetched[o.String()] = nil
		}
		return fetched
	})
}

func (t *tree) walk(ctx context.Context, roots []oid.OID) error {
	columns, err := t.client.columns(ctx, t.unfetched(roots))
	for _, column := range columns {
		root := column.root.String()
		if column.repeated {
			t.skipped = append(t.skipped, "the device repeats itself in the column "+root+", so rows may be missing")
		}
		if column.broken {
			t.skipped = append(t.skipped, "the device reported an error in the column "+root+", so rows may be missing")
		}
		t.fetched[root] = column.names
		for _, variable := range column.variables {
			t.store(strings.TrimPrefix(variable.Name, "."), valueOf(variable))
		}
	}
	return err
}

func (t *tree) get(ctx context.Context, objects []oid.OID) error {
	var names []string
	for _, object := range t.unfetched(objects) {
		names = append(names, object.String())
	}
	values, err := t.client.get(ctx, names)
	for name, value := range values {
		t.store(name, value)
	}
	return err
}

func (t *tree) store(name string, v value) {
	if t.cells[name] == nil {
		t.cells[name] = &cell{name, v}
	}
}
