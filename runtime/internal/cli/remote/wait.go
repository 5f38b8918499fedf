package remote

import (
	"context"
	"errors"
	"net/http"
	"time"
)

// lookInterval is the pause between two looks of a wait. The bridge answers them without asking a PDU.
const lookInterval = 250 * time.Millisecond

// await calls check until it has nothing left to wait for, or returns an error with an exit code. It
// outlasts a bridge that cannot be reached, since the command may have rebooted the way to it.
func (b *bridge) await(ctx context.Context, check func(context.Context) (outstanding string, err error)) error {
	last := "the bridge has not answered since"
	for looks := time.Tick(lookInterval); ; {
		look, cancel := context.WithTimeout(ctx, readTimeout)
		outstanding, err := check(look)
		cancel()
		switch _, final := errors.AsType[*codedError](err); {
		case final, err == nil && outstanding == "":
			return err
		case err == nil:
			last = outstanding
		case hasStatus(err, http.StatusUnauthorized), hasStatus(err, http.StatusForbidden):
			return errorf(exitUnconfirmed, "the command was accepted, but the token may no longer follow it: %v", err)
		case ctx.Err() == nil:
			last = b.explain(err).Error()
		}
		select {
		case <-looks:
		case <-ctx.Done():
			if errors.Is(ctx.Err(), context.DeadlineExceeded) {
				return errorf(exitUnconfirmed, "the command was accepted, but after %s %s", b.timeout, last)
			}
			return errorf(exitUnconfirmed, "the command was accepted and goes on, but the wait was interrupted")
		}
	}
}
