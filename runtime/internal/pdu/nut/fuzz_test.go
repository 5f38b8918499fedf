package nut

import (
	"io"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

func FuzzReply(f *testing.F) {
	f.Add("BEGIN LIST VAR u\nVAR u ups.status \"OB LB\"\nVAR u ups.load \"023.40\"\nVAR u ups.mfr \"a \\\"b\"\nEND LIST VAR u\n")
	f.Add("ERR DATA-STALE\n")
	f.Fuzz(func(t *testing.T, reply string) {
		values, err := newSession(struct {
			io.Reader
			io.Writer
		}{strings.NewReader(reply), io.Discard}).list("VAR", "u")
		if err != nil {
			return
		}
		snapshot, err := variables(values).snapshot("u", map[string]bool{})
		if err != nil {
			return
		}
		for _, entity := range snapshot.Devices[0].Entities {
			for _, m := range entity.Measurements {
				if m.Reading != pdu.ParseReading(m.Text) || !m.Known() || m.Value < 0 && m.Type != pdu.Temperature {
					t.Errorf("got %+v", m)
				}
				// An automation may shut equipment down on this one.
				if m.Type == pdu.OnBattery && m.Value != 0 && !strings.Contains(values["ups.status"], "OB") {
					t.Errorf("%q is taken for a power cut", values["ups.status"])
				}
			}
		}
	})
}
