package soak

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/eclipse/paho.golang/autopaho"
	"github.com/eclipse/paho.golang/paho"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

const overMQTT = "MQTT"

// subscribe judges each reading on the broker, over all of its restarts.
func (r *run) subscribe() {
	broker := &url.URL{Scheme: "mqtt", Host: fmt.Sprint(harness.Loopback, ":", r.broker.Port)}
	var err error
	r.client, err = autopaho.NewConnection(r.t.Context(), autopaho.ClientConfig{
		ServerUrls:       []*url.URL{broker},
		ReconnectBackoff: autopaho.NewConstantBackoff(100 * time.Millisecond),
		OnConnectionUp: func(client *autopaho.ConnectionManager, _ *paho.Connack) {
			// If this fails, so does the recovery.
			_, _ = client.Subscribe(r.t.Context(), &paho.Subscribe{Subscriptions: []paho.SubscribeOptions{
				{Topic: "lone/+/outlets/+/measurements/realPower"}, {Topic: "pair/+/outlets/+/measurements/realPower"},
				{Topic: "+/Status"}, {Topic: "+/+/availability"}, {Topic: "+/equipment/+/energy"},
			}})
		},
		ClientConfig: paho.ClientConfig{ClientID: "soak", OnPublishReceived: []func(paho.PublishReceived) (bool, error){
			func(received paho.PublishReceived) (bool, error) {
				r.hear(received.Packet.Topic, string(received.Packet.Payload))
				return true, nil
			},
		}},
	})
	harness.Must(r.t, err)
	r.traffic.Go(func() { <-r.client.Done() })
}

func (r *run) hear(topic, payload string) {
	levels := strings.Split(topic, "/")
	if len(levels) < 4 {
		r.seen.notePresence(topic, payload)
		return
	}
	value, _ := strconv.ParseFloat(payload, 64) // Text becomes 0, which no PDU gives.
	if levels[1] == "equipment" {
		k := map[string]*rack{r.rack.name: r.rack, r.solo.name: r.solo, r.steady.name: r.steady}[levels[0]]
		k.totals.note(overMQTT, levels[2], value, time.Now())
		return
	}
	p := r.pdus[levels[1]]
	outlet, _ := strconv.Atoi(levels[3])
	polled, err := p.readings.judgePublished(outlet, value, time.Now())
	r.seen.noteReading(overMQTT, p.name, polled, err)
}

// watch judges the readings that a member serves, until ctx ends.
func (r *run) watch(ctx context.Context, m *member) {
	for range every(ctx, 400*time.Millisecond) {
		r.quiet.RLock()
		asked := time.Now()
		outlets, _ := m.outlets(ctx) // One that stays silent fails to recover.
		r.quiet.RUnlock()
		for _, outlet := range outlets {
			if outlet.Power != nil {
				polled, err := r.pdus[outlet.Instance].readings.judgeServed(outlet.Index, outlet.Power.Value, asked)
				r.seen.noteReading(m.name, outlet.Instance, polled, err)
			}
		}
	}
}

func (m *member) outlets(ctx context.Context) (outlets []api.Outlet, err error) {
	_, err = m.call(ctx, http.MethodGet, "/outlets", "", &outlets)
	return outlets, err
}

// client keeps no connection: it would count as the member's goroutine, and Go
// may repeat a request on one.
var client = http.Client{Timeout: harness.Patience, Transport: &http.Transport{DisableKeepAlives: true}}

func (m *member) call(ctx context.Context, method, path, body string, reply any) (status int, err error) {
	return call(ctx, method, m.api+path, body, reply)
}

func (m *member) command(ctx context.Context, path, action string) (status int, err error) {
	return m.call(ctx, http.MethodPost, path, `{"action":"`+action+`"}`, new(any))
}

func call(ctx context.Context, method, url, body string, reply any) (status int, err error) {
	request, err := http.NewRequestWithContext(ctx, method, url, strings.NewReader(body))
	if err != nil {
		return 0, err
	}
	request.Header.Set("X-Api-Key", apiKey)
	request.Header.Set("Content-Type", "application/json")
	response, err := client.Do(request)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	return response.StatusCode, json.NewDecoder(response.Body).Decode(reply)
}

// every yields at an interval until ctx ends.
func every(ctx context.Context, interval time.Duration) func(yield func() bool) {
	return func(yield func() bool) {
		for ticks := time.Tick(interval); ; {
			select {
			case <-ctx.Done():
				return
			case <-ticks:
				if !yield() {
					return
				}
			}
		}
	}
}
