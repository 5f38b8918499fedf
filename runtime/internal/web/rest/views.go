package rest

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// Readings returns the current readings of what is held of an instance, by device, source and type.
func Readings(view *fleet.View, held *equipment.Holdings, now time.Time) []api.Reading {
	if view.Fault(now) != nil {
		return nil
	}
	var readings []api.Reading
	for series := range view.Names.Series() {
		// An entity has the number 0, so no owner holds it.
		source := pdu.OutletRef{Device: series.Device.In(view.Snapshot).ID, Index: series.Source.Number - 1}
		if m := series.In(view.Snapshot); m.Known() && held.HasOutlet(source) {
			readings = append(readings, api.Reading{
				Instance: view.Instance, Device: series.Device.Slug, Source: series.Source.Slug, Type: m.Type,
				Quantity: api.Quantity{Value: m.Value, Units: m.Units},
			})
		}
	}
	slices.SortStableFunc(readings, func(a, b api.Reading) int {
		return cmp.Or(cmp.Compare(a.Device, b.Device), cmp.Compare(a.Source, b.Source), cmp.Compare(a.Type, b.Type))
	})
	return readings
}

// Devices returns the devices that an instance last showed.
func Devices(view *fleet.View, now time.Time) []api.Device {
	if view.Names == nil {
		return nil
	}
	var devices []api.Device
	for _, names := range view.Names.Devices {
		found := names.In(view.Snapshot)
		device := api.Device{
			Instance: view.Instance, ID: found.ID, Names: api.Names{Name: names.Display, Label: found.Label},
			Available: view.Fault(now) == nil && found.Available, Entities: []api.Entity{},
			UPS: found.UPS, Actions: api.ActionsOf(found.Actions.Names()...), Limits: api.Limits(found.Limits),
		}
		for _, source := range names.Entities {
			entity := source.Entity(found)
			device.Entities = append(device.Entities, api.Entity{
				Key: entity.Key, Names: api.Names{Name: source.Display, Label: entity.Label},
				Kind: string(entity.Kind), Rating: entity.Rating.Number(), Actions: api.ActionsOf(entity.Actions.Names()...),
			})
		}
		devices = append(devices, device)
	}
	return devices
}

// Groups returns the groups that an instance last showed.
func Groups(view *fleet.View, _ time.Time) []api.Group {
	if view.Names == nil {
		return nil
	}
	var groups []api.Group
	for _, names := range view.Names.Groups {
		found := names.In(view.Snapshot)
		group := api.Group{Instance: view.Instance, Key: found.Key, Names: api.Names{Name: names.Display, Label: found.Label}, Members: []api.OutletRef{}}
		for _, member := range found.Members {
			group.Members = append(group.Members, api.OutletRef(member))
		}
		groups = append(groups, group)
	}
	return groups
}

// Outlets returns the outlets that an instance last showed.
func Outlets(view *fleet.View, now time.Time) []api.Outlet {
	if view.Names == nil {
		return nil
	}
	var outlets []api.Outlet
	for _, names := range view.Names.Devices {
		for i := range names.Outlets {
			outlets = append(outlets, outletOf(view, names.In(view.Snapshot), &names.Outlets[i], now))
		}
	}
	return outlets
}

func outletOf(view *fleet.View, device *pdu.Device, names *naming.Source, now time.Time) api.Outlet {
	reported := names.Outlet(device)
	expected := view.Expected(device.ID, reported)
	outlet := api.Outlet{
		Instance: view.Instance, OutletRef: api.OutletRef{Device: device.ID, Index: reported.Index}, Number: names.Number,
		Names:      api.Names{Name: names.Display, Label: expected.Label},
		Available:  view.Fault(now) == nil && device.Available,
		Switchable: reported.TakesSwitching(),
		Actions:    api.ActionsOf(control.Allowed(view, reported.Offered()).Names()...),
		Locked:     names.Override.Locked,
		Pending:    expected != reported,
	}
	if !outlet.Available {
		return outlet
	}
	outlet.State, outlet.ReportedState = textOrNull(string(expected.State)), textOrNull(string(reported.State))
	outlet.OnDelay, outlet.OffDelay = expected.OnDelay.Number(), expected.OffDelay.Number()
	outlet.RebootDelay, outlet.PoaDelay = expected.RebootDelay.Number(), expected.PowerOnDelay.Number()
	outlet.PoaAction = textOrNull(expected.PowerOnAction)
	outlet.Power, outlet.Energy = quantityOf(device, names, pdu.RealPower), quantityOf(device, names, pdu.Energy)
	return outlet
}

// quantityOf returns nil for a measurement that is missing, blank or hidden.
func quantityOf(device *pdu.Device, source *naming.Source, measurementType string) *api.Quantity {
	for i := range source.Measurements {
		if m := source.Measured(device, &source.Measurements[i]); m.Known() && strings.EqualFold(m.Type, measurementType) {
			return &api.Quantity{Value: m.Value, Units: m.Units}
		}
	}
	return nil
}

func textOrNull(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}
