package automation

import (
	"context"
	"fmt"
	"slices"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// Check implements [control.Handler].
func (e *Engine) Check(request control.Request) error {
	if _, found := e.Store.Config().Automations[request.Target.Key]; !found {
		return fmt.Errorf("%w: there is no automation %.70q", control.ErrNotFound, request.Target.Key)
	}
	if !slices.Contains(control.AutomationCommands, request.Action) {
		return fmt.Errorf("%w: the action of an automation is run, cancel, pause or resume", control.ErrInvalid)
	}
	return nil
}

// Submit implements [control.Handler].
func (e *Engine) Submit(_ context.Context, request control.Request) <-chan control.Result {
	done := make(chan control.Result, 1)
	result, err := e.command(request)
	switch {
	case err != nil:
		done <- e.Gate.Refuse(request, err)
	case request.Action != control.Pause:
		done <- result
	default:
		go func() {
			message := request.Target.String() + " is paused"
			if !e.Records.Flush() {
				message += ", but this is not stored, so a restart would end the pause"
			}
			done <- e.Gate.Record(request, control.Accepted, nil, message)
		}()
	}
	return done
}

// command records no result for a pause, which has yet to be stored.
func (e *Engine) command(request control.Request) (result control.Result, err error) {
	if err := e.Check(request); err != nil {
		return result, err
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.term != nil {
		e.configure()
	}
	a := e.automations[request.Target.Key]
	if e.term == nil || a == nil {
		return result, fmt.Errorf("%w: automations are not running, as the bridge is starting or stopping, or cannot read its database", control.ErrDropped)
	}
	defer func() { e.memories.Put(a.name, a.memory) }()
	switch rival, key := e.rival(a); {
	case request.Action == control.Pause:
		a.Paused = true
		return result, nil
	case request.Action == control.Resume:
		if a.Paused {
			a.trigger.reset()
		}
		a.Paused = false
		return e.Gate.Record(request, control.Accepted, nil, request.Target.String()+" follows its trigger"), nil
	case request.Action == pdu.Cancel && a.run == nil:
		return result, fmt.Errorf("%w: %s is not running", control.ErrUnsupported, request.Target)
	case request.Action == pdu.Cancel:
		a.run.cancel(cancellation{why: sender(request) + " asked for that"})
		return e.Gate.Record(request, control.Accepted, nil, "the run of "+request.Target.String()+" is being cancelled"), nil
	case a.run != nil:
		return result, fmt.Errorf("%w: %s is running already", control.ErrUnsupported, request.Target)
	case rival != nil:
		return result, fmt.Errorf("%w: the automation %s is using %s", control.ErrUnsupported, rival.a.name, key)
	}
	return e.start(a, sender(request)+" asked for it", request), nil
}

// sender leaves out the user's name and address: a status is open to more people than the audit trail is.
func sender(request control.Request) string {
	switch request.Source {
	case control.FromGUI:
		return "a user of the web interface"
	case control.FromMQTT:
		return "an MQTT command"
	}
	return "a client of the API"
}

// Observe takes the result of every command. Whoever switches an outlet takes it out of the hands of
// the automations: it is no longer theirs to restore, and a run under way leaves its equipment alone.
func (e *Engine) Observe(result control.Result) {
	outlets := result.Switched()
	if len(outlets) == 0 || len(e.Store.Config().Automations) == 0 {
		return // The engine's own results end here, and come with its lock held.
	}
	if result.Source == control.FromAutomation {
		if len(outlets) == 1 && result.Action == pdu.SwitchOn && result.Err == nil {
			e.holds.drop(outlets[0])
		} else if len(outlets) == 1 && result.Action == pdu.SwitchOff {
			e.noteCut(result.Who, result.Instance, outlets[0])
		}
		return
	}
	for _, outlet := range outlets {
		e.holds.drop(outlet)
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	for r := range e.runs {
		for _, outlet := range outlets {
			r.overruled[outlet] = result.Action
		}
	}
}

// noteCut gives an outlet back to a run whose cut has followed someone's on. Nobody would turn it on otherwise.
func (e *Engine) noteCut(name, instance string, outlet pdu.OutletRef) {
	e.mu.Lock()
	defer e.mu.Unlock()
	for r := range e.runs {
		if r.a.name == name && r.overruled[outlet] == pdu.SwitchOn {
			delete(r.overruled, outlet)
			e.holds.retake(name, instance, outlet)
		}
	}
}
