package storage

import (
	"cmp"
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage/database"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage/frame"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage/meter"
)

const (
	// clockSlack is how far the clocks of two processes may differ before one counts as set back.
	clockSlack = 5 * time.Minute
	// mostUnreadMinutes is how long a device's energy waits for a counter that its polls lack.
	mostUnreadMinutes = 60
)

// ledger is a stored device, with the minutes that are not stored yet applied to it.
type ledger struct {
	row database.Device
	description
	state
	// storedUntil is the time after which the device has no stored frame, in seconds.
	storedUntil int64

	// frames has what the minutes add to each table by start, apart from the energy in spans.
	frames map[*frame.Table]map[int64]*frame.Frame
	spans  []partSpan
}

// state is stored with each commit, in the same transaction as the energy. Its JSON is released.
type state struct {
	// Until is the time of the last poll that is stored, in milliseconds.
	Until int64 `json:"until"`
	// Furthest is the latest that Until has been, if the clock was set back since.
	Furthest int64       `json:"furthest,omitempty"`
	Meters   []partMeter `json:"meters"`
	// Basis is the kind of part whose counters add up to the device's energy, since BasisSince.
	// Without one, the device's power is integrated.
	Basis      pdu.EntityKind `json:"basis,omitempty"`
	BasisSince int64          `json:"basisSince,omitempty"`
}

type partMeter struct {
	meter.Meter
	// Unread counts the device's latest minutes that had no reading of this counter.
	Unread int `json:"unread,omitempty"`
}

// live reports whether the counter has been read lately.
func (m *partMeter) live() bool { return m.At != 0 && m.Unread < mostUnreadMinutes }

type partSpan struct {
	part int
	meter.Span
}

func newLedger(row database.Device) (*ledger, error) {
	l := &ledger{row: row, frames: map[*frame.Table]map[int64]*frame.Frame{}}
	if row.Number == 0 {
		return l, nil
	}
	err := json.Unmarshal([]byte(row.Description), &l.description)
	l.Meters = make([]partMeter, 0, len(l.Parts))
	err = cmp.Or(err, json.Unmarshal([]byte(row.State), &l.state))
	if err != nil || len(l.Parts) == 0 || len(l.Meters) != len(l.Parts) {
		return nil, fmt.Errorf("the record of the device %q is damaged; restore a backup", row.ID)
	}
	l.storedUntil = max(l.Until, l.Furthest) / 1000
	return l, nil
}

// apply adds the minutes that end after what is stored.
func (l *ledger) apply(minutes []*minute, now time.Time) {
	for _, m := range minutes {
		if m.last > now.Add(clockSlack).UnixMilli() {
			continue // It is from before the clock was set back.
		}
		if l.Until > now.Add(clockSlack).UnixMilli() {
			l.rewind(m.first - 1)
		}
		if m.last > l.Until {
			l.add(m)
		}
	}
}

// rewind lets recording go on from an earlier time.
func (l *ledger) rewind(until int64) {
	for i := range l.Meters {
		l.Meters[i].Shift(until - l.Until)
	}
	l.Furthest, l.Until, l.BasisSince = max(l.Furthest, l.Until), until, 0
}

func (l *ledger) add(m *minute) {
	positions := l.merge(m.device)
	l.Meters = append(l.Meters, make([]partMeter, len(l.Parts)-len(l.Meters))...)
	for at := range l.Meters {
		if counter := &l.Meters[at]; counter.At != 0 {
			counter.Unread = min(counter.Unread+1, mostUnreadMinutes)
		}
	}
	booked := make([]partSpan, 0, len(positions))
	for i, at := range positions {
		p, counter := &m.parts[i], &l.Meters[at]
		if fields := p.fields(); fields != (frame.Fields{}) {
			l.frameOf(frame.Minutes, m.start()).At(at).Add(&fields)
			l.frameOf(frame.Hours, m.start()).At(at).Add(&fields)
			if fields[frame.Peak] > 0 && l.Parts[at].Entity == "" && l.row.ID != rackID {
				l.frameOf(frame.Quarters, m.start()).At(at).Add(&frame.Fields{frame.Peak: fields[frame.Peak]})
			}
		}
		for _, s := range p.samples {
			counter.Add(s, func(span meter.Span) { booked = append(booked, partSpan{at, span}) })
			if !s.Integrated {
				counter.Unread = 0
			}
		}
	}
	if basis := l.chooseBasis(positions); basis != l.Basis {
		l.Basis, l.BasisSince = basis, l.Until
	}
	l.book(booked)
	l.Until = m.last
}

// settle counts the latest readings, which a commit would keep until the next poll agrees.
func (l *ledger) settle() {
	var booked []partSpan
	for at := range l.Meters {
		l.Meters[at].Settle(func(span meter.Span) { booked = append(booked, partSpan{at, span}) })
	}
	l.book(booked)
}

// chooseBasis returns the first kind of part that covers the device and has counters, as
// [fleet.DevicePower] does for power. A basis that is no longer listed is waited for like one that is
// unread, since a PDU that is starting up may list it late, and only it has the energy of the gap.
func (l *ledger) chooseBasis(present []int) pdu.EntityKind {
	for _, kind := range slices.Concat(fleet.CoveringKinds(l.UPS), []pdu.EntityKind{kindOutlet}) {
		var parts, counted int
		for _, at := range present {
			if l.Parts[at].Kind == kind {
				if parts++; l.Meters[at].live() {
					counted++
				}
			}
		}
		if parts > 0 && counted == parts || parts == 0 && kind == l.Basis && l.hasLive(kind) {
			return kind
		}
	}
	return ""
}

func (l *ledger) hasLive(kind pdu.EntityKind) bool {
	for at := range l.Parts {
		if l.Parts[at].Kind == kind && l.Meters[at].live() {
			return true
		}
	}
	return false
}

// book keeps the spans of the outlets, and gives the device those of its basis.
func (l *ledger) book(spans []partSpan) {
	// One part of the basis vouches for the device's time, or else each would add it again.
	lead := slices.IndexFunc(l.Parts, func(p part) bool { return p.Kind == l.Basis })
	for _, s := range spans {
		p := &l.Parts[s.part]
		if p.Outlet > 0 {
			l.spans = append(l.spans, s)
		}
		if p.Kind != l.Basis || s.To <= l.BasisSince || s.Integrated && s.part != 0 {
			continue
		}
		s.Energy, s.From = s.Energy-s.Before(l.BasisSince), max(s.From, l.BasisSince)
		s.Extra, s.part = s.Extra || s.part != lead, 0
		l.spans = append(l.spans, s)
	}
}

func (l *ledger) frameOf(table *frame.Table, seconds int64) *frame.Frame {
	if l.frames[table] == nil {
		l.frames[table] = map[int64]*frame.Frame{}
	}
	start := table.Start(seconds)
	if l.frames[table][start] == nil {
		l.frames[table][start] = new(make(frame.Frame, 0, len(l.Parts)))
	}
	return l.frames[table][start]
}

// additions yields, in order, what the minutes add to the frames of a table that start within a range.
// A gap of months is spread one frame at a time, so that it takes no memory.
func (l *ledger) additions(table *frame.Table, from, to int64) iter.Seq2[int64, frame.Frame] {
	return func(yield func(int64, frame.Frame) bool) {
		starts := slices.Sorted(maps.Keys(l.frames[table]))
		var waiting, active []partSpan
		if table == frame.Quarters {
			waiting = slices.SortedFunc(slices.Values(l.spans), func(a, b partSpan) int { return cmp.Compare(a.From, b.From) })
		}
		f := make(frame.Frame, 0, len(l.Parts))
		for start := from; len(starts)+len(waiting)+len(active) > 0; start += table.Seconds {
			if len(active) == 0 { // Skip to the next frame that has anything.
				next := int64(math.MaxInt64)
				if len(starts) > 0 {
					next = starts[0]
				}
				if len(waiting) > 0 {
					next = min(next, table.Start(waiting[0].From/1000))
				}
				start = max(start, next)
			}
			if start >= to {
				return
			}
			begins, ends := start*1000, (start+table.Seconds)*1000
			for len(starts) > 0 && starts[0] <= start {
				starts = starts[1:]
			}
			for len(waiting) > 0 && waiting[0].From < ends {
				active, waiting = append(active, waiting[0]), waiting[1:]
			}
			if f = f[:0]; l.frames[table][start] != nil {
				f = append(f, *l.frames[table][start]...)
			}
			for _, s := range active {
				if s.To > begins {
					s.addTo(f.At(s.part), begins, ends)
				}
			}
			active = slices.DeleteFunc(active, func(s partSpan) bool { return s.To <= ends })
			if len(f) > 0 && !yield(start, f) {
				return
			}
		}
	}
}

// addTo adds the part of the span that lies between two times.
func (s partSpan) addTo(fields *frame.Fields, from, to int64) {
	energy := s.Before(to) - s.Before(from)
	fields[frame.Energy] += energy
	if s.Estimated {
		fields[frame.Estimated] += energy
	}
	if s.Integrated {
		fields[frame.Integrated] = 1
	}
	if !s.Extra {
		fields[frame.Covered] += min(s.To, to)/1000 - max(s.From, from)/1000
	}
}

// commit stores the device and what the minutes add to it. Frames from before keepFrom are left out.
func (l *ledger) commit(tx *database.Tx, keepFrom map[*frame.Table]int64) error {
	if len(l.Parts) == 0 {
		return nil
	}
	described, _ := json.Marshal(l.description) // Both are plain texts and whole numbers.
	counters, _ := json.Marshal(l.state)
	if err := tx.PutDevice(&l.row, string(described), string(counters)); err != nil {
		return err
	}
	for _, table := range frame.Tables {
		for start, f := range l.additions(table, table.Start(keepFrom[table]), math.MaxInt64) {
			if start <= l.storedUntil {
				if err := tx.FramesOf(table, l.row.Number, start, start+table.Seconds, func(_, _ int64, stored frame.Frame) { f.Add(stored) }); err != nil {
					return err
				}
			}
			if err := tx.PutFrame(table, l.row.Number, start, f); err != nil {
				return err
			}
		}
	}
	return nil
}

// loadLedgers returns stored devices and new ones as a reader sees them: up to the latest poll.
func loadLedgers(rows []database.Device, unstored map[string][]*minute, now time.Time) (ledgers []*ledger, err error) {
	for id := range unstored {
		if !slices.ContainsFunc(rows, func(row database.Device) bool { return row.ID == id }) {
			rows = append(rows, database.Device{ID: id})
		}
	}
	for _, row := range rows {
		l, err := newLedger(row)
		if err != nil {
			return nil, err
		}
		if l.apply(unstored[row.ID], now); len(l.Parts) > 0 {
			l.settle()
			ledgers = append(ledgers, l)
		}
	}
	return ledgers, nil
}
