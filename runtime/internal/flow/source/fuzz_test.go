package source

import (
	"cmp"
	"encoding/binary"
	"reflect"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/mqtt"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

func FuzzPayload(f *testing.F) {
	f.Add([]byte(`{"a": {"b": " 1.5 "}}`), "a.b")
	f.Add([]byte(`"-2e3"`), "")
	f.Add([]byte("0x1p4"), "")
	f.Fuzz(func(t *testing.T, payload []byte, field string) {
		c := new(cell)
		c.field = field
		receive(t.Context(), mqtt.Incoming{Topic: "meter", Payload: payload}, []*cell{c})
		got := c.load()
		if got.known == (got.err != nil) || !finite(got.value) {
			t.Fatalf("got %+v", got)
		}
		if got.known && field == "" && !pdu.ParseReading(strings.Trim(string(payload), "\" \t\r\n")).Known() {
			t.Errorf("%q is no decimal number, and gives %v", payload, got.value)
		}
	})
}

func FuzzRegister(f *testing.F) {
	f.Add(uint16(0xc120), uint16(1))
	f.Fuzz(func(t *testing.T, high, low uint16) {
		wire := binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint16(nil, high), low)
		for data, want := range map[model.RegisterData]any{
			model.DataUint16: new(uint16), model.DataInt16: new(int16),
			model.DataUint32: new(uint32), model.DataInt32: new(int32), model.DataFloat32: new(float32),
		} {
			_, _ = binary.Decode(wire, binary.BigEndian, want) // Four bytes are enough for each.
			number := reflect.ValueOf(want).Elem().Convert(reflect.TypeFor[float64]()).Float()
			big, little := register{data: data}, register{data: data, order: model.WordsLittle}
			for _, got := range []float64{big.decode([]uint16{high, low}[:big.words()]), little.decode([]uint16{low, high}[2-big.words():])} {
				if cmp.Compare(got, number) != 0 {
					t.Errorf("%x as %s is %v, want %v", wire, data, got, number)
				}
			}
		}
	})
}
