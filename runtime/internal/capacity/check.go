package capacity

import (
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// WatchSettings returns a check that is degraded while an entry under Capacity matches nothing. A PDU
// that does not answer is left to its own check.
func WatchSettings(store *fleet.Store, log *slog.Logger) health.Watcher {
	return health.Watcher{
		ID: "capacity", Setting: "Capacity", Interval: 5 * time.Second,
		Used: func() bool {
			settings := store.Config().Capacity
			return len(settings.Circuits)+len(settings.FeedPairs) > 0
		},
		Fault:  func() error { return settingsFault(store) },
		Faults: health.NewTracker(log, "An entry under Capacity does not match its PDU", "Every entry under Capacity matches its PDU"),
	}
}

func settingsFault(store *fleet.Store) error {
	var problems []string
	find := func(setting string, ref model.DeviceRef) (*fleet.View, *pdu.Device) {
		view, device, err := equipment.FindDevice(store, ref)
		if errors.Is(err, equipment.ErrNoSuchPart) {
			problems = append(problems, setting+": "+err.Error())
		}
		return view, device
	}
	settings := store.Config().Capacity
	for _, entry := range settings.Circuits {
		// A PDU that is starting up lists only some of its parts.
		if view, device := find("Capacity.Circuits", entry.DeviceRef); device != nil && device.Available && view.Settled() {
			if err := mismatch(entry, device); err != nil {
				problems = append(problems, fmt.Sprintf("Capacity.Circuits: Pdus.%s %v", entry.Pdu, err))
			}
		}
	}
	for _, key := range slices.Sorted(maps.Keys(settings.FeedPairs)) {
		setting := "Capacity.FeedPairs." + key
		_, a := find(setting+".A", settings.FeedPairs[key].A)
		_, b := find(setting+".B", settings.FeedPairs[key].B)
		if a != nil && b != nil && a.ID == b.ID {
			problems = append(problems, setting+": "+errSameDevice.Error())
		}
	}
	return health.Summary(problems)
}

// mismatch returns what a device lacks for an entry. Its text follows the name of the PDU.
func mismatch(entry model.Circuit, device *pdu.Device) error {
	var keys []string
	wiring, hasSupply := wiringOf(device), false
	for i := range device.Entities {
		if entity := &device.Entities[i]; wiring.ratable(entity) {
			keys, hasSupply = append(keys, entity.Key), hasSupply || entity.Kind != pdu.KindBreaker
		}
	}
	outlets, _ := config.ParseOutletSet(entry.Outlets) // It was checked when it was loaded.
	switch {
	case len(keys) == 0 || entry.Entity == "" && !hasSupply:
		return errors.New("measures the current of no phase")
	case entry.Entity == "":
		return nil
	case !slices.Contains(keys, entry.Entity):
		return fmt.Errorf("has no phase or breaker %s that measures current, only %s", entry.Entity, strings.Join(keys, ", "))
	case len(outlets) > 0 && device.Entity(entry.Entity).Kind != pdu.KindBreaker:
		return fmt.Errorf("has Outlets for %s, which is not a breaker", entry.Entity)
	}
	for _, r := range outlets {
		if len(device.Outlets) > 0 && device.Outlet(r.Last-1) == nil {
			return fmt.Errorf("has no outlet %d", r.Last)
		}
	}
	return nil
}
