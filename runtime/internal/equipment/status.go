package equipment

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// State returns which of some cords have power.
func State(cords []Cord) api.EquipmentState {
	var on, off int
	for _, cord := range cords {
		if powered, known := cord.Expected(); powered {
			on++
		} else if known {
			off++
		}
	}
	switch {
	case on > 0 && off > 0:
		return api.StatePartlyOn
	case on+off < len(cords) || len(cords) == 0:
		return api.StateUnknown
	case on > 0:
		return api.StateOn
	}
	return api.StateOff
}

// Power returns the watts of all cords, or nil unless each of them reports its own.
func Power(cords []Cord) *float64 {
	var watts float64
	for _, cord := range cords {
		reading := cord.Reading(pdu.RealPower)
		if reading == nil {
			return nil
		}
		watts += *reading
	}
	return rounded(watts)
}

// rounded returns nil for a sum that has overflowed.
func rounded(sum float64) *float64 {
	if sum = pdu.RoundSum(sum); math.IsInf(sum, 0) || math.IsNaN(sum) {
		return nil
	}
	return &sum
}

// describe returns all of a status that follows from the cords. feeds is by device.
func describe(key string, settings model.Equipment, cords []Cord, feeds map[string]string) api.EquipmentStatus {
	status := api.EquipmentStatus{
		ID: key, Name: cmp.Or(settings.Name, key), Owner: settings.Owner, State: State(cords), Power: Power(cords),
		Protected: settings.Protected, FeedsNetwork: settings.FeedsNetwork, OffSeconds: int(*settings.OffSeconds),
		Cords: make([]api.CordStatus, len(cords)),
	}
	// A PDU that no pair lists counts as a feed of its own.
	all, live := map[[2]string]bool{}, map[[2]string]bool{}
	for i, cord := range cords {
		status.Cords[i] = describeCord(cord, feeds[cord.Ref.Device])
		feed := [2]string{feeds[cord.Ref.Device]}
		if feed[0] == "" {
			feed[1] = cord.Ref.Device
		}
		if all[feed] = true; cord.Live() {
			live[feed] = true
		}
	}
	status.SingleFeed = len(cords) > 1 && len(all) == 1 && cords[0].Ref.Device != ""
	if !slices.ContainsFunc(cords, func(c Cord) bool { return errors.Is(c.Err, fleet.ErrNotPolled) }) {
		status.Redundant = new(len(live) > 1)
	}
	return status
}

func describeCord(cord Cord, feed string) api.CordStatus {
	status := api.CordStatus{
		Instance: cord.Settings.Pdu, Device: cord.Ref.Device, Number: int(cord.Settings.Outlet), Feed: feed, Power: cord.Reading(pdu.RealPower),
	}
	if on, known := cord.Expected(); known {
		status.On = &on
	}
	if cord.Err != nil {
		status.Problem = cord.Err.Error()
	}
	if cord.Ref.Device != "" {
		if names := cord.View.Names.Device(cord.Ref.Device).Outlet(cord.Ref.Index); names != nil {
			status.Name, status.Locked = names.Display, names.Override.Locked
		}
	}
	return status
}
