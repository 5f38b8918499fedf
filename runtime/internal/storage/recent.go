package storage

import (
	"math"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// The seconds between samples, and how many are kept.
const (
	totalStep, totalSamples   = 5, 720
	outletStep, outletSamples = 10, 30
)

// Recent holds the last minutes of power in memory, more finely than the database does.
// It is safe for concurrent use. The zero value is empty.
type Recent struct {
	mu      sync.Mutex
	total   *ring
	outlets map[outletKey]*ring
}

type outletKey struct {
	instance string
	pdu.OutletRef
}

// OutletID names an outlet within the rack. A device's ID holds no slash, so no two are alike.
func OutletID(instance string, outlet pdu.OutletRef) string {
	return instance + "/" + outlet.Device + "/" + strconv.Itoa(outlet.Index+1)
}

// Forget drops all samples.
func (h *Recent) Forget() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.total, h.outlets = nil, nil
}

// Sample records the power at a moment. A later sample within the same step replaces it.
func (h *Recent) Sample(views []*fleet.View, now time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.total == nil {
		h.total, h.outlets = newRing(totalSamples), map[outletKey]*ring{}
	}
	if watts, partial := fleet.TotalPower(views, now); watts != nil && !partial {
		h.total.put(now.Unix()/totalStep, *watts)
	}
	slot := now.Unix() / outletStep
	for _, view := range views {
		if view.Fault(now) == nil {
			h.sampleOutlets(view, slot)
		}
	}
	for key, samples := range h.outlets {
		if samples.newest <= slot-outletSamples {
			delete(h.outlets, key)
		}
	}
}

func (h *Recent) sampleOutlets(view *fleet.View, slot int64) {
	for d := range view.Names.Devices {
		names := &view.Names.Devices[d]
		device := names.In(view.Snapshot)
		for o := range names.Outlets {
			outlet := names.Outlets[o].Outlet(device)
			if watts := pdu.BaseValue(outlet.Measurements, pdu.RealPower); watts != nil {
				key := outletKey{view.Instance, pdu.OutletRef{Device: device.ID, Index: outlet.Index}}
				if h.outlets[key] == nil {
					h.outlets[key] = newRing(outletSamples)
				}
				h.outlets[key].put(slot, *watts)
			}
		}
	}
}

// Total returns the total power from its first sample of the last hour.
func (h *Recent) Total(now time.Time) api.PowerHistory {
	h.mu.Lock()
	defer h.mu.Unlock()
	last := lastSlot(now, totalStep)
	power := []*float64{}
	if h.total != nil {
		last = max(last, min(h.total.newest, last+1))
		power = h.total.upTo(last)
	}
	for len(power) > 0 && power[0] == nil {
		power = power[1:]
	}
	return api.PowerHistory{Start: (last + 1 - int64(len(power))) * totalStep, Step: totalStep, Power: power}
}

// Outlets returns the recent power of each outlet that has had any. With IDs, it keeps to those outlets.
func (h *Recent) Outlets(now time.Time, only ...string) api.OutletHistory {
	h.mu.Lock()
	defer h.mu.Unlock()
	last := lastSlot(now, outletStep)
	for _, samples := range h.outlets {
		if samples.newest > last {
			last++
			break
		}
	}
	outlets := map[string][]*float64{}
	for key, samples := range h.outlets {
		if id := OutletID(key.instance, key.OutletRef); len(only) == 0 || slices.Contains(only, id) {
			outlets[id] = samples.upTo(last)
		}
	}
	return api.OutletHistory{Start: (last + 1 - outletSamples) * outletStep, Step: outletStep, Outlets: outlets}
}

// lastSlot is the last step that has ended. The current step may have no sample yet, and must not look like a gap.
func lastSlot(now time.Time, step int64) int64 { return now.Unix()/step - 1 }

// ring holds the samples of the latest slots, which are steps since 1970. A gap is NaN.
type ring struct {
	samples []float32
	newest  int64
}

func newRing(size int) *ring { return &ring{samples: make([]float32, size)} }

func (r *ring) put(slot int64, watts float64) {
	size := int64(len(r.samples))
	from := max(r.newest+1, slot-size+1)
	if slot < r.newest { // The clock was set back, and what is held has no time any more.
		from = slot - size + 1
	}
	for skipped := from; skipped < slot; skipped++ {
		r.samples[skipped%size] = float32(math.NaN())
	}
	r.samples[slot%size], r.newest = float32(watts), slot
}

// upTo returns a full ring's worth of slots that ends with last.
func (r *ring) upTo(last int64) []*float64 {
	size := int64(len(r.samples))
	values, known := make([]float64, size), make([]*float64, size)
	for i := range size {
		slot := last - size + 1 + i
		if watts := float64(r.samples[slot%size]); slot <= r.newest && slot > r.newest-size && !math.IsNaN(watts) {
			values[i] = math.Round(watts*10) / 10
			known[i] = &values[i]
		}
	}
	return known
}
