package remote

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"
	"unicode"

	"golang.org/x/term"
)

// unknownCell stands for a value that is not known, which is not the same as zero.
const unknownCell = "-"

// isControl reports whether a character could drive a terminal, or reorder or break a line.
func isControl(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// plain makes text from a PDU or a server safe to print, on one line.
func plain(text string) string { return plainExcept(text, "") }

func plainExcept(text, kept string) string {
	return strings.Map(func(r rune) rune {
		if isControl(r) && !strings.ContainsRune(kept, r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// sayf prints one line of progress. A failure to print must not change what the exit code says about a command.
func sayf(out io.Writer, format string, args ...any) {
	_, _ = fmt.Fprintln(out, plain(fmt.Sprintf(format, args...)))
}

// table is rows of cells, which are printed in columns.
type table [][]string

func (t *table) add(cells ...string) { *t = append(*t, cells) }

func (t table) String() string {
	var padded, text strings.Builder
	columns := tabwriter.NewWriter(&padded, 0, 0, 2, ' ', 0)
	for _, row := range t {
		for _, cell := range row {
			fmt.Fprint(columns, plain(cell), "\t")
		}
		fmt.Fprintln(columns)
	}
	_ = columns.Flush() // A builder does not fail.
	for line := range strings.Lines(padded.String()) {
		text.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return text.String()
}

func number(value *float64, decimals int, unit string) string {
	if value == nil {
		return unknownCell
	}
	return strings.TrimSpace(fmt.Sprintf("%.*f %s", decimals, *value, unit))
}

// notes is the remarks in the last column of a row.
type notes []string

func (n *notes) addIf(applies bool, note string) {
	if applies {
		*n = append(*n, note)
	}
}

func (n notes) String() string { return strings.Join(n, ", ") }

// asJSON returns a value with a newline after it. It also escapes the control characters that JSON allows in a string.
func asJSON(value any, indent string) (string, error) {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	err := encoder.Encode(value)
	var text strings.Builder
	for _, r := range encoded.String() {
		if r > '~' && isControl(r) {
			fmt.Fprintf(&text, `\u%04x`, r)
		} else {
			text.WriteRune(r)
		}
	}
	return text.String(), err
}

func printJSON(out io.Writer, value any) error {
	text, err := asJSON(value, "  ")
	if err == nil {
		_, err = io.WriteString(out, text)
	}
	return err
}

// terminalOf returns the descriptor of a reader or writer that is a terminal.
func terminalOf(stream any) (fd int, isTerminal bool) {
	file, isFile := stream.(*os.File)
	if !isFile {
		return 0, false
	}
	return int(file.Fd()), term.IsTerminal(int(file.Fd()))
}
