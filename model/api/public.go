package api

import "net/http"

// Public is the REST API. The server has no route under /api that is not here.
var Public = []Route{
	GetHealth.Route(),
	ListInstances.Route(),
	ListSnapshots.Route(),
	ListReadings.Route(),
	ListDevices.Route(),
	ListGroups.Route(),
	ListOutlets.Route(),
	GetOutlet.Route(),
	ListEnergy.Route(),
	QueryHistory.Route(),
	ListAudit.Route(),
	ListEquipment.Route(),
	GetEquipment.Route(),
	GetCapacity.Route(),
	GetFlow.Route(),
	ListAutomations.Route(),
	ControlOutlet.Route(),
	ControlGroup.Route(),
	ControlEquipment.Route(),
	ControlAutomation.Route(),
	UpdateOutlet.Route(),
	UpdateDevice.Route(),
	UpdateEntity.Route(),
	UpdateGroup.Route(),
}

const (
	outletPath = "/api/v1/instances/{id}/outlets/{deviceId}/{index}"
	devicePath = "/api/v1/instances/{id}/devices/{deviceId}"
	groupPath  = "/api/v1/instances/{id}/groups/{groupKey}"
)

// The reads of the REST API.
var (
	GetHealth = Operation[None, None, Health]{
		Name: "GetHealth", Method: http.MethodGet, Path: "/api/v1/health", Role: RoleViewer, PerOwner: true,
		Summary:     "reports the state of the bridge",
		Description: "The status is 200 whatever that state is. Probes belong on the health port.",
	}
	ListInstances = Operation[None, None, []Instance]{
		Name: "ListInstances", Method: http.MethodGet, Path: "/api/v1/instances", Role: RoleViewer,
		Summary:     "lists the configured PDUs",
		Description: "Entries without a host come last.",
	}
	ListSnapshots = Operation[None, None, []Snapshot]{
		Name: "ListSnapshots", Method: http.MethodGet, Path: "/api/v1/snapshots", Role: RoleViewer,
		Summary:     "tells when each PDU last answered",
		Description: "Sorted by instance. One that has never answered is left out.",
	}
	ListReadings = Operation[Filter, None, []Reading]{
		Name: "ListReadings", Method: http.MethodGet, Path: "/api/v1/readings", Role: RoleViewer, PerOwner: true,
		Summary:     "lists the current measurements",
		Description: "Sorted by instance, device, source and type. A blank or stale reading is left out.",
	}
	ListDevices = Operation[Filter, None, []Device]{
		Name: "ListDevices", Method: http.MethodGet, Path: "/api/v1/devices", Role: RoleViewer,
		Summary: "lists the PDUs and probes, with their entities",
	}
	ListGroups = Operation[Filter, None, []Group]{
		Name: "ListGroups", Method: http.MethodGet, Path: "/api/v1/groups", Role: RoleViewer,
		Summary: "lists the OneView groups, with their members",
	}
	ListOutlets = Operation[Filter, None, []Outlet]{
		Name: "ListOutlets", Method: http.MethodGet, Path: "/api/v1/outlets", Role: RoleViewer, PerOwner: true,
		Summary:     "lists the outlets, with their state",
		Description: "The outlets of a PDU that has stopped answering stay listed, with null for all that is no longer known.",
	}
	GetOutlet = Operation[OutletID, None, Outlet]{
		Name: "GetOutlet", Method: http.MethodGet, Path: outletPath, Role: RoleViewer, PerOwner: true,
		Summary:  "returns one outlet",
		Failures: map[int]string{http.StatusNotFound: "There is no such instance or outlet."},
	}
)

// The writes of the REST API.
var (
	ControlOutlet = Operation[OutletID, OutletCommand, Result]{
		Name: "ControlOutlet", Method: http.MethodPost, Path: outletPath + "/control", Role: RoleOperator, PerOwner: true,
		Summary:     "switches an outlet, or resets its energy counter",
		Description: "The reply comes once the PDU has accepted. The outlet's on, off and reboot delays do not apply. Only an admin may reset.",
		NeedsKey:    true, Failures: writeFailures,
	}
	ControlGroup = Operation[GroupID, GroupCommand, Result]{
		Name: "ControlGroup", Method: http.MethodPost, Path: groupPath + "/control", Role: RoleOperator,
		Summary:     "switches the outlets of a group",
		Description: "Locked and hidden members are skipped, and the message names them.",
		NeedsKey:    true, Failures: writeFailures,
	}
	UpdateOutlet = Operation[OutletID, OutletSettings, Result]{
		Name: "UpdateOutlet", Method: http.MethodPatch, Path: outletPath, Role: RoleAdmin,
		Summary:     "sets an outlet's power-on action, delays or label",
		Description: "Settings are written one at a time, in the order shown. The first that fails ends the request, and the message names those already accepted.",
		NeedsKey:    true, Failures: writeFailures,
	}
	UpdateDevice = Operation[DeviceID, Settings, Result]{
		Name: "UpdateDevice", Method: http.MethodPatch, Path: devicePath, Role: RoleAdmin,
		Summary:  "sets a device's label",
		NeedsKey: true, Failures: writeFailures,
	}
	UpdateEntity = Operation[EntityID, Settings, Result]{
		Name: "UpdateEntity", Method: http.MethodPatch, Path: devicePath + "/entities/{entityKey}", Role: RoleAdmin,
		Summary:  "sets the label of a phase, breaker or sensor",
		NeedsKey: true, Failures: writeFailures,
	}
	UpdateGroup = Operation[GroupID, Settings, Result]{
		Name: "UpdateGroup", Method: http.MethodPatch, Path: groupPath, Role: RoleAdmin,
		Summary:  "sets a group's label",
		NeedsKey: true, Failures: writeFailures,
	}
)

var writeFailures = map[int]string{
	http.StatusBadRequest:            "The JSON, the action or a value is not valid.",
	http.StatusUnauthorized:          "The key is missing, wrong or expired.",
	http.StatusForbidden:             "The token's role or owners do not allow it, or neither Api.ApiKey nor Api.Tokens is set.",
	http.StatusNotFound:              "There is no such instance or target.",
	http.StatusConflict:              "Actions are off, this is a dry run, the target is locked or cannot do it, or refuseIfUndone applies.",
	http.StatusRequestEntityTooLarge: "The body is larger than 1 KiB.",
	http.StatusUnsupportedMediaType:  "The Content-Type is not application/json.",
	http.StatusTooManyRequests:       "The key is wrong, and so were several before it from the same address.",
	http.StatusInternalServerError:   `The PDU is down or refused the command. If the outcome is "unknown" or "partial", check the target's state before you send the command again.`,
	http.StatusServiceUnavailable:    "The command was dropped before it was sent.",
}
