package equipment

import (
	"slices"
	"strings"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// Holdings is the equipment of some owners, and the outlets that feed it. A nil *Holdings is the whole rack.
type Holdings struct {
	equipment map[string]bool
	outlets   map[pdu.OutletRef]bool
}

// HeldBy returns what some owners have now. For nil owners, it returns nil.
func HeldBy(store *fleet.Store, owners []string) *Holdings {
	if owners == nil {
		return nil
	}
	h, now := &Holdings{equipment: map[string]bool{}, outlets: map[pdu.OutletRef]bool{}}, time.Now()
	for key, settings := range store.Config().Equipment {
		if !slices.Contains(owners, strings.TrimSpace(settings.Owner)) {
			continue
		}
		h.equipment[key] = true
		for _, cord := range Cords(store, settings, now) {
			if cord.Ref.Device != "" {
				h.outlets[cord.Ref] = true
			}
		}
	}
	return h
}

// HasEquipment reports whether the equipment with a key is held.
func (h *Holdings) HasEquipment(key string) bool { return h == nil || h.equipment[key] }

// HasOutlet reports whether an outlet feeds equipment that is held.
func (h *Holdings) HasOutlet(outlet pdu.OutletRef) bool { return h == nil || h.outlets[outlet] }

// Has reports whether the target of a command is held. No owner has a device, a group or an automation.
func (h *Holdings) Has(target pdu.Target) bool {
	switch target.Kind {
	case pdu.TargetEquipment:
		return h.HasEquipment(target.Key)
	case pdu.TargetOutlet:
		return h.HasOutlet(pdu.OutletRef{Device: target.Device, Index: target.Index})
	}
	return h == nil
}
