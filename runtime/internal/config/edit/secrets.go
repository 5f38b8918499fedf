package edit

import (
	"cmp"
	"maps"
	"slices"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
)

// settleSecrets decides the value of each declared secret, and where it is stored.
func (p *Plan) settleSecrets(slots []slot, posted tree) {
	s := p.stored
	old := slotsOf(s.written.Tree, s.written.Instances)
	// The keys of every secret that was shown are written afresh, so that none stays
	// behind to serve another instance or to replace one that is cleared.
	for _, slot := range old {
		maps.DeleteFunc(p.keys, func(key, value string) bool { return value != "" && slices.Contains(slot.names, key) })
	}
	written := map[string]bool{}
	for _, slot := range slots {
		text, isText := textOf(get(posted, slot.path))
		if !isText {
			continue // The loader refuses it.
		}
		before, wasShown := slot, false
		if i := slices.IndexFunc(old, slot.same); i >= 0 {
			before, wasShown = old[i], true
		}
		value := p.valueOf(slot, before, wasShown, text)
		if p.keys == nil {
			// A value that reads the same keeps its type, and so its text in the file.
			if inline, _ := textOf(get(p.tree, slot.path)); inline != value {
				put(p.tree, slot.path, orNil(value))
			}
			continue
		}
		put(p.tree, slot.path, nil)
		if value == "" {
			continue
		}
		key := p.keyFor(slot, before)
		// A weaker key that stays hidden does no harm, and is the user's to remove.
		if weakest := slot.names[len(slot.names)-1]; key != weakest && slices.Equal(slot.names, before.names) && wasShown && s.keys[weakest] != "" {
			p.keys[weakest] = s.keys[weakest]
		}
		switch {
		case !written[key] || p.keys[key] == s.keys[key]:
			p.keys[key], written[key] = value, true
		case value != p.keys[key] && value != s.keys[key]:
			p.refusef(slot.path, "shares the key %s with a setting that has another value", key)
		}
	}
}

func (s slot) same(other slot) bool { return slices.Equal(s.path, other.path) }

// valueOf returns the value to store for a slot that was posted as text. before is
// the same slot in the stored document.
func (p *Plan) valueOf(slot, before slot, wasShown bool, text string) string {
	s := p.stored
	inline, _ := textOf(get(s.written.Tree, slot.path))
	kept := cmp.Or(s.keys[keyIn(s.keys, before)], inline)
	if !wasShown {
		// Keys that were just removed belong to another instance.
		kept = p.keys[keyIn(p.keys, slot)]
	}
	if name, empty := s.variable(slot.names); name != "" {
		if cleared := text == "" && wasShown && !empty && !slot.carried; cleared || text != "" && text != model.Mask {
			p.refusef(slot.path, "comes from the variable %s; change it there", name)
		}
		return kept // What the variable hides is not lost.
	}
	if text != model.Mask {
		return p.typed(slot, text)
	}
	if name, _ := s.variable(before.names); name != "" {
		p.refusef(slot.path, "comes from the variable %s, which only the primary gets; type it again", name)
	} else if kept == "" {
		p.refusef(slot.path, strayMask)
	}
	return kept
}

// typed returns the value to store for a secret that the user has typed.
func (p *Plan) typed(slot slot, text string) string {
	if reason := config.NotASecret(text); reason != "" {
		p.refusef(slot.path, "%s; type the real value, or leave it unset", reason)
	}
	if !slot.hashed || text == "" {
		return text
	}
	hash, err := config.HashPassword(text)
	if err != nil {
		p.refusef(slot.path, "is longer than 72 bytes, which is the most that bcrypt can hash")
	}
	return hash
}

// keyFor returns the key of the Secret that is to hold a slot's value. The key
// without an instance follows the primary, so it is used only where that stays.
func (p *Plan) keyFor(slot, before slot) string {
	stays := config.PrimaryOf(p.stored.written.Instances) == config.PrimaryOf(p.instances) || len(p.stored.written.Instances) == 0
	switch key := keyIn(p.stored.keys, before); {
	case stays && key != "":
		return key
	case stays && slot.instance == config.DefaultInstance:
		return slot.names[len(slot.names)-1]
	}
	return slot.names[0]
}

func orNil(text string) any {
	if text == "" {
		return nil
	}
	return text
}
