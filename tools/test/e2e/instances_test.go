package e2e

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

func TestADeviceUnderTwoInstancesCountsOnce(t *testing.T) {
	r, emon := newPlainRig(t), harness.StartEmonCMS(t)
	twin := harness.StartPDU(t, harness.SmallReply("A1"))
	twin.Set(powerPathA, "101")
	gui := &guiClient{t: t, port: harness.FreePort(t), password: guiPassword}
	bridge := r.start(withActions(emonOverHTTP(emon), "pdu2").With(tree{"Gui": tree{"Enabled": true, "Port": gui.port, "Password": guiPassword}}), twin)
	awaitPolled(bridge)
	wantOnly := func(slug, watts string) {
		t.Helper()
		r.seen.AwaitMore(powerA, 2)
		before := len(r.seen.Payloads(powerA))
		r.seen.AwaitMore(powerA, 3)
		if got := slices.Compact(r.seen.Payloads(powerA)[before:]); !slices.Equal(got, []string{watts}) {
			t.Errorf("the topic carried %q, want only %s", got, watts)
		}
		for series := range bridge.Metrics() {
			if strings.Contains(series, "device=") && !strings.Contains(series, `device="`+slug+`"`) {
				t.Errorf("%s is exported beside %s", series, slug)
			}
		}
		if inputs := emon.AwaitMore(2); len(inputs) != 6 || inputs[slug+"_outlet_1_realpower"] == 0 {
			t.Errorf("the inputs are %q, want those of %s", slices.Sorted(maps.Keys(inputs)), slug)
		}
	}
	wantOnly("rack_pdu", "100")
	rack := as[api.Rack](gui.get("/api/rack"))
	if len(rack.Summary.Devices) != 1 || len(rack.Outlets) != 2 || rack.Outlets[0].Instance != "pdu2" {
		t.Errorf("want one device, under the instance that takes commands: %+v", rack)
	}

	r.pdu.Stop()
	bridge.AwaitMetric(`rpdu2mqtt_pdu_up{pdu="default"}`, 0)
	wantOnly("rack_pdu_a1", "101")
}

func TestTheSecondInstanceControlsWhatTheFirstOnlyReads(t *testing.T) {
	r := newPlainRig(t)
	twin := harness.StartPDU(t, harness.SmallReply("A1"))
	bridge := r.start(withActions(tree{"Pdus.default.ForbidEnergyReset": true, "Overrides.Devices.A1.Outlets.2.Locked": true}, "pdu2"), twin)
	awaitPolled(bridge)
	c := newCommander(t, bridge, r.seen)
	harness.Eventually(t, func() error {
		if doc := r.broker.Retained()[outletDocA].Payload; !strings.Contains(doc, "outlets/0/set") {
			return fmt.Errorf("the outlet has no switch: %s", doc)
		}
		return nil
	})
	r.seen.Await(outletStateA, "on")

	c.want("A1/outlets/1/set", "off", "refused", "is locked")
	c.want("A1/outlets/0/resetStats", "PRESS", "refused", "Pdus.default.ForbidEnergyReset")
	c.want("A1/outlets/0/set", "off", "accepted", "")
	twin.WantWrites("A1/outlet/0 off")
	r.seen.AwaitMore(outletStateA, 3) // The first instance publishes these, and its PDU still says on.
	r.wantChanges(outletStateA, "on", "off")
	r.pdu.WantWrites()
}

func TestTheWebInterfaceWarnsBeforeATakeover(t *testing.T) {
	t.Parallel()
	second := tree{"Connection": harness.StartPDU(t, harness.SmallReply("B2")).Connection()}
	r := startGUI(t, tree{"Pdus.second": second})
	awaitPolled(r.bridge)
	draft := r.draft(nil)
	draft["Pdus"] = tree{"second": second}
	r.post("/api/config/review", draft).want(http.StatusOK, "would let B2 take over", "set Overrides.Devices.B2.ID: rack_pdu_b2")
	if review := as[api.DraftReview](r.post("/api/config/review", draft.With(tree{"Overrides.Devices.B2.ID": "rack_pdu_b2"}))); len(review.Warnings) > 0 {
		t.Errorf("with the override, the warnings are %+v", review.Warnings)
	}
}
