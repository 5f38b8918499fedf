package bridge

import (
	"context"
	"fmt"
	"net"
	"slices"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu/link"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web"
)

// Preflight returns the problems that would keep a valid configuration from being applied, such as a
// port in use. It changes nothing. If such a configuration were saved, the next start would fail too.
func (b *Bridge) Preflight(ctx context.Context, cfg *config.Effective) (problems config.Problems) {
	_, errs := planFor(cfg)
	for _, err := range errs {
		problems = append(problems, config.ProblemsOf(err)...)
	}

	if !cfg.HasBroker() && b.store.Config().HasBroker() && !b.alone() {
		problems = append(problems, config.Problem{Path: "MQTT.Connection.Host", Message: brokerLinksProcesses})
	}

	b.mu.Lock()
	defer b.mu.Unlock()
	running, wanted := b.parts.servers(b.store.Config()), b.parts.servers(cfg)
	for _, service := range wanted {
		_, err := service.LoadTLS(b.log)
		problems = append(problems, config.ProblemsOf(err)...)
		samePort := func(other web.Service) bool { return other.Port == service.Port }
		unchanged := slices.ContainsFunc(running, func(old web.Service) bool { return samePort(old) && old.Setting == service.Setting })
		rival := slices.IndexFunc(wanted, func(other web.Service) bool { return samePort(other) && other.Setting != service.Setting })
		switch {
		case unchanged:
		case rival >= 0:
			problems = append(problems, config.Problem{Path: service.Setting, Message: "is the same as " + wanted[rival].Setting})
		case !slices.ContainsFunc(running, samePort):
			if err := tryPort(ctx, config.HostPort(b.listeners.Address, service.Port)); err != nil {
				problems = append(problems, config.Problem{Path: service.Setting, Message: "cannot be used: " + err.Error()})
			}
		}
	}
	return problems
}

func tryPort(ctx context.Context, address string) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return err
	}
	return listener.Close()
}

func tryPDU(ctx context.Context, cfg *config.Effective, instance string) (*pdu.Snapshot, error) {
	settings, err := link.From(cfg, instance)
	if err != nil {
		return nil, err
	}
	driver := settings.Open()
	defer driver.Close()
	snapshot, err := driver.Read(ctx)
	if err != nil || !cfg.Pdus[instance].ActionsEnabled {
		return snapshot, err
	}
	if err := pdu.CheckControl(ctx, driver); err != nil {
		return nil, fmt.Errorf("the PDU can be read, but commands would fail: %w", err)
	}
	return snapshot, nil
}
