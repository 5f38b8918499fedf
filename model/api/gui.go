package api

import (
	"encoding/json"
	"net/http"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

// GUI is the routes of the GUI's own server. They are no public contract: their
// types reach TypeScript, but neither the OpenAPI document nor the Go client.
// They may use the configuration and the kinds of package model. All need
// sign-in, and the body of a failure is a [GuiReply].
var GUI = []Route{
	GetStatus.Route(),
	GetLiveData.Route(),
	GetRack.Route(),
	GetEvents.Route(),
	GetCompactEvents.Route(),
	GetHistory.Route(),
	GetOutletHistory.Route(),
	GetTrends.Route(),
	GetStorage.Route(),
	GetEnergyReport.Route(),
	GetChart.Route(),
	GetFlowDiagram.Route(),
	SearchAudit.Route(),
	Control.Route(),
	GetOverridables.Route(),
	GetPaths.Route(),
	GetForm.Route(),
	GetConfig.Route(),
	SaveConfig.Route(),
	GetSource.Route(),
	ReviewConfig.Route(),
	PreviewConfig.Route(),
	GetTests.Route(),
	TestConnection.Route(),
	ExportYAML.Route(),
	ExportManifest.Route(),
	ImportConfig.Route(),
	RepublishDiscovery.Route(),
	ClearDiscovery.Route(),
	GetDiagnostics.Route(),
	GetPodLogs.Route(),
	GetPodEvents.Route(),
	Restart.Route(),
}

// The rack.
var (
	GetStatus = Operation[None, None, GuiStatus]{
		Name: "GetStatus", Method: http.MethodGet, Path: "/api/status", Role: RoleViewer, PerOwner: true,
		Summary: "returns the state that the sidebar and the notices of every page show",
	}
	GetLiveData = Operation[LiveQuery, None, LiveData]{
		Name: "GetLiveData", Method: http.MethodGet, Path: "/api/livedata", Role: RoleViewer,
		Summary:     "returns the readings of one instance",
		Description: "404 if it is unknown, 503 while it is not answering.",
	}
	GetRack = Operation[None, None, Rack]{
		Name: "GetRack", Method: http.MethodGet, Path: "/api/rack", Role: RoleViewer, PerOwner: true,
		Summary: "returns the rack as it is now",
	}
	GetEvents = Operation[None, None, RackChange]{
		Name: "GetEvents", Method: http.MethodGet, Path: "/api/events", Role: RoleViewer, PerOwner: true,
		Summary:     `streams server-sent events: "rack" with a Rack, "change" with a RackChange, and "ping"`,
		Description: "A Rack comes first, changes twice a second (less often above 5,000 outlets), and a ping after two seconds without a change. The stream ends with its sign-in, and when sign-in settings change.",
	}
	GetCompactEvents = Operation[None, None, json.RawMessage]{
		Name: "GetCompactEvents", Method: http.MethodGet, Path: "/api/events/compact", Role: RoleViewer, PerOwner: true,
		Summary:     `is GetEvents in fewer bytes: "rack" has a Rack in columns, and "change" a patch of it`,
		Description: "An outlet's energy is rounded to 0.1 kWh, and the time of a poll to the second. A circuit has no energy.",
	}
	GetHistory = Operation[None, None, PowerHistory]{
		Name: "GetHistory", Method: http.MethodGet, Path: "/api/history", Role: RoleViewer,
		Summary: "returns the total power of the last hour",
	}
	GetOutletHistory = Operation[None, None, OutletHistory]{
		Name: "GetOutletHistory", Method: http.MethodGet, Path: "/api/history/outlets", Role: RoleViewer,
		Summary: "returns the recent power of every outlet",
	}
	GetTrends = Operation[None, TrendRequest, OutletHistory]{
		Name: "GetTrends", Method: http.MethodPost, Path: "/api/history/trends", Role: RoleViewer,
		Summary:     "returns the recent power of some outlets, for sparklines",
		Description: "It changes nothing, and is a POST because the ids may not fit in a URL. 400 for no ids or too many.",
	}
	Control = Operation[None, RackCommand, GuiReply]{
		Name: "Control", Method: http.MethodPost, Path: "/api/control", Role: RoleOperator, PerOwner: true,
		Summary:     "changes something on a PDU, and must never be retried",
		Description: "Only an admin may change a label, a delay or a meter. 400 invalid; 403 not allowed; 404 unknown; 409 locked, impossible or actions off; 502 failed in whole or part; 503 unavailable; 504 outcome unknown.",
	}
	GetOverridables = Operation[None, None, Overridables]{
		Name: "GetOverridables", Method: http.MethodGet, Path: "/api/overridables", Role: RoleAdmin,
		Summary: "lists the rows of the Overrides table",
	}
	GetPaths = Operation[PathQuery, None, ExportedPaths]{
		Name: "GetPaths", Method: http.MethodGet, Path: "/api/paths", Role: RoleViewer,
		Summary: "lists the names that readings are exported under",
	}
)

// The configuration. A draft is a whole document, as [GetConfig] sends it, with the user's unsaved edits.
var (
	GetForm = Operation[None, None, json.RawMessage]{
		Name: "GetForm", Method: http.MethodGet, Path: "/api/config/form", Role: RoleAdmin,
		Summary: "returns generated/gui/form.json, which Settings is rendered from",
	}
	GetConfig = Operation[None, None, model.Config]{
		Name: "GetConfig", Method: http.MethodGet, Path: "/api/config", Role: RoleAdmin,
		Summary:     "returns the stored document, without defaults, and its version as the ETag",
		Description: `A secret that is set reads "********". Sending that back keeps it, and leaving it out clears it. 409 if the file is not readable as YAML.`,
	}
	SaveConfig = Operation[None, model.Config, SaveReply]{
		Name: "SaveConfig", Method: http.MethodPost, Path: "/api/config", Role: RoleAdmin,
		Summary:     "stores a draft and applies it, if If-Match is absent or current",
		Description: "400 with errors if the draft is invalid or would lock the user out; 409 with the current ETag after someone else's save; 409 without one if the source is read-only.",
	}
	GetSource = Operation[None, None, SourceInfo]{
		Name: "GetSource", Method: http.MethodGet, Path: "/api/config/source", Role: RoleAdmin,
		Summary: "returns the stored document, whether Save can work, and where the secrets come from",
	}
	ReviewConfig = Operation[None, model.Config, DraftReview]{
		Name: "ReviewConfig", Method: http.MethodPost, Path: "/api/config/review", Role: RoleAdmin,
		Summary:     "checks a draft as a save would",
		Description: "The status is 200 even if it has errors, but 409 if it has errors and If-Match is outdated, since a merge may mend them.",
	}
	PreviewConfig = Operation[PathQuery, model.Config, DraftPreview]{
		Name: "PreviewConfig", Method: http.MethodPost, Path: "/api/config/preview", Role: RoleAdmin,
		Summary:     "names the live readings as a draft would",
		Description: "400 with errors if the draft is invalid.",
	}
	GetTests = Operation[None, None, ConnectionTests]{
		Name: "GetTests", Method: http.MethodGet, Path: "/api/config/tests", Role: RoleAdmin,
		Summary: "lists the blocks that TestConnection takes",
	}
	TestConnection = Operation[TestQuery, model.Config, ConnectionTest]{
		Name: "TestConnection", Method: http.MethodPost, Path: "/api/config/test", Role: RoleAdmin,
		Summary:     "tries one block of a draft",
		Description: "200 whether or not the connection works; 400 with errors if the draft is invalid, or a stored secret must be typed again for a new address.",
	}
	ExportYAML = Operation[None, model.Config, string]{
		Name: "ExportYAML", Method: http.MethodPost, Path: "/api/config/yaml", Role: RoleAdmin,
		Summary: "returns a draft as config.yaml, in plain text and without secrets",
	}
	ExportManifest = Operation[None, model.Config, string]{
		Name: "ExportManifest", Method: http.MethodPost, Path: "/api/config/manifest", Role: RoleAdmin,
		Summary: "returns a draft as an RpduConfig, in plain text and without secrets",
	}
	ImportConfig = Operation[None, ImportRequest, ImportReply]{
		Name: "ImportConfig", Method: http.MethodPost, Path: "/api/config/import", Role: RoleAdmin,
		Summary:     "imports pasted text into a draft, and saves nothing",
		Description: "400 if it cannot be read.",
	}
)

// The process.
var (
	RepublishDiscovery = Operation[None, None, GuiReply]{
		Name: "RepublishDiscovery", Method: http.MethodPost, Path: "/api/discovery/rediscover", Role: RoleAdmin,
		Summary:     "announces everything to Home Assistant again",
		Description: "409 while discovery is off, 503 without the broker.",
	}
	ClearDiscovery = Operation[None, None, GuiReply]{
		Name: "ClearDiscovery", Method: http.MethodPost, Path: "/api/discovery/clear", Role: RoleAdmin,
		Summary:     "withdraws this bridge's devices from Home Assistant, even while discovery is off",
		Description: "503 without the broker.",
	}
	GetDiagnostics = Operation[None, None, Diagnostics]{
		Name: "GetDiagnostics", Method: http.MethodGet, Path: "/api/diagnostics", Role: RoleAdmin,
		Summary: "returns the condition of the process",
	}
	GetPodLogs = Operation[None, None, PodLogs]{
		Name: "GetPodLogs", Method: http.MethodGet, Path: "/api/diagnostics/logs", Role: RoleAdmin,
		Summary:     "returns the end of the pod's log",
		Description: "404 outside a cluster.",
	}
	GetPodEvents = Operation[None, None, PodEvents]{
		Name: "GetPodEvents", Method: http.MethodGet, Path: "/api/diagnostics/events", Role: RoleAdmin,
		Summary:     "lists the pod's events",
		Description: "404 outside a cluster.",
	}
	Restart = Operation[None, None, GuiReply]{
		Name: "Restart", Method: http.MethodPost, Path: "/api/restart", Role: RoleAdmin,
		Summary:     "ends the process with exit code 75, for its supervisor to start it again",
		Description: "409 while the stored configuration could not run.",
	}
)
