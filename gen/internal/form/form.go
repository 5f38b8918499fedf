// Package form emits what the GUI's settings form is rendered from: a JSON Schema,
// a uiSchema with display hints for each field, and the groups of its menu.
//
// The form edits the user's document, so it must add nothing and drop nothing.
// The schema therefore has no default and no required, which the form would fill
// in, and says nothing of legacy, carried and unknown keys, which then pass through.
package form

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"
	"github.com/invopop/jsonschema"

	"github.com/rpdu2mqtt/rpdu2mqtt/gen/internal/artefact"
	"github.com/rpdu2mqtt/rpdu2mqtt/gen/internal/describe"
	"github.com/rpdu2mqtt/rpdu2mqtt/gen/internal/reflector"
)

const (
	dir        = "generated/gui/"
	fileName   = "form.json"
	path       = dir + fileName
	otherGroup = "Other"
)

type form struct {
	Comment  string             `json:"$comment"`
	Groups   []group            `json:"groups"`
	Schema   *jsonschema.Schema `json:"schema"`
	UISchema map[string]any     `json:"uiSchema"`
}

// group is a part of the menu, and the top-level keys that it lists.
type group struct {
	Title    string   `json:"title"`
	Sections []string `json:"sections"`
}

// Emit returns the form of the configuration, and the Go file that embeds it.
func Emit(config *reflector.Field) (artefact.Files, error) {
	if err := checkNames(config, config); err != nil {
		return nil, err
	}
	document, err := json.MarshalIndent(form{
		Comment:  artefact.Header(config.GoType),
		Groups:   groups(config),
		Schema:   schema(config),
		UISchema: uiSchema(config),
	}, "", "  ")
	if err != nil {
		return nil, fmt.Errorf("encode %s: %w", path, err)
	}

	code := jen.NewFile("gui")
	code.PackageComment("Package gui is what the web interface renders its settings from.")
	code.Anon("embed")
	code.Comment("Form is the groups of the menu, a JSON Schema and a uiSchema with display hints, in JSON.")
	code.Comment("//go:embed " + fileName)
	code.Var().Id("Form").Index().Byte()
	files, err := artefact.GoFile(dir+"form.go", config.GoType, code)
	if err != nil {
		return nil, err
	}
	files[path] = append(document, '\n')
	return files, nil
}

// checkNames finds a with or refers tag, at or below f, that names nothing the form could use.
func checkNames(config, f *reflector.Field) error {
	for _, key := range f.With {
		if sibling := f.Parent.Child(key); sibling == nil || sibling.Choice == "" {
			return fmt.Errorf("%s.%s: tag with: %s is no sibling with a choice tag", f.Parent.GoType.Name(), f.GoName, key)
		}
	}
	if f.Refers != "" && !hasNames(config, f.Refers) {
		return fmt.Errorf("%s.%s: tag refers: %s is no map, no list of blocks, and no text in the entries of a map", f.Parent.GoType.Name(), f.GoName, f.Refers)
	}
	if f.Elem != nil {
		return checkNames(config, f.Elem)
	}
	for _, child := range f.Fields {
		if err := checkNames(config, child); err != nil {
			return err
		}
	}
	return nil
}

// hasNames reports whether a dotted path leads to a map or to a list of blocks, or has the
// form MAP.*.KEY and leads to a text in each entry of a map.
func hasNames(f *reflector.Field, path string) bool {
	path, inEntry, ofEntries := strings.Cut(path, ".*.")
	for key := range strings.SplitSeq(path, ".") {
		if f = f.Child(key); f == nil {
			return false
		}
	}
	if ofEntries {
		return f.Kind == reflector.Map && f.Elem.Child(inEntry) != nil && f.Elem.Child(inEntry).Kind == reflector.String
	}
	return f.Kind == reflector.Map || f.Kind == reflector.List && f.Elem.Kind == reflector.Object
}

func shown(f *reflector.Field) []*reflector.Field {
	return slices.DeleteFunc(slices.Clone(f.Fields), func(child *reflector.Field) bool {
		return !describe.Offered(child) || child.Kind == reflector.Opaque
	})
}

func groups(config *reflector.Field) []group {
	var all []group
	for _, section := range shown(config) {
		title := section.Group
		if title == "" {
			title = otherGroup
		}
		i := slices.IndexFunc(all, func(g group) bool { return g.Title == title })
		if i < 0 {
			i, all = len(all), append(all, group{Title: title})
		}
		all[i].Sections = append(all[i].Sections, section.Key)
	}
	return all
}

func schema(f *reflector.Field) *jsonschema.Schema {
	s := &jsonschema.Schema{
		Type:        string(f.Kind),
		Title:       describe.Label(f),
		Description: f.Description,
		Pattern:     f.Pattern,
		WriteOnly:   f.Secret,
	}
	for _, value := range f.Enum {
		s.Enum = append(s.Enum, value)
	}
	if takesUnset(f) {
		s.Enum = append(s.Enum, "")
	}
	switch f.Kind {
	case reflector.Object:
		s.Properties = jsonschema.NewProperties()
		for _, child := range shown(f) {
			s.Properties.Set(child.Key, schema(child))
		}
	case reflector.Map:
		s.Type, s.AdditionalProperties = "object", schema(f.Elem)
		if f.KeyPattern != "" {
			s.PropertyNames = &jsonschema.Schema{Pattern: f.KeyPattern}
		}
	case reflector.List:
		// Unique items of an enum are what the form offers as a set of check boxes.
		s.Type, s.Items, s.UniqueItems = "array", schema(f.Elem), f.Elem.Enum != nil
	case reflector.Int, reflector.Float:
		s.Minimum, s.Maximum = f.Bounds()
	case reflector.Opaque:
		s.Type = ""
	}
	return s
}

// takesUnset reports whether the field is an enum that a document may leave as empty text.
func takesUnset(f *reflector.Field) bool { return f.Enum != nil && f.Parent.Kind != reflector.List }
