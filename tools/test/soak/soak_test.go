package soak

import (
	"errors"
	"flag"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/eclipse/paho.golang/autopaho"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/cluster"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

var (
	seed   = flag.Uint64("seed", 1, "decides the order of the faults, their targets and the commands")
	length = flag.Duration("length", 0, "how long to go on causing faults; without it, each of a few is caused once")
)

func TestMain(m *testing.M) {
	*harness.DetectRaces = false // The soak judges the growth of memory.
	harness.Main(m)
}

type tree = harness.Tree

// run is the world of one soak.
type run struct {
	t        *testing.T
	random   *rand.Rand
	broker   *harness.Broker
	cluster  *cluster.Cluster
	postgres *harness.Postgres
	client   *autopaho.ConnectionManager
	traffic  sync.WaitGroup
	// quiet is read-locked by each request to a member's API.
	quiet sync.RWMutex

	lone, pair *site
	rack, solo *rack
	// steady is the rack whose processes are never killed or stopped, so that a leak can add up.
	steady  *rack
	pdus    map[string]*pdu
	edition int // of the configs

	writes writes
	seen   *sightings
	// usage is the samples of each gauge, by process and its part.
	usage map[string]map[gauge][]float64
}

func TestSoak(t *testing.T) {
	t.Logf("seed %d", *seed)
	r := start(t)
	r.awaitRecovery(func() {})
	recoveries := map[string][]time.Duration{}
	began := time.Now()
	for f := range r.schedule() {
		t.Logf("%s %s", time.Now().Format(clock), f.name)
		f.cause(r)
		recoveries[f.name] = append(recoveries[f.name], r.awaitRecovery(r.sampleUsage))
		if *length > 0 { // The check at the end would not say which fault it was.
			for _, k := range r.racks() {
				r.awaitReport(k, func() {})
			}
		}
	}

	readings, _ := r.seen.judge()
	t.Logf("%s: %d readings; %s", time.Since(began).Round(time.Second), readings, &r.writes)
	for _, name := range slices.Sorted(maps.Keys(recoveries)) {
		t.Logf("%s: %d times, recovered within %.1f s", name, len(recoveries[name]), slices.Max(recoveries[name]).Seconds())
	}
	r.judgeUsage()
	for _, k := range r.racks() {
		r.stopRack(k)
	}
	for _, m := range r.members() {
		m.Stop()
	}
	r.judgeTraffic()
}

func start(t *testing.T) *run {
	r := &run{
		t: t, random: rand.New(rand.NewPCG(*seed, 0)),
		broker: harness.StartBroker(t, harness.Transport{}), cluster: cluster.Start(t), postgres: harness.StartPostgres(t),
		pdus: map[string]*pdu{}, seen: newSightings(), usage: map[string]map[gauge][]float64{},
	}
	r.lone, r.pair = r.startLone(), r.startPair()
	r.rack, r.solo = r.startRack("rack", r.onPostgres(), "rack-a", "rack-b"), r.startRack("solo", r.onSQLite(), "solo")
	r.steady = r.startRack("steady", r.onPostgres(), "steady-a", "steady-b")
	t.Cleanup(r.traffic.Wait)
	r.subscribe()
	for _, s := range r.sites() {
		random := r.newRandom()
		r.traffic.Go(func() { r.sendCommands(t.Context(), s, random) })
		for _, m := range s.members {
			r.traffic.Go(func() { r.watch(t.Context(), m) })
		}
	}
	for _, k := range r.racks() {
		r.keepBusy(k)
	}
	for _, k := range r.racks() {
		r.awaitRack(k, time.Time{}) // A bridge counts from its first reading.
		r.traffic.Go(func() { k.runMeters(t.Context()) })
	}
	return r
}

// newRandom returns a source for another goroutine.
func (r *run) newRandom() *rand.Rand { return rand.New(rand.NewPCG(*seed, r.random.Uint64())) }

func (r *run) sites() []*site { return []*site{r.lone, r.pair} }

func (r *run) racks() []*rack { return []*rack{r.rack, r.solo, r.steady} }

// mortalRacks returns those whose processes are killed and stopped.
func (r *run) mortalRacks() []*rack { return []*rack{r.rack, r.solo} }

func (r *run) members() []*member { return slices.Concat(r.lone.members, r.pair.members) }

// schedule yields the faults in shuffled rounds.
func (r *run) schedule() func(yield func(fault) bool) {
	faults, end := shortFaults, time.Now().Add(*length)
	if *length > 0 {
		faults = slices.Concat(shortFaults, longFaults)
	}
	return func(yield func(fault) bool) {
		for again := true; again; again = *length > 0 {
			for _, i := range r.random.Perm(len(faults)) {
				if *length > 0 && time.Now().After(end) || !yield(faults[i]) {
					return
				}
			}
		}
	}
}

// awaitRecovery returns how long it took for all to work again. It then calls atRest, and starts no
// reboot of the steady rack until that returns.
func (r *run) awaitRecovery(atRest func()) time.Duration {
	r.t.Helper()
	began := time.Now()
	r.awaitCut(r.steady) // This reboot shows its recovery, and ends while the others are checked.
	r.steady.resting.Store(true)
	defer r.steady.resting.Store(false)
	r.awaitService(r.sites()...)
	for _, k := range r.racks() {
		r.awaitRack(k, began)
	}
	for _, m := range slices.Concat(r.members(), r.rack.members, r.solo.members, r.steady.members) {
		r.awaitStorage(m, "Healthy")
	}
	defer atRest()
	return time.Since(began)
}

// awaitService waits until sites are online, and every route to them has given a new
// reading of each PDU and carried a new command.
func (r *run) awaitService(sites ...*site) {
	r.t.Helper()
	since := time.Now()
	for _, s := range sites {
		harness.Eventually(r.t, func() error {
			r.judgeTraffic()
			errs := []error{r.seen.says(s.name+"/Status", "online"), r.writes.works(s.commandRoute(), since)}
			for _, p := range s.pdus {
				errs = append(errs, r.seen.says(s.name+"/"+p.name+"/availability", "online"), r.seen.fresh(overMQTT, p.name, since))
			}
			for _, m := range s.members {
				errs = append(errs, r.writes.works(m.name, since))
				for _, p := range s.pdus {
					errs = append(errs, r.seen.fresh(m.name, p.name, since))
				}
			}
			return errors.Join(errs...)
		})
		s.awaitOneLeader(r.t)
	}
}

func (r *run) judgeTraffic() {
	r.t.Helper()
	_, err := r.seen.judge()
	harness.Must(r.t, errors.Join(err, r.writes.judge(), r.rack.judge(), r.solo.judge(), r.steady.judge()))
}
