package profile

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu/snmp/oid"
)

// The words that have a meaning of their own in an OID. Any other word groups rows.
const (
	// Unit is the linked unit that a row belongs to.
	Unit = "unit"
	// Number is the part's number.
	Number = "n"
	code   = "code"
)

// Index is the value of each word in one row.
type Index map[string]uint32

// Template is an OID with words in place of its row's index, such as .5.4.3.1.4.unit.n.1.
type Template struct {
	arcs []arc
	// name, if set, finds the OID's last number: that of the row with a matching name.
	name *regexp.Regexp
}

// arc is a word's value plus a number, or else the number alone.
type arc struct {
	word   string
	number uint32
}

var (
	templateParts = regexp.MustCompile(`^([^\[\]]+?)(?:\.\[([^\[\]]+)\])?$`)
	arcParts      = regexp.MustCompile(`^(?:([0-9]+)|([a-z]+)(?:\+([0-9]+))?)$`)
	errTemplate   = errors.New("must be numbers and lower-case words with dots between them, such as .9.4.3.1.7.n")
)

// ParseTemplate reads an OID of a profile. One with a leading dot continues base, and the
// word code stands for codeValue.
func ParseTemplate(text string, base oid.OID, codeValue int32) (Template, error) {
	parts := templateParts.FindStringSubmatch(text)
	if parts == nil {
		return Template{}, errTemplate
	}
	t := Template{arcs: make([]arc, 0, len(base)+strings.Count(text, ".")+1)}
	path, relative := strings.CutPrefix(parts[1], ".")
	if relative && strings.HasPrefix(path, "1.3.6.1.") {
		return Template{}, errors.New("starts with a dot, so it would continue the base; remove the dot")
	}
	if relative {
		for _, number := range base {
			t.arcs = append(t.arcs, arc{number: number})
		}
	} else if !strings.HasPrefix(path, "1.3.") {
		return Template{}, errors.New("must be a whole OID, or start with a dot to continue the base")
	}
	for text := range strings.SplitSeq(path, ".") {
		a, err := parseArc(text, codeValue)
		if err != nil {
			return Template{}, err
		}
		t.arcs = append(t.arcs, a)
	}
	if name := parts[2]; name != "" {
		pattern := strings.ReplaceAll(regexp.QuoteMeta(strings.ToValidUTF8(name, "")), "#", "([0-9]{1,4})")
		t.name = regexp.MustCompile("^" + pattern + "$")
	}
	words := t.Words()
	if slices.Sort(words); len(slices.Compact(words)) != len(t.Words()) {
		return Template{}, errors.New("has the same word twice; a # in a name counts as n")
	}
	return t, nil
}

func parseArc(text string, codeValue int32) (arc, error) {
	if number, err := strconv.ParseUint(text, 10, 32); err == nil {
		return arc{number: uint32(number)}, nil
	}
	parts := arcParts.FindStringSubmatch(text)
	if parts == nil {
		return arc{}, errTemplate
	}
	number, err := strconv.ParseUint("0"+parts[1]+parts[3], 10, 32)
	switch {
	case err != nil:
		return arc{}, errors.New("has a number that is too large for an OID")
	case parts[2] != code:
		return arc{word: parts[2], number: uint32(number)}, nil
	case codeValue == 0:
		return arc{}, fmt.Errorf("has the word %s, so it needs a reading with a Code", code)
	}
	return arc{number: uint32(codeValue) + uint32(number)}, nil
}

// Words returns the template's words in their order.
func (t Template) Words() []string {
	var words []string
	for _, a := range t.arcs {
		if a.word != "" {
			words = append(words, a.word)
		}
	}
	if t.name != nil {
		words = append(words, slices.Repeat([]string{Number}, t.name.NumSubexp())...)
	}
	return words
}

// Named reports whether the template finds its row by name.
func (t Template) Named() bool { return t.name != nil }

// Root returns the numbers before the first word: the column to walk.
func (t Template) Root() oid.OID {
	root := make(oid.OID, 0, len(t.arcs))
	for _, a := range t.arcs {
		if a.word != "" {
			break
		}
		root = append(root, a.number)
	}
	return root
}

// Expand returns the OID of one row. That of a named template lacks its last number.
func (t Template) Expand(index Index) oid.OID {
	o := make(oid.OID, len(t.arcs))
	for i, a := range t.arcs {
		o[i] = index[a.word] + a.number
	}
	return o
}

// Match is the reverse of [Template.Expand].
func (t Template) Match(o oid.OID) (Index, bool) {
	if len(o) != len(t.arcs) {
		return nil, false
	}
	index := Index{}
	for i, a := range t.arcs {
		if o[i] < a.number || a.word == "" && o[i] != a.number {
			return nil, false
		}
		if a.word != "" {
			index[a.word] = o[i] - a.number
		}
	}
	return index, true
}

// MatchName returns the object that a named template finds in one row of the name column,
// given that row's index there and its name.
func (t Template) MatchName(row oid.OID, name string) (oid.OID, Index, bool) {
	found := t.name.FindStringSubmatch(name)
	column := len(t.arcs) + 1 - len(row)
	if found == nil || len(row) == 0 || column < 0 || column > len(t.Root()) {
		return nil, nil, false
	}
	o := slices.Concat(t.Root()[:column], row)
	index, ok := t.Match(o[:len(o)-1])
	if ok && len(found) > 1 {
		number, _ := strconv.ParseUint(found[1], 10, 32) // The pattern admits only digits.
		index[Number] = uint32(number)
	}
	return o, index, ok
}

// EndsInWord reports whether the template is a column of a table, and not numbered scalars.
func (t Template) EndsInWord() bool { return t.arcs[len(t.arcs)-1].word != "" }
