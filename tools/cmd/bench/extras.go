package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

const (
	// repeats is how many scrapes and reloads are measured.
	repeats = 5
	// patience is the longest wait for a reload.
	patience = 30 * time.Second
)

var servedHall = hall.with(func(l *load) { l.troubled, l.served, l.gui = false, true, true })

// extras is what one bridge of 500 PDUs was seen to do beside its polls.
type extras struct {
	idle, scrapes, reloads spans
	series                 int
	pages                  []row
	// err is a failure of the run, and pagesErr one that spoils only the pages.
	err, pagesErr error
}

// spans adds up stretches of time in which the bridge had the same to do.
type spans struct {
	cpuSeconds float64
	// polls leaves out those that were skipped, and the values that a reload has sent again.
	polls int
	err   error
}

// extraRow compares what each of some spans cost beyond its polls with one round of polls.
func (e *extras) extraRow(measure string, s spans, limit float64, note string) ([]row, error) {
	if err := cmp.Or(e.err, e.idle.err, s.err); err != nil {
		return nil, err
	}
	perPoll := 1000 * e.idle.cpuSeconds / float64(e.idle.polls)
	extra, round := (1000*s.cpuSeconds-perPoll*float64(s.polls))/repeats, perPoll*float64(servedHall.pdus)
	if extra <= 0 {
		note += "; no result, since the machine's speed drifted by more than this costs"
	}
	return []row{{
		measure, fmt.Sprintf("at most %v of a round of polls", limit),
		fmt.Sprintf("%.2f: %.0f ms against %.0f ms%s", extra/round, extra, round, note), extra > 0 && extra/round <= limit,
	}}, nil
}

func scrapeCost(ctx context.Context, b *bench) ([]row, error) {
	e := b.measureExtras(ctx)
	return e.extraRow("CPU per scrape, 500 PDUs", e.scrapes, 0.2, fmt.Sprintf("; %d series", e.series))
}

func reloadCost(ctx context.Context, b *bench) ([]row, error) {
	e := b.measureExtras(ctx)
	return e.extraRow("CPU per reload that changes one of 500 PDUs", e.reloads, 0.25, "")
}

func pageWeights(ctx context.Context, b *bench) ([]row, error) {
	e := b.measureExtras(ctx)
	return e.pages, cmp.Or(e.err, e.pagesErr)
}

// measureExtras does, in one run, what the chosen scenarios need.
func (b *bench) measureExtras(ctx context.Context) *extras {
	if b.extras == nil {
		b.extras = &extras{}
		b.extras.err = b.extras.measure(ctx, b)
	}
	return b.extras
}

func (e *extras) measure(ctx context.Context, b *bench) error {
	r, err := b.newRig(ctx, servedHall)
	if err != nil {
		return err
	}
	defer r.close()
	subject, err := r.warmSubject()
	if err != nil {
		return err
	}
	scrapes, reloads := slices.Contains(b.chosen, "scrape"), slices.Contains(b.chosen, "reload")
	// The kinds of span take turns, so that a drift in the machine's speed meets them all.
	for i := 0; i < repeats && (scrapes || reloads); i++ {
		e.idle.add(r, subject, 1, func() error { return nil })
		if scrapes {
			e.scrapes.add(r, subject, 1, func() (err error) {
				e.series, err = r.scrapeBridge(ctx)
				return err
			})
		}
		if reloads {
			e.reloads.add(r, subject, 2, func() error { return r.changeFirstPDU(subject, i) })
		}
	}
	if slices.Contains(b.chosen, "pages") {
		e.pages, e.pagesErr = r.weighPages(ctx)
	}
	return nil
}

// add measures some rounds of polls, at whose start the bridge is given work. It takes
// more rounds until the work is done and a whole round has passed without discovery.
func (s *spans) add(r *rig, subject *process, rounds int, work func() error) {
	// Storage commits at the turn of each minute, which only some spans would pay for.
	const commit = 3 * time.Second
	length := time.Duration(rounds) * r.interval
	turn := time.Now().Add(length).Truncate(time.Minute)
	if s.err = cmp.Or(s.err, subject.runFor(r.ctx, time.Until(turn.Add(commit)))); s.err != nil {
		return
	}
	var seconds float64
	from, used := time.Now(), meterCPU(subject)
	err := work()
	for length = max(length, time.Since(from).Truncate(r.interval)+r.interval); err == nil; length += r.interval {
		err = subject.runFor(r.ctx, time.Until(from.Add(length)))
		if time.Since(r.subscriber.lastAnnouncement()) >= r.interval {
			break
		}
		if length > patience {
			err = errors.New("discovery does not end")
		}
	}
	err = errors.Join(err, used(&seconds))
	arrived, deliveryErr := r.subscriber.delivery(from, length, r.interval)
	s.cpuSeconds, s.polls, s.err = s.cpuSeconds+seconds, s.polls+min(arrived.whole, arrived.due), errors.Join(err, deliveryErr)
}

// changeFirstPDU gives a PDU another timeout and name, and waits for that name in its discovery document.
func (r *rig) changeFirstPDU(subject *process, edit int) error {
	name := fmt.Sprintf("Renamed %d", edit)
	text := bytes.Replace(r.config(), fmt.Appendf(nil, "%q}", r.urls[0]), fmt.Appendf(nil, "%q, Timeout: %d}", r.urls[0], 20+edit), 1)
	err := r.saveConfig(fmt.Appendf(text, "Overrides: {Devices: {%q: {Name: %s}}}\n", r.subscriber.watched, name))
	for end := time.Now().Add(patience); err == nil; err = subject.runFor(r.ctx, 50*time.Millisecond) {
		if _, document := r.subscriber.latest(); strings.Contains(document, name) {
			break
		}
		if time.Now().After(end) {
			return errors.New("the new name did not reach the broker")
		}
	}
	return err
}
