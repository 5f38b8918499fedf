package geist

import (
	"bytes"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/go-faster/jx"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

const (
	maxSkipped = 100
	// textBlock is the size of the allocations that a reply's strings are cut from.
	textBlock = 512
	// mostWords and longestWord bound the words that a scanner keeps for the next reply.
	mostWords, longestWord = 256, 32
)

// flag is a boolean that a reply may leave out.
type flag int8

const (
	unset flag = iota
	no
	yes
)

// scanner reads JSON values of an expected type. Each method consumes one
// value. A value of another type is noted as an oddity, and converted or
// skipped. Only bad syntax stops the scan.
type scanner struct {
	json   jx.Decoder
	broken bool
	// path is the keys that lead to the current value.
	path    [][]byte
	skipped []string
	// partial is set when something that may still exist was lost.
	partial bool
	texts   strings.Builder

	// Scratch space, kept from one reply to the next.
	measurements []keyed[pdu.Measurement]
	outlets      []pdu.Outlet
	words        map[string]string
}

var scanners = sync.Pool{New: func() any { return &scanner{words: map[string]string{}} }}

func newScanner(body []byte) *scanner {
	s := scanners.Get().(*scanner)
	s.reset(body)
	return s
}

func (s *scanner) reset(body []byte) {
	clear(s.path[:cap(s.path)])
	*s = scanner{path: s.path[:0], measurements: s.measurements, outlets: s.outlets, words: s.words}
	s.json.ResetBytes(body)
}

func (s *scanner) release() {
	s.reset(nil)
	scanners.Put(s)
}

func (s *scanner) check(err error) {
	if err != nil {
		s.broken = true
	}
}

func (s *scanner) next() jx.Type { return s.json.Next() }

func (s *scanner) skip() { s.check(s.json.Skip()) }

// reject skips the current value, and notes why.
func (s *scanner) reject(why string) {
	s.note(why)
	s.skip()
}

// note records an oddity at the current path.
func (s *scanner) note(what string) {
	if len(s.skipped) == maxSkipped {
		return
	}
	levels := make([]string, len(s.path))
	for i, key := range s.path {
		if levels[i] = string(key); !isTopicLevel(levels[i]) {
			levels[i] = "?"
		}
	}
	s.skipped = append(s.skipped, strings.Join(levels, "/")+": "+what)
}

// sortedSkipped does not depend on the order of the reply's keys.
func (s *scanner) sortedSkipped() []string {
	slices.Sort(s.skipped)
	return slices.Compact(s.skipped)
}

// object calls visit for each key, which must consume the key's value. It
// reports whether there was an object.
func (s *scanner) object(visit func(key []byte)) bool {
	if s.next() != jx.Object {
		s.reject("not an object")
		return false
	}
	fields, err := s.json.ObjIter()
	s.check(err)
	depth := len(s.path)
	for !s.broken && fields.Next() {
		s.path = append(s.path[:depth], fields.Key())
		visit(fields.Key())
	}
	s.path = s.path[:depth]
	s.check(fields.Err())
	return true
}

// field calls visit for one key of an object, and skips the others.
func (s *scanner) field(name string, visit func()) {
	s.object(func(key []byte) {
		if string(key) == name {
			visit()
		} else {
			s.skip()
		}
	})
}

// keep copies text out of the reply.
func (s *scanner) keep(text []byte) string {
	if len(text) == 0 {
		return ""
	}
	if s.texts.Cap()-s.texts.Len() < len(text) {
		s.texts.Reset()
		s.texts.Grow(max(textBlock, len(text)))
	}
	start := s.texts.Len()
	s.texts.Write(text)
	return s.texts.String()[start:]
}

// intern is keep for the types, units and states that every reply repeats, so that a fleet holds each once.
func (s *scanner) intern(text []byte) string {
	if word, known := s.words[string(text)]; known {
		return word
	} else if len(text) > longestWord {
		return s.keep(text)
	}
	if len(s.words) == mostWords {
		clear(s.words)
	}
	word := string(text)
	s.words[word] = word
	return word
}

// scalar returns the text of a string or a number, of which want is expected.
func (s *scanner) scalar(want jx.Type) (text string, ok bool) {
	raw, ok := s.raw(want)
	return s.keep(raw), ok
}

// raw is scalar without the copy.
func (s *scanner) raw(want jx.Type) (raw []byte, ok bool) {
	var err error
	found := s.next()
	switch found {
	case jx.String:
		raw, err = s.json.StrBytes()
	case jx.Number:
		raw, err = s.json.Raw()
		raw = bytes.TrimSpace(raw)
	default:
		s.reject("not a " + want.String())
		return nil, false
	}
	s.check(err)
	if found != want {
		s.note("a " + found.String() + " in place of a " + want.String())
	}
	if !utf8.Valid(raw) {
		s.note("not valid UTF-8")
		raw = bytes.ToValidUTF8(raw, []byte(string(utf8.RuneError)))
	}
	return raw, true
}

func (s *scanner) text() string {
	text, _ := s.scalar(jx.String)
	return text
}

// word reads text that is compared rather than shown.
func (s *scanner) word() string { return strings.TrimSpace(s.common()) }

// common reads text that many replies have.
func (s *scanner) common() string {
	raw, _ := s.raw(jx.String)
	return s.intern(raw)
}

// oneOf reads one of the given words. Any other is read as blank.
func (s *scanner) oneOf(words ...string) string {
	word := s.word()
	if word != "" && !slices.Contains(words, word) {
		s.note("an unknown word")
		return ""
	}
	return word
}

// number reads a JSON number.
func (s *scanner) number() pdu.Reading { return s.parse(jx.Number) }

// reading reads a number in a string, which is blank when there is none.
func (s *scanner) reading() pdu.Reading { return s.parse(jx.String) }

func (s *scanner) parse(want jx.Type) pdu.Reading {
	text, _ := s.scalar(want)
	if strings.TrimSpace(text) == "" {
		return pdu.Reading{}
	}
	reading := pdu.ParseReading(text)
	if !reading.Known() {
		s.note("not a finite number")
	}
	return reading
}

func (s *scanner) flag() flag {
	if s.next() != jx.Bool {
		s.reject("not a boolean")
		return unset
	}
	value, err := s.json.Bool()
	s.check(err)
	if value {
		return yes
	}
	return no
}
