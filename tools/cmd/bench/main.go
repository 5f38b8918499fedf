// Command bench measures the binary beside a plain polling loop and snmp_exporter, against
// Mosquitto and simulated PDUs on loopback, and prints a Markdown table.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/toolbox"
)

// timeLimit ends a run that hangs.
const timeLimit = time.Hour

func main() {
	log.SetFlags(0)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx)
	stop()
	if err != nil {
		log.Fatal("bench: ", err)
	}
}

func run(ctx context.Context) error {
	var names []string
	for _, s := range scenarios {
		names = append(names, s.name)
	}
	binary := flag.String("binary", "bin/rpdu2mqtt", "the `file` to measure")
	only := flag.String("only", strings.Join(names, ","), "the `scenarios` to run")
	plain := flag.String("plain", "", "be the plain loop: publish to this `address` from the PDU URLs that follow")
	flag.Parse()
	if *plain != "" {
		return runPlainLoop(ctx, *plain, flag.Args())
	}

	chosen := strings.Split(*only, ",")
	for _, name := range chosen {
		if !slices.Contains(names, name) {
			return fmt.Errorf("there is no scenario %q; choose from %s", name, strings.Join(names, ", "))
		}
	}
	if runtime.GOOS != "linux" {
		return errors.New("CPU time and memory are read from /proc, which needs Linux")
	}
	mosquitto, err := find(toolbox.Mosquitto)
	if err != nil {
		return err
	}

	ctx, cancel := context.WithTimeout(ctx, timeLimit)
	defer cancel()
	b := &bench{binary: *binary, mosquitto: mosquitto, chosen: chosen, outcomes: map[load]*outcome{}}
	var (
		missed   int
		failures error
	)
	fmt.Print("| Measure | Target | Figure | Result |\n|---|---|---|---|\n")
	for _, s := range scenarios {
		if !slices.Contains(chosen, s.name) {
			continue
		}
		rows, err := s.run(ctx, b)
		if ctx.Err() != nil {
			return errors.Join(failures, ctx.Err())
		}
		if err != nil {
			fmt.Printf("| %s | | | **failed** |\n", s.name)
			failures = errors.Join(failures, fmt.Errorf("%s: %w", s.name, err))
		}
		for _, r := range rows {
			fmt.Println(r)
			if !r.met {
				missed++
			}
		}
	}
	if missed > 0 {
		return errors.Join(failures, fmt.Errorf("missed %d of the targets", missed))
	}
	return failures
}

func find(tool toolbox.Tool) (string, error) {
	box, err := toolbox.Open()
	if err != nil {
		return "", err
	}
	path, err := box.Find(tool)
	if err != nil {
		return "", fmt.Errorf("%s: %w; install it with: %s", tool.Name, err, tool.Install)
	}
	return path, nil
}
