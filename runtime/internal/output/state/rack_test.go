package state

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet/fleettest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/mqtt/mqtttest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output/outputtest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake"
)

const twoCords = fleettest.TwoPdus + "Equipment: {db: {Outlets: [{Pdu: default, Outlet: 1}, {Pdu: second, Outlet: 1}]}}\n"

type rackRig struct {
	*testing.T
	store  *fleet.Store
	broker mqtttest.Recorder
	resend wake.Signal
}

func withRack(t *testing.T, sections string, change func(*model.Config), test func(*rackRig)) {
	synctest.Test(t, func(t *testing.T) {
		r := &rackRig{T: t, store: fleettest.Store(t, sections), resend: wake.New()}
		change(r.store.Config().Config)
		go RunRack(t.Context(), &r.broker, r.store, outputtest.Rack(r.store), r.resend)
		test(r)
	})
}

// pass lets some poll intervals go by, in each of which the given instances answer.
func (r *rackRig) pass(intervals int, instances ...string) {
	for range intervals {
		for _, instance := range instances {
			r.store.Record(instance, fleettest.Snapshot(instance, 1))
		}
		time.Sleep(r.store.Config().PollInterval("default") - time.Millisecond)
		synctest.Wait()
	}
}

func (r *rackRig) want(level string, payloads ...string) {
	r.Helper()
	var got []string
	for _, message := range r.broker.Take("/" + level) {
		got = append(got, strings.TrimPrefix(message, "rPDU2MQTT/equipment/db/"+level+"="))
	}
	if !slices.Equal(got, payloads) {
		r.Errorf("%s carried %q, want %q", level, got, payloads)
	}
}

func TestASumIsPublishedOnceForEachPollOfAllItsCords(t *testing.T) {
	withRack(t, twoCords, func(*model.Config) {}, func(r *rackRig) {
		r.pass(1, "default")
		r.want("power")
		r.pass(3, "default", "second")
		r.want("power", "80", "80", "80")

		// The second PDU hangs, so its last reading is not sent again, even on request.
		r.pass(3, "default")
		r.resend.Raise()
		r.want("power")
		r.store.Fail("second", errors.New("down"))
		time.Sleep(rackInterval)
		r.want("redundant", "0")
		time.Sleep(2 * stateInterval)
		r.want("state", "unknown", "unknown")
	})
}

func TestUnchangedValuesOfTheRackAreOnlyRefreshed(t *testing.T) {
	withRack(t, twoCords, func(c *model.Config) { c.MQTT.PublishOnChange = true }, func(r *rackRig) {
		polls := int(refreshLimit(r.store.Config()) / r.store.Config().PollInterval("default"))
		r.pass(polls-2, "default", "second")
		r.want("power", "80")
		r.pass(3, "default", "second")
		r.want("power", "80")
		r.resend.Raise()
		r.want("state", "on")

		r.store.Fail("second", errors.New("down"))
		time.Sleep(rackInterval)
		r.pass(2, "default", "second")
		r.want("power", "80")
	})
}

func TestASumHasTheTimeOfItsOldestPoll(t *testing.T) {
	withRack(t, twoCords, func(c *model.Config) { c.MQTT.MessageTimestamp = model.TimestampPayload }, func(r *rackRig) {
		r.pass(1, "second")
		r.pass(1, "default")
		r.want("power", `{"value":"80","timestamp":"2000-01-01T00:00:00.000Z"}`)
	})
}

func TestAnUnusedRackPublishesNothing(t *testing.T) {
	withRack(t, fleettest.TwoPdus, func(*model.Config) {}, func(r *rackRig) {
		r.pass(5, "default", "second")
		if sent := r.broker.Take(""); sent != nil {
			r.Errorf("sent %q", sent)
		}
	})
}
