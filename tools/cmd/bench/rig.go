package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/postgres"
)

const (
	loopback    = "127.0.0.1"
	parentTopic = "rPDU2MQTT"
	// The simulated PDUs' account.
	username, password = "bench", "bench-password"
)

// rig is a fresh broker, simulated PDUs and a subscriber, for one load.
type rig struct {
	*bench
	load
	ctx                       context.Context
	dir                       string
	processes                 []*process
	broker                    *net.TCPAddr
	brokerProcess             *process
	simulators                []*process
	health, metrics, api, web *net.TCPAddr
	urls                      []string
	healthy                   map[string]string // URLs by device
	// readings counts the measurements of the healthy PDUs, by the name of their metric.
	readings   map[string]int
	subscriber *subscriber
	postgres   *postgres.Server
}

func (b *bench) newRig(ctx context.Context, l load) (r *rig, err error) {
	r = &rig{bench: b, load: l, ctx: ctx, healthy: map[string]string{}, readings: map[string]int{}}
	if r.dir, err = os.MkdirTemp("", "rpdu2mqtt-bench-"); err != nil {
		return nil, err
	}
	for _, step := range []func() error{r.startBroker, r.startPostgres, r.startPDUs, r.subscribe} {
		if err := step(); err != nil {
			r.close()
			return nil, err
		}
	}
	return r, nil
}

func (r *rig) close() {
	for _, p := range slices.Backward(r.processes) {
		p.stop()
	}
	if r.postgres != nil {
		_ = r.postgres.Close()
	}
	_ = os.RemoveAll(r.dir)
}

func (r *rig) start(stdout io.Writer, name string, args ...string) (*process, error) {
	p, err := start(r.ctx, stdout, name, args...)
	if err == nil {
		r.processes = append(r.processes, p)
	}
	return p, err
}

func freeAddress() (*net.TCPAddr, error) {
	listener, err := net.Listen("tcp", loopback+":0")
	if err != nil {
		return nil, err
	}
	return listener.Addr().(*net.TCPAddr), listener.Close()
}

// startBroker runs Mosquitto without a config file, which keeps it on loopback.
func (r *rig) startBroker() (err error) {
	if r.broker, err = freeAddress(); err != nil {
		return err
	}
	r.brokerProcess, err = r.start(nil, r.mosquitto, "-p", strconv.Itoa(r.broker.Port))
	for err == nil {
		if conn, err := net.Dial("tcp", r.broker.String()); err == nil {
			return conn.Close()
		}
		err = r.brokerProcess.runFor(r.ctx, 10*time.Millisecond)
	}
	return err
}

// startSubject starts the program to be measured.
func (r *rig) startSubject() (*process, error) {
	for _, address := range []**net.TCPAddr{&r.health, &r.metrics, &r.api, &r.web} {
		var err error
		if *address, err = freeAddress(); err != nil {
			return nil, err
		}
	}
	switch r.program {
	case plainLoop:
		self, err := os.Executable()
		if err != nil {
			return nil, err
		}
		return r.start(nil, self, append([]string{"-plain", r.broker.String()}, r.urls...)...)
	case snmpExporter:
		return r.startExporter()
	}
	if err := r.saveConfig(r.config()); err != nil {
		return nil, err
	}
	return r.start(nil, r.binary, "--config", r.configFile())
}

func (r *rig) configFile() string { return filepath.Join(r.dir, "config.yaml") }

// saveConfig replaces the file in one step, so that a running bridge never reads half of it.
func (r *rig) saveConfig(text []byte) error {
	draft := r.configFile() + ".new"
	if err := os.WriteFile(draft, text, 0o600); err != nil {
		return err
	}
	return os.Rename(draft, r.configFile())
}

func (r *rig) config() []byte {
	text := fmt.Appendf(nil, "Health: {Port: %d}\nHomeAssistant:\n  DiscoveryEnabled: true\n", r.health.Port)
	if r.onChange {
		// Refreshes come after half of this, so that the window pays for one.
		text = fmt.Appendf(text, "  SensorExpireAfterSeconds: %.0f\n", 2*r.window.Seconds())
	}
	text = fmt.Appendf(text, "MQTT:\n  Connection: {Host: %s, Port: %d}\n  PublishOnChange: %t\n", loopback, r.broker.Port, r.onChange)
	if r.atMostOnce {
		text = append(text, "  Qos: 0\n"...)
	}
	if r.served {
		text = fmt.Appendf(text, "Prometheus: {Exporter: true, Port: %d}\nApi: {Enabled: true, Port: %d}\n", r.metrics.Port, r.api.Port)
	}
	if r.gui {
		text = fmt.Appendf(text, "Gui: {Enabled: true, Port: %d, Username: %s, Password: %s}\n", r.web.Port, username, password)
	}
	switch r.database {
	case postgreSQL:
		text = fmt.Appendf(text, "Storage: {Url: %q}\n", r.postgres.URL())
	case noDatabase:
		text = append(text, "Storage: {Enabled: false}\n"...)
	}
	text = append(text, "Pdus:\n"...)
	for i, url := range r.urls {
		text = fmt.Appendf(text, "  pdu%04d:\n    Connection: {Host: %q}\n    PollInterval: %.0f\n", i, url, r.interval.Seconds())
		switch {
		case r.troubled && r.isAPC(i):
			text = append(text, "    ActionsEnabled: true\n    Snmp: {WriteCommunity: private}\n"...)
		case r.troubled:
			text = fmt.Appendf(text, "    ActionsEnabled: true\n    Credentials: {Username: %s, Password: %s}\n", username, password)
		}
	}
	return text
}

// askWithoutReading requests the metrics and all readings, in turn and all at once, and takes only
// the status lines. The caller closes the connections, also after an error.
func (r *rig) askWithoutReading(count int) (conns []net.Conn, err error) {
	for i := range count {
		address, path := r.metrics, "/metrics"
		if i%2 == 1 {
			address, path = r.api, "/api/v1/readings"
		}
		conn, err := net.DialTCP("tcp", nil, address)
		if err != nil {
			return conns, err
		}
		conns = append(conns, conn)
		if _, err := fmt.Fprintf(conn, "GET %s HTTP/1.1\r\nHost: %s\r\n\r\n", path, address); err != nil {
			return conns, err
		}
	}
	const ok = "HTTP/1.1 200"
	for _, conn := range conns {
		status := make([]byte, len(ok))
		if _, err := io.ReadFull(conn, status); string(status) != ok {
			return conns, errors.Join(fmt.Errorf("%s answers %q", conn.RemoteAddr(), status), err)
		}
	}
	return conns, nil
}

// call makes a request, and decodes its JSON reply unless result is nil.
func call(ctx context.Context, method, url, body string, result any) error {
	request, err := http.NewRequestWithContext(ctx, method, url, strings.NewReader(body))
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	if response.StatusCode >= http.StatusMultipleChoices {
		return fmt.Errorf("%s %s: %s", method, url, response.Status)
	}
	if err != nil || result == nil {
		return err
	}
	return json.Unmarshal(reply, result)
}
