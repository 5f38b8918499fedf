package control

import (
	"context"
	"fmt"
	"log/slog"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// LogResults returns an audit function that writes each result to a log.
func LogResults(log *slog.Logger) func(Result) {
	return func(result Result) {
		level := slog.LevelWarn
		if result.Outcome == Accepted {
			level = slog.LevelInfo
		}
		log.Log(context.Background(), level, "Command "+string(result.Outcome),
			"source", result.Source, "who", result.Who, "pdu", result.Instance, "target", result.Target.String(),
			"action", result.Action, "value", result.Value, "detail", result.Message)
	}
}

// clip bounds a text that a sender chose, or that quotes one, to [MaxPayload] characters.
func clip(text string) string { return fmt.Sprintf("%.*s", MaxPayload, text) }

// clipped returns a request as the audit trail has it.
func (r Request) clipped() Request {
	r.Who, r.Instance, r.Value = clip(r.Who), clip(r.Instance), clip(r.Value)
	r.Target.Device, r.Target.Key, r.Action = clip(r.Target.Device), clip(r.Target.Key), pdu.Action(clip(string(r.Action)))
	r.Veto = nil // A result outlives what that refers to.
	return r
}
