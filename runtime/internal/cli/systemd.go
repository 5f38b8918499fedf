package cli

import (
	"log/slog"
	"sync"

	"github.com/coreos/go-systemd/v22/daemon"
)

// supervisor tells systemd what the bridge is doing. Without NOTIFY_SOCKET it does nothing.
type supervisor struct {
	log *slog.Logger
	// mu keeps a reload from reporting ready after the stop has been reported.
	mu      sync.Mutex
	stopped bool
}

func (s *supervisor) ready() { s.notify(daemon.SdNotifyReady) }

// reloading includes the time, which a unit of Type=notify-reload needs.
func (s *supervisor) reloading() {
	s.notify(daemon.SdNotifyReloading + "\n" + daemon.SdNotifyMonotonicUsec())
}

func (s *supervisor) stopping() { s.notify(daemon.SdNotifyStopping) }

func (s *supervisor) notify(state string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stopped {
		return
	}
	s.stopped = state == daemon.SdNotifyStopping
	if _, err := daemon.SdNotify(false, state); err != nil {
		s.log.Warn("Cannot notify systemd", "error", err)
	}
}
