package storage

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet/fleettest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

const quarter = 15 * time.Minute

func TestAReportIsTheSameBeforeAndAfterACommit(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		p := start(t, slowPdu+database+"Tariff: {Price: 0.1, Currency: EUR, TimeZone: UTC}")
		p.steady(epoch, epoch.Add(3*time.Hour), 3*time.Minute)
		show := func(r api.EnergyRow) string {
			return fmt.Sprintf("%s/%d %s: %s, %s %s, peak %s", r.Device, r.Number, r.Name, shares(r), orNull(r.Cost), r.Currency, orNull(r.Peak))
		}
		for range 2 {
			// In floats, 3 × 0.1 is 0.30000000000000004.
			p.expect(EnergyQuery{}, show, "A/1 Outlet 1: 3 estimated 0 missing 0, 0.3 EUR, peak 1000", "A/2 Outlet 2: 0.6 estimated 0 missing 0, 0.06 EUR, peak 200")
			p.expect(byDevice, show, "A/0 Rack A: 3.6 estimated 0 missing 0, 0.36 EUR, peak 1200")
			p.expect(EnergyQuery{Device: "A", Index: new(1)}, kWh, "0.6")
			p.expect(EnergyQuery{Device: "B"}, kWh)
			p.expect(EnergyQuery{From: epoch.Add(quarter), To: epoch.Add(time.Hour)}, kWh, "0.75", "0.15")
			p.save()
		}
	})
}

func TestDaysOf23And25HoursAndAPriceChange(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		p := start(t, slowPdu+database+`
Tariff:
  TimeZone: Europe/Berlin
  Price: 0.3
  Periods: {night: {From: "22:00", To: "06:00", Price: 0.1}}
  Changes: {2026-10-26: {Price: 1}}`)
		show := func(r api.EnergyRow) string {
			return fmt.Sprint(r.From.Format(time.RFC3339), " ", r.KWh, " ", orNull(r.Cost), " ", r.Missing)
		}
		days := func(from, to string) EnergyQuery {
			p.steady(at(from), at(to), quarter)
			p.save()
			return EnergyQuery{From: at(from), To: at(to), Step: api.StepDay, Device: "A", Index: new(0)}
		}
		spring := days("2026-03-28T00:00:00+01:00", "2026-03-30T00:00:00+02:00")
		p.expect(spring, show, "2026-03-28T00:00:00+01:00 24 5.6 0", "2026-03-29T00:00:00+01:00 23 5.5 0")
		autumn := days("2026-10-25T00:00:00+02:00", "2026-10-27T00:00:00+01:00")
		p.expect(autumn, show, "2026-10-25T00:00:00+02:00 25 5.7 0", "2026-10-26T00:00:00+01:00 24 24 0")
		spring.Step, spring.To = api.StepMonth, at("2026-05-01T00:00:00+02:00")
		p.expect(spring, shares, "95 estimated 0.5053 missing 0", "720 estimated 1 missing 0")
	})
}

func TestCostIsUnknownUnlessAllEnergyHasAPrice(t *testing.T) {
	p := start(t, slowPdu+newSQLite(t)+"Tariff: {TimeZone: UTC, Changes: {2026-01-02: {Price: 2}}}")
	p.steady(epoch.Add(23*time.Hour), epoch.Add(25*time.Hour), quarter)
	cost := func(r api.EnergyRow) string { return orNull(r.Cost) }
	p.expect(byDevice, cost, "null")
	p.expect(EnergyQuery{By: api.ByDevice, Step: api.StepDay}, cost, "null", "2.4")
}

func TestWhatACrashLeavesUnstoredIsSpreadOverTheGap(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		p := start(t, slowPdu+database)
		p.steady(epoch, epoch.Add(time.Hour), quarter)
		p.save()
		p.steady(epoch.Add(time.Hour+quarter), epoch.Add(2*time.Hour), quarter) // This is never committed.

		p = start(t, slowPdu+database)
		p.steady(epoch.Add(4*time.Hour), epoch.Add(5*time.Hour), quarter)
		for range 2 {
			p.expect(EnergyQuery{}, shares, "5 estimated 0.6 missing 0", "1 estimated 0.6 missing 0")
			p.expect(byDevice, shares, "6 estimated 0.6 missing 0")
			p.expect(EnergyQuery{From: epoch.Add(2 * time.Hour), To: epoch.Add(3 * time.Hour)}, func(r api.EnergyRow) string {
				return shares(r) + " peak " + orNull(r.Peak)
			}, "1 estimated 1 missing 0 peak null", "0.2 estimated 1 missing 0 peak null")
			p.save()
		}
	})
}

func TestWithoutACounterPowerIsIntegratedAndAGapIsMissing(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		p := start(t, slowPdu+database)
		for _, hour := range []time.Duration{0, 3 * time.Hour} {
			for passed := time.Duration(0); passed <= time.Hour; passed += 10 * time.Second {
				p.poll(epoch.Add(hour+passed), rackOf(meters(1, -1), meters(passed.Hours()*100, -1), nil))
			}
			p.save()
		}
		show := func(r api.EnergyRow) string { return fmt.Sprint(shares(r), " ", r.Integrated) }
		p.expect(EnergyQuery{}, show, "0.002 estimated 0 missing 0.5 true", "0.1 estimated 0 missing 0.5 true")
		p.expect(byDevice, show) // An outlet has no meter, so the sum is unknown.
	})
}

func TestADeviceCountsItsBestMetersOnce(t *testing.T) {
	p := start(t, slowPdu+newSQLite(t))
	poll := func(hours, total float64) {
		snapshot := rackOf(meters(100, 50+hours/10))
		snapshot.Devices[0].Entities = []pdu.Entity{
			{Key: "total0", Kind: pdu.KindTotal, Measurements: meters(1000, total)},
			{Key: "phase0", Kind: pdu.KindPhase, Measurements: meters(600, 70+hours*0.6)},
			{Key: "phase1", Kind: pdu.KindPhase, Measurements: meters(400, 80+hours*0.4)},
		}
		p.poll(epoch.Add(time.Duration(hours*float64(time.Hour))), snapshot)
		p.save()
	}
	for hours := 0.0; hours <= 1; hours += 0.25 {
		poll(hours, 900+hours)
	}
	p.expect(byDevice, shares, "1 estimated 0 missing 0")
	// After a gap, the total is late. The phases must not add the gap as well.
	poll(9, -1)
	poll(9.25, -1)
	poll(9.5, 909.5)
	poll(10, 910)
	p.expect(byDevice, shares, "10 estimated 0.85 missing 0")
}

func TestTheMeterSeesWhereAResetBegan(t *testing.T) {
	p := start(t, slowPdu+newSQLite(t))
	// The fleet withholds the first two values after the fall.
	for i, counter := range []float64{100, 100.5, 101, 0, 0.5, 1, 1.5} {
		p.poll(epoch.Add(time.Duration(i)*time.Second), rackOf(meters(100, counter)))
	}
	p.expect(EnergyQuery{}, shares, "2.5 estimated 0 missing 0")
}

func TestRenamingHidingAndReorderingKeepThePast(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		p := start(t, slowPdu+database)
		p.steady(epoch, epoch.Add(time.Hour), quarter)
		p.save()
		p.store.Configure(fleettest.Config(t, slowPdu+database+`Overrides: {Devices: {A: {Outlets: {"1": {Name: db}, "2": {Enabled: false}}}}}`))
		snapshot := rackOf(meters(1000, 101.25), meters(200, 100.25))
		snapshot.Devices[0].Entities = []pdu.Entity{{Key: "probe", Kind: pdu.KindSensor}}
		p.poll(epoch.Add(time.Hour+quarter), snapshot)
		p.save()
		p.expect(EnergyQuery{}, func(r api.EnergyRow) string { return r.Name + " " + shares(r) }, "db 1.25 estimated 0 missing 0")
		p.expect(byDevice, kWh, "1.5")
	})
}

func TestTwoLeadersAndRepeatedCommitsCountNothingTwice(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		var leaders sync.WaitGroup
		end := epoch.Add(time.Hour)
		for seed := range uint64(2) {
			p, random := start(t, slowPdu+database), rand.New(rand.NewPCG(seed, 1))
			leaders.Go(func() {
				for when := epoch; !when.After(end); when = when.Add(36 * time.Second) {
					hours := when.Sub(epoch).Hours()
					p.poll(when, rackOf(meters(1000, 100+hours), meters(200, -1)))
					if random.IntN(5) == 0 || when.Equal(end) {
						// The second commit is a retry of one whose acknowledgement was lost.
						sealed := p.recorder.seal(math.MaxInt64)
						if err := errors.Join(p.commit(t.Context(), p.current.Load(), sealed, end), p.commit(t.Context(), p.current.Load(), sealed, end)); err != nil {
							t.Error(err)
						}
					}
				}
			})
		}
		leaders.Wait()
		follower := start(t, slowPdu+database)
		follower.steady(end.Add(-quarter), end, quarter)
		follower.expect(EnergyQuery{Device: "A", Index: new(0)}, shares, "1 estimated 0 missing 0")
		follower.recorder.expire(end.Add(day))
		follower.expect(EnergyQuery{}, kWh, "1", "0.2")
		follower.expect(byDevice, kWh, "1.2")
	})
}

func TestRecordingGoesOnAfterTheClockIsSetBack(t *testing.T) {
	p := start(t, slowPdu+newSQLite(t))
	p.steady(epoch, epoch.Add(2*time.Hour), quarter)
	p.save()
	for i := range 5 {
		p.poll(epoch.Add(time.Duration(i)*quarter), rackOf(meters(1000, 102+float64(i)/4), meters(0, 100.4)))
		p.save()
	}
	p.expect(EnergyQuery{From: epoch.Add(-day), To: epoch.Add(day)}, kWh, "3", "0.4")
}

func TestAPollFromAnUnsetClockIsNotRecorded(t *testing.T) {
	p := start(t, slowPdu+newSQLite(t))
	p.poll(time.Unix(60, 0), rackOf(meters(1000, 99), meters(200, 99)))
	p.steady(epoch, epoch.Add(time.Hour), quarter)
	p.expect(EnergyQuery{From: time.Unix(0, 0), To: epoch.Add(day)}, kWh, "1", "0.2")
}

func TestAnOutageOfTheDatabaseKeepsFewMinutesAndAllEnergy(t *testing.T) {
	p := start(t, slowPdu+newSQLite(t))
	p.steady(epoch, epoch, quarter)
	p.save()
	p.recorder.parts += mostPartMinutes // as in a very large fleet
	p.steady(epoch.Add(time.Minute), epoch.Add(10*time.Hour), time.Minute)
	if kept := len(p.recorder.devices["A"].minutes); kept != fewestMinutes {
		t.Errorf("%d minutes are kept", kept)
	}
	p.save()
	p.expect(byDevice, shares, "12 estimated 0.9967 missing 0")
}

func TestAReportWithTooManyRowsIsRefused(t *testing.T) {
	p := start(t, slowPdu+newSQLite(t))
	p.steady(epoch, epoch, quarter)
	if _, err := p.Energy(t.Context(), EnergyQuery{From: epoch, To: epoch.AddDate(170, 0, 0), Step: api.StepDay}, p.now); !errors.Is(err, ErrTooLarge) {
		t.Errorf("the error is %v", err)
	}
}

func TestTheStoredCountersJudgeTheFirstPoll(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		p := start(t, slowPdu+database)
		p.steady(epoch, epoch.Add(time.Hour), quarter)
		p.save()
		p = start(t, slowPdu+database)
		p.store.ExpectCounters(p.lastCounters(t.Context()))
		same := []pdu.Measurement{{Type: pdu.Energy, Units: "Wh", Reading: number(100_200)}}
		p.poll(epoch.Add(2*time.Hour), rackOf(meters(1000, 100.9), same))
		outlets := p.store.View("default").Snapshot.Devices[0].Outlets
		if dip, level := pdu.Find(outlets[0].Measurements, pdu.Energy), outlets[1].Measurements[0]; dip.Known() || !level.Known() {
			t.Errorf("the outputs get %q for a dip, and %q for an unchanged counter", dip.Text, level.Text)
		}
	})
}

func TestADeviceKeepsTheEnergyOfAGapIfItsPduListsItsPartsLate(t *testing.T) {
	p := start(t, slowPdu+newSQLite(t))
	p.steady(epoch, epoch.Add(time.Hour), quarter)
	p.poll(epoch.Add(9*time.Hour), rackOf())
	p.save()
	p.steady(epoch.Add(9*time.Hour+quarter), epoch.Add(10*time.Hour), quarter)
	p.expect(EnergyQuery{}, kWh, "10", "2")
	p.expect(byDevice, kWh, "12")
}

func TestADeviceGoesOnWithoutATotalThatStaysAway(t *testing.T) {
	p := start(t, slowPdu+newSQLite(t))
	snapshot := rackOf(meters(1000, 100), meters(200, 100))
	snapshot.Devices[0].Entities = []pdu.Entity{{Key: "total", Kind: pdu.KindTotal, Measurements: meters(1200, 900)}}
	p.poll(epoch, snapshot)
	p.steady(epoch.Add(time.Minute), epoch.Add(3*time.Hour), time.Minute)
	p.expect(byDevice, shares, "2.42 estimated 0 missing 0.3278")
}

func TestTheStoredCountersAreFoundBeforeTheirDatabaseIsOpen(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		p := start(t, slowPdu+database)
		p.steady(epoch, epoch.Add(time.Hour), quarter)
		p.save()
		p = unopened(t, slowPdu+"Storage: {Enabled: false}")
		close(p.tried)
		p.store.Configure(fleettest.Config(t, slowPdu+database))
		if counters := p.lastCounters(t.Context()); len(counters) != 2 {
			t.Errorf("the counters are %v", counters)
		}
	})
}
