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

// Shares reports whether switching a target would switch a cord of equipment that is not held. The
// loader refuses an outlet that is listed twice, but cannot know that two spellings name one device.
func (h *Holdings) Shares(store *fleet.Store, target pdu.Target) bool {
	if h == nil {
		return false
	}
	all, now := store.Config().Equipment, time.Now()
	switched := map[pdu.Target]bool{target: true}
	if target.Kind == pdu.TargetEquipment {
		for _, cord := range Cords(store, all[target.Key], now) {
			switched[cord.Ref.Target()] = cord.Ref.Device != ""
		}
	}
	for key, settings := range all {
		if !h.equipment[key] && slices.ContainsFunc(Cords(store, settings, now), func(c Cord) bool { return switched[c.Ref.Target()] }) {
			return true
		}
	}
	return false
}
