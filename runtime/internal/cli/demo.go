package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/bridge"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config/source/file"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/demo"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/logging"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage"
)

const demoBanner = `The bridge is reading a simulated rack, whose history is simulated too. Ctrl-C stops it.

  Open     http://%[1]s:%[2]d/

  API      http://%[1]s:%[3]d/scalar/v1 (the key for writes is "` + demo.APIKey + `")
  Metrics  http://%[1]s:%[4]d/metrics
  Health   http://%[1]s:%[5]d/health/integrations
  Broker   mqtt://%[1]s:%[6]d
  PDU      %[7]s/api
  SNMP     %[10]s (an APC PDU), snmp://%[11]s (a UPS)
  Config   %[8]s

  Watch    mosquitto_sub -h %[1]s -p %[6]d -v -t 'rPDU2MQTT/%[9]s/outlets/0/#'
  Switch   mosquitto_pub -h %[1]s -p %[6]d -t rPDU2MQTT/%[9]s/outlets/0/set -m off
  Reboot   mosquitto_pub -h %[1]s -p %[6]d -t rPDU2MQTT/equipment/hypervisor-2/control -m reboot

To try the command line, run these in another terminal:

  export RPDU2MQTT_URL=http://%[1]s:%[3]d RPDU2MQTT_TOKEN=` + demo.APIKey + `
  %[13]s status
  %[13]s reboot hypervisor-2 --wait

Each of these starts an automation after about ten seconds:

  Hang     curl -X POST %[12]s/modem/hang
  Outage   curl -X PUT -d on-battery http://%[11]s/sim/fault
  Mains    curl -X PUT -d none http://%[11]s/sim/fault

`

func newDemoCommand() *cobra.Command {
	var ports demo.Ports
	var historyDays int
	cmd := &cobra.Command{
		Use:   "demo",
		Short: "Run the bridge against simulated PDUs and a built-in broker",
		Long: "Run the bridge against simulated PDUs and a built-in broker, on loopback.\n\n" +
			"If a port is 0 or already in use, a free port is chosen instead.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if historyDays < 0 || historyDays > demo.MostHistoryDays {
				return fmt.Errorf("--history-days must be from 0 to %d", demo.MostHistoryDays)
			}
			logs := logging.New(cmd.OutOrStdout())
			defer logs.Close()
			rack, err := demo.Start(cmd.Context(), ports, logs.Logger())
			if err != nil {
				return err
			}
			defer rack.Close()
			if err := rack.AddHistory(cmd.Context(), historyDays); err != nil {
				return err
			}
			bound, pdu := rack.Ports, rack.PDUs[0]
			if _, err := fmt.Fprintf(cmd.OutOrStdout(), demoBanner, demo.Host, bound.GUI, bound.API, bound.Metrics, bound.Health, bound.MQTT,
				pdu.URL, rack.ConfigFile, pdu.DeviceID, rack.APC, rack.UPS.Host, rack.Hosts, invocation()); err != nil {
				return err
			}
			// No environment: the user's real credentials have no place in a demo.
			return runBridge(cmd.Context(), bridge.Options{
				Source: file.New(rack.ConfigFile, nil), Home: storage.HomeOf(rack.ConfigFile, nil), Logs: logs,
				BindAddress: demo.Host, Reserved: rack.Reserved,
			})
		},
	}
	cmd.Flags().IntVar(&ports.GUI, "gui-port", 8080, "the port of the web interface")
	cmd.Flags().IntVar(&ports.API, "api-port", 8082, "the port of the REST API")
	cmd.Flags().IntVar(&ports.MQTT, "mqtt-port", 1883, "the broker's port")
	cmd.Flags().IntVar(&ports.Metrics, "metrics-port", 9184, "the port of /metrics")
	cmd.Flags().IntVar(&ports.Health, "health-port", 8081, "the port of the health checks")
	cmd.Flags().IntVar(&historyDays, "history-days", 63, "how many days of simulated history to start with")
	return cmd
}

// invocation returns how to run this program again. Under "make demo", that is not its own path, which is a temporary one.
func invocation() string {
	if strings.Contains(os.Args[0], "go-build") {
		return "go run ./runtime/cmd/rpdu2mqtt"
	}
	return os.Args[0]
}
