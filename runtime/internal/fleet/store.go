package fleet

import (
	"cmp"
	"log/slog"
	"reflect"
	"slices"
	"sync"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// Store is the latest view of every instance, and the configuration they share.
type Store struct {
	log *slog.Logger

	mu        sync.RWMutex
	cfg       *config.Effective
	instances map[string]*instance
	// order is the instances in the configuration's order, and unpolled the position of
	// the first instance with aliases whose first poll has not ended.
	order    []*instance
	unpolled int
	// listers is the instances that list each device or group, by its path and in order.
	listers map[string][]*instance
	feeds   map[*Feed]struct{}
	// expected is the stored counters of each device that has not been polled since.
	expected map[string][]pdu.CounterValue
	// reloaded is closed, and replaced, when the configuration is.
	reloaded chan struct{}
}

type instance struct {
	name     string
	position int
	// hasAliases is true for SNMP and NUT, whose devices can give way to another with their ID.
	hasAliases bool
	// first is the earliest instance that reads the same agent, which is usually this one.
	first *instance

	view     *View
	roster   roster
	counters counterGuard
	waiting  *waitingPoll
	// reportedIDs is the ID that an SNMP or NUT driver gave each device. It is nil for a
	// snapshot from another process, which has chosen the IDs already.
	reportedIDs []string
	// roots is the instance's keys in Store.listers.
	roots []string
}

// NewStore returns a store in which no instance has been polled.
func NewStore(cfg *config.Effective, log *slog.Logger) *Store {
	s := &Store{log: log, feeds: map[*Feed]struct{}{}, reloaded: make(chan struct{})}
	s.Configure(cfg)
	return s
}

// Configure swaps the configuration. An instance keeps its readings unless it
// now has another address, community or context.
func (s *Store) Configure(cfg *config.Effective) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if cfg == s.cfg {
		return
	}
	old, firsts, unaffected := s.instances, map[agent]*instance{}, s.unaffectedBy(cfg)
	s.instances, s.listers = make(map[string]*instance, len(cfg.Instances)), map[string][]*instance{}
	s.order, s.unpolled = nil, 0
	for position, name := range cfg.Instances {
		inst, agent := cmp.Or(old[name], &instance{name: name}), agentOf(cfg, name)
		if inst.view == nil || agentOf(s.cfg, name) != agent {
			inst.view, inst.waiting, inst.roster = &View{Instance: name, Err: ErrNotPolled}, nil, roster{}
		}
		firsts[agent] = cmp.Or(firsts[agent], inst)
		inst.position, inst.hasAliases, inst.first, inst.roots = position, !cfg.UsesGeist(name), firsts[agent], nil
		s.instances[name], s.order = inst, append(s.order, inst)
	}
	// Geists keep their IDs, so they go first and nothing has to be displaced.
	for _, hasAliases := range []bool{false, true} {
		for _, inst := range s.order {
			if inst.hasAliases == hasAliases {
				s.reconfigure(inst, cfg, unaffected[inst.name])
			}
		}
	}
	for name := range old {
		s.notify(name)
	}
	s.cfg = cfg
	close(s.reloaded)
	s.reloaded = make(chan struct{})
	s.advance()
}

func (s *Store) reconfigure(inst *instance, cfg *config.Effective, unaffected bool) {
	view := *inst.view
	view.Config = cfg
	if view.Snapshot != nil {
		if inst.reportedIDs != nil {
			s.reassignIDs(inst, &view)
		}
		if !unaffected || !pdu.SameShape(inst.view.Snapshot, view.Snapshot) {
			view.rename()
		}
	}
	inst.view = &view
	s.index(inst)
	s.displace(inst)
	s.notify(inst.name)
}

// unaffectedBy returns the instances that keep their names under a new configuration, so that the outputs
// have nothing to redo for them. Two instances that list one device depend on each other's settings.
func (s *Store) unaffectedBy(cfg *config.Effective) map[string]bool {
	if s.cfg == nil || !config.DifferOnlyByInstance(s.cfg, cfg) {
		return nil
	}
	differs := func(id string) bool {
		return !reflect.DeepEqual(s.cfg.Overrides.Devices[id], cfg.Overrides.Devices[id])
	}
	unaffected := make(map[string]bool, len(s.instances))
	for name, inst := range s.instances {
		shared := slices.ContainsFunc(inst.roots, func(root string) bool { return len(s.listers[root]) > 1 })
		overridden := inst.view.Snapshot != nil && slices.ContainsFunc(inst.view.Snapshot.Devices, func(device pdu.Device) bool {
			return differs(device.ID) || slices.ContainsFunc(device.Aliases, differs)
		})
		unaffected[name] = !shared && !overridden && reflect.DeepEqual(s.cfg.Pdus[name], cfg.Pdus[name])
	}
	return unaffected
}

// Forget drops every snapshot, so that each instance waits for its first poll again.
func (s *Store) Forget() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.unpolled = 0
	for _, inst := range s.order {
		inst.waiting = nil
		s.commit(inst, &View{Instance: inst.name, Config: s.cfg, Err: ErrNotPolled})
	}
	s.advance()
}

// Record stores a successful poll. The caller must not change the snapshot afterwards.
func (s *Store) Record(name string, snapshot *pdu.Snapshot) {
	s.update(name, func(inst *instance, view *View) { s.recordPoll(inst, view, snapshot) })
}

// recordPoll puts a snapshot from one of this process's drivers into a view.
func (s *Store) recordPoll(inst *instance, view *View, snapshot *pdu.Snapshot) {
	if !s.admit(inst, snapshot) {
		view.Err, view.agreeing = errChangingIDs, 0
		return
	}
	inst.reportedIDs = nil
	if inst.hasAliases {
		for i := range snapshot.Devices {
			inst.reportedIDs = append(inst.reportedIDs, snapshot.Devices[i].ID)
		}
		s.assignIDs(inst, snapshot)
	}
	inst.counters.holdBackDips(snapshot, s.expected)
	s.inheritChanges(inst, view, snapshot)
	s.record(view, snapshot)
}

// record puts a snapshot whose IDs and readings are final into a view.
func (s *Store) record(view *View, snapshot *pdu.Snapshot) {
	previous := view.Snapshot
	sameShape := previous != nil && pdu.SameShape(previous, snapshot)
	if previous != nil && !sameShape {
		keepMeasurements(previous, snapshot)
		sameShape = pdu.SameShape(previous, snapshot)
	}
	if view.gap = 0; previous != nil && view.Err == nil {
		view.gap = snapshot.Time.Sub(previous.Time)
	}
	view.Snapshot, view.Err = snapshot, nil
	view.dropSettledChanges()
	if !sameShape {
		view.agreeing = 0
		view.rename()
	}
	view.agreeing++
}

// Fail stores a failed poll.
func (s *Store) Fail(name string, err error) {
	s.update(name, func(_ *instance, view *View) { view.Err, view.agreeing = err, 0 })
}

// update replaces an instance's view with a changed copy.
func (s *Store) update(name string, change func(*instance, *View)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	inst := s.instances[name]
	if inst == nil {
		return
	}
	view := *inst.view
	change(inst, &view)
	s.commit(inst, &view)
	s.advance()
}

// commit makes a view the instance's. Outputs hear first of any instance that loses an ID to it.
func (s *Store) commit(inst *instance, view *View) {
	renamed := view.Names != inst.view.Names
	inst.view = view
	if renamed {
		s.index(inst)
		s.displace(inst)
	}
	s.notify(inst.name)
}

// rename rebuilds a view's names. Outputs key their caches on the pointer, which
// therefore changes whenever the shape does, or a setting that may bear on the instance.
func (v *View) rename() {
	v.Names = naming.Build(v.Config.Config, v.Instance, v.Instance == v.Config.Primary, v.Snapshot)
}

// Config returns the configuration in force.
func (s *Store) Config() *config.Effective {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.cfg
}

// Reloaded returns a channel that is closed at the next change of configuration. Take it before
// reading the configuration, so that no change is missed.
func (s *Store) Reloaded() <-chan struct{} {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.reloaded
}

// View returns the view of an instance, or nil if it is not configured.
func (s *Store) View(name string) *View {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if inst := s.instances[name]; inst != nil {
		return inst.view
	}
	return nil
}

// Views returns the view of every instance, the primary first.
func (s *Store) Views() []*View {
	s.mu.RLock()
	defer s.mu.RUnlock()
	views := make([]*View, len(s.order))
	for i, inst := range s.order {
		views[i] = inst.view
	}
	return views
}
