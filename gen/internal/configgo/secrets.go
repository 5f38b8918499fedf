package configgo

import (
	"reflect"

	"github.com/dave/jennifer/jen"

	"github.com/rpdu2mqtt/rpdu2mqtt/gen/internal/artefact"
	"github.com/rpdu2mqtt/rpdu2mqtt/gen/internal/reflector"
	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

var secretType = typeName(reflect.TypeFor[model.Secret]())

// EmitSecrets returns the type SecretField and the function Secrets.
func EmitSecrets(config *reflector.Field) (artefact.Files, error) {
	file := NewFile(config)
	file.Comment("SecretField is one secret of one configuration.")
	file.Type().Id("SecretField").Struct(
		jen.Id("Path").Index().String().Comment("the keys from the root, such as Pdus, rack, Credentials, Password"),
		jen.Id("Variable").String().Comment("as in the env tag, so it may hold "+reflector.Instance),
		jen.Id("Instance").String().Comment("the map key that "+reflector.Instance+" stands for, or empty"),
		jen.Id("Carried").Bool().Comment("belongs to a setting that is kept but not run"),
		jen.Id("Hashed").Bool().Comment("a save stores its hash"),
		jen.Id("Value").Add(secretType).Comment("as it was when Secrets was called"),
		jen.Id("Set").Func().Params(secretType).Comment("changes the configuration in place, its maps included"),
	)

	file.Comment("Secrets lists every secret field of c, set or not, in declaration order and")
	file.Comment("with the keys of a map sorted.")
	file.Func().Id("Secrets").Params(jen.Id("c").Op("*").Add(typeName(config.GoType))).Index().Id("SecretField").
		BlockFunc(func(body *jen.Group) {
			body.Var().Id("fields").Index().Id("SecretField")
			listSecrets(body, config, place{root: jen.Id("c")})
			body.Return(jen.Id("fields"))
		})
	return artefact.GoFile(Dir+"secrets.go", config.GoType, file)
}

// place is where a field is: so many selectors below c, or below a map's entry.
// The reflector admits no secret in a list or in nested maps.
type place struct {
	root      jen.Code
	inMap     bool
	selectors []jen.Code
}

func (p place) from(root jen.Code) *jen.Statement { return jen.Add(root).Add(p.selectors...) }

func listSecrets(body *jen.Group, f *reflector.Field, at place) {
	switch {
	case f.Raw: // It has no Go field to set.
	case f.Secret:
		body.Id("fields").Op("=").Append(jen.Id("fields"), secretField(f, at))
	case !f.Contains(func(f *reflector.Field) bool { return f.Secret }):
	case f.Kind == reflector.Map:
		ifSet(body, at.from(at.root), f, func(body *jen.Group, entries jen.Code) {
			keys := jen.Qual("slices", "Sorted").Call(jen.Qual("maps", "Keys").Call(entries))
			body.For(jen.List(jen.Id("_"), jen.Id("key")).Op(":=").Range().Add(keys)).BlockFunc(func(loop *jen.Group) {
				listSecrets(loop, f.Elem, place{root: jen.Add(entries).Index(jen.Id("key")), inMap: true})
			})
		})
	default:
		for _, child := range f.Fields {
			below := at
			below.selectors = []jen.Code{jen.Add(at.selectors...).Dot(child.GoName)}
			listSecrets(body, child, below)
		}
	}
}

func secretField(f *reflector.Field, at place) jen.Code {
	path := jen.Index().String().ValuesFunc(func(keys *jen.Group) {
		for _, key := range f.Path {
			if key == reflector.Each {
				keys.Id("key")
			} else {
				keys.Lit(key)
			}
		}
	})
	values := jen.Dict{
		jen.Id("Path"):     path,
		jen.Id("Variable"): jen.Lit(f.Env),
		jen.Id("Value"):    at.from(at.root),
		jen.Id("Set"):      jen.Func().Params(jen.Id("value").Add(secretType)).Block(assign(at)...),
	}
	if at.inMap {
		values[jen.Id("Instance")] = jen.Id("key")
	}
	if f.Carried {
		values[jen.Id("Carried")] = jen.True()
	}
	if f.Hashed {
		values[jen.Id("Hashed")] = jen.True()
	}
	return jen.Id("SecretField").Values(values)
}

// assign reads a map's entry at the time of the call, so that setting one
// secret does not undo another of the same entry.
func assign(at place) []jen.Code {
	value, entry := jen.Id("value"), jen.Id("entry")
	if !at.inMap {
		return []jen.Code{at.from(at.root).Op("=").Add(value)}
	}
	return []jen.Code{
		jen.Add(entry).Op(":=").Add(at.root),
		at.from(entry).Op("=").Add(value),
		jen.Add(at.root).Op("=").Add(entry),
	}
}
