package openapi

import (
	"bytes"
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"html/template"
	"net/http"
	"path"
	"slices"
	"strings"

	"k8s.io/kube-openapi/pkg/spec3"
	"k8s.io/kube-openapi/pkg/validation/spec"

	"github.com/rpdu2mqtt/rpdu2mqtt/gen/internal/artefact"
	"github.com/rpdu2mqtt/rpdu2mqtt/gen/internal/httpapi"
	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
)

//go:embed page.html.tmpl
var pageTemplate string

type section struct {
	*spec3.Operation
	Method, Path string
}

type property struct {
	Key      string
	Optional bool
	Schema   *spec.Schema
}

// typePart is a piece of a type's name. Link is set if the page defines it.
type typePart struct{ Text, Link string }

// page renders the document, with its operations in the order of the table. Doing
// so here keeps templates and the document's types out of the bridge's memory.
func page(doc *spec3.OpenAPI, operations []httpapi.Operation) ([]byte, error) {
	schemas := definitions(doc.Components.Schemas)
	layout, err := template.New("page").Funcs(template.FuncMap{
		"lower": strings.ToLower, "parts": typeParts, "body": bodyOf, "properties": schemas.properties, "curl": schemas.curl,
	}).Parse(pageTemplate)
	if err != nil {
		return nil, err
	}
	sections := make([]section, len(operations))
	for i, o := range operations {
		sections[i] = section{*slotOf(doc, o.Endpoint), o.Method, o.Path}
	}
	text := bytes.NewBufferString("<!doctype html>\n<!-- " + artefact.ModelHeader() + " -->\n")
	err = layout.Execute(text, map[string]any{"Info": doc.Info, "Sections": sections, "Schemas": schemas})
	return text.Bytes(), err
}

func bodyOf(content map[string]*spec3.MediaType) *spec.Schema { return content[jsonType].Schema }

func typeParts(schema *spec.Schema) []typePart {
	switch {
	case schema.Ref.String() != "":
		name := path.Base(schema.Ref.String())
		return []typePart{{name, "#type-" + name}}
	case schema.Items != nil:
		return append(typeParts(schema.Items.Schema), typePart{Text: "[]"})
	case schema.AnyOf != nil:
		return append(typeParts(&schema.AnyOf[0]), typePart{Text: " | null"})
	case len(schema.Type) == 0:
		return []typePart{{Text: "any"}}
	}
	names := slices.Concat([]string{cmp.Or(schema.Format, schema.Type[0])}, schema.Type[1:])
	return []typePart{{Text: strings.Join(names, " | ")}}
}

type definitions map[string]*spec.Schema

// resolve returns the named type that a schema, or a list of it, stands for.
func (d definitions) resolve(schema *spec.Schema) *spec.Schema {
	if schema.Items != nil {
		schema = schema.Items.Schema
	}
	return cmp.Or(d[path.Base(schema.Ref.String())], schema)
}

func (d definitions) properties(schema *spec.Schema) []property {
	schema = d.resolve(schema)
	properties := make([]property, len(schema.Properties))
	for key, member := range schema.Properties {
		properties[member.Extensions[orderKey].(int)] = property{key, !slices.Contains(schema.Required, key), &member}
	}
	return properties
}

// NeedsKey reports whether the operation lacks the empty requirement, which lets anyone call it.
func (s section) NeedsKey() bool {
	return !slices.ContainsFunc(s.SecurityRequirement, func(schemes map[string][]string) bool { return len(schemes) == 0 })
}

// curl returns a command to start from. Its body sets the last property, to the
// first value of an enum.
func (d definitions) curl(s section) (string, error) {
	lines := []string{"curl"}
	if s.Method != http.MethodGet {
		lines[0] += " -X " + s.Method
	}
	lines[0] += fmt.Sprintf(` "$BRIDGE%s"`, s.Path)
	if s.NeedsKey() {
		lines = append(lines, fmt.Sprintf(`-H "%s: $KEY"`, api.KeyHeader))
	}
	if s.RequestBody != nil {
		properties := d.properties(bodyOf(s.RequestBody.Content))
		last := properties[len(properties)-1]
		var value any = "text"
		if enum := d.resolve(last.Schema).Enum; enum != nil {
			value = enum[0]
		}
		body, err := json.Marshal(map[string]any{last.Key: value})
		if err != nil {
			return "", err
		}
		lines = append(lines, fmt.Sprintf(`-H "Content-Type: %s" -d '%s'`, jsonType, body))
	}
	return strings.Join(lines, " \\\n  "), nil
}
