// Package energyflow publishes the nodes of the energy flow on MQTT, and announces them to Home Assistant.
package energyflow

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/flow"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/mqtt"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake"
)

const (
	// defaultInterval is the pace without a PDU, and also the slowest.
	defaultInterval, longestInterval = 5 * time.Second, time.Minute
	// orphanTime is how long a retained node that is not ours must stay unchanged, before it counts as nobody's.
	orphanTime = 30 * time.Second
	// countWait is how long the first pass waits for the stored totals.
	countWait = 10 * time.Second
)

// Publisher works on one session.
type Publisher struct {
	Session *mqtt.Session
	Store   *fleet.Store
	Flow    *flow.Service
	Log     *slog.Logger
	// Rediscover asks for every document again.
	Rediscover wake.Signal

	// found is the payloads that the broker had retained below filter, at scanned. marks is what they say, until the flow has taken that.
	filter  string
	found   map[string]string
	scanned time.Time
	marks   map[string]flow.Mark
	// published has what is on the broker for each node, by its ID.
	published map[string]published
	announced time.Time
	clash     sync.Once
}

type published struct {
	topic, payload, discoveryTopic, document string
	ofPDU                                    bool
	// daily keeps the sensor of the day's energy, once that has been known.
	daily bool
}

// Run publishes until ctx ends.
func (p *Publisher) Run(ctx context.Context) {
	p.published = map[string]published{}
	for ctx.Err() == nil {
		reloaded, cfg := p.Store.Reloaded(), p.Store.Config()
		var next <-chan time.Time
		if cfg.Flow.MqttExport {
			next = time.After(p.publish(ctx, cfg))
		} else {
			p.withdraw(cfg, nil)
		}
		select {
		case <-ctx.Done():
		case <-next:
		case <-reloaded:
		case <-p.Rediscover:
			p.announced = time.Time{}
		}
	}
}

func intervalOf(cfg *config.Effective) time.Duration {
	if len(cfg.Instances) == 0 {
		return defaultInterval
	}
	return min(cfg.PollInterval(cfg.Instances[0]), longestInterval)
}

// scan returns the nodes that the broker has retained, by topic.
func (p *Publisher) scan(ctx context.Context, cfg *config.Effective) (payloads map[string]string, marks map[string]flow.Mark) {
	payloads, marks = map[string]string{}, map[string]flow.Mark{}
	err := p.Session.Scan(ctx, func(message mqtt.Incoming) {
		if addMarks(marks, cfg, message.Payload) {
			payloads[message.Topic] = string(message.Payload)
		}
	}, p.filter)
	if err != nil && ctx.Err() == nil {
		p.Log.Warn("Cannot read the energy totals that the broker has retained, so new ones do not go on from them", "topic", p.filter, "error", err)
	}
	return payloads, marks
}

// publish sends one pass, and returns the time until the next.
func (p *Publisher) publish(ctx context.Context, cfg *config.Effective) time.Duration {
	if filter := filterOf(cfg); filter != p.filter {
		p.filter = filter
		p.found, p.marks = p.scan(ctx, cfg)
		p.scanned = time.Now()
	}
	if ctx.Err() != nil {
		return 0
	}
	// Until the totals are loaded, a pass would replace the retained ones with null.
	if p.marks != nil && p.Flow.Continue(p.marks) {
		p.marks = nil
	} else if p.marks != nil && time.Since(p.scanned) < countWait {
		return time.Second / 10
	}
	now, interval := time.Now(), intervalOf(cfg)
	exports := p.Flow.Exports(now)
	repeat := config.Seconds(cfg.HomeAssistant.DiscoveryInterval)
	announceAll := p.announced.IsZero() || repeat > 0 && now.Sub(p.announced) >= repeat
	if announceAll {
		p.announced = now
	}
	messages, current := p.pass(cfg, exports, announceAll, now)
	p.keepUnread(current)
	p.withdraw(cfg, current)
	p.Session.PublishPass(mqtt.Pass{Source: mqtt.SourceOf("flow", ""), Expires: now.Add(max(3*interval, 30*time.Second))}, messages)
	if len(p.found) > 0 && now.Sub(p.scanned) >= max(orphanTime, 3*interval) {
		p.silenceOrphans(ctx, cfg)
	}
	return interval
}

// silenceOrphans takes the readings out of retained nodes that nobody publishes any more, such as
// upstream's locations. Another bridge's nodes change meanwhile, and are left alone.
func (p *Publisher) silenceOrphans(ctx context.Context, cfg *config.Effective) {
	now, _ := p.scan(ctx, cfg)
	for topic, payload := range p.found {
		if silenced := withoutReadings(payload); now[topic] == payload && silenced != "" {
			p.Session.Publish(mqtt.Message{Topic: topic, Payload: silenced, Retain: true})
			p.Log.Info("Marked a retained node of the energy flow as unknown, since nothing publishes it", "topic", topic)
		}
	}
	p.found = nil
}
