package control

import (
	"log/slog"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health"
)

// WatchLocks returns a check that is degraded while a lock in the configuration matches no outlet.
func WatchLocks(store *fleet.Store, log *slog.Logger) health.Watcher {
	return health.Watcher{
		ID: "locks", Setting: "Overrides", Used: func() bool { return true }, Interval: time.Second,
		Fault:  func() error { return LockFault(store.Config().Overrides, store.Views()) },
		Faults: health.NewTracker(log, "A lock matches no outlet", "Every lock matches an outlet"),
	}
}

// LogRemovedLocks warns of each lock that a new configuration no longer has.
func LogRemovedLocks(log *slog.Logger, before, after model.Overrides) {
	for id, device := range before.Devices {
		for number, outlet := range device.Outlets {
			if outlet.Locked && !after.Devices[id].Outlets[number].Locked {
				log.Warn("An outlet is no longer locked", "device", id, "number", number)
			}
		}
	}
}
