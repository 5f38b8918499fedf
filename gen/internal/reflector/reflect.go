package reflector

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

var (
	opaqueType = reflect.TypeFor[json.RawMessage]()
	secretType = reflect.TypeFor[model.Secret]()
	portType   = reflect.TypeFor[model.Port]()
)

// Reflect builds the tree of a struct that is declared in the source. The error
// lists every faulty field as Type.Field, one to a line.
func (s *Source) Reflect(t reflect.Type) (*Field, error) {
	return s.walk(t, false)
}

func (s *Source) walk(t reflect.Type, inKind bool) (*Field, error) {
	w := walker{source: s, pkg: t.PkgPath(), inKind: inKind, variables: map[string]*Field{}}
	root := &Field{Description: s.Comment(t.Name())}
	w.report(t.Name(), w.shape(root, t))
	if len(w.faults) > 0 {
		return nil, errors.New(strings.Join(w.faults, "\n"))
	}
	return root, nil
}

type walker struct {
	source    *Source
	pkg       string
	inKind    bool // the loader knows fewer types and tags than the API server
	variables map[string]*Field
	faults    []string
}

// report notes a fault once, however many places use the type that has it.
func (w *walker) report(name string, err error) {
	if err == nil {
		return
	}
	if fault := name + ": " + err.Error(); !slices.Contains(w.faults, fault) {
		w.faults = append(w.faults, fault)
	}
}

// shape fills in all that the type alone says about a field.
func (w *walker) shape(f *Field, t reflect.Type) error {
	if f.Pointer = t.Kind() == reflect.Pointer; f.Pointer {
		t = t.Elem()
	}
	f.GoType = t
	if w.inKind && shapeKubernetesType(f) {
		return nil
	}
	if err := w.checkType(f); err != nil {
		return err
	}
	switch {
	case t == opaqueType:
		f.Kind = Opaque
	case t == secretType:
		f.Kind, f.Secret = String, true
	case t == portType:
		f.Kind, f.Max = Int, math.MaxUint16
	case t.Kind() == reflect.Int32:
		f.Kind, f.Min, f.Max = Int, math.MinInt32, math.MaxInt32
	case t.Kind() == reflect.Float64:
		f.Kind, f.Min, f.Max = Float, math.Inf(-1), math.Inf(1)
	case t.Kind() == reflect.Bool:
		f.Kind = Bool
	case t.Kind() == reflect.String:
		f.Kind, f.Enum = String, w.source.Enum(t)
		if t.PkgPath() != "" && len(f.Enum) == 0 {
			return fmt.Errorf("%s is a named string, so an enum, but has no constants", t)
		}
	case t.Kind() == reflect.Slice:
		f.Kind = List
		return w.element(f)
	case t.Kind() == reflect.Map && t.Key() == reflect.TypeFor[string]():
		f.Kind = Map
		return w.element(f)
	case t.Kind() == reflect.Struct && t.Name() != "":
		f.Kind, f.TypeDescription = Object, w.source.Comment(t.Name())
		w.object(f)
	default:
		return fmt.Errorf("cannot express the type %s", t)
	}
	return nil
}

func (w *walker) checkType(f *Field) error {
	t := f.GoType
	scalar := slices.Contains([]reflect.Kind{reflect.String, reflect.Int32, reflect.Float64, reflect.Bool}, t.Kind())
	pointable := scalar || t.Kind() == reflect.Map || w.inKind && t.Kind() == reflect.Struct
	if f.Pointer && (!pointable || t == secretType || f.Key == "") {
		return fmt.Errorf("cannot express the type *%s", t)
	}
	if t == opaqueType || t == secretType || t == portType {
		return nil
	}
	if t.PkgPath() != "" && t.PkgPath() != w.pkg {
		return fmt.Errorf("cannot express the type %s from another package", t)
	}
	for p := f.Parent; p != nil; p = p.Parent {
		if p.GoType == t {
			return fmt.Errorf("cannot express the type %s, which contains itself", t)
		}
	}
	return nil
}

func (w *walker) element(f *Field) error {
	f.Elem = &Field{Parent: f, Path: slices.Concat(f.Path, []string{Each})}
	if err := w.shape(f.Elem, f.GoType.Elem()); err != nil {
		return err
	}
	if f.Elem.Secret {
		return errors.New("a Secret must be a struct's field, so that it can have an env tag")
	}
	return nil
}

// declaration is a field whose tags are still to be read.
type declaration struct {
	field *Field
	name  string
	tag   reflect.StructTag
}

// object reads tags only once it has all the fields, since tags name siblings.
func (w *walker) object(f *Field) {
	if !w.inKind || f.Parent != nil { // a kind's own markers are read with its names
		w.report(f.GoType.Name(), w.source.readRules(f, f.GoType.Name()))
	}
	for _, d := range w.declare(f, f.GoType) {
		err := cmp.Or(applyTags(d.field, d.tag), w.source.readRules(d.field, d.name))
		if err == nil {
			err = cmp.Or(check(d.field), checkKubernetesTags(d.field, w.inKind), w.claimVariable(d.field))
		}
		w.report(d.name, err)
	}
}

// claimVariable refuses two secrets with one variable, which is what a struct
// with a secret yields when it is used in two places.
func (w *walker) claimVariable(f *Field) error {
	if f.Lenient() {
		return nil // It may be an older place of another secret.
	}
	if owner := w.variables[f.Env]; owner != nil {
		return fmt.Errorf("%s and %s share the variable %s", strings.Join(owner.Path, "."), strings.Join(f.Path, "."), f.Env)
	}
	if f.Secret && f.Env != "" {
		w.variables[f.Env] = f
	}
	return nil
}

// declare adds the fields of t, which is the parent's type or embedded in it.
func (w *walker) declare(parent *Field, t reflect.Type) []declaration {
	var declarations []declaration
	for member := range t.Fields() {
		name := t.Name() + "." + member.Name
		if w.inKind && parent.Parent == nil && member.Anonymous {
			w.report(name, declareMeta(parent, member))
			continue
		}
		if member.Anonymous {
			if member.Type.Kind() != reflect.Struct || member.Type.PkgPath() != w.pkg || member.Tag != `json:",inline"` {
				w.report(name, errors.New(`only a struct of this package can be embedded, with the one tag json:",inline"`))
				continue
			}
			w.report(member.Name, w.source.readRules(parent, member.Name))
			declarations = append(declarations, w.declare(parent, member.Type)...)
			continue
		}
		f, err := w.field(parent, member)
		if err != nil {
			w.report(name, err)
			continue
		}
		f.Description = w.source.Comment(name)
		parent.Fields = append(parent.Fields, f)
		declarations = append(declarations, declaration{f, name, member.Tag})
	}
	return declarations
}

func (w *walker) field(parent *Field, member reflect.StructField) (*Field, error) {
	key, option, _ := strings.Cut(member.Tag.Get("json"), ",")
	switch {
	case !member.IsExported():
		return nil, errors.New("is not exported")
	case key == "" || key == "-":
		return nil, errors.New("needs a json tag with its key")
	case slices.ContainsFunc(parent.Fields, func(f *Field) bool { return f.Key == key || f.GoName == member.Name }):
		return nil, fmt.Errorf("has the key or the name of another field of %s", parent.GoType.Name())
	}
	f := &Field{Key: key, Path: slices.Concat(parent.Path, []string{key}), GoName: member.Name, Parent: parent}
	t, err := describingType(member)
	if err != nil {
		return nil, err
	}
	f.Raw = t != member.Type
	if err := w.shape(f, t); err != nil {
		return nil, err
	}
	// A field that is written when unset would put zeros into users' documents.
	omit := "omitempty"
	// In a kind, omitzero on a list keeps an empty one apart from an absent one.
	if member.Type.Kind() == reflect.Struct || w.inKind && f.Kind == List && option == "omitzero" {
		omit = "omitzero"
	}
	if option != omit {
		return nil, fmt.Errorf(`needs the tag json:"%s,%s"`, key, omit)
	}
	return f, nil
}

// describingType returns the type that a field's shape tag names, or else the field's own.
func describingType(member reflect.StructField) (reflect.Type, error) {
	name, tagged := member.Tag.Lookup("shape")
	if !tagged {
		return member.Type, nil
	}
	if member.Type != opaqueType {
		return nil, errors.New("only a json.RawMessage can have a shape tag")
	}
	if value, known := model.Shapes()[name]; known {
		return reflect.TypeOf(value), nil
	}
	return nil, fmt.Errorf("tag shape: add %s to Shapes", name)
}
