// Package fleet holds the latest of what is known about every PDU, and tells
// the outputs when it changes.
package fleet

import (
	"errors"
	"iter"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// ErrNotPolled is the error of an instance whose first poll has not ended.
var ErrNotPolled = errors.New("waiting for the first poll")

var errOverdue = errors.New("the last reading is too old")

// settlingPolls is how many polls in a row must agree on a PDU's shape before a
// missing thing counts as gone. A PDU that is starting up lists only some.
const settlingPolls = 3

// View is one instance at one moment. It is never changed.
type View struct {
	Instance string
	// Config is the configuration that Names goes with.
	Config *config.Effective
	// Snapshot is the last good poll, and Names its names. Both are nil before
	// the first. They outlive a failure: ask Fault before using a reading.
	Snapshot *pdu.Snapshot
	Names    *naming.Layout
	// Err is why the last poll failed.
	Err error
	// ControlErr is why the last check of control failed. Ask ControlFault whether that matters.
	ControlErr error

	// Pending is the changes that the PDU has accepted and does not show yet, oldest first.
	Pending []PendingChange

	agreeing int // good polls in a row with this shape
	// gap is the time between the last two polls, if both were good.
	gap time.Duration
}

// Devices yields the devices that Names has.
func (v *View) Devices() iter.Seq[*pdu.Device] {
	return func(yield func(*pdu.Device) bool) {
		for i := 0; v.Names != nil && i < len(v.Names.Devices); i++ {
			if !yield(v.Names.Devices[i].In(v.Snapshot)) {
				return
			}
		}
	}
}

// Fault returns why the view has no current readings, or nil if it has.
func (v *View) Fault(now time.Time) error {
	if v.Err == nil && now.After(v.Expires()) {
		return errOverdue
	}
	return v.Err
}

// Expires returns when the snapshot, which must exist, becomes stale even
// though no poll has failed: one may hang for as long as its timeout.
func (v *View) Expires() time.Time {
	return v.Snapshot.Time.Add(max(30*time.Second, 3*v.Config.PollInterval(v.Instance)))
}

// Late reports whether about two polls are missing from a view that has a snapshot. A PDU that
// takes longer to answer than its interval is judged by its own pace.
func (v *View) Late(now time.Time) bool {
	const jitter = 2 * time.Second
	return now.Sub(v.Snapshot.Time) > 2*max(v.Config.PollInterval(v.Instance), v.gap)+jitter
}

// Settled reports whether several polls in a row have listed the same outlets and entities. Only then
// may one that is missing be treated as removed.
func (v *View) Settled() bool { return v.agreeing >= settlingPolls }
