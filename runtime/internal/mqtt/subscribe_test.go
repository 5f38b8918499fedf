package mqtt

import (
	"context"
	"log/slog"
	"net"
	"net/url"
	"testing"
	"time"

	"github.com/eclipse/paho.golang/packets"
)

// stallOnce is a broker that leaves its first subscription unanswered.
func stallOnce(listener net.Listener) {
	conn, err := listener.Accept()
	if err != nil {
		return
	}
	defer conn.Close()
	for stalled := false; ; {
		packet, err := packets.ReadPacket(conn)
		if err != nil {
			return
		}
		switch request := packet.Content.(type) {
		case *packets.Connect:
			_, _ = (&packets.Connack{Properties: &packets.Properties{}}).WriteTo(conn)
		case *packets.Subscribe:
			if stalled {
				_, _ = (&packets.Suback{PacketID: request.PacketID, Reasons: []byte{1}, Properties: &packets.Properties{}}).WriteTo(conn)
			}
			stalled = true
		}
	}
}

func TestASubscriptionOutlastsAStalledBroker(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	go stallOnce(listener)

	subscribed := make(chan error, 1)
	settings := Settings{URL: url.URL{Scheme: "mqtt", Host: listener.Addr().String()}, ConnectTimeout: time.Minute, PublishTimeout: time.Second}
	client := Connect(settings, slog.New(slog.DiscardHandler), func(ctx context.Context, session *Session) {
		_, err := session.Subscribe(ctx, func(Incoming) {}, "a")
		subscribed <- err
	})
	defer client.Close()
	if err := <-subscribed; err != nil {
		t.Error(err)
	}
}

func TestAScanWaitsForMessagesThatAreLate(t *testing.T) {
	const retained = 200
	unsubscribed := make(chan struct{})
	settings := scriptedBroker(t, func(conn net.Conn, packet packets.Packet) bool {
		switch request := packet.(type) {
		case *packets.Connect:
			_, _ = (&packets.Connack{Properties: &packets.Properties{}}).WriteTo(conn)
		case *packets.Subscribe:
			_, _ = (&packets.Suback{PacketID: request.PacketID, Reasons: []byte{0}, Properties: &packets.Properties{}}).WriteTo(conn)
		case *packets.Unsubscribe: // They were still on their way.
			for range retained {
				_, _ = (&packets.Publish{Topic: "a", Retain: true, Properties: &packets.Properties{}}).WriteTo(conn)
			}
			_, _ = (&packets.Unsuback{PacketID: request.PacketID, Reasons: []byte{0}, Properties: &packets.Properties{}}).WriteTo(conn)
			close(unsubscribed)
		}
		return true
	})
	found := make(chan int, 1)
	client := Connect(settings, slog.New(slog.DiscardHandler), func(ctx context.Context, session *Session) {
		count := 0
		err := session.Scan(ctx, func(Incoming) {
			<-unsubscribed
			time.Sleep(time.Millisecond) // The handler is slower than the connection.
			count++
		}, "a")
		if err != nil {
			t.Error(err)
		}
		found <- count
	})
	defer client.Close()
	if count := <-found; count != retained {
		t.Errorf("the scan found %d of %d", count, retained)
	}
}
