package racktest

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet/fleettest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

const (
	outlets    = 4
	writeTime  = 20 * time.Millisecond
	rebootTime = 5 * time.Second
)

// Faults is what is wrong with a PDU.
type Faults struct {
	// Down refuses connections, and Hung never answers a poll.
	Down, Hung bool
	// Refuses fails this action, Ignores accepts it without effect, and LosesReply carries it out without saying so.
	Refuses, Ignores, LosesReply pdu.Action
	// Lag is how long a change takes to show, and Slow how much longer a write takes.
	Lag, Slow time.Duration
}

// PDU implements [pdu.Driver] and [fleet.Link].
type PDU struct {
	rack *Rack
	id   string

	mu         sync.Mutex
	faults     Faults
	changes    [outlets][]change
	watts, kWh [outlets]float64
	battery    []pdu.Measurement
}

type change struct {
	at    time.Time
	state pdu.OutletState
}

func newPDU(rack *Rack, id string) *PDU {
	return &PDU{rack: rack, id: id, watts: [outlets]float64{40, 40, 40, 40}, kWh: [outlets]float64{100, 100, 100, 100}}
}

func (p *PDU) locked(do func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	do()
}

// Break replaces the PDU's faults.
func (p *PDU) Break(faults Faults) { p.locked(func() { p.faults = faults }) }

// Press switches an outlet at the PDU itself. Outlets count from 1.
func (p *PDU) Press(number int, state pdu.OutletState) {
	p.locked(func() { p.changes[number-1] = append(p.changes[number-1], change{time.Now(), state}) })
}

// SetMeter sets the readings of an outlet.
func (p *PDU) SetMeter(number int, watts, kWh float64) {
	p.locked(func() { p.watts[number-1], p.kWh[number-1] = watts, kWh })
}

// SetBattery makes the PDU a UPS in some state.
func (p *PDU) SetBattery(inUse bool, charge, runtime float64) {
	p.locked(func() {
		p.battery = []pdu.Measurement{
			measure(pdu.OnBattery, map[bool]float64{true: 1}[inUse]), measure(pdu.BatteryCharge, charge), measure(pdu.BatteryRuntime, runtime),
		}
	})
}

func measure(measurementType string, value float64) pdu.Measurement {
	return pdu.Measurement{Type: measurementType, Reading: pdu.ParseReading(fmt.Sprint(value))}
}

// State returns the state of an outlet.
func (p *PDU) State(number int) (state pdu.OutletState) {
	p.locked(func() { state = p.stateAt(number-1, time.Now()) })
	return state
}

func (p *PDU) stateAt(index int, t time.Time) pdu.OutletState {
	state := pdu.On
	for _, c := range p.changes[index] {
		if !c.at.After(t) {
			state = c.state
		}
	}
	return state
}

// Open implements [fleet.Link].
func (p *PDU) Open() pdu.Driver { return p }

// Close implements [pdu.Driver].
func (p *PDU) Close() {}

// Read implements [pdu.Driver].
func (p *PDU) Read(ctx context.Context) (snapshot *pdu.Snapshot, err error) {
	time.Sleep(time.Millisecond)
	var faults Faults
	if p.locked(func() { faults = p.faults }); faults.Down {
		return nil, ErrDown
	} else if faults.Hung {
		<-ctx.Done()
		return nil, ctx.Err()
	}
	snapshot = fleettest.Snapshot(p.id, outlets)
	device := &snapshot.Devices[0]
	if p == p.rack.B {
		snapshot.Groups = []pdu.Group{{Key: "pair", Members: []pdu.OutletRef{{Device: p.id, Index: 0}, {Device: p.id, Index: 1}}}}
	}
	p.locked(func() {
		for i := range device.Outlets {
			device.Outlets[i].State = p.stateAt(i, time.Now().Add(-faults.Lag))
			device.Outlets[i].Measurements = []pdu.Measurement{measure(pdu.RealPower, p.watts[i]), measure(pdu.Energy, p.kWh[i])}
		}
		if p.battery != nil {
			device.UPS, device.Entities = true, []pdu.Entity{{Key: "battery", Kind: pdu.KindBattery, Measurements: append([]pdu.Measurement{}, p.battery...)}}
		}
	})
	return snapshot, nil
}

// Write implements [pdu.Driver].
func (p *PDU) Write(_ context.Context, write pdu.Write) (err error) {
	if err := write.Confirm(); err != nil {
		return err
	}
	var slow time.Duration
	p.locked(func() { slow = p.faults.Slow })
	time.Sleep(writeTime + slow)
	p.mu.Lock()
	defer p.mu.Unlock()
	switch changes := &p.changes[write.Target.Index]; {
	case p.faults.Down || p.faults.Refuses == write.Action:
		return ErrDown
	case p.faults.Ignores == write.Action:
		return nil
	case write.Action == pdu.Reboot:
		*changes = append(*changes, change{time.Now(), pdu.RebootOff}, change{time.Now().Add(rebootTime), pdu.On})
	default:
		*changes = append(*changes, change{time.Now(), pdu.OutletState(write.Action)})
	}
	if p.rack.note(p.id, write); p.faults.LosesReply == write.Action {
		return pdu.ErrOutcomeUnknown
	}
	return nil
}
