package switcher

import (
	"slices"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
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

func (in intent) without(refs []pdu.OutletRef) intent {
	in.Outlets = without(in.Outlets, refs)
	return in
}

// veto stops an on that has waited in the gate's queue behind someone's off.
type veto struct {
	s      *Switcher
	op     *operation
	outlet pdu.OutletRef
}

func (v veto) Err() error {
	v.s.mu.Lock()
	defer v.s.mu.Unlock()
	if slices.Contains(v.op.spared, v.outlet) {
		return errSpared
	}
	for _, other := range v.s.running {
		if !other.struggling && slices.Contains(other.cutting, v.outlet) {
			return errSpared
		}
	}
	return nil
}

// beginOff holds back the ons of a reboot that had the same outlets under another key, before a reload.
func (s *Switcher) beginOff(op *operation, cords []equipment.Cord) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, cord := range cords {
		op.cutting = append(op.cutting, cord.Ref)
	}
}

// endOff takes the outlets from such a reboot, once all are cut.
func (s *Switcher) endOff(op *operation) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.spare(op.cutting, time.Now(), op.Target.Key)
}

// Observe takes the result of every command. An outlet that someone switches off is no longer an
// older command's to turn on, until someone switches it on again.
func (s *Switcher) Observe(result control.Result) {
	refs := result.Switched()
	if len(refs) == 0 {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	switch result.Action.Immediate() {
	case pdu.SwitchOff:
		if result.Equipment == "" {
			s.spare(refs, result.Received, "")
		}
	case pdu.SwitchOn:
		if result.Err == nil {
			for _, op := range s.operations() {
				op.spared = slices.DeleteFunc(op.spared, func(ref pdu.OutletRef) bool { return slices.Contains(refs, ref) })
			}
			s.storePromises()
		}
	}
}

// storePromises brings the intents of the running commands in line with what they spare. It needs s.mu.
func (s *Switcher) storePromises() {
	for key, op := range s.running {
		if op.promise != nil {
			s.put(key, op.promise.without(op.spared))
		}
	}
}

// spare takes outlets out of the commands and intents that are older than their off, apart from those
// of one piece of equipment. It needs s.mu.
func (s *Switcher) spare(refs []pdu.OutletRef, asked time.Time, except string) {
	for _, op := range s.operations() {
		if op.Target.Key == except {
			continue
		}
		if !asked.Before(op.Received) {
			op.spared = append(op.spared, refs...)
		}
		if op.earlier != nil {
			op.earlier = new(op.earlier.without(refs))
		}
	}
	for key, in := range s.known() {
		if op := s.running[key]; key != except && (op == nil || op.promise == nil) {
			s.put(key, in.without(refs))
		}
	}
	s.storePromises()
	if s.early != nil {
		for _, ref := range refs {
			s.early.offs[ref] = true
		}
	}
}
