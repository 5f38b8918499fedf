// Package publisher is the output to MQTT. On each session it runs the packages that publish
// there: state for readings, retained for names and availability, hass for discovery, and energyflow.
package publisher

import (
	"context"
	"errors"
	"sync"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/flow"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/mqtt"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output/energyflow"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output/hass"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output/retained"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output/state"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake"
)

// Publisher implements [output.Output].
type Publisher struct {
	output.Env
	// Rack and Flow must be set before Run.
	Rack output.Rack
	Flow *flow.Service

	rediscover wake.Signal
	withdraw   chan chan<- hass.Withdrawal
	shared     hass.SharedDevice
}

// New returns a publisher, which does nothing until it is run.
func New(env output.Env) *Publisher {
	return &Publisher{Env: env, rediscover: wake.New(), withdraw: make(chan chan<- hass.Withdrawal)}
}

// Run implements [output.Output].
func (p *Publisher) Run(ctx context.Context) { p.Broker.Serve(ctx, p.publish) }

// Check implements [output.Output].
func (p *Publisher) Check() health.Check {
	cfg := p.Store.Config()
	fault := p.Broker.Fault(cfg, mqtt.Below(cfg.HomeAssistant.DiscoveryTopic, cfg.MQTT.ParentTopic))
	return health.Of("homeassistant", "HomeAssistant", cfg.HomeAssistant.DiscoveryEnabled, fault)
}

// publish starts from nothing on each session, which restores a broker that has lost its retained messages.
func (p *Publisher) publish(ctx context.Context, session *mqtt.Session) {
	var running sync.WaitGroup
	defer running.Wait()
	resendState, resendRack, resendRetained := make(chan []string), wake.New(), wake.New()
	running.Go(func() { state.Run(ctx, session, p.Store, p.Rack, resendState) })
	running.Go(func() { state.RunRack(ctx, session, p.Store, p.Rack, resendRack) })

	keeper := retained.NewKeeper(ctx, session, p.Store, p.Log)
	keeper.Entries = p.Rack.Availability
	running.Go(func() { keeper.Run(ctx, resendRetained) })
	nodes := &energyflow.Publisher{Session: session, Store: p.Store, Flow: p.Flow, Log: p.Log, Rediscover: wake.New()}
	running.Go(func() { nodes.Run(ctx) })

	cfg := p.Store.Config()
	resendAvailability := func() {
		if *cfg.MQTT.LastWill {
			session.PublishUrgent(mqtt.Message{Topic: naming.StatusTopic(cfg.Config), Payload: mqtt.Online, Retain: true})
		}
		resendRetained.Raise()
		nodes.Rediscover.Raise()
	}
	resendValues := func(instances []string) {
		resendRack.Raise()
		select {
		case resendState <- instances:
		case <-ctx.Done():
		}
	}
	announcer := hass.Announcer{
		Session: session, Store: p.Store, Rack: p.Rack, Claims: keeper.Claims(), Log: p.Log,
		Rediscover: p.rediscover, Withdraw: p.withdraw, Recovered: session.Recovered(), Shared: &p.shared,
		ResendState: resendValues, ResendRetained: resendAvailability,
	}
	announcer.Run(ctx)
}

// Republish has every discovery document sent again.
func (p *Publisher) Republish(context.Context) error {
	p.rediscover.Raise()
	return nil
}

// Clear removes every discovery document from the broker, and returns how many there were.
func (p *Publisher) Clear(ctx context.Context) (int, error) {
	outcome := make(chan hass.Withdrawal, 1)
	for request := p.withdraw; ; request = nil {
		select {
		case request <- outcome:
		case result := <-outcome:
			return result.Cleared, result.Err
		case <-ctx.Done():
			return 0, errors.New("no answer in time")
		}
	}
}
