package prom

import (
	"slices"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output"
)

func describe(name, help string, labels ...string) *prometheus.Desc {
	return prometheus.NewDesc("rpdu2mqtt_"+name, help, labels, nil)
}

var (
	equipmentInfo       = describe("equipment_info", "Always 1; the labels say what equipment is called and who owns it.", "equipment", "name", "owner")
	equipmentState      = describe("equipment_state", "1 for the state that the equipment is in, and 0 for the others.", "equipment", "state")
	equipmentPower      = describe("equipment_power_watts", "The real power of all cords of the equipment.", "equipment")
	equipmentEnergy     = describe("equipment_energy_kwh_total", "The energy of all cords of the equipment.", "equipment")
	equipmentRedundant  = describe("equipment_redundant", "Whether equipment with several cords has live ones on two feeds.", "equipment")
	equipmentSingleFeed = describe("equipment_single_feed", "Whether equipment with several cords has them all on one feed.", "equipment")
	equipmentRebooting  = describe("equipment_rebooting", "Whether a reboot of the equipment is under way.", "equipment")
	equipmentAlarm      = describe("equipment_alarm", "Whether a reboot has left the equipment without power.", "equipment")

	circuitLabels   = []string{"pdu", "device", "source", "circuit"}
	circuitCurrent  = describe("circuit_current_amperes", "The current in a phase or breaker that has a rating.", circuitLabels...)
	circuitRating   = describe("circuit_rating_amperes", "The current that it is rated for, by the configuration or else by the PDU.", circuitLabels...)
	circuitLimit    = describe("circuit_limit_amperes", "The current that a phase or breaker may carry for hours.", circuitLabels...)
	circuitHeadroom = describe("circuit_headroom_amperes", "The limit of a phase or breaker less its current.", circuitLabels...)
	circuitPeak     = describe("circuit_peak_amperes", "The highest current in a phase or breaker over the last day.", circuitLabels...)

	pairFits         = describe("feed_pair_fits", "Whether either feed of a pair could carry the load of both.", "pair")
	failoverLabels   = slices.Concat(circuitLabels, []string{"pair", "feed"})
	failoverCurrent  = describe("failover_current_amperes", "The current that a phase or breaker would carry if the other feed failed.", failoverLabels...)
	failoverHeadroom = describe("failover_headroom_amperes", "The headroom that a phase or breaker would have if the other feed failed.", failoverLabels...)

	automationState    = describe("automation_state", "1 for the state that the automation is in, and 0 for the others.", "automation", "state")
	automationAttempts = describe("automation_attempts", "How often a watchdog has run since its address last answered.", "automation")
	automationNextRun  = describe("automation_next_run_timestamp_seconds", "When the schedule starts the automation next.", "automation")
	automationLastRun  = describe("automation_last_run_timestamp_seconds", "When the latest run began, and how it stands or ended.", "automation", "result")
)

// ExportRack adds the metrics of equipment, capacity and automations.
func (m *Metrics) ExportRack(source output.Rack, leading func() bool) {
	m.own.MustRegister(leaderOnly{rack{m.store, source}, leading})
}

type rack struct {
	store *fleet.Store
	output.Rack
}

// Describe sends nothing, since most bridges have none of these metrics.
func (rack) Describe(chan<- *prometheus.Desc) {}

func (r rack) Collect(metrics chan<- prometheus.Metric) {
	s := samples(metrics)
	for _, status := range r.Equipment(time.Now()) {
		s.equipment(status)
	}
	for _, status := range r.Automations() {
		s.automation(status)
	}
	for _, c := range r.Circuits() {
		labels := r.labelsOf(c.CircuitRef)
		s.number(circuitCurrent, c.Current, labels...)
		s.number(circuitRating, c.Rating, labels...)
		s.number(circuitLimit, c.Limit, labels...)
		s.number(circuitHeadroom, c.Headroom, labels...)
		s.number(circuitPeak, c.Peak, labels...)
	}
	for _, pair := range r.FeedPairs() {
		if pair.Fits != nil {
			s <- gauge(pairFits, flag(*pair.Fits), pair.ID)
		}
		for _, c := range pair.Circuits {
			labels := append(r.labelsOf(c.CircuitRef), pair.ID, c.Feed)
			s.number(failoverCurrent, c.Current, labels...)
			s.number(failoverHeadroom, c.Headroom, labels...)
		}
	}
}

// labelsOf names a circuit as its readings are named, and by its key, which no other circuit of the device has.
func (r rack) labelsOf(c api.CircuitRef) []string {
	labels := []string{c.Instance, "", "", c.Key}
	view := r.store.View(c.Instance)
	if view == nil || view.Names == nil || view.Names.Device(c.Device) == nil {
		return labels // A reload has just removed it.
	}
	names := view.Names.Device(c.Device)
	labels[1] = names.Slug
	for i := range names.Entities {
		if names.Entities[i].Entity(names.In(view.Snapshot)).Key == c.Key {
			labels[2] = names.Entities[i].Slug
		}
	}
	return labels
}

type samples chan<- prometheus.Metric

// number leaves out a value that is unknown.
func (s samples) number(desc *prometheus.Desc, value *float64, labels ...string) {
	if value != nil {
		s <- gauge(desc, *value, labels...)
	}
}

func (s samples) equipment(e api.EquipmentStatus) {
	s <- gauge(equipmentInfo, 1, e.ID, e.Name, e.Owner)
	for _, state := range []api.EquipmentState{api.StateOn, api.StateOff, api.StatePartlyOn, api.StateUnknown} {
		s <- gauge(equipmentState, flag(e.State == state), e.ID, string(state))
	}
	s.number(equipmentPower, e.Power, e.ID)
	if e.Energy != nil {
		s <- prometheus.MustNewConstMetric(equipmentEnergy, prometheus.CounterValue, *e.Energy, e.ID) // A key is ASCII.
	}
	if len(e.Cords) > 1 && e.Redundant != nil {
		s <- gauge(equipmentRedundant, flag(*e.Redundant), e.ID)
		s <- gauge(equipmentSingleFeed, flag(e.SingleFeed), e.ID)
	}
	s <- gauge(equipmentRebooting, flag(e.RebootingSince != nil), e.ID)
	s <- gauge(equipmentAlarm, flag(e.Alarm != ""), e.ID)
}

func (s samples) automation(a api.AutomationStatus) {
	for _, state := range output.AutomationStates {
		s <- gauge(automationState, flag(output.AutomationState(a) == state), a.ID, state)
	}
	s <- gauge(automationAttempts, float64(a.Attempts), a.ID)
	if a.NextRun != nil {
		s <- gauge(automationNextRun, float64(a.NextRun.Unix()), a.ID)
	}
	if a.LastRun != nil {
		s <- gauge(automationLastRun, float64(a.LastRun.Started.Unix()), a.ID, string(a.LastRun.Result))
	}
}
