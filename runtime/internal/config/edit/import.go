package edit

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
)

const (
	// importName is what problems call the imported text.
	importName = "import"
	guiKey     = "Gui"
)

// Mode is what an import does with the settings that it does not mention.
type Mode string

// The modes of an import.
const (
	// Merge keeps them. That includes the entries of a map, but a list that is mentioned is replaced whole.
	Merge Mode = "merge"
	// Replace drops them, but keeps the web interface if the text says nothing of it.
	Replace Mode = "replace"
)

// Imported is a draft with imported settings in it.
type Imported struct {
	// JSON is the new draft. It holds the secrets of the imported text in clear.
	JSON json.RawMessage
	// Sections is the top-level keys that the text has.
	Sections []string
	// Notes is what the user should know before saving.
	Notes []string
	// Missing is the secrets that the text leaves out and the draft does not have.
	Missing []Missing
}

// Import puts a config.yaml or a manifest into the current draft, and saves nothing.
// Exports leave secrets out, so in either mode a secret that the text lacks is kept.
func Import(text []byte, mode Mode, current []byte) (*Imported, error) {
	if mode != Merge && mode != Replace {
		return nil, invalid(importName, fmt.Sprintf("the mode must be %s or %s", Merge, Replace))
	}
	before, err := read(current)
	if err != nil {
		return nil, err
	}
	file, err := ParseFile(importName, text, nil)
	if err != nil {
		return nil, err
	}
	if _, err := config.AsWritten(importName, file.doc); err != nil {
		return nil, err
	}
	pasted := file.written
	if len(pasted.Tree) == 0 {
		return nil, invalid(importName, "holds no settings")
	}

	result := &Imported{Sections: layout{}.keys(pasted.Tree, nil)}
	missing := leftOut(text, pasted)
	dropStandIns(pasted.Tree, missing)
	next, instances := clone(pasted.Tree), pasted.Instances
	if mode == Merge {
		next, instances = mergeDrafts(before, pasted)
	}
	// A draft without the web interface could not be saved from it.
	if gui, had := clone(before.Tree)[guiKey]; had && next[guiKey] == nil {
		next[guiKey] = gui
	}
	keepSecrets(next, before)
	result.reportMissing(missing, pasted.Tree, next)
	result.notePrimary(before.Instances, pasted.Instances, instances)
	result.JSON = layout{instances: instances}.json(next, nil)
	result.Notes = append(result.Notes, remarks(file)...)
	return result, nil
}

// notePrimary warns if the primary will not be the one that the user expects. That is the
// text's, unless the text is only some of the PDUs.
func (result *Imported) notePrimary(before, pasted, next []string) {
	was, gets := config.PrimaryOf(before), config.PrimaryOf(inOrderOf(before, next))
	switch asked := config.PrimaryOf(pasted); {
	case len(pasted) == len(next) && asked != gets:
		result.Notes = append(result.Notes, fmt.Sprintf("Pdus: %q will be the primary; to make it %q, rename that to %q", gets, asked, config.DefaultInstance))
	case was != gets && slices.Contains(next, was):
		result.Notes = append(result.Notes, fmt.Sprintf("Pdus: %q will replace %q as the primary; to avoid that, give it another name", gets, was))
	}
}

// mergeDrafts returns the settings and the instances of both. A PDU without any
// setting, such as the one that the set-up guide starts with, gives way to those of the text.
func mergeDrafts(before, pasted *config.Written) (tree, []string) {
	next := clone(before.Tree)
	if pdus, ok := next[pdusKey].(tree); ok && len(pasted.Instances) > 0 {
		maps.DeleteFunc(pdus, func(_ string, pdu any) bool {
			settings, ok := pdu.(tree)
			return ok && len(settings) == 0
		})
	}
	kept := slices.DeleteFunc(slices.Clone(before.Instances), func(key string) bool {
		return get(next, path{pdusKey, key}) == nil || slices.Contains(pasted.Instances, key)
	})
	return merge(next, clone(pasted.Tree)), inOrderOf(before.Instances, slices.Concat(kept, pasted.Instances))
}

func merge(into, from tree) tree {
	for key, value := range from {
		old, wasObject := into[key].(tree)
		if next, ok := value.(tree); ok && wasObject {
			value = merge(old, next)
		}
		into[key] = value
	}
	return into
}

// keepSecrets copies the secrets that next lacks, unless their PDU or other entry is gone. Those in
// lists are lost, since items have no names by which to tell that they are the same.
func keepSecrets(next tree, before *config.Written) {
	leaves(masked(before), nil, func(p path, shown any) {
		if hasMask(shown) && get(next, p) == nil && !entryGone(next, p) && isObject(before.Tree, p[:len(p)-1]) {
			put(next, p, get(before.Tree, p))
		}
	})
}

// entryGone reports whether a path leads through an entry of a map, such as a PDU or a user, that a document lacks.
func entryGone(t tree, p path) bool {
	for depth := 1; depth < len(p); depth++ {
		if want := root().At(p[:depth]...); want != nil && isBlock(want.Entry) && get(t, p[:depth+1]) == nil {
			return true
		}
	}
	return false
}

// isObject reports whether a path leads to an object, through nothing but objects.
func isObject(t tree, p path) bool {
	if len(p) == 0 {
		return true
	}
	next, ok := t[p[0]].(tree)
	return ok && isObject(next, p[1:])
}

// remarks returns what the loader says of the keys in the text. What is missing
// from it may well be in the draft, and is left for the save to judge.
func remarks(file *Stored) (notes []string) {
	_, warnings, _ := config.LoadDocument(importName, file.doc, nil)
	for _, warning := range warnings {
		if !warning.Missing {
			notes = append(notes, warning.String())
		}
	}
	return notes
}
