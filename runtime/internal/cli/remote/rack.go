package remote

import (
	"context"
	"fmt"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
)

// rack is the equipment and the outlets that a token may see.
type rack struct {
	equipment []api.EquipmentStatus
	outlets   []api.Outlet
}

func (b *bridge) rack(ctx context.Context, filter api.Filter) (r rack, err error) {
	if r.equipment, err = b.ListEquipment(ctx); err == nil {
		r.outlets, err = b.ListOutlets(ctx, filter)
	}
	return r, err
}

func refOf(cord api.CordStatus) api.OutletRef {
	return api.OutletRef{Device: cord.Device, Index: cord.Number - 1}
}

func idOf(instance string, ref api.OutletRef) api.OutletID {
	return api.OutletID{DeviceID: api.DeviceID{Instance: instance, Device: ref.Device}, Index: ref.Index}
}

// fed returns the name of the equipment that each outlet feeds.
func (r rack) fed() map[api.OutletRef]string {
	names := map[api.OutletRef]string{}
	for _, equipment := range r.equipment {
		for _, cord := range equipment.Cords {
			names[refOf(cord)] = equipment.Name
		}
	}
	return names
}

func shortAddress(o *api.Outlet) string { return fmt.Sprintf("%s:%d", o.Instance, o.Number) }

func fullAddress(o *api.Outlet) string {
	return fmt.Sprintf("%s/%s:%d", o.Instance, o.Device, o.Number)
}

// addresses returns the address of each outlet. It names the device only where the instance has several.
func (r rack) addresses() []string {
	device, cluster := map[string]string{}, map[string]bool{}
	for _, o := range r.outlets {
		if other, seen := device[o.Instance]; seen && other != o.Device {
			cluster[o.Instance] = true
		}
		device[o.Instance] = o.Device
	}
	addresses := make([]string, len(r.outlets))
	for i := range r.outlets {
		if o := &r.outlets[i]; cluster[o.Instance] {
			addresses[i] = fullAddress(o)
		} else {
			addresses[i] = shortAddress(o)
		}
	}
	return addresses
}
