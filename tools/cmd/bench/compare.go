package main

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// compareValues fails unless the program gives the first APC's values as a plain walk does. Loads
// move, so each value may be any that the walks have seen meanwhile.
func (r *rig) compareValues(ctx context.Context, subject *process) error {
	if r.program == bridge {
		if err := r.compareObjects(ctx); err != nil {
			return err
		}
	}
	agent, err := dialAPC(strings.TrimPrefix(r.urls[0], "snmp://"))
	if err != nil {
		return err
	}
	defer agent.close()
	seen := map[string][]string{}
	for end := time.Now().Add(4 * r.interval); ; {
		given, err := r.sample(ctx, agent, func(name, value string) { seen[name] = append(seen[name], value) })
		if err != nil {
			return err
		}
		differing := slices.DeleteFunc(slices.Sorted(maps.Keys(seen)), func(name string) bool { return slices.Contains(seen[name], given[name]) })
		if len(differing) == 0 {
			return nil
		}
		if name := differing[0]; time.Now().After(end) {
			return fmt.Errorf("%s is %q, and the PDU has %q", name, given[name], slices.Compact(seen[name]))
		}
		if err := subject.runFor(ctx, 50*time.Millisecond); err != nil {
			return err
		}
	}
}

// sample hands see what a walk finds now, and returns what the program gives under the same names.
func (r *rig) sample(ctx context.Context, agent *apcAgent, see func(name, value string)) (map[string]string, error) {
	if r.program != snmpExporter {
		payloads, _ := r.subscriber.latest()
		return payloads, agent.poll(ctx, func(_, topic, payload string) error {
			see(topic, payload)
			return nil
		})
	}
	values, err := agent.walk()
	if err != nil {
		return nil, err
	}
	for name, value := range values {
		see(name, strconv.FormatFloat(float64(value), 'g', -1, 64))
	}
	return r.scrapeExporter(ctx, r.urls[0])
}

// compareObjects fails if the yardsticks read an object that the bridge does not poll, which would burden them.
func (r *rig) compareObjects(ctx context.Context) error {
	var requests []struct {
		Type      string
		Variables []string
		Time      time.Time
	}
	if err := call(ctx, http.MethodGet, controlURL(r.urls[0])+"/sim/requests", "", &requests); err != nil {
		return err
	}
	var polled []string
	for _, request := range requests {
		if request.Type == "GetRequest" && time.Since(request.Time) < r.window {
			polled = append(polled, request.Variables...)
		}
	}
	objects := slices.Clone(apcObjects)
	for _, column := range apcColumns {
		for outlet := range r.outlets {
			objects = append(objects, column+"."+strconv.Itoa(outlet+1))
		}
	}
	for _, object := range objects {
		if !slices.Contains(polled, object[1:]) {
			return fmt.Errorf("the yardsticks read %s, which the bridge does not poll", object)
		}
	}
	return nil
}
