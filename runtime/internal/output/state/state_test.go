package state

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet/fleettest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/mqtt/mqtttest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output/outputtest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

const (
	power   = "rPDU2MQTT/A/outlets/0/measurements/realPower"
	relay   = "rPDU2MQTT/A/outlets/0/state"
	onDelay = "rPDU2MQTT/A/outlets/0/onDelay"
)

type rig struct {
	*testing.T
	store  *fleet.Store
	broker mqtttest.Recorder
	resend chan []string
}

func withRig(t *testing.T, onChange bool, test func(*rig)) {
	synctest.Test(t, func(t *testing.T) {
		cfg := fleettest.Config(t, fleettest.TwoPdus)
		cfg.MQTT.PublishOnChange = onChange
		r := &rig{T: t, store: fleettest.Store(t, fleettest.TwoPdus), resend: make(chan []string)}
		r.store.Configure(cfg)
		go Run(t.Context(), &r.broker, r.store, outputtest.Rack(r.store), r.resend)
		synctest.Wait()
		test(r)
	})
}

// poll records a poll one interval after the last. A blank reading is unknown.
func (r *rig) poll(watts string) {
	time.Sleep(5 * time.Second)
	snapshot := fleettest.Snapshot("A", 1)
	snapshot.Devices[0].Outlets[0].Measurements[0].Reading = pdu.ParseReading(watts)
	r.store.Record("default", snapshot)
}

func (r *rig) expect(topic string, payloads ...string) {
	r.Helper()
	for i := range payloads {
		payloads[i] = topic + "=" + payloads[i]
	}
	if got := r.broker.Take(topic); !slices.Equal(got, payloads) {
		r.Errorf("sent %q, want %q", got, payloads)
	}
}

func TestEachPollIsPublishedOnceAndNothingUnknown(t *testing.T) {
	withRig(t, false, func(r *rig) {
		for range 2 {
			r.poll("40")
			r.expect(power, "40")
		}
		r.store.Configure(fleettest.Config(r, fleettest.TwoPdus))
		r.expect(power)
		r.poll("")
		r.expect(power)
	})
}

func TestOnlyChangesArePublishedUntilARefreshIsDue(t *testing.T) {
	withRig(t, true, func(r *rig) {
		r.poll("40")
		r.expect(power, "40")
		r.poll("40")
		r.expect(power)
		r.poll("41")
		r.expect(power, "41")
		for range longestRefresh / (5 * time.Second) {
			r.poll("41")
		}
		if sent := r.broker.Take(power); len(sent) == 0 || len(sent) > 2 {
			r.Errorf("five minutes of one value sent %q", sent)
		}
	})
}

func TestAResendRepeatsOnlyACurrentPoll(t *testing.T) {
	withRig(t, true, func(r *rig) {
		r.poll("40")
		r.expect(power, "40")
		r.resend <- []string{"default"}
		r.expect(power, "40")
		time.Sleep(6 * time.Second) // The next poll is overdue.
		r.resend <- []string{"default"}
		r.expect(power)
	})
}

func TestAFailedPollWithdrawsWhatIsUnsent(t *testing.T) {
	withRig(t, true, func(r *rig) {
		r.poll("40")
		r.expect(power, "40")
		r.store.Fail("default", errors.New("down"))
		r.expect("withdrawn", "default")
		r.poll("40")
		r.expect(power, "40")
	})
}

func TestAnAcceptedSwitchIsEchoedAndOutlastsALaggingPoll(t *testing.T) {
	withRig(t, false, func(r *rig) {
		r.poll("40")
		r.expect(relay, "on")
		r.store.Accepted("default", pdu.Write{Target: pdu.OutletRef{Device: "A"}.Target(), Action: pdu.SwitchOff})
		r.expect(relay, "off")
		r.poll("40")
		r.expect(relay, "off")
	})
}

func TestAReadOnlyInstancePublishesWhatAnotherControls(t *testing.T) {
	withRig(t, false, func(r *rig) {
		r.store.Configure(fleettest.Config(r, fleettest.SecondControls))
		r.poll("40")
		r.expect(onDelay)
		r.store.Record("second", fleettest.Snapshot("A", 1))
		r.poll("40")
		r.expect(onDelay, "5")
		r.store.Accepted("second", pdu.Write{Target: pdu.OutletRef{Device: "A"}.Target(), Action: pdu.SwitchOff})
		r.expect(relay, "off")
		r.poll("40")
		r.expect(relay, "off")
	})
}

func TestOnlyTheInstancesAskedForAreSentAgain(t *testing.T) {
	withRig(t, false, func(r *rig) {
		r.poll("40")
		r.expect(power, "40")
		r.resend <- []string{"second", "gone"}
		r.expect(power)
		r.resend <- []string{"default"}
		r.expect(power, "40")
	})
}

func TestRatedCircuitsArePublishedWithTheirPoll(t *testing.T) {
	withRig(t, false, func(r *rig) {
		const bank = "rPDU2MQTT/A/capacity/bank1/"
		for _, poll := range []struct{ amperes, sent string }{
			{"14", "load=87.5 headroom=-1.2 peak=14 overLimit=1"},
			{"4", "load=25 headroom=8.8 peak=14 overLimit=0"},
			{"", ""},
		} {
			time.Sleep(5 * time.Second)
			snapshot := fleettest.Snapshot("A", 1)
			current := []pdu.Measurement{{Type: pdu.Current, Units: "A", Reading: pdu.ParseReading(poll.amperes)}}
			snapshot.Devices[0].Entities = []pdu.Entity{
				{Key: "bank1", Name: "Bank 1", Kind: pdu.KindBreaker, Measurements: current, Rating: pdu.ParseReading("16")},
				{Key: "bank2", Name: "Bank 2", Kind: pdu.KindBreaker, Measurements: current},
			}
			r.store.Record("default", snapshot)
			sent := slices.DeleteFunc(r.broker.Take(""), func(message string) bool { return !strings.Contains(message, "/capacity/") })
			if got := strings.ReplaceAll(strings.Join(sent, " "), bank, ""); got != poll.sent {
				r.Errorf("at %q A, sent %q, want %q", poll.amperes, got, poll.sent)
			}
		}
	})
}
