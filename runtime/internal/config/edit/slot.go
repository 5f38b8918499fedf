package edit

import (
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config/schema"
)

// slot is a secret that the model declares, and so has a variable.
type slot struct {
	path path
	// names is its variables, which are also its keys in the Secret: its own, and for
	// the primary instance the one without an instance.
	names []string
	// instance is its key under Pdus, if it belongs to a PDU.
	instance        string
	carried, hashed bool
}

// slotsOf returns the secrets that a document can have.
func slotsOf(t tree, instances []string) []slot {
	var slots []slot
	primary := config.PrimaryOf(instances)
	for _, field := range config.SecretFields(shapeOf(t, instances), primary) {
		s := slot{path: field.Path, names: config.SecretNames(field, primary), carried: field.Carried, hashed: field.Hashed}
		if field.Path[0] == pdusKey {
			s.instance = field.Instance
		}
		slots = append(slots, s)
	}
	return append(slots, heldIn(t, root(), nil)...)
}

// shapeOf returns a configuration with the entries of a document's maps, each empty.
func shapeOf(t tree, instances []string) *model.Config {
	shape := mapsIn(t, root())
	shape[pdusKey] = emptyEntries(slices.Values(instances))
	c := new(model.Config)
	_ = json.Unmarshal(layout{}.json(shape, nil), c) // It holds only what the schema declares.
	return c
}

// mapsIn returns the maps of blocks that a block and the blocks within it have, with each entry empty.
func mapsIn(block tree, want *schema.Node) tree {
	shape := tree{}
	for _, field := range want.Fields {
		switch below, ok := block[field.Name].(tree); {
		case !ok || field.Lenient:
		case isBlock(field.Entry):
			shape[field.Name] = emptyEntries(maps.Keys(below))
		case isBlock(field):
			shape[field.Name] = mapsIn(below, field)
		}
	}
	return shape
}

func emptyEntries(keys iter.Seq[string]) tree {
	entries := tree{}
	for key := range keys {
		entries[key] = tree{}
	}
	return entries
}

// heldIn returns the secrets of the carried and lenient subtrees that a document has.
func heldIn(t tree, want *schema.Node, p path) (slots []slot) {
	for _, held := range slices.Sorted(maps.Keys(want.Holds)) {
		at := p
		var value any = t
		for key := range strings.SplitSeq(held, ".") {
			parent, _ := value.(tree)
			key = asTypedIn(parent, key)
			at, value = child(at, key), parent[key]
		}
		if _, isText := textOf(value); isText {
			slots = append(slots, slot{path: at, names: []string{want.Holds[held]}, carried: true})
		}
	}
	for _, key := range slices.Sorted(maps.Keys(t)) {
		if next, ok := t[key].(tree); ok && want.At(key) != nil {
			slots = append(slots, heldIn(next, want.At(key), child(p, key))...)
		}
	}
	return slots
}

func asTypedIn(t tree, key string) string {
	for _, typed := range slices.Sorted(maps.Keys(t)) {
		if strings.EqualFold(typed, key) {
			return typed
		}
	}
	return key
}

// textOf returns a single value as text, which is empty for none.
func textOf(value any) (text string, ok bool) {
	switch value.(type) {
	case nil:
		return "", true
	case string, json.Number, bool:
		return fmt.Sprint(value), true
	}
	return "", false
}

// find returns where a secret comes from, and whether it has a value.
func (s *Stored) find(slot slot) (secret Secret, set bool) {
	inline, _ := textOf(get(s.written.Tree, slot.path))
	found, set := config.Locate(config.Resolution{Keys: slot.names, Inline: inline != ""}, s.env, s.companion)
	if found.Origin == config.FromFile {
		found.Key += "_FILE"
	}
	return Secret{slot.path, found.Origin, found.Key, found.Origin != config.FromFile && found.Origin != config.FromVariable}, set
}

// variable returns the explicit variable that decides among names, if one does.
func (s *Stored) variable(names []string) (name string, empty bool) {
	if secret, set := s.find(slot{names: names}); !secret.Editable {
		return secret.Name, !set
	}
	return "", false
}

// keyIn returns the key of a Secret that holds a slot's value, if one does.
func keyIn(keys map[string]string, slot slot) string {
	for _, name := range slot.names {
		if keys[name] != "" {
			return name
		}
	}
	return ""
}
