package mqtt

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"slices"
	"testing"
	"testing/iotest"
)

// FuzzRead checks that of any stream, paho gets every whole packet but the plain acknowledgements, however it is cut up.
func FuzzRead(f *testing.F) {
	ack, refusal := []byte{0x40, 2, 1, 2}, []byte{0x40, 3, 0, 1, 0x87}
	f.Add(slices.Concat(ack, refusal, []byte{0xD0, 0}, ack, appendPublish(nil, &Message{Topic: "t", Payload: string(bytes.Repeat(ack, 40))}, 7), ack), true)
	f.Add([]byte("HTTP/1.1 400 Bad Request\r\n"), false)
	f.Add([]byte{0x30, 0xFF, 0xFF, 0xFF, 0xFF, 1}, false)
	f.Fuzz(func(t *testing.T, stream []byte, bytewise bool) {
		var want []byte
		var wantIDs, ids []uint16
		for rest := stream; len(rest) > 1; {
			length, size := binary.Uvarint(rest[1:min(len(rest), 5)])
			if size == 0 {
				break
			}
			packet := rest[:min(len(rest), 1+size+int(length))]
			if !bytes.HasPrefix(packet, ack[:2]) {
				want = append(want, packet...)
			} else if len(packet) == len(ack) {
				wantIDs = append(wantIDs, binary.BigEndian.Uint16(packet[2:]))
			}
			rest = rest[len(packet):]
		}

		var source io.Reader = bytes.NewReader(stream)
		if bytewise {
			source = iotest.OneByteReader(source)
		}
		got, _ := io.ReadAll(&bufferedConn{reader: bufio.NewReader(source), onDrained: func() {}, onAccepted: func(id uint16) { ids = append(ids, id) }})
		if !bytes.Equal(got, want) || !slices.Equal(ids, wantIDs) {
			t.Errorf("got %x and %v, want %x and %v", got, ids, want, wantIDs)
		}
	})
}
