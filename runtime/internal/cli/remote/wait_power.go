package remote

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
)

// auditTimeout keeps a slow database from holding up a reboot.
const auditTimeout = 3 * time.Second

// rebootStates is what a PDU reports of an outlet that is being rebooted.
var rebootStates = []string{"off", "off2on", "rebootOn", "rebootOff"}

// powerWait follows an on, an off or a reboot that was accepted. It goes by the state that the PDUs
// report, since the expected state changes as soon as they accept.
type powerWait struct {
	*bridge
	target target
	action api.PowerAction
	// cut is the outlets that have been reported off during a reboot.
	cut map[api.OutletRef]bool
	// stale is the outlets whose last poll did not show an earlier switch yet, so that it proves nothing.
	// Each has the time of that poll, from the first look on.
	stale map[api.OutletRef]time.Time
	// earlier is the equipment's audit entries from before a reboot. It is nil if they cannot be read.
	earlier []api.AuditEvent
}

// newPowerWait must be called before the command is sent.
func newPowerWait(ctx context.Context, b *bridge, before rack, t target, action api.PowerAction) *powerWait {
	w := &powerWait{bridge: b, target: t, action: action, cut: map[api.OutletRef]bool{}, stale: map[api.OutletRef]time.Time{}}
	for _, o := range before.outlets {
		if o.State != nil && *o.State != reportedState(o) {
			w.stale[o.OutletRef] = time.Time{}
		}
	}
	if t.equipment != nil && action == api.EquipmentReboot {
		w.earlier = w.auditTrail(ctx)
	}
	return w
}

func (w *powerWait) check(ctx context.Context) (outstanding string, err error) {
	if o := w.target.outlet; o != nil {
		return w.checkOutlet(ctx, idOf(o.Instance, o.OutletRef))
	}
	equipment, err := w.GetEquipment(ctx, api.Named{Name: w.target.equipment.ID})
	if err != nil {
		return "", err
	}
	if w.action == api.EquipmentReboot {
		return w.checkReboot(ctx, equipment)
	}
	return w.checkCords(ctx, equipment)
}

// checkCords looks at every cord each time, or it would miss the cut of a later one.
func (w *powerWait) checkCords(ctx context.Context, equipment api.EquipmentStatus) (outstanding string, err error) {
	for _, cord := range equipment.Cords {
		open := cord.Problem
		if open == "" {
			if open, err = w.checkOutlet(ctx, idOf(cord.Instance, refOf(cord))); err != nil {
				return "", err
			}
		}
		outstanding = cmp.Or(outstanding, open)
	}
	return outstanding, nil
}

func (w *powerWait) checkOutlet(ctx context.Context, id api.OutletID) (outstanding string, err error) {
	ref := api.OutletRef{Device: id.Device, Index: id.Index}
	if err := w.notePoll(ctx, id.Instance, ref); err != nil {
		return "", err
	}
	outlet, err := w.GetOutlet(ctx, id)
	if err != nil {
		return "", err
	}
	address, state, wanted := shortAddress(&outlet), reportedState(outlet), string(w.action)
	_, stale := w.stale[ref]
	if w.action == api.EquipmentReboot {
		wanted = "on"
		w.cut[ref] = w.cut[ref] || !stale && slices.Contains(rebootStates, state)
	}
	switch {
	case !outlet.Available:
		return "the PDU of " + address + " is not answering", nil
	case state == "" && !outlet.Switchable && w.action == api.EquipmentOn:
		return "", nil // A cord without a relay always has power.
	case state != wanted:
		return fmt.Sprintf("%s is still reported %s", address, cmp.Or(state, "without a state")), nil
	case w.action == api.EquipmentReboot && !w.cut[ref]:
		return address + " has not been reported off; a short reboot can pass between two polls", nil
	case stale:
		return "the PDU of " + address + " has not been read again", nil
	}
	return "", nil
}

// notePoll ends the staleness of an outlet once its PDU has been read again.
func (w *powerWait) notePoll(ctx context.Context, instance string, ref api.OutletRef) error {
	first, stale := w.stale[ref]
	if !stale {
		return nil
	}
	latest, err := w.lastPoll(ctx, instance)
	switch {
	case err != nil:
		return err
	case first.IsZero():
		w.stale[ref] = latest
	case latest.After(first):
		delete(w.stale, ref)
	}
	return nil
}

// lastPoll returns when an instance last answered. A token that is limited to some owners learns only when any did.
func (b *bridge) lastPoll(ctx context.Context, instance string) (time.Time, error) {
	snapshots, err := ifAllowed(b.ListSnapshots(ctx))
	if err != nil {
		return time.Time{}, err
	}
	if i := slices.IndexFunc(snapshots, func(s api.Snapshot) bool { return s.Instance == instance }); i >= 0 {
		return snapshots[i].Time, nil
	}
	health, err := b.GetHealth(ctx)
	return orZero(health.LastPoll), err
}

// checkReboot follows the reboot of equipment, which the bridge carries out after its reply.
func (w *powerWait) checkReboot(ctx context.Context, equipment api.EquipmentStatus) (outstanding string, err error) {
	outstanding, err = w.checkCords(ctx, equipment)
	switch {
	case err != nil:
		return "", err
	case equipment.Alarm != "" && equipment.Alarm != w.target.equipment.Alarm:
		return "", errorf(exitFailed, "failed: %s", equipment.Alarm)
	case equipment.RebootingSince != nil:
		return cmp.Or(outstanding, "the bridge has not ended the reboot"), nil
	}
	switch end := w.endOfReboot(ctx); {
	case end == nil:
	case end.Result != "accepted":
		return "", errorf(exitFor(api.Outcome(end.Result)), "%s", end.Message)
	case !equipment.FeedsNetwork:
		// The bridge has seen each cord reported off and then on, however briefly. It does not insist
		// on that where the PDUs do the reboot themselves.
		return "", nil
	}
	return outstanding, nil
}

// endOfReboot returns the audit entry that ends this reboot. It is nil if there is none yet, or if
// the trail cannot be read. The wait then goes by what it has seen itself.
func (w *powerWait) endOfReboot(ctx context.Context) *api.AuditEvent {
	if w.earlier == nil {
		return nil
	}
	begun := false
	for _, entry := range slices.Backward(w.auditTrail(ctx)) {
		switch {
		case slices.ContainsFunc(w.earlier, func(old api.AuditEvent) bool { return old.ID == entry.ID }):
		case entry.Action == string(api.EquipmentReboot) && entry.Result == "accepted":
			begun = true
		case entry.Action == "finishReboot" && begun:
			return &entry
		}
	}
	return nil
}

// auditTrail returns the equipment's latest entries, newest first, or nil if storage is off or down.
func (w *powerWait) auditTrail(ctx context.Context) []api.AuditEvent {
	ctx, cancel := context.WithTimeout(ctx, auditTimeout)
	defer cancel()
	entries, _ := w.ListAudit(ctx, api.AuditQuery{Equipment: w.target.equipment.ID, Limit: "20"})
	return entries
}

func reportedState(o api.Outlet) string { return orZero(o.ReportedState) }

func orZero[T any](pointer *T) (value T) {
	if pointer != nil {
		value = *pointer
	}
	return value
}
