package replica

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/tools/leaderelection/resourcelock"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake"
)

// storedLease is one Lease in memory. tools/test/replicas uses a real API server.
type storedLease struct {
	mu     sync.Mutex
	record *resourcelock.LeaderElectionRecord
}

// worker is one candidate, and its way to the Lease.
type worker struct {
	*Election
	stored         *storedLease
	name           string
	cutOff, inTerm atomic.Bool
	stop           func()
	// offBus keeps it from the broker. peers is every worker, and holds is that of its latest term.
	offBus     atomic.Bool
	peers      *sync.Map
	holds      atomic.Value
	own, other atomic.Value
}

func (w *worker) AskWhoLeads() {
	for key := range w.peers.Range {
		switch peer := key.(*worker); {
		case w.offBus.Load() || peer.offBus.Load() || !peer.inTerm.Load():
		case peer == w:
			w.own.Store(time.Now())
		default:
			w.other.Store(time.Now())
		}
	}
}

func (w *worker) Answers() (own, other time.Time) {
	own, _ = w.own.Load().(time.Time)
	other, _ = w.other.Load().(time.Time)
	return own, other
}

func (w *worker) maySwitch() bool {
	holds, _ := w.holds.Load().(func() bool)
	return holds != nil && holds()
}

var errCutOff = errors.New("the API server is unreachable")

func (w *worker) Get(context.Context) (*resourcelock.LeaderElectionRecord, []byte, error) {
	w.stored.mu.Lock()
	defer w.stored.mu.Unlock()
	switch {
	case w.cutOff.Load():
		return nil, nil, errCutOff
	case w.stored.record == nil:
		return nil, nil, apierrors.NewNotFound(schema.GroupResource{}, "lease")
	}
	return new(*w.stored.record), []byte(w.stored.record.HolderIdentity + w.stored.record.RenewTime.String()), nil
}

func (w *worker) Update(_ context.Context, record resourcelock.LeaderElectionRecord) error {
	w.stored.mu.Lock()
	defer w.stored.mu.Unlock()
	if w.cutOff.Load() {
		return errCutOff
	}
	w.stored.record = &record
	return nil
}

func (w *worker) Create(ctx context.Context, record resourcelock.LeaderElectionRecord) error {
	return w.Update(ctx, record)
}
func (w *worker) RecordEvent(string) {}
func (w *worker) Identity() string   { return w.name }
func (w *worker) Describe() string   { return "lease" }

// withWorkers starts two workers, of which the first leads. The test fails if one starts
// a term while the other may switch.
func withWorkers(t *testing.T, test func(t *testing.T, first, second *worker)) {
	synctest.Test(t, func(t *testing.T) {
		stored, peers := new(storedLease), new(sync.Map)
		start := func(name string) *worker {
			ctx, stop := context.WithCancel(t.Context())
			w := &worker{stored: stored, name: name, stop: stop, peers: peers}
			peers.Store(w, nil)
			w.Election = &Election{log: quiet, lease: &watchedLease{Interface: w, written: wake.New(), faults: health.NewTracker(quiet, "", "")}}
			done := make(chan struct{})
			t.Cleanup(func() { <-done; time.Sleep(time.Second) })
			go func() {
				defer close(done)
				w.Run(ctx, w, func(term context.Context, certain func() bool) {
					w.holds.Store(certain)
					for peer := range peers.Range {
						if peer.(*worker).maySwitch() != (peer == w) {
							t.Error(name, "may switch beside another, or leads without being certain")
						}
					}
					w.inTerm.Store(true)
					<-term.Done()
					w.inTerm.Store(certain())
				})
			}()
			time.Sleep(3 * time.Second)
			return w
		}
		first, second := start("first"), start("second")
		if !first.inTerm.Load() || second.inTerm.Load() {
			t.Fatal("the first worker does not lead alone")
		}
		test(t, first, second)
	})
}

func TestALeaderThatStopsHandsOverAtOnce(t *testing.T) {
	withWorkers(t, func(t *testing.T, first, second *worker) {
		first.stop()
		time.Sleep(2 * time.Second)
		if first.inTerm.Load() || !second.inTerm.Load() {
			t.Error("the second worker has not taken over")
		}
	})
}

func TestALeaderGoesOnReadingWhileTheAPIServerIsDown(t *testing.T) {
	withWorkers(t, func(t *testing.T, first, second *worker) {
		first.cutOff.Store(true)
		second.cutOff.Store(true)
		time.Sleep(time.Hour)
		if !first.inTerm.Load() || first.maySwitch() || second.inTerm.Load() {
			t.Fatal("the first worker does not lead alone and without commands")
		}
		first.cutOff.Store(false)
		time.Sleep(3 * retryPeriod)
		if !first.maySwitch() {
			t.Error("commands have not resumed")
		}
	})
}

func TestAfterAnOutageTheStandbyWaitsForTheLeaderToRenew(t *testing.T) {
	for _, returns := range []bool{true, false} {
		withWorkers(t, func(t *testing.T, first, second *worker) {
			first.cutOff.Store(true)
			time.Sleep(3 * retryPeriod) // The standby sees the last renewal, and counts from then.
			second.cutOff.Store(true)
			time.Sleep(time.Minute)
			second.cutOff.Store(false)
			time.Sleep(renewDeadline / 2)
			first.cutOff.Store(!returns)
			time.Sleep(leaseDuration)
			if first.maySwitch() != returns || second.maySwitch() == returns {
				t.Errorf("the leader returns: %v; it may switch: %v; the standby may: %v", returns, first.maySwitch(), second.maySwitch())
			}
		})
	}
}

func TestALeaderThatAloneIsCutOffYieldsToItsSuccessor(t *testing.T) {
	withWorkers(t, func(t *testing.T, first, second *worker) {
		first.cutOff.Store(true)
		for !second.inTerm.Load() {
			if time.Sleep(100 * time.Millisecond); !first.inTerm.Load() && !second.inTerm.Load() {
				t.Fatal("nobody reads")
			}
		}
		time.Sleep(2 * retryPeriod)
		if first.inTerm.Load() || !second.maySwitch() {
			t.Error("the first worker has not left the lead to the second")
		}
	})
}

func TestALeaderThatCannotHearTheBusEitherStopsBeforeAnotherStarts(t *testing.T) {
	withWorkers(t, func(t *testing.T, first, second *worker) {
		first.offBus.Store(true)
		first.cutOff.Store(true)
		time.Sleep(renewDeadline + retryPeriod)
		if first.inTerm.Load() || second.inTerm.Load() || !errors.Is(first.Fault(), errCutOff) || second.Fault() != nil {
			t.Errorf("one still or already leads, or the faults are wrong: %v and %v", first.Fault(), second.Fault())
		}
		time.Sleep(leaseDuration)
		if !second.inTerm.Load() {
			t.Error("the second worker has not taken over")
		}
	})
}

func TestADeletedLeaseIsLeftToItsHolder(t *testing.T) {
	withWorkers(t, func(t *testing.T, first, second *worker) {
		first.cutOff.Store(true)
		first.stored.mu.Lock()
		first.stored.record = nil
		first.stored.mu.Unlock()
		time.Sleep(renewDeadline / 2)
		if !first.inTerm.Load() || second.inTerm.Load() {
			t.Error("the second worker took the Lease while the first still counted on it")
		}
	})
}
