// Package state publishes readings and states on the MQTT state topics.
package state

import (
	"context"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/mqtt"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// longestRefresh is the longest that an unchanged reading goes unpublished.
const longestRefresh = 5 * time.Minute

// progress is what has been published of one instance.
type progress struct {
	// poll and change are the times of the latest of each; refresh is that of the
	// latest poll that was published in full.
	poll, change, refresh time.Time
	// sent is the value on each topic, while only changes are published.
	sent map[string]string
	// devices is how many the last pass had. Of one that is taken over, sent knows nothing current.
	devices int
}

// Run publishes one pass for each good poll until ctx ends. The latest pass of each
// instance that comes on resend is repeated in full.
func Run(ctx context.Context, session mqtt.Conn, store *fleet.Store, rack output.Rack, resend <-chan []string) {
	feed := store.Watch()
	defer feed.Close()
	var (
		pass      = pass{store: store, rack: rack}
		instances = map[string]*progress{}
		started   = time.Now()
	)
	for {
		select {
		case <-ctx.Done():
			return
		case names := <-resend:
			for _, name := range names {
				if done := instances[name]; done != nil {
					*done = progress{change: done.change}
					feed.Mark(name)
				}
			}
		case <-feed.Ready():
		}
		for instance, view := range feed.Changes() {
			if view == nil {
				session.Withdraw(instance)
				delete(instances, instance)
				continue
			}
			if instances[instance] == nil {
				instances[instance] = &progress{change: started}
			}
			instances[instance].publish(session, view, store.Own(view, time.Now()), &pass)
		}
	}
}

// publish sends the readings of own, which is view less the devices that another instance publishes.
func (done *progress) publish(session mqtt.Conn, view, own *fleet.View, pass *pass) {
	// Echoes leave from here, so that no pass of an older view can follow one.
	for _, change := range view.Pending {
		if change.Since.After(done.change) {
			done.change = change.Since
			delete(done.sent, echo(session, own, change))
		}
	}
	if view.Err != nil {
		session.Withdraw(view.Instance)
		*done = progress{change: done.change}
		return
	}
	if view.Snapshot.Time.Equal(done.poll) || !current(view) {
		return
	}
	done.poll = view.Snapshot.Time
	settings := view.Config.MQTT
	changes := settings.PublishOnChange && done.sent != nil && !done.refreshDue(view) &&
		len(own.Names.Devices) == done.devices && !session.RefusesReadings(view.Instance)
	done.devices = len(own.Names.Devices)
	if !changes {
		done.refresh, done.sent = done.poll, nil
		if settings.PublishOnChange {
			done.sent = map[string]string{}
		}
	}
	session.PublishPass(
		mqtt.Pass{Source: view.Instance, Expires: view.Expires(), Changes: changes, AtMostOnce: *settings.Qos == 0},
		pass.render(own, done.sent))
}

// refreshDue reports whether waiting for one more poll would take unchanged
// readings past half of their life in Home Assistant.
func (done *progress) refreshDue(view *fleet.View) bool {
	return view.Snapshot.Time.Add(view.Config.PollInterval(view.Instance)).Sub(done.refresh) > refreshLimit(view.Config)
}

// refreshLimit returns the longest that an unchanged value may go unpublished.
func refreshLimit(cfg *config.Effective) time.Duration {
	if life := config.Seconds(*cfg.HomeAssistant.SensorExpireAfterSeconds); life > 0 {
		return min(longestRefresh, life/2)
	}
	return longestRefresh
}

// current reports whether no later poll is due. Once one is, the PDU may be
// hung, and a message sent now would pass an old reading off as new.
func current(view *fleet.View) bool {
	return time.Since(view.Snapshot.Time) <= view.Config.PollInterval(view.Instance)
}

// echo publishes a change that the PDU has accepted if the view names its outlet, and returns its topic.
func echo(session mqtt.Conn, view *fleet.View, change fleet.PendingChange) string {
	device := view.Names.Device(change.Outlet.Device)
	if device == nil || device.Outlet(change.Outlet.Index) == nil {
		return ""
	}
	suffix, published := map[pdu.Action]naming.Suffix{
		pdu.SwitchOn:         naming.StateSuffix,
		pdu.SwitchOff:        naming.StateSuffix,
		pdu.SetOnDelay:       naming.OnDelaySuffix,
		pdu.SetOffDelay:      naming.OffDelaySuffix,
		pdu.SetRebootDelay:   naming.RebootDelaySuffix,
		pdu.SetPowerOnAction: naming.PowerOnActionSuffix,
	}[change.Action]
	if !published {
		return ""
	}
	topic := device.Outlet(change.Outlet.Index).Below(suffix)
	session.PublishUrgent(mqtt.Message{Topic: topic, Payload: change.Value})
	return topic
}
