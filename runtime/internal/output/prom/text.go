package prom

import (
	"bufio"
	"hash/maphash"
	"strconv"
	"strings"
	"unicode/utf8"
)

var (
	helpEscaper = strings.NewReplacer(`\`, `\\`, "\n", `\n`)
	seriesSeed  = maphash.MakeSeed()
)

// textSink writes samples in Prometheus's text format as they come. Like the library, it sorts the labels,
// and drops a sample that is not UTF-8, repeats a series, or has the name of another family.
// It ignores errors, which mean that the client has left.
type textSink struct {
	w *bufio.Writer
	// taken is the names that have been written. A user's template can give two families one name.
	taken map[string]bool

	// current is the family of the last sample that was written, and series has the hashes of its series.
	current *family
	series  map[uint64]struct{}
	line    []byte
}

func newTextSink(w *bufio.Writer, taken map[string]bool) *textSink {
	return &textSink{w: w, taken: taken, series: map[uint64]struct{}{}}
}

func (s *textSink) add(f *family, value float64, labelValues ...string) {
	line, separator := s.line[:0], byte('{')
	line = append(line, f.name...)
	for _, at := range f.sorted {
		line = append(append(append(line, separator), f.labels[at]...), `="`...)
		line, separator = append(appendEscaped(line, labelValues[at]), '"'), ','
	}
	if len(f.sorted) > 0 {
		line = append(line, '}')
	}
	s.line = append(strconv.AppendFloat(append(line, ' '), value+0, 'g', -1, 64), '\n') // The sum turns -0 into 0.
	if utf8.Valid(line) && (f == s.current || s.begin(f)) && (f.distinct || s.isNew(line)) {
		_, _ = s.w.Write(s.line)
	}
}

// begin writes the header of a family, or reports false if its name is taken.
func (s *textSink) begin(f *family) bool {
	if s.taken[f.name] {
		return false
	}
	s.taken[f.name], s.current = true, f
	clear(s.series)
	_, _ = s.w.WriteString("# HELP " + f.name + " " + helpEscaper.Replace(f.help) + "\n# TYPE " + f.name + " gauge\n")
	return true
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
