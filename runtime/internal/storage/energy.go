package storage

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"sort"
	"time"

	"github.com/shopspring/decimal"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage/database"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage/frame"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage/meter"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/tariff"
)

// MaxRows is the most rows that an energy report may have.
const MaxRows = 100_000

// EnergyQuery asks for an energy report. From and To are on quarters of an hour.
type EnergyQuery struct {
	By       api.Consumer
	From, To time.Time
	// Step, Device and Index may be unset.
	Step   api.ReportStep
	Device string
	Index  *int
	// Equipment and Owner narrow a report by either of them.
	Equipment, Owner string
	// Owners, unless it is nil, limits the report to the outlets and times that were theirs.
	Owners []string
}

// report adds up frames by consumer and period.
type report struct {
	EnergyQuery
	schedule       *tariff.Schedule
	now            time.Time
	simulatedUntil int64
	// bounds has the start of each period, and then the end of the last.
	bounds []time.Time

	// These describe the last frame, since the next often has the same start.
	start  int64
	period int
	rate   tariff.Rate
}

// account is the totals of one device.
type account struct {
	*ledger
	// totals is by part and then by period. It is nil for a part that is not asked for.
	totals [][]total
	// tenures is by part, in a report by equipment or owner.
	tenures [][]tenure
}

// total is one row of a report.
type total struct {
	byRate                   []rateEnergy
	estimated, covered, peak int64
	integrated               bool
}

type rateEnergy struct {
	rate   tariff.Rate
	energy meter.Energy
}

// Energy reports what each outlet, device, piece of equipment or owner has used, up to the latest poll.
func (s *Storage) Energy(ctx context.Context, query EnergyQuery, now time.Time) (rows []api.EnergyRow, err error) {
	r := &report{EnergyQuery: query, schedule: s.Schedule(), now: now, start: -1}
	r.split()
	wanted := func(id string) bool {
		return id != rackID && isNode(id) == (query.By == api.ByNode) && (query.Device == "" || id == query.Device)
	}
	// This comes first: a minute that is committed meanwhile is then in both, and never in neither.
	unstored := s.recorder.unstored(wanted)
	err = s.view(ctx, func(tx *database.Tx) error {
		devices, err := tx.Devices()
		if err != nil {
			return err
		}
		ledgers, err := loadLedgers(slices.DeleteFunc(devices, func(d database.Device) bool { return !wanted(d.ID) }), unstored, now)
		if err != nil {
			return err
		}
		if r.simulatedUntil, err = tx.SimulatedUntil(); err == nil {
			rows, err = r.run(tx, ledgers, s.options.Store)
		}
		return err
	})
	return rows, err
}

func (r *report) run(tx *database.Tx, ledgers []*ledger, store *fleet.Store) ([]api.EnergyRow, error) {
	accounts, err := r.open(ledgers)
	var bills map[payer]*bill
	var assigned timeline
	if err == nil && r.byTenure() {
		if assigned, _, err = loadTimeline(tx, store, r.now); err == nil {
			bills, err = r.openBills(assigned, accounts)
		}
	}
	if err == nil {
		err = r.fill(tx, accounts)
	}
	if err != nil {
		return nil, err
	}
	rows := r.appendBills([]api.EnergyRow{}, bills, accounts, store.Config().Equipment, assigned.ownership(r.Owners))
	for _, a := range accounts {
		rows = r.appendRows(rows, a)
	}
	return rows, nil
}

// split divides the range into periods. It stops once there are too many for any report.
func (r *report) split() {
	r.bounds = []time.Time{r.From.In(r.schedule.Zone)}
	for r.Step != "" && len(r.bounds) <= MaxRows {
		year, month, day := r.bounds[len(r.bounds)-1].Date()
		if day++; r.Step == api.StepMonth {
			month, day = month+1, 1
		}
		next := r.schedule.Midnight(year, month, day)
		if !next.Before(r.To) {
			break
		}
		r.bounds = append(r.bounds, next)
	}
	r.bounds = append(r.bounds, r.To.In(r.schedule.Zone))
}

// open makes room for each row that is asked for.
func (r *report) open(ledgers []*ledger) (accounts []*account, err error) {
	slices.SortFunc(ledgers, func(a, b *ledger) int { return cmp.Compare(a.row.ID, b.row.ID) })
	periods, rows, whole := len(r.bounds)-1, 0, r.By == api.ByDevice || r.By == api.ByNode
	for _, l := range ledgers {
		a := &account{ledger: l, totals: make([][]total, len(l.Parts))}
		for i, p := range l.Parts {
			if r.byTenure() || whole && i > 0 || !whole && (p.Outlet == 0 || p.Hidden || r.Index != nil && p.Outlet != *r.Index+1) {
				continue
			}
			if rows += periods; rows > MaxRows {
				return nil, fmt.Errorf("%w: a report has at most %d rows, so ask for a shorter time, a longer step or one device", ErrTooLarge, MaxRows)
			}
			a.totals[i] = make([]total, periods)
		}
		accounts = append(accounts, a)
	}
	return accounts, nil
}

// fill adds the stored frames and the unstored ones.
func (r *report) fill(tx *database.Tx, accounts []*account) error {
	from, to := r.From.Unix(), r.To.Unix()
	byNumber := map[int64]*account{}
	for _, a := range accounts {
		byNumber[a.row.Number] = a
		for start, f := range a.additions(frame.Quarters, from, to) {
			r.add(a, start, f)
		}
	}
	visit := func(start, device int64, f frame.Frame) {
		if a := byNumber[device]; a != nil {
			r.add(a, start, f)
		}
	}
	switch len(accounts) {
	case 0:
		return nil
	case 1:
		return tx.FramesOf(frame.Quarters, accounts[0].row.Number, from, to, visit)
	}
	return tx.Frames(frame.Quarters, from, to, visit)
}

func (r *report) add(a *account, start int64, f frame.Frame) {
	if start != r.start {
		r.start, r.rate = start, r.schedule.RateAt(time.Unix(start, 0))
		r.period = sort.Search(len(r.bounds), func(i int) bool { return r.bounds[i].Unix() > start }) - 1
	}
	for i := range f {
		switch record := &f[i]; {
		case record.Part < len(a.totals) && a.totals[record.Part] != nil:
			a.totals[record.Part][r.period].add(&record.Fields, r.rate)
		case record.Part < len(a.tenures):
			for _, t := range a.tenures[record.Part] {
				if t.from <= start && start < t.to {
					t.totals[r.period].add(&record.Fields, r.rate)
				}
			}
		}
	}
}

func (t *total) add(f *frame.Fields, rate tariff.Rate) {
	at := len(t.byRate) - 1
	for at >= 0 && t.byRate[at].rate != rate {
		at--
	}
	if at < 0 {
		at, t.byRate = len(t.byRate), append(t.byRate, rateEnergy{rate: rate})
	}
	t.byRate[at].energy += f[frame.Energy]
	t.estimated += f[frame.Estimated]
	t.covered += min(f[frame.Covered], frame.Quarters.Seconds)
	t.peak, t.integrated = max(t.peak, f[frame.Peak]), t.integrated || f[frame.Integrated] != 0
}

// knownUntil returns the time up to which a gap counts as missing. That since the latest poll
// does not, as long as the next may still come.
func (a *account) knownUntil(now time.Time) int64 {
	if now.Unix()-a.Until/1000 <= 2*frame.Minutes.Seconds {
		return a.Until / 1000
	}
	return now.Unix()
}

func (r *report) appendRows(rows []api.EnergyRow, a *account) []api.EnergyRow {
	first := len(rows)
	for at, totals := range a.totals {
		for period := range totals {
			t := &totals[period]
			if t.byRate == nil {
				continue
			}
			row := r.row(t, period, min(r.bounds[period+1].Unix(), a.knownUntil(r.now))-r.bounds[period].Unix())
			a.describe(&row, at)
			rows = append(rows, row)
		}
	}
	slices.SortStableFunc(rows[first:], func(a, b api.EnergyRow) int { return cmp.Compare(a.Number, b.Number) })
	return rows
}

// describe says which of the device's parts a row stands for.
func (a *account) describe(row *api.EnergyRow, part int) {
	p := &a.Parts[part]
	row.Device, row.Number, row.Name, row.DeviceName, row.Instance, row.UPS = a.row.ID, p.Outlet, p.Name, a.Parts[0].Name, a.Instance, a.UPS
	if p.Outlet > 0 {
		row.Index = new(p.Outlet - 1)
	} else if isNode(a.row.ID) {
		row.Node = a.row.ID[len(nodePrefix):]
	}
}

// row returns the figures of a total that should cover a number of seconds.
func (r *report) row(t *total, period int, seconds int64) api.EnergyRow {
	energy, cost := t.price(r.schedule)
	return api.EnergyRow{
		From: r.bounds[period], To: r.bounds[period+1], KWh: decimal.New(energy, -meter.Decimals).InexactFloat64(), Cost: cost, Currency: r.schedule.Currency,
		Peak: peakWatts(t.peak), Estimated: share(t.estimated, energy), Missing: share(seconds-t.covered, seconds),
		Integrated: t.integrated, Simulated: r.bounds[period].Unix() < r.simulatedUntil,
	}
}

// price returns the whole energy, and its cost if all of it has a price.
func (t *total) price(schedule *tariff.Schedule) (energy meter.Energy, cost *float64) {
	sum, priced, unpriced := decimal.Zero, false, false
	for _, used := range t.byRate {
		energy += used.energy
		if used.rate == tariff.NoRate {
			unpriced = unpriced || used.energy != 0
		} else {
			sum, priced = sum.Add(decimal.New(used.energy, -meter.Decimals).Mul(schedule.Price(used.rate))), true
		}
	}
	if unpriced || !priced {
		return energy, nil
	}
	return energy, new(sum.InexactFloat64())
}

// share returns a fraction from 0 to 1, to four places.
func share(part, whole int64) float64 {
	if part <= 0 || whole <= 0 {
		return 0
	}
	return math.Round(min(float64(part)/float64(whole), 1)*1e4) / 1e4
}
