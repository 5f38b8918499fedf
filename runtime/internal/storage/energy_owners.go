package storage

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage/database"
)

// payer is what a row stands for in a report by equipment or owner, or in one of some owners' outlets.
type payer struct {
	equipment, owner string
	outlet           pdu.OutletRef
}

// bill is the totals of one payer.
type bill struct {
	totals  []total
	tenures []tenure
}

// tenure is a time in which an outlet's energy went to one bill.
type tenure struct {
	outlet pdu.OutletRef
	span
	totals []total
}

// ByPayer reports whether the rows stand for equipment or owners.
func (q EnergyQuery) ByPayer() bool { return q.By == api.ByEquipment || q.By == api.ByOwner }

// byTenure reports whether the report depends on whose each outlet was.
func (q EnergyQuery) byTenure() bool { return q.ByPayer() || q.Owners != nil }

// payerOf returns the row that an outlet's energy goes to under an assignment, if the query asks for it.
func (q EnergyQuery) payerOf(outlet pdu.OutletRef, a database.Assignment) (p payer, wanted bool) {
	wanted = a.Equipment != "" && (q.Owners == nil || slices.Contains(q.Owners, a.Owner)) &&
		(q.Equipment == "" || q.Equipment == a.Equipment) && (q.Owner == "" || q.Owner == a.Owner) && (q.Index == nil || *q.Index == outlet.Index)
	switch q.By {
	case api.ByEquipment:
		return payer{equipment: a.Equipment, owner: a.Owner}, wanted
	case api.ByOwner:
		return payer{owner: a.Owner}, wanted
	}
	return payer{outlet: outlet}, wanted
}

// openBills makes room for each payer that is asked for, and gives the accounts their tenures.
func (r *report) openBills(assigned timeline, accounts []*account) (map[payer]*bill, error) {
	bills, byOutlet, periods := map[payer]*bill{}, map[pdu.OutletRef][]tenure{}, len(r.bounds)-1
	for outlet, assignments := range assigned {
		for i, a := range assignments {
			t := tenure{outlet: outlet, span: spanOf(assignments, i)}
			p, wanted := r.payerOf(outlet, a)
			if !wanted || t.to <= r.From.Unix() || t.from >= r.To.Unix() {
				continue
			}
			if bills[p] == nil {
				if (len(bills)+1)*periods > MaxRows {
					return nil, fmt.Errorf("%w: a report has at most %d rows, so ask for a shorter time, a longer step or one owner", ErrTooLarge, MaxRows)
				}
				bills[p] = &bill{totals: make([]total, periods)}
			}
			t.totals = bills[p].totals
			bills[p].tenures, byOutlet[outlet] = append(bills[p].tenures, t), append(byOutlet[outlet], t)
		}
	}
	for _, a := range accounts {
		a.tenures = make([][]tenure, len(a.Parts))
		for i, p := range a.Parts {
			a.tenures[i] = byOutlet[pdu.OutletRef{Device: a.row.ID, Index: p.Outlet - 1}]
		}
	}
	return bills, nil
}

func (r *report) appendBills(rows []api.EnergyRow, bills map[payer]*bill, accounts []*account, names map[string]model.Equipment, owned ownership) []api.EnergyRow {
	known, byDevice := map[string]int64{}, map[string]*account{}
	for _, a := range accounts {
		known[a.row.ID], byDevice[a.row.ID] = a.knownUntil(r.now), a
	}
	inOrder := func(a, b payer) int {
		return cmp.Or(cmp.Compare(a.equipment, b.equipment), cmp.Compare(a.owner, b.owner),
			cmp.Compare(a.outlet.Device, b.outlet.Device), cmp.Compare(a.outlet.Index, b.outlet.Index))
	}
	for _, p := range slices.SortedFunc(maps.Keys(bills), inOrder) {
		for period := range bills[p].totals {
			if t := &bills[p].totals[period]; t.byRate != nil {
				seconds, outlets := bills[p].duration(r.bounds[period], r.bounds[period+1], known, r.now)
				row := r.row(t, period, seconds)
				row.Equipment, row.Owner, row.Name = p.equipment, p.owner, cmp.Or(names[p.equipment].Name, p.equipment, p.owner)
				if a := byDevice[p.outlet.Device]; a != nil {
					a.describe(&row, a.position(partKey{Outlet: p.outlet.Index + 1}))
					row.Name = owned.nameOf(p.outlet, row.Name)
				}
				if outlets > 1 {
					row.Peak = nil // The peaks of two outlets need not have come at the same time.
				}
				rows = append(rows, row)
			}
		}
	}
	return rows
}

// duration adds up the seconds for which each outlet was on the bill within a range. known is by device.
func (b *bill) duration(from, to time.Time, known map[string]int64, now time.Time) (seconds int64, outlets int) {
	counted := map[pdu.OutletRef]bool{}
	for _, t := range b.tenures {
		if begins, ends := max(t.from, from.Unix()), min(t.to, to.Unix()); begins < ends {
			seconds += max(min(ends, cmp.Or(known[t.outlet.Device], now.Unix()))-begins, 0)
			counted[t.outlet] = true
		}
	}
	return seconds, len(counted)
}
