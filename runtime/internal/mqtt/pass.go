package mqtt

import (
	"slices"
	"time"
)

// Pass describes the messages of one poll. They are worth sending only until the next poll of the same
// source replaces them.
type Pass struct {
	// Source is usually the instance. A new pass drops the unsent messages of the source's previous
	// pass.
	Source string
	// Expires is when unsent messages are dropped.
	Expires time.Time
	// Changes marks a pass that holds only what differs from the previous pass, whose unsent messages
	// are therefore kept.
	Changes bool
	// AtMostOnce sends the messages at QoS 0.
	AtMostOnce bool
}

// SourceOf returns a source for the passes of another output than the readings, which no instance's name can be.
func SourceOf(output, instance string) string { return output + "\x00" + instance }

// passLine holds the unsent part of each source's newest pass. Sources take
// turns, so every topic gets out however slow the broker is.
type passLine struct {
	line []*waitingPass
	// overtaken is the topics of urgent messages, with the last serial that each outdates.
	overtaken map[string]uint64
	serial    uint64
	// spare is the memory of the last pass that has left the line, for the next to use.
	spare []Message
}

type waitingPass struct {
	*Pass
	serial uint64
	unsent []Message // never empty
	// memory is what unsent was cut from.
	memory []Message
	// A source goes to the back once it has sent as many as its newest pass held.
	sent, size int
}

// add replaces the source's pass, which keeps its place in the line.
func (l *passLine) add(pass Pass, messages []Message) {
	l.serial++
	at := slices.IndexFunc(l.line, func(p *waitingPass) bool { return p.Source == pass.Source })
	if at < 0 {
		at, l.line = len(l.line), append(l.line, &waitingPass{})
	}
	p := l.line[at]
	if pass.Changes {
		p.unsent = merge(slices.DeleteFunc(p.unsent, func(m Message) bool { return l.outdated(p, m) }), messages)
	} else {
		p.unsent, l.spare = resume(l.spare, p.unsent, messages), nil
		p.memory = p.unsent
	}
	if p.Pass, p.serial, p.size = &pass, l.serial, len(p.unsent); p.size == 0 {
		l.remove(at)
	}
}

// resume appends a copy of newer that starts at the topic that was next.
func resume(to, unsent, newer []Message) []Message {
	var at int
	if len(unsent) > 0 {
		at = max(0, slices.IndexFunc(newer, func(m Message) bool { return m.Topic == unsent[0].Topic }))
	}
	return append(append(slices.Grow(to, len(newer)), newer[at:]...), newer[:at]...)
}

// merge returns unsent with the changes in place, and those to other topics after it.
func merge(unsent, changes []Message) []Message {
	places := make(map[string]int, len(unsent))
	for i := range unsent {
		places[unsent[i].Topic] = i
	}
	for _, message := range changes {
		if at, waiting := places[message.Topic]; waiting {
			unsent[at] = message
		} else {
			unsent = append(unsent, message)
		}
	}
	return unsent
}

// overtake drops the waiting messages on a topic.
func (l *passLine) overtake(topic string) {
	if len(l.line) == 0 {
		return
	}
	if l.overtaken == nil {
		l.overtaken = map[string]uint64{}
	}
	l.overtaken[topic] = l.serial
}

func (l *passLine) outdated(p *waitingPass, m Message) bool { return l.overtaken[m.Topic] >= p.serial }

// next is [queue.next] for passes.
func (l *passLine) next(now time.Time, room bool) (message outgoing, found bool) {
	for !found {
		at := slices.IndexFunc(l.line, func(p *waitingPass) bool { return room || p.AtMostOnce })
		if at < 0 {
			return outgoing{}, false
		}
		p := l.line[at]
		if !now.Before(p.Expires) {
			l.remove(at)
			continue
		}
		message, found = outgoing{Message: p.unsent[0], pass: p.Pass}, !l.outdated(p, p.unsent[0])
		p.unsent, p.sent = p.unsent[1:], p.sent+1
		if len(p.unsent) == 0 {
			l.remove(at)
		} else if p.sent >= p.size {
			p.sent, l.line = 0, append(slices.Delete(l.line, at, at+1), p)
		}
	}
	return message, true
}

func (l *passLine) remove(at int) {
	clear(l.line[at].memory)
	l.spare = l.line[at].memory[:0]
	if l.line = slices.Delete(l.line, at, at+1); len(l.line) == 0 {
		l.overtaken = nil
	}
}
