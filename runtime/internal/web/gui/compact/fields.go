// Package compact writes a large value, and then its changes, in far fewer bytes than package json does.
// gui/src/compact.ts turns both back into what package json would have written.
package compact

import (
	"cmp"
	"encoding/json"
	"reflect"
	"strings"
	"sync"
)

// field is a field of a struct, as package json sees it.
type field struct {
	name                string
	index               []int
	omitEmpty, omitZero bool
}

var knownFields sync.Map // of []field by reflect.Type

// fieldsOf returns nil for a type that is no struct, or that encodes itself.
func fieldsOf(t reflect.Type) []field {
	if t.Kind() != reflect.Struct {
		return nil
	}
	known, _ := knownFields.Load(t)
	fields, ok := known.([]field)
	if ok {
		return fields
	}
	if !encodesItself(t) {
		for _, f := range reflect.VisibleFields(t) {
			name, options, _ := strings.Cut(f.Tag.Get("json"), ",")
			if f.IsExported() && !f.Anonymous && name != "-" {
				fields = append(fields, field{cmp.Or(name, f.Name), f.Index, strings.Contains(options, "omitempty"), strings.Contains(options, "omitzero")})
			}
		}
	}
	knownFields.Store(t, fields)
	return fields
}

func encodesItself(t reflect.Type) bool { return t.Implements(reflect.TypeFor[json.Marshaler]()) }

// isTable reports whether a type is a list of structs.
func isTable(t reflect.Type) bool {
	return t.Kind() == reflect.Slice && fieldsOf(t.Elem()) != nil && !encodesItself(t)
}

// in returns the field of a struct, or the invalid value if package json leaves it out.
func (f *field) in(parent reflect.Value) reflect.Value {
	v := parent.FieldByIndex(f.index)
	if f.omitZero && v.IsZero() || f.omitEmpty && isEmpty(v) {
		return reflect.Value{}
	}
	return v
}

func isEmpty(v reflect.Value) bool {
	if kind := v.Kind(); kind == reflect.Slice || kind == reflect.Map {
		return v.Len() == 0
	}
	return v.Kind() != reflect.Struct && v.IsZero()
}

// equal is reflect.DeepEqual, but much quicker for scalars. Two invalid values are equal.
func equal(a, b reflect.Value) bool {
	switch kind := a.Kind(); {
	case !a.IsValid() || !b.IsValid():
		return a.IsValid() == b.IsValid()
	case kind == reflect.Pointer:
		return a.Pointer() == b.Pointer() || equal(a.Elem(), b.Elem())
	case kind == reflect.Struct, kind == reflect.Slice, kind == reflect.Map, kind == reflect.Interface:
		return reflect.DeepEqual(a.Interface(), b.Interface())
	}
	return a.Equal(b)
}
