// Command rpdu2mqtt bridges rack PDUs to MQTT, Home Assistant and Prometheus.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/cli"
)

// gcPercent makes the garbage collector run sooner than Go's default of 100. That costs a little
// CPU time, and keeps the heap smaller.
const gcPercent = 40

func main() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	code := cli.Main(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(code)
}
