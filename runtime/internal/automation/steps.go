package automation

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/automation/probe"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment/switcher"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/notify"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// bootTime is how long a restore goes on trying, since a PDU may have lost its own power.
const bootTime, restoreRetry = 2 * time.Minute, 3 * time.Second

var errTimeout = errors.New("the time ran out")

// checkControl keeps a run from shutting hosts down when it could then switch nothing.
func (e *Engine) checkControl(r *run) error {
	for _, step := range r.settings.Steps {
		for _, cord := range r.cfg.Equipment[step.Equipment].Outlets {
			if step.Action != "" && !step.ContinueOnError && !fleet.Controls(r.cfg, cord.Pdu) {
				return fmt.Errorf("no step was done, because %s cannot be switched: Pdus.%s.ActionsEnabled is not set", step.Equipment, cord.Pdu)
			}
		}
	}
	return nil
}

func (e *Engine) step(ctx context.Context, r *run, step model.Step) error {
	switch name := r.a.name; {
	case step.Restore != "":
		var failures []error
		for _, key := range restorable(r.cfg, step) {
			failures = append(failures, e.restore(ctx, name, step.Restore, key, bootTime))
		}
		return errors.Join(failures...)
	case step.Action != "":
		return e.switchEquipment(ctx, r, step)
	case step.Wait > 0:
		return sleep(ctx, config.Seconds(step.Wait))
	case step.Webhook != "":
		return e.callWebhook(ctx, name, step.Webhook)
	case step.Notify != "":
		e.Notify(notify.Event{Kind: model.EventAutomation, Subject: name, Title: "Message from the automation " + name, Message: step.Notify})
		return nil
	}
	return e.waitUntil(ctx, step.WaitUntil)
}

func order(name, key string, action model.EquipmentAction) switcher.Order {
	return switcher.Order{Request: control.Request{
		Source: control.FromAutomation, Who: name, Target: pdu.Target{Kind: pdu.TargetEquipment, Key: key}, Action: pdu.Action(action),
	}}
}

func (e *Engine) do(ctx context.Context, o switcher.Order) error {
	if result := e.Switcher.Do(ctx, o); result.Err != nil {
		return errors.New(result.Message)
	}
	return nil
}

func (e *Engine) switchEquipment(ctx context.Context, r *run, step model.Step) error {
	name, key := r.a.name, step.Equipment
	o := order(name, key, step.Action)
	e.mu.Lock()
	overruled := slices.ContainsFunc(e.cords(key), func(cord equipment.Cord) bool { return r.overruled[cord.Ref] != "" })
	e.mu.Unlock()
	switch {
	case overruled:
		e.Gate.Refuse(o.Request, fmt.Errorf("%w: someone has switched %s during this run", control.ErrDropped, key))
		r.notes = append(r.notes, fmt.Sprintf("it did not %s, since someone had switched that meanwhile", stepInWords(step)))
		return nil
	case step.Action == model.EquipmentOff:
		// The hold is stored just before the cut, so that a crash cannot lose it.
		var taken []equipment.Cord
		o.BeforeCut = func(cords []equipment.Cord) {
			taken = e.holds.take(name, cords)
			e.Records.Flush()
		}
		err := e.do(ctx, o)
		if err != nil {
			e.holds.release(name, taken)
		}
		return err
	case step.Action == model.EquipmentReboot:
		// What someone has switched off stays off.
		o.Only = func(cord equipment.Cord) bool { on, _ := cord.Expected(); return on }
		if cords := e.cords(key); !slices.ContainsFunc(cords, func(c equipment.Cord) bool { return c.Err != nil || o.Only(c) }) {
			return nil
		}
	case r.settings.When.Unreachable.Address != "":
		return e.restore(ctx, name, name, key, bootTime) // A watchdog turns on only what it has turned off.
	}
	return e.do(ctx, o)
}

// restorable returns the equipment that a Restore step may turn on, in the order that it does.
func restorable(cfg *config.Effective, restore model.Step) (keys []string) {
	if restore.Equipment != "" {
		return []string{restore.Equipment}
	}
	for _, step := range slices.Backward(cfg.Automations[restore.Restore].Steps) {
		if step.Action == model.EquipmentOff && !slices.Contains(keys, step.Equipment) {
			keys = append(keys, step.Equipment)
		}
	}
	return keys
}

// restore turns on the cords of some equipment that only the holder keeps off. It tries for as long as its patience lasts.
func (e *Engine) restore(ctx context.Context, name, holder, key string, patience time.Duration) (err error) {
	o := order(name, key, model.EquipmentOn)
	o.Only = func(cord equipment.Cord) bool { return slices.Equal(e.holds.of(cord), []string{holder}) }
	for deadline := time.Now().Add(patience); ; {
		last, cords := !time.Now().Before(deadline), e.cords(key)
		e.holds.release(holder, slices.DeleteFunc(slices.Clone(cords), o.Only))
		switch {
		case !slices.ContainsFunc(cords, o.Only):
			return nil
		case last || slices.ContainsFunc(cords, func(cord equipment.Cord) bool { return o.Only(cord) && cord.Err == nil }):
			// Each on that a PDU accepts ends its hold.
			if err = e.do(ctx, o); err == nil || last {
				return err
			}
		}
		if err := sleep(ctx, restoreRetry); err != nil {
			return err
		}
	}
}

// undoCuts turns on what a run has turned off and would have turned on again from a step on.
// What the heir is about to turn off anyway becomes its to restore. There may be no heir.
func (e *Engine) undoCuts(ctx context.Context, r *run, from int, heir string) {
	inherited := restorable(e.Store.Config(), model.Step{Restore: heir})
	for _, step := range r.settings.Steps[from:] {
		keys := []string{step.Equipment}
		if step.Restore == r.a.name {
			keys = restorable(r.cfg, step)
		} else if step.Action != model.EquipmentOn {
			continue
		}
		for _, key := range keys {
			if slices.Contains(inherited, key) {
				e.holds.take(heir, slices.DeleteFunc(e.cords(key), func(cord equipment.Cord) bool { return !slices.Contains(e.holds.of(cord), r.a.name) }))
			}
			_ = e.restore(ctx, r.a.name, r.a.name, key, 0) // The run's message names what stays off.
		}
	}
}

// holding returns the equipment that an automation keeps off. It is never nil.
func (e *Engine) holding(name string) []string {
	cfg := e.Store.Config()
	keys := map[string]bool{}
	for _, key := range restorable(cfg, model.Step{Restore: name}) {
		if slices.ContainsFunc(e.cords(key), func(cord equipment.Cord) bool { return slices.Contains(e.holds.of(cord), name) }) {
			keys[key] = true
		}
	}
	return append([]string{}, slices.Sorted(maps.Keys(keys))...)
}

// stillOff continues the message of a run that did not finish.
func (e *Engine) stillOff(name string) string {
	if keys := e.holding(name); len(keys) > 0 {
		return "; it has left off " + strings.Join(keys, ", ")
	}
	return ""
}

func (e *Engine) callWebhook(ctx context.Context, name, webhook string) error {
	settings, found := e.Store.Config().Webhooks[webhook]
	request := ownRequest(name, control.CallWebhook)
	request.Value = webhook
	var err error
	switch {
	case !found:
		err = fmt.Errorf("%w: there is no longer a webhook %s", control.ErrNotFound, webhook)
	case !e.Gate.Leadership.Certain():
		err = fmt.Errorf("%w: this process may no longer be the leader", control.ErrDropped)
	default:
		err = e.Webhook(ctx, webhook, settings)
	}
	if err != nil {
		e.Gate.Refuse(request, err)
	} else {
		e.Gate.Record(request, control.Accepted, nil, "the webhook "+webhook+" was called")
	}
	return err
}

func (e *Engine) waitUntil(ctx context.Context, condition model.WaitCondition) error {
	var last error
	began := time.Now()
	err := poll(ctx, timeoutOf(condition), func() bool {
		if condition.Address != "" {
			last = e.try(ctx, addressOf(condition.Address), longestTry/2)
			return last == nil || errors.Is(last, probe.ErrCannotTry)
		}
		var power sample
		if power, last = e.powerOf(condition.Equipment); last == nil && (power.value >= condition.PowerBelow || power.at.Before(began)) {
			last = fmt.Errorf("it is %s", quantity(power.value, "W"))
		}
		return last == nil
	})
	if errors.Is(err, errTimeout) {
		return fmt.Errorf("after %s, %w", inWords(timeoutOf(condition)), last)
	}
	return cmp.Or(err, last)
}

// poll asks every second until the answer is yes.
func poll(ctx context.Context, limit time.Duration, done func() bool) error {
	for began := time.Now(); !done(); {
		if time.Since(began) >= limit {
			return errTimeout
		}
		if err := sleep(ctx, tickInterval); err != nil {
			return err
		}
	}
	return nil
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(d):
		return nil
	}
}
