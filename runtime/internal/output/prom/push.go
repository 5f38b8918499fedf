package prom

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/push"
	dto "github.com/prometheus/client_model/go"
	"github.com/prometheus/common/expfmt"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output"
)

const (
	// firstPollsLimit is how long the first push waits to have readings in it.
	firstPollsLimit = 2 * time.Second
	// deleteLimit is how long a Pushgateway that is being left may hold up the next.
	deleteLimit = time.Second
)

// Pusher pushes the metrics to the Pushgateway of the configuration in force.
type Pusher struct {
	output.Worker[pushSettings]
	metrics prometheus.Gatherer
}

type pushSettings struct {
	enabled, dryRun bool
	url, job        string
	interval        time.Duration
}

func pushSettingsOf(cfg *config.Effective) pushSettings {
	gateway := cfg.Prometheus.Pushgateway
	interval := config.Seconds(gateway.IntervalSeconds)
	if interval <= 0 {
		interval = max(time.Second, cfg.PollInterval(cfg.Primary))
	}
	return pushSettings{gateway.Enabled, cfg.DryRun(), gateway.URL, gateway.Job, interval}
}

// NewPusher returns a pusher, which does nothing until it is run.
func NewPusher(env output.Env, metrics *Metrics) *Pusher {
	p := &Pusher{metrics: metrics.all}
	p.Worker = output.Worker[pushSettings]{Env: env, Name: "Pushgateway", Settings: pushSettingsOf, Work: p.work}
	return p
}

// Check implements [output.Output]. It covers /metrics too, which cannot fail once its port is open.
func (p *Pusher) Check() health.Check {
	settings := p.Store.Config().Prometheus
	return health.Of("prometheus", "Prometheus", settings.Exporter || settings.Pushgateway.Enabled, p.Fault())
}

func (p *Pusher) work(ctx context.Context, settings pushSettings, faults *health.Tracker) {
	if !settings.enabled {
		return
	}
	server, err := output.NewServer("Prometheus.Pushgateway.Url", settings.url)
	if faults.Report(err); err != nil || settings.dryRun {
		return
	}
	defer server.Close()
	g := group{server: server, job: settings.job}
	p.awaitFirstPolls(ctx)

	ticker := time.NewTicker(settings.interval)
	defer ticker.Stop()
	for ctx.Err() == nil && p.InForce(settings) {
		if err := g.push(ctx, p.gather()); ctx.Err() == nil {
			faults.Report(err)
		}
		select {
		case <-ctx.Done():
		case <-ticker.C:
		}
	}

	// A Pushgateway would serve the last readings of an abandoned group for ever.
	next := pushSettingsOf(p.Store.Config())
	if g.families != nil && !next.dryRun && (!next.enabled || next.url != settings.url || next.job != settings.job) {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), deleteLimit)
		defer cancel()
		if err := g.pusher(ctx).Delete(); err != nil {
			p.Log.Warn("The old group could not be deleted from the Pushgateway", "job", g.job, "error", err)
		}
	}
}

func (p *Pusher) awaitFirstPolls(ctx context.Context) {
	feed := p.Store.Watch()
	defer feed.Close()
	ctx, cancel := context.WithTimeout(ctx, firstPollsLimit)
	defer cancel()
	for slices.ContainsFunc(p.Store.Views(), func(v *fleet.View) bool { return errors.Is(v.Err, fleet.ErrNotPolled) }) {
		select {
		case <-ctx.Done():
			return
		case <-feed.Ready():
		}
	}
}

// gather leaves out the metrics of the Go runtime and the process, which a
// Pushgateway has itself under the same names. The help text tells them from
// a reading that a template has given such a name.
func (p *Pusher) gather() []*dto.MetricFamily {
	families, _ := p.metrics.Gather() // As in a scrape, a bad sample costs only itself.
	return slices.DeleteFunc(families, func(f *dto.MetricFamily) bool {
		prefix, _, _ := strings.Cut(f.GetName(), "_")
		return (prefix == "go" || prefix == "process") && !strings.Contains(f.GetHelp(), "rPDU2MQTT")
	})
}

// group is one job's metrics on one Pushgateway.
type group struct {
	server *output.Server
	job    string
	// families is the names that the group may hold. It is nil until a push has
	// succeeded, as an earlier run may have left any.
	families map[string]bool
}

// push uses POST, which replaces only the families that it holds, unless the group may hold others.
func (g *group) push(ctx context.Context, families []*dto.MetricFamily) error {
	names := make(map[string]bool, len(families))
	for _, family := range families {
		names[family.GetName()] = true
	}
	pusher := g.pusher(ctx).Gatherer(prometheus.GathererFunc(func() ([]*dto.MetricFamily, error) { return families, nil }))
	send := pusher.Push
	if g.families != nil {
		maps.Copy(g.families, names) // A push that seems to fail may have arrived.
		if len(g.families) == len(names) {
			send = pusher.Add
		}
	}
	err := send()
	if err == nil {
		g.families = names
	}
	return err
}

func (g *group) pusher(ctx context.Context) *push.Pusher {
	base := strings.TrimSuffix(strings.TrimRight(g.server.URL.String(), "/"), "/metrics")
	if strings.HasSuffix(base, ":/") { // The host itself is called metrics.
		base += "/metrics"
	}
	return push.New(base, g.job).Format(expfmt.NewFormat(expfmt.TypeTextPlain)).Client(doer(func(r *http.Request) (*http.Response, error) {
		// The library escapes the job as for a query, but in a path + is no space.
		folder, job := path.Split(r.URL.EscapedPath())
		if strings.Contains(job, "+") {
			r.URL.Path = path.Dir(r.URL.Path) + "/" + g.job
			r.URL.RawPath = folder + strings.ReplaceAll(job, "+", "%20")
		}
		return g.server.Do(r.WithContext(ctx))
	}))
}

type doer func(*http.Request) (*http.Response, error)

func (d doer) Do(r *http.Request) (*http.Response, error) { return d(r) }
