package snmp

import (
	"context"
	"errors"
	"net"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gosnmp/gosnmp"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu/snmp/oid"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu/snmp/sim"
)

func TestAMisbehavingAgentIsReadWhole(t *testing.T) {
	for _, c := range []struct {
		fault   sim.Fault
		options []func(*Settings)
	}{
		{sim.TooBig, nil}, {sim.TooBig, []func(*Settings){v1}}, {sim.ShortBulk, nil},
		{sim.LoseLarge, []func(*Settings){hurried}}, {sim.Lossy, []func(*Settings){hurried}},
	} {
		t.Run(string(c.fault), func(t *testing.T) {
			t.Parallel()
			r := replay(t, "cyberpower", c.options...)
			r.fault(c.fault)
			for range 3 {
				if got, want := describe(r.read()), wanted(t, "cyberpower"); got != want {
					t.Fatalf("got\n%s\nwant\n%s", got, want)
				}
			}
		})
	}
}

func TestTheSizeThatAnAgentCanAnswerIsRemembered(t *testing.T) {
	for fault, option := range map[sim.Fault]func(*Settings){sim.TooBig: func(*Settings) {}, sim.LoseLarge: hurried} {
		r := replay(t, "apc", option)
		r.fault(fault)
		r.read()
		r.read()
		for _, request := range r.requestsOf(func() { r.read() }) {
			if len(request.Variables) > 10 {
				t.Errorf("%s: a later poll asks for %d variables again", fault, len(request.Variables))
			}
		}
	}
}

func TestV1DropsTheMissingObjectAndKeepsTheRest(t *testing.T) {
	r := replay(t, "apc", v1)
	requests := r.requestsOf(func() {
		r.read()
		r.agent.Delete(rPDU2 + ".9.4.3.1.7.1")
		r.agent.Delete(rPDU2 + ".6.3.1.6.1")
		want := strings.NewReplacer(" realPower=352W", "", " voltage=231V", "").Replace(wanted(t, "apc"))
		if got := describe(r.read()); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	})
	if slices.ContainsFunc(requests, func(r sim.Request) bool { return r.Type == gosnmp.GetBulkRequest || r.Version != gosnmp.Version1 }) {
		t.Error("v1 has no GetBulk")
	}
}

func TestAWalkComparesNumbersAndEndsWithTheAgentsLastObject(t *testing.T) {
	var variables []gosnmp.SnmpPDU
	for _, name := range []string{"1.1.2", "1.1.10", "1.10.1", "1.10.2"} {
		variables = append(variables, gosnmp.SnmpPDU{Name: "1.3.6." + name, Type: gosnmp.Integer, Value: 1})
	}
	for _, option := range []func(*Settings){v1, func(*Settings) {}} {
		r := newRig(t, sim.Replay(variables), option)
		columns, err := r.client.columns(t.Context(), []oid.OID{{1, 3, 6, 1, 10}, {1, 3, 6, 1, 1}, {1, 3, 6, 2}})
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, column := range columns {
			for _, variable := range column.variables {
				got = append(got, strings.TrimPrefix(variable.Name, ".1.3.6."))
			}
		}
		if want := []string{"1.10.1", "1.10.2", "1.1.2", "1.1.10"}; !slices.Equal(got, want) {
			t.Errorf("walked %q, want %q", got, want)
		}
	}
}

func TestRowsOutOfOrderAreKeptUntilOneRepeats(t *testing.T) {
	s := &subtree{root: oid.OID{1, 3, 6}, seen: map[string]bool{}}
	for _, name := range []string{".1.3.6.2", ".1.3.6.1", ".1.3.6.3", ".1.3.6.2", ".1.3.6.4"} {
		variables := []gosnmp.SnmpPDU{{Name: name, Type: gosnmp.Integer, Value: 1}}
		s.take(variables[0], foundNames(variables)[0], maxRows)
	}
	if len(s.variables) != 3 || !s.done || !s.repeated {
		t.Errorf("took %d rows; done %v, repeated %v", len(s.variables), s.done, s.repeated)
	}
}

func TestAnAgentThatRepeatsItselfIsReadAndReported(t *testing.T) {
	r := replay(t, "raritan-px")
	r.fault(sim.NotIncreasing)
	snapshot := r.read()
	if got, want := describe(snapshot), wanted(t, "raritan-px"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if snapshot.Whole() || !strings.Contains(snapshot.Skipped[0], "repeats itself") {
		t.Errorf("skipped %q", snapshot.Skipped)
	}
}

func TestAWalkThatNeverEndsIsCutOff(t *testing.T) {
	r := replay(t, "apc-masterswitch")
	r.fault(sim.Endless)
	if _, err := r.Read(t.Context()); !errors.Is(err, errEndless) {
		t.Errorf("with too many rows: %v", err)
	}

	// Slowly, the rows are not the limit that is met first.
	r.fault(sim.Slow)
	r.readLimit = hasty
	if _, err := r.Read(t.Context()); !errors.Is(err, errTooSlow) {
		t.Errorf("with too little time: %v", err)
	}
}

func TestSilenceNamesItsLikelyCauses(t *testing.T) {
	wrongCommunity := replay(t, "apc", hurried, func(s *Settings) { s.Login.Community = "hunter2" })
	wrongVersion := replay(t, "apc", hurried)
	wrongVersion.fault(sim.V1Only)
	for _, r := range []*rig{wrongCommunity, wrongVersion} {
		_, first := r.Read(t.Context())
		_, second := r.Read(t.Context())
		if first == nil || second == nil || first.Error() != second.Error() || strings.Contains(first.Error(), "hunter2") {
			t.Fatalf("errors %q and %q", first, second)
		}
		for _, cause := range []string{"address", "Snmp.Version", "Snmp.Community"} {
			if !strings.Contains(first.Error(), cause) {
				t.Errorf("%q does not name %s", first, cause)
			}
		}
	}
}

func TestAClosedPortIsNamed(t *testing.T) {
	socket, err := net.ListenPacket("udp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	socket.Close()
	driver := New(Settings{Address: socket.LocalAddr().String(), Timeout: patient, Login: model.Snmp{Version: model.SnmpV2c}})
	defer driver.Close()
	if _, err := driver.Read(t.Context()); !errors.Is(err, errPortClosed) {
		t.Error(err)
	}
}

func TestAReplyThatIsNotSNMPIsNotQuoted(t *testing.T) {
	socket, err := net.ListenPacket("udp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer socket.Close()
	go func() {
		for buffer := make([]byte, 2048); ; {
			_, from, err := socket.ReadFrom(buffer)
			if err != nil {
				return
			}
			_, _ = socket.WriteTo([]byte("hunter2"), from)
		}
	}()
	driver := New(Settings{Address: socket.LocalAddr().String(), Timeout: patient, Login: model.Snmp{Version: model.SnmpV2c}})
	defer driver.Close()
	if _, err := driver.Read(t.Context()); !errors.Is(err, errGarbled) || strings.Contains(err.Error(), "hunter2") {
		t.Error(err)
	}
}

func TestAReadEndsWithItsContext(t *testing.T) {
	r := replay(t, "apc", func(s *Settings) { s.Timeout = 1000 * patient })
	r.fault(sim.Silent)
	ctx, cancel := context.WithTimeout(t.Context(), hasty)
	defer cancel()
	if _, err := r.Read(ctx); !errors.Is(err, context.DeadlineExceeded) {
		t.Error(err)
	}
	r.fault(sim.NoFault)
	r.read()
}

func TestOneRequestIsInFlight(t *testing.T) {
	r := replay(t, "apc-masterswitch")
	r.read()
	r.fault(sim.Slow)
	requests := r.requestsOf(func() {
		var all sync.WaitGroup
		for number := 1; number <= 2; number++ {
			all.Go(func() {
				if _, err := r.Read(t.Context()); err != nil {
					t.Error(err)
				}
			})
			all.Go(func() {
				if err := r.write("WA0099", number, pdu.SwitchOn, ""); err != nil {
					t.Error(err)
				}
			})
		}
		all.Wait()
	})
	if len(requests) != 6 || slices.ContainsFunc(requests, func(r sim.Request) bool { return r.Overlaps }) {
		t.Errorf("want 6 requests, one after another; got %+v", requests)
	}
}

func TestAPollOfA24OutletAPCIsFewRequestsAndNoNames(t *testing.T) {
	agent, err := sim.New(sim.Options{Model: sim.APC, Outlets: 24})
	if err != nil {
		t.Fatal(err)
	}
	r := newRig(t, agent)
	r.read()
	var snapshot *pdu.Snapshot
	requests := r.requestsOf(func() { snapshot = r.read() })
	if outlets := snapshot.Devices[0].Outlets; len(requests) > 8 || len(outlets) != 24 || len(outlets[23].Measurements) != 3 {
		t.Errorf("%d requests gave %s", len(requests), describe(snapshot))
	}
	for _, request := range requests {
		for _, variable := range request.Variables {
			if strings.HasPrefix(variable.Name, "."+rPDU2+".9.2.3.1.3.") || strings.HasPrefix(variable.Name, "."+rPDU2+".9.4.3.1.3.") {
				t.Errorf("a poll asks for the name %s", variable.Name)
			}
		}
	}
}
