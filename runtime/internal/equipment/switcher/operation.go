package switcher

import (
	"context"
	"errors"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// Order is a command with what only an automation can ask for.
type Order struct {
	control.Request
	// Only limits an on, and the on that ends a reboot, to some of the cords. Nil means all.
	Only func(equipment.Cord) bool
	// BeforeCut is called once an off has passed its checks. It may be nil.
	BeforeCut func([]equipment.Cord)
}

// operation is one command, from its arrival to its end.
type operation struct {
	Order
	// wanted ends when the sender stops waiting. That drops a command which has not cut anything yet.
	wanted context.Context
	// patience ends when a reboot must turn the power on without further waiting.
	patience context.Context
	hurry    context.CancelCauseFunc
	// effort ends when it must also stop trying to turn the power on.
	effort context.Context
	giveUp context.CancelCauseFunc
	// struggling means that a step has failed, and the power is being restored. spared is the outlets
	// that someone else has switched off meanwhile. The switcher's lock guards both.
	struggling bool
	spared     []pdu.OutletRef
	// cutting is the outlets of an off, once it has begun to cut. The lock guards it too.
	cutting []pdu.OutletRef
	// resumed is the reboot that an earlier leader left unfinished, or nil.
	resumed *intent
	// promise is the intent that it has stored, spared outlets included, and earlier the one that
	// this has replaced. Either may be nil, and the switcher's lock guards both.
	promise, earlier *intent
	// reply gets the first result, and outcome the one that is worth waiting for. final is the latest.
	reply, outcome chan control.Result
	final          control.Result
	done           chan struct{}
}

func newOperation(ctx context.Context, order Order) *operation {
	op := &operation{Order: order, wanted: ctx, reply: make(chan control.Result, 1), outcome: make(chan control.Result, 1), done: make(chan struct{})}
	op.effort, op.giveUp = context.WithCancelCause(context.WithoutCancel(ctx))
	op.patience, op.hurry = context.WithCancelCause(op.effort)
	return op
}

func (op *operation) report(result control.Result) {
	if op.final.Outcome == "" {
		op.reply <- result
	}
	op.final = result
}

// release lets [Switcher.Do] return. Only the first call counts.
func (op *operation) release(result control.Result) {
	select {
	case op.outcome <- result:
	default:
	}
}

func (op *operation) end() {
	op.release(op.final)
	op.giveUp(nil)
	close(op.done)
}

func (op *operation) stopping() bool { return errors.Is(context.Cause(op.effort), errStopping) }
