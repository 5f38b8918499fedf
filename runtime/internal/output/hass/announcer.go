package hass

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/mqtt"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output/retained"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake"
)

// subscribeGrace is the time Home Assistant is given to subscribe to the topics
// in a document before their values are sent again.
const subscribeGrace = time.Second

// birthGrace is the time Home Assistant is given to subscribe to discovery after its
// birth message. A document that is not retained would be lost if it came sooner.
const birthGrace = 2 * time.Second

// Announcer keeps the discovery documents on one session current.
type Announcer struct {
	Session mqtt.Conn
	Store   *fleet.Store
	Rack    output.Rack
	Claims  *retained.Claims
	Log     *slog.Logger
	// Rediscover asks for all documents again.
	Rediscover <-chan struct{}
	// Withdraw asks for all documents to be cleared. The outcome is sent on the channel that it
	// delivers, which must be buffered.
	Withdraw <-chan chan<- Withdrawal
	Shared   *SharedDevice
	// Recovered says that the broker has taken a document that it had refused.
	Recovered <-chan struct{}
	// ResendState is called when Home Assistant may have missed the latest values of the rack and
	// of some instances, and ResendRetained when it may lack availability too.
	ResendState    func(instances []string)
	ResendRetained func()

	cfg       *config.Effective
	prefix    string // empty while discovery is off
	stopBirth func()
	birth     wake.Signal
	// prefixChanged is closed when the prefix changes, which ends the retries of the documents under it.
	prefixChanged chan struct{}
	lastRound     time.Time
	// stateDue fires when the values of newly announced entities are to be sent, and unheard has their instances.
	stateDue <-chan time.Time
	unheard  map[string]bool
	// After a birth message, documentsDue fires first and availabilityDue second.
	documentsDue, availabilityDue <-chan time.Time

	// onBroker is the documents under our parent topic, by topic.
	onBroker map[string]*announced
	// suspects is those of them that no instance announces now.
	suspects map[string]bool
	// instances is what was last announced for each; the bridge's key is empty.
	instances map[string]*announcedInstance
	// rackConfig and rackShapes are what the documents of the rack were last built from.
	rackConfig *config.Effective
	rackShapes []viewShape
	// stopShared is nil while the shared device is not watched.
	stopShared func()
}

// Run announces until ctx ends.
func (a *Announcer) Run(ctx context.Context) {
	a.birth, a.stopBirth, a.prefixChanged = wake.New(), func() {}, make(chan struct{})
	a.onBroker, a.suspects, a.instances = map[string]*announced{}, map[string]bool{}, map[string]*announcedInstance{}
	a.unheard = map[string]bool{}
	feed := a.Store.Watch()
	defer feed.Close()
	ticker := time.NewTicker(retained.SweepInterval)
	defer ticker.Stop()
	for ctx.Err() == nil {
		reloaded := a.Store.Reloaded()
		a.configure(ctx)
		select {
		case <-ctx.Done():
		case <-reloaded:
		case <-feed.Ready():
			for instance, view := range feed.Changes() {
				a.configure(ctx)
				a.announceView(ctx, instance, view)
			}
		case <-a.birth:
			a.documentsDue = time.After(birthGrace)
		case <-a.documentsDue:
			a.startOver(ctx)
		case <-a.Rediscover:
			a.startOver(ctx)
		case outcome := <-a.Withdraw:
			outcome <- a.withdraw(ctx)
		case <-a.availabilityDue:
			a.ResendRetained()
			a.ResendState(a.cfg.Instances)
		case <-a.Recovered:
			a.resendSoon(a.cfg.Instances...)
		case <-a.stateDue:
			if !a.Session.Retains() {
				a.ResendRetained()
			}
			a.ResendState(slices.Collect(maps.Keys(a.unheard)))
			clear(a.unheard)
		case <-ticker.C:
			if interval := config.Seconds(a.cfg.HomeAssistant.DiscoveryInterval); interval > 0 && time.Since(a.lastRound) >= interval {
				a.repeat(ctx)
			}
			a.announceRack(ctx) // It comes first, since the sweep takes a capacity document that is not announced as gone.
			a.sweep(ctx)
		}
	}
}

// configure follows the configuration, and starts or stops discovery with it.
func (a *Announcer) configure(ctx context.Context) {
	cfg := a.Store.Config()
	if cfg == a.cfg {
		return
	}
	retainChanged := a.cfg != nil && *a.cfg.HomeAssistant.DiscoveryRetain != *cfg.HomeAssistant.DiscoveryRetain
	a.cfg = cfg
	var prefix string
	if cfg.HomeAssistant.DiscoveryEnabled {
		prefix = cfg.HomeAssistant.DiscoveryTopic
	}
	if prefix != a.prefix {
		a.unwatchShared()
		a.stopBirth()
		close(a.prefixChanged)
		a.prefixChanged = make(chan struct{})
		a.prefix, a.stopBirth, a.lastRound = prefix, func() {}, time.Now()
		if prefix != "" {
			a.listen(ctx)
		}
	}
	a.watchShared(ctx)
	if retainChanged {
		a.repeat(ctx)
	}
	a.announceBridge(ctx)
}

// listen subscribes to Home Assistant's birth message, and reads the documents
// that earlier runs left under the prefix.
func (a *Announcer) listen(ctx context.Context) {
	// A refused subscription is asked for again, so an error means that the session has ended.
	a.stopBirth, _ = a.Session.Subscribe(ctx, func(message mqtt.Incoming) {
		if strings.TrimSpace(string(message.Payload)) == mqtt.Online {
			a.birth.Raise()
		}
	}, slices.Compact([]string{a.prefix + "/status", "homeassistant/status"})...)

	err := a.Session.Scan(ctx, func(message mqtt.Incoming) {
		found, ok := parseLeftover(a.cfg, message.Topic, message.Payload)
		if !ok || a.onBroker[message.Topic] != nil {
			return
		}
		if found.looksOurs(a.cfg) {
			a.Claims.Adopt(naming.Root(found.path))
		}
		a.onBroker[message.Topic] = &announced{path: found.path, entities: found.entities}
		a.suspects[message.Topic] = true
	}, a.topic("+"))
	if err != nil && ctx.Err() == nil {
		a.Log.Warn("Cannot read the discovery documents on the broker, so those of earlier runs are not cleared until the next connection", "error", err)
	}
}

// startOver sends everything again, for a Home Assistant that has just started. Availability
// and values wait until it has read the documents, since the broker may not retain them.
func (a *Announcer) startOver(ctx context.Context) {
	a.repeat(ctx)
	a.stateDue, a.availabilityDue = nil, time.After(subscribeGrace)
	clear(a.unheard)
}

// resendSoon has the values of some instances sent again, once Home Assistant has subscribed to them.
func (a *Announcer) resendSoon(instances ...string) {
	for _, instance := range instances {
		a.unheard[instance] = true
	}
	a.stateDue = time.After(subscribeGrace)
}

// repeat sends every document again, changed or not.
func (a *Announcer) repeat(ctx context.Context) {
	a.lastRound = time.Now()
	for _, doc := range a.onBroker {
		doc.digest = 0
	}
	for _, instance := range a.instances {
		instance.names = nil
	}
	a.announceBridge(ctx)
	for _, view := range a.Store.Views() {
		a.announceView(ctx, view.Instance, view)
	}
	a.rackConfig = nil
	a.announceRack(ctx)
}

func (a *Announcer) topic(identifier string) string {
	return a.prefix + "/device/" + identifier + "/config"
}
