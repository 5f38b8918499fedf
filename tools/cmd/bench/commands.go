package main

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/eclipse/paho.golang/paho"
)

// commandGap is the time between two commands for each PDU, so that they cost a poll the same in
// any fleet up to the size of the hall. It is no multiple of the interval, so they meet every phase of a poll.
const commandGap = 23500 * time.Millisecond

// command switches outlets of the healthy PDUs throughout the window, and
// records how long after its publication each command reached its PDU.
func (r *rig) command(ctx context.Context, o *outcome) error {
	if !r.troubled {
		return nil
	}
	client, err := connect(ctx, r.broker.String())
	if err != nil {
		return err
	}
	defer func() { _ = client.Disconnect(&paho.Disconnect{}) }()
	devices, sent := slices.Sorted(maps.Keys(r.healthy)), map[string][]time.Time{}
	// A large fleet has more PDUs than commands, so the order must not favour a vendor.
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(devices), reflect.Swapper(devices))
	ticker := time.NewTicker(commandGap / time.Duration(min(r.pdus, hall.pdus)))
	defer ticker.Stop()
	for end := time.Now().Add(r.window); time.Now().Before(end); o.commands++ {
		device := devices[o.commands%len(devices)]
		sent[device] = append(sent[device], time.Now())
		if err := publish(ctx, client, device, "outlets/"+strconv.Itoa(len(sent[device])%r.outlets)+"/set", "on"); err != nil {
			return err
		}
		<-ticker.C
	}

	time.Sleep(time.Second) // A command that takes longer counts as lost.
	for device, times := range sent {
		if strings.HasPrefix(r.healthy[device], "snmp:") {
			o.apcCommands += len(times)
		}
		var writes []struct{ Time time.Time }
		if err := call(ctx, http.MethodGet, controlURL(r.healthy[device])+"/sim/writes", "", &writes); err != nil {
			return err
		}
		for i, write := range writes {
			if i >= len(times) || write.Time.Before(times[i]) {
				return fmt.Errorf("%s had a write at %v that no command had asked for", device, write.Time)
			}
			o.latencies = append(o.latencies, write.Time.Sub(times[i]))
		}
	}
	return nil
}
