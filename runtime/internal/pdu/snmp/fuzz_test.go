package snmp

import (
	"math"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/gosnmp/gosnmp"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

func FuzzValue(f *testing.F) {
	f.Add([]byte(" 12.50\x00left over"), uint64(0x3dcccccd))
	f.Add([]byte("Rack\r\n\xff"), uint64(0x7ff8000000000001))
	f.Add([]byte("Inf"), uint64(0x7f800000))
	f.Fuzz(func(t *testing.T, raw []byte, bits uint64) {
		for _, sent := range []any{raw, bits, int(bits), math.Float32frombits(uint32(bits)), math.Float64frombits(bits)} {
			v := valueOf(gosnmp.SnmpPDU{Value: sent})
			if text := v.String(); !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) || text != strings.TrimSpace(text) {
				t.Errorf("%v has the text %q", sent, text)
			}
			if reading := pdu.ParseReading(v.String()); reading.Known() != v.isNumber || reading.Value != v.number {
				t.Errorf("%v gives %+v, whose text reads as %+v", sent, v, reading)
			}
		}
	})
}
