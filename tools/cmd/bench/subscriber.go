package main

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/big"
	"net"
	"slices"
	"sync"
	"time"

	"github.com/eclipse/paho.golang/packets"
)

// subscriber notes when each poll has arrived whole. It reads little more of a packet
// than its topic, so that it keeps up with a fleet and leaves the cores to it.
type subscriber struct {
	firstReading chan time.Time
	topics       map[string]int // numbers the topics below a device
	watched      string

	mu       sync.Mutex
	devices  map[string]*device
	arrivals []batch
	// announced is when the latest discovery document or identifier arrived.
	announced time.Time
	// payloads has the latest message of each topic of the watched device, and document its discovery document.
	payloads map[string]string
	document string
	err      error
}

type device struct {
	// expected is the topics of a poll, and seen those of the poll under way.
	expected, seen big.Int
	whole          []time.Time
}

// batch is the messages that arrived within a moment.
type batch struct {
	at       time.Time
	messages int
}

func newSubscriber() *subscriber {
	return &subscriber{firstReading: make(chan time.Time, 1), topics: map[string]int{}, devices: map[string]*device{}, payloads: map[string]string{}}
}

// expect adds a topic to what makes up a device's poll. The first device becomes the watched one.
func (s *subscriber) expect(id, topic string) {
	if _, known := s.topics[topic]; !known {
		s.topics[topic] = len(s.topics)
	}
	if s.devices[id] == nil {
		s.devices[id] = &device{}
	}
	d := s.devices[id]
	d.expected.SetBit(&d.expected, s.topics[topic], 1)
	s.watched = cmp.Or(s.watched, id)
}

func documentTopic(id string) string { return "homeassistant/device/rPDU2MQTT_" + id + "/config" }

// connect subscribes to the readings and to one discovery document of each
// device, and listens until the broker ends.
func (s *subscriber) connect(broker string) error {
	filters := []packets.SubOptions{{Topic: parentTopic + "/#"}}
	for id := range s.devices {
		filters = append(filters, packets.SubOptions{Topic: documentTopic(id)})
	}
	conn, err := net.Dial("tcp", broker)
	if err != nil {
		return err
	}
	reader := bufio.NewReaderSize(conn, 1<<20)
	for _, request := range []io.WriterTo{
		&packets.Connect{ProtocolName: "MQTT", ProtocolVersion: 5, ClientID: "bench-subscriber", CleanStart: true, KeepAlive: 600},
		&packets.Subscribe{PacketID: 1, Subscriptions: filters},
	} {
		if _, err = request.WriteTo(conn); err == nil {
			_, err = packets.ReadPacket(reader)
		}
		if err != nil {
			return errors.Join(err, conn.Close())
		}
	}
	go func() {
		defer conn.Close()
		err := s.listen(reader)
		s.mu.Lock()
		defer s.mu.Unlock()
		s.err = fmt.Errorf("the subscriber lost the broker: %w", err)
	}()
	return nil
}

func (s *subscriber) listen(reader *bufio.Reader) error {
	for {
		if reader.Buffered() == 0 {
			// Mosquitto writes each message by itself. Waking for each would cost it and us dearly.
			time.Sleep(time.Millisecond)
		}
		header, err := reader.ReadByte()
		if err != nil {
			return err
		}
		length, err := binary.ReadUvarint(reader) // MQTT writes lengths the same way.
		if err != nil {
			return err
		}
		packet, err := reader.Peek(int(length))
		if err != nil {
			return err
		}
		if header>>4 == packets.PUBLISH {
			end := 2 + int(binary.BigEndian.Uint16(packet))
			properties, size := binary.Uvarint(packet[end:])
			s.receive(packet[2:end], packet[end+size+int(properties):], time.Now())
		}
		_, _ = reader.Discard(len(packet)) // It is buffered.
	}
}

func (s *subscriber) receive(topic, payload []byte, now time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.arrivals) == 0 || now.Sub(s.arrivals[len(s.arrivals)-1].at) > time.Millisecond {
		s.arrivals = append(s.arrivals, batch{at: now})
	}
	s.arrivals[len(s.arrivals)-1].messages++
	if bytes.HasSuffix(topic, []byte("/config")) || bytes.HasSuffix(topic, []byte("/identifier")) {
		s.announced = now
		if string(topic) == documentTopic(s.watched) {
			s.document = string(payload)
		}
	}

	id, below, _ := bytes.Cut(bytes.TrimPrefix(topic, []byte(parentTopic+"/")), []byte("/"))
	d := s.devices[string(id)]
	number, expected := s.topics[string(below)]
	if d == nil || !expected || d.expected.Bit(number) == 0 {
		return
	}
	if string(id) == s.watched {
		s.payloads[string(below)] = string(payload)
	}
	if len(s.firstReading) == 0 && bytes.Contains(below, []byte("/measurements/")) {
		s.firstReading <- now
	}
	if string(below) == firstTopic {
		d.seen.SetInt64(0)
	}
	if d.seen.SetBit(&d.seen, number, 1).Cmp(&d.expected) == 0 {
		d.whole = append(d.whole, now)
		d.seen.SetInt64(0)
	}
}

func (s *subscriber) lastAnnouncement() time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.announced
}

// latest returns what has last been published about the watched device.
func (s *subscriber) latest() (payloads map[string]string, document string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return maps.Clone(s.payloads), s.document
}

// delivery is what arrived during a window.
type delivery struct {
	// topics is the messages of one poll, if all PDUs are alike.
	topics, messages int
	// whole is the polls that arrived whole, and heardWhole the devices that had one.
	whole, heardWhole int
	// Of the polls that were due, delivered arrived whole within half an interval
	// of their turn, and onTime within a tenth.
	due, delivered, onTime int
}

// delivery counts a device's turns from its last whole poll before the window.
func (s *subscriber) delivery(from time.Time, window, interval time.Duration) (delivery, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	turns := int(window / interval)
	sum := delivery{topics: len(s.topics), due: turns * len(s.devices)}
	for _, b := range s.arrivals {
		if since := b.at.Sub(from); since >= 0 && since < window {
			sum.messages += b.messages
		}
	}
	for _, d := range s.devices {
		first, _ := slices.BinarySearchFunc(d.whole, from, time.Time.Compare)
		end, _ := slices.BinarySearchFunc(d.whole, from.Add(window), time.Time.Compare)
		sum.whole += end - first
		if first < len(d.whole) {
			sum.heardWhole++
		}
		for turn := 1; first > 0 && turn <= turns; turn++ {
			off := distance(d.whole[first:], d.whole[first-1].Add(time.Duration(turn)*interval))
			if off < interval/2 {
				sum.delivered++
			}
			if off <= interval/10 {
				sum.onTime++
			}
		}
	}
	return sum, s.err
}

// distance returns how far the nearest of some times is from another.
func distance(times []time.Time, from time.Time) time.Duration {
	nearest := time.Duration(1<<63 - 1)
	for _, t := range times {
		nearest = min(nearest, t.Sub(from).Abs())
	}
	return nearest
}
