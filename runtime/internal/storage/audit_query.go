package storage

import (
	"context"
	"fmt"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage/database"
)

// Entries returns the newest entries that pass a filter, newest first. With owners, it returns only
// the commands to what was theirs at the time.
func (s *Storage) Entries(ctx context.Context, filter database.Filter, owners ...string) (events []api.AuditEvent, err error) {
	s.Audit.Flush()
	events = []api.AuditEvent{}
	err = s.view(ctx, func(tx *database.Tx) error {
		if owners != nil {
			owned, err := loadOwnership(tx, s.options.Store, owners, time.Now())
			if err != nil {
				return err
			}
			filter.Keep = func(e *database.Entry) bool { return owned.covers(e.Target, e.Time.Unix(), 1) }
		}
		entries, err := tx.Entries(filter)
		for i := range entries {
			events = append(events, eventOf(&entries[i]))
		}
		return err
	})
	return events, err
}

const idFormat = "%d-%d"

// ParseID returns the position of the entry that has an ID.
func ParseID(id string) (at database.Position, ok bool) {
	_, err := fmt.Sscanf(id, idFormat, &at.Nanoseconds, &at.Digest)
	return at, err == nil && id == fmt.Sprintf(idFormat, at.Nanoseconds, at.Digest)
}

func eventOf(e *database.Entry) api.AuditEvent {
	at := e.Position()
	event := api.AuditEvent{
		ID: fmt.Sprintf(idFormat, at.Nanoseconds, at.Digest), Kind: e.Kind, Time: e.Time.UTC(), Source: string(e.Source), Who: e.Who,
		Instance: e.Instance, Device: e.Target.Device, Name: e.Name,
		Action: string(e.Action), Value: e.Value, Result: string(e.Outcome), Message: e.Message,
	}
	switch e.Target.Kind {
	case pdu.TargetOutlet:
		event.Index, event.Number = &e.Target.Index, e.Target.Index+1
	case pdu.TargetEntity:
		event.Entity = e.Target.Key
	case pdu.TargetGroup:
		event.Group = e.Target.Key
	case pdu.TargetEquipment:
		event.Equipment = e.Target.Key
	case pdu.TargetAutomation:
		event.Automation = e.Target.Key
	}
	return event
}
