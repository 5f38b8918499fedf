package soak

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/eclipse/paho.golang/paho"
)

// commandInterval makes a site's deck last longer than tooOld.
const commandInterval = 450 * time.Millisecond

type command struct {
	pdu    string
	outlet int
	action string
}

func (c command) String() string { return fmt.Sprint(c.pdu, "/outlet/", c.outlet, " ", c.action) }

func (c command) locked() bool { return c.outlet == lockedOutlet && c.action != "on" }

// deck returns every command for a site's outlets, shuffled.
func (s *site) deck(random *rand.Rand) (deck []command) {
	for _, p := range s.pdus {
		for outlet := range outletsPerPDU {
			deck = append(deck, command{p.name, outlet, "on"}, command{p.name, outlet, "off"}, command{p.name, outlet, "reboot"})
		}
	}
	random.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	return deck
}

// sendCommands deals the deck to MQTT and each member in turn, whatever is broken, until ctx ends.
func (r *run) sendCommands(ctx context.Context, s *site, random *rand.Rand) {
	deck, dealt := s.deck(random), 0
	for range every(ctx, commandInterval) {
		c, turn := deck[dealt%len(deck)], (dealt+dealt/len(deck))%(len(s.members)+1)
		if dealt++; turn < len(s.members) {
			r.traffic.Go(func() { r.post(ctx, s.members[turn], c) })
		} else {
			r.publish(ctx, s, c, random.IntN(10))
		}
	}
}

func (r *run) post(ctx context.Context, m *member, c command) {
	r.quiet.RLock()
	defer r.quiet.RUnlock()
	conclude := r.writes.ask(c.String(), m.name, time.Now())
	path := fmt.Sprintf("/instances/%s/outlets/%[1]s/%d/control", c.pdu, c.outlet)
	switch status, _ := m.command(ctx, path, c.action); {
	case c.locked(), status/100 == 4, status == http.StatusServiceUnavailable:
		conclude(mustNotRun)
	case status == http.StatusOK:
		conclude(mustRun)
	}
}

// publish spoils the command if the roll of a ten-sided die is 0 or 1. It uses
// QoS 0, so that no repeat is the sender's own.
func (r *run) publish(ctx context.Context, s *site, c command, roll int) {
	level := "set"
	if c.action == "reboot" {
		level = c.action
	}
	message := &paho.Publish{Topic: fmt.Sprintf("%s/%s/outlets/%d/%s", s.name, c.pdu, c.outlet, level), Payload: []byte(c.action)}
	switch roll {
	case 0:
		message.Retain = true // The broker offers it again to every new connection.
	case 1:
		message.Payload = nil
	}
	if conclude := r.writes.ask(c.String(), s.commandRoute(), time.Now()); c.locked() || roll < 2 {
		conclude(mustNotRun)
	}
	_, _ = r.client.Publish(ctx, message) // The broker may be down.
}

func (s *site) commandRoute() string { return overMQTT + " to " + s.name }
