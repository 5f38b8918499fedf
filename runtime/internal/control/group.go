package control

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// OutletsOf returns the outlet that a target is, or the members of its group in a view, which may be nil.
func OutletsOf(view *fleet.View, target pdu.Target) []pdu.OutletRef {
	switch {
	case target.Kind == pdu.TargetOutlet:
		return []pdu.OutletRef{{Device: target.Device, Index: target.Index}}
	case target.Kind == pdu.TargetGroup && view != nil && reports(view, target):
		return view.Names.Group(target.Key).In(view.Snapshot).Members
	}
	return nil
}

// group returns the group that a job is aimed at, or nil if it is gone.
func (g *Gate) group(j *job) *pdu.Group {
	view := g.store.View(j.Instance)
	if view == nil || !reports(view, j.Target) {
		return nil
	}
	return view.Names.Group(j.Target.Key).In(view.Snapshot)
}

// runGroup switches the members of a group in turn, as a cluster has no command
// for a group. A member that the rules protect is skipped, and the result says so.
func (g *Gate) runGroup(j *job) Result {
	group := g.group(j)
	if group == nil {
		return g.Refuse(j.Request, errReloaded)
	}
	var (
		accepted          int
		members           []pdu.OutletRef
		notes             []string
		skipped, failures error
	)
	for _, member := range group.Members {
		err := g.write(j, member.Target())
		if err == nil || errors.Is(err, pdu.ErrOutcomeUnknown) {
			members = append(members, member)
		}
		switch {
		case err == nil:
			// Once one member has switched, the rest are switched too, even on a slow PDU and even if
			// the sender has stopped waiting.
			accepted++
			j.deadline, j.wanted = time.Now().Add(maxWait), context.WithoutCancel(j.wanted)
		case errors.Is(err, ErrLocked), errors.Is(err, ErrNotFound), errors.Is(err, ErrUnsupported):
			skipped = errors.Join(skipped, err)
			notes = append(notes, "skipped: "+err.Error())
		default:
			failures = errors.Join(failures, err)
			notes = append(notes, fmt.Sprintf("%s: %v", member.Target(), err))
		}
	}
	summary := fmt.Sprintf("the PDU accepted %s for %d of %d outlets of %s", j.Action, accepted, len(group.Members), j.Target)
	result := Result{Request: j.Request, Outcome: Accepted, Message: strings.Join(append([]string{summary}, notes...), "; "), members: members}
	switch {
	case accepted > 0 && failures != nil:
		result.Outcome, result.Err = Partial, failures
	case failures != nil:
		result.Outcome, result.Err = OutcomeOf(failures), failures
	case accepted == 0 && skipped != nil:
		result.Outcome, result.Err = Refused, skipped
	}
	return g.record(result)
}
