package remote

import (
	"bufio"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
)

const namesHelp = `NAME is the key or name of equipment, the name or label of an outlet, or an outlet's address:
INSTANCE:NUMBER such as feed-a:3, or INSTANCE/DEVICE:NUMBER in a cluster. It must match whole, in
any case. If it matches several things, nothing is switched. The command is never sent twice.`

// switchCommand is on, off or reboot. Equipment and outlets have the same words for these.
type switchCommand struct {
	connection
	action    api.PowerAction
	yes, wait bool
}

func newSwitchCommand(action api.PowerAction, short string) *cobra.Command {
	s := &switchCommand{action: action}
	cmd := &cobra.Command{
		Use:               string(action) + " NAME",
		Short:             short,
		Long:              short + ".\n\n" + namesHelp + "\n\n" + exitCodesHelp,
		Example:           fmt.Sprintf("  rpdu2mqtt %[1]s \"backup nas\"\n  rpdu2mqtt %[1]s feed-a:3 --yes --wait", action),
		Args:              oneName,
		ValidArgsFunction: s.completing(targetNames),
		RunE:              func(cmd *cobra.Command, args []string) error { return s.run(cmd, args[0]) },
	}
	s.addFlags(cmd, commandTimeout)
	cmd.Flags().BoolVarP(&s.yes, "yes", "y", false, "do not ask before an off or a reboot")
	cmd.Flags().BoolVar(&s.wait, "wait", false, "return only once the PDU reports the result")
	return cmd
}

func (s *switchCommand) run(cmd *cobra.Command, name string) error {
	b, err := s.open()
	if err != nil {
		return err
	}
	r, err := read(cmd.Context(), b, func(ctx context.Context) (rack, error) { return b.rackFor(ctx, name) })
	if err != nil {
		return err
	}
	t, err := r.find(name)
	if err != nil {
		if len(r.match(name)) == 0 {
			err = explainNoMatch(err, name, b.unread(cmd.Context(), r))
		}
		return err
	}
	if s.action != api.EquipmentOn && !s.yes {
		verb := map[api.PowerAction]string{api.EquipmentOff: "Turn off", api.EquipmentReboot: "Reboot"}[s.action]
		if err := confirm(cmd, verb+" "+r.describe(t)+"?"); err != nil {
			return err
		}
	}

	ctx, cancel := b.limit(cmd.Context())
	defer cancel()
	var w *powerWait
	if s.wait {
		w = newPowerWait(ctx, b, r, t, s.action)
	}
	message, err := b.send(ctx, func(ctx context.Context) (api.Result, error) {
		if t.equipment != nil {
			return b.ControlEquipment(ctx, api.Named{Name: t.equipment.ID}, api.EquipmentCommand{Action: s.action})
		}
		return b.ControlOutlet(ctx, idOf(t.outlet.Instance, t.outlet.OutletRef), api.OutletCommand{Action: api.OutletAction(s.action)})
	})
	if err != nil {
		return err
	}
	sayf(cmd.OutOrStdout(), "%s: %s", t.displayName(), message)
	if !s.wait {
		return nil
	}
	if err := b.await(ctx, w.check); err != nil {
		return err
	}
	result := string(s.action)
	if s.action == api.EquipmentReboot {
		result = "on again"
	}
	sayf(cmd.OutOrStdout(), "%s: reported %s", t.displayName(), result)
	return nil
}

// confirm asks at the terminal, and returns nil only for a yes. Piped input is never taken for an answer.
func confirm(cmd *cobra.Command, question string) error {
	if _, isTerminal := terminalOf(cmd.InOrStdin()); !isTerminal {
		return errorf(exitDeclined, "%s asks first, and there is no terminal to ask at; add --yes", cmd.Name())
	}
	cmd.PrintErr(plain(question), " [y/N] ")
	answers := make(chan string, 1)
	go func() { // Ctrl-C ends the context, but not a read.
		line, _ := bufio.NewReader(cmd.InOrStdin()).ReadString('\n')
		answers <- line
	}()
	var answer string
	select {
	case answer = <-answers:
	case <-cmd.Context().Done():
	}
	if !strings.HasSuffix(answer, "\n") {
		cmd.PrintErrln()
	} else if sameName(answer, "y") || sameName(answer, "yes") {
		return nil
	}
	return errorf(exitDeclined, "nothing was switched")
}
