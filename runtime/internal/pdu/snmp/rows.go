package snmp

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu/snmp/profile"
)

const (
	// maxNumber is the highest number of a part or a linked unit.
	maxNumber = 1024
	// firstUnit stands for the lowest unit, in a table that names none.
	firstUnit = -1
)

// row is one part of a device, as one table lists it.
type row struct {
	table *model.SnmpTable
	index profile.Index
	// unit is as the device counts, and number counts from 1.
	unit, number int
	// position is the cells that gave the unit and the number.
	position []*cell
}

// rows returns the rows of a fetched table that are real parts.
func (t *tree) rows(table *model.SnmpTable) []row {
	words := profile.Words(table)
	rows := numbered(table, t.indexes(table, words), words)
	t.renumber(rows, table.Unit, func(r *row, unit int) { r.unit = unit })
	t.renumber(rows, table.Number, func(r *row, number int) { r.number = number })

	taken := map[[2]int]bool{}
	return slices.DeleteFunc(rows, func(r row) bool {
		count := t.cell(table.Count, 0, r.index).get()
		place := [2]int{r.unit, r.number}
		switch {
		case r.number < 1, count.isNumber && count.number > 0 && float64(r.number) > count.number,
			!allHold(t.conditions(table.If, 0, r.index)), anyHolds(t.conditions(table.Unless, 0, r.index)):
			return true
		case r.number > maxNumber || r.unit > maxNumber:
			t.skipped = append(t.skipped, fmt.Sprintf("a row of a %s table has a number above %d", table.Part, maxNumber))
			return true
		case taken[place]:
			t.skipped = append(t.skipped, fmt.Sprintf("two rows of a %s table have the same number", table.Part))
			return true
		}
		taken[place] = true
		return false
	})
}

// indexes returns the index of each row that has any of the table's facts, in the order of a walk.
func (t *tree) indexes(table *model.SnmpTable, words []string) []profile.Index {
	var indexes []profile.Index
	for _, object := range profile.Objects(table) {
		if !object.MakesRow() {
			continue
		}
		if column := t.column(object.Text, object.Code); len(column.Words()) == len(words) {
			indexes = append(indexes, t.present(column, table)...)
		}
	}
	indexes = slices.DeleteFunc(indexes, func(index profile.Index) bool {
		n := int64(index[profile.Number])
		return n < int64(table.First) || table.Last > 0 && n > int64(table.Last)
	})
	compare := func(a, b profile.Index) int { return compareIndexes(a, b, words) }
	slices.SortFunc(indexes, compare)
	return slices.CompactFunc(indexes, func(a, b profile.Index) bool { return compare(a, b) == 0 })
}

// present returns the index of each object that the device has in a column.
func (t *tree) present(column *column, table *model.SnmpTable) []profile.Index {
	var indexes []profile.Index
	if column.Named() {
		for _, row := range column.named {
			indexes = append(indexes, row.index)
		}
		return indexes
	}
	objects, listed := column.list(table)
	if !listed {
		objects = t.fetched[column.Root().String()]
	}
	for _, object := range objects {
		if index, ok := column.Match(object); ok && t.cellAt(object) != nil {
			indexes = append(indexes, index)
		}
	}
	return indexes
}

func compareIndexes(a, b profile.Index, words []string) int {
	return slices.CompareFunc(words, words, func(word, _ string) int { return cmp.Compare(a[word], b[word]) })
}

// numbered gives each index its unit and its number from 1. Where n starts again in each group
// of rows, as it does on each feed of a unit, the numbers run on.
func numbered(table *model.SnmpTable, indexes []profile.Index, words []string) []row {
	shift := 0
	if slices.ContainsFunc(indexes, func(index profile.Index) bool { return index[profile.Number] == 0 }) {
		shift = 1 // The table counts from 0, or has one row for each unit.
	}
	group := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word == profile.Number })
	rows := make([]row, len(indexes))
	var offset int
	for i, index := range indexes {
		r := row{table: table, index: index, unit: firstUnit}
		if unit, linked := index[profile.Unit]; linked {
			r.unit = int(min(unit, maxNumber+1))
		}
		if i == 0 || rows[i-1].unit != r.unit {
			offset = 0
		} else if compareIndexes(indexes[i-1], index, group) != 0 {
			offset = rows[i-1].number
		}
		r.number = offset + int(min(index[profile.Number], maxNumber+1)) + shift
		rows[i] = r
	}
	return rows
}

// renumber applies a column that gives each row's unit or number. The index has to do where the
// device lacks the column, but a row that alone lacks its cell cannot be placed.
func (t *tree) renumber(rows []row, text string, set func(*row, int)) {
	if !slices.ContainsFunc(rows, func(r row) bool { return t.cell(text, 0, r.index).get().isNumber }) {
		return
	}
	for i := range rows {
		r := &rows[i]
		cell := t.cell(text, 0, r.index)
		if v := cell.get(); v.isNumber && v.number >= 0 && r.number > 0 {
			set(r, int(min(v.number, maxNumber+1)))
			r.position = append(r.position, cell)
		} else {
			r.number = 0
		}
	}
}
