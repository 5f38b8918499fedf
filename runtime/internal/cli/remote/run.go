package remote

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
)

type runCommand struct {
	connection
	wait bool
}

func newRunCommand() *cobra.Command {
	r := &runCommand{}
	cmd := &cobra.Command{
		Use:   "run AUTOMATION",
		Short: "Start an automation",
		Long: "Start an automation. Its key must match whole, in any case.\n\n" +
			"With --wait, the exit code tells how the run ended: 6 if a step failed, 8 if the run was\n" +
			"cancelled or interrupted, and 5 if the automation only observes.\n\n" + exitCodesHelp,
		Example:           "  rpdu2mqtt run start-rack --wait --timeout 20m",
		Args:              oneName,
		ValidArgsFunction: r.completing(automationNames),
		RunE:              func(cmd *cobra.Command, args []string) error { return r.run(cmd, args[0]) },
	}
	r.addFlags(cmd, commandTimeout)
	cmd.Flags().BoolVar(&r.wait, "wait", false, "return only once the run has ended")
	return cmd
}

func (r *runCommand) run(cmd *cobra.Command, name string) error {
	b, err := r.open()
	if err != nil {
		return err
	}
	all, err := read(cmd.Context(), b, b.ListAutomations)
	if err != nil {
		return err
	}
	automation, err := findAutomation(all, name)
	if err != nil {
		return err
	}

	ctx, cancel := b.limit(cmd.Context())
	defer cancel()
	message, err := b.send(ctx, func(ctx context.Context) (api.Result, error) {
		return b.ControlAutomation(ctx, api.Named{Name: automation.ID}, api.AutomationCommand{Action: api.AutomationRun})
	})
	if err != nil {
		return err
	}
	sayf(cmd.OutOrStdout(), "%s", message)
	if !r.wait {
		return nil
	}
	w := runWait{bridge: b, key: automation.ID, previous: orZero(automation.LastRun).Started}
	if err := b.await(ctx, w.check); err != nil {
		return err
	}
	sayf(cmd.OutOrStdout(), "%s: %s", automation.ID, w.report.Message)
	return nil
}

// findAutomation prefers the exact key, which is the only way to tell keys apart that differ in case.
func findAutomation(all []api.AutomationStatus, name string) (found api.AutomationStatus, err error) {
	var choices table
	for _, automation := range all {
		if automation.ID == name {
			return automation, nil
		}
		if sameName(automation.ID, name) {
			found = automation
			choices.add("", automation.ID, automation.Trigger)
		}
	}
	switch len(choices) {
	case 0:
		return found, errorf(exitName, "no automation is called %q; rpdu2mqtt status lists them", name)
	case 1:
		return found, nil
	}
	return api.AutomationStatus{}, ambiguous(name, choices)
}

// runWait follows one run, which it knows by the time of its start.
type runWait struct {
	*bridge
	key string
	// previous is the start of the last run before the command. A replica may show that one for a moment longer.
	previous time.Time
	// report is the latest of the run, or nil until it has shown.
	report *api.RunReport
}

func (w *runWait) check(ctx context.Context) (outstanding string, err error) {
	all, err := w.ListAutomations(ctx)
	if err != nil {
		return "", err
	}
	i := slices.IndexFunc(all, func(a api.AutomationStatus) bool { return a.ID == w.key })
	if i < 0 {
		return "", errorf(exitUnconfirmed, "%s has started, but was removed from the configuration before its end was seen", w.key)
	}
	switch last := all[i].LastRun; {
	case last == nil || last.Started.Equal(w.previous):
		return "the bridge does not show the run", nil
	case w.report != nil && !last.Started.Equal(w.report.Started), last.Result == api.RunSkipped:
		return "", errorf(exitUnconfirmed, "a later run of %s has taken the place of this one; the audit trail tells how it ended", w.key)
	default:
		w.report = last
	}
	switch w.report.Result {
	case api.RunRunning:
		return fmt.Sprintf("%s is still running; %s", w.key, w.report.Message), nil
	case api.RunDone:
		return "", nil
	case api.RunObserved:
		return "", errorf(exitRefused, "%s has switched nothing, as it only observes", w.key)
	case api.RunFailed:
		return "", errorf(exitFailed, "%s has failed: %s", w.key, w.report.Message)
	}
	return "", errorf(exitPartial, "%s did not finish: %s", w.key, w.report.Message)
}
