package state

import (
	"context"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/mqtt"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output"
)

var rackSource = mqtt.SourceOf("rack", "")

const (
	// rackInterval is how often the values are looked at. They follow several PDUs, and the clock too.
	rackInterval = 500 * time.Millisecond
	rackLife     = 30 * time.Second
)

// sentValue is the last value on a topic, and when it was sent.
type sentValue struct {
	value
	at time.Time
}

// RunRack publishes equipment, automations and pairs of feeds until ctx ends. A value on resend repeats all of them.
func RunRack(ctx context.Context, session mqtt.Conn, store *fleet.Store, rack output.Rack, resend <-chan struct{}) {
	var sent sentValues
	for ticks := time.Tick(rackInterval); ; {
		select {
		case <-ctx.Done():
			return
		case <-resend:
			sent = nil
		case <-ticks:
		}
		cfg, now := store.Config(), time.Now()
		onlyChanges := cfg.MQTT.PublishOnChange && !session.RefusesReadings(rackSource)
		messages := sent.update(cfg, rackValues(store, rack, now), onlyChanges, now)
		if len(messages) > 0 {
			session.PublishPass(mqtt.Pass{Source: rackSource, Expires: now.Add(rackLife), Changes: true, AtMostOnce: *cfg.MQTT.Qos == 0}, messages)
		}
	}
}

// sentValues is what was last sent, by topic.
type sentValues map[string]sentValue

// update returns the messages that are due. What is unknown is forgotten, so that it is sent as soon as it is known again.
func (sent *sentValues) update(cfg *config.Effective, values []value, onlyChanges bool, now time.Time) (messages []mqtt.Message) {
	known := make(sentValues, len(*sent))
	for _, v := range values {
		last := (*sent)[v.topic]
		repeat := v.read.After(last.read) && (!onlyChanges || now.Add(v.interval).Sub(last.at) > refreshLimit(cfg))
		if v.text != last.text || repeat {
			messages, last.at = append(messages, v.message(cfg)), now
		}
		known[v.topic] = sentValue{v, last.at}
	}
	*sent = known
	return messages
}

func (v value) message(cfg *config.Effective) mqtt.Message {
	message := mqtt.Message{Topic: v.topic, Payload: v.text}
	switch timestamps := cfg.MQTT.MessageTimestamp; {
	case !v.measured:
	case timestamps == model.TimestampUserProperty:
		message.Timestamp = mqtt.Timestamp(v.read)
	case timestamps == model.TimestampPayload:
		message.Payload = stamped(v.text, mqtt.Timestamp(v.read))
	}
	return message
}
