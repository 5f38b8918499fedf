package compact

import (
	"reflect"
	"slices"
	"unicode/utf8"
)

// Column holds values of one type. Like values stand side by side in it, so they compress well.
type Column struct {
	// Fields has a column for each field, if the values are structs.
	Fields map[string]*Column `json:"fields,omitempty"`
	// Lengths and Items hold lists of structs: the length of each list, and the items of all.
	Lengths []int   `json:"lengths,omitempty"`
	Items   *Column `json:"items,omitempty"`
	// Values holds any other values, each of which stands for as many in a row as Runs says. A negative
	// run is that many absent values. Without Runs, each value stands for one.
	Values []any `json:"values,omitempty"`
	Runs   []int `json:"runs,omitempty"`
	// Shared says how many characters each string takes from the start of the one before it.
	Shared []int `json:"shared,omitempty"`
}

// Columns returns a column that holds one value.
func Columns(value any) *Column { return columnOf([]reflect.Value{reflect.ValueOf(value)}) }

func columnOf(cells []reflect.Value) *Column {
	if len(cells) == 0 || slices.ContainsFunc(cells, isMissing) {
		return runsOf(cells)
	}
	c := new(Column)
	switch t := cells[0].Type(); {
	case fieldsOf(t) != nil:
		c.Fields = map[string]*Column{}
		inner := make([]reflect.Value, len(cells))
		for _, f := range fieldsOf(t) {
			for i, cell := range cells {
				inner[i] = f.in(cell)
			}
			c.Fields[f.name] = columnOf(inner)
		}
	case isTable(t):
		var items []reflect.Value
		for _, cell := range cells {
			c.Lengths = append(c.Lengths, cell.Len())
			for i := range cell.Len() {
				items = append(items, cell.Index(i))
			}
		}
		c.Items = columnOf(items)
	default:
		return runsOf(cells)
	}
	return c
}

// isMissing reports whether a cell is absent or a nil list, which Fields and Lengths cannot express.
func isMissing(cell reflect.Value) bool {
	return !cell.IsValid() || cell.Kind() == reflect.Slice && cell.IsNil()
}

func runsOf(cells []reflect.Value) *Column {
	// Numbers that differ from cell to cell repeat only by chance, and runs would add more than they save.
	scattered := !slices.ContainsFunc(cells, isMissing) && 2*countRuns(cells) > len(cells)
	c, before := new(Column), ""
	for len(cells) > 0 {
		cell, run := cells[0], 1
		for !scattered && run < len(cells) && equal(cell, cells[run]) {
			run++
		}
		cells = cells[run:]
		switch {
		case !cell.IsValid():
			c.Values, run = append(c.Values, nil), -run
		case cell.Kind() == reflect.String:
			shared := sharedPrefix(before, cell.String())
			before = cell.String()
			c.Values, c.Shared = append(c.Values, before[shared:]), append(c.Shared, shared)
		default:
			c.Values = append(c.Values, cell.Interface())
		}
		if !scattered {
			c.Runs = append(c.Runs, run)
		}
	}
	return c
}

func countRuns(cells []reflect.Value) (runs int) {
	for i := range cells {
		if i == 0 || !equal(cells[i-1], cells[i]) {
			runs++
		}
	}
	return runs
}

// sharedPrefix stops at the first character beyond ASCII, where Go and JavaScript begin to count differently.
func sharedPrefix(a, b string) (n int) {
	for n < len(a) && n < len(b) && a[n] == b[n] && a[n] < utf8.RuneSelf {
		n++
	}
	return n
}
