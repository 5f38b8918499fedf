package snmp

import (
	"bytes"
	"encoding/asn1"
	"math"
	"slices"
	"strings"

	"github.com/gosnmp/gosnmp"
	"golang.org/x/crypto/cryptobyte"
	der "golang.org/x/crypto/cryptobyte/asn1"
)

// This file is a shortcut for the Gets of a poll, on which gosnmp spends most of its time converting
// OIDs from and to text. Each function returns false for anything unusual, which gosnmp then handles.

// encodeGet returns the message that gosnmp would make of a request for some names, and its list of variables.
func encodeGet(request *gosnmp.SnmpPacket, names []string) (message, list []byte, ok bool) {
	const usualVariable, header = 24, 32
	list = make([]byte, 0, usualVariable*len(names))
	for _, name := range names {
		if list, ok = appendNull(list, name); !ok {
			return nil, nil, false
		}
	}
	b := cryptobyte.NewBuilder(make([]byte, 0, header+len(request.Community)+len(list)))
	b.AddASN1(der.SEQUENCE, func(b *cryptobyte.Builder) {
		b.AddASN1Int64(int64(request.Version))
		b.AddASN1OctetString([]byte(request.Community))
		b.AddASN1(der.Tag(gosnmp.GetRequest), func(b *cryptobyte.Builder) {
			b.AddASN1Int64(int64(request.RequestID))
			b.AddASN1Int64(0) // the error status
			b.AddASN1Int64(0) // and its index
			b.AddASN1(der.SEQUENCE, func(b *cryptobyte.Builder) { b.AddBytes(list) })
		})
	})
	message, err := b.Bytes()
	return message, list, err == nil
}

// appendNull appends a variable without a value. Its name must start with 1.3, and its length fit one byte.
func appendNull(list []byte, name string) ([]byte, bool) {
	arcs, ok := strings.CutPrefix(name, "1.3.")
	if !ok {
		return nil, false
	}
	start := len(list)
	list = append(list, byte(gosnmp.Sequence), 0, byte(gosnmp.ObjectIdentifier), 0, 1*40+3)
	var arc, digits uint64
	for i := 0; i <= len(arcs); i++ {
		if i < len(arcs) && arcs[i] != '.' {
			digit := uint64(arcs[i] - '0')
			if arc, digits = 10*arc+digit, digits+1; digit > 9 || arc > math.MaxUint32 {
				return nil, false
			}
			continue
		}
		if digits == 0 {
			return nil, false
		}
		for shift := 28; shift > 0; shift -= 7 {
			if arc>>shift > 0 {
				list = append(list, byte(arc>>shift)|0x80)
			}
		}
		list, arc, digits = append(list, byte(arc)&0x7f), 0, 0
	}
	list = append(list, byte(gosnmp.Null), 0)
	length := len(list) - start - 2
	list[start+1], list[start+3] = byte(length), byte(length-4)
	return list, length < 0x80
}

// decodePlainReply reads a reply without an error that has exactly the variables of a Get, in their
// order. names and list are those of [encodeGet]. Unlike gosnmp, it puts no dot before a name.
func decodePlainReply(datagram []byte, names []string, list []byte) (*gosnmp.SnmpPacket, bool) {
	failed := false
	whole, asked := berReader{datagram, &failed}, berReader{list, &failed}
	message := whole.take(gosnmp.Asn1BER(gosnmp.Sequence))
	version := message.integer()
	message.take(gosnmp.OctetString)
	pdu := message.take(gosnmp.Asn1BER(gosnmp.GetResponse))
	id, status, index := pdu.integer(), pdu.integer(), pdu.integer()
	answered := pdu.take(gosnmp.Asn1BER(gosnmp.Sequence))
	if failed || version != int(gosnmp.Version1) && version != int(gosnmp.Version2c) || id < 0 || status != 0 || index != 0 {
		return nil, false
	}
	variables := make([]gosnmp.SnmpPDU, len(names))
	for i, name := range names {
		question, answer := asked.take(gosnmp.Asn1BER(gosnmp.Sequence)), answered.take(gosnmp.Asn1BER(gosnmp.Sequence))
		same := bytes.Equal(question.take(gosnmp.ObjectIdentifier).rest, answer.take(gosnmp.ObjectIdentifier).rest)
		variables[i] = answer.variable(name)
		if failed || !same || len(answer.rest) > 0 {
			return nil, false
		}
	}
	reply := &gosnmp.SnmpPacket{PDUType: gosnmp.GetResponse, RequestID: uint32(id), Variables: variables}
	return reply, len(whole.rest)+len(message.rest)+len(pdu.rest)+len(answered.rest) == 0
}

// berReader reads elements in turn. Agents pad their lengths, which the DER readers of Go refuse.
// After a failure, which the readers of one message share, the results mean nothing.
type berReader struct {
	rest   []byte
	failed *bool
}

func (r *berReader) require(holds bool) bool {
	*r.failed = *r.failed || !holds
	return holds
}

// take returns a reader of the next element's content.
func (r *berReader) take(tag gosnmp.Asn1BER) berReader {
	content := berReader{failed: r.failed}
	if !r.require(len(r.rest) >= 2 && r.rest[0] == byte(tag)) {
		return content
	}
	length, rest := int(r.rest[1]), r.rest[2:]
	if size := length - 0x80; size >= 0 {
		if !r.require(size > 0 && size <= min(2, len(rest))) {
			return content
		}
		length, rest = int(bigEndian(rest[:size])), rest[size:]
	}
	if r.require(length <= len(rest)) {
		content.rest, r.rest = rest[:length], rest[length:]
	}
	return content
}

func bigEndian(content []byte) (n uint64) {
	for _, b := range content {
		n = n<<8 | uint64(b)
	}
	return n
}

func (r *berReader) integer() int {
	content := r.take(gosnmp.Integer).rest
	if !r.require(len(content) > 0 && len(content) <= 4) {
		return 0
	}
	unused := 32 - 8*len(content)
	return int(int32(bigEndian(content)<<unused) >> unused)
}

// unsigned reads a number of at most size bytes, which may follow a zero.
func (r *berReader) unsigned(tag gosnmp.Asn1BER, size int) uint64 {
	content := r.take(tag).rest
	r.require(len(content) > 0 && (len(content) <= size || len(content) == size+1 && content[0] == 0))
	return bigEndian(content)
}

// variable reads a value into the Go type that gosnmp has for it.
func (r *berReader) variable(name string) gosnmp.SnmpPDU {
	v := gosnmp.SnmpPDU{Name: name}
	if !r.require(len(r.rest) > 0) {
		return v
	}
	switch v.Type = gosnmp.Asn1BER(r.rest[0]); v.Type {
	case gosnmp.Integer:
		v.Value = r.integer()
	case gosnmp.Counter32, gosnmp.Gauge32:
		v.Value = uint(r.unsigned(v.Type, 4))
	case gosnmp.TimeTicks:
		v.Value = uint32(r.unsigned(v.Type, 4))
	case gosnmp.Counter64:
		v.Value = r.unsigned(v.Type, 8)
	case gosnmp.OctetString:
		v.Value = slices.Clone(r.take(v.Type).rest)
	case gosnmp.ObjectIdentifier:
		var object asn1.ObjectIdentifier
		r.require((*cryptobyte.String)(&r.rest).ReadASN1ObjectIdentifier(&object))
		v.Value = "." + object.String()
	default:
		r.require(false)
	}
	return v
}
