// Package demo sets up a simulated rack for the real bridge to run against.
package demo

import (
	"context"
	_ "embed"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config/edit/safefile"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/demo/broker"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu/geist/sim"
	snmpsim "github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu/snmp/sim"
)

// Host is the only address that the demo listens on.
const Host = "127.0.0.1"

// APIKey opens the REST API's writes, which reach only the simulated PDUs.
const APIKey = "demo"

// Ports holds the demo's preferred ports. A port that is 0 or in use is replaced by a free
// one.
type Ports struct{ GUI, API, MQTT, Metrics, Health int }

// Rack is simulated PDUs, a broker, and a config file that joins them.
type Rack struct {
	ConfigFile string
	Ports      Ports
	// Reserved holds the bridge's ports, which another program could take while the history is made up.
	Reserved map[model.Port]net.Listener
	// PDUs is the Geists: one with probes, a three-phase one and a OneView cluster.
	PDUs []PDU
	// APC and UPS are the URLs of the two SNMP devices.
	APC, UPS *url.URL
	// Hosts is the URL of the simulated hosts, which the automations and notifications call.
	Hosts string

	// site is as it was at the start.
	site     site
	cleanups []func()
}

// PDU is one simulated PDU.
type PDU struct {
	URL string
	// DeviceID is its level in the topic tree.
	DeviceID string
}

// lag is how long the PDUs take to show a command, as real ones do.
const lag = time.Second

// Start sets a rack up, whose hosts write to log. Close it when done.
func Start(ctx context.Context, wanted Ports, log *slog.Logger) (_ *Rack, err error) {
	rack := &Rack{Ports: wanted, Reserved: map[model.Port]net.Listener{}}
	defer func() {
		if err != nil {
			rack.Close()
		}
	}()

	for i, kind := range []sim.Model{sim.WithProbes, sim.ThreePhase, sim.OneView} {
		unit, err := sim.New(sim.Options{Model: kind, Number: i + 1, Members: 1, Seed: uint64(i), Lag: lag})
		if err != nil {
			return nil, err
		}
		server, err := sim.Serve(ctx, unit, sim.Listen{Host: Host})
		if err != nil {
			return nil, err
		}
		rack.cleanups = append(rack.cleanups, server.Close)
		rack.PDUs = append(rack.PDUs, PDU{URL: server.URL.String(), DeviceID: unit.ID()})
		if i == 0 {
			if rack.Hosts, err = rack.serveHosts(ctx, unit, log); err != nil {
				return nil, err
			}
		}
	}

	if rack.APC, err = rack.serveSNMP(ctx, snmpsim.APC); err != nil {
		return nil, err
	}
	if rack.UPS, err = rack.serveSNMP(ctx, snmpsim.UPS); err != nil {
		return nil, err
	}

	listener, err := listen(ctx, &rack.Ports.MQTT)
	if err != nil {
		return nil, err
	}
	stopBroker, err := broker.Serve(listener)
	if err != nil {
		return nil, err
	}
	rack.cleanups = append(rack.cleanups, stopBroker)

	for _, port := range []*int{&rack.Ports.GUI, &rack.Ports.API, &rack.Ports.Metrics, &rack.Ports.Health} {
		reserved, err := listen(ctx, port)
		if err != nil {
			return nil, err
		}
		rack.Reserved[model.Port(*port)] = reserved
		rack.cleanups = append(rack.cleanups, func() { _ = reserved.Close() }) // The bridge may have closed it.
	}
	return rack, rack.writeConfig(ctx)
}

func (r *Rack) serveSNMP(ctx context.Context, model snmpsim.Model) (*url.URL, error) {
	agent, err := snmpsim.New(snmpsim.Options{Model: model, Lag: lag})
	if err != nil {
		return nil, err
	}
	server, err := snmpsim.Serve(ctx, agent, net.JoinHostPort(Host, "0"))
	if err != nil {
		return nil, err
	}
	r.cleanups = append(r.cleanups, server.Close)
	return server.URL, nil
}

// Close stops the rack and removes its config file.
func (r *Rack) Close() {
	for _, cleanup := range slices.Backward(r.cleanups) {
		cleanup()
	}
}

// listen binds a port, or another if it is taken, and stores which.
func listen(ctx context.Context, port *int) (net.Listener, error) {
	var config net.ListenConfig
	listener, err := config.Listen(ctx, "tcp", net.JoinHostPort(Host, strconv.Itoa(*port)))
	if err != nil {
		if listener, err = config.Listen(ctx, "tcp", net.JoinHostPort(Host, "0")); err != nil {
			return nil, err
		}
	}
	*port = listener.Addr().(*net.TCPAddr).Port
	return listener, nil
}

func (r *Rack) writeConfig(ctx context.Context) error {
	folder, err := os.MkdirTemp("", "rpdu2mqtt-demo-")
	if err != nil {
		return err
	}
	r.cleanups = append(r.cleanups, func() { _ = os.RemoveAll(folder) })
	r.ConfigFile = filepath.Join(folder, "config.yaml")
	var pdus []byte
	for i, name := range []string{"default", "three-phase", "cluster"} {
		pdus = fmt.Appendf(pdus, pduConfig, name, r.PDUs[i].URL, sim.DefaultUsername, sim.DefaultPassword)
	}
	pdus = fmt.Appendf(pdus, snmpConfig, r.APC, snmpsim.DefaultWriteCommunity, r.UPS)
	content := fmt.Appendf(nil, rackConfig, Host, r.Ports.MQTT, pdus, r.PDUs[0].DeviceID,
		r.Ports.GUI, r.Ports.API, APIKey, r.Ports.Metrics, r.Ports.Health)
	content = append(content, strings.ReplaceAll(equipmentConfig, "$HOSTS", r.Hosts)...)
	if content, err = r.addSite(ctx, content); err != nil {
		return err
	}
	return safefile.Create(r.ConfigFile, content)
}

// equipmentConfig is the equipment, its ratings and its automations.
//
//go:embed rack.yaml
var equipmentConfig string

const rackConfig = `# The demo's configuration. Edits apply at once. It is deleted when the demo ends.
MQTT:
  Connection:
    Host: %s
    Port: %d
Pdus:%s
Overrides:
  Devices:
    %q:
      Outlets:
        "2":
          Locked: true # No source can switch it off.
Gui:
  Enabled: true
  Port: %d
  AuthType: None # The demo listens on loopback only.
Api:
  Enabled: true
  Port: %d
  ApiKey: %s
HomeAssistant:
  DiscoveryEnabled: true
Prometheus:
  Exporter: true
  Port: %d
Tariff:
  Price: 0.30
  Currency: EUR
  Periods:
    night: {From: "22:00", To: "06:00", Price: 0.22}
Health:
  Port: %d
`

const pduConfig = `
  %s:
    Connection:
      Host: %s
    Credentials:
      Username: %s
      Password: %s
    PollInterval: 2
    ActionsEnabled: true`

const snmpConfig = `
  feed-b:
    Connection:
      Host: %s
    Snmp:
      WriteCommunity: %s
    PollInterval: 2
    ActionsEnabled: true
  ups:
    Connection:
      Host: %s
    PollInterval: 2`
