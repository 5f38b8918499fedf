package state

import (
	"encoding/json"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output"
)

// stateInterval is how often a state that no poll brings is repeated.
const stateInterval = 10 * time.Second

// value is what is known on one topic.
type value struct {
	topic, text string
	// measured marks a number that follows from polls, as opposed to a state.
	measured bool
	age
}

// age is when a value was read, and how long it is until the next reading.
type age struct {
	read     time.Time
	interval time.Duration
}

// values collects those of one moment.
type values struct {
	store *fleet.Store
	cfg   *config.Effective
	now   time.Time
	list  []value
}

func rackValues(store *fleet.Store, rack output.Rack, now time.Time) []value {
	v := values{store: store, cfg: store.Config(), now: now}
	for _, status := range rack.Equipment(now) {
		v.equipment(status)
	}
	for _, status := range rack.Automations() {
		v.automation(status)
	}
	for _, pair := range rack.FeedPairs() {
		v.flag(v.topic(naming.FeedPairsLevel, pair.ID, naming.FitsLevel), pair.Fits)
	}
	return v.list
}

func (v *values) topic(levels ...string) string { return naming.Topic(v.cfg.Config, levels...) }

func (v *values) state(topic, text string) {
	interval := min(stateInterval, refreshLimit(v.cfg))
	v.list = append(v.list, value{topic: topic, text: text, age: age{v.now.Truncate(interval), interval}})
}

func (v *values) flag(topic string, set *bool) {
	if set != nil {
		v.state(topic, flagText(*set))
	}
}

// number adds a figure that is as old as the oldest poll of some instances. While one of those is
// late, it is left out, since a message sent now would pass an old reading off as new.
func (v *values) number(topic string, number *float64, instances ...string) {
	if number == nil {
		return
	}
	oldest := age{read: v.now}
	for _, instance := range instances {
		view := v.store.View(instance)
		if view == nil || view.Fault(v.now) != nil || view.Late(v.now) {
			return
		}
		if oldest.interval = max(oldest.interval, view.Config.PollInterval(instance)); view.Snapshot.Time.Before(oldest.read) {
			oldest.read = view.Snapshot.Time
		}
	}
	v.list = append(v.list, value{topic: topic, text: numberText(*number), measured: true, age: oldest})
}

func (v *values) equipment(status api.EquipmentStatus) {
	path := naming.EquipmentLevel + "/" + status.ID
	instances := make([]string, len(status.Cords))
	for i, cord := range status.Cords {
		instances[i] = cord.Instance
	}
	v.state(v.topic(path, naming.StateLevel), string(status.State))
	v.number(v.topic(path, naming.PowerLevel), status.Power, instances...)
	v.number(v.topic(path, naming.EnergyLevel), status.Energy, instances...)
	if len(status.Cords) > 1 {
		v.flag(v.topic(path, naming.RedundantLevel), status.Redundant)
	}
	alarm, attributes := "none", []byte("{}")
	if status.Alarm != "" {
		alarm = "tripped"
		attributes, _ = json.Marshal(map[string]string{"severity": "alarm", "message": status.Alarm}) // Strings always marshal.
	}
	topics := naming.AlarmOf(v.cfg.Config, path)
	v.state(topics.State, alarm)
	v.state(topics.Attributes, string(attributes))
}

func (v *values) automation(status api.AutomationStatus) {
	path := naming.AutomationsLevel + "/" + status.ID
	result, next := "none", "none"
	if status.LastRun != nil {
		result = string(status.LastRun.Result)
	}
	if status.NextRun != nil {
		next = status.NextRun.UTC().Format(time.RFC3339)
	}
	v.state(v.topic(path, naming.StateLevel), output.AutomationState(status))
	v.state(v.topic(path, naming.ResultLevel), result)
	if v.cfg.Automations[status.ID].When.Schedule.Cron != "" {
		v.state(v.topic(path, naming.NextRunLevel), next)
	}
}
