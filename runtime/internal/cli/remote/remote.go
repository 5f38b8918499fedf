// Package remote holds the commands that talk to a running bridge through its REST API.
package remote

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
)

// AddCommands adds the commands to root, under a heading of their own in the help.
func AddCommands(root *cobra.Command) {
	group := &cobra.Group{ID: "remote", Title: "Commands for a running bridge:"}
	root.AddGroup(group)
	for _, cmd := range []*cobra.Command{
		newStatusCommand(), newOutletsCommand(), newEnergyCommand(), newRunCommand(),
		newSwitchCommand(api.EquipmentOn, "Turn equipment or an outlet on"),
		newSwitchCommand(api.EquipmentOff, "Turn equipment or an outlet off"),
		newSwitchCommand(api.EquipmentReboot, "Turn equipment or an outlet off and on again"),
	} {
		cmd.GroupID = group.ID
		cmd.SetFlagErrorFunc(flagError)
		if cmd.ValidArgsFunction == nil {
			cmd.ValidArgsFunction = cobra.NoFileCompletions
		}
		root.AddCommand(cmd)
	}
	mendCompletionScripts(root)
}

func flagError(cmd *cobra.Command, err error) error {
	// For -token=SECRET, pflag would quote the whole argument.
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && unknown.GetSpecifiedShortnames() != "" {
		return errorf(exitUsage, "there is no flag -%s; a long flag begins with two hyphens", unknown.GetSpecifiedName())
	}
	return errorf(exitUsage, "%v; see %s --help", err, cmd.CommandPath())
}

// noArgs does not repeat the arguments as [cobra.NoArgs] does, since a stray one may be the token.
func noArgs(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return errorf(exitUsage, "%s takes only flags; see %s --help", cmd.Name(), cmd.CommandPath())
	}
	return nil
}

func oneName(cmd *cobra.Command, args []string) error {
	if len(args) != 1 || strings.TrimSpace(args[0]) == "" {
		return errorf(exitUsage, "%s takes one name; if it has spaces, put it in quotes", cmd.Name())
	}
	return nil
}
