package prom

import (
	"hash/maphash"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

var (
	helpEscaper = strings.NewReplacer(`\`, `\\`, "\n", `\n`)
	seriesSeed  = maphash.MakeSeed()
)

// textSink writes samples in Prometheus's text format. Like the library, it sorts the labels, and
// drops a sample that repeats a series or is not UTF-8.
type textSink struct {
	families map[*family]*textFamily
	series   map[uint64]struct{}
	line     []byte
}

type textFamily struct {
	// order is the positions of the labels, sorted by name.
	order []int
	// blocks hold the lines, so that growing copies nothing.
	blocks [][]byte
}

func newTextSink() *textSink {
	return &textSink{families: map[*family]*textFamily{}, series: map[uint64]struct{}{}}
}

func (s *textSink) add(f *family, value float64, labelValues ...string) {
	text := s.families[f]
	if text == nil {
		text = new(textFamily)
		for _, label := range slices.Sorted(slices.Values(f.labels)) {
			text.order = append(text.order, slices.Index(f.labels, label))
		}
		s.families[f] = text
	}
	line, separator := s.line[:0], byte('{')
	line = append(line, f.name...)
	for _, at := range text.order {
		line = append(append(append(line, separator), f.labels[at]...), `="`...)
		line, separator = append(appendEscaped(line, labelValues[at]), '"'), ','
	}
	if len(text.order) > 0 {
		line = append(line, '}')
	}
	s.line = append(strconv.AppendFloat(append(line, ' '), value+0, 'g', -1, 64), '\n') // The sum turns -0 into 0.
	if utf8.Valid(line) && (f.distinct || s.isNew(line)) {
		text.append(s.line)
	}
}

func (s *textSink) isNew(series []byte) bool {
	known := len(s.series)
	s.series[maphash.Bytes(seriesSeed, series)] = struct{}{}
	return len(s.series) > known
}

func appendEscaped(line []byte, value string) []byte {
	for _, c := range []byte(value) {
		switch c {
		case '\\', '"':
			line = append(line, '\\', c)
		case '\n':
			line = append(line, `\n`...)
		default:
			line = append(line, c)
		}
	}
	return line
}

func (t *textFamily) append(line []byte) {
	const firstBlock, largestBlock = 1 << 10, 64 << 10
	last := len(t.blocks) - 1
	if last < 0 || cap(t.blocks[last])-len(t.blocks[last]) < len(line) {
		t.blocks, last = append(t.blocks, make([]byte, 0, min(firstBlock<<min(last+1, 8), largestBlock))), last+1
	}
	t.blocks[last] = append(t.blocks[last], line...)
}

// clashes reports whether two families have one name, or one has a name that is taken. A user's template can cause that.
func (s *textSink) clashes(taken map[string]bool) bool {
	for f := range s.families {
		if taken[f.name] {
			return true
		}
		taken[f.name] = true
	}
	return false
}

// writeTo ignores errors, which mean that the client has left.
func (s *textSink) writeTo(w io.Writer) {
	for _, f := range slices.SortedFunc(maps.Keys(s.families), func(a, b *family) int { return strings.Compare(a.name, b.name) }) {
		blocks := s.families[f].blocks
		if len(blocks) > 0 {
			_, _ = io.WriteString(w, "# HELP "+f.name+" "+helpEscaper.Replace(f.help)+"\n# TYPE "+f.name+" gauge\n")
		}
		for _, block := range blocks {
			_, _ = w.Write(block)
		}
	}
}
