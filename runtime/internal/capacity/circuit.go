// Package capacity compares the current in each phase and breaker with what it may carry: now, at
// its peak, and if the other feed of a pair failed.
package capacity

import (
	"math"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// circuit is a part of a device whose current can be held against a rating.
type circuit struct {
	api.CircuitRef
	// current and rating are in amperes, and nil where unknown.
	current, rating *float64
	// outlets is those behind a breaker, if the configuration lists them.
	outlets config.OutletSet
}

// entries is the entries under Capacity.Circuits, by the ID of their device and then by Entity.
type entries map[string]map[string]model.Circuit

// entriesOf returns the entries for the devices of some views. An entry may name any instance that reaches its device.
func entriesOf(store *fleet.Store, views ...*fleet.View) entries {
	all, reaching := entries{}, map[string]bool{}
	for _, view := range views {
		for device := range view.Devices() {
			for _, other := range store.Reach(device.ID, time.Now()) {
				reaching[other.Instance] = true
			}
		}
	}
	for _, entry := range store.Config().Capacity.Circuits {
		if !reaching[entry.Pdu] {
			continue
		}
		if _, device, _ := equipment.FindDevice(store, entry.DeviceRef); device != nil {
			if all[device.ID] == nil {
				all[device.ID] = map[string]model.Circuit{}
			}
			all[device.ID][entry.Entity] = entry
		}
	}
	return all
}

// circuits returns those of a device that the view names. They have no current while it is silent.
func (e entries) circuits(view *fleet.View, device *pdu.Device, now time.Time) (circuits []circuit) {
	names, wiring := view.Names.Device(device.ID), wiringOf(device)
	answers := view.Fault(now) == nil && device.Available
	for i := range names.Entities {
		entity := names.Entities[i].Entity(device)
		entry, listed := e[device.ID][entity.Key]
		if !wiring.ratable(entity) || wiring.repeats(entity) && !listed {
			continue
		}
		c := circuit{CircuitRef: api.CircuitRef{
			Instance: view.Instance, Device: device.ID, DeviceName: names.Display,
			Key: entity.Key, Kind: api.CircuitKind(entity.Kind), Name: names.Entities[i].Display,
		}}
		if answers {
			c.current = amperes(entity.Measurements)
		}
		ratings := []float64{entry.Rating, e[device.ID][""].Rating, entity.Rating.Value}
		if entity.Kind == pdu.KindBreaker {
			ratings[1] = 0                                      // An entry without an Entity rates the PDU's cord.
			c.outlets, _ = config.ParseOutletSet(entry.Outlets) // It was checked when it was loaded.
		}
		c.rating = firstPositive(ratings)
		circuits = append(circuits, c)
	}
	return circuits
}

func firstPositive(numbers []float64) *float64 {
	for _, number := range numbers {
		if number > 0 {
			return &number
		}
	}
	return nil
}

// amperes returns the current among some measurements. One that no circuit can carry is unknown.
func amperes(measurements []pdu.Measurement) *float64 {
	const most = 1e6
	if current := pdu.BaseValue(measurements, pdu.Current); current != nil && *current >= 0 && *current < most {
		return rounded(*current)
	}
	return nil
}

// load holds a current against the circuit's rating. limit is in percent.
func (c circuit) load(current *float64, limit int32) api.Load {
	load := api.Load{Current: current, Rating: c.rating}
	if c.rating == nil {
		return load
	}
	load.Limit = rounded(*c.rating / 100 * float64(limit))
	if current != nil {
		load.Headroom = rounded(*load.Limit - *current)
	}
	return load
}

// rounded keeps milliamperes, so that the noise of adding floats takes no load past its limit.
func rounded(amps float64) *float64 {
	if whole := math.Round(amps * 1000); whole == 0 {
		amps = 0 // Never -0.
	} else if !math.IsInf(whole, 0) {
		amps = whole / 1000
	}
	return &amps
}
