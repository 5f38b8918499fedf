package output

import (
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
)

// Rack is what the bridge works out from the readings and the configuration.
type Rack struct {
	Equipment   func(now time.Time) []api.EquipmentStatus
	Automations func() []api.AutomationStatus
	// Circuits and CircuitsOf return only those that have a rating.
	Circuits   func() []api.CircuitLoad
	CircuitsOf func(*fleet.View) []api.CircuitLoad
	FeedPairs  func() []api.FeedPairLoad
}

// Availability returns, by path, whether each piece of equipment has current readings of all its
// cords, and whether each pair of feeds has an answer. An automation is always available.
func (r Rack) Availability(now time.Time) map[string]bool {
	online := map[string]bool{}
	for _, status := range r.Equipment(now) {
		heard := true
		for _, cord := range status.Cords {
			heard = heard && cord.Problem == ""
		}
		online[naming.EquipmentLevel+"/"+status.ID] = heard
	}
	for _, status := range r.Automations() {
		online[naming.AutomationsLevel+"/"+status.ID] = true
	}
	for _, pair := range r.FeedPairs() {
		online[naming.FeedPairsLevel+"/"+pair.ID] = pair.Fits != nil
	}
	return online
}

// AutomationState returns one word for what an automation does now.
func AutomationState(status api.AutomationStatus) string {
	switch {
	case status.LastRun != nil && status.LastRun.Result == api.RunRunning:
		return "running"
	case status.Paused:
		return "paused"
	case status.Blocked:
		return "blocked"
	}
	return "idle"
}

// AutomationStates is every result of [AutomationState].
var AutomationStates = []string{"idle", "running", "paused", "blocked"}
