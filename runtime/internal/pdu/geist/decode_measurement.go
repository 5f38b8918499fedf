package geist

import (
	"slices"
	"strings"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// maxMeasurements is far above what any device has for one owner. It bounds the
// search for repeated types.
const maxMeasurements = 256

func (s *scanner) measurementList() []pdu.Measurement {
	found := s.measurements[:0]
	s.object(func(key []byte) {
		if len(found) == maxMeasurements {
			s.reject("too many measurements")
		} else if m, ok := s.measurement(); ok {
			found = append(found, keyed[pdu.Measurement]{key: s.intern(key), value: m})
		}
	})
	sortKeyed(found)

	list := slices.Grow([]pdu.Measurement(nil), len(found))
	for i := range found {
		m := &found[i].value
		if slices.ContainsFunc(list, func(other pdu.Measurement) bool { return strings.EqualFold(other.Type, m.Type) }) {
			s.note("a type is listed twice")
			continue
		}
		list = append(list, *m)
	}
	clear(found)
	s.measurements = found
	return list
}

func (s *scanner) measurement() (m pdu.Measurement, ok bool) {
	var state string
	ok = s.object(func(key []byte) {
		switch string(key) {
		case "type":
			m.Type = s.word()
		case "value":
			m.Reading = s.reading()
		case "units":
			m.Units = s.common()
		case "state":
			state = s.word()
		case "alarm":
			m.Alarm, m.HasAlarm = s.alarm()
		default:
			s.skip()
		}
	})
	if state == stateUnavailable {
		m.Reading = pdu.Reading{}
	}
	return m, ok && s.usableType(m.Type)
}

func (s *scanner) usableType(measurementType string) bool {
	if !isTopicLevel(measurementType) {
		s.note("the type is missing or cannot be part of a topic")
		return false
	}
	return true
}

func (s *scanner) alarm() (alarm pdu.Alarm, ok bool) {
	ok = s.object(func(key []byte) {
		switch string(key) {
		case "state":
			alarm.State = s.oneOf("none", "clear", "tripped", "acked", "latched")
		case "severity":
			alarm.Severity = s.oneOf("warning", "alarm")
		default:
			s.skip()
		}
	})
	return alarm, ok
}
