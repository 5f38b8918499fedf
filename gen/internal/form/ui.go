package form

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rpdu2mqtt/rpdu2mqtt/gen/internal/reflector"
)

// options is a field's ui:options, which the GUI's controls read.
type options struct {
	Default      any              `json:"default,omitempty"` // to show, never to write
	Unit         string           `json:"unit,omitempty"`
	Needed       bool             `json:"needed,omitempty"`
	Lenient      bool             `json:"lenient,omitempty"` // a wrong value at or below it is only a warning
	Advanced     bool             `json:"advanced,omitempty"`
	Setup        bool             `json:"setup,omitempty"`
	Table        bool             `json:"table,omitempty"`
	Folded       bool             `json:"folded,omitempty"`
	Item         string           `json:"item,omitempty"`
	FirstKey     string           `json:"firstKey,omitempty"`
	Secret       bool             `json:"secret,omitempty"`
	Random       bool             `json:"random,omitempty"`
	Variable     string           `json:"variable,omitempty"`   // may hold {instance}
	KeepsEmpty   bool             `json:"keepsEmpty,omitempty"` // empty text differs from unset
	FileKey      string           `json:"fileKey,omitempty"`    // the spelling in config.yaml
	Placeholders []string         `json:"placeholders,omitempty"`
	ShowWhen     []condition      `json:"showWhen,omitempty"` // all must hold
	Scheme       *schemeCondition `json:"scheme,omitempty"`
	Multiline    bool             `json:"multiline,omitempty"`
	Choice       string           `json:"choice,omitempty"`
	With         []string         `json:"with,omitempty"`
	Refers       string           `json:"refers,omitempty"`
}

// condition holds when a sibling equals a value, or is unset and OrUnset is true. Not reverses it.
type condition struct {
	Sibling string `json:"sibling"`
	Equals  any    `json:"equals"`
	OrUnset bool   `json:"orUnset"`
	Not     bool   `json:"not,omitempty"`
}

// schemeCondition holds when a connection uses one of some schemes. Not reverses it.
type schemeCondition struct {
	OneOf []string `json:"oneOf"`
	Not   bool     `json:"not,omitempty"`
	// The paths, from the field's block, of the scheme and of the host that may hold it as a URL.
	Setting []string `json:"setting"`
	URL     []string `json:"url"`
}

// schemeOf looks at the connection that a field is in, or beside.
func schemeOf(f *reflector.Field) *schemeCondition {
	if f.Scheme == "" {
		return nil
	}
	var block []string
	if f.Parent.Child("Connection") != nil {
		block = []string{"Connection"}
	}
	names, not := strings.CutPrefix(f.Scheme, "!")
	return &schemeCondition{OneOf: strings.Split(names, ","), Not: not, Setting: append(slices.Clip(block), "Scheme"), URL: append(slices.Clip(block), "Host")}
}

func uiSchema(f *reflector.Field) map[string]any {
	ui := map[string]any{"ui:options": options{
		Default:      f.Default,
		Unit:         f.Unit,
		Needed:       f.Needed,
		Lenient:      f.Raw,
		Advanced:     f.Advanced,
		Setup:        f.Setup,
		Table:        f.Table,
		Folded:       f.Folded,
		Item:         f.Item,
		FirstKey:     f.FirstKey,
		Secret:       f.Secret,
		Random:       f.Random,
		Variable:     f.Env,
		KeepsEmpty:   f.Kind == reflector.String && f.Pointer,
		FileKey:      f.FileKey,
		Placeholders: f.Placeholders,
		ShowWhen:     conditions(f),
		Scheme:       schemeOf(f),
		Multiline:    f.Multiline,
		Choice:       f.Choice,
		With:         f.With,
		Refers:       f.Refers,
	}}
	if f.Default != nil && (f.Kind == reflector.String || f.Numeric()) {
		ui["ui:placeholder"] = fmt.Sprint(f.Default)
	}
	switch {
	case f.Secret:
		ui["ui:widget"], ui["ui:autocomplete"] = "password", "new-password"
	case takesUnset(f):
		ui["ui:enumNames"] = append(slices.Clone(f.Enum), "Not set")
		if f.Default != nil { // A list shows its placeholder as one more choice.
			ui["ui:placeholder"] = fmt.Sprintf("Default (%s)", f.Default)
		}
	case f.Kind == reflector.Object:
		var order []string
		for _, child := range shown(f) {
			order = append(order, child.Key)
			ui[child.Key] = uiSchema(child)
		}
		ui["ui:order"] = append(order, "*")
	case f.Kind == reflector.Map:
		ui["additionalProperties"] = uiSchema(f.Elem)
	case f.Kind == reflector.List && f.Elem.Enum != nil:
		ui["ui:widget"] = "checkboxes"
	case f.Kind == reflector.List:
		ui["items"] = uiSchema(f.Elem)
	}
	return ui
}

// conditions follows the chain of when tags, so that a field is hidden whenever
// the sibling that controls it is.
func conditions(f *reflector.Field) []condition {
	var chain []condition
	for ; f.When != nil; f = f.When.Sibling {
		when := f.When
		key := when.Sibling.Key
		if slices.ContainsFunc(chain, func(c condition) bool { return c.Sibling == key }) {
			break
		}
		unset := when.Sibling.Default
		if unset == nil && when.Sibling.Kind == reflector.Bool {
			unset = false
		}
		chain = append(chain, condition{Sibling: key, Equals: when.Value, OrUnset: unset == when.Value, Not: f.WhenNot})
	}
	return chain
}
