package api

import (
	"maps"
	"net/http"
	"time"
)

// What the bridge has stored, on the REST API.
var (
	ListEnergy = Operation[EnergyQuery, None, []EnergyRow]{
		Name: "ListEnergy", Method: http.MethodGet, Path: "/api/v1/energy", Role: RoleViewer, PerOwner: true,
		Summary:     "reports the energy and its cost by outlet, device, equipment or owner",
		Description: "Sorted by device and outlet, or by equipment and owner, and then by time. Today includes the latest poll. A row of which nothing is known is left out.",
		CSV:         true, Failures: storageFailures(nil),
	}
	QueryHistory = Operation[HistoryQuery, None, History]{
		Name: "QueryHistory", Method: http.MethodGet, Path: "/api/v1/history", Role: RoleViewer, PerOwner: true,
		Summary:     "returns the past readings of an outlet, an entity, a device or the whole rack",
		Description: "The step is the shortest that the stored readings and the number of points allow.",
		Failures:    storageFailures(map[int]string{http.StatusNotFound: "Nothing has been recorded for this target."}),
	}
	ListAudit = Operation[AuditQuery, None, []AuditEvent]{
		Name: "ListAudit", Method: http.MethodGet, Path: "/api/v1/audit", Role: RoleViewer, PerOwner: true,
		Summary:     "lists the audit trail, newest first",
		Description: "Only an admin gets sign-ins and changes of settings. For the next page, repeat the request with the last entry's id as before.",
		NeedsKey:    true,
		Failures: storageFailures(map[int]string{
			http.StatusUnauthorized:    writeFailures[http.StatusUnauthorized],
			http.StatusForbidden:       writeFailures[http.StatusForbidden],
			http.StatusTooManyRequests: writeFailures[http.StatusTooManyRequests],
		}),
	}
)

// What the bridge has stored, in the web interface.
var (
	GetStorage = Operation[None, None, StorageInfo]{
		Name: "GetStorage", Method: http.MethodGet, Path: "/api/storage", Role: RoleViewer, PerOwner: true,
		Summary: "says where history is kept, and which calendar and currency reports use",
	}
	GetEnergyReport = Operation[EnergyQuery, None, []EnergyRow]{
		Name: "GetEnergyReport", Method: http.MethodGet, Path: "/api/energy", Role: RoleViewer, PerOwner: true,
		Summary: "answers as ListEnergy does", CSV: true,
	}
	GetChart = Operation[HistoryQuery, None, History]{
		Name: "GetChart", Method: http.MethodGet, Path: "/api/chart", Role: RoleViewer, PerOwner: true,
		Summary: "answers as QueryHistory does",
	}
	SearchAudit = Operation[AuditQuery, None, []AuditEvent]{
		Name: "SearchAudit", Method: http.MethodGet, Path: "/api/audit", Role: RoleViewer, PerOwner: true,
		Summary: "answers as ListAudit does",
	}
)

func storageFailures(others map[int]string) map[int]string {
	failures := map[int]string{
		http.StatusBadRequest:         "A parameter is not valid, or the reply would be too large.",
		http.StatusConflict:           "Storage.Enabled is false.",
		http.StatusServiceUnavailable: "The database cannot be read.",
	}
	maps.Copy(failures, others)
	return failures
}

// Consumer is the sort of thing that an energy report has a row for.
type Consumer string

// The sorts of consumer.
const (
	ByOutlet    Consumer = "outlet"
	ByDevice    Consumer = "device"
	ByEquipment Consumer = "equipment"
	ByOwner     Consumer = "owner"
	ByNode      Consumer = "node"
)

// ReportStep is the part of a report's range that one row covers.
type ReportStep string

// The steps of a report.
const (
	StepDay   ReportStep = "day"
	StepMonth ReportStep = "month"
)

// Format is the encoding of a reply.
type Format string

// The formats.
const (
	FormatJSON Format = "json"
	FormatCSV  Format = "csv"
)

// EnergyQuery asks for an energy report.
type EnergyQuery struct {
	// What a row stands for. The default is an outlet. Equipment that had several owners has a row for each.
	By Consumer `query:"by"`
	// The start of the report: a date such as 2026-11-01 in Tariff.TimeZone, or an RFC 3339 time on a
	// quarter of an hour. The default is the start of the month that the report ends in.
	From string `query:"from"`
	// The end of the report, which is not included. The default is tomorrow.
	To string `query:"to"`
	// Splits each row into days or months.
	Step ReportStep `query:"step"`
	// Only this device.
	Device string `query:"deviceId"`
	// Only this outlet of the device, counted from 0.
	Index string `query:"index"`
	// Only this equipment, in a report by equipment or owner.
	Equipment string `query:"equipment"`
	// Only this owner, in a report by equipment or owner.
	Owner string `query:"owner"`
	// With csv, the reply is a file for a spreadsheet.
	Format Format `query:"format"`
}

// EnergyRow is what one outlet, device, piece of equipment or owner has used in one span of time.
type EnergyRow struct {
	// The ID of a node of the energy flow, in a report by node. Its deviceId, flow:ID, is the one that QueryHistory takes.
	Node string `json:"node,omitempty"`
	// The equipment's key, in a report by equipment.
	Equipment string `json:"equipment,omitempty"`
	// The owner at the time, in a report by equipment or owner. It is absent for equipment without one.
	Owner string `json:"owner,omitempty"`
	// The key under which the PDU lists the device. It is empty in a report by equipment or owner.
	Device string `json:"deviceId"`
	// The outlet, counted from 0. It is absent in the row of a device.
	Index *int `json:"index,omitempty"`
	// The outlet's number as printed on the PDU.
	Number int `json:"number,omitempty"`
	// The latest name of the outlet, device or equipment, or the owner.
	Name string `json:"name"`
	// The latest name of the device.
	DeviceName string `json:"deviceName"`
	// The instance that last read the device.
	Instance string `json:"instanceId"`
	// True for a UPS. Its load may be other devices of the report, so do not add it to theirs.
	UPS bool `json:"ups,omitempty"`
	// The start of the span, with the offset of Tariff.TimeZone.
	From time.Time `json:"from"`
	// The end of the span, which is not included.
	To time.Time `json:"to"`
	// The energy in kilowatt-hours.
	KWh float64 `json:"kwh"`
	// The cost of that energy, not rounded; null unless all of it has a price.
	Cost *float64 `json:"cost"`
	// The currency of the cost, as configured. It may be empty.
	Currency string `json:"currency"`
	// The highest power that a poll saw, in watts; null if none saw any, or if the row adds up several outlets.
	Peak *float64 `json:"peakWatts"`
	// The share of kwh, from 0 to 1, that the counter gained while it was not read. That energy is
	// real, but its time is an estimate: it is spread evenly over the gap.
	Estimated float64 `json:"estimatedShare"`
	// The share of the span up to now, from 0 to 1, whose energy is unknown and so is not in kwh.
	Missing float64 `json:"missingShare"`
	// True if some of kwh was integrated from the power, because there was no energy counter.
	Integrated bool `json:"integrated"`
	// True if the span includes the made-up history that the demo starts with.
	Simulated bool `json:"simulated,omitempty"`
}

// HistoryQuery asks for past readings.
type HistoryQuery struct {
	// The device. Without one, the reply is the total power of the rack.
	Device string `query:"deviceId"`
	// An outlet of the device, counted from 0.
	Index string `query:"index"`
	// An entity of the device, such as phase0.
	Entity string `query:"entity"`
	// The start of the range: an RFC 3339 time, or a date in Tariff.TimeZone. The default is a day before the end.
	From string `query:"from"`
	// The end of the range, which is not included. The default is now.
	To string `query:"to"`
	// The most points that a series may have, from 2 to 2000. The default is 500.
	Points string `query:"points"`
}

// History is the past readings of one target.
type History struct {
	// The latest name of the target.
	Name string `json:"name"`
	// When the first point begins.
	Start time.Time `json:"start"`
	// The seconds that each point covers.
	Step int `json:"stepSeconds"`
	// One series for each of realPower, current, temperature and humidity that has a reading in the range.
	Series []Series `json:"series"`
	// True if the range includes the made-up history that the demo starts with.
	Simulated bool `json:"simulated,omitempty"`
}

// Series is one quantity over time.
type Series struct {
	// What is measured, such as realPower.
	Type string `json:"type"`
	// W, A, °C or %.
	Units string `json:"units"`
	// The mean of each point, oldest first; null where nothing was read.
	Mean []*float64 `json:"mean"`
	// The highest reading of each point. Only realPower has it.
	Peak []*float64 `json:"peak,omitempty"`
}

// AuditKind is the sort of thing that an entry of the audit trail records.
type AuditKind string

// The kinds of entry.
const (
	AuditCommand AuditKind = "command"
	AuditSignIn  AuditKind = "signIn"
	AuditConfig  AuditKind = "config"
)

// AuditQuery narrows the audit trail.
type AuditQuery struct {
	// Only entries from this time on: an RFC 3339 time, or a date in Tariff.TimeZone.
	From string `query:"from"`
	// Only entries before this time.
	To string `query:"to"`
	// Only this kind of entry.
	Kind AuditKind `query:"kind"`
	// Only this source, such as gui.
	Source string `query:"source"`
	// Only this sender.
	Who string `query:"who"`
	// Only this instance.
	Instance string `query:"instance"`
	// Only this device and its parts.
	Device string `query:"deviceId"`
	// Only outlets with this index, counted from 0.
	Index string `query:"index"`
	// Only commands to this equipment.
	Equipment string `query:"equipment"`
	// Only what this automation has done, and commands to it.
	Automation string `query:"automation"`
	// Only this action, such as off.
	Action string `query:"action"`
	// Only this result, such as refused.
	Result string `query:"result"`
	// Only entries whose texts hold each of these words, in upper or lower case.
	Search string `query:"search"`
	// Only entries older than the one with this id.
	Before string `query:"before"`
	// The most entries to return, from 1 to 1000. The default is 100.
	Limit string `query:"limit"`
}

// AuditEvent is one entry of the audit trail. It has the fields of a message on the MQTT events topic.
type AuditEvent struct {
	// Identifies the entry, for paging. Treat it as opaque.
	ID string `json:"id"`
	// What sort of entry it is.
	Kind AuditKind `json:"kind"`
	// When it happened.
	Time time.Time `json:"time"`
	// The way it came in: mqtt, api, gui, operator or automation. A change of settings that was made elsewhere has config.
	Source string `json:"source"`
	// A user, an address, a topic, or the config file or resource that changed.
	Who string `json:"who"`
	// The instance's key under Pdus.
	Instance string `json:"instance,omitempty"`
	// The device that a command was aimed at.
	Device string `json:"device,omitempty"`
	// The outlet, counted from 0.
	Index *int `json:"index,omitempty"`
	// The outlet's number as printed on the PDU.
	Number int `json:"number,omitempty"`
	// The key of the entity.
	Entity string `json:"entity,omitempty"`
	// The key of the group.
	Group string `json:"group,omitempty"`
	// The key of the equipment.
	Equipment string `json:"equipment,omitempty"`
	// The key of the automation.
	Automation string `json:"automation,omitempty"`
	// The name that the target had at the time.
	Name string `json:"name,omitempty"`
	// What was asked, such as off, signIn or changeConfig.
	Action string `json:"action,omitempty"`
	// The value of a command, or the keys of the settings that changed. It never holds a setting of the bridge.
	Value string `json:"value,omitempty"`
	// One of accepted, refused, dropped, failed, unknown and partial.
	Result string `json:"result"`
	// What happened, for people.
	Message string `json:"message"`
}

// StorageKind is where history is kept.
type StorageKind string

// The places for history.
const (
	StorageOff        StorageKind = "off"
	StorageMemory     StorageKind = "memory"
	StorageSQLite     StorageKind = "sqlite"
	StoragePostgreSQL StorageKind = "postgresql"
)

// StorageInfo is what the pages with history need to know first.
type StorageInfo struct {
	// Where history is kept. In memory, it lasts two days at most, and not over a restart.
	Kind StorageKind `json:"kind"`
	// A sentence for the user if history is off, is only in memory, or cannot be written.
	Notice string `json:"notice,omitempty"`
	// Today's date in the time zone of reports, such as 2026-11-30.
	Today string `json:"today"`
	// The name of that time zone, for people.
	TimeZone string `json:"timeZone"`
	// Whether any price is configured.
	Priced bool `json:"priced"`
}
