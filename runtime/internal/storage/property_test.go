package storage

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// Two leaders poll, commit and crash at random, over the end of a month and of summer time.
// The loads are steady, so even the energy of a gap has one right place.
func TestEveryReportHasWhatTheMetersGained(t *testing.T) {
	for seed := range uint64(3) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			onBoth(t, func(t *testing.T, database string) { checkReports(t, database, rand.New(rand.NewPCG(seed, 2))) })
		})
	}
}

func checkReports(t *testing.T, database string, random *rand.Rand) {
	begin, end := at("2027-10-30T18:00:00+02:00"), at("2027-11-01T06:00:00+01:00")
	owner, owned := "acme", map[int64]string{} // by the start of each quarter of an hour
	sections := func() string {
		return slowPdu + database + "Tariff: {Price: 2, TimeZone: Europe/Berlin}\n" +
			"Equipment: {db: {Owner: " + owner + ", Outlets: [{Pdu: default, Outlet: 1}]}}\n"
	}
	own := func(from time.Time) {
		for ; from.Before(end); from = from.Add(quarter) {
			owned[from.Unix()] = owner
		}
	}
	zero := begin.Add(-100 * time.Hour) // when the counters read 0
	poll := func(p *process, when time.Time) {
		hours := when.Sub(zero).Hours()
		snapshot := rackOf(meters(1000, hours), meters(200, hours/5))
		snapshot.Devices[0].Entities = []pdu.Entity{{Key: "total", Kind: pdu.KindTotal, Measurements: meters(1500, hours*1.5)}}
		p.poll(when, snapshot)
	}
	leaders := []*process{start(t, sections()), start(t, sections())}
	poll(leaders[0], begin)
	leaders[0].reassign(sections())
	leaders[0].save()
	own(begin)

	for now := begin; now.Before(end.Add(-5 * time.Hour)); {
		now = now.Add(time.Duration(1+random.IntN(600)) * time.Second)
		i := random.IntN(len(leaders))
		p := leaders[i]
		poll(p, now)
		switch event := random.IntN(40); {
		case event < 8:
			p.save()
		case event < 10:
			leaders[i] = start(t, sections())
		case event < 12: // The PDU is away, and may come back before it has found its parts.
			if now = now.Add(time.Duration(random.IntN(180)) * time.Minute); event == 11 {
				p.poll(now, rackOf())
			}
		case event == 12:
			owner = []string{"acme", "zeta", "mu"}[random.IntN(3)]
			own(now.Truncate(quarter).Add(quarter))
			for _, leader := range leaders {
				leader.now = now
				leader.reassign(sections())
			}
		case event == 13 && now.Sub(zero) > 6*time.Hour: // A reset, which is committed at once.
			zero, now = now, now.Add(time.Minute)
			poll(p, now)
			p.save()
		}
	}
	p := leaders[0]
	for _, before := range []time.Duration{2 * time.Minute, time.Minute, 0} {
		poll(p, end.Add(-before))
	}

	for range 2 {
		for _, step := range []api.ReportStep{"", api.StepDay, api.StepMonth} {
			for by, kW := range map[api.Consumer]float64{api.ByOutlet: 1.2, api.ByDevice: 1.5, api.ByEquipment: 1, api.ByOwner: 1} {
				query, sum := EnergyQuery{By: by, Step: step, From: begin, To: end}, 0.0
				for _, row := range p.rows(query) {
					want := 0.0
					for from := row.From; from.Before(row.To); from = from.Add(quarter) {
						if !query.ByPayer() || owned[from.Unix()] == row.Owner {
							want += []float64{kW, 1, 0.2}[row.Number] / 4
						}
					}
					if sum += row.KWh; math.Abs(row.KWh-want) > 0.001 || math.Abs(*row.Cost-2*want) > 0.002 {
						t.Errorf("by %s, %q has %v kWh for %v from %v to %v, want %v kWh", by, row.Name, row.KWh, *row.Cost, row.From, row.To, want)
					}
				}
				if want := kW * end.Sub(begin).Hours(); math.Abs(sum-want) > 0.001 {
					t.Fatalf("by %s, the rows add up to %v kWh, want %v", by, sum, want)
				}
			}
		}
		p.save()
	}
}
