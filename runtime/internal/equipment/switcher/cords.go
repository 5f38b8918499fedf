package switcher

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake"
)

const (
	// lookInterval is how often a wait looks at the store, and pollInterval how often it asks the PDUs.
	lookInterval, pollInterval = 50 * time.Millisecond, time.Second
	// freshWait is how long a PDU may take to prove that it is there, before a cut.
	freshWait = 20 * time.Second
)

var errTimeout = errors.New("the time ran out")

// cordRequest returns the request to the gate that switches one cord.
func cordRequest(of control.Request, cord equipment.Cord, action pdu.Action) control.Request {
	return control.Request{
		Source: of.Source, Who: of.Who, Equipment: of.Target.Key, UndoesCutAt: of.UndoesCutAt,
		Instance: cord.Settings.Pdu, Target: cord.Ref.Target(), Action: action,
	}
}

// checkCord says why a cord would not take an action now.
func (s *Switcher) checkCord(of control.Request, cord equipment.Cord, action pdu.Action) error {
	switch {
	case errors.Is(cord.Err, equipment.ErrNoSuchPart):
		return fmt.Errorf("%w: %w", control.ErrUnsupported, cord.Err)
	case cord.Err != nil:
		return fmt.Errorf("%w: %w", control.ErrUnavailable, cord.Err)
	}
	return s.Gate.Check(cordRequest(of, cord, action))
}

// checkCut returns the cords for an off or a reboot, unless one of them could not be switched.
func (s *Switcher) checkCut(request control.Request, settings model.Equipment) ([]equipment.Cord, error) {
	actions := []pdu.Action{pdu.SwitchOff, pdu.SwitchOn}
	if settings.FeedsNetwork {
		actions = []pdu.Action{pdu.Reboot}
	}
	cords := equipment.Cords(s.Inventory.Store, settings, time.Now())
	for _, cord := range cords {
		for _, action := range actions {
			if err := s.checkCord(request, cord, action); err != nil {
				return nil, err
			}
		}
		if cord.Outlet.RelayFailed {
			return nil, fmt.Errorf("%w: the relay of %s has failed", control.ErrUnsupported, cord)
		}
	}
	return cords, nil
}

// checkAfresh is [Switcher.checkCut] on a new poll of each PDU, since one may have died after its last.
func (s *Switcher) checkAfresh(op *operation, settings model.Equipment) ([]equipment.Cord, error) {
	if _, err := s.checkCut(op.Request, settings); err != nil {
		return nil, err
	}
	asked := time.Now()
	silent, err := s.await(op.patience, settings.Outlets, freshWait, func(c equipment.Cord) bool { return c.Err != nil || polledAfter(c, asked) })
	switch {
	case errors.Is(err, errTimeout):
		return nil, fmt.Errorf("%w: Pdus.%s has not answered for %.0f s", control.ErrUnavailable, silent.Settings.Pdu, freshWait.Seconds())
	case err != nil:
		return nil, err
	}
	return s.checkCut(op.Request, settings)
}

func polledAfter(cord equipment.Cord, t time.Time) bool {
	return cord.Outlet != nil && cord.View.Snapshot.Time.After(t)
}

// await polls until every outlet has passed a test once. With an error, it returns one that has not.
func (s *Switcher) await(ctx context.Context, outlets []model.Cord, limit time.Duration, passes func(equipment.Cord) bool) (equipment.Cord, error) {
	outlets = slices.Clone(outlets)
	for began, polled := time.Now(), (time.Time{}); ; {
		var open equipment.Cord
		outlets = slices.DeleteFunc(outlets, func(outlet model.Cord) bool {
			cord := equipment.FindCord(s.Inventory.Store, outlet, time.Now())
			if passes(cord) {
				return true
			}
			open = cord
			return false
		})
		switch {
		case ctx.Err() != nil:
			return open, context.Cause(ctx)
		case len(outlets) == 0:
			return open, nil
		case time.Since(began) >= limit:
			return open, errTimeout
		case time.Since(polled) >= pollInterval:
			polled = time.Now()
			for _, outlet := range outlets {
				s.Poll(outlet.Pdu)
			}
		}
		wake.Sleep(ctx, lookInterval)
	}
}

// sendAll gives cords their power side by side, unless someone switches them off first, and returns the result of each.
func (s *Switcher) sendAll(ctx context.Context, op *operation, of control.Request, cords []equipment.Cord, action pdu.Action) []control.Result {
	results, replies := make([]control.Result, len(cords)), make([]<-chan control.Result, len(cords))
	for i, cord := range cords {
		// A PDU whose last poll failed may be back, so the gate decides whenever the outlet is known.
		if cord.Ref.Device != "" {
			request := cordRequest(of, cord, action)
			request.Veto = veto{s, op, cord.Ref}
			replies[i] = s.Gate.Submit(ctx, request)
		} else if err := s.checkCord(of, cord, action); err != nil {
			results[i] = control.Result{Outcome: control.Refused, Err: err, Message: err.Error()}
		}
	}
	for i, reply := range replies {
		if reply != nil {
			results[i] = <-reply
		}
	}
	return results
}

// summarise records the one result of a command that [Switcher.sendAll] has sent.
func (s *Switcher) summarise(op *operation, cords []equipment.Cord, results []control.Result) control.Result {
	var notes []string
	var failures error
	for i, result := range results {
		if result.Err != nil {
			failures, notes = errors.Join(failures, result.Err), append(notes, fmt.Sprintf("%s: %s", cords[i], result.Message))
		}
	}
	if failures == nil {
		return s.accepted(op, cords, "")
	}
	outcome, taken := control.OutcomeOf(failures), len(cords)-len(notes)
	if taken > 0 {
		outcome = control.Partial
	}
	summary := fmt.Sprintf("%d of %d cords of %s took %s", taken, len(cords), op.Target, op.Action)
	return s.Gate.Record(op.Request, outcome, failures, summary+"; "+strings.Join(notes, "; "))
}

// accepted records that every cord has taken a command. next says what follows, and may be empty.
func (s *Switcher) accepted(op *operation, cords []equipment.Cord, next string) control.Result {
	parts := []string{fmt.Sprintf("%s was accepted for %s", op.Action, op.Target), next}
	for _, cord := range cords {
		parts = append(parts, s.Managers.Warning(cord.View, cord.Ref.Target(), op.Action))
	}
	return s.Gate.Record(op.Request, control.Accepted, nil, strings.Join(slices.DeleteFunc(parts, func(p string) bool { return p == "" }), "; "))
}

// turnOn turns on every cord that it can, since one is better than none.
func (s *Switcher) turnOn(op *operation, settings model.Equipment) {
	cords := slices.DeleteFunc(equipment.Cords(s.Inventory.Store, settings, time.Now()), func(cord equipment.Cord) bool {
		on, _ := cord.Reported()
		return !op.includes(cord) || on && !cord.Outlet.Switchable
	})
	op.report(s.summarise(op, cords, s.sendAll(op.wanted, op, op.Request, cords, pdu.SwitchOn)))
}

func (op *operation) includes(cord equipment.Cord) bool { return op.Only == nil || op.Only(cord) }

func pinned(cords []equipment.Cord) []model.Cord {
	outlets := make([]model.Cord, len(cords))
	for i, cord := range cords {
		outlets[i] = cord.Pinned()
	}
	return outlets
}
