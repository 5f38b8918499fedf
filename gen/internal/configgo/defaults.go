package configgo

import (
	"reflect"
	"strconv"

	"github.com/dave/jennifer/jen"

	"github.com/rpdu2mqtt/rpdu2mqtt/gen/internal/artefact"
	"github.com/rpdu2mqtt/rpdu2mqtt/gen/internal/reflector"
)

// EmitDefaults returns ApplyDefaults, with a function for each struct that it reaches.
func EmitDefaults(config *reflector.Field) (artefact.Files, error) {
	file := NewFile(config)
	file.Comment("ApplyDefaults gives each unset field that has a default its default, in place,")
	file.Comment("also in the entries of maps. It adds no entry, and a second call changes nothing.")
	defaultsFunc(file, "ApplyDefaults", config)

	emitted := map[reflect.Type]bool{config.GoType: true}
	for f := range config.All() {
		if f.Kind == reflector.Object && !emitted[f.GoType] && f.Contains(hasDefault) {
			emitted[f.GoType] = true
			defaultsFunc(file, defaultsFuncName(f), f)
		}
	}
	return artefact.GoFile(Dir+"defaults.go", config.GoType, file)
}

// hasDefault leaves out what is in a json.RawMessage, which stays as it was written.
func hasDefault(f *reflector.Field) bool { return f.Default != nil && !f.Lenient() }

func defaultsFuncName(object *reflector.Field) string { return "default" + object.GoType.Name() }

func defaultsFunc(file *jen.File, name string, object *reflector.Field) {
	file.Func().Id(name).Params(jen.Id("c").Op("*").Add(typeName(object.GoType))).BlockFunc(func(body *jen.Group) {
		for _, f := range object.Fields {
			applyDefaults(body, jen.Id("c").Dot(f.GoName), f, 0)
		}
	}).Line()
}

// applyDefaults adds the statements for the variable at target, inside depth loops.
func applyDefaults(body *jen.Group, target jen.Code, f *reflector.Field, depth int) {
	switch {
	case hasDefault(f):
		body.If(isUnset(target, f)).Block(jen.Add(target).Op("=").Add(defaultValue(f)))
	case !f.Contains(hasDefault):
	case f.Kind == reflector.Object:
		body.Id(defaultsFuncName(f)).Call(jen.Op("&").Add(target))
	default:
		// A map's entry is not addressable, so it is changed as a copy and put back.
		key, entry := jen.Id(loopVariable("key", depth)), jen.Id(loopVariable("entry", depth))
		ifSet(body, target, f, func(body *jen.Group, entries jen.Code) {
			body.For(jen.List(key, entry).Op(":=").Range().Add(entries)).BlockFunc(func(loop *jen.Group) {
				applyDefaults(loop, entry, f.Elem, depth+1)
				loop.Add(entries).Index(key).Op("=").Add(entry)
			})
		})
	}
}

// ifSet adds statements about a map or a list. If the field is a pointer, they run only where it is set.
func ifSet(body *jen.Group, target jen.Code, f *reflector.Field, use func(body *jen.Group, entries jen.Code)) {
	if !f.Pointer {
		use(body, target)
		return
	}
	body.If(jen.Add(target).Op("!=").Nil()).BlockFunc(func(set *jen.Group) { use(set, jen.Parens(jen.Op("*").Add(target))) })
}

func loopVariable(name string, depth int) string {
	if depth == 0 {
		return name
	}
	return name + strconv.Itoa(depth+1)
}

func isUnset(target jen.Code, f *reflector.Field) jen.Code {
	switch {
	case f.Pointer:
		return jen.Add(target).Op("==").Nil()
	case f.Kind == reflector.List:
		return jen.Len(target).Op("==").Lit(0)
	case f.Numeric():
		return jen.Add(target).Op("==").Lit(0)
	default:
		return jen.Add(target).Op("==").Lit("")
	}
}

// defaultValue allocates anew each time, so that no two configs share memory.
func defaultValue(f *reflector.Field) jen.Code {
	if items, ok := f.Default.([]any); ok {
		return jen.Index().Add(typeName(f.Elem.GoType)).ValuesFunc(func(list *jen.Group) {
			for _, item := range items {
				list.Lit(item)
			}
		})
	}
	value := jen.Lit(f.Default)
	if !f.Pointer {
		return value
	}
	if f.GoType != reflect.TypeOf(f.Default) {
		value = typeName(f.GoType).Call(value)
	}
	return jen.New(value)
}
