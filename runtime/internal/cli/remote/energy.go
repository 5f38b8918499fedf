package remote

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
)

var consumers = []string{string(api.ByOutlet), string(api.ByDevice), string(api.ByEquipment), string(api.ByOwner), string(api.ByNode)}

type energyCommand struct {
	connection
	month, by string
	csv, json bool
}

func newEnergyCommand() *cobra.Command {
	e := &energyCommand{}
	cmd := &cobra.Command{
		Use:     "energy",
		Short:   "Report a month's energy and its cost",
		Long:    "Report a month's energy and its cost. The month begins and ends in the bridge's Tariff.TimeZone.",
		Example: "  rpdu2mqtt energy --month 2026-11 --by owner --csv > november.csv",
		Args:    noArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return e.run(cmd) },
	}
	e.addFlags(cmd, readTimeout)
	cmd.Flags().StringVar(&e.month, "month", "", "the month, such as 2026-11 (default: this month so far)")
	cmd.Flags().StringVar(&e.by, "by", string(api.ByOutlet), "what a row stands for: "+strings.Join(consumers, ", "))
	cmd.Flags().BoolVar(&e.csv, "csv", false, "print CSV for a spreadsheet")
	cmd.Flags().BoolVar(&e.json, "json", false, "print JSON")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("by", cobra.FixedCompletions(consumers, cobra.ShellCompDirectiveNoFileComp)))
	return cmd
}

func (e *energyCommand) query() (api.EnergyQuery, error) {
	query := api.EnergyQuery{By: api.Consumer(strings.ToLower(e.by))}
	switch {
	case e.csv && e.json:
		return query, errorf(exitUsage, "give --csv or --json, but not both")
	case !slices.Contains(consumers, string(query.By)):
		return query, errorf(exitUsage, "--by must be one of %s, not %q", strings.Join(consumers, ", "), e.by)
	case e.month == "":
		return query, nil
	}
	start, err := time.Parse("2006-01", e.month)
	if err != nil {
		return query, errorf(exitUsage, "--month must be a year and a month such as 2026-11, not %q", e.month)
	}
	query.From, query.To = start.Format(time.DateOnly), start.AddDate(0, 1, 0).Format(time.DateOnly)
	return query, nil
}

func (e *energyCommand) run(cmd *cobra.Command) error {
	query, err := e.query()
	if err != nil {
		return err
	}
	b, err := e.open()
	if err != nil {
		return err
	}
	text, err := read(cmd.Context(), b, func(ctx context.Context) (string, error) { return e.report(ctx, b, query) })
	if err == nil {
		_, err = io.WriteString(cmd.OutOrStdout(), text)
	}
	return err
}

func (e *energyCommand) report(ctx context.Context, b *bridge, query api.EnergyQuery) (string, error) {
	if e.csv {
		file, err := b.ListEnergyCSV(ctx, query)
		return plainExcept(string(file), "\r\n"), err
	}
	switch rows, err := b.ListEnergy(ctx, query); {
	case err != nil:
		return "", err
	case e.json:
		return asJSON(rows, "  ")
	case len(rows) == 0:
		return fmt.Sprintf("No energy is recorded by %s for %s.\n", query.By, cmp.Or(e.month, "this month")), nil
	default:
		return energyTable(query.By, rows).String(), nil
	}
}

func energyTable(by api.Consumer, rows []api.EnergyRow) table {
	headings, _ := consumerCells(by, api.EnergyRow{})
	t := table{append(headings, "ENERGY", "COST", "PEAK", "NOTES")}
	for _, row := range rows {
		var n notes
		n.addIf(row.Missing > 0, percent(row.Missing)+" of the time is missing")
		n.addIf(row.Estimated > 0, percent(row.Estimated)+" is spread over gaps")
		n.addIf(row.Integrated, "computed from power")
		n.addIf(row.UPS, "a UPS that may feed other rows")
		n.addIf(row.Simulated, "simulated")
		_, cells := consumerCells(by, row)
		t.add(append(cells, number(&row.KWh, 3, "kWh"), number(row.Cost, 2, row.Currency), number(row.Peak, 0, "W"), n.String())...)
	}
	return t
}

// consumerCells returns the columns that say what a row stands for.
func consumerCells(by api.Consumer, row api.EnergyRow) (headings, cells []string) {
	owner := cmp.Or(row.Owner, "(no owner)")
	switch by {
	case api.ByOwner:
		return []string{"OWNER"}, []string{owner}
	case api.ByEquipment:
		return []string{"EQUIPMENT", "NAME", "OWNER"}, []string{row.Equipment, row.Name, owner}
	case api.ByDevice:
		return []string{"INSTANCE", "DEVICE"}, []string{row.Instance, row.Name}
	case api.ByNode:
		return []string{"NODE", "NAME"}, []string{row.Node, row.Name}
	}
	return []string{"INSTANCE", "DEVICE", "OUTLET", "NAME"}, []string{row.Instance, row.DeviceName, strconv.Itoa(row.Number), row.Name}
}

func percent(share float64) string {
	switch {
	case share < 0.01:
		return "under 1%"
	case share > 0.99 && share < 1:
		return "over 99%"
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}
