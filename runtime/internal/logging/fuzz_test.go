package logging

import (
	"log/slog"
	"strings"
	"testing"
	"time"
)

func FuzzTemplate(f *testing.F) {
	f.Add("{Timestamp:yyyy-MM-dd 'at' HH:mm:ss.FFF} {Level,-5:u3} {{{Message}}} {pdu} {Properties:j}", "rack\n12:00 INF forged")
	f.Fuzz(func(t *testing.T, format, value string) {
		lines := func(value string) int {
			line := parseTemplate(format).render(&entry{time: time.Unix(1e9, 0), message: "Polled", attrs: []slog.Attr{slog.String("pdu", value+".")}})
			return strings.Count(line, "\n") + strings.Count(line, "\r")
		}
		if got, want := lines(value), lines(""); got != want || got == 0 {
			t.Errorf("the value makes %d lines of %d", got, want)
		}
	})
}
