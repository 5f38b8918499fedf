package demo

import (
	"log/slog"
	"net"
	"strconv"
	"testing"
)

func TestTheBridgesPortsStayReserved(t *testing.T) {
	rack, err := Start(t.Context(), Ports{}, slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	defer rack.Close()
	for _, port := range []int{rack.Ports.GUI, rack.Ports.API, rack.Ports.Metrics, rack.Ports.Health} {
		if other, err := new(net.ListenConfig).Listen(t.Context(), "tcp", net.JoinHostPort(Host, strconv.Itoa(port))); err == nil {
			_ = other.Close()
			t.Errorf("another program could take port %d", port)
		}
	}
}
