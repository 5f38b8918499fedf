package history

import (
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/tariff"
)

func FuzzParameters(f *testing.F) {
	for _, seed := range []string{"2026-11-01", "1970-01-01", "2026-11-01T18:00:00 02:00", " 17 "} {
		f.Add(seed)
	}
	schedule := &tariff.Schedule{Zone: time.FixedZone("east", 13*3600)}
	f.Fuzz(func(t *testing.T, value string) {
		p := parser{schedule: schedule}
		if at := p.time("from", value, time.Unix(0, 0)); p.err == nil && (at.Unix() < 0 || !time.Unix(0, at.UnixNano()).Equal(at)) {
			t.Errorf("the time %v cannot be stored", at)
		}
		p = parser{}
		if index := p.index(value); p.err == nil && (index == nil) != (strings.TrimSpace(value) == "") {
			t.Errorf("the filter for an outlet is %v", index)
		}
		p = parser{}
		if text := p.text("search", value); p.err == nil && (!utf8.ValidString(text) || strings.ContainsRune(text, 0)) {
			t.Errorf("PostgreSQL would refuse %q", text)
		}
	})
}
