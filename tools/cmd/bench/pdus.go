package main

import (
	"bufio"
	"errors"
	"net/http"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
)

// perSimulator is the most PDUs that one simulator serves.
const perSimulator = 2000

func (r *rig) startPDUs() error {
	var geist, apc []int
	for i := range r.pdus {
		if r.isAPC(i) {
			apc = append(apc, i)
		} else {
			geist = append(geist, i)
		}
	}
	r.urls = make([]string, r.pdus)
	if err := r.simulate(geist, "--username", username, "--password", password); err != nil {
		return err
	}
	return r.simulate(apc, "--model", "apc")
}

// simulate starts the PDUs of one model, and puts their URLs at some positions of the fleet.
func (r *rig) simulate(positions []int, flags ...string) error {
	number := 1
	for some := range slices.Chunk(positions, perSimulator) {
		if err := r.startSimulator(some, append(flags, "--number", strconv.Itoa(number))); err != nil {
			return err
		}
		number += len(some)
	}
	return nil
}

func (r *rig) startSimulator(positions []int, flags []string) error {
	urls, stdout, err := os.Pipe()
	if err != nil {
		return err
	}
	defer urls.Close()
	args := []string{"simulate", "--count", strconv.Itoa(len(positions)), "--outlets", strconv.Itoa(r.outlets)}
	simulator, err := r.start(stdout, r.binary, append(args, flags...)...)
	if err = errors.Join(err, stdout.Close()); err != nil {
		return err
	}
	r.simulators = append(r.simulators, simulator)
	lines := bufio.NewScanner(urls)
	for _, i := range positions {
		if !lines.Scan() {
			return simulator.failure()
		}
		r.urls[i] = lines.Text()
	}
	return nil
}

// controlURL returns where a simulated PDU serves /sim/.
func controlURL(url string) string { return strings.Replace(url, "snmp:", "http:", 1) }

// subscribe learns from the PDUs themselves which messages make up a poll.
func (r *rig) subscribe() (err error) {
	r.subscriber = newSubscriber()
	for i, url := range r.urls {
		switch {
		case !r.hangs(i):
			err = r.learn(url)
		case r.isAPC(i):
			err = call(r.ctx, http.MethodPut, controlURL(url)+"/sim/fault", "silent", nil)
		default:
			err = call(r.ctx, http.MethodPut, url+"/sim/fault", "hang", nil)
		}
		if err != nil {
			return err
		}
	}
	return r.subscriber.connect(r.broker.String())
}

func (r *rig) learn(url string) error {
	read, release, err := openReader(url)
	if err != nil {
		return err
	}
	defer release()
	return read(r.ctx, func(device, topic, _ string) error {
		r.healthy[device] = url
		r.subscriber.expect(device, topic)
		if owner, measurement := path.Split(topic); strings.HasSuffix(owner, "/measurements/") {
			r.readings["rpdu2mqtt_"+strings.ToLower(measurement)]++
		}
		return nil
	})
}
