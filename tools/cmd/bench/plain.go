package main

import (
	"cmp"
	"context"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/eclipse/paho.golang/packets"
	"github.com/eclipse/paho.golang/paho"
)

// firstTopic is the message that each poll of a device begins with.
const firstTopic = "state"

// A reader polls a PDU, and hands send each message that the bridge would publish by default.
type reader func(ctx context.Context, send func(device, topic, payload string) error) error

// openReader returns the reader of the PDU at a URL, and a function that releases it.
func openReader(url string) (read reader, release func(), err error) {
	address, isAPC := strings.CutPrefix(url, "snmp://")
	if !isAPC {
		return func(ctx context.Context, send func(_, _, _ string) error) error { return poll(ctx, url, send) }, func() {}, nil
	}
	agent, err := dialAPC(address)
	if err != nil {
		return nil, nil, err
	}
	return agent.poll, agent.close, nil
}

// runPlainLoop is the yardstick: GET and json.Unmarshal or an SNMP walk, then one QoS 1 message at a time.
func runPlainLoop(ctx context.Context, broker string, urls []string) error {
	var readers []reader
	for _, url := range urls {
		read, release, err := openReader(url)
		if err != nil {
			return err
		}
		defer release()
		readers = append(readers, read)
	}
	client, err := connect(ctx, broker)
	ticker := time.NewTicker(rack.interval / time.Duration(max(len(urls), 1)))
	defer ticker.Stop()
	for i := 0; err == nil && len(urls) > 0; i++ {
		err = readers[i%len(urls)](ctx, func(device, topic, payload string) error {
			return publish(ctx, client, device, topic, payload)
		})
		<-ticker.C
	}
	return err
}

func connect(ctx context.Context, broker string) (*paho.Client, error) {
	conn, err := net.Dial("tcp", broker)
	if err != nil {
		return nil, err
	}
	client := paho.NewClient(paho.ClientConfig{Conn: packets.NewThreadSafeConn(conn)})
	_, err = client.Connect(ctx, &paho.Connect{ClientID: "bench-publisher", CleanStart: true, KeepAlive: 60})
	return client, err
}

func publish(ctx context.Context, client *paho.Client, device, topic, payload string) error {
	_, err := client.Publish(ctx, &paho.Publish{Topic: parentTopic + "/" + device + "/" + topic, Payload: []byte(payload), QoS: 1})
	return err
}

// node is a device, outlet, entity or measurement in a PDU's reply.
type node struct {
	State, Type, Value          string
	Alarm                       struct{ State, Severity string }
	Outlet, Entity, Measurement map[string]node
}

// poll is the reader of a Geist PDU.
func poll(ctx context.Context, url string, send func(device, topic, payload string) error) error {
	var reply struct{ Data struct{ Dev map[string]node } }
	err := call(ctx, http.MethodGet, url+"/api", "", &reply)
	for id, device := range reply.Data.Dev {
		add := func(topic, payload string) {
			if err == nil {
				err = send(id, topic, payload)
			}
		}
		addAlarm := func(prefix string, n node) {
			attributes := "{}"
			if n.Alarm.Severity != "" {
				attributes = `{"severity":"` + n.Alarm.Severity + `"}`
			}
			add(prefix+"alarm", cmp.Or(n.Alarm.State, "none"))
			add(prefix+"alarm_attributes", attributes)
		}
		addMeasurements := func(prefix string, owner node) {
			for _, m := range owner.Measurement {
				add(prefix+"measurements/"+m.Type, m.Value)
				addAlarm(prefix+"measurements/"+m.Type+"/", m)
			}
		}
		add(firstTopic, device.State)
		addAlarm("", device)
		for key, outlet := range device.Outlet {
			prefix := "outlets/" + key + "/"
			add(prefix+"state", outlet.State)
			addAlarm(prefix, outlet)
			addMeasurements(prefix, outlet)
		}
		for key, entity := range device.Entity {
			addMeasurements("entity/"+key+"/", entity)
		}
	}
	return err
}
