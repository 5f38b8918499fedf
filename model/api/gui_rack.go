package api

import "time"

// Rack is all that the Overview and Outlets pages show. A number that is absent
// is unknown, never zero.
type Rack struct {
	// Everything but the outlets.
	Summary RackSummary `json:"summary"`
	// The outlets that Overrides do not hide, by instance, device and number.
	Outlets []RackOutlet `json:"outlets"`
}

// RackChange is the difference from the previous event of the stream. When
// outlets come, go or move, a whole Rack is sent in its place.
type RackChange struct {
	// Replaces the summary. Absent if the summary has not changed.
	Summary *RackSummary `json:"summary,omitempty"`
	// Each replaces the outlet with the same id.
	Outlets []RackOutlet `json:"outlets,omitempty"`
	// Each replaces the load of the outlet with this id.
	Loads map[string]OutletLoad `json:"loads,omitempty"`
}

// RackSummary is the rack without its outlets.
type RackSummary struct {
	// The health of the broker, each PDU and each output, in the order to show them.
	Checks []RackCheck `json:"checks"`
	// Whether a broker is configured.
	HasBroker bool `json:"hasBroker"`
	// The total real power in watts of the devices that are answering. UPSes count only
	// if no PDU measures power.
	Power *float64 `json:"power,omitempty"`
	// True if power leaves out a PDU that is not answering.
	PowerPartial bool `json:"powerPartial,omitempty"`
	// The PDUs that have a host, the primary first. With none, and no energy flow, the app offers the set-up guide.
	Instances []RackInstance `json:"instances"`
	// The PDUs and probes that the instances report.
	Devices []RackDevice `json:"devices"`
	// The OneView groups.
	Groups []RackGroup `json:"groups"`
	// The alarms that need attention.
	Alarms []RackAlarm `json:"alarms"`
	// The equipment, sorted by key.
	Equipment []EquipmentStatus `json:"equipment"`
	// The load of the phases and breakers against their ratings.
	Capacity CapacityReport `json:"capacity"`
	// The automations, sorted by key.
	Automations []AutomationStatus `json:"automations"`
	// Whether an energy flow is configured.
	HasFlow bool `json:"hasFlow"`
}

// CheckLevel is how well something works.
type CheckLevel string

// The levels.
const (
	LevelOff  CheckLevel = "off"
	LevelGood CheckLevel = "good"
	LevelWarn CheckLevel = "warn"
	LevelBad  CheckLevel = "bad"
)

// RackCheck is the health of one part of the bridge.
type RackCheck struct {
	// One of mqtt, pdu:INSTANCE, homeassistant, prometheus, emoncms; vertiv while there
	// is no PDU; and only while at fault config, locks, logging and gui.
	ID string `json:"id"`
	// The part's name for people.
	Title string `json:"title"`
	// Off means not enabled.
	Level CheckLevel `json:"level"`
	// Its condition, or the cause of its fault.
	Detail string `json:"detail"`
	// The dotted path of the block that a fault is fixed in, such as MQTT or
	// Pdus.default. Empty for the configuration as a whole.
	Setting string `json:"setting"`
}

// RackInstance is one entry under Pdus.
type RackInstance struct {
	// Its key under Pdus.
	ID string `json:"id"`
	// Its URL.
	Address string `json:"address"`
	// Whether it takes commands. If not, link to Pdus.ID.ActionsEnabled.
	ActionsEnabled bool `json:"actionsEnabled"`
	// True while it has no current readings.
	Stale bool `json:"stale"`
	// How far its readings can be trusted.
	Freshness Freshness `json:"freshness"`
	// When it last answered.
	LastPoll *time.Time `json:"lastPoll,omitempty"`
}

// Freshness is how far the readings of an instance can be trusted. They are partial
// while one of its devices cannot be read, late once it has missed about two polls,
// and stale once a poll has failed or they have expired.
type Freshness string

// The degrees of freshness.
const (
	FreshnessCurrent Freshness = "current"
	FreshnessPartial Freshness = "partial"
	FreshnessLate    Freshness = "late"
	FreshnessStale   Freshness = "stale"
)

// RackDevice is a PDU or a probe.
type RackDevice struct {
	// The instance that reports it.
	Instance string `json:"instance"`
	// Its key in topics and under Overrides.Devices.
	ID string `json:"id"`
	// The name to show. If several devices share it, their instance or id is added.
	Name string `json:"name"`
	// The label stored on the PDU.
	Label string `json:"label"`
	// The model of its unit.
	Model string `json:"model"`
	// True for a probe, whose readings are under sensors.
	Probe bool `json:"probe"`
	// True if a setting that refers to it must give its id as Device, as in a cluster.
	NeedsKey bool `json:"needsKey,omitempty"`
	// True while it is offline or its instance is stale. It then has no readings.
	Stale bool `json:"stale"`
	// Its real power in watts: its total, else the sum of its inlets (never a UPS's),
	// else of its phases, else of its breakers, else of its outlets.
	Power *float64 `json:"power,omitempty"`
	// Its totals, inlets, phases, lines and breakers.
	Circuits []RackCircuit `json:"circuits"`
	// Its temperatures, humidities and the like.
	Sensors []RackSensor `json:"sensors"`
	// Present for a UPS.
	Battery *RackBattery `json:"battery,omitempty"`
	// The bounds of its labels and delays, and of those of its parts.
	Limits Limits `json:"limits"`
}

// RackBattery is the state of a UPS.
type RackBattery struct {
	// The charge in percent.
	Charge *float64 `json:"charge,omitempty"`
	// The seconds that the battery would last.
	Runtime *float64 `json:"runtime,omitempty"`
	// Whether the battery supplies the load.
	OnBattery *bool `json:"onBattery,omitempty"`
}

// CircuitKind is what a circuit measures. Figures of different kinds overlap and
// must not be added.
type CircuitKind string

// The kinds of circuit.
const (
	CircuitTotal   CircuitKind = "total"
	CircuitInlet   CircuitKind = "inlet"
	CircuitPhase   CircuitKind = "phase"
	CircuitLine    CircuitKind = "line"
	CircuitBreaker CircuitKind = "breaker"
)

// RackCircuit is a measured part of a PDU.
type RackCircuit struct {
	// Its key within the device.
	Key string `json:"key"`
	// What it measures.
	Kind CircuitKind `json:"kind"`
	// The name to show.
	Name string `json:"name"`
	// Real power in watts.
	Power *float64 `json:"power,omitempty"`
	// Current in amperes.
	Current *float64 `json:"current,omitempty"`
	// The current that it is rated for, in amperes.
	Rating *float64 `json:"rating,omitempty"`
	// Voltage in volts.
	Voltage *float64 `json:"voltage,omitempty"`
	// Energy in kilowatt-hours.
	Energy *float64 `json:"energy,omitempty"`
	// Whether it has an active alarm.
	Alarm bool `json:"alarm,omitempty"`
}

// RackSensor is one reading of a probe.
type RackSensor struct {
	// The name of the sensor that it comes from.
	Source string `json:"source"`
	// The PDU's word for it, such as temperature.
	Type string `json:"type"`
	// The type in words.
	Name string `json:"name"`
	// The reading.
	Value *float64 `json:"value,omitempty"`
	// The PDU's word for the unit, such as C, F or %.
	Units string `json:"units"`
	// Whether it has an active alarm.
	Alarm bool `json:"alarm,omitempty"`
	// The key of the entity that it comes from.
	Key string `json:"key"`
}

// RackGroup is a OneView group.
type RackGroup struct {
	// The instance that reports it.
	Instance string `json:"instance"`
	// Its key in commands.
	Key string `json:"key"`
	// The name to show.
	Name string `json:"name"`
	// The label stored on the PDU.
	Label string `json:"label"`
	// Real power in watts.
	Power *float64 `json:"power,omitempty"`
	// The ids of its outlets.
	Outlets []string `json:"outlets"`
}

// RackAlarm is an alarm that needs attention.
type RackAlarm struct {
	// The instance that reports it.
	Instance string `json:"instance"`
	// The name of its device.
	Device string `json:"device"`
	// The name of its outlet, circuit or sensor; empty for the device itself.
	Source string `json:"source"`
	// What was measured, in words; empty for the source as a whole.
	Measurement string `json:"measurement"`
	// The present reading with its unit, if there is one.
	Reading string `json:"reading"`
	// Tripped, acked or latched, in lower case.
	State string `json:"state"`
	// Warning or alarm, in lower case, or empty.
	Severity string `json:"severity"`
}

// RackOutlet is one outlet.
type RackOutlet struct {
	// Unique in the rack, and stable. Treat it as opaque.
	ID string `json:"id"`
	// The instance that reports it.
	Instance string `json:"instance"`
	// The id of its device.
	Device string `json:"device"`
	// Its number on the chassis, from 1.
	Number int `json:"number"`
	// The name to show: that of its override, else its label.
	Name string `json:"name"`
	// The label stored on the PDU, which the label action changes.
	Label string `json:"label"`
	// The state that the PDU last reported: on, off, on2off, off2on, rebootOn or rebootOff. Empty if unknown.
	State string `json:"state"`
	// The command that is accepted or under way, if any: on, off or reboot.
	Pending string `json:"pending,omitempty"`
	// True once several polls have shown no sign of the pending command. The PDU is slow
	// to report it, or someone has switched the outlet back.
	Unconfirmed bool `json:"unconfirmed,omitempty"`
	// True while its PDU is not answering: state is then the last known, and load is empty.
	Stale bool `json:"stale,omitempty"`
	// False for an outlet without a relay, or one driven by alarms.
	Switchable bool `json:"switchable"`
	// The actions of a RackCommand that the PDU has for it.
	Actions Actions `json:"actions"`
	// True if off and reboot are refused. The lock is a setting:
	// Overrides.Devices.DEVICE.Outlets.NUMBER.Locked.
	Locked bool `json:"locked,omitempty"`
	// The RpduOutlet that manages it, if any.
	ManagedBy *OutletManager `json:"managedBy,omitempty"`
	// Whether it has an active alarm.
	Alarm bool `json:"alarm,omitempty"`
	// Seconds that the action delayedOn waits. The action on does not wait.
	OnDelay *float64 `json:"onDelay,omitempty"`
	// Seconds that the action delayedOff waits. The action off does not wait.
	OffDelay *float64 `json:"offDelay,omitempty"`
	// Seconds that the action delayedReboot waits. The action reboot does not wait.
	RebootDelay *float64 `json:"rebootDelay,omitempty"`
	// Seconds before its power-on action.
	PoaDelay *float64 `json:"poaDelay,omitempty"`
	// What it does when power returns: on, off or last.
	PoaAction string `json:"poaAction,omitempty"`
	// Its readings.
	Load OutletLoad `json:"load"`
}

// OutletLoad is the readings of an outlet.
type OutletLoad struct {
	// Real power in watts.
	Power *float64 `json:"power,omitempty"`
	// Current in amperes.
	Current *float64 `json:"current,omitempty"`
	// Energy in kilowatt-hours.
	Energy *float64 `json:"energy,omitempty"`
}

// PowerHistory is the total power of up to the last hour. Fetch it once, then
// append the summary's power, or null while that is partial.
type PowerHistory struct {
	// The time of the first sample, in seconds since 1970.
	Start int64 `json:"start"`
	// The seconds between samples.
	Step int `json:"step"`
	// Watts, oldest first; null where a PDU was not answering.
	Power []*float64 `json:"power"`
}

// OutletHistory is the power of each metered outlet over the last few minutes.
type OutletHistory struct {
	// The time of the first sample, in seconds since 1970.
	Start int64 `json:"start"`
	// The seconds between samples.
	Step int `json:"step"`
	// Watts by outlet id: at most 30 samples, oldest first, null for a gap.
	Outlets map[string][]*float64 `json:"outlets"`
}

// TrendRequest names the outlets whose recent power is wanted.
type TrendRequest struct {
	// The ids of 1 to 200 outlets. The reply leaves out those that have no samples.
	Outlets []string `json:"outlets"`
}

// CommandTarget is the sort of thing that a command is aimed at.
type CommandTarget string

// The targets.
const (
	CommandOutlet     CommandTarget = "outlet"
	CommandGroup      CommandTarget = "group"
	CommandDevice     CommandTarget = "device"
	CommandEntity     CommandTarget = "entity"
	CommandEquipment  CommandTarget = "equipment"
	CommandAutomation CommandTarget = "automation"
)

// RackCommand asks a PDU for one change.
type RackCommand struct {
	// The instance. It is empty for equipment and automations; otherwise an unknown or empty one is an error.
	Instance string `json:"instance"`
	// What it is aimed at; an entity is a circuit.
	Target CommandTarget `json:"target"`
	// The device's id, for all but a group.
	Device string `json:"device,omitempty"`
	// An outlet's number, from 1.
	Number int `json:"number,omitempty"`
	// The key of a group, circuit, piece of equipment or automation.
	Key string `json:"key,omitempty"`
	// For any target: label. For an outlet or group: on, off, reboot, delayedOn, delayedOff,
	// delayedReboot, cancel. For an outlet: resetStats, onDelay, offDelay, rebootDelay, poaDelay, poaAction.
	// For equipment, only on, off and reboot. For an automation, only run, cancel, pause and resume.
	Action string `json:"action"`
	// A label or seconds within the device's limits, or on, off or last.
	Value string `json:"value,omitempty"`
}
