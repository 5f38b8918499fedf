package schedule

import (
	"testing"
	"time"
)

func FuzzSchedule(f *testing.F) {
	for _, seed := range []string{"30 2 * * *", "*/10 * * * Mon-Fri", "@daily", "0 0 29 2 7"} {
		f.Add(seed, uint32(1_792_890_000), uint8(0))
	}
	var zones []*time.Location
	// The last two change their clocks at midnight, and by half an hour.
	for _, name := range []string{"Europe/Berlin", "America/Santiago", "Australia/Lord_Howe"} {
		zone, err := time.LoadLocation(name)
		if err != nil {
			f.Fatal(err)
		}
		zones = append(zones, zone)
	}
	f.Fuzz(func(t *testing.T, expression string, seconds uint32, zone uint8) {
		s, err := Parse(expression, zones[int(zone)%len(zones)])
		if err != nil {
			return
		}
		now := time.Unix(int64(seconds), 0)
		next := s.Next(now)
		if next.IsZero() {
			return
		}
		local := next.In(s.spec.Location)
		if !next.After(now) || local.Second() != 0 || s.spec.Minute&(1<<local.Minute()) == 0 || s.spec.Hour&(1<<local.Hour()) == 0 {
			t.Errorf("after %v comes %v", now, local)
		}
	})
}
