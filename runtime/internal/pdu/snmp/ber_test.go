package snmp

import (
	"bytes"
	"encoding/hex"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gosnmp/gosnmp"
)

var everyType = []gosnmp.SnmpPDU{
	{Name: "1.3.6.1.1", Type: gosnmp.Integer, Value: -129},
	{Name: "1.3.6.1.128", Type: gosnmp.Gauge32, Value: uint(math.MaxUint32)},
	{Name: "1.3.6.1.16384.0", Type: gosnmp.Counter32, Value: uint(7)},
	{Name: "1.3.6.1.4294967295", Type: gosnmp.TimeTicks, Value: uint32(1 << 31)},
	{Name: "1.3.6.2", Type: gosnmp.Counter64, Value: uint64(math.MaxUint64)},
	{Name: "1.3.6.3", Type: gosnmp.OctetString, Value: []byte("12.5")},
	{Name: "1.3.6.4", Type: gosnmp.ObjectIdentifier, Value: ".1.3.6.1.4.1.318"},
}

// paddedReply has the lengths in two bytes, as Net-SNMP's agents send them. It says that 1.3.6.1.1 is 5.
const paddedReply = "30820027" + "020101" + "04067075626c6963" + "a2820018" + "020109020100020100" + "3082000b" + "3009" + "06042b060101" + "020105"

func replyOf(t testing.TB, variables []gosnmp.SnmpPDU) []byte {
	t.Helper()
	reply := gosnmp.SnmpPacket{Version: gosnmp.Version2c, Community: "public", PDUType: gosnmp.GetResponse, RequestID: 9, Variables: variables}
	datagram, err := reply.MarshalMsg()
	if err != nil {
		t.Fatal(err)
	}
	return datagram
}

// readsAsGosnmp reports whether the shortcut takes a datagram as the reply to a Get of the first
// variables of everyType. If it does, gosnmp must read the same.
func readsAsGosnmp(t *testing.T, datagram []byte, count int) bool {
	t.Helper()
	var names []string
	for _, variable := range everyType[:count] {
		names = append(names, variable.Name)
	}
	_, list, _ := encodeGet(&gosnmp.SnmpPacket{}, names)
	got, ok := decodePlainReply(datagram, names, list)
	if !ok {
		return false
	}
	want, err := decode(datagram)
	if err != nil {
		t.Fatalf("gosnmp refuses %x: %v", datagram, err)
	}
	for i := range want.Variables {
		want.Variables[i].Name = strings.TrimPrefix(want.Variables[i].Name, ".")
	}
	if got.RequestID != want.RequestID || got.Error != want.Error || got.PDUType != want.PDUType || !reflect.DeepEqual(got.Variables, want.Variables) {
		t.Fatalf("%x is read as\n%s\nand by gosnmp as\n%s", datagram, got.SafeString(), want.SafeString())
	}
	return true
}

func TestTheShortcutTakesOnlyThePlainReply(t *testing.T) {
	padded, _ := hex.DecodeString(paddedReply)
	if !readsAsGosnmp(t, replyOf(t, everyType), len(everyType)) || !readsAsGosnmp(t, padded, 1) {
		t.Error("a plain reply was left to gosnmp")
	}
	for name, variables := range map[string][]gosnmp.SnmpPDU{
		"short": everyType[:1], "long": everyType[:3], "swapped": {everyType[1], everyType[0]},
		"missing": {everyType[0], {Name: everyType[1].Name, Type: gosnmp.NoSuchInstance}},
	} {
		if readsAsGosnmp(t, replyOf(t, variables), 2) {
			t.Errorf("the %s reply was taken as plain", name)
		}
	}
}

func TestADamagedReplyIsReadAsGosnmpReadsIt(t *testing.T) {
	random, whole := rand.New(rand.NewPCG(1, 2)), replyOf(t, everyType)
	for range 20_000 {
		damaged := slices.Clone(whole)
		damaged[random.IntN(len(damaged))] = byte(random.Uint32())
		readsAsGosnmp(t, damaged, len(everyType))
		readsAsGosnmp(t, damaged[:random.IntN(len(damaged))], len(everyType))
	}
}

func FuzzPlainReply(f *testing.F) {
	padded, _ := hex.DecodeString(paddedReply)
	f.Add(padded, uint8(0))
	for i := range everyType {
		f.Add(replyOf(f, everyType[:i+1]), uint8(i))
		one := everyType[i]
		one.Name = everyType[0].Name
		f.Add(replyOf(f, []gosnmp.SnmpPDU{one}), uint8(0))
	}
	f.Fuzz(func(t *testing.T, datagram []byte, last uint8) {
		readsAsGosnmp(t, datagram, 1+int(last)%len(everyType))
	})
}

func FuzzEncodeGet(f *testing.F) {
	for i, variable := range everyType {
		f.Add(variable.Name, "public", uint32(0x80)<<(4*i), uint8(6*i))
	}
	f.Add("1.3"+strings.Repeat(".1", 122), strings.Repeat("c", 127), uint32(1), uint8(0))
	f.Add("1.3.4294967296", "", uint32(math.MaxInt32), uint8(0))
	f.Fuzz(func(t *testing.T, name, community string, id uint32, more uint8) {
		community = community[:min(len(community), math.MaxInt8)] // gosnmp gets the length of a longer one wrong.
		names := slices.Repeat([]string{name}, 1+int(more)%maxBatch)
		request := &gosnmp.SnmpPacket{
			Version: gosnmp.SnmpVersion(more % 2), Community: community, PDUType: gosnmp.GetRequest, RequestID: id & math.MaxInt32, Variables: nulls(names),
		}
		got, _, ok := encodeGet(request, names)
		if want, err := request.MarshalMsg(); ok && !bytes.Equal(got, want) {
			t.Errorf("got\n%x\nand gosnmp makes\n%x, %v", got, want, err)
		}
	})
}
