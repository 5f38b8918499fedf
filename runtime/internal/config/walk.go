package config

import (
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config/document"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config/schema"
)

// walker reads a document and the schema together. One walk yields the values in the
// schema's spelling and types, where each was written, and the corrections of spelling.
type walker struct {
	*report
	resource bool
	// order is the keys of each map as the document has them, by the map's path.
	order map[string][]string
	// spellings is the keys, as typed, of each setting. Only a walk that keeps everything fills it.
	spellings map[string][][]string
	carried   []place
	// lenient is the node of each field with a shape tag, by its path.
	lenient     map[string]*yaml.Node
	corrections []Correction
	// objections is the warnings about what Kubernetes would drop or refuse.
	objections Problems
}

// spot is a place in a document, and how the value there is read.
type spot struct {
	place
	// path is the keys exactly as typed.
	path path
	// inCRD says that the CRD checks what is here.
	inCRD bool
	// keep says to keep unknown keys and values of the wrong shape, which the loader drops.
	keep bool
}

func (s spot) child(key *yaml.Node) spot {
	s.place, s.path = s.place.child(key.Value, key.Line), s.path.child(key.Value)
	return s
}

func newWalker(r *report, resource bool) *walker {
	return &walker{
		report: r, resource: resource, order: map[string][]string{},
		spellings: map[string][][]string{path{}.id(): {nil}}, lenient: map[string]*yaml.Node{},
	}
}

// walk returns a document as plain JSON values. ok is false if its root is not a block.
func (w *walker) walk(root *yaml.Node, keep bool) (tree map[string]any, ok bool) {
	at := spot{place: w.at(nil), inCRD: w.resource, keep: keep}
	if tree, ok = w.value(root, schema.Root(), nil, at).(map[string]any); !ok {
		w.checkScalar(root, schema.Root(), nil, at)
		tree = map[string]any{}
	}
	w.warnings = append(w.warnings, w.objections...)
	return tree, ok
}

// quiet returns a walker whose findings are thrown away.
func quiet() *walker { return newWalker(newReport("", 0), false) }

// value returns the value of a node, or nil if it is unset or rejected. p is its
// path in the schema's spelling.
func (w *walker) value(node *yaml.Node, want *schema.Node, p path, at spot) any {
	if at.keep && (want == nil || want.Type == "") {
		return w.decoded(node, at.place)
	}
	if !w.isPlainData(node, want, at.place) && (!at.keep || node.Kind != yaml.MappingNode) || document.IsNull(node) {
		return nil
	}
	w.places[p.id()] = at.place
	if want.Carried {
		w.carried = append(w.carried, at.place)
	}
	isScalar := want.Type != schema.Object && want.Type != schema.Array
	switch {
	case want.Lenient && at.keep:
		w.verbatim(node, at.place) // It reports what JSON cannot hold.
		return w.respelt(node, want, p, at)
	case want.Lenient:
		w.lenient[p.id()] = node
		fallthrough
	case want.Type == "":
		return w.verbatim(node, at.place)
	case node.Kind == yaml.MappingNode && want.Entry != nil:
		return w.mapping(node, want, p, at)
	case node.Kind == yaml.MappingNode && want.Type == schema.Object:
		return w.block(node, want, p, at)
	case node.Kind == yaml.SequenceNode && want.Type == schema.Array && want.Items.Type == schema.Object:
		return w.blocks(node, want.Items, p, at)
	case node.Kind == yaml.SequenceNode && want.Type == schema.Array:
		return w.list(node, want.Items, p, at)
	case node.Kind == yaml.ScalarNode && isScalar:
		return w.scalar(node.Value, want, at.place)
	case node.Kind == yaml.ScalarNode && strings.TrimSpace(node.Value) == "":
		return nil
	case at.keep:
		return w.decoded(node, at.place)
	case want.Type == schema.String && want.Name == "" && node.Kind == yaml.MappingNode && node.Style&yaml.FlowStyle == 0:
		w.rejectf(p, "must be text; put | after the colon, which makes the lines below it one text")
	case want.Type == schema.String && node.Style&yaml.FlowStyle != 0:
		w.rejectf(p, "must be %s; put text that starts with { or [ in quotes", want.Allowed())
	default:
		w.rejectf(p, "must be %s", want.Allowed())
	}
	return nil
}

// put reads a node into the block or map at p, and reports whether it has a value.
func (w *walker) put(into map[string]any, key string, node *yaml.Node, want *schema.Node, p path, at spot) bool {
	p = p.child(key)
	w.noteSpelling(p, at)
	value := w.value(node, want, p, at)
	w.checkScalar(node, want, value, at)
	if value == nil && want != nil && want.Restricts && !w.wasRejected(p) {
		// It stays as an empty value, which the checks refuse, and does not vanish from a draft.
		value, w.places[p.id()] = map[string]any{schema.Array: []any{}, schema.Object: map[string]any{}}[want.Type], at.place
	}
	if value != nil {
		into[key] = value
	}
	return value != nil
}

func (w *walker) noteSpelling(p path, at spot) {
	if at.keep {
		w.spellings[p.id()] = append(w.spellings[p.id()], at.path)
	}
}

// block reads a mapping whose keys are fields.
func (w *walker) block(node *yaml.Node, want *schema.Node, p path, at spot) map[string]any {
	values := map[string]any{}
	entries := w.entries(node, at.place, strings.ToLower)
	b := block{want, at, slices.DeleteFunc(slices.Clone(entries), func(e document.Entry) bool { return want.Field(e.Key.Value) == nil })}
	w.checkKeys(node, b)
	corrected := len(w.corrections)
	var legacy []document.Entry
	for _, entry := range entries {
		field, here := want.Field(entry.Key.Value), at.child(entry.Key)
		here.inCRD = at.inCRD && !want.IsOpaque(entry.Key.Value)
		switch {
		case field == nil && at.keep:
			w.put(values, entry.Key.Value, entry.Value, nil, p, here)
		case field == nil:
			w.reportUnknown(entry, want, at)
		case field.Legacy != "":
			legacy = append(legacy, entry)
		case field.Ignored && !at.keep:
			w.ignore(entry, field, p, here)
		default:
			if field.Secret {
				w.warnCommentedOut(entry, here.place)
			}
			w.put(values, field.Name, entry.Value, field, p, here)
		}
		if field != nil && field.Legacy == "" {
			w.rename(entry, w.nameIn(b, entry, field), here)
		}
	}
	for _, entry := range legacy {
		// A legacy key depends on its target, so it is corrected in a pass of its own.
		// What is below it is corrected once it has moved.
		pending := w.corrections
		w.migrate(entry, values, want, p, at)
		if w.corrections = pending; len(pending) == corrected {
			w.correctLegacy(entry, b)
		}
	}
	return values
}

// ignore warns of a key that does nothing. Its spelling still matters to Kubernetes.
func (w *walker) ignore(entry document.Entry, field *schema.Node, p path, at spot) {
	if !document.IsNull(entry.Value) {
		w.warnf(at.place, "is ignored. %s", strings.Join(strings.Fields(field.Description), " "))
	}
	r := w.report
	w.report = newReport(r.file, 0)
	w.put(map[string]any{}, field.Name, entry.Value, field, p, at)
	w.report = r
}

// mapping reads a mapping whose keys the user chooses.
func (w *walker) mapping(node *yaml.Node, want *schema.Node, p path, at spot) map[string]any {
	spell, allowed := asTyped, "text that is not blank"
	valid := func(key string) bool { return strings.TrimSpace(key) != "" }
	if want.Keys != nil {
		allowed, valid = want.Keys.Allowed(), regexp.MustCompile(want.Keys.Pattern).MatchString
		if want.Keys.Pattern == number.String() {
			spell = withoutLeadingZeros
		}
	}
	mapping := map[string]any{}
	var keys []string
	for _, entry := range w.entries(node, at.place, spell) {
		key, here := spell(entry.Key.Value), at.child(entry.Key)
		switch {
		case !valid(key) && !at.keep:
			w.errorf(here.place, "the key must be %s", allowed)
		case w.put(mapping, key, entry.Value, want.Entry, p, here):
			keys = append(keys, key)
		case (want.Entry.HasSecret() || want.Restricts) && document.IsNull(entry.Value):
			// All of its settings may come from variables, or be defaults.
			mapping[key], w.places[p.child(key).id()], keys = map[string]any{}, here.place, append(keys, key)
			w.objectf(here, "is dropped by Kubernetes while it is blank; write it as {}")
		}
		w.checkMapKey(entry.Key, here)
	}
	w.order[p.id()] = keys
	return mapping
}
