package state

import (
	"encoding/json"
	"math"
	"strconv"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

func numberText(number float64) string { return strconv.FormatFloat(number, 'f', -1, 64) }

func flagText(set bool) string {
	if set {
		return "1"
	}
	return "0"
}

// stamped returns the JSON of a number and its time, neither of which needs escaping.
func stamped(number, timestamp string) string {
	return `{"value":"` + number + `","timestamp":"` + timestamp + `"}`
}

// wholeSeconds returns the payload of a delay, which is empty if it is unknown.
func wholeSeconds(delay pdu.Reading) string {
	if !delay.Known() {
		return ""
	}
	return strconv.Itoa(int(math.RoundToEven(delay.Value)))
}

// rollupJSON returns the payload of a roll-up, which is empty if no figure is
// known, or if it is a total whose sum is not.
func rollupJSON(rollup *pdu.Rollup) string {
	figures := struct {
		Avg string `json:"avg,omitempty"`
		Sum string `json:"sum,omitempty"`
		Max string `json:"max,omitempty"`
		Min string `json:"min,omitempty"`
	}{rollup.Avg.Text, rollup.Sum.Text, rollup.Max.Text, rollup.Min.Text}
	payload, _ := json.MarshalIndent(figures, "", "  ") // Strings always marshal.
	if string(payload) == "{}" || pdu.Cumulative(rollup.Type) && !rollup.Sum.Known() {
		return ""
	}
	return string(payload)
}
