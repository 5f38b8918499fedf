// Package switcher switches all cords of a piece of equipment as one. Each write passes the gate.
package switcher

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/records"
)

const (
	// stopPatience is how long a reboot may delay a stop. Docker kills a process after ten seconds.
	stopPatience = 6 * time.Second
	// maxWait is how long a cut may wait for the command before it, as in the gate's queue.
	maxWait = 30 * time.Second
)

var (
	errStopping  = fmt.Errorf("%w: the bridge is stopping", control.ErrDropped)
	errReplaced  = fmt.Errorf("%w: a newer command for this equipment took its place", control.ErrDropped)
	errOverruled = fmt.Errorf("%w: the equipment got another command", control.ErrDropped)
	errSpared    = fmt.Errorf("%w: someone has switched this outlet off meanwhile", control.ErrDropped)
	errLate      = fmt.Errorf("%w: it waited %s for the command before it", control.ErrDropped, maxWait)
)

// Options holds the dependencies of a [Switcher].
type Options struct {
	Inventory *equipment.Inventory
	Gate      *control.Gate
	Records   *records.Store
	// Managers may be nil.
	Managers *control.Managers
	// Poll asks for a poll of an instance now, and returns at once.
	Poll func(instance string)
}

// Switcher carries out one command at a time for each piece of equipment. It implements [control.Handler].
type Switcher struct {
	Options
	intents records.Table[intent]

	mu sync.Mutex
	// running has the command that each piece of equipment is busy with, and waiting the next one.
	running, waiting map[string]*operation
	stopping         bool
	// inherited has the stored reboots that are to be finished once their equipment is idle.
	inherited map[string]*operation
	// early is nil once the stored intents are loaded.
	early *early
}

// New returns a switcher.
func New(options Options) *Switcher {
	return &Switcher{
		Options: options, intents: records.Table[intent]{Store: options.Records, Kind: "reboot"},
		running: map[string]*operation{}, waiting: map[string]*operation{},
	}
}

// Submit implements [control.Handler]. The result of a reboot comes once the cords are cut.
func (s *Switcher) Submit(ctx context.Context, request control.Request) <-chan control.Result {
	return s.enqueue(newOperation(ctx, Order{Request: request})).reply
}

// Do returns when a command has ended, or has failed and is left to restore the power. If ctx ends first, a reboot turns the power on early.
func (s *Switcher) Do(ctx context.Context, order Order) control.Result {
	op := s.enqueue(newOperation(ctx, order))
	defer context.AfterFunc(ctx, func() { op.hurry(fmt.Errorf("%w: %w", control.ErrDropped, context.Cause(ctx))) })()
	return <-op.outcome
}

// Check implements [control.Handler].
func (s *Switcher) Check(request control.Request) error {
	settings, err := s.settingsFor(request)
	if err == nil && request.Action != pdu.SwitchOn {
		_, err = s.checkCut(request, settings)
	}
	return err
}

// Busy reports whether a command for some equipment is under way.
func (s *Switcher) Busy(key string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.running[key] != nil
}

// operations returns the commands that run or wait. It needs s.mu.
func (s *Switcher) operations() (all []*operation) {
	for _, ops := range []map[string]*operation{s.running, s.waiting, s.inherited} {
		all = slices.AppendSeq(all, maps.Values(ops))
	}
	return all
}

func (s *Switcher) settingsFor(request control.Request) (model.Equipment, error) {
	key := request.Target.Key
	settings, found := s.Inventory.Store.Config().Equipment[key]
	switch action := request.Action; {
	case !found:
		return settings, fmt.Errorf("%w: there is no equipment %.70q", control.ErrNotFound, key)
	case action != pdu.SwitchOn && action != pdu.SwitchOff && action != pdu.Reboot:
		return settings, fmt.Errorf("%w: the action of equipment is on, off or reboot", control.ErrInvalid)
	case action == pdu.SwitchOff && settings.FeedsNetwork:
		return settings, fmt.Errorf("%s is %w by Equipment.%s.FeedsNetwork: the bridge could not turn it on again", request.Target, control.ErrLocked, key)
	}
	return settings, nil
}

// enqueue starts a command, or lets it wait for the one before. Of those that wait, the newest wins.
func (s *Switcher) enqueue(op *operation) *operation {
	_, err := s.settingsFor(op.Request)
	var replaced *operation
	if err == nil {
		replaced, err = s.admit(op)
	}
	if replaced != nil {
		s.drop(replaced, errReplaced)
	}
	if err != nil {
		s.drop(op, err)
	}
	return op
}

func (s *Switcher) admit(op *operation) (replaced *operation, err error) {
	possible := s.Check(op.Request)
	s.mu.Lock()
	defer s.mu.Unlock()
	key := op.Target.Key
	switch busy := s.running[key]; {
	case s.stopping && op.Action != pdu.SwitchOn:
		return nil, errStopping
	case busy == nil:
		s.running[key] = op
		go s.work(op)
		return nil, nil
	case op.Action == pdu.SwitchOn && (busy.Action == pdu.Reboot || busy.struggling):
		// That command ends with the power on anyway, and goes on trying if this one fails.
		busy.hurry(errOverruled)
		go func() { s.carryOut(op); op.end() }()
		replaced = s.waiting[key]
		delete(s.waiting, key)
		return replaced, nil
	case op.Action == pdu.SwitchOff && busy.struggling && possible != nil:
		return nil, possible
	case op.Action == pdu.SwitchOff && busy.struggling:
		busy.giveUp(errOverruled)
	case op.Action == pdu.SwitchOn, op.Action == pdu.SwitchOff && busy.Action == pdu.Reboot && op.Source == control.FromAutomation:
		busy.hurry(errOverruled)
	case busy.Action == pdu.Reboot:
		return nil, fmt.Errorf("%w: %s is being rebooted; wait for that, or turn it on", control.ErrUnsupported, op.Target)
	}
	if op.Action != pdu.SwitchOn {
		time.AfterFunc(maxWait, func() { s.expire(op) })
	}
	replaced, s.waiting[key] = s.waiting[key], op
	return replaced, nil
}

func (s *Switcher) expire(op *operation) {
	s.mu.Lock()
	late := s.waiting[op.Target.Key] == op
	if late {
		delete(s.waiting, op.Target.Key)
	}
	s.mu.Unlock()
	if late {
		s.drop(op, errLate)
	}
}

func (s *Switcher) drop(op *operation, reason error) {
	op.report(s.Gate.Refuse(op.Request, reason))
	op.end()
}

func (s *Switcher) work(op *operation) {
	for op != nil {
		s.carryOut(op)
		s.mu.Lock()
		key := op.Target.Key
		next := s.waiting[key]
		delete(s.waiting, key)
		if s.running[key] = next; next == nil {
			delete(s.running, key)
		}
		s.mu.Unlock()
		op.end()
		op = next
	}
}

func (s *Switcher) carryOut(op *operation) {
	if op.resumed != nil {
		s.resume(op)
		return
	}
	switch settings, err := s.settingsFor(op.Request); { // It may have changed during the wait.
	case err != nil:
		op.report(s.Gate.Refuse(op.Request, err))
	case op.Action == pdu.SwitchOn:
		s.turnOn(op, settings)
	default:
		s.cut(op, settings)
	}
}

// Stop ends the reboots that are under way with the power on, and refuses any further cut.
func (s *Switcher) Stop() {
	s.mu.Lock()
	s.stopping, s.inherited = true, nil
	var ends []chan struct{}
	for _, op := range s.operations() {
		op.giveUp(errStopping)
		ends = append(ends, op.done)
	}
	s.mu.Unlock()
	timeout := time.After(stopPatience)
	for _, end := range ends {
		select {
		case <-end:
		case <-timeout:
			return
		}
	}
}
