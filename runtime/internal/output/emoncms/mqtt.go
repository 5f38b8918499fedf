package emoncms

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/mqtt"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
)

// sendLimit is how long inputs wait their turn on a shared topic.
const sendLimit = 5 * time.Second

var (
	errEmptyTopic = errors.New("EmonCMS.MqttTopicTemplate gives an empty topic")
	errNotTaken   = errors.New("the broker did not take the inputs while they were current")
)

// publisher is the MQTT transport.
type publisher struct {
	session func() *mqtt.Session
	inputs  *catalogue
	// topics gets the topics of each send, for the health check.
	topics *atomic.Pointer[map[string]bool]
}

func (p publisher) ready() bool { return p.session() != nil }

// send publishes an instance's own topics as a pass, which its next one replaces.
// On a topic that instances share, that would let one's readings replace
// another's, so there messages wait their turn.
func (p publisher) send(ctx context.Context, polls []poll) error {
	session := p.session()
	if session == nil {
		return nil // The broker's own check shows this fault.
	}
	shared := p.inputs.sharedTopics()
	p.topics.Store(&shared)
	if _, blank := shared[""]; blank {
		return errEmptyTopic
	}
	for i, one := range polls {
		var messages []mqtt.Message
		for _, d := range one.devices {
			if !shared[d.topic] && !slices.ContainsFunc(messages, func(m mqtt.Message) bool { return m.Topic == d.topic }) {
				messages = append(messages, render(polls[i:i+1], d.topic)...)
			}
		}
		// No instance's key has a NUL, so this source is not that of its state topics.
		session.PublishPass(mqtt.Pass{Source: mqtt.SourceOf("emoncms", one.Instance), Expires: one.Expires()}, messages)
	}

	ctx, cancel := context.WithTimeout(ctx, sendLimit)
	defer cancel()
	for topic, isShared := range shared {
		if !isShared {
			continue
		}
		for _, message := range render(polls, topic) {
			if session.Send(ctx, message) != nil {
				return errNotTaken
			}
		}
	}
	return nil
}

// sendFlow lets the inputs wait their turn, since their topic is usually that of the readings too.
func (p publisher) sendFlow(ctx context.Context, cfg *config.Effective, objects []string) error {
	session, message := p.session(), mqtt.Message{Topic: topicOf(&cfg.EmonCMS, flowDevice)}
	if session == nil {
		return nil
	}
	if message.Topic == "" {
		return errEmptyTopic
	}
	if cfg.MQTT.MessageTimestamp == model.TimestampUserProperty {
		message.Timestamp = mqtt.Timestamp(time.Now())
	}
	ctx, cancel := context.WithTimeout(ctx, sendLimit)
	defer cancel()
	for _, message.Payload = range objects {
		if session.Send(ctx, message) != nil {
			return errNotTaken
		}
	}
	return nil
}

func render(polls []poll, topic string) (messages []mqtt.Message) {
	var timestamp string
	if polls[0].Config.MQTT.MessageTimestamp == model.TimestampUserProperty {
		newest := slices.MaxFunc(polls, func(a, b poll) int { return a.Snapshot.Time.Compare(b.Snapshot.Time) })
		timestamp = mqtt.Timestamp(newest.Snapshot.Time)
	}
	for _, object := range merge(polls, topic) {
		messages = append(messages, mqtt.Message{Topic: topic, Payload: object, Timestamp: timestamp})
	}
	return messages
}

// sharedTopics returns, for each topic in use, whether several instances use it.
func (c *catalogue) sharedTopics() map[string]bool {
	shared, users := map[string]bool{}, map[string]*naming.Layout{}
	for layout, devices := range c.devices {
		for _, d := range devices {
			if users[d.topic] == nil {
				users[d.topic] = layout
			}
			shared[d.topic] = shared[d.topic] || users[d.topic] != layout
		}
	}
	return shared
}
