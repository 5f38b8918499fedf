// Package prom exports readings, and the bridge's own condition, to Prometheus.
package prom

import (
	"log/slog"
	"runtime"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/buildinfo"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
)

// Metrics is every metric of one bridge.
type Metrics struct {
	store *fleet.Store
	// own is the metrics of the bridge and its rack, and fleet the readings and states of its PDUs. all has both.
	own, all     *prometheus.Registry
	fleet        gauges
	readings     *readings
	pollDuration *prometheus.SummaryVec
	pollErrors   *prometheus.CounterVec
	commands     *prometheus.CounterVec
}

// Conditions is what the bridge is asked at each scrape.
type Conditions struct {
	BrokerConnected, ConfigValid, Leading, MaySwitch func() bool
	UnmatchedLocks                                   func() int
}

// New returns the metrics of a fleet.
func New(store *fleet.Store, conditions Conditions, log *slog.Logger) *Metrics {
	registry, measured := prometheus.NewRegistry(), &readings{store: store, log: log}
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	ofFleet := gauges(func(samples sink) {
		if conditions.Leading() { // A standby's copy must stay out of sums over all pods.
			now := time.Now()
			views := fleet.Distinct(store.Views(), now)
			collectStates(samples, views, now)
			measured.collect(samples, views, now)
		}
	})
	all := prometheus.NewRegistry()
	all.MustRegister(registry, ofFleet)
	register := promauto.With(registry)
	register.NewGauge(prometheus.GaugeOpts{
		Name:        "rpdu2mqtt_build_info",
		Help:        "Always 1; the labels say which build is running.",
		ConstLabels: prometheus.Labels{"version": buildinfo.Version(), "goversion": runtime.Version()},
	}).Set(1)
	register.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "rpdu2mqtt_mqtt_connected",
		Help: "Whether the bridge is connected to the broker.",
	}, func() float64 { return flag(conditions.BrokerConnected()) })
	register.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "rpdu2mqtt_leader",
		Help: "Whether this process is the one that polls and switches.",
	}, func() float64 { return flag(conditions.Leading()) })
	register.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "rpdu2mqtt_lease_lost",
		Help: "Whether this process leads without its Lease, and so refuses commands.",
	}, func() float64 { return flag(conditions.Leading() && !conditions.MaySwitch()) })
	register.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "rpdu2mqtt_config_valid",
		Help: "Whether the latest configuration is the one that is running.",
	}, func() float64 { return flag(conditions.ConfigValid()) })
	register.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "rpdu2mqtt_unmatched_locks",
		Help: "Locks in the configuration that match no reported outlet.",
	}, func() float64 { return float64(conditions.UnmatchedLocks()) })
	return &Metrics{
		store: store, own: registry, all: all, fleet: ofFleet, readings: measured,
		// A sum and a count only: buckets for each PDU would outnumber a fleet's readings.
		pollDuration: register.NewSummaryVec(prometheus.SummaryOpts{
			Name: "rpdu2mqtt_poll_duration_seconds",
			Help: "Time taken by polls of the PDU, failed ones included.",
		}, []string{"pdu"}),
		pollErrors: register.NewCounterVec(prometheus.CounterOpts{
			Name: "rpdu2mqtt_poll_errors_total",
			Help: "Polls of the PDU that failed.",
		}, []string{"pdu"}),
		commands: register.NewCounterVec(prometheus.CounterOpts{
			Name: "rpdu2mqtt_commands_total",
			Help: "Commands for PDUs, by where they came from and how they ended.",
		}, []string{"pdu", "source", "action", "result"}),
	}
}

// leaderOnly keeps a standby's copy of the readings out of sums over all pods.
type leaderOnly struct {
	prometheus.Collector
	leading func() bool
}

func (c leaderOnly) Collect(metrics chan<- prometheus.Metric) {
	if c.leading() {
		c.Collector.Collect(metrics)
	}
}

// CountCommand counts the result of one command.
func (m *Metrics) CountCommand(result control.Result) {
	// A sender's own words must not become label values, of which there would be no end.
	if m.store.View(result.Instance) == nil {
		result.Instance = ""
	}
	if !control.KnownAction(result.Action) {
		result.Action = ""
	}
	m.commands.WithLabelValues(result.Instance, string(result.Source), string(result.Action), string(result.Outcome)).Inc()
}

// ObservePoll counts one poll of an instance.
func (m *Metrics) ObservePoll(instance string, took time.Duration, err error) {
	m.pollDuration.WithLabelValues(instance).Observe(took.Seconds())
	m.pollErrors.WithLabelValues(instance).Add(flag(err != nil))
}

// Forget drops the series of an instance that has left the configuration.
func (m *Metrics) Forget(instance string) {
	m.pollDuration.DeleteLabelValues(instance)
	m.pollErrors.DeleteLabelValues(instance)
}
