package retained

import (
	"context"
	"log/slog"
	"strings"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/mqtt"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
)

// Keeper publishes the retained name, identifier and availability topics on one
// session, and clears those of things that are gone.
type Keeper struct {
	// Entries, if set before Run, returns whether each entry of the configuration is available, by its path.
	Entries func(now time.Time) map[string]bool

	session mqtt.Conn
	store   *fleet.Store
	log     *slog.Logger
	claims  *Claims

	// cfg is the configuration that the session began with; only its parent topic is used.
	cfg          *model.Config
	stampsConfig *config.Effective
	stamps       map[string]stamp

	shown    map[string]*fleet.View // by instance
	presence map[string]*presence   // by the path of a device or group
	entries  map[string]bool        // the last result of Entries
	// suspects is the paths that have topics on the broker but no place in a layout.
	suspects map[string]bool

	// heard carries what others publish on availability topics.
	heard      chan mqtt.Incoming
	neighbours map[string]bool // the bridge stamps among that
}

// NewKeeper reads what earlier runs left on the broker.
func NewKeeper(ctx context.Context, session mqtt.Conn, store *fleet.Store, log *slog.Logger) *Keeper {
	cfg := store.Config()
	k := &Keeper{
		session: session, store: store, log: log, cfg: cfg.Config,
		shown: map[string]*fleet.View{}, presence: map[string]*presence{}, suspects: map[string]bool{},
		heard: make(chan mqtt.Incoming, maxHeard), neighbours: map[string]bool{},
	}
	availability := []string{k.topic("+", naming.AvailabilityLevel), k.topic(naming.GroupsLevel+"/+", naming.AvailabilityLevel)}
	for _, level := range naming.EntryLevels {
		availability = append(availability, k.topic(level+"/+", naming.AvailabilityLevel))
	}
	identifiers := []string{
		k.topic(naming.GroupsLevel+"/+", naming.IdentifierLevel),
		k.topic("+/"+naming.OutletsLevel+"/+", naming.IdentifierLevel),
		k.topic("+/"+naming.EntityLevel+"/+", naming.IdentifierLevel),
	}
	found := map[string]stamp{}
	err := session.Scan(ctx, func(message mqtt.Incoming) {
		path := k.pathOf(message.Topic)
		k.suspects[path] = true
		if s, ok := parseStamp(message.ContentType); ok {
			found[path] = s
			k.presence[path] = &presence{stamp: s, inherited: string(message.Payload) == mqtt.Online}
		}
	}, append(identifiers, availability...)...)
	if err != nil && ctx.Err() == nil {
		log.Warn("Cannot read retained topics, so those of earlier runs are not cleared until the next connection", "error", err)
	}
	_, _ = session.SubscribeLive(ctx, k.overhear, availability...) // It fails only when the session ends.
	k.claims = claimsFrom(found, k.stampsFor(cfg))
	return k
}

// Claims returns which devices on the broker are this bridge's.
func (k *Keeper) Claims() *Claims { return k.claims }

// Run keeps the topics current until ctx ends. A value on resend publishes all of them again.
func (k *Keeper) Run(ctx context.Context, resend <-chan struct{}) {
	feed := k.store.Watch()
	defer feed.Close()
	ticker := time.NewTicker(SweepInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			k.sayGoodbye()
			return
		case <-resend:
			for _, view := range k.shown {
				k.publishNames(nil, view)
			}
			k.repeatPresence()
		case message := <-k.heard:
			k.answer(message)
		case <-feed.Ready():
			for instance, view := range feed.Changes() {
				k.show(instance, view)
			}
		case now := <-ticker.C:
			k.expire(now)
			k.refreshEntries(now)
			k.sweep()
		}
	}
}

func (k *Keeper) show(instance string, view *fleet.View) {
	old := k.shown[instance]
	if view == nil || view.Names == nil {
		delete(k.shown, instance)
		view = nil
	} else {
		k.shown[instance] = view
	}
	if old != nil && view != nil && old.Names == view.Names && (old.Err == nil) == (view.Err == nil) {
		if old.Config != view.Config {
			k.updatePresence(instance, old, view) // Its stamp depends on every instance.
		}
		return
	}
	k.publishNames(old, view)
	k.updatePresence(instance, old, view)
}

// publishNames sends the names that differ between two views, either of which may be nil.
func (k *Keeper) publishNames(old, view *fleet.View) {
	before := map[string]naming.Name{}
	for _, name := range named(old) {
		before[name.Path] = name
	}
	var timestamp string
	if view != nil && view.Config.MQTT.MessageTimestamp == model.TimestampUserProperty {
		timestamp = mqtt.Timestamp(view.Snapshot.Time)
	}
	for _, name := range named(view) {
		publish := func(level, payload, previous string) {
			if payload != previous {
				k.session.Publish(mqtt.Message{Topic: k.topic(name.Path, level), Payload: payload, Retain: true, Timestamp: timestamp})
			}
		}
		publish(naming.NameLevel, name.Display, before[name.Path].Display)
		publish(naming.IdentifierLevel, name.Identifier, before[name.Path].Identifier)
		delete(before, name.Path)
		delete(k.suspects, name.Path)
	}
	for path := range before {
		k.suspects[path] = true
	}
}

// named returns the things in a view that have name topics.
func named(view *fleet.View) []naming.Name {
	if view == nil {
		return nil
	}
	var names []naming.Name
	for d := range view.Names.Devices {
		for source := range view.Names.Devices[d].Sources() {
			names = append(names, source.Name)
		}
	}
	for g := range view.Names.Groups {
		names = append(names, view.Names.Groups[g].Name)
	}
	return names
}

func (k *Keeper) sweep() {
	if len(k.suspects) == 0 {
		return
	}
	views := k.store.Views()
	k.retireInherited(views)
	judge := NewJudge(views, k.claims)
	for path := range k.suspects {
		if !judge.Gone(path) {
			continue
		}
		var levels []string
		if isEntry, _ := naming.Entry(k.cfg, path); strings.Contains(path, "/") && !isEntry { // Devices and entries have no name topics.
			levels = append(levels, naming.NameLevel, naming.IdentifierLevel)
		}
		if path == naming.Root(path) {
			levels = append(levels, naming.AvailabilityLevel)
		}
		for _, level := range levels {
			k.session.Publish(mqtt.Message{Topic: k.topic(path, level), Retain: true})
		}
		delete(k.suspects, path)
		delete(k.presence, path)
		k.log.Debug("Cleared retained topics", "topic", naming.Topic(k.cfg, path))
	}
}

func (k *Keeper) topic(path, level string) string { return naming.Topic(k.cfg, path, level) }

// pathOf is the reverse of topic.
func (k *Keeper) pathOf(topic string) string {
	below := strings.TrimPrefix(topic, k.cfg.MQTT.ParentTopic+"/")
	return below[:strings.LastIndexByte(below, '/')]
}

func (k *Keeper) stampsFor(cfg *config.Effective) map[string]stamp {
	if cfg != k.stampsConfig {
		k.stampsConfig, k.stamps = cfg, stampsOf(cfg)
	}
	return k.stamps
}
