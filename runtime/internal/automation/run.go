package automation

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/notify"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// run is one pass through the steps of an automation.
type run struct {
	a *automation
	// cfg and settings are those in force at its start.
	cfg      *config.Effective
	settings model.Automation
	// claims is the equipment that it may switch, and that no other run may meanwhile.
	claims []string
	// overruled has the last action for each outlet that someone else has switched during the run. The engine's lock guards it.
	overruled map[pdu.OutletRef]pdu.Action
	// notes is what its result should mention, though it is no failure.
	notes  []string
	cancel context.CancelCauseFunc
	done   chan struct{}
}

// cancellation ends a run on purpose, which leaves everything as it is then. If it makes way for load
// shedding, heir is that automation, and nothing is left off for good.
type cancellation struct{ why, heir string }

func (c cancellation) Error() string { return c.why }

func sheds(settings model.Automation) bool { return settings.When.OnBattery.Pdu != "" }

func (e *Engine) observes(a *automation) bool { return a.settings.ObserveOnly || e.cfg.DryRun() }

// claimsOf returns the equipment that an automation's steps may switch.
func (e *Engine) claimsOf(a *automation) (claims []string) {
	for _, step := range a.settings.Steps {
		switch {
		case e.observes(a):
		case step.Restore != "":
			claims = append(claims, restorable(e.cfg, step)...)
		case step.Action != "":
			claims = append(claims, step.Equipment)
		}
	}
	return claims
}

// rival returns a run under way that may switch the same equipment as an automation, or nil.
func (e *Engine) rival(a *automation) (*run, string) {
	for _, key := range e.claimsOf(a) {
		for r := range e.runs {
			if slices.Contains(r.claims, key) {
				return r, key
			}
		}
	}
	return nil, ""
}

// obstacle says why a trigger cannot start its automation now, or returns "". Load shedding cannot
// wait for a long run, so it cancels that, and starts once it has ended.
func (e *Engine) obstacle(a *automation) string {
	switch {
	case a.Paused:
		return "it is paused"
	case a.run != nil:
		return "its last run has not ended"
	case !a.restedAt.IsZero() && time.Since(a.restedAt) < config.Seconds(a.settings.Cooldown):
		return "its cooldown has not ended"
	}
	rival, key := e.rival(a)
	if rival == nil {
		return ""
	}
	if sheds(a.settings) && !sheds(rival.settings) {
		rival.cancel(cancellation{why: a.name + " needs " + key + " to shed load", heir: a.name})
	}
	return fmt.Sprintf("the automation %s is using %s", rival.a.name, key)
}

// start begins a run, and records that as the result of a request. It needs e.mu.
func (e *Engine) start(a *automation, reason string, request control.Request) control.Result {
	report := api.RunReport{Started: e.wall().UTC(), Reason: reason, Result: api.RunRunning, Message: "it has started"}
	if e.observes(a) {
		report.Result, report.Ended = api.RunObserved, &report.Started
		report.Message = "it only observes; it would " + strings.Join(stepsInWords(a.settings), ", then ")
		a.LastRun, a.restedAt = &report, time.Now()
		a.trigger.reset()
		e.memories.Put(a.name, a.memory)
		message := reason + "; " + report.Message
		e.tell(a.name, "would have run", message, false)
		return e.Gate.Record(request, control.Accepted, nil, message)
	}
	ctx, cancel := context.WithCancelCause(context.WithoutCancel(e.term))
	r := &run{a: a, cfg: e.cfg, settings: a.settings, claims: e.claimsOf(a), overruled: map[pdu.OutletRef]pdu.Action{}, cancel: cancel, done: make(chan struct{})}
	a.run, a.LastRun, e.runs[r] = r, &report, struct{}{}
	e.memories.Put(a.name, a.memory)
	e.tell(a.name, "is running", reason, false)
	result := e.Gate.Record(request, control.Accepted, nil, fmt.Sprintf("%s has started, because %s", request.Target, reason))
	go e.carryOut(ctx, r, report)
	return result
}

func (e *Engine) carryOut(ctx context.Context, r *run, report api.RunReport) {
	defer close(r.done)
	defer r.cancel(nil)
	if !e.Records.Flush() && e.Records.Durable() {
		r.notes = append(r.notes, "its start could not be stored, so a restart may repeat it")
	}
	result, message := api.RunDone, "it has run to its end"
	skipped, err := e.steps(ctx, r, &report)
	cancel, cancelled := errors.AsType[cancellation](err)
	switch {
	case cancelled:
		result, message = api.RunCancelled, fmt.Sprintf("it was cancelled at step %d: %v", report.Step, err)
	case errors.Is(err, errStopping):
		result, message = api.RunInterrupted, fmt.Sprintf("it was interrupted at step %d: %v", report.Step, err)
	case err != nil:
		result, message = api.RunFailed, strings.Join(append(skipped, err.Error()), "; ")
	case len(skipped) > 0:
		result, message = api.RunFailed, strings.Join(skipped, "; ")+"; the other steps were done"
	}
	if err != nil && (!cancelled || cancel.heir != "") {
		e.undoCuts(context.WithoutCancel(ctx), r, max(report.Step-1, 0), cancel.heir)
	}
	if message = strings.Join(append([]string{message}, r.notes...), "; "); err != nil {
		message += e.stillOff(r.a.name)
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	delete(e.runs, r)
	r.a.run = nil
	e.conclude(r.a, report, result, message)
}

// steps returns the failures that ContinueOnError has passed over, and the error that has ended the run.
func (e *Engine) steps(ctx context.Context, r *run, report *api.RunReport) (skipped []string, err error) {
	if err := e.checkControl(r); err != nil {
		return nil, err
	}
	for i, step := range r.settings.Steps {
		report.Step, report.Message = i+1, "it is at the step: "+stepInWords(step)
		e.mu.Lock()
		r.a.LastRun = new(*report)
		e.mu.Unlock()
		if err = context.Cause(ctx); err == nil {
			err = e.step(ctx, r, step)
		}
		switch failure := fmt.Sprintf("step %d (%s) failed: %v", i+1, stepInWords(step), err); {
		case err == nil:
		case ctx.Err() != nil:
			return skipped, context.Cause(ctx)
		case step.ContinueOnError:
			skipped = append(skipped, failure)
		default:
			return skipped, errors.New(failure)
		}
	}
	return skipped, nil
}

// conclude records the end of a run. It needs e.mu.
func (e *Engine) conclude(a *automation, report api.RunReport, result api.RunResult, message string) {
	report.Ended, report.Result, report.Message = new(e.wall().UTC()), result, message
	a.LastRun, a.restedAt = &report, time.Now()
	if _, isWatchdog := a.trigger.(*watchdog); isWatchdog {
		a.trigger.reset()
	}
	if e.automations[a.name] == a {
		e.memories.Put(a.name, a.memory)
	}
	outcome, err := control.Accepted, error(nil)
	if result != api.RunDone {
		if outcome, err = control.Partial, errors.New(message); result == api.RunFailed {
			outcome = control.Failed
		}
		e.tell(a.name, "did not finish", message, result != api.RunCancelled)
	}
	e.Gate.Record(ownRequest(a.name, control.FinishRun), outcome, err, message)
}

// skip records a scheduled run that could not start. It needs e.mu.
func (e *Engine) skip(a *automation, reason, obstacle string) {
	message := "it was skipped, because " + obstacle
	if now := e.wall().UTC(); a.run == nil {
		a.LastRun = &api.RunReport{Started: now, Ended: &now, Reason: reason, Result: api.RunSkipped, Message: message}
	}
	e.Gate.Refuse(ownRequest(a.name, control.Run), fmt.Errorf("%w: %s", control.ErrDropped, obstacle))
	e.tell(a.name, "was skipped", message, true)
}

// ownRequest returns an action of an automation on itself, for the audit trail.
func ownRequest(name string, action pdu.Action) control.Request {
	return control.Request{Source: control.FromAutomation, Who: name, Target: pdu.Target{Kind: pdu.TargetAutomation, Key: name}, Action: action}
}

func (e *Engine) tell(name, what, message string, problem bool) {
	e.Notify(notify.Event{Kind: model.EventAutomation, Subject: name, Title: "The automation " + name + " " + what, Message: message, Problem: problem})
}
