package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/prometheus/procfs"
)

// program is what a run measures.
type program int

const (
	bridge program = iota
	plainLoop
	snmpExporter
)

// vendors is which PDUs a run has.
type vendors int

const (
	geistOnly vendors = iota
	apcOnly
	halfEach
)

// load is what one run of a program is given to do.
type load struct {
	pdus, outlets            int
	interval, warmUp, window time.Duration
	program                  program
	vendors                  vendors
	atMostOnce, onChange     bool
	// troubled hangs a tenth of the PDUs, and sends commands to the others.
	troubled bool
	// served turns on the exporter and the REST API, and unread is how many of their replies nobody reads.
	served bool
	unread int
	// scraped has the metrics fetched once in each interval, and gui turns on the web interface.
	scraped, gui bool
	database     database
}

func (l load) with(change func(*load)) load {
	change(&l)
	return l
}

func (l load) hangs(pdu int) bool { return l.troubled && pdu%10 == 9 }

// isAPC alternates by tens, so that each vendor has its share of the hung PDUs and of each interval.
func (l load) isAPC(pdu int) bool {
	return l.vendors == apcOnly || l.vendors == halfEach && pdu/10%2 == 1
}

// outcome is what was seen of a load during its window.
type outcome struct {
	delivery
	// announcing is how long discovery took, before the window.
	announcing time.Duration
	cpuSeconds float64
	// brokerSeconds and simulatorSeconds are the CPU time of the bridge's neighbours.
	brokerSeconds, simulatorSeconds float64
	// anonymousMB is the highest RssAnon in the window. peakMB is VmHWM, the
	// highest resident memory since the process started.
	anonymousMB, peakMB   float64
	commands, apcCommands int
	latencies             []time.Duration
	// commits counts SQLite's transactions in the window.
	commits int
	// commitTime is how long a minute's readings took to be stored, unless those of some PDUs are still unstored.
	commitTime time.Duration
	unstored   int
}

// cpuPerPoll is in milliseconds. Only polls that arrived whole share the cost.
func (o *outcome) cpuPerPoll() float64 { return 1000 * o.cpuSeconds / float64(o.whole) }

// bench runs each load once, however many rows draw on it.
type bench struct {
	binary, mosquitto string
	chosen            []string
	outcomes          map[load]*outcome
	extras            *extras
}

func (b *bench) measurePair(ctx context.Context, first, second load) (_, _ *outcome, err error) {
	for _, l := range []load{first, second} {
		if b.outcomes[l] == nil {
			if b.outcomes[l], err = b.measure(ctx, l); err != nil {
				return nil, nil, err
			}
		}
	}
	return b.outcomes[first], b.outcomes[second], nil
}

func (b *bench) measure(ctx context.Context, l load) (*outcome, error) {
	r, err := b.newRig(ctx, l)
	if err != nil {
		return nil, err
	}
	defer r.close()
	subject, err := r.warmSubject()
	if err != nil {
		return nil, err
	}
	o, from := &outcome{announcing: r.subscriber.lastAnnouncement().Sub(subject.started)}, time.Now()
	unread, err := r.askWithoutReading(l.unread)
	for _, conn := range unread {
		defer conn.Close()
	}
	if err != nil {
		return nil, err
	}
	commitsBefore, err := r.sqliteCommits()
	if err != nil {
		return nil, err
	}
	commanded, committed, scraped := make(chan error, 1), make(chan error, 1), make(chan error, 1)
	var scrapes int
	go func() {
		var err error
		scrapes, err = r.scrapeThroughout(ctx)
		scraped <- err
	}()
	go func() { commanded <- r.command(ctx, o) }()
	go func() { committed <- r.awaitCommit(ctx, o) }()
	watchErr := r.watch(ctx, o, subject, from.Add(l.window))
	commits, err := r.sqliteCommits()
	o.commits = commits - commitsBefore
	err = errors.Join(watchErr, err, <-commanded, <-committed, <-scraped)
	// A poll that is due at the very end gets its time to arrive.
	if err = errors.Join(err, subject.runFor(ctx, min(l.interval/2, 10*time.Second))); err != nil {
		return nil, err
	}
	if l.vendors == apcOnly {
		if err := r.compareValues(ctx, subject); err != nil {
			return nil, err
		}
	}
	if l.program == snmpExporter {
		o.delivery = delivery{whole: scrapes, delivered: scrapes, due: l.pdus * int(l.window/l.interval)}
		return o, nil
	}
	if o.delivery, err = r.subscriber.delivery(from, l.window, l.interval); err == nil && o.whole == 0 {
		err = fmt.Errorf("no poll arrived whole; the program wrote:\n%s", subject.stop())
	}
	return o, err
}

// warmSubject starts the program to be measured, and waits until discovery is over. Every value is
// repeated after it, and the broker needs time for that too. An overloaded broker is not waited for.
func (r *rig) warmSubject() (*process, error) {
	settling, longest := min(4*r.interval, r.interval+15*time.Second), max(time.Minute, 5*r.interval)
	subject, err := r.startSubject()
	for wait := r.warmUp; err == nil && wait > 0 && time.Since(subject.started) < longest; {
		err = subject.runFor(r.ctx, wait)
		wait = time.Until(r.subscriber.lastAnnouncement().Add(settling))
	}
	return subject, err
}

// watch records a process's CPU time and memory from now until a time.
func (r *rig) watch(ctx context.Context, o *outcome, subject *process, until time.Time) error {
	const megabyte, step = 1e6, 100 * time.Millisecond
	proc, err := procfs.NewProc(subject.cmd.Process.Pid)
	own, broker, simulators := meterCPU(subject), meterCPU(r.brokerProcess), meterCPU(r.simulators...)
	for err == nil && time.Now().Before(until) {
		status, statusErr := proc.NewStatus()
		o.anonymousMB = max(o.anonymousMB, float64(status.RssAnon)/megabyte)
		o.peakMB = max(o.peakMB, float64(status.VmHWM)/megabyte)
		err = errors.Join(statusErr, subject.runFor(ctx, min(step, time.Until(until))))
	}
	return errors.Join(err, own(&o.cpuSeconds), broker(&o.brokerSeconds), simulators(&o.simulatorSeconds))
}

// meterCPU returns a function that stores the CPU time which some processes have used since this call.
func meterCPU(processes ...*process) func(seconds *float64) error {
	before, beforeErr := cpuSeconds(processes)
	return func(seconds *float64) error {
		after, err := cpuSeconds(processes)
		*seconds = after - before
		return errors.Join(beforeErr, err)
	}
}

// cpuSeconds adds up the threads' times, since a process's own is in hundredths of a second.
func cpuSeconds(processes []*process) (seconds float64, err error) {
	for _, p := range processes {
		threads, listErr := procfs.AllThreads(p.cmd.Process.Pid)
		err = errors.Join(err, listErr)
		for _, thread := range threads {
			stat, statErr := thread.Schedstat()
			seconds, err = seconds+float64(stat.RunningNanoseconds)/1e9, errors.Join(err, statErr)
		}
	}
	return seconds, err
}

// firstReading returns the time from the start of the process to its first measurement.
func (b *bench) firstReading(ctx context.Context, l load) (time.Duration, error) {
	r, err := b.newRig(ctx, l)
	if err != nil {
		return 0, err
	}
	defer r.close()
	subject, err := r.startSubject()
	if err != nil {
		return 0, err
	}
	select {
	case at := <-r.subscriber.firstReading:
		return at.Sub(subject.started), nil
	case <-subject.exited:
		return 0, subject.failure()
	}
}
