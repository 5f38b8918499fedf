package snmp

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/gosnmp/gosnmp"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// maxText is the longest text that is kept, which is also the longest DisplayString.
const maxText = 255

// value is the content of one object. The zero value is NULL, or a missing object.
type value struct {
	text     string
	number   float64
	isNumber bool
}

func valueOf(variable gosnmp.SnmpPDU) value {
	switch v := variable.Value.(type) {
	case []byte:
		text := cleanText(v)
		reading := pdu.ParseReading(text) // Some agents send their readings as text.
		return value{text: text, number: reading.Value, isNumber: reading.Known()}
	case string:
		return value{text: v}
	case float32:
		number, _ := strconv.ParseFloat(strconv.FormatFloat(float64(v), 'g', -1, 32), 64) // Keeps 0.1 decimal.
		return floatValue(number)
	case float64:
		return floatValue(v)
	case int:
		return value{number: float64(v), isNumber: true}
	case uint:
		return value{number: float64(v), isNumber: true}
	case uint32:
		return value{number: float64(v), isNumber: true}
	case uint64:
		return value{number: float64(v), isNumber: true}
	}
	return value{}
}

// floatValue takes NaN and infinity for NULL, or they would pass for a state, a flag or a scale.
func floatValue(number float64) value {
	if math.IsNaN(number) || math.IsInf(number, 0) {
		return value{}
	}
	return value{number: number, isNumber: true}
}

// cleanText returns one line of UTF-8. Agents pad with spaces or NULs, and leave whatever
// was in their buffer after the first NUL.
func cleanText(raw []byte) string {
	text, _, _ := strings.Cut(string(raw[:min(len(raw), maxText)]), "\x00")
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return ' '
		}
		return r
	}, text))
}

// String returns the value as text, which is empty for NULL.
func (v value) String() string {
	if v.text == "" && v.isNumber {
		return strconv.FormatFloat(v.number, 'f', -1, 64)
	}
	return v.text
}

func (v value) in(list []int32) bool {
	return v.isNumber && slices.ContainsFunc(list, func(n int32) bool { return float64(n) == v.number })
}

// isMissing reports whether an agent has marked a variable as one that it does not have.
func isMissing(variable gosnmp.SnmpPDU) bool {
	return variable.Type == gosnmp.NoSuchObject || variable.Type == gosnmp.NoSuchInstance || variable.Type == gosnmp.EndOfMibView
}
