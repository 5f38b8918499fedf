package replica

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/tools/leaderelection/resourcelock"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake"
)

// watchedLease notes when the Lease was last ours, and what goes wrong with it.
type watchedLease struct {
	resourcelock.Interface
	faults *health.Tracker
	// renewed is when the last write that succeeded was begun.
	renewed atomic.Pointer[time.Time]
	// written is raised by each such write.
	written wake.Signal
	// losses counts the times that it was seen not to be ours.
	losses atomic.Int64
	// read is when it was last read, taken when another worker was last seen to hold it, and
	// resumed when it was first read after a long gap. Only the elector uses these.
	read, taken, resumed time.Time
}

// certain reports whether no other worker can have taken the Lease yet.
func (l *watchedLease) certain() bool {
	renewed := l.renewed.Load()
	return renewed != nil && time.Since(*renewed) < renewDeadline
}

func (l *watchedLease) Get(ctx context.Context) (*resourcelock.LeaderElectionRecord, []byte, error) {
	record, raw, err := l.Interface.Get(ctx)
	if err == nil && record.HolderIdentity != l.Identity() {
		l.renewed.Store(nil)
		l.losses.Add(1)
	}
	taken := err == nil && record.HolderIdentity != "" && record.HolderIdentity != l.Identity()
	if now := time.Now(); err == nil {
		if now.Sub(l.read) > renewDeadline {
			l.resumed = now
		}
		if l.read = now; taken {
			l.taken = now
		}
	}
	// A Lease that is ours or free is judged by the write that follows.
	if taken || err != nil && !apierrors.IsNotFound(err) {
		l.report(ctx, err)
	}
	return record, raw, err
}

// Create leaves a Lease that was deleted to its holder, who still counts on it.
// client-go would take it at once, and two workers would lead.
func (l *watchedLease) Create(ctx context.Context, record resourcelock.LeaderElectionRecord) error {
	if time.Since(l.taken) < leaseDuration {
		return errors.New("the Lease was deleted while another worker held it")
	}
	return l.write(ctx, func() error { return l.Interface.Create(ctx, record) })
}

// Update gives the holder time to renew after an outage of the API server. client-go would take
// the Lease at once from a leader that still reads, and both would publish for a moment.
func (l *watchedLease) Update(ctx context.Context, record resourcelock.LeaderElectionRecord) error {
	if l.taken.Equal(l.read) && time.Since(l.resumed) < renewDeadline {
		return errors.New("the holder of the Lease has had no chance to renew it")
	}
	return l.write(ctx, func() error { return l.Interface.Update(ctx, record) })
}

func (l *watchedLease) write(ctx context.Context, write func() error) error {
	begun := time.Now()
	err := write()
	if err == nil {
		l.renewed.Store(&begun)
		l.written.Raise()
	}
	if !apierrors.IsConflict(err) && !apierrors.IsAlreadyExists(err) && !apierrors.IsNotFound(err) { // Losing a race is no fault.
		l.report(ctx, err)
	}
	return err
}

func (l *watchedLease) report(ctx context.Context, err error) {
	if ctx.Err() == nil {
		l.faults.Report(err)
	}
}
