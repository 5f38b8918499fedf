package cli

import (
	"cmp"
	"context"
	"os"
	"os/signal"
	"sync"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/bridge"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/logging"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/operator"
)

const configFlagUsage = "the config file (default: config.yaml or config.yml in /config, then in the working folder)"

func newRunCommand() *cobra.Command {
	var configFile, roleList string
	var operatorSettings *operator.Settings
	cmd := &cobra.Command{
		Use:   "rpdu2mqtt",
		Short: "Bridge rack PDUs to MQTT, Home Assistant and Prometheus",
		Long:  "Bridge rack PDUs to MQTT, Home Assistant and Prometheus.\n\nWithout a command, it runs the bridge until it is stopped.",
		RunE: func(cmd *cobra.Command, _ []string) error {
			logs := logging.New(cmd.OutOrStdout())
			defer logs.Close()
			roles, err := parseRoles(cmp.Or(roleList, os.Getenv("RPDU2MQTT_ROLE")), logs.Logger())
			if err != nil {
				return err
			}
			if roles.Operator {
				return runOperator(cmd.Context(), operatorSettings, logs)
			}
			options := bridge.Options{Logs: logs, BindAddress: os.Getenv("RPDU2MQTT_BIND_ADDRESS"), Roles: roles.Roles}
			companions, err := chooseSource(&options, configFile, logs.Logger())
			if err != nil {
				return err
			}
			if err := joinElection(&options); err != nil {
				return err
			}
			return runBridge(cmd.Context(), options, companions...)
		},
	}
	cmd.Flags().StringVar(&configFile, "config", "", configFlagUsage)
	cmd.Flags().StringVar(&roleList, "role", "", "what this process does: all, worker, api, ui or operator (default: RPDU2MQTT_ROLE, else all)")
	operatorSettings = addOperatorFlags(cmd)
	return cmd
}

// runBridge runs a bridge until it is stopped, and reloads it on SIGHUP. It reports ready to
// systemd once the ports are served, whether or not the broker and the PDUs are up.
func runBridge(ctx context.Context, options bridge.Options, companions ...companion) error {
	hangups := make(chan os.Signal, 1)
	signal.Notify(hangups, syscall.SIGHUP)
	defer close(hangups)
	defer signal.Stop(hangups)

	systemd := &supervisor{log: options.Logs.Logger()}
	options.OnStop = systemd.stopping
	running, err := bridge.Start(ctx, options)
	if err != nil {
		return err
	}
	systemd.ready()
	go func(ctx context.Context) {
		for range hangups {
			systemd.reloading()
			if running.Reload(ctx) != nil {
				running.RequestReload() // The bridge then keeps trying, in case a port or a file is only late.
			}
			systemd.ready()
		}
	}(ctx)
	var beside sync.WaitGroup
	defer beside.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	for _, run := range companions {
		beside.Go(func() { run(ctx, running) })
	}
	return running.Wait(ctx)
}
