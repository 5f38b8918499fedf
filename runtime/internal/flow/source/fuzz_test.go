package source

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
	"net/http"
	"reflect"
	"regexp"
	"slices"
	"strconv"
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

var decimal = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$`)

func FuzzEntity(f *testing.F) {
	url, reply := serve(f, "GET /api/states/sensor.solar", func(*http.Request) bool { return true })
	hass := login{url: url, token: "sesame"}
	server, err := hass.open("Url", "Token")
	if err != nil {
		f.Fatal(err)
	}
	f.Cleanup(server.Close)
	for _, state := range []string{`"-1.5e3"`, `" 7 "`, `"unavailable"`, `"Inf"`, `"1_0"`, `"1e999"`, `null`, "wrong\r\nkey sesame"} {
		f.Add(state)
	}
	f.Fuzz(func(t *testing.T, state string) {
		reply.Store(`{"state":` + state + `}`)
		c := new(cell)
		c.name = "sensor.solar"
		err := readEntity(t.Context(), server, hass, c)
		got := c.load()
		if err = cmp.Or(err, got.err); got.known == (err != nil) || !finite(got.value) {
			t.Fatalf("got %+v and %v", got, err)
		}
		if err != nil && (strings.Contains(err.Error(), "sesame") || strings.ContainsAny(err.Error(), "\r\n")) {
			t.Errorf("the error is %q", err)
		}
		var text string
		if json.Unmarshal([]byte(state), &text) == nil {
			text = strings.TrimSpace(text)
			want, err := strconv.ParseFloat(text, 64)
			if known := err == nil && decimal.MatchString(text); got.known != known || known && got.value != want {
				t.Errorf("got %+v", got)
			}
		}
	})
}

func FuzzFeeds(f *testing.F) {
	const list = `[{"id":"1","name":"use","tag":"house","time":1800000000,"value":10},{"id":2,"name":"1","tag":null,"time":"1.8e9","value":"20"}]`
	f.Add(list, "1")
	f.Add(list, "House/Use")
	f.Add(`[{"id":1,"time":1e300,"value":1},null]`, "1")
	f.Fuzz(func(t *testing.T, reply, name string) {
		var feeds []feed
		if json.Unmarshal([]byte(reply), &feeds) != nil {
			return
		}
		got := sampleOf(feeds, name)
		if got.known == (got.err != nil) || !finite(got.value) {
			t.Fatalf("got %+v", got)
		}
		read := func(field any) float64 {
			value, err := strconv.ParseFloat(strings.TrimSpace(fmt.Sprint(field)), 64)
			if err != nil {
				return math.NaN()
			}
			return value
		}
		if got.known && !slices.ContainsFunc(feeds, func(f feed) bool {
			named := read(f.ID) == read(name) || strings.EqualFold(name, fmt.Sprint(f.Name)) || strings.EqualFold(name, fmt.Sprint(f.Tag)+"/"+fmt.Sprint(f.Name))
			return named && read(f.Value) == got.value && math.Floor(read(f.Time)) == float64(got.at.Unix())
		}) {
			t.Errorf("no feed of that name has the value %v at %d", got.value, got.at.Unix())
		}
	})
}
