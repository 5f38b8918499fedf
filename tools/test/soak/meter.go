package soak

import (
	"fmt"
	"sync"
	"time"
)

// Every meter counts a steady load, in the steps of an APC PDU. The load is large so that a step takes no longer than a poll.
const (
	meterStep     = 100 // Wh
	meterInterval = 2 * time.Second
	meterWatts    = int(meterStep * time.Hour / meterInterval)
)

// meter is an outlet's energy counter. It knows the truth, and judges the bridge's report by it. All is in Wh.
type meter struct {
	mu            sync.Mutex
	shown, gained int
	// erased is the most of gained that resets can have hidden from the bridge.
	erased int
}

func newMeter() *meter { return &meter{shown: 10_000_000} }

func (m *meter) step() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.shown, m.gained = m.shown+meterStep, m.gained+meterStep
}

func (m *meter) read() int {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.shown
}

// reset keeps a share of the value. It excuses the energy of a time in which the bridge cannot know the meter.
func (m *meter) reset(share float64, unknown time.Duration) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.shown = int(float64(m.shown/meterStep)*share) * meterStep
	m.erased += int(unknown/meterInterval+1) * meterStep
}

// judge compares a report with the meter, which must have stood still since the bridge's last poll.
func (m *meter) judge(reported int) (gained int, err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch {
	case reported > m.gained:
		err = fmt.Errorf("counted twice: the report has %d Wh, and the meter gained %d", reported, m.gained)
	case reported < m.gained-m.erased:
		err = fmt.Errorf("lost energy: the report has %d Wh, and the meter gained %d, of which resets erased at most %d", reported, m.gained, m.erased)
	}
	return m.gained, err
}
