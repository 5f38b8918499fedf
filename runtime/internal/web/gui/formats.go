package gui

import (
	"encoding/json"
	"math"
	"reflect"
	"slices"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web/gui/compact"
)

// format gives the data of a stream's events.
type format struct {
	// trim may change a rack before it is compared and sent.
	trim  func(*api.Rack)
	whole func(api.Rack) any
	// change returns nil if nothing has changed, and false if the whole rack must be sent.
	change func(old, now *api.Rack) (any, bool)
}

// plainFormat is that of [api.GetEvents].
var plainFormat = &format{
	trim:  func(*api.Rack) {},
	whole: func(rack api.Rack) any { return rack },
	change: func(old, now *api.Rack) (any, bool) {
		change, expressible := difference(*old, *now)
		if change.Summary == nil && len(change.Outlets) == 0 && len(change.Loads) == 0 {
			return nil, expressible
		}
		return change, expressible
	},
}

// compactFormat is that of [api.GetCompactEvents].
var compactFormat = &format{
	trim:   dropUnshown,
	whole:  func(rack api.Rack) any { return compact.Columns(rack) },
	change: compact.Patch[api.Rack],
}

// dropUnshown drops the digits and readings that no page shows, and that would change at every poll.
func dropUnshown(rack *api.Rack) {
	for i := range rack.Outlets {
		if load := &rack.Outlets[i].Load; load.Energy != nil {
			load.Energy = new(math.Round(*load.Energy*10) / 10)
		}
	}
	for _, device := range rack.Summary.Devices {
		for i := range device.Circuits {
			device.Circuits[i].Energy = nil
		}
	}
	for i := range rack.Summary.Instances {
		if instance := &rack.Summary.Instances[i]; instance.LastPoll != nil {
			instance.LastPoll = new(instance.LastPoll.Truncate(time.Second))
		}
	}
}

func event(name string, data any) *web.Chunk {
	line, _ := json.Marshal(data) // Readings are finite, and JSON holds no line break.
	return web.NewChunk(slices.Concat([]byte("event: "+name+"\ndata: "), line, []byte("\n\n")))
}

// difference is false if the two racks do not list the same outlets.
func difference(old, now api.Rack) (api.RackChange, bool) {
	if len(old.Outlets) != len(now.Outlets) {
		return api.RackChange{}, false
	}
	change := api.RackChange{Loads: map[string]api.OutletLoad{}}
	if !reflect.DeepEqual(&old.Summary, &now.Summary) {
		change.Summary = &now.Summary
	}
	var before api.RackOutlet
	for i := range now.Outlets {
		outlet := &now.Outlets[i]
		before = old.Outlets[i]
		before.Load = outlet.Load
		switch {
		case before.ID != outlet.ID:
			return api.RackChange{}, false
		case !reflect.DeepEqual(&before, outlet):
			change.Outlets = append(change.Outlets, *outlet)
		case old.Outlets[i].Load != outlet.Load && !reflect.DeepEqual(&old.Outlets[i].Load, &outlet.Load):
			change.Loads[outlet.ID] = outlet.Load
		}
	}
	return change, true
}
