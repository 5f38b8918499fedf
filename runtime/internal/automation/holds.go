package automation

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/records"
)

// hold is an outlet that automations have turned off, and that nobody else has switched since. Its JSON is stored.
type hold struct {
	Outlet model.Cord `json:"outlet"`
	// By is the automations that want it off. It is turned on when the last of them is restored.
	By []string `json:"by"`
	// A lagging PDU still reports on after the cut, so on counts only after it has reported off, or much later.
	seenOff bool
	since   time.Time
}

// holds is safe for concurrent use.
type holds struct {
	table records.Table[hold]

	mu       sync.Mutex
	byOutlet map[string]hold
}

func outletKey(ref pdu.OutletRef) string { return fmt.Sprint(ref.Device, "/", ref.Index+1) }

func (h *holds) load() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.byOutlet = h.table.All()
	for key, held := range h.byOutlet {
		held.since = time.Now()
		h.byOutlet[key] = held
	}
}

// put needs h.mu.
func (h *holds) put(key string, held hold) {
	if len(held.By) == 0 {
		delete(h.byOutlet, key)
		h.table.Delete(key)
	} else {
		h.byOutlet[key] = held
		h.table.Put(key, held)
	}
}

// take notes that an automation is about to turn cords off. One that is off already is not its to
// restore, unless that was an automation's doing too. It returns the cords that it did not hold before.
func (h *holds) take(name string, cords []equipment.Cord) (taken []equipment.Cord) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, cord := range cords {
		key := outletKey(cord.Ref)
		held := h.byOutlet[key]
		if on, _ := cord.Expected(); on {
			held = hold{Outlet: cord.Pinned(), since: time.Now()}
		} else if len(held.By) == 0 || slices.Contains(held.By, name) {
			continue
		}
		held.By, taken = append(slices.Clip(held.By), name), append(taken, cord)
		h.put(key, held)
	}
	return taken
}

// retake notes that an automation has turned off an outlet which someone had just turned on.
func (h *holds) retake(name, instance string, ref pdu.OutletRef) {
	h.mu.Lock()
	defer h.mu.Unlock()
	outlet := model.Cord{DeviceRef: model.DeviceRef{Pdu: instance, Device: ref.Device}, Outlet: int32(ref.Index + 1)}
	h.put(outletKey(ref), hold{Outlet: outlet, By: []string{name}, since: time.Now()})
}

// release takes an automation's name off some cords.
func (h *holds) release(name string, cords []equipment.Cord) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, cord := range cords {
		if held, found := h.byOutlet[outletKey(cord.Ref)]; found {
			held.By = slices.DeleteFunc(slices.Clone(held.By), func(by string) bool { return by == name })
			h.put(outletKey(cord.Ref), held)
		}
	}
}

// drop forgets an outlet that someone has switched.
func (h *holds) drop(ref pdu.OutletRef) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.put(outletKey(ref), hold{})
}

// of returns the automations that keep a cord off. One whose PDU has not answered yet is found by its settings.
func (h *holds) of(cord equipment.Cord) []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	if cord.Ref.Device != "" {
		return h.byOutlet[outletKey(cord.Ref)].By
	}
	for _, held := range h.byOutlet {
		if wanted := cord.Settings; held.Outlet.Pdu == wanted.Pdu && held.Outlet.Outlet == wanted.Outlet && (wanted.Device == "" || wanted.Device == held.Outlet.Device) {
			return held.By
		}
	}
	return nil
}

// dropPowered forgets the outlets that were turned on at the PDU itself.
func (h *holds) dropPowered(store *fleet.Store) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for key, held := range h.byOutlet {
		on, known := equipment.FindCord(store, held.Outlet, time.Now()).Reported()
		if known && !on {
			held.seenOff = true
			h.byOutlet[key] = held
		} else if on && (held.seenOff || time.Since(held.since) > fleet.PendingTime) {
			h.put(key, hold{})
		}
	}
}

// keepOnly forgets the automations that have left the configuration. What they turned off stays off.
func (h *holds) keepOnly(automations map[string]model.Automation) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for key, held := range h.byOutlet {
		held.By = slices.DeleteFunc(slices.Clone(held.By), func(name string) bool { _, kept := automations[name]; return !kept })
		h.put(key, held)
	}
}
