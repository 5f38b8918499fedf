// Package apits emits the TypeScript types of both route tables.
package apits

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rpdu2mqtt/rpdu2mqtt/gen/internal/artefact"
	"github.com/rpdu2mqtt/rpdu2mqtt/gen/internal/describe"
	"github.com/rpdu2mqtt/rpdu2mqtt/gen/internal/httpapi"
	"github.com/rpdu2mqtt/rpdu2mqtt/gen/internal/typescript"
)

// Emit returns a module with each type under its name in Go, and for each table
// an interface that gives the types of a route by its method and path. For the
// GUI, it also maps the name of each route to that key, and to who may call it.
func Emit(tables *httpapi.API) (artefact.Files, error) {
	named := httpapi.Named(slices.Concat(tables.Public, tables.GUI))
	var text strings.Builder
	text.WriteString("// " + artefact.ModelHeader() + "\n")
	if slices.ContainsFunc(named, func(t *httpapi.Type) bool { return t.Kind == httpapi.Model }) {
		text.WriteString("\nimport type * as model from \"./model\";\n")
	}
	for _, t := range named {
		if t.Kind != httpapi.Model {
			text.WriteString("\n" + comment(t.Description, "") + declaration(t))
		}
	}
	text.WriteString(routes("PublicRoutes", tables.Public) + routes("GuiRoutes", tables.GUI) + guiRouteNames(tables.GUI) + guiAccess(tables.GUI))
	return artefact.Files{"generated/ts/api.ts": []byte(text.String())}, nil
}

func declaration(t *httpapi.Type) string {
	if t.Enum != nil {
		values := make([]string, len(t.Enum))
		for i, value := range t.Enum {
			values[i] = strconv.Quote(value)
		}
		return fmt.Sprintf("export type %s = %s;\n", t.Name, strings.Join(values, " | "))
	}
	var text strings.Builder
	for _, m := range t.Members {
		text.WriteString(comment(m.Description, "  ") + "  " + member(m) + ";\n")
	}
	return fmt.Sprintf("export interface %s {\n%s}\n", t.Name, &text)
}

func routes(name string, operations []httpapi.Operation) string {
	var text strings.Builder
	for _, o := range operations {
		text.WriteString(comment(o.Name+" "+o.Summary+".", "  "))
		fmt.Fprintf(&text, "  %q: {\n", o.Pattern())
		params := make([]string, len(o.Params))
		for i, p := range o.Params {
			params[i] = member(p.Member)
		}
		paramsType := "undefined"
		if len(params) > 0 {
			paramsType = "{ " + strings.Join(params, "; ") + " }"
		}
		fmt.Fprintf(&text, "    params: %s;\n    body: %s;\n    reply: %s;\n  };\n", paramsType, typeOf(o.Body), typeOf(o.Reply))
	}
	return fmt.Sprintf("\nexport interface %s {\n%s}\n", name, &text)
}

func guiRouteNames(operations []httpapi.Operation) string {
	var text strings.Builder
	for _, o := range operations {
		fmt.Fprintf(&text, "  %s: %q,\n", o.Name, o.Pattern())
	}
	return fmt.Sprintf("\n/** The key of each route in GuiRoutes, by the route's name. */\nexport const guiRoutes = {\n%s} as const;\n", &text)
}

func guiAccess(operations []httpapi.Operation) string {
	var text strings.Builder
	for _, o := range operations {
		fmt.Fprintf(&text, "  %s: { role: %q, perOwner: %t },\n", o.Name, o.Role, o.PerOwner)
	}
	return fmt.Sprintf("\n/** The lowest role that may call each route, and whether a user who is limited to some owners may. */\nexport const guiAccess = {\n%s} as const;\n", &text)
}

func member(m httpapi.Member) string {
	key := typescript.Key(m.Key)
	if m.Optional {
		key += "?"
	}
	return key + ": " + typeOf(m.Type)
}

func typeOf(t *httpapi.Type) string {
	if t == nil {
		return "undefined"
	}
	switch t.Kind {
	case httpapi.Model:
		return "model." + t.Name
	case httpapi.Nullable:
		return typeOf(t.Elem) + " | null"
	case httpapi.List:
		if t.Elem.Kind == httpapi.Nullable {
			return "(" + typeOf(t.Elem) + ")[]"
		}
		return typeOf(t.Elem) + "[]"
	case httpapi.Map:
		return "Record<string, " + typeOf(t.Elem) + ">"
	case httpapi.Integer:
		return "number"
	case httpapi.Time:
		return "string"
	case httpapi.Any:
		return "unknown"
	}
	return cmp.Or(t.Name, string(t.Kind))
}

func comment(text, indent string) string {
	if text == "" {
		return ""
	}
	return typescript.Comment(describe.Wrap(text, 90), indent)
}
