package hass

import (
	"errors"
	"log/slog"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet/fleettest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/mqtt"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/mqtt/mqtttest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output/outputtest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output/retained"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

const (
	discoveryOn = "HomeAssistant: {DiscoveryEnabled: true}\n"
	firstOutlet = "rPDU2MQTT_A_outlets_0/config"
)

type announcerRig struct {
	*testing.T
	store                       *fleet.Store
	broker                      mqtttest.Recorder
	stateResent, retainedResent atomic.Int32
	lastResent                  atomic.Pointer[[]string]
}

func withAnnouncer(t *testing.T, sections string, test func(*announcerRig)) {
	synctest.Test(t, func(t *testing.T) {
		r := &announcerRig{T: t, store: fleettest.Store(t, sections)}
		r.run()
		test(r)
	})
}

func (r *announcerRig) run() {
	log := slog.New(slog.DiscardHandler)
	keeper := retained.NewKeeper(r.Context(), &mqtttest.Recorder{}, r.store, log)
	announcer := Announcer{
		Session: &r.broker, Store: r.store, Rack: outputtest.Rack(r.store), Claims: keeper.Claims(), Log: log, Shared: new(SharedDevice),
		ResendState:    func(instances []string) { r.stateResent.Add(1); r.lastResent.Store(&instances) },
		ResendRetained: func() { r.retainedResent.Add(1) },
	}
	go announcer.Run(r.Context())
}

// expect returns the documents that were sent on a topic, of which there must be so many.
func (r *announcerRig) expect(topic string, count int) []string {
	r.Helper()
	sent := r.broker.Take(topic)
	if len(sent) != count {
		r.Fatalf("sent %d documents on %s, want %d", len(sent), topic, count)
	}
	return sent
}

func TestADocumentIsSentWhenItChangesOrHomeAssistantStarts(t *testing.T) {
	withAnnouncer(t, fleettest.TwoPdus+discoveryOn, func(r *announcerRig) {
		r.store.Record("default", fleettest.Snapshot("A", 1))
		r.expect(firstOutlet, 1)
		r.store.Record("default", fleettest.Snapshot("A", 1))
		r.store.Configure(fleettest.Config(r, fleettest.TwoPdus+discoveryOn))
		r.expect(firstOutlet, 0)
		r.store.Configure(fleettest.Config(r, fleettest.TwoPdus+discoveryOn+"Overrides: {Devices: {A: {Outlets: {1: {Name: NAS}}}}}"))
		if sent := r.expect(firstOutlet, 1); !strings.Contains(sent[0], "NAS") {
			r.Errorf("sent %s", sent[0])
		}

		time.Sleep(2 * subscribeGrace)
		r.stateResent.Store(0)
		r.broker.Deliver(mqtt.Incoming{Topic: "homeassistant/status", Payload: []byte("online")})
		r.expect(firstOutlet, 0)
		time.Sleep(birthGrace)
		r.expect(firstOutlet, 1)
		early, earlyRetained := r.stateResent.Load(), r.retainedResent.Load()
		time.Sleep(2 * subscribeGrace)
		if early != 0 || r.stateResent.Load() != 1 {
			r.Errorf("the state was sent again %d times at once, and %d times in all", early, r.stateResent.Load())
		}
		if earlyRetained != 0 || r.retainedResent.Load() != 1 {
			r.Errorf("availability was sent again %d times at once, and %d times in all", earlyRetained, r.retainedResent.Load())
		}
	})
}

func TestAnEntityIsRemovedOnlyOnceThePDUHasSettled(t *testing.T) {
	withAnnouncer(t, fleettest.TwoPdus+discoveryOn, func(r *announcerRig) {
		const removal = `"rPDU2MQTT_A_outlets_0_switch":{"platform":"switch"}`
		withoutRelay := func() *pdu.Snapshot {
			snapshot := fleettest.Snapshot("A", 1)
			snapshot.Devices[0].Outlets[0].Switchable = false
			return snapshot
		}
		r.store.Record("default", fleettest.Snapshot("A", 1))
		r.expect(firstOutlet, 1)
		r.store.Record("default", withoutRelay())
		if sent := r.expect(firstOutlet, 1); strings.Contains(sent[0], removal) {
			r.Error("one poll removed the switch")
		}
		fleettest.Settle(r.store, "default", withoutRelay)
		if sent := r.expect(firstOutlet, 2); !strings.Contains(sent[0], removal) || strings.Contains(sent[1], "_switch") {
			r.Errorf("sent %q", sent)
		}
	})
}

func TestABridgeWithoutPDUsFollowsAReload(t *testing.T) {
	const noPDU = "Gui: {Enabled: true, AuthType: None}\n"
	withAnnouncer(t, noPDU, func(r *announcerRig) {
		r.expect("/config", 0)
		r.store.Configure(fleettest.Config(r, noPDU+discoveryOn))
		r.expect("/rPDU2MQTT/config", 1)
	})
}

func TestTheInstanceWithControlsAnnouncesASharedDevice(t *testing.T) {
	withAnnouncer(t, fleettest.SecondControls+discoveryOn, func(r *announcerRig) {
		poll := func() *pdu.Snapshot { return fleettest.Snapshot("A", 1) }
		expectSwitch := func() {
			r.Helper()
			if sent := r.expect(firstOutlet, 1); !strings.Contains(sent[0], "outlets/0/set") {
				r.Errorf("the outlet has no switch: %s", sent[0])
			}
		}
		fleettest.Settle(r.store, "default", poll)
		r.expect(firstOutlet, 1)
		r.store.Record("second", poll())
		expectSwitch()
		r.store.Fail("second", errors.New("down"))
		r.broker.Deliver(mqtt.Incoming{Topic: "homeassistant/status", Payload: []byte("online")})
		time.Sleep(birthGrace)
		expectSwitch()

		// A new session must not start with the read-only instance's document, which would remove the switch.
		r = &announcerRig{T: r.T, store: r.store}
		r.run()
		expectSwitch()
	})
}

func TestAPduThatAnswersLateHasOnlyItsOwnValuesSentAgain(t *testing.T) {
	withAnnouncer(t, fleettest.TwoPdus+discoveryOn, func(r *announcerRig) {
		for instance, device := range map[string]string{"default": "A", "second": "B"} {
			r.store.Record(instance, fleettest.Snapshot(device, 1))
			time.Sleep(2 * subscribeGrace)
			if got := *r.lastResent.Load(); !slices.Equal(got, []string{instance}) {
				r.Errorf("after the first poll of %s, the values of %q were sent again", instance, got)
			}
		}
	})
}

func TestANewGroupHasTheValuesOfEveryInstanceSentAgain(t *testing.T) {
	withAnnouncer(t, fleettest.TwoPdus+discoveryOn, func(r *announcerRig) {
		snapshot := fleettest.Snapshot("A", 1)
		snapshot.Groups = []pdu.Group{{Key: "web", Name: "Web", Members: []pdu.OutletRef{{Device: "A"}}}}
		r.store.Record("default", snapshot)
		time.Sleep(2 * subscribeGrace)
		if got := *r.lastResent.Load(); !slices.Contains(got, "second") {
			r.Errorf("the values of %q were sent again", got)
		}
	})
}
