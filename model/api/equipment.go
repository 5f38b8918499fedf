package api

import (
	"net/http"
	"time"
)

// Equipment, on the REST API.
var (
	ListEquipment = Operation[None, None, []EquipmentStatus]{
		Name: "ListEquipment", Method: http.MethodGet, Path: "/api/v1/equipment", Role: RoleViewer, PerOwner: true,
		Summary:     "lists the equipment, with its state, power and energy",
		Description: "Sorted by key.",
	}
	GetEquipment = Operation[Named, None, EquipmentStatus]{
		Name: "GetEquipment", Method: http.MethodGet, Path: "/api/v1/equipment/{name}", Role: RoleViewer, PerOwner: true,
		Summary:  "returns one piece of equipment",
		Failures: map[int]string{http.StatusNotFound: "There is no such equipment."},
	}
	ControlEquipment = Operation[Named, EquipmentCommand, Result]{
		Name: "ControlEquipment", Method: http.MethodPost, Path: "/api/v1/equipment/{name}/control", Role: RoleOperator, PerOwner: true,
		Summary: "switches all cords of a piece of equipment",
		Description: "Off and reboot cut nothing unless every cord can be switched. The reply comes once the PDUs have accepted. " +
			"A reboot goes on after the reply, and has ended when rebootingSince is absent.",
		NeedsKey: true, Failures: writeFailures,
	}
)

// Named names an entry of the configuration.
type Named struct {
	// The entry's key in the configuration.
	Name string `path:"name"`
}

// PowerAction is what equipment can be told to do.
type PowerAction string

// The actions of equipment.
const (
	EquipmentOn     PowerAction = "on"
	EquipmentOff    PowerAction = "off"
	EquipmentReboot PowerAction = "reboot"
)

// EquipmentCommand asks equipment to switch.
type EquipmentCommand struct {
	// Case and surrounding spaces do not matter.
	Action PowerAction `json:"action"`
}

// EquipmentState is which cords of some equipment have power.
type EquipmentState string

// The states of equipment.
const (
	StateOn       EquipmentState = "on"
	StateOff      EquipmentState = "off"
	StatePartlyOn EquipmentState = "partlyOn"
	StateUnknown  EquipmentState = "unknown"
)

// EquipmentStatus is an entry under Equipment, as it is now.
type EquipmentStatus struct {
	// Its key under Equipment.
	ID string `json:"id"`
	// The name to show.
	Name string `json:"name"`
	// Its owner, which may be empty.
	Owner string `json:"owner"`
	// It is unknown while a silent cord leaves it open. A switch that a PDU has accepted counts as done.
	State EquipmentState `json:"state"`
	// Whether cords on two different feeds are known to be live; null while nothing is known yet.
	Redundant *bool `json:"redundant"`
	// True if it has several cords, but all on one PDU or on one feed.
	SingleFeed bool `json:"singleFeed"`
	// The real power of all cords in watts; null unless every cord reports it.
	Power *float64 `json:"powerWatts"`
	// The energy of all cords in kilowatt-hours; null unless every cord reports it. It does not
	// fall when an outlet's meter is reset or a cord is moved.
	Energy *float64 `json:"energyKwh"`
	// Whether a command to one outlet may not cut the last live cord.
	Protected bool `json:"protected"`
	// Whether the bridge depends on it, so that it cannot be switched off.
	FeedsNetwork bool `json:"feedsNetwork"`
	// How long a reboot leaves the power off.
	OffSeconds int `json:"offSeconds"`
	// When the reboot that is under way began.
	RebootingSince *time.Time `json:"rebootingSince,omitempty"`
	// Present while a reboot has left it without power. It says what happened.
	Alarm string `json:"alarm,omitempty"`
	// Its cords, in the order of the configuration.
	Cords []CordStatus `json:"cords"`
}

// CordStatus is one power cord, and the outlet that it is plugged into.
type CordStatus struct {
	// The key under Pdus.
	Instance string `json:"instanceId"`
	// The key of the device. It is empty until the PDU has reported the device.
	Device string `json:"deviceId"`
	// The outlet's number as printed on the PDU.
	Number int `json:"number"`
	// The name of the outlet. It is empty until the PDU has reported the outlet.
	Name string `json:"name"`
	// A or B, if the PDU is listed under Capacity.FeedPairs.
	Feed string `json:"feed,omitempty"`
	// Whether the outlet supplies power; null if that is unknown.
	On *bool `json:"on"`
	// The real power in watts; null if it is unknown.
	Power *float64 `json:"powerWatts"`
	// True if the outlet is locked, so that the equipment cannot be switched off or rebooted.
	Locked bool `json:"locked,omitempty"`
	// Why nothing is known of the outlet, if that is so.
	Problem string `json:"problem,omitempty"`
}
