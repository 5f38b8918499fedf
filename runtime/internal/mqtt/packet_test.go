package mqtt

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/eclipse/paho.golang/packets"
)

func TestPacketsAreThoseThatPahoWouldWrite(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	text := func() string {
		return strings.Repeat("é", []int{0, 0, 1, 60, 64, 8190, 8192, 30000}[random.IntN(8)]) + "x"[:random.IntN(2)]
	}
	for range 2000 {
		m := Message{Topic: "t" + text(), Payload: text(), ContentType: text(), Timestamp: text(), Retain: random.IntN(2) == 0}
		id := []uint16{0, 1, 65535}[random.IntN(3)]
		packet := packets.Publish{
			Topic: m.Topic, Payload: []byte(m.Payload), Retain: m.Retain, PacketID: id, QoS: byte(min(id, 1)),
			Properties: &packets.Properties{ContentType: m.ContentType},
		}
		if m.Timestamp != "" {
			packet.Properties.User = []packets.User{{Key: "timestamp", Value: m.Timestamp}}
		}
		want := bytes.NewBufferString("before")
		if _, err := packet.WriteTo(want); err != nil {
			t.Fatal(err)
		}
		if got := appendPublish([]byte("before"), &m, id); !bytes.Equal(got, want.Bytes()) {
			t.Fatalf("the packet begins with %.40x, want %.40x", got, want)
		}
	}
}
