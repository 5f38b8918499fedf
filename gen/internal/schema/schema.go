// Package schema emits the JSON Schemas of the configuration and of a vendor profile.
package schema

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"

	"github.com/dave/jennifer/jen"
	"github.com/invopop/jsonschema"

	"github.com/rpdu2mqtt/rpdu2mqtt/gen/internal/artefact"
	"github.com/rpdu2mqtt/rpdu2mqtt/gen/internal/configgo"
	"github.com/rpdu2mqtt/rpdu2mqtt/gen/internal/reflector"
)

const (
	fileName        = "config.schema.json"
	profileDir      = "generated/profile/"
	profileFileName = "profile.schema.json"
)

// Emit returns the configuration's schema and the Go file that embeds it.
func Emit(config *reflector.Field) (artefact.Files, error) {
	code := configgo.NewFile(config)
	code.PackageComment("Package config is the schema, the defaults and the secrets of the configuration.")
	code.Comment("Schema is the JSON Schema of the configuration, draft 2020-12, without references.")
	return embed(code, configgo.Dir, fileName, config, Build(config))
}

// EmitProfile returns the schema of a vendor profile and the Go file that embeds it.
func EmitProfile(m *reflector.Model) (artefact.Files, error) {
	s := Build(m.Profile)
	require(s, m.Profile)
	code := jen.NewFile("profile")
	code.PackageComment("Package profile is the schema of a vendor profile for SNMP devices.")
	code.Comment("Schema is the JSON Schema of a vendor profile, draft 2020-12, without references.")
	return embed(code, profileDir, profileFileName, m.Profile, s)
}

// embed returns the schema's file, and the code with a variable that holds it.
func embed(code *jen.File, dir, name string, root *reflector.Field, s *jsonschema.Schema) (artefact.Files, error) {
	document, err := json.MarshalIndent(s, "", "  ")
	if err != nil {
		return nil, fmt.Errorf("encode %s: %w", name, err)
	}
	code.Anon("embed")
	code.Comment("//go:embed " + name)
	code.Var().Id("Schema").Index().Byte()
	files, err := artefact.GoFile(dir+"schema.go", root.GoType, code)
	if err != nil {
		return nil, err
	}
	files[dir+name] = append(document, '\n')
	return files, nil
}

// require makes each needed field a required one, for a document without legacy keys.
func require(s *jsonschema.Schema, f *reflector.Field) {
	for _, child := range f.Fields {
		property := s.Properties.Value(child.Key)
		if child.Needed {
			s.Required = append(s.Required, child.Key)
			property.Enum = property.Enum[:len(child.Enum)] // without the empty text that means unset
		}
		require(property, child)
	}
	if f.Elem != nil {
		require(cmp.Or(s.Items, s.AdditionalProperties), f.Elem)
	}
}

// Build returns the schema of a tree. It is inlined, as a CRD's must be, and
// requires nothing, since a needed value may come from a legacy key.
func Build(root *reflector.Field) *jsonschema.Schema {
	s := inlined(root.GoType)
	s.Comments = artefact.Header(root.GoType)
	annotate(s, root)
	return s
}

func inlined(t reflect.Type) *jsonschema.Schema {
	r := jsonschema.Reflector{Anonymous: true, DoNotReference: true, RequiredFromJSONSchemaTags: true}
	return r.ReflectFromType(t)
}

func annotate(s *jsonschema.Schema, f *reflector.Field) {
	if f.Raw {
		*s = *inlined(f.GoType)
		s.Version = ""
	}
	s.Title = f.Label
	s.Description = f.Description
	s.Default = f.Default
	s.Pattern = f.Pattern
	s.Enum = enum(f)
	s.Deprecated = f.Deprecated()
	s.Extras = extensions(f)

	switch f.Kind {
	case reflector.Object:
		if f.Lenient() {
			s.AdditionalProperties = nil // Other keys are carried.
		}
		for _, child := range f.Fields {
			annotate(s.Properties.Value(child.Key), child)
		}
	case reflector.Map:
		annotate(s.AdditionalProperties, f.Elem)
		if f.KeyPattern != "" {
			s.PropertyNames = &jsonschema.Schema{Pattern: f.KeyPattern}
		}
	case reflector.List:
		annotate(s.Items, f.Elem)
	case reflector.Int, reflector.Float:
		s.Minimum, s.Maximum = f.Bounds()
	case reflector.String, reflector.Bool, reflector.Opaque:
	}
}

func enum(f *reflector.Field) []any {
	var values []any
	for _, value := range f.Enum {
		values = append(values, value)
	}
	// Empty text means unset, which an item of a list cannot be.
	if values != nil && f.Parent.Kind != reflector.List {
		values = append(values, "")
	}
	return values
}

// extensions returns what the loader needs and JSON Schema has no keyword for.
func extensions(f *reflector.Field) map[string]any {
	var set map[string]any
	add := func(keyword string, value any) {
		if reflect.ValueOf(value).IsZero() {
			return
		}
		if set == nil {
			set = map[string]any{}
		}
		set[keyword] = value
	}
	add("x-unit", f.Unit)
	add("x-needed", f.Needed)
	add("x-strict", f.Strict)
	add("x-restricts", f.Restricts)
	add("x-placeholders", f.Placeholders)
	add("x-keeps-empty", f.Kind == reflector.String && f.Pointer)
	add("x-secret", f.Secret)
	add("x-env", f.Env)
	add("x-holds", holds(f))
	add("x-lenient", f.Raw)
	add("x-file-name", f.FileKey)
	add("x-retired", f.Retired)
	add("x-aliases", f.Aliases)
	add("x-legacy", f.Legacy)
	add("x-ignored", f.Ignored)
	add("x-carried", f.Carried)
	if f.MergeOr {
		add("x-merge", "or")
	}
	return set
}

// holds returns the variables of the secrets inside a json.RawMessage, by their paths.
func holds(f *reflector.Field) map[string]string {
	if !f.Raw || !f.Contains(func(inner *reflector.Field) bool { return inner.Secret }) {
		return f.Holds
	}
	variables := map[string]string{}
	for inner := range f.All() {
		if inner.Secret {
			variables[strings.Join(inner.Path[len(f.Path):], ".")] = inner.Env
		}
	}
	return variables
}
