package main

import (
	"context"
	"fmt"
	"slices"
	"time"
)

// scenarios is the table, in order.
var scenarios = []struct {
	name string
	run  func(context.Context, *bench) ([]row, error)
}{
	{"cpu", cpuAt("CPU per poll, default settings", rack, 0.14)},
	{"qos0", cpuAt("CPU per poll, `Qos: 0`", rack.with(func(l *load) { l.atMostOnce = true }), 0.1)},
	{"apc", cpuAt("CPU per poll, APC over SNMP", apcRack, 0.3)},
	{"exporter", againstExporter},
	{"change", changesOnly},
	{"memory", memory},
	{"growth", memoryGrowth},
	{"fleet", fleet},
	{"scrape", scrapeCost},
	{"reload", reloadCost},
	{"pages", pageWeights},
	{"5000", largestFleet},
	{"unread", unreadReplies},
	{"start", startUp},
	{"flow", energyFlow},
	{"storage", storageCost},
	{"databases", bothDatabases},
	{"year", year},
}

var (
	rack = load{pdus: 25, outlets: 12, interval: 2 * time.Second, warmUp: 8 * time.Second, window: 20 * time.Second}
	// The driver discovers a PDU that has just started anew every 30 s, so the window has that once for each.
	apcRack = rack.with(func(l *load) { l.vendors, l.outlets, l.window = apcOnly, 24, 30*time.Second })
	// The warm-up outlasts the first timeout of a hung PDU, and the window has one commit of readings.
	hall = load{
		pdus: 500, outlets: 24, interval: 5 * time.Second, warmUp: 18 * time.Second, window: time.Minute,
		atMostOnce: true, troubled: true,
	}
	campus = hall.with(func(l *load) { l.pdus, l.vendors, l.interval = 5000, halfEach, time.Minute })
)

// yardstick returns the same PDUs for another program, which has nothing to discover.
func (l load) yardstick(p program) load {
	return load{
		program: p, vendors: l.vendors, pdus: l.pdus, outlets: l.outlets, scraped: p == snmpExporter,
		interval: l.interval, warmUp: 2 * l.interval, window: rack.window,
	}
}

// row is one line of the table.
type row struct {
	measure, target, figure string
	met                     bool
}

func (r row) String() string {
	result := "**missed**"
	if r.met {
		result = "met"
	}
	return fmt.Sprintf("| %s | %s | %s | %s |", r.measure, r.target, r.figure, result)
}

func cpuAt(measure string, l load, limit float64) func(context.Context, *bench) ([]row, error) {
	return func(ctx context.Context, b *bench) ([]row, error) {
		plain, ours, err := b.measurePair(ctx, l.yardstick(plainLoop), l)
		if err != nil {
			return nil, err
		}
		ratio := ours.cpuPerPoll() / plain.cpuPerPoll()
		return []row{{
			measure, fmt.Sprintf("at most %v of the plain loop, all delivered", limit),
			fmt.Sprintf("%.3f: %.1f ms against %.1f ms; %d of %d polls whole, of %d messages each",
				ratio, ours.cpuPerPoll(), plain.cpuPerPoll(), ours.delivered, ours.due, ours.topics),
			ratio <= limit && ours.delivered == ours.due,
		}}, nil
	}
}

func againstExporter(ctx context.Context, b *bench) ([]row, error) {
	theirs, ours, err := b.measurePair(ctx, apcRack.yardstick(snmpExporter), apcRack.with(func(l *load) { l.served, l.scraped = true, true }))
	if err != nil {
		return nil, err
	}
	ratio := ours.cpuPerPoll() / theirs.cpuPerPoll()
	return []row{{
		"CPU per poll and scrape, APC over SNMP", "at most 1 of snmp_exporter, all delivered",
		fmt.Sprintf("%.2f: %.1f ms against %.1f ms; %d of %d polls whole", ratio, ours.cpuPerPoll(), theirs.cpuPerPoll(), ours.delivered, ours.due),
		ratio <= 1 && ours.delivered == ours.due,
	}}, nil
}

func changesOnly(ctx context.Context, b *bench) ([]row, error) {
	all, changes, err := b.measurePair(ctx, rack, rack.with(func(l *load) { l.onChange = true }))
	if err != nil {
		return nil, err
	}
	share := float64(changes.messages) / float64(all.messages)
	return []row{{
		"Messages, `PublishOnChange: true`", "at most 0.25 of the default",
		fmt.Sprintf("%.2f: %d against %d; %d of %d PDUs refreshed in full", share, changes.messages, all.messages, changes.heardWhole, rack.pdus),
		share <= 0.25 && changes.heardWhole == rack.pdus,
	}}, nil
}

func memory(ctx context.Context, b *bench) ([]row, error) {
	one, many, err := b.measurePair(ctx, rack.with(func(l *load) { l.pdus = 1 }), rack)
	if err != nil {
		return nil, err
	}
	bare, err := b.measure(ctx, rack.with(func(l *load) { l.database = noDatabase }))
	if err != nil {
		return nil, err
	}
	return slices.Concat(onePDUMemory.rows(one), rackMemory.rows(many), []row{
		memoryRow("Anonymous memory, 25 PDUs without storage", bare.anonymousMB, 20),
	}), nil
}

// memoryGrowth gives only the larger load a window that is sure to have a commit, which errs against the bridge.
func memoryGrowth(ctx context.Context, b *bench) ([]row, error) {
	large := hall.with(func(l *load) { l.outlets, l.troubled = rack.outlets, false })
	few, many, err := b.measurePair(ctx, large.with(func(l *load) { l.pdus, l.window = rack.pdus, 10*time.Second }), large)
	if err != nil {
		return nil, err
	}
	slope := (many.anonymousMB - few.anonymousMB) / float64(large.pdus-rack.pdus)
	return []row{{
		"Anonymous memory for each further 12-outlet PDU", "at most 0.1 MB",
		fmt.Sprintf("%.3f MB: %.0f MB with %d, %.0f MB with %d; %d of %d polls whole",
			slope, few.anonymousMB, rack.pdus, many.anonymousMB, large.pdus, many.delivered, many.due),
		slope <= 0.1 && many.heardWhole == large.pdus,
	}}, nil
}

// memoryTarget is the most memory that a load may take, in MB.
type memoryTarget struct {
	load            string
	anonymous, peak float64
}

var (
	onePDUMemory = memoryTarget{load: "one PDU", anonymous: 15, peak: 50}
	rackMemory   = memoryTarget{load: "25 PDUs", anonymous: 32, peak: 65}
	fleetMemory  = memoryTarget{load: "500 PDUs", anonymous: 180, peak: 250}
)

func (m memoryTarget) rows(o *outcome) []row {
	return []row{
		memoryRow("Anonymous memory, "+m.load, o.anonymousMB, m.anonymous),
		memoryRow("Peak resident memory, "+m.load, o.peakMB, m.peak),
	}
}

func memoryRow(measure string, figure, limit float64) row {
	return row{measure, fmt.Sprintf("at most %.0f MB", limit), fmt.Sprintf("%.1f MB", figure), figure <= limit}
}

func fleet(ctx context.Context, b *bench) ([]row, error) {
	small, large, err := b.measurePair(ctx, hall.with(func(l *load) { l.pdus = 50 }), hall)
	if err != nil {
		return nil, err
	}
	onTime, growth := 100*float64(large.onTime)/float64(large.due), large.cpuPerPoll()/small.cpuPerPoll()
	return append([]row{
		{
			"Polls on time, 500 PDUs, a tenth hung", "at least 99%",
			fmt.Sprintf("%.1f%%; %d of %d polls whole, of %d messages each; after %.0f s of discovery",
				onTime, large.delivered, large.due, large.topics, large.announcing.Seconds()),
			onTime >= 99,
		},
		{
			"CPU per poll, 500 PDUs", "at most 1.3 of that at 50",
			fmt.Sprintf("%.2f: %.1f ms against %.1f ms", growth, large.cpuPerPoll(), small.cpuPerPoll()), growth <= 1.3,
		},
		large.commandRow("500 PDUs"),
	}, fleetMemory.rows(large)...), nil
}

func largestFleet(ctx context.Context, b *bench) ([]row, error) {
	o, err := b.measure(ctx, campus)
	if err != nil {
		return nil, err
	}
	onTime, window := 100*float64(o.onTime)/float64(o.due), campus.window.Seconds()
	commands := o.commandRow("5,000 PDUs")
	commands.figure += fmt.Sprintf(", of which %d were for SNMP", o.apcCommands)
	return []row{{
		"Polls on time, 5,000 PDUs, half SNMP, a tenth hung", "at least 99%",
		fmt.Sprintf("%.1f%%; %d polls due, %d whole in their turn, %d at any time; after %.0f s of discovery; %.0f MB anonymous; "+
			"cores in use: bridge %.2f, broker %.2f, simulators %.2f",
			onTime, o.due, o.delivered, o.whole, o.announcing.Seconds(), o.anonymousMB,
			o.cpuSeconds/window, o.brokerSeconds/window, o.simulatorSeconds/window),
		onTime >= 99,
	}, commands}, nil
}

func (o *outcome) commandRow(fleet string) row {
	latency := percentile(o.latencies, 99)
	return row{
		"Command to request at the PDU, " + fleet, "99th percentile under 50 ms",
		fmt.Sprintf("%.1f ms; median %.1f ms; %d of %d arrived", latency, percentile(o.latencies, 50), len(o.latencies), o.commands),
		latency < 50 && len(o.latencies) == o.commands,
	}
}

func unreadReplies(ctx context.Context, b *bench) ([]row, error) {
	served := hall.with(func(l *load) { l.pdus, l.troubled, l.served, l.window = 100, false, true, 10*time.Second })
	idle, asked, err := b.measurePair(ctx, served, served.with(func(l *load) { l.unread = 20 }))
	if err != nil {
		return nil, err
	}
	cost := asked.peakMB - idle.peakMB
	return []row{{
		"Twenty unread replies, 100 PDUs", "under 70 MB more at the peak",
		fmt.Sprintf("%.0f MB: %.0f MB against %.0f MB", cost, asked.peakMB, idle.peakMB), cost < 70,
	}}, nil
}

func startUp(ctx context.Context, b *bench) ([]row, error) {
	const starts = 5
	var times []time.Duration
	for range starts {
		took, err := b.firstReading(ctx, rack)
		if err != nil {
			return nil, err
		}
		times = append(times, took)
	}
	slowest := percentile(times, 100)
	return []row{{
		"Start to first reading at the broker", "under 200 ms",
		fmt.Sprintf("%.0f ms, the slowest of %d; median %.0f ms", slowest, starts, percentile(times, 50)), slowest < 200,
	}}, nil
}

// percentile returns the nearest rank, in milliseconds, or 0 of no times.
func percentile(times []time.Duration, p int) float64 {
	if len(times) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(times))[(len(times)*p+99)/100-1].Seconds() * 1000
}
