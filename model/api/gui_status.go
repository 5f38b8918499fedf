package api

import (
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

// GuiStatus is the state that the sidebar and the notices of every page show.
type GuiStatus struct {
	// The bridge's version.
	Version string `json:"version"`
	// "file (PATH)" or "Kubernetes RpduConfig NAMESPACE/NAME". It is empty unless the user is an admin.
	ConfigSource string `json:"configSource"`
	// Whether Save can work.
	ConfigWritable bool `json:"configWritable"`
	// True for an RpduConfig.
	Gitops bool `json:"gitops"`
	// Whether the broker is connected.
	MQTTConnected bool `json:"mqttConnected"`
	// The broker's host and port; empty if there is none, or if the user is no admin.
	MQTTHost string `json:"mqttHost"`
	// Whether the primary instance takes commands.
	ActionsEnabled bool `json:"actionsEnabled"`
	// The sign-in: basic or oidc (offer a link to /logout), or none (show a warning).
	Auth string `json:"auth"`
	// Whether to link to the project's page.
	ShowProjectLink bool `json:"showProjectLink"`
	// Who is signed in.
	User string `json:"user,omitempty"`
	// What that user may do.
	Role model.Role `json:"role"`
	// The owners whom the user is limited to. It is absent for a user who reaches the whole rack.
	Owners []string `json:"owners,omitempty"`
	// Always empty: every setting applies live.
	Restart PendingRestart `json:"restart"`
	// What the operator last wrote into the RpduConfig's status.
	Update *model.UpdateStatus `json:"update,omitempty"`
}

// PendingRestart is the settings that wait for a restart.
type PendingRestart struct {
	// Whether there are any.
	Required bool `json:"required"`
	// Their dotted paths.
	Settings []string `json:"settings"`
}

// LiveData is the current readings of one instance.
type LiveData struct {
	// Always true.
	OK bool `json:"ok"`
	// The number of readings.
	Count int `json:"count"`
	// Every known reading.
	Readings []LiveReading `json:"readings"`
	// The same by outlet and entity.
	Entities []LiveEntity `json:"entities"`
	// The OneView groups.
	Groups []LiveGroup `json:"groups"`
	// The types that occur, sorted.
	Types []string `json:"types"`
	// The unit of each type.
	Units map[string]string `json:"units"`
}

// LiveReading is one reading.
type LiveReading struct {
	// The slug of its device.
	Device string `json:"device"`
	// The slug of its outlet or entity.
	Source string `json:"source"`
	// What is measured.
	Type string `json:"type"`
	// The reading.
	Value float64 `json:"value"`
	// Its unit.
	Units string `json:"units"`
}

// LiveEntity is the readings of an outlet or entity.
type LiveEntity struct {
	// The name of its device.
	Device string `json:"device"`
	// Its own name.
	Source string `json:"source"`
	// Either outlet or entity.
	Kind string `json:"kind"`
	// An outlet's number, from 1.
	Number int `json:"number,omitempty"`
	// An outlet's state.
	State string `json:"state,omitempty"`
	// The readings by type.
	Values map[string]float64 `json:"values"`
}

// LiveGroup is the roll-ups of a group.
type LiveGroup struct {
	// Its name.
	Name string `json:"name"`
	// Its roll-ups.
	Measurements []LiveRollup `json:"measurements"`
}

// LiveRollup is one quantity summarised over a group.
type LiveRollup struct {
	// What is measured.
	Type string `json:"type"`
	// Its unit.
	Units string `json:"units"`
	// The sum.
	Sum *float64 `json:"sum,omitempty"`
	// The mean.
	Avg *float64 `json:"avg,omitempty"`
	// The least.
	Min *float64 `json:"min,omitempty"`
	// The greatest.
	Max *float64 `json:"max,omitempty"`
}

// Diagnostics is the condition of the process.
type Diagnostics struct {
	// The bridge's version.
	Version string `json:"version"`
	// The Go version, system and architecture.
	Runtime string `json:"runtime"`
	// When the process started. It changes once a restart is complete.
	Started time.Time `json:"started"`
	// The whole seconds since then.
	UptimeSeconds int64 `json:"uptimeSeconds"`
	// The source's name for people.
	ConfigSource string `json:"configSource"`
	// Why the source's configuration is not the one running.
	ConfigFault string `json:"configFault,omitempty"`
	// NAMESPACE/NAME of the pod. Pod logs and events are available only if it is set.
	Pod string `json:"pod,omitempty"`
	// The search for newer releases. Absent unless Operator.Enabled is set.
	Update *UpdateReport `json:"update,omitempty"`
	// The age of each instance's data.
	Data []DataAge `json:"data"`
	// The last 200 log lines, oldest first.
	Log []string `json:"log"`
	// The last 200 commands from any source, newest first.
	Audit []AuditEntry `json:"audit"`
}

// UpdateReport is the search for newer releases.
type UpdateReport struct {
	// Why nobody is searching.
	Fault string `json:"fault,omitempty"`
	// What the operator last wrote into the RpduConfig's status.
	Status *model.UpdateStatus `json:"status,omitempty"`
}

// DataAge is how fresh an instance's readings are.
type DataAge struct {
	// The instance.
	Instance string `json:"instance"`
	// The seconds since it last answered; absent if it never has.
	AgeSeconds *float64 `json:"ageSeconds,omitempty"`
	// How far its readings can be trusted.
	Freshness Freshness `json:"freshness"`
	// Why it has no current readings; absent if it has.
	Fault string `json:"fault,omitempty"`
}

// AuditEntry is the record of one command.
type AuditEntry struct {
	// When it ended.
	Time time.Time `json:"time"`
	// The way it came in, such as gui, api or mqtt.
	Source string `json:"source"`
	// A user, an address or a topic.
	Who string `json:"who"`
	// The instance.
	Instance string `json:"instance"`
	// Its target in words.
	Target string `json:"target"`
	// Its target under the names that the other pages show now.
	Name string `json:"name"`
	// Whether its target is a group. The message then tells of each member that was skipped.
	Group bool `json:"group,omitempty"`
	// The key of the equipment, if that is its target.
	Equipment string `json:"equipment,omitempty"`
	// The key of the automation, if that is its target.
	Automation string `json:"automation,omitempty"`
	// What was asked: an action of a RackCommand, republishDiscovery or clearDiscovery.
	Action string `json:"action"`
	// The value of a setting, or the reading that resetStats wiped.
	Value string `json:"value,omitempty"`
	// One of accepted, refused, dropped, failed, unknown and partial.
	Result string `json:"result"`
	// What happened, for people.
	Message string `json:"message"`
}

// PodLogs is the end of the pod's log.
type PodLogs struct {
	// The last 200 lines.
	Logs string `json:"logs"`
}

// PodEvents is what Kubernetes has recorded of the pod.
type PodEvents struct {
	// The newest 50, newest first.
	Events []PodEvent `json:"events"`
}

// PodEvent is one Kubernetes event.
type PodEvent struct {
	// When it last occurred.
	Time time.Time `json:"time"`
	// Normal or Warning.
	Type string `json:"type"`
	// Its cause in one word.
	Reason string `json:"reason"`
	// Its text.
	Message string `json:"message"`
	// How often it has occurred.
	Count int `json:"count"`
}

// LiveQuery chooses the instance of LiveData.
type LiveQuery struct {
	// Its key under Pdus; by default the primary.
	Instance string `query:"instance"`
}
