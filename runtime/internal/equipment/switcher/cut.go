package switcher

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake"
)

const (
	// reportWait is how long the PDUs may take to report a cut. A cluster can lag by a minute.
	reportWait = 75 * time.Second
	// silenceWait is how long a reboot waits for a PDU that has stopped answering.
	silenceWait = 10 * time.Second
	// shortestOff is how long a stop lets the power stay off, so that it does not only flicker.
	shortestOff = 2 * time.Second
)

// cut carries out an off or a reboot.
func (s *Switcher) cut(op *operation, settings model.Equipment) {
	cords, err := s.checkAfresh(op, settings)
	if err != nil {
		op.report(s.Gate.Refuse(op.Request, fmt.Errorf("%w; nothing of %s was switched", err, op.Target)))
		return
	}
	// A PDU that is known to refuse commands goes first, and so fails before anything is cut.
	slices.SortStableFunc(cords, func(a, b equipment.Cord) int { return cmp.Compare(doubt(b), doubt(a)) })
	ending := slices.DeleteFunc(slices.Clone(cords), func(c equipment.Cord) bool { return !op.includes(c) })
	if op.Action == pdu.SwitchOff {
		if op.BeforeCut != nil {
			op.BeforeCut(cords)
		}
		s.beginOff(op, cords)
		if s.cutAll(op, cords) {
			s.endOff(op)
			s.forget(op)
			op.report(s.accepted(op, cords, ""))
		}
		return
	}
	defer s.showReboot(op.Target.Key, time.Now())()
	if settings.FeedsNetwork {
		s.rebootAtPDU(op, ending)
	} else {
		s.reboot(op, cords, newIntent(op, ending, config.Seconds(*settings.OffSeconds)))
	}
}

func doubt(cord equipment.Cord) int {
	if cord.View.ControlFault() != nil {
		return 1
	}
	return 0
}

// showReboot marks equipment as rebooting, until end is called.
func (s *Switcher) showReboot(key string, since time.Time) (end func()) {
	s.Inventory.Update(key, func(p *equipment.Progress) { p.RebootingSince = new(since.UTC()) })
	return func() { s.Inventory.Update(key, func(p *equipment.Progress) { p.RebootingSince = nil }) }
}

// cutAll cuts the cords in turn. If one fails, it reports that and restores the others.
func (s *Switcher) cutAll(op *operation, cords []equipment.Cord) bool {
	var cut []equipment.Cord
	wanted, term := op.wanted, s.Gate.Leadership.ThisTerm()
	for _, cord := range cords {
		request := cordRequest(op.Request, cord, pdu.SwitchOff)
		request.Veto = term // A slow cut can outlast its term, and another leader may have switched meanwhile.
		result := <-s.Gate.Submit(wanted, request)
		wanted = context.WithoutCancel(wanted) // Once one cord is cut, the rest are too.
		if wasOn, known := cord.Expected(); (wasOn || !known) && (result.Err == nil || result.Outcome == control.Unknown) {
			cut = append(cut, cord)
		}
		if result.Err == nil {
			continue
		}
		message := fmt.Sprintf("%s was not cut: %s", cord, result.Message)
		if len(cut) == 0 {
			s.withdraw(op)
			op.report(s.Gate.Record(op.Request, result.Outcome, result.Err, message+"; nothing was switched"))
			return false
		}
		undo := newIntent(op, cut, 0)
		s.mu.Lock()
		op.struggling = true
		s.mu.Unlock()
		s.remember(op, undo)
		op.report(s.Gate.Record(op.Request, control.Partial, result.Err, message+"; what was cut is being turned on again"))
		op.release(op.final) // Load shedding must not wait for the undoing.
		s.finish(op, undo, fmt.Errorf("%s could not be cut", cord), s.withdraw)
		return false
	}
	return true
}

// reboot stores its intent before the first cut, so that a successor can turn the power on.
func (s *Switcher) reboot(op *operation, cords []equipment.Cord, in intent) {
	next := fmt.Sprintf("the power returns %.0f s after the PDUs report it off", in.Off.Seconds())
	if !s.remember(op, in) {
		next += ", but this is not stored, so a crash of the bridge before then would leave it off"
	}
	if !s.cutAll(op, cords) {
		return
	}
	cutAt := time.Now()
	op.report(s.accepted(op, cords, next))
	failure := s.awaitOff(op, cords, cutAt)
	if failure == nil {
		in.OnAt = time.Now().Add(in.Off)
		s.store(op, in)
		wake.Sleep(op.patience, in.Off)
	}
	if op.patience.Err() != nil {
		failure = fmt.Errorf("it was cut short (%w)", context.Cause(op.patience))
	}
	if op.stopping() {
		time.Sleep(min(in.Off, shortestOff) - time.Since(cutAt))
	}
	s.finish(op, in, failure, s.forget)
}

// awaitOff returns nil once a poll after the cut has shown each cord off.
func (s *Switcher) awaitOff(op *operation, cords []equipment.Cord, cutAt time.Time) error {
	ctx, giveUp := context.WithCancelCause(op.patience)
	defer giveUp(nil)
	open, err := s.await(ctx, pinned(cords), reportWait, func(cord equipment.Cord) bool {
		if cord.Err != nil && time.Since(cutAt) > silenceWait {
			giveUp(cord.Err)
		}
		on, known := cord.Reported()
		return known && !on && polledAfter(cord, cutAt)
	})
	if errors.Is(err, errTimeout) {
		return fmt.Errorf("%s was not reported off within %.0f s", open, reportWait.Seconds())
	}
	return err
}

// rebootAtPDU leaves the whole reboot to the PDUs, which need no network to end it.
func (s *Switcher) rebootAtPDU(op *operation, cords []equipment.Cord) {
	results := s.sendAll(op.wanted, op, op.Request, cords, pdu.Reboot)
	sentAt := time.Now()
	if op.report(s.summarise(op, cords, results)); op.final.Outcome != control.Accepted && op.final.Outcome != control.Unknown && op.final.Outcome != control.Partial {
		return
	}
	// Until then, a second reboot is refused.
	open, err := s.await(op.patience, pinned(cords), fleet.PendingTime+silenceWait, func(c equipment.Cord) bool { return c.Live() && polledAfter(c, sentAt) })
	end := op.Request
	end.Action = control.FinishReboot
	switch {
	case err == nil && op.final.Err == nil:
		op.report(s.Gate.Record(end, control.Accepted, nil, fmt.Sprintf("%s has power again", op.Target)))
	case errors.Is(err, errTimeout):
		in := newIntent(op, cords, 0)
		in.Alarm = fmt.Sprintf("the PDU has not reported %s on since its reboot", open)
		s.remember(op, in)
		op.report(s.Gate.Record(end, control.Unknown, pdu.ErrOutcomeUnknown, in.Alarm))
	}
}
