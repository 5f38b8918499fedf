package control

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/freeze"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

const (
	// closeWait is how long a write in progress may delay a stop.
	closeWait = 2 * time.Second
	// afterFreeze is how long it may take to read the commands that arrived during a freeze.
	afterFreeze = 2 * time.Second
)

var (
	errClosed  = fmt.Errorf("%w: the bridge is stopping", ErrDropped)
	errNoLease = fmt.Errorf("%w: this process cannot renew its Lease with Kubernetes, so another may be the leader", ErrDropped)
	errFrozen  = fmt.Errorf("%w: the bridge has just resumed from a pause, so the command may be old", ErrDropped)
)

// Submitter takes requests. It is a [Gate], or forwards them to the gate of the leader.
type Submitter interface {
	Submit(context.Context, Request) <-chan Result
	Check(Request) error
	Refuse(Request, error) Result
}

// Handler takes the requests for a kind of target that is not part of a PDU. It records their results
// with [Gate.Record].
type Handler interface {
	Submit(context.Context, Request) <-chan Result
	Check(Request) error
}

// Gate checks requests, and carries them out one at a time for each instance.
type Gate struct {
	// Leadership says whether this process may write. A new gate leads.
	Leadership Leadership
	// Freezes may be nil.
	Freezes *freeze.Detector
	// Handlers is set before the first request.
	Handlers map[pdu.TargetKind]Handler

	store      *fleet.Store
	protection *protection
	drivers    func(instance string) pdu.Driver
	audit      func(Result)

	writing     context.Context
	stopWriting context.CancelFunc
	workers     sync.WaitGroup

	mu sync.Mutex
	// queues has an entry for each instance whose worker is running.
	queues map[string][]*job
	// switching has each outlet that was given an on or off since all workers were last idle.
	switching map[pdu.Target]switching
	closed    bool
}

type job struct {
	Request
	// sameTerm reports whether the term of leadership in which the request came still lasts.
	sameTerm func() bool
	// wanted ends when the sender stops waiting.
	wanted   context.Context
	deadline time.Time
	// outlets is those that the job switches on or off at once.
	outlets []pdu.Target
	done    chan Result
}

// NewGate returns a gate. drivers returns nil for an instance that has none, and
// audit, which must not block, gets the result of every request.
func NewGate(store *fleet.Store, drivers func(instance string) pdu.Driver, audit func(Result)) *Gate {
	g := &Gate{store: store, drivers: drivers, audit: audit, queues: map[string][]*job{}, switching: map[pdu.Target]switching{}}
	g.protection = &protection{store: store, cuts: map[pdu.Target]time.Time{}}
	g.Leadership.Begin(nil)
	g.writing, g.stopWriting = context.WithCancel(context.Background())
	return g
}

// Submit takes a request and returns at once. The channel receives its result.
// If ctx ends before the request's turn, it is dropped; a write that has left is
// never cut short.
func (g *Gate) Submit(ctx context.Context, request Request) <-chan Result {
	request.Received = time.Now()
	j := &job{Request: request, wanted: ctx, deadline: request.Received.Add(maxWait), done: make(chan Result, 1)}
	handler, err := g.Handlers[request.Target.Kind], error(nil)
	if handler == nil {
		err = g.admit(j)
	}
	if err == nil && g.Freezes.EndedSince(time.Now().Add(-afterFreeze)) {
		err = errFrozen
	}
	// Queued, it might run once the Lease is back, after a successor has run it too.
	if err == nil && !g.termFor(request)() {
		err = errNoLease
	}
	if err == nil && handler != nil {
		return handler.Submit(ctx, request)
	}
	var replaced []*job
	if err == nil {
		replaced, err = g.enqueue(j)
	}
	for _, old := range replaced {
		old.done <- g.Refuse(old.Request, errReplaced)
	}
	if err != nil {
		j.done <- g.Refuse(j.Request, err)
	}
	return j.done
}

// Check returns why Submit would refuse a request now, and leaves no record.
func (g *Gate) Check(request Request) error {
	if handler := g.Handlers[request.Target.Kind]; handler != nil {
		return handler.Check(request)
	}
	return g.admit(&job{Request: request})
}

// Refuse records a refusal that was decided before the gate, such as that of a message that cannot be
// parsed.
func (g *Gate) Refuse(request Request, reason error) Result {
	return g.Record(request, OutcomeOf(reason), reason, clip(reason.Error()))
}

// Close drops what is waiting, and gives a write in progress a moment to end.
func (g *Gate) Close() {
	g.mu.Lock()
	g.closed = true
	g.mu.Unlock()
	defer g.stopWriting()
	defer time.AfterFunc(closeWait, g.stopWriting).Stop()
	g.workers.Wait()
}

// admit completes a job's instance and value, and checks it.
func (g *Gate) admit(j *job) error {
	if j.Instance == "" {
		j.Instance = g.instanceFor(j.Target)
	}
	if j.Instance == "" {
		return fmt.Errorf("%w: no PDU reports %s", ErrNotFound, rootOf(j.Target))
	}
	view := g.store.View(j.Instance)
	value, err := normalValue(j.Request, limitsOf(view, j.Target))
	if err != nil {
		return err
	}
	j.Value = value
	return g.permit(view, j.Target, j.Action, j.Value)
}

func (g *Gate) run(j *job) Result {
	if j.Target.Kind == pdu.TargetGroup && j.Action.Switches() {
		return g.runGroup(j)
	}
	before := g.store.View(j.Instance)
	err := g.write(j, j.Target)
	outcome, message := OutcomeOf(err), fmt.Sprintf("the PDU accepted %s for %s", j.Action, j.Target)
	if err != nil {
		message = clip(err.Error())
	}
	if j.Action == pdu.ResetEnergy && (outcome == Accepted || outcome == Unknown) {
		// The record may now be the only place that has this reading.
		if j.Value = meterReading(before, j.Target); j.Value != "" {
			message += "; its energy meter last read " + j.Value
		} else {
			message += "; its energy meter had no reading"
		}
	}
	return g.Record(j.Request, outcome, err, message)
}

// write makes a job's change to one target. The rules are asked again at the
// last moment, since a lock may have been set while the job waited.
func (g *Gate) write(j *job, target pdu.Target) error {
	write := pdu.Write{Target: target, Action: j.Action, Value: j.Value}
	write.Confirm = func() error {
		if err := g.stillDue(j, target); err != nil {
			return err
		}
		if j.Veto != nil {
			if err := j.Veto.Err(); err != nil {
				return err
			}
		}
		if err := g.permit(g.store.View(j.Instance), target, j.Action, j.Value); err != nil {
			return err
		}
		return g.protection.check(j.Request, target)
	}
	if err := write.Confirm(); err != nil {
		return err
	}
	driver := g.drivers(j.Instance)
	if target.Kind == pdu.TargetGroup {
		group := g.group(j)
		if group == nil {
			return errReloaded
		}
		write.Target.Key = group.Key // The PDU's own key, not the topic level.
	}
	if driver == nil {
		return errReloaded
	}
	// A driver does not know which ID the fleet has chosen, but it knows the fallback.
	sent := write
	if device := deviceOf(g.store.View(j.Instance), target); device != nil && device.FallbackID != "" {
		sent.Target.Device = device.FallbackID
		if device.Unit != nil {
			sent.Serial = device.Unit.Serial
		}
	}
	doubted := g.protection.inDoubt(target)
	if err := g.protection.begin(j.Request, target); err != nil {
		return err
	}
	started := time.Now()
	err := driver.Write(g.writing, sent)
	if err == nil || errors.Is(err, pdu.ErrOutcomeUnknown) {
		g.noteSent(j, target, started)
	}
	if err == nil && target.Kind == pdu.TargetOutlet {
		g.store.Accepted(j.Instance, write)
	}
	if err == nil && (j.Action == pdu.SwitchOn || j.Action == pdu.SwitchOff) || !doubted && !errors.Is(err, pdu.ErrOutcomeUnknown) {
		g.protection.end(target)
	}
	return err
}

var errReloaded = fmt.Errorf("%w: the configuration changed meanwhile", ErrDropped)

// Record adds a result to the audit trail.
func (g *Gate) Record(request Request, outcome Outcome, err error, message string) Result {
	return g.record(Result{Request: request, Outcome: outcome, Err: err, Message: message})
}

func (g *Gate) record(result Result) Result {
	result.Request, result.Time = result.clipped(), time.Now()
	g.audit(result)
	return result
}
