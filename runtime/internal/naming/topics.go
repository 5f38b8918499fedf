package naming

import (
	"slices"
	"strings"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

// The fixed levels of the topic tree.
const (
	GroupsLevel       = "Groups"
	StatusLevel       = "Status"
	EquipmentLevel    = "equipment"
	AutomationsLevel  = "automations"
	OutletsLevel      = "outlets"
	EntityLevel       = "entity"
	AvailabilityLevel = "availability"
	NameLevel         = "name"
	IdentifierLevel   = "identifier"

	OnDelayLevel       = "onDelay"
	OffDelayLevel      = "offDelay"
	RebootDelayLevel   = "rebootDelay"
	PowerOnActionLevel = "poaAction"

	SetLevel        = "set"
	RebootLevel     = "reboot"
	ResetLevel      = "resetStats"
	ControlLevel    = "control"
	RediscoverLevel = "rediscover"
	RestartLevel    = "restart"
	EventsLevel     = "events"
	BusLevel        = "_bus"
)

// Reserved reports whether a level just below ParentTopic is the bridge's own, and so no device's.
func Reserved(level string) bool {
	return slices.Contains([]string{GroupsLevel, StatusLevel, RediscoverLevel, RestartLevel, EventsLevel, BusLevel}, level) ||
		slices.Contains(EntryLevels, level)
}

// BridgeID is the identifier of the bridge's own device, and the default root ID.
const BridgeID = "rPDU2MQTT"

// RootID returns what every identifier starts with.
func RootID(cfg *model.Config) string { return FirstText(cfg.Overrides.PDU.ID, BridgeID) }

// Topic returns the topic at the given levels below ParentTopic.
func Topic(cfg *model.Config, levels ...string) string {
	return cfg.MQTT.ParentTopic + "/" + strings.Join(levels, "/")
}

// StatusTopic returns the topic that says whether the bridge is online.
func StatusTopic(cfg *model.Config) string { return Topic(cfg, StatusLevel) }

// Identifier returns the identifier of the thing at path.
func Identifier(cfg *model.Config, path string) string {
	return RootID(cfg) + "_" + strings.ReplaceAll(path, "/", "_")
}

// Root returns the path of the device, group or entry of the configuration that a path lies under.
func Root(path string) string {
	first, rest, _ := strings.Cut(path, "/")
	if first != GroupsLevel && !slices.Contains(EntryLevels, first) {
		return first
	}
	key, _, _ := strings.Cut(rest, "/")
	return first + "/" + key
}

// Suffix is the levels of a topic below that of a device, an outlet, an entity or a group. Things of one kind
// share theirs, because a fleet has too many whole topics to keep.
type Suffix string

// The suffixes of states and settings.
const (
	StateSuffix         Suffix = "/state"
	OnDelaySuffix       Suffix = "/" + OnDelayLevel
	OffDelaySuffix      Suffix = "/" + OffDelayLevel
	RebootDelaySuffix   Suffix = "/" + RebootDelayLevel
	PowerOnActionSuffix Suffix = "/" + PowerOnActionLevel
)

// AlarmSuffixes is where an alarm is published.
type AlarmSuffixes struct{ State, Attributes Suffix }

// OwnAlarm is the alarm of a thing as a whole.
var OwnAlarm = alarmBelow("")

func alarmBelow(s Suffix) AlarmSuffixes { return AlarmSuffixes{s + "/alarm", s + "/alarm_attributes"} }

// AlarmTopics is the whole topics of an alarm.
type AlarmTopics struct{ State, Attributes string }

// Below returns a topic of the named thing.
func (n *Name) Below(s Suffix) string { return n.Topic + string(s) }

// AlarmTopics returns the topics of one of the named thing's alarms.
func (n *Name) AlarmTopics(a AlarmSuffixes) AlarmTopics {
	return AlarmTopics{n.Below(a.State), n.Below(a.Attributes)}
}

// TopicBuffer makes the many topics of a poll with few allocations. Whoever keeps one of them keeps its whole block.
type TopicBuffer struct{ block strings.Builder }

// Below is [Name.Below].
func (b *TopicBuffer) Below(n *Name, s Suffix) string {
	const blockSize = 4 << 10
	if size := len(n.Topic) + len(s); b.block.Cap()-b.block.Len() < size {
		b.block.Reset()
		b.block.Grow(max(blockSize, size))
	}
	start := b.block.Len()
	b.block.WriteString(n.Topic)
	b.block.WriteString(string(s))
	return b.block.String()[start:]
}
