package control

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// normalValue checks that an action suits its target, and returns its value as
// the PDU is to get it.
func normalValue(request Request, limits pdu.Limits) (string, error) {
	action, kind := request.Action, request.Target.Kind
	switch {
	case action == pdu.SetLabel:
		return request.Value, checkLabel(request.Value, limits)
	case action.Switches() && kind == pdu.TargetGroup:
		return "", nil
	case kind != pdu.TargetOutlet:
	case action.Switches(), action == pdu.ResetEnergy:
		return "", nil
	case action == pdu.SetPowerOnAction:
		value := strings.ToLower(strings.TrimSpace(request.Value))
		if !slices.Contains(pdu.PowerOnActions, value) {
			return "", fmt.Errorf("%w: the power-on action is one of %s", ErrInvalid, strings.Join(pdu.PowerOnActions, ", "))
		}
		return value, nil
	case action.SetsDelay():
		seconds := pdu.ParseReading(request.Value)
		valid, longest := seconds.Known() && seconds.Value >= 0, limits.MaxDelaySeconds
		if longest > 0 && (!valid || seconds.Value > float64(longest)) {
			return "", fmt.Errorf("%w: a delay is a number of seconds from 0 to %d", ErrInvalid, longest)
		}
		if !valid {
			return "", fmt.Errorf("%w: a delay is a number of seconds from 0", ErrInvalid)
		}
		// Only the power-on delay may be fractional, but the operator puts back whatever the PDU had.
		if action != pdu.SetPowerOnDelay && request.Source != FromOperator {
			seconds.Value = math.RoundToEven(seconds.Value)
		}
		return strconv.FormatFloat(math.Abs(seconds.Value), 'f', -1, 64), nil // Abs, for -0.
	}
	return "", fmt.Errorf("%w: no such action for this %s", ErrInvalid, kind)
}

func checkLabel(label string, limits pdu.Limits) error {
	length, shortest, longest := utf8.RuneCountInString(label), limits.MinLabelLength, limits.MaxLabelLength
	switch {
	case utf8.ValidString(label) && !strings.ContainsFunc(label, unicode.IsControl) && length >= shortest && (longest == 0 || length <= longest):
		return nil
	case longest == 0:
		return fmt.Errorf("%w: a label is one line of text", ErrInvalid)
	case shortest > 0:
		return fmt.Errorf("%w: a label is one line of %d to %d characters", ErrInvalid, shortest, longest)
	}
	return fmt.Errorf("%w: a label is one line of at most %d characters", ErrInvalid, longest)
}

// deviceOf returns a target's device in a view, which may be nil, or else nil.
func deviceOf(view *fleet.View, target pdu.Target) *pdu.Device {
	if view == nil || view.Snapshot == nil {
		return nil
	}
	return view.Snapshot.Device(target.Device)
}

// limitsOf returns the limits of a target's device. A group has those of its cluster's
// first device. Any but a Geist has none before its first poll, when [permit] refuses anyway.
func limitsOf(view *fleet.View, target pdu.Target) pdu.Limits {
	switch {
	case view != nil && view.Snapshot != nil && len(view.Snapshot.Devices) > 0:
		return cmp.Or(deviceOf(view, target), &view.Snapshot.Devices[0]).Limits
	case view != nil && !view.Config.UsesGeist(view.Instance):
		return pdu.Limits{}
	}
	return pdu.DefaultLimits
}

// reports says whether an instance's last good poll had the target's device or group.
func reports(view *fleet.View, target pdu.Target) bool {
	switch {
	case view.Snapshot == nil:
		return false
	case target.Kind == pdu.TargetGroup:
		return view.Names.Group(target.Key) != nil
	}
	return view.Snapshot.Device(target.Device) != nil
}

// rootOf returns the device or group that [reports] looks for. If that is missing, an error names it
// and not the outlet, whose number may well be right.
func rootOf(target pdu.Target) pdu.Target {
	if target.Kind == pdu.TargetOutlet || target.Kind == pdu.TargetEntity {
		return pdu.Target{Kind: pdu.TargetDevice, Device: target.Device}
	}
	return target
}

// permit says why an instance, whose view may be nil, must not make a change now.
func permit(view *fleet.View, target pdu.Target, action pdu.Action, value string) error {
	switch {
	case view == nil:
		return fmt.Errorf("%w: no such instance", ErrNotFound)
	case !view.Config.Pdus[view.Instance].ActionsEnabled:
		return fmt.Errorf("%w: Pdus.%s.ActionsEnabled is not set", ErrDisabled, view.Instance)
	case view.Config.DryRun():
		return fmt.Errorf("%w: this is a dry run, as Debug.PublishMessages is false", ErrDisabled)
	case view.Snapshot == nil || time.Now().After(view.Expires()):
		return fmt.Errorf("%w: the PDU is not answering: %w", ErrUnavailable, view.Fault(time.Now()))
	case !reports(view, target):
		return fmt.Errorf("%w: the PDU reports no %s", ErrNotFound, rootOf(target))
	case target.Kind == pdu.TargetGroup:
		if action.Switches() && len(view.Names.Group(target.Key).In(view.Snapshot).Members) == 0 {
			return fmt.Errorf("%w: %s has no outlets", ErrUnsupported, target)
		}
		return nil
	}

	device := view.Snapshot.Device(target.Device)
	switch {
	case view.Names.Device(device.ID) == nil:
		return fmt.Errorf("%w: device %s is disabled in Overrides", ErrNotFound, device.ID)
	case !device.Available:
		return fmt.Errorf("%w: device %s is offline", ErrUnavailable, device.ID)
	case target.Kind == pdu.TargetOutlet:
		return permitOutlet(view, device, target, action, value)
	case target.Kind != pdu.TargetEntity:
		return requireAction(device.Actions, target, action)
	case device.Entity(target.Key) == nil:
		return fmt.Errorf("%w: the PDU reports no %s", ErrNotFound, target)
	}
	return requireAction(device.Entity(target.Key).Actions, target, action)
}

func requireAction(actions pdu.Actions, target pdu.Target, action pdu.Action) error {
	if actions.Has(action) {
		return nil
	}
	has := cmp.Or(strings.Join(actions.Names(), ", "), "none")
	return fmt.Errorf("%w: %s does not have the action %s; it has %s", ErrUnsupported, target, action, has)
}

func permitOutlet(view *fleet.View, device *pdu.Device, target pdu.Target, action pdu.Action, value string) error {
	outlet, names := device.Outlet(target.Index), view.Names.Device(device.ID).Outlet(target.Index)
	switch {
	case outlet == nil:
		return fmt.Errorf("%w: the PDU reports no %s", ErrNotFound, target)
	case names == nil:
		return fmt.Errorf("%w: %s is disabled in Overrides", ErrNotFound, target)
	case names.Override.Locked && deniesPower(outlet, action, value):
		return fmt.Errorf("%s is %w", target, ErrLocked)
	case !outlet.Switchable && action.NeedsRelay() && outlet.State != "":
		return fmt.Errorf("%w: %s has no relay that takes commands", ErrUnsupported, target)
	case !outlet.Switchable && action.NeedsRelay():
		return fmt.Errorf("%w: %s has no relay", ErrUnsupported, target)
	case outlet.AlarmControlled && action.Switches():
		return fmt.Errorf("%w: %s is driven by alarms; set its mode to manual on the PDU", ErrUnsupported, target)
	}
	return requireAction(outlet.Actions, target, action)
}

// deniesPower reports whether a change cuts an outlet's power, or may keep it from returning.
func deniesPower(outlet *pdu.Outlet, action pdu.Action, value string) bool {
	switch action.Immediate() {
	case pdu.SwitchOff, pdu.Reboot:
		return true
	case pdu.SetPowerOnAction:
		return value == "off"
	case pdu.Cancel:
		powered, _ := outlet.State.Powered()
		return !powered
	}
	return false
}
