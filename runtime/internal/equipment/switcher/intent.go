package switcher

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake"
)

// restoreWindow is how long the bridge tries to turn the power on. After that, someone may be
// working on the equipment and count on it being off.
const restoreWindow = 10 * time.Minute

// intent is the promise to turn some outlets on again. Its JSON is stored.
type intent struct {
	Outlets []model.Cord   `json:"outlets"`
	Source  control.Source `json:"source"`
	Who     string         `json:"who"`
	Began   time.Time      `json:"began"`
	Off     time.Duration  `json:"offNanoseconds"`
	// OnAt is when the power is due, once the PDUs have reported it off.
	OnAt time.Time `json:"onAt,omitzero"`
	// Alarm is set while the power should be on and is not.
	Alarm string `json:"alarm,omitempty"`
}

func newIntent(op *operation, cords []equipment.Cord, off time.Duration) intent {
	return intent{Outlets: pinned(cords), Source: op.Source, Who: op.Who, Began: time.Now(), Off: off}
}

// expires is when it becomes too late to turn the power on unasked.
func (in intent) expires() time.Time { return in.Began.Add(in.Off + restoreWindow) }

// remember stores an intent, and reports whether it would survive a crash.
func (s *Switcher) remember(op *operation, in intent) bool {
	s.store(op, in)
	s.Inventory.Update(op.Target.Key, func(p *equipment.Progress) { p.Alarm = in.Alarm })
	return s.Records.Flush()
}

func (s *Switcher) store(op *operation, in intent) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if earlier, found := s.intents.All()[op.Target.Key]; found && op.promise == nil {
		op.earlier = &earlier
	}
	op.promise = &in
	for _, outlet := range without(in.Outlets, op.spared) {
		delete(s.sparedEarly, off{outlet: refOf(outlet)}) // This command is the newer one.
	}
	s.intents.Put(op.Target.Key, in.without(op.spared))
}

// forget is written at once, or a successor might turn on what someone switches off next.
func (s *Switcher) forget(op *operation) {
	key := op.Target.Key
	s.mu.Lock()
	_, found := s.intents.All()[key]
	op.promise, op.earlier = nil, nil
	s.intents.Delete(key) // It may not be loaded yet.
	s.mu.Unlock()
	s.Inventory.Update(key, func(p *equipment.Progress) { p.Alarm = "" })
	if found {
		s.Records.Flush()
	}
}

// withdraw takes back the intent of a reboot that has cut nothing.
func (s *Switcher) withdraw(op *operation) {
	s.mu.Lock()
	earlier := op.earlier
	s.mu.Unlock()
	if earlier != nil {
		s.remember(op, *earlier)
	} else if op.Action == pdu.Reboot {
		s.forget(op)
	}
}

// Run completes the reboots that an earlier leader left, and ends each alarm once the power is back, for one term.
func (s *Switcher) Run(ctx context.Context) {
	defer s.Stop()
	s.mu.Lock()
	s.stopping, s.sparedEarly = false, map[off]bool{}
	s.mu.Unlock()
	if !s.Records.Await(ctx) {
		return
	}
	s.resumeAll(ctx)
	for ctx.Err() == nil {
		for key := range s.intents.All() {
			s.review(key)
		}
		wake.Sleep(ctx, time.Second)
	}
}

// resumeAll starts to finish each stored reboot that is recent. It holds the lock throughout, so that it misses no off.
func (s *Switcher) resumeAll(ctx context.Context) {
	s.mu.Lock()
	defer s.mu.Unlock()
	offs := s.sparedEarly
	s.sparedEarly = nil
	for key, in := range s.intents.All() {
		var spared []pdu.OutletRef
		for o := range offs {
			if o.equipment != key {
				spared = append(spared, o.outlet)
			}
		}
		s.intents.Put(key, in.without(spared))
		// A clock that was set back says nothing about its age.
		now := time.Now()
		if recent := now.Before(in.expires()) && in.Began.Before(now.Add(time.Minute)); !recent || s.running[key] != nil || s.stopping {
			continue
		}
		target := pdu.Target{Kind: pdu.TargetEquipment, Key: key}
		op := newOperation(ctx, Order{Request: control.Request{Source: in.Source, Who: in.Who, Target: target, Action: pdu.Reboot}})
		op.resumed, op.spared = &in, spared
		s.running[key] = op
		go s.work(op)
	}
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
	s.finish(op, in, failure)
}

// review raises or ends the alarm of an intent that nothing works on.
func (s *Switcher) review(key string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.running[key] != nil || s.stopping {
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
