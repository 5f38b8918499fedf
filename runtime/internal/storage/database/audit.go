package database

import (
	"errors"
	"fmt"
	"hash/fnv"
	"strings"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// Entry is one entry of the audit trail. Its Err is not stored.
type Entry struct {
	control.Result
	Kind api.AuditKind
	// Name is what the target was called at the time.
	Name string
}

// Position orders the entries, and identifies one.
type Position struct{ Nanoseconds, Digest int64 }

// Position is the same in every process that knows of the entry.
func (e *Entry) Position() Position {
	digest := fnv.New32a()
	_, _ = fmt.Fprintln(digest, e.Kind, e.Source, e.Who, e.Target, e.Action, e.Value, e.Outcome)
	return Position{e.Time.UnixNano(), int64(digest.Sum32())}
}

const entryColumns = `kind, source, who, instance, target_kind, device, outlet_index, target_key, name, action, value, result, message`

// AddEntry stores an entry, unless it is there already.
func (tx *Tx) AddEntry(e *Entry) error {
	at := e.Position()
	// The two databases disagree on the case of letters beyond ASCII, so neither is asked.
	words := strings.ToLower(fmt.Sprintln(e.Source, e.Who, e.Instance, e.Target, e.Name, e.Action, e.Value, e.Outcome, e.Message))
	return tx.exec(`INSERT INTO audit_trail (nanoseconds, digest, `+entryColumns+`, words)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16) ON CONFLICT DO NOTHING`,
		at.Nanoseconds, at.Digest, e.Kind, e.Source, e.Who, e.Instance, e.Target.Kind, e.Target.Device, e.Target.Index, e.Target.Key,
		e.Name, e.Action, e.Value, e.Outcome, e.Message, words)
}

// Filter selects entries. A field that is not set selects all.
type Filter struct {
	From, To                                             time.Time
	Kind, Source, Who, Instance, Device, Action, Outcome string
	Index                                                *int
	Equipment, Automation                                string
	// Words must all occur in an entry.
	Words []string
	// Keep is a condition that SQL cannot express.
	Keep   func(*Entry) bool
	Before *Position
	Limit  int
}

var errPageFull = errors.New("the page is full")

var likeEscaper = strings.NewReplacer(`!`, `!!`, `%`, `!%`, `_`, `!_`)

// Entries returns the newest entries that pass a filter, newest first.
func (tx *Tx) Entries(f Filter) (entries []Entry, err error) {
	conditions, args := []string{"1 = 1"}, []any{}
	where := func(wanted bool, condition string, values ...any) {
		if !wanted {
			return
		}
		for _, value := range values {
			args = append(args, value)
			condition = strings.Replace(condition, "?", fmt.Sprint("$", len(args)), 1)
		}
		conditions = append(conditions, condition)
	}
	where(!f.From.IsZero(), `nanoseconds >= ?`, f.From.UnixNano())
	where(!f.To.IsZero(), `nanoseconds < ?`, f.To.UnixNano())
	where(f.Kind != "", `kind = ?`, f.Kind)
	where(f.Source != "", `source = ?`, f.Source)
	where(f.Who != "", `who = ?`, f.Who)
	where(f.Instance != "", `instance = ?`, f.Instance)
	where(f.Device != "", `device = ?`, f.Device)
	where(f.Action != "", `LOWER(action) = LOWER(?)`, f.Action)
	where(f.Outcome != "", `result = ?`, f.Outcome)
	where(f.Equipment != "", `target_kind = ? AND target_key = ?`, pdu.TargetEquipment, f.Equipment)
	where(f.Automation != "", `(target_kind = ? AND target_key = ? OR source = ? AND who = ?)`, pdu.TargetAutomation, f.Automation, control.FromAutomation, f.Automation)
	if f.Index != nil {
		where(true, `target_kind = ? AND outlet_index = ?`, pdu.TargetOutlet, *f.Index)
	}
	if f.Before != nil {
		where(true, `(nanoseconds, digest) < (?, ?)`, f.Before.Nanoseconds, f.Before.Digest)
	}
	for _, word := range f.Words {
		where(true, `words LIKE ? ESCAPE '!'`, "%"+likeEscaper.Replace(strings.ToLower(word))+"%")
	}

	var e Entry
	var nanoseconds int64
	statement := fmt.Sprintf(`SELECT nanoseconds, %s FROM audit_trail WHERE %s ORDER BY nanoseconds DESC, digest DESC`,
		entryColumns, strings.Join(conditions, " AND "))
	if f.Keep == nil {
		statement += fmt.Sprint(" LIMIT ", f.Limit)
	}
	err = tx.query(statement, args, []any{
		&nanoseconds, &e.Kind, &e.Source, &e.Who, &e.Instance, &e.Target.Kind, &e.Target.Device, &e.Target.Index, &e.Target.Key,
		&e.Name, &e.Action, &e.Value, &e.Outcome, &e.Message,
	}, func() error {
		e.Time = time.Unix(0, nanoseconds)
		if f.Keep == nil || f.Keep(&e) {
			entries = append(entries, e)
		}
		if len(entries) == f.Limit {
			return errPageFull
		}
		return nil
	})
	if errors.Is(err, errPageFull) {
		err = nil
	}
	return entries, err
}

// PruneEntries deletes the entries before a time, but as [Tx.PruneFrames] does, only a day of them.
func (tx *Tx) PruneEntries(before time.Time) error {
	return tx.exec(`DELETE FROM audit_trail WHERE nanoseconds < $1 AND nanoseconds < (SELECT MIN(nanoseconds) FROM audit_trail) + $2`,
		before.UnixNano(), int64(24*time.Hour))
}

// TrimEntries deletes all but the newest few of the entries that were refused or dropped, or else of all the others.
func (tx *Tx) TrimEntries(unsent bool, keep int) error {
	which := `result IN ('refused', 'dropped')`
	if !unsent {
		which = `NOT ` + which
	}
	return tx.exec(`DELETE FROM audit_trail WHERE `+which+` AND nanoseconds <=
		(SELECT nanoseconds FROM audit_trail WHERE `+which+` ORDER BY nanoseconds DESC LIMIT 1 OFFSET $1)`, keep)
}
