// Package cli is the command line.
package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	configgen "github.com/rpdu2mqtt/rpdu2mqtt/generated/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/generated/crds"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/bridge"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/buildinfo"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/cli/remote"
)

// exitRestart tells a supervisor that restarts only failed processes to start this one again.
const exitRestart = 75

// Main runs the program until it is done or ctx ends, and returns its exit code.
func Main(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	root := newRootCommand()
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	switch err := root.ExecuteContext(ctx); {
	case err == nil:
		return 0
	case errors.Is(err, bridge.ErrRestart):
		return exitRestart
	default:
		_, _ = fmt.Fprintln(stderr, "rpdu2mqtt:", err)
		return remote.ExitCode(err)
	}
}

func newRootCommand() *cobra.Command {
	root := newRunCommand()
	root.Version = buildinfo.Version()
	root.SilenceErrors, root.SilenceUsage = true, true
	root.AddCommand(newDemoCommand(), newValidateCommand(), newProbeCommand(), newSimulateCommand(), newHealthcheckCommand(),
		newBackupCommand(), newRestoreCommand())
	remote.AddCommands(root)

	addPrinter(root, "version", "Print the version", []byte(buildinfo.Version()+"\n"))
	addPrinter(root, "schema", "Print the JSON Schema of config.yaml", configgen.Schema)
	addPrinter(root, "crd", "Print the CustomResourceDefinition of every kind, for kubectl apply", crds.All)
	addPrintingFlag(root, "emit-schema", `the same as "rpdu2mqtt schema"`, func() []byte { return configgen.Schema })
	addPrintingFlag(root, "emit-crd", "print the CustomResourceDefinition of RpduConfig alone", configCRD)
	return root
}

// addPrinter adds a command that prints a fixed text.
func addPrinter(root *cobra.Command, name, short string, text []byte) {
	root.AddCommand(&cobra.Command{Use: name, Short: short, Args: cobra.NoArgs, RunE: func(cmd *cobra.Command, _ []string) error {
		_, err := cmd.OutOrStdout().Write(text)
		return err
	}})
}

// addPrintingFlag adds one of upstream's flags that print in place of running.
func addPrintingFlag(root *cobra.Command, flag, usage string, text func() []byte) {
	wanted, otherwise := root.Flags().Bool(flag, false, usage), root.RunE
	root.RunE = func(cmd *cobra.Command, args []string) error {
		if !*wanted {
			return otherwise(cmd, args)
		}
		_, err := cmd.OutOrStdout().Write(text())
		return err
	}
}

// configCRD is the one document that scripts written for upstream expect.
func configCRD() []byte {
	for document := range bytes.SplitSeq(crds.All, []byte("\n---\n")) {
		if bytes.Contains(document, []byte("\n  name: rpduconfigs.")) {
			return slices.Concat(bytes.TrimSuffix(document, []byte("\n")), []byte("\n"))
		}
	}
	return nil
}
