package switcher

import (
	"slices"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// unspared returns the outlets that nobody else has switched off during a command.
func (s *Switcher) unspared(op *operation, outlets []model.Cord) []model.Cord {
	s.mu.Lock()
	defer s.mu.Unlock()
	return without(outlets, op.spared)
}

func without(outlets []model.Cord, refs []pdu.OutletRef) []model.Cord {
	return slices.DeleteFunc(slices.Clone(outlets), func(o model.Cord) bool { return slices.Contains(refs, refOf(o)) })
}

func refOf(pinned model.Cord) pdu.OutletRef {
	return pdu.OutletRef{Device: pinned.Device, Index: int(pinned.Outlet) - 1}
}

// Observe takes the result of every command. An outlet that someone switches off is no longer a reboot's to turn on.
func (s *Switcher) Observe(result control.Result) {
	if result.Action.Immediate() != pdu.SwitchOff || result.Equipment != "" || !result.Target.Kind.OnPDU() || result.Outcome.Unsent() || result.Outcome == control.Failed {
		return
	}
	refs := control.OutletsOf(s.Inventory.Store.View(result.Instance), result.Target)
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, op := range s.running {
		op.spared = append(op.spared, refs...)
	}
	if s.sparedEarly != nil {
		for _, ref := range refs {
			s.sparedEarly[ref] = true
		}
	}
	s.spare(refs)
}

// spare takes outlets out of every intent. It needs s.mu.
func (s *Switcher) spare(refs []pdu.OutletRef) {
	for key, in := range s.intents.All() {
		in.Outlets = without(in.Outlets, refs)
		s.intents.Put(key, in)
	}
}
