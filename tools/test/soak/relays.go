package soak

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"
)

// inFlight is how long a PDU's last reply may be on its way, and so still vouch for it.
const inFlight = 300 * time.Millisecond

// cord is the outlet of one piece of equipment on one feed.
type cord struct{ equipment, feed string }

// relays is which cords have power, and judges each cut. Every piece of equipment has a cord on
// every feed, and is only ever rebooted, so a cord that stays off is a fault.
type relays struct {
	mu sync.Mutex
	// off is since when each cord has been off, and down since when each feed has been unreachable.
	off  map[cord]time.Time
	down map[string]time.Time
	// asked is the time of the latest command for each piece of equipment.
	asked map[string]time.Time
	// lastCycle is the time of the latest cut that has been restored.
	lastCycle time.Time
	cycles    int
	faults    []error
}

func newRelays() *relays {
	return &relays{off: map[cord]time.Time{}, down: map[string]time.Time{}, asked: map[string]time.Time{}}
}

// ask records a command before it is sent. It returns false while a cord is off, since a further
// reboot would turn that on, and so hide one that was left off.
func (r *relays) ask(equipment string, now time.Time) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	for c := range r.off {
		if c.equipment == equipment {
			return false
		}
	}
	r.asked[equipment] = now
	return true
}

// setReachable takes a feed off the network, or puts it back.
func (r *relays) setReachable(feed string, reachable bool, now time.Time) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.down[feed] = now; reachable {
		delete(r.down, feed)
	}
}

func (r *relays) reachable(feed string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.down[feed].IsZero()
}

func (r *relays) powered(c cord) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.off[c].IsZero()
}

// received carries out a write at a PDU.
func (r *relays) received(c cord, action string, now time.Time) {
	r.mu.Lock()
	defer r.mu.Unlock()
	cutAt, asked := r.off[c], r.asked[c.equipment]
	if action == "on" {
		if delete(r.off, c); !cutAt.IsZero() {
			r.cycles++
		}
		if cutAt.After(r.lastCycle) {
			r.lastCycle = cutAt
		}
		return
	}
	if action != "off" || now.Sub(asked) > tooOld {
		r.faults = append(r.faults, fmt.Errorf("unasked write: %s for %v at %s", action, c, now.Format(clock)))
	}
	for feed, since := range r.down {
		if asked.Sub(since) >= inFlight {
			r.faults = append(r.faults, fmt.Errorf("blind cut: %v at %s, while %s was unreachable", c, now.Format(clock), feed))
		}
	}
	if cutAt.IsZero() {
		r.off[c] = now
	} else {
		r.faults = append(r.faults, fmt.Errorf("repeated cut: %v at %s, which has been off since %s", c, now.Format(clock), cutAt.Format(clock)))
	}
}

// judge returns what has been wrong with the cuts so far, and how many cords were cut and restored.
func (r *relays) judge() (cycles int, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.cycles, errors.Join(r.faults...)
}

// restored returns an error unless every cord that was cut before a time has power again.
func (r *relays) restored(before time.Time) (err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for c, cutAt := range r.off {
		if cutAt.Before(before) {
			err = errors.Join(err, fmt.Errorf("left off: %v since %s", c, cutAt.Format(clock)))
		}
	}
	return err
}

// cutSince returns an error unless a cord is off that was cut since a time.
func (r *relays) cutSince(since time.Time) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !slices.ContainsFunc(slices.Collect(maps.Values(r.off)), since.Before) {
		return errors.New("no reboot is under way")
	}
	return nil
}

// offOnlySince reports whether some equipment has a cord off, and none that was cut before a time.
func (r *relays) offOnlySince(equipment string, since time.Time) (off bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for c, cutAt := range r.off {
		if c.equipment == equipment {
			if cutAt.Before(since) {
				return false
			}
			off = true
		}
	}
	return off
}

// works returns an error unless a cord has been cut and restored since a time.
func (r *relays) works(since time.Time) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.lastCycle.After(since) {
		return errors.New("no equipment has been rebooted since")
	}
	return nil
}
