// Package snmp reads and switches PDUs, and reads UPSes, over SNMP. It names no vendor: a
// profile says where a family of devices keeps its values.
//
// Discovery walks the profile's tables and builds a layout of the parts that exist. A poll then
// asks only for the objects whose values change.
package snmp

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu/snmp/oid"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu/snmp/profile"
)

const (
	// Discovery is repeated after maxLayoutAge, to see new names and parts. A device that has
	// just started or has lost an object is looked at again sooner, but not before minLayoutAge.
	minLayoutAge = 30 * time.Second
	maxLayoutAge = 5 * time.Minute
	// timeoutsPerRead is how many times the timeout of one request a whole poll may take.
	timeoutsPerRead = 8
	// minReadLimit leaves time to discover a large PDU over v1, however short the timeout.
	minReadLimit = 30 * time.Second
)

// Settings is what a driver needs to reach a device.
type Settings struct {
	// Address is a host and a port.
	Address string
	// Instance names the device in metrics, and is its ID if it has no serial number.
	Instance string
	Timeout  time.Duration
	Login    model.Snmp
	// Profiles is those to detect the device among. If the user has Chosen one, it is the only one.
	Profiles []*profile.Profile
	Chosen   bool
}

// Driver talks to one agent, which may stand for several linked units.
type Driver struct {
	control controlCheck

	settings Settings
	session  *session
	now      func() time.Time
	// readLimit is the longest that a whole poll may take.
	readLimit time.Duration

	// polling is held for a whole poll, and guards the fields below it.
	polling   sync.Mutex
	client    *client
	inventory inventory
	plan      *pollPlan

	mu sync.Mutex
	// targets is the outlets of the last layout. The map is replaced, and never changed.
	targets map[pdu.OutletRef]*target
	// renamed says when each label was written that discovery may not have seen. Polls read these too.
	renamed map[string]time.Time
}

var _ pdu.Driver = (*Driver)(nil)

// pollPlan is what the polls between two discoveries read.
type pollPlan struct {
	*layout
	cells []*cell
	// identity is the objects that have other values once another device answers at the address.
	identity   []cell
	upTime     float64
	discovered time.Time
	maxAge     time.Duration
}

// New returns a driver. It sends nothing until the first read.
func New(settings Settings) *Driver {
	s := newSession(settings.Address, settings.Login)
	return &Driver{
		settings: settings, session: s, now: time.Now, client: newClient(s, settings.Timeout),
		readLimit: max(timeoutsPerRead*settings.Timeout, minReadLimit),
		renamed:   map[string]time.Time{},
		inventory: inventory{instance: settings.Instance, units: map[int]*knownUnit{}},
	}
}

// Read implements [pdu.Driver].
func (d *Driver) Read(ctx context.Context) (*pdu.Snapshot, error) {
	d.polling.Lock()
	defer d.polling.Unlock()
	ctx, cancel := context.WithTimeoutCause(ctx, d.readLimit, errTooSlow)
	defer cancel()

	current := d.plan != nil && d.now().Sub(d.plan.discovered) < d.plan.maxAge
	var err error
	if current {
		current, err = d.poll(ctx)
	}
	if !current && err == nil {
		err = d.discover(ctx)
	}
	if err != nil {
		return nil, err
	}
	snapshot := d.inventory.snapshot()
	snapshot.Time, snapshot.Skipped = time.Now(), d.plan.skipped
	return snapshot, nil
}

// poll reads the values that change. It reports whether the layout still describes the device.
func (d *Driver) poll(ctx context.Context) (current bool, err error) {
	cells := slices.Concat(d.plan.cells, d.watchedLabels())
	names := slices.Grow(namesOf(d.plan.identity), 1+len(cells))
	if d.plan.upTime > 0 {
		names = append(names, sysUpTime)
	}
	for _, c := range cells {
		names = append(names, c.name)
	}
	values, err := d.client.get(ctx, names)
	if err != nil {
		return false, err
	}
	if !unchanged(d.plan.identity, values) || values[sysUpTime].number < d.plan.upTime {
		d.plan.maxAge = 0
		return false, nil
	}
	d.plan.upTime = values[sysUpTime].number
	for _, c := range cells {
		var found bool
		if c.value, found = values[c.name]; !found {
			d.plan.maxAge = minLayoutAge
		}
	}
	return true, nil
}

func namesOf(cells []cell) []string {
	names := make([]string, len(cells))
	for i := range cells {
		names[i] = cells[i].name
	}
	return names
}

func unchanged(cells []cell, values map[string]value) bool {
	return !slices.ContainsFunc(cells, func(c cell) bool { return values[c.name] != c.value })
}

func (d *Driver) discover(ctx context.Context) error {
	began := d.now()
	d.client.retryLarger()
	system, err := d.client.get(ctx, []string{sysObjectID, sysUpTime, sysName})
	if err != nil {
		return err
	}
	objectID, _ := oid.Parse(system[sysObjectID].text) // Some agents send it as text, and some not at all.
	l, err := d.findLayout(ctx, objectID)
	if err != nil {
		return err
	}
	plan := &pollPlan{layout: l, cells: l.changing(), upTime: system[sysUpTime].number, discovered: d.now(), maxAge: maxLayoutAge}
	if upTime, known := system[sysUpTime]; known && upTime.number < maxLayoutAge.Seconds()*100 {
		plan.maxAge = minLayoutAge
	}
	if v, known := system[sysObjectID]; known {
		plan.identity = append(plan.identity, cell{sysObjectID, v})
	}
	for _, u := range l.units {
		if u.serial != nil {
			plan.identity = append(plan.identity, *u.serial)
		}
	}
	slices.SortFunc(plan.identity, func(a, b cell) int { return cmp.Compare(a.name, b.name) })
	d.plan = plan
	d.inventory.update(l, system[sysName].text)

	d.mu.Lock()
	defer d.mu.Unlock()
	d.targets = d.inventory.targets(plan.identity)
	// A PDU may take a while to show a new label.
	maps.DeleteFunc(d.renamed, func(_ string, written time.Time) bool { return began.Sub(written) > minLayoutAge })
	return nil
}

// findLayout returns the layout of the likeliest family that finds anything on the device.
func (d *Driver) findLayout(ctx context.Context, objectID oid.OID) (*layout, error) {
	families, err := d.client.detect(ctx, d.settings.Profiles, objectID)
	if err != nil {
		return nil, err
	}
	for _, f := range families {
		lowest := maxNumber
		if d.plan != nil && d.plan.Profile == f.Profile {
			lowest = d.plan.lowest
		}
		if l, err := newTree(d.client, f).layout(ctx, lowest); err != nil || len(l.units) > 0 {
			return l, err
		}
	}
	unknown := &UnknownDeviceError{ObjectID: objectID}
	if d.settings.Chosen {
		unknown.Profile = d.settings.Profiles[0].Name
	}
	return nil, unknown
}

// Profile returns the name of the profile that the last good read used.
func (d *Driver) Profile() string {
	d.polling.Lock()
	defer d.polling.Unlock()
	if d.plan == nil {
		return ""
	}
	return d.plan.Name
}

// Close implements [pdu.Driver].
func (d *Driver) Close() { d.session.close() }
