package switcher

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake"
)

// early is what happens in a term before the stored intents are loaded.
type early struct {
	offs map[pdu.OutletRef]bool
	// intents stay out of the records, where they would hide an earlier leader's even if their command fails.
	intents map[string]intent
}

// Run completes the reboots that an earlier leader left, and ends each alarm once the power is back, for one term.
func (s *Switcher) Run(ctx context.Context) {
	defer s.Stop()
	s.mu.Lock()
	s.stopping, s.early = false, &early{offs: map[pdu.OutletRef]bool{}, intents: map[string]intent{}}
	s.mu.Unlock()
	if !s.Records.Await(ctx) {
		return
	}
	s.inherit(ctx)
	for ctx.Err() == nil {
		for key := range s.intents.All() {
			s.review(key)
		}
		wake.Sleep(ctx, time.Second)
	}
}

// inherit joins the stored intents with what has happened before they were loaded. It holds the lock
// throughout, so that it misses no off.
func (s *Switcher) inherit(ctx context.Context) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.inherited = map[string]*operation{}
	for key, in := range s.intents.All() {
		target := pdu.Target{Kind: pdu.TargetEquipment, Key: key}
		op := newOperation(ctx, Order{Request: control.Request{Source: in.Source, Who: in.Who, Target: target, Action: pdu.Reboot}})
		op.resumed, op.spared, s.inherited[key] = &in, slices.Collect(maps.Keys(s.early.offs)), op
		left := in.without(op.spared)
		if busy := s.running[key]; busy != nil && busy.promise != nil && busy.earlier == nil {
			busy.earlier = &left
		}
		if _, replaced := s.early.intents[key]; !replaced {
			s.intents.Put(key, left)
		}
	}
	for key, in := range s.early.intents {
		s.intents.Put(key, in)
	}
	s.early = nil
}

// resume never cuts again: the earlier leader may have died at any point of the reboot.
func (s *Switcher) resume(op *operation) {
	in := *op.resumed
	in.Alarm = ""
	defer s.showReboot(op.Target.Key, in.Began)()
	wait, failure := min(time.Until(in.OnAt), in.Off), error(nil)
	if in.OnAt.IsZero() {
		wait, failure = time.Until(in.Began.Add(in.Off)), errors.New("the bridge was interrupted before the PDUs had reported the cut")
	}
	wake.Sleep(op.patience, wait)
	_, _ = s.await(op.patience, in.Outlets, freshWait, func(c equipment.Cord) bool { return !errors.Is(c.Err, fleet.ErrNotPolled) })
	s.finish(op, in, failure, s.forget)
}

// review takes up an intent that nothing works on, if it is inherited and recent. Otherwise it raises or ends its alarm.
func (s *Switcher) review(key string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.running[key] != nil || s.stopping {
		return
	}
	op := s.inherited[key]
	if delete(s.inherited, key); op != nil && op.resumed.recent() {
		s.running[key] = op
		go s.work(op)
		return
	}
	in, found := s.intents.All()[key]
	cords := equipment.Cords(s.Inventory.Store, s.Inventory.Store.Config().Equipment[key], time.Now())
	if !found || slices.ContainsFunc(cords, func(c equipment.Cord) bool { return errors.Is(c.Err, fleet.ErrNotPolled) }) {
		return
	}
	// An outlet that has left the equipment no longer counts.
	leftOff := func(c equipment.Cord) bool {
		return !c.Live() && (c.Ref.Device == "" || slices.ContainsFunc(in.Outlets, func(o model.Cord) bool { return refOf(o) == c.Ref }))
	}
	switch {
	case !slices.ContainsFunc(cords, leftOff):
		in.Alarm = ""
		s.intents.Delete(key)
	case in.Alarm == "":
		in.Alarm = fmt.Sprintf("a reboot that began at %s was interrupted, and is too old to finish unasked; check the equipment, and turn it on",
			in.Began.Format("2006-01-02 15:04 MST"))
		s.intents.Put(key, in)
	}
	s.Inventory.Update(key, func(p *equipment.Progress) { p.Alarm = in.Alarm })
}
