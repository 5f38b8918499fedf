package pdu

import (
	"math"
	"strconv"
	"strings"
)

// Reading is one number from a device. The zero Reading is unknown, not 0.
type Reading struct {
	// Text is the number as the device wrote it, trailing zeros included.
	Text  string
	Value float64
}

// ParseReading returns the reading in text, which is unknown unless it is a
// finite decimal number.
func ParseReading(text string) Reading {
	text = strings.TrimSpace(text)
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) || strings.ContainsAny(text, "xX_") {
		return Reading{}
	}
	return Reading{Text: text, Value: value}
}

// Known reports whether there is a reading.
func (r Reading) Known() bool { return r.Text != "" }

// Number returns the value, or nil if it is unknown.
func (r *Reading) Number() *float64 {
	if !r.Known() {
		return nil
	}
	return &r.Value
}

// RoundSum drops the noise of adding floats.
func RoundSum(sum float64) float64 { return math.Round(sum*1e6) / 1e6 }

// Measurement is one quantity of an outlet or entity. An owner has at most one
// of each type.
type Measurement struct {
	// Type is a word such as "realPower". It is safe as a topic level.
	Type  string
	Units string
	Reading
	// HasAlarm says whether the device reports an alarm state for it at all.
	HasAlarm bool
	Alarm    Alarm
}

// Rollup is one quantity summarised over a group. A group has at most one of each type.
type Rollup struct {
	Type               string
	Units              string
	Sum, Avg, Min, Max Reading
	// These say which further figures the cluster offers, even while they are unknown.
	HasAvg, HasMin, HasMax bool
}

// Alarm is the state of a threshold. The zero Alarm is no alarm.
type Alarm struct {
	// State is "none", "clear", "tripped", "acked", "latched" or empty.
	State string
	// Severity is "warning", "alarm" or empty.
	Severity string
}

// Active reports whether the alarm needs attention. "clear" is a threshold that
// is set and not exceeded.
func (a Alarm) Active() bool {
	return a.State != "" && a.State != "none" && a.State != "clear"
}
