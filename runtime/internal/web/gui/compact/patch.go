package compact

import (
	"reflect"
	"strconv"
)

// Patch returns what turns one value into another of its type, or nil if they are equal. A patch is one of:
//
//   - an object, with a patch for each field or index that has changed
//   - [VALUE], which replaces the value
//   - [], which removes it
//
// It is not short if it replaces a long list of structs. [Columns] then takes fewer bytes.
func Patch[T any](old, now *T) (patch any, short bool) {
	d := differ{short: true}
	patch = d.diff(reflect.ValueOf(old).Elem(), reflect.ValueOf(now).Elem())
	return patch, d.short
}

// longList is the most items that a short patch replaces a list with.
const longList = 1000

type differ struct{ short bool }

func (d *differ) diff(old, now reflect.Value) any {
	var parts map[string]any
	add := func(key string, patch any) {
		if parts == nil {
			parts = map[string]any{}
		}
		parts[key] = patch
	}
	switch {
	case isMissing(old) || isMissing(now):
		return d.replace(old, now)
	case isTable(now.Type()) && old.Len() == now.Len():
		for i := range now.Len() {
			if patch := d.diff(old.Index(i), now.Index(i)); patch != nil {
				add(strconv.Itoa(i), patch)
			}
		}
	case fieldsOf(now.Type()) != nil:
		for _, f := range fieldsOf(now.Type()) {
			if patch := d.diff(f.in(old), f.in(now)); patch != nil {
				add(f.name, patch)
			}
		}
	default:
		return d.replace(old, now)
	}
	if parts == nil {
		return nil
	}
	return parts
}

func (d *differ) replace(old, now reflect.Value) any {
	switch {
	case equal(old, now):
		return nil
	case !now.IsValid():
		return []any{}
	case isTable(now.Type()) && now.Len() > longList:
		d.short = false
	}
	return []any{now.Interface()}
}
