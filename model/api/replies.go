package api

import "time"

// Result is the answer to a write, and the body of every failure.
type Result struct {
	// True exactly when the status is 200.
	OK bool `json:"ok"`
	// What happened, for people.
	Message string `json:"message"`
	// Present if the write was accepted, but the Kubernetes operator will undo it.
	Warning string `json:"warning,omitempty"`
	// What became of a write that did not succeed. Where it is absent, a status below 500 means
	// refused, and any other unknown. For a PATCH, it is about the setting that the request ended at.
	Outcome Outcome `json:"outcome,omitempty"`
}

// Outcome is what became of a write that did not succeed. Nothing was sent to a PDU if it is refused
// or dropped. With failed, the PDU could not be reached or said no. With unknown, the PDU may have
// acted, and with partial, some of the outlets have switched.
type Outcome string

// The outcomes, in the words of the audit trail.
const (
	OutcomeRefused Outcome = "refused"
	OutcomeDropped Outcome = "dropped"
	OutcomeFailed  Outcome = "failed"
	OutcomeUnknown Outcome = "unknown"
	OutcomePartial Outcome = "partial"
)

// Health is the state of the bridge.
type Health struct {
	// When the process started.
	Started time.Time `json:"startedUtc"`
	// Whole seconds since then.
	UptimeSeconds int64 `json:"uptimeSeconds"`
	// Whether the broker is connected.
	MQTTConnected bool `json:"mqttConnected"`
	// The latest good poll of any PDU; null before the first.
	LastPoll *time.Time `json:"lastPollUtc"`
}

// Instance is an entry under Pdus.
type Instance struct {
	// The entry's key.
	ID string `json:"id"`
	// Whether this is the primary instance.
	Primary bool `json:"primary"`
	// The PDU's name or address. An entry without one is not polled.
	Host *string `json:"host"`
	// Seconds between two polls.
	PollInterval int32 `json:"pollInterval"`
	// Whether the entry allows writes.
	ActionsEnabled bool `json:"actionsEnabled"`
}

// Snapshot is the last good poll of an instance.
type Snapshot struct {
	// The instance's key under Pdus.
	Instance string `json:"instanceId"`
	// When the PDU answered.
	Time time.Time `json:"timestampUtc"`
	// Seconds since then.
	AgeSeconds float64 `json:"ageSeconds"`
}

// Quantity is a measured number.
type Quantity struct {
	// The number, in the units given.
	Value float64 `json:"value"`
	// As the PDU writes them, such as W; empty if there are none.
	Units string `json:"units"`
}

// Reading is one measurement of an outlet or entity.
type Reading struct {
	// The instance's key under Pdus.
	Instance string `json:"instanceId"`
	// The device's name, as in Prometheus.
	Device string `json:"device"`
	// The outlet's or entity's name, as in Prometheus.
	Source string `json:"source"`
	// The PDU's word for what is measured, such as realPower.
	Type string `json:"type"`
	Quantity
}

// Names is what a thing is called.
type Names struct {
	// The name that Home Assistant shows, overrides applied.
	Name string `json:"name"`
	// The label stored on the PDU.
	Label string `json:"label"`
}

// Limits bounds the values that a device and its parts accept. A maximum is 0 where
// the device has no such setting.
type Limits struct {
	// The fewest characters in a label.
	MinLabelLength int `json:"minLabelLength"`
	// The most characters in a label.
	MaxLabelLength int `json:"maxLabelLength"`
	// The longest delay, in seconds.
	MaxDelaySeconds int `json:"maxDelaySeconds"`
}

// Device is a PDU, a UPS, or a probe plugged into one.
type Device struct {
	// The instance's key under Pdus.
	Instance string `json:"instanceId"`
	// The key under which the PDU lists the device.
	ID string `json:"deviceId"`
	Names
	// Whether the device has current readings.
	Available bool `json:"available"`
	// Its measured parts other than outlets.
	Entities []Entity `json:"entities"`
	// Whether it is a UPS.
	UPS bool `json:"ups"`
	// What can be changed on the device itself: label, or nothing.
	Actions Actions `json:"actions"`
	// The bounds of its labels and delays, and of those of its parts.
	Limits Limits `json:"limits"`
}

// Entity is a measured part of a device that is not an outlet.
type Entity struct {
	// The key under which the device lists it.
	Key string `json:"entityKey"`
	Names
	// One of total, inlet, phase, line, breaker, sensor and battery.
	Kind string `json:"kind"`
	// The current that it is rated for, in amperes; null if the PDU does not say.
	Rating *float64 `json:"rating"`
	// What can be changed on it: label, or nothing.
	Actions Actions `json:"actions"`
}

// Group is a set of outlets across a OneView cluster.
type Group struct {
	// The instance's key under Pdus.
	Instance string `json:"instanceId"`
	// The key under which the cluster lists the group.
	Key string `json:"groupKey"`
	Names
	// Its outlets.
	Members []OutletRef `json:"members"`
}

// OutletRef is the place of an outlet in its instance.
type OutletRef struct {
	// The key under which the PDU lists the device.
	Device string `json:"deviceId"`
	// Counts from 0, as paths and topics do.
	Index int `json:"index"`
}

// Outlet is one socket. Its state and settings include changes that the PDU has
// accepted and does not show yet. What is unknown or stale is null.
type Outlet struct {
	// The instance's key under Pdus.
	Instance string `json:"instanceId"`
	OutletRef
	// Counts from 1, as printed on the PDU.
	Number int `json:"number"`
	Names
	// Whether its device has current readings.
	Available bool `json:"available"`
	// Whether it has a relay that takes commands.
	Switchable bool `json:"switchable"`
	// The commands and settings that the PDU has for it, out of on, off, reboot, resetStats,
	// onDelay, offDelay, rebootDelay, poaDelay, poaAction, label, delayedOn, delayedOff,
	// delayedReboot and cancel. With ForbidEnergyReset, resetStats is left out.
	Actions Actions `json:"actions"`
	// Whether off and reboot are refused.
	Locked bool `json:"locked"`
	// The expected state: on, off or, during a delay, on2off, off2on, rebootOn or rebootOff.
	State *string `json:"state"`
	// The state that the PDU showed at the last poll.
	ReportedState *string `json:"reportedState"`
	// Whether the PDU has yet to show an accepted state or setting.
	Pending bool `json:"pending"`
	// Seconds that the action delayedOn waits. The action on does not wait.
	OnDelay *float64 `json:"onDelay"`
	// Seconds that the action delayedOff waits. The action off does not wait.
	OffDelay *float64 `json:"offDelay"`
	// Seconds that the action delayedReboot waits. The action reboot does not wait.
	RebootDelay *float64 `json:"rebootDelay"`
	// Seconds before the power-on action.
	PoaDelay *float64 `json:"poaDelay"`
	// What it does when power returns: on, off or last.
	PoaAction *string `json:"poaAction"`
	// The real power that it draws.
	Power *Quantity `json:"power"`
	// The energy used since the counter was reset.
	Energy *Quantity `json:"energy"`
	// The RpduOutlet that manages it. Absent if there is none.
	ManagedBy *OutletManager `json:"managedBy,omitempty"`
}

// OutletManager is an RpduOutlet, by which the Kubernetes operator keeps an outlet as declared.
type OutletManager struct {
	// The name of the RpduOutlet.
	Name string `json:"name"`
	// Whether it is paused. The operator then undoes nothing until it is resumed.
	Paused bool `json:"paused"`
	// The state that the operator switches the outlet back to: on or off. Absent if it
	// leaves the outlet as others switch it.
	Power string `json:"power,omitempty"`
	// The settings that the operator sets back, out of onDelay, offDelay, rebootDelay,
	// poaDelay, poaAction and label.
	Settings Actions `json:"settings"`
}
