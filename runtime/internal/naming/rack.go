package naming

import (
	"strings"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

// The levels below a device, a piece of equipment, an automation or a pair of feeds.
const (
	CapacityLevel  = "capacity"
	LoadLevel      = "load"
	HeadroomLevel  = "headroom"
	PeakLevel      = "peak"
	OverLimitLevel = "overLimit"
	FitsLevel      = "fits"

	StateLevel     = "state"
	PowerLevel     = "power"
	EnergyLevel    = "energy"
	RedundantLevel = "redundant"
	ResultLevel    = "result"
	NextRunLevel   = "nextRun"
)

// FeedPairsLevel is just below ParentTopic.
const FeedPairsLevel = "feedPairs"

// EntryLevels is the levels that hold entries of the configuration, each under its key.
var EntryLevels = []string{EquipmentLevel, AutomationsLevel, FeedPairsLevel}

// Entry reports whether a path is that of a piece of equipment, an automation or a pair of feeds,
// and whether the configuration has it.
func Entry(cfg *model.Config, path string) (isEntry, configured bool) {
	switch level, key, _ := strings.Cut(path, "/"); level {
	case EquipmentLevel:
		_, configured = cfg.Equipment[key]
	case AutomationsLevel:
		_, configured = cfg.Automations[key]
	case FeedPairsLevel:
		_, configured = cfg.Capacity.FeedPairs[key]
	default:
		return false, false
	}
	return true, configured
}

// AlarmOf returns the alarm topics of the thing at path.
func AlarmOf(cfg *model.Config, path string) AlarmTopics {
	return (&Name{Topic: Topic(cfg, path)}).AlarmTopics(OwnAlarm)
}
