package storage

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage/database"
)

func TestOwnersReadOnlyTheTimeThatWasTheirs(t *testing.T) {
	onBoth(t, func(t *testing.T, db string) {
		begin, sections := at(lastHours), slowPdu+db+acmeHasBoth+"Overrides: {Devices: {A: {Outlets: {1: {Name: First}, 2: {Name: Second}}}}}\n"
		p := start(t, sections)
		p.steady(begin, begin, quarter)
		p.reassign(sections)
		p.steady(begin.Add(quarter), begin.Add(135*time.Minute), quarter)
		p.now = p.now.Add(time.Minute) // The second outlet goes to zeta at 00:30.
		p.reassign(strings.Replace(sections, "nas: {Owner: acme", "nas: {Owner: zeta", 1))
		p.steady(begin.Add(150*time.Minute), begin.Add(5*time.Hour), quarter)
		p.save()
		acme, zeta := []string{"acme"}, []string{"zeta"}

		used := func(row api.EnergyRow) string {
			return fmt.Sprint(row.Owner, "/", row.Name, " ", row.KWh, " ", row.Missing)
		}
		p.expect(EnergyQuery{Owners: acme}, used, "/First 5 0", "/Outlet 2 0.5 0")
		p.expect(EnergyQuery{Owners: zeta}, used, "/Second 0.5 0")
		p.expect(EnergyQuery{Owners: zeta, Device: "A", Index: new(0)}, used)
		p.expect(EnergyQuery{Owners: zeta, By: api.ByOwner}, used, "zeta/zeta 0.5 0")
		p.expect(EnergyQuery{Owners: zeta, By: api.ByEquipment, Owner: "acme"}, used)

		chart := HistoryQuery{Device: "A", Outlet: 2, From: begin.Add(2 * time.Hour), To: begin.Add(3 * time.Hour), Points: 4, Owners: acme}
		p.expectChart(chart, "Outlet 2 by 900; W 200/200 200/200 null null")
		chart.Owners = zeta
		p.expectChart(chart, "Second by 900; W null null 200/200 200/200")
		chart.From, chart.To = begin, begin.Add(4*time.Hour) // The hour of the move is neither's.
		p.expectChart(chart, "Second by 3600; W null null null 200/200")
		chart.Outlet = 1
		if _, err := p.History(t.Context(), chart, p.now); !errors.Is(err, ErrNotOwned) {
			t.Errorf("the chart of another's outlet gives %v", err)
		}

		for _, minute := range []int{149, 150} {
			for _, target := range []pdu.Target{
				pdu.OutletRef{Device: "A", Index: 1}.Target(), {Kind: pdu.TargetEquipment, Key: "nas"},
				{Kind: pdu.TargetDevice, Device: "A"}, {Kind: pdu.TargetAutomation, Key: "nas"},
			} {
				p.Audit.Record(control.Result{Request: control.Request{Target: target}, Time: begin.Add(time.Duration(minute) * time.Minute), Message: fmt.Sprint(minute)})
			}
		}
		p.entries(database.Filter{})
		for _, c := range []struct {
			owner string
			limit int
			want  string
		}{{"acme", 9, "149 149 "}, {"acme", 1, "149 "}, {"zeta", 9, "150 150 "}, {"other", 9, ""}} {
			got := ""
			for _, entry := range must(p.Entries(t.Context(), database.Filter{Limit: c.limit}, c.owner)) {
				got += entry.Message + " "
			}
			if got != c.want {
				t.Errorf("%s reads %q, want %q", c.owner, got, c.want)
			}
		}
	})
}
