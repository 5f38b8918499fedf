package storage

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage/database"
)

// ErrNotOwned refuses the history of an outlet that has never belonged to the owners who ask.
var ErrNotOwned = errors.New("the outlet has never belonged to these owners")

// span is a range of seconds, without its end.
type span struct{ from, to int64 }

// spanOf returns the time in which one of an outlet's assignments holds.
func spanOf(assignments []database.Assignment, i int) span {
	if i+1 < len(assignments) {
		return span{assignments[i].Since, assignments[i+1].Since}
	}
	return span{assignments[i].Since, math.MaxInt64}
}

// ownership has the times in which each outlet and each piece of equipment belonged to some owners. They may
// read of those times only, and so learn nothing of whoever had an outlet before or after them.
type ownership map[pdu.Target][]span

func loadOwnership(tx *database.Tx, store *fleet.Store, owners []string, now time.Time) (ownership, error) {
	assigned, _, err := loadTimeline(tx, store, now)
	return assigned.ownership(owners), err
}

func (t timeline) ownership(owners []string) ownership {
	o := ownership{}
	for outlet, assignments := range t {
		for i, a := range assignments {
			if a.Equipment != "" && slices.Contains(owners, a.Owner) {
				o.add(outlet.Target(), spanOf(assignments, i))
				o.add(pdu.Target{Kind: pdu.TargetEquipment, Key: a.Equipment}, spanOf(assignments, i))
			}
		}
	}
	return o
}

func (o ownership) add(target pdu.Target, s span) {
	if spans := o[target]; len(spans) > 0 && spans[len(spans)-1].to == s.from {
		spans[len(spans)-1].to = s.to
		return
	}
	o[target] = append(o[target], s)
}

// covers reports whether a target was theirs for the whole of some seconds.
func (o ownership) covers(target pdu.Target, from, seconds int64) bool {
	return slices.ContainsFunc(o[target], func(s span) bool { return s.from <= from && from+seconds <= s.to })
}

// nameOf returns an outlet's name, unless that may be one which its next owner has given it.
func (o ownership) nameOf(outlet pdu.OutletRef, latest string) string {
	if slices.ContainsFunc(o[outlet.Target()], func(s span) bool { return s.to == math.MaxInt64 }) {
		return latest
	}
	return fmt.Sprint("Outlet ", outlet.Index+1)
}
