package mqtt

import (
	"strings"
	"testing"

	mochi "github.com/mochi-mqtt/server/v2"
	"github.com/mochi-mqtt/server/v2/packets"
)

// FuzzFilter compares with a broker's routing. The bridge never subscribes with #, or to a shared subscription.
func FuzzFilter(f *testing.F) {
	f.Add("rack/+/outlets/+/set", "rack/a/outlets//set")
	f.Add("rack/+", "rack/a/b")
	f.Add("rack/+", "rack")
	f.Add("$SYS/+", "$SYS/load")
	f.Add("+/load", "$SYS/load")
	f.Fuzz(func(t *testing.T, filter, topic string) {
		if topic == "" || strings.ContainsAny(topic, "+#") || strings.Contains(filter, "#") || !mochi.IsValidFilter(filter, false) || mochi.IsSharedFilter(filter) {
			return
		}
		broker := mochi.NewTopicsIndex()
		broker.Subscribe("bridge", packets.Subscription{Filter: filter})
		want := len(broker.Subscribers(topic).Subscriptions) > 0
		if got := newRoute([]string{filter}, nil).takes(topic); got != want {
			t.Errorf("the route takes it: %v, and the broker sends it: %v", got, want)
		}
	})
}
