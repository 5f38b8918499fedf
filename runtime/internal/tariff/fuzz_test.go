package tariff

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

func FuzzTariff(f *testing.F) {
	f.Add("America/Santiago", "2026-09-06", "22:00", "6:15", `"0.25"`)
	f.Add("Pacific/Apia", "2011-12-30", "", "24:00", "1e3")
	f.Fuzz(func(t *testing.T, zone, date, from, to, oldPrice string) {
		cfg := &model.Config{Gui: model.Gui{EnergyPrice: json.RawMessage(oldPrice)}}
		cfg.Tariff.TimeZone = zone
		cfg.Tariff.Changes = map[string]model.Prices{date: {
			Price: new(1.5), Periods: map[string]model.PricePeriod{"cheap": {From: from, To: to, Price: new(0.5)}},
		}}
		s, problems := Parse(cfg)
		if slices.ContainsFunc(problems, func(p Problem) bool { return !p.Warning }) {
			return
		}
		// In UTC no slot is skipped. The texts of times compare as the times do.
		s.Zone = time.UTC
		clock := func(text string) string {
			return strings.Replace(fmt.Sprintf("%05s", cmp.Or(strings.TrimSpace(text), "0:00")), "24:", "00:", 1)
		}
		from, to = clock(from), clock(to)
		for slot := range slotsPerDay {
			at := s.weeks[1].from.UTC().Truncate(Slot).Add(time.Duration(1+slot) * Slot)
			now := at.Format("15:04")
			want := from <= now && now < to || to <= from && (from <= now || now < to)
			if got := s.Price(s.RateAt(at)); (got.String() == "0.5") != want {
				t.Fatalf("the price at %v is %v", at, got)
			}
		}
	})
}
