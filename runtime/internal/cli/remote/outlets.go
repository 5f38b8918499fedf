package remote

import (
	"cmp"
	"context"
	"io"

	"github.com/spf13/cobra"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
)

type outletsCommand struct {
	connection
	filter      api.Filter
	json, watch bool
}

func newOutletsCommand() *cobra.Command {
	o := &outletsCommand{}
	cmd := &cobra.Command{
		Use:   "outlets",
		Short: "List the outlets, with their state and power",
		Long:  "List the outlets, with the state that the PDU reports and their power. A dash means unknown.",
		Args:  noArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return o.run(cmd) },
	}
	o.addFlags(cmd, readTimeout)
	cmd.Flags().StringVar(&o.filter.Instance, "instance", "", "list only the outlets of this entry under Pdus")
	cmd.Flags().BoolVar(&o.json, "json", false, "print JSON; with --watch, one line for each change")
	cmd.Flags().BoolVar(&o.watch, "watch", false, "keep the list up to date until Ctrl-C")
	return cmd
}

func (o *outletsCommand) run(cmd *cobra.Command) error {
	b, err := o.open()
	if err != nil {
		return err
	}
	list := func(ctx context.Context) (string, error) {
		return read(ctx, b, func(ctx context.Context) (string, error) { return o.list(ctx, b) })
	}
	if o.watch {
		return watch(cmd, !o.json, list)
	}
	text, err := list(cmd.Context())
	if err == nil {
		_, err = io.WriteString(cmd.OutOrStdout(), text)
	}
	return err
}

func (o *outletsCommand) list(ctx context.Context, b *bridge) (string, error) {
	switch r, err := b.rack(ctx, o.filter); {
	case err != nil:
		return "", err
	case len(r.outlets) == 0 && o.filter.Instance != "":
		return "", errorf(exitName, "no instance called %q shows any outlets; rpdu2mqtt status lists the instances", o.filter.Instance)
	case !o.json:
		return r.outletTable().String(), nil
	case o.watch:
		return asJSON(r.outlets, "")
	default:
		return asJSON(r.outlets, "  ")
	}
}

func (r rack) outletTable() table {
	t, addresses, fed := table{{"OUTLET", "NAME", "STATE", "POWER", "ENERGY", "EQUIPMENT", "NOTES"}}, r.addresses(), r.fed()
	for i, o := range r.outlets {
		var n notes
		n.addIf(!o.Available, "not answering")
		n.addIf(orZero(o.State) != reportedState(o), "turning "+orZero(o.State))
		n.addIf(o.Locked, "locked")
		n.addIf(!o.Switchable, "cannot be switched")
		n.addIf(o.ManagedBy != nil, "managed by the RpduOutlet "+orZero(o.ManagedBy).Name)
		t.add(addresses[i], o.Name, cmp.Or(reportedState(o), unknownCell), quantity(o.Power), quantity(o.Energy), fed[o.OutletRef], n.String())
	}
	return t
}

// quantity keeps the PDU's own unit, and gives a large unit enough decimals.
func quantity(q *api.Quantity) string {
	switch {
	case q == nil:
		return unknownCell
	case q.Units == "W" || q.Units == "Wh":
		return number(&q.Value, 0, q.Units)
	}
	return number(&q.Value, 3, q.Units)
}
