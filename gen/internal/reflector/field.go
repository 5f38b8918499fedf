// Package reflector turns a struct of the model into a checked tree of fields,
// which is all that an emitter needs to know about it. The model's package
// comment explains the tags.
package reflector

import (
	"encoding/json"
	"iter"
	"math"
	"reflect"
	"slices"
)

// Shape is the kind of value that a field holds.
type Shape string

// The shapes that the generator can express.
const (
	Object Shape = "object"  // a struct; see Field.Fields
	Map    Shape = "map"     // keyed by text; see Field.Elem
	List   Shape = "list"    // see Field.Elem
	String Shape = "string"  // also enums and secrets
	Int    Shape = "integer" // 32 bits, unless Format is int64
	Float  Shape = "number"  // a float64
	Bool   Shape = "boolean"
	Opaque Shape = "opaque" // a json.RawMessage: any value, kept as it is
)

// Each stands in a Path for every key of a map or index of a list.
const Each = "*"

// Instance stands in a variable or chart path for the key of the enclosing map.
const Instance = "{instance}"

// Field is a node of the tree: the root, a struct's field, or the element of a
// map or list. A type that is used twice yields two separate subtrees.
type Field struct {
	Key     string       // in JSON; empty for the root and for elements
	Path    []string     // the keys from the root, with Each for an element
	GoName  string       // selects the field in Parent's type, even if it is embedded
	GoType  reflect.Type // without the pointer
	Pointer bool         // zero is a choice, and nil is unset
	Kind    Shape
	// Raw marks a json.RawMessage with a shape tag. GoType, Kind and all below are those of
	// the type that describes it.
	Raw bool

	Parent *Field
	Fields []*Field // of an Object, in declaration order, embedded structs flattened
	Elem   *Field   // of a Map or List

	Description     string // the doc comment, unwrapped
	TypeDescription string // of an Object: the doc comment of its struct
	Label           string // empty where the key will do
	Group           string
	Unit            string
	Placeholders    []string
	When            *Condition
	WhenNot         bool // When must not hold
	Scheme          string
	Multiline       bool
	Folded          bool // the GUI shows each entry of a map as one line
	Advanced        bool
	Needed          bool
	Strict          bool // also for all below it
	Restricts       bool
	Setup           bool
	Table           bool
	Item            string
	FirstKey        string
	Choice          string   // its name among the siblings of which only one may be set
	With            []string // the keys of the choices that it belongs to
	Refers          string   // the dotted path of the map or list whose names it takes

	Default    any      // nil, or a string, int, float64, bool or, for a List, []any of those
	Min, Max   float64  // inclusive, of a number; infinite where it has no bound
	Enum       []string // in declaration order, without "" for unset
	Retired    []string
	Aliases    map[string][]string // the other spellings of an enum's values
	Pattern    string
	KeyPattern string

	Secret bool
	Hashed bool
	Random bool
	Env    string
	Chart  []string          // the first is the preferred path
	Holds  map[string]string // variables by path inside an Opaque field

	FileKey string
	Legacy  string // dotted, from Parent
	MergeOr bool
	Ignored bool
	Carried bool

	// The rest can be set only in a Kubernetes kind, except for Rules.
	Format    string // "int64" on an Int, "date-time" on a String
	FreeForm  bool   // an Opaque that must be an object
	Required  bool
	Immutable bool
	ListKeys  []string // the keys that identify an item of a List
	Rules     []Rule
}

// Rule is a CEL expression that the API server holds a value to.
type Rule struct {
	Rule    string
	Message string
}

// Condition holds when a sibling has a value.
type Condition struct {
	Sibling *Field
	Value   any // of the same type as a Default
}

// Deprecated reports whether the key exists only so that old documents load.
func (f *Field) Deprecated() bool { return f.Legacy != "" || f.Ignored }

// Lenient reports whether the field is, or is below, a Raw one. A document may hold any value there.
func (f *Field) Lenient() bool { return f != nil && (f.Raw || f.Parent.Lenient()) }

// Numeric reports whether the field is an Int or a Float.
func (f *Field) Numeric() bool { return f.Kind == Int || f.Kind == Float }

// Bounds returns the finite bounds of a number as JSON spells them. Any other is empty.
func (f *Field) Bounds() (lowest, highest json.Number) {
	spell := func(bound float64) json.Number {
		if !f.Numeric() || math.IsInf(bound, 0) {
			return ""
		}
		return json.Number(Decimal(bound))
	}
	return spell(f.Min), spell(f.Max)
}

// Child returns the field of an Object that has the key, or nil.
func (f *Field) Child(key string) *Field {
	if i := slices.IndexFunc(f.Fields, func(c *Field) bool { return c.Key == key }); i >= 0 {
		return f.Fields[i]
	}
	return nil
}

// All yields the field and all below it, parents first, in declaration order.
func (f *Field) All() iter.Seq[*Field] {
	return func(yield func(*Field) bool) { f.visit(yield) }
}

func (f *Field) visit(yield func(*Field) bool) bool {
	if !yield(f) {
		return false
	}
	for _, child := range f.Fields {
		if !child.visit(yield) {
			return false
		}
	}
	return f.Elem == nil || f.Elem.visit(yield)
}

// Contains reports whether the field, or any below it, matches.
func (f *Field) Contains(match func(*Field) bool) bool {
	return !f.visit(func(field *Field) bool { return !match(field) })
}

// Within counts the ancestors of a kind.
func (f *Field) Within(kind Shape) int {
	count := 0
	for p := f.Parent; p != nil; p = p.Parent {
		if p.Kind == kind {
			count++
		}
	}
	return count
}

// AllAliases returns the other spellings of an enum, in the order of its values.
func (f *Field) AllAliases() []string {
	var all []string
	for _, value := range f.Enum {
		all = append(all, f.Aliases[value]...)
	}
	return all
}

// Stored returns the values of an enum that a resource may hold: also the
// retired ones, and empty text wherever the field can be unset.
func (f *Field) Stored() []string {
	values := slices.Concat(f.Enum, f.Retired)
	if f.Enum != nil && !f.Required && f.Parent.Kind != List {
		values = append(values, "")
	}
	return values
}
