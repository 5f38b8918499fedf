// Package outputtest builds what an output reads, for tests.
package outputtest

import (
	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/capacity"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output"
)

// Rack returns the equipment and capacity of a store, and no automations. It stores nothing.
func Rack(store *fleet.Store) output.Rack {
	inventory := &equipment.Inventory{Store: store}
	monitor := capacity.NewMonitor(inventory, nil, nil, nil) // Only its Run uses these.
	return output.Rack{
		Equipment: inventory.List, Circuits: monitor.RatedCircuits, CircuitsOf: monitor.RatedCircuitsOf, FeedPairs: monitor.FeedPairs,
		Automations: func() []api.AutomationStatus { return nil },
	}
}
