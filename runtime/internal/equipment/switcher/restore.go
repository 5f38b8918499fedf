package switcher

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

const (
	// alarmAfter is how long an outlet may refuse to turn on before that is an alarm.
	alarmAfter              = 15 * time.Second
	firstRetry, latestRetry = time.Second, 15 * time.Second
)

// finish turns the power on, and records how the command ended. failure is what went wrong before, or nil.
// settle ends the intent once the power is back.
func (s *Switcher) finish(op *operation, in intent, failure error, settle func(*operation)) {
	end := op.Request
	end.Action = control.FinishReboot
	if err := s.restore(op, in); err != nil {
		in.Alarm = alarm(err)
		s.remember(op, in)
		op.report(s.Gate.Record(end, control.Failed, err, fmt.Sprintf("%s: %s", op.Target, in.Alarm)))
		return
	}
	spared := len(s.unspared(op, in.Outlets)) < len(in.Outlets)
	settle(op)
	switch {
	case op.Action != pdu.Reboot: // The result of the off has said what happened.
	case spared:
		err := fmt.Errorf("someone has switched a cord of %s off during its reboot, so that stays off", op.Target)
		op.report(s.Gate.Record(end, control.Partial, err, err.Error()))
	case failure != nil:
		op.report(s.Gate.Record(end, control.Failed, failure, fmt.Sprintf("%s has power again, but may not have restarted: %v", op.Target, failure)))
	default:
		op.report(s.Gate.Record(end, control.Accepted, nil, fmt.Sprintf("%s has power again", op.Target)))
	}
}

func alarm(cause error) string { return fmt.Sprintf("the power was cut and is not back: %v", cause) }

// attempt is how far one outlet has come back.
type attempt struct {
	// accepted is when the PDU last took an on. It is zero after a refusal.
	accepted time.Time
	// due is when the next on is sent, and retry how long after that the one after it.
	due   time.Time
	retry time.Duration
	err   error
}

// restore turns outlets on until the PDUs report them on. Unlike a cut, an on is safe to repeat.
// If it has to end early, it sends once more, and trusts a PDU that has accepted.
func (s *Switcher) restore(op *operation, in intent) (err error) {
	began, attempts, open := time.Now(), map[model.Cord]*attempt{}, in.Outlets
	for _, outlet := range open {
		attempts[outlet] = &attempt{retry: firstRetry}
	}
	for {
		last := op.effort.Err() != nil || time.Now().After(in.expires())
		open = s.unspared(op, open)
		s.sendOn(op, in, slices.DeleteFunc(slices.Clone(open), func(o model.Cord) bool {
			return last && !attempts[o].accepted.IsZero() || !last && time.Now().Before(attempts[o].due)
		}), attempts)
		confirmed := func(cord equipment.Cord) bool {
			on, _ := cord.Reported()
			accepted := attempts[cord.Settings].accepted
			return on && !accepted.IsZero() && polledAfter(cord, accepted)
		}
		_, _ = s.await(op.effort, open, pollInterval-lookInterval, confirmed)
		err = nil
		open = slices.DeleteFunc(s.unspared(op, open), func(o model.Cord) bool {
			done := confirmed(equipment.FindCord(s.Inventory.Store, o, time.Now()))
			if !done {
				err = cmp.Or(err, attempts[o].err)
			}
			return done
		})
		if len(open) == 0 || last {
			return err
		}
		if err != nil {
			s.struggle(op, &in, err, time.Since(began) >= alarmAfter)
		}
	}
}

// struggle notes that the power does not come back as it should.
func (s *Switcher) struggle(op *operation, in *intent, cause error, long bool) {
	s.mu.Lock()
	op.struggling = true
	s.mu.Unlock()
	if long && in.Alarm == "" {
		in.Alarm = alarm(cause)
		s.remember(op, *in)
	}
	if long || op.patience.Err() != nil {
		op.release(control.Result{Outcome: control.Failed, Err: cause, Message: alarm(cause) + "; the bridge goes on trying"})
	}
}

func (s *Switcher) sendOn(op *operation, in intent, outlets []model.Cord, attempts map[model.Cord]*attempt) {
	request := op.Request
	request.UndoesCutAt = in.Began
	cords := equipment.Cords(s.Inventory.Store, model.Equipment{Outlets: outlets}, time.Now())
	for i, result := range s.sendAll(context.WithoutCancel(op.wanted), op, request, cords, pdu.SwitchOn) {
		a, now := attempts[outlets[i]], time.Now()
		switch {
		case result.Err != nil:
			a.accepted, a.due, a.retry = time.Time{}, now.Add(a.retry), min(2*a.retry, latestRetry)
			a.err = fmt.Errorf("%s: %s", cords[i], result.Message)
			continue
		case a.accepted.IsZero():
			a.err = nil
		default:
			a.err = fmt.Errorf("%s is not reported on", cords[i])
		}
		a.accepted, a.due = now, now.Add(fleet.PendingTime)
	}
}
