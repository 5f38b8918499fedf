package hass

import (
	"context"
	"encoding/json"
	"hash/maphash"
	"iter"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/mqtt"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output/retained"
)

// announced is what is remembered of a document on the broker.
type announced struct {
	path     string
	entities entitySet
	// The rest is zero unless it was sent on this session.
	digest   uint64
	instance string
}

type announcedInstance struct {
	topics []string
	names  *naming.Layout
	// postponed means that the removal of an entity waits for the instance to settle.
	postponed bool
}

var digestSeed = maphash.MakeSeed()

func (a *Announcer) announceBridge(ctx context.Context) {
	if a.prefix == "" {
		return
	}
	docs := bridgeDocuments(a.cfg)
	if a.leaveShared() {
		docs = docs[1:]
	}
	a.announce(ctx, "", slices.Values(docs), func(string) bool { return true })
}

// announceView announces an instance if its names have changed. view is nil for
// one that has left the configuration.
func (a *Announcer) announceView(ctx context.Context, instance string, view *fleet.View) {
	last := a.instances[instance]
	switch {
	case view == nil || view.Names == nil:
		if last != nil {
			a.suspect(last.topics)
			delete(a.instances, instance)
		}
	case a.prefix == "" || view.Config != a.cfg:
		// Discovery is off, or a newer view is on its way.
	case last == nil || last.names != view.Names || last.postponed && view.Settled():
		a.announce(ctx, instance, documents(view), func(path string) bool { return retained.Trusted(view, path) })
		record := a.instances[instance]
		record.names, record.postponed = view.Names, record.postponed && !view.Settled()
	}
}

// announce sends an instance's documents. trusted says whether what the thing
// at a path now lacks is really gone.
func (a *Announcer) announce(ctx context.Context, instance string, docs iter.Seq[*document], trusted func(path string) bool) {
	if last := a.instances[instance]; last != nil {
		a.suspect(last.topics)
	}
	record := &announcedInstance{}
	a.instances[instance] = record
	for doc := range docs {
		topic := a.topic(doc.Device.Identifiers)
		delete(a.suspects, topic)
		if a.leftToAnother(instance, doc.path) {
			continue
		}
		record.topics = append(record.topics, topic)
		if !a.sendDocument(ctx, instance, topic, doc, trusted(doc.path)) {
			record.postponed = true
		}
	}
}

// leftToAnother reports whether another instance announces the thing at a path. Of those that list it,
// one with controls goes first, and otherwise the configuration's order holds. Faults do not
// count, so that no entity comes and goes with them.
func (a *Announcer) leftToAnother(instance, path string) bool {
	views := a.Store.Reach(naming.Root(path), time.Now())
	if len(views) > 1 {
		views = slices.DeleteFunc(views, func(view *fleet.View) bool { return !view.Names.Has(path) })
	}
	if len(views) < 2 {
		return false
	}
	rank := func(view *fleet.View) int {
		position := slices.Index(view.Config.Instances, view.Instance)
		if view.Config.Pdus[view.Instance].ActionsEnabled {
			return position
		}
		return position + len(view.Config.Instances)
	}
	slices.SortFunc(views, func(a, b *fleet.View) int { return rank(a) - rank(b) })
	if !strings.Contains(path, "/") {
		a.Log.Warn("Two instances report one device; Home Assistant gets it from one of them", "device", path, "from", views[0].Instance, "other", views[1].Instance)
	}
	return views[0].Instance != instance
}

// sendDocument sends a document unless the broker has it already. It reports
// false if the document lacks entities that may not be removed yet.
func (a *Announcer) sendDocument(ctx context.Context, instance, topic string, doc *document, mayRemove bool) bool {
	payload := encode(doc)
	now := &announced{path: doc.path, entities: doc.entities(), digest: maphash.String(digestSeed, payload), instance: instance}
	last := a.onBroker[topic]
	a.onBroker[topic] = now
	changed, complete := last == nil || last.digest != now.digest, true

	if last != nil && last.entities != now.entities {
		// Home Assistant keeps an entity that is merely left out.
		farewell := *doc
		farewell.Components = last.entities.missingFrom(doc)
		removes := len(farewell.Components) > 0
		maps.Copy(farewell.Components, doc.Components)
		if removes && mayRemove {
			a.send(ctx, topic, encode(&farewell), *a.cfg.HomeAssistant.DiscoveryRetain)
			changed = true
		} else if removes {
			now.entities, complete = farewell.entities(), false
		}
	}
	if changed {
		if a.cfg.Debug.PrintDiscovery {
			a.Log.Info("Discovery document", "topic", topic, "document", payload)
		}
		a.send(ctx, topic, payload, *a.cfg.HomeAssistant.DiscoveryRetain)
	}
	if (last == nil || last.entities != now.entities) && doc.path != "" {
		a.resendSoon(a.publishersOf(doc)...)
	}
	return complete
}

// publishersOf returns the instances that may publish the values of a document's entities.
func (a *Announcer) publishersOf(doc *document) (instances []string) {
	if strings.HasPrefix(doc.path, naming.GroupsLevel+"/") {
		return a.cfg.Instances // A group shows its members' outlets, and a member may be an instance of its own.
	}
	for _, view := range a.Store.Reach(naming.Root(doc.path), time.Now()) {
		instances = append(instances, view.Instance)
	}
	return instances
}

func encode(doc *document) string {
	var payload strings.Builder
	encoder := json.NewEncoder(&payload)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(doc) // It holds nothing that cannot be encoded.
	return strings.TrimSuffix(payload.String(), "\n")
}

func (a *Announcer) send(ctx context.Context, topic, payload string, retain bool) {
	message := mqtt.Message{Topic: topic, Payload: payload, Retain: retain, ContentType: "json"}
	if a.cfg.MQTT.MessageTimestamp == model.TimestampUserProperty {
		message.Timestamp = mqtt.Timestamp(time.Now())
	}
	_ = a.Session.SendState(ctx, message, a.prefixChanged) // It fails only when the session ends, and the next one starts over.
}
