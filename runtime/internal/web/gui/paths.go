package gui

import (
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
)

// pathFilter chooses rows.
type pathFilter struct {
	// Search is words that a row must all hold, in any case.
	Search string
	// Limit bounds the rows, unless it is negative.
	Limit int
	// Controls adds the rows of state and command topics.
	Controls bool
}

// namedBy returns the views that have a snapshot, as a configuration would name them, with each device once.
func namedBy(cfg *config.Effective, views []*fleet.View) (named []*fleet.View) {
	for _, instance := range cfg.Instances {
		at := slices.IndexFunc(views, func(view *fleet.View) bool { return view.Instance == instance })
		if at < 0 || views[at].Snapshot == nil {
			continue
		}
		view := *views[at]
		if view.Config != cfg {
			view.Config, view.Names = cfg, naming.Build(cfg.Config, instance, instance == cfg.Primary, view.Snapshot)
		}
		named = append(named, &view)
	}
	return fleet.Distinct(named, time.Now())
}

// outletNumber finds "outlet 5" in a search. As two words it would also find outlet 6, whose topics hold its index.
var outletNumber = regexp.MustCompile(`\boutlet\s+([1-9]\d*)\b`)

// exportedPaths returns the topic, metric and EmonCMS key of each reading in views from [namedBy].
func exportedPaths(cfg *config.Effective, views []*fleet.View, filter pathFilter) api.ExportedPaths {
	paths := api.ExportedPaths{PrometheusEnabled: prometheusEnabled(cfg), EmonEnabled: cfg.EmonCMS.Enabled, Rows: []api.ExportedPath{}}
	search, number := strings.ToLower(filter.Search), ""
	if found := outletNumber.FindStringSubmatch(search); found != nil {
		search, number = strings.Replace(search, found[0], " ", 1), found[1]
	}
	words := strings.Fields(search)
	for row := range pathRows(cfg, views, filter.Controls && cfg.HasBroker()) {
		if number != "" && number != strconv.Itoa(row.Number) || !hasWords(row, words) {
			continue
		}
		paths.Count++
		if filter.Limit < 0 || paths.Count <= filter.Limit {
			paths.Rows = append(paths.Rows, row)
		}
	}
	return paths
}

func prometheusEnabled(cfg *config.Effective) bool {
	return cfg.Prometheus.Exporter || cfg.Prometheus.Pushgateway.Enabled
}

func hasWords(row api.ExportedPath, words []string) bool {
	if len(words) == 0 {
		return true
	}
	text := strings.ToLower(strings.Join([]string{row.Instance, row.Device, row.Source, row.Type, row.MQTT, row.Prometheus, row.EmonCMS, row.Command, row.Reboot}, "\n"))
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
}

func pathRows(cfg *config.Effective, views []*fleet.View, controls bool) iter.Seq[api.ExportedPath] {
	return func(yield func(api.ExportedPath) bool) {
		names := newDirectory(views)
		taken := map[string]bool{} // Of readings that share a metric, only the first is exported.
		for _, view := range views {
			rows := readingRows(cfg, view.Names, names, taken)
			if controls {
				rows = append(controlRows(view, names), rows...)
			}
			for _, row := range rows {
				if !yield(row) {
					return
				}
			}
		}
	}
}

func readingRows(cfg *config.Effective, layout *naming.Layout, names directory, taken map[string]bool) (rows []api.ExportedPath) {
	for series := range layout.Series() {
		row := api.ExportedPath{
			Instance: layout.Instance, Device: names.device(series.Device.Path), Source: series.Source.Display, Number: series.Source.Number,
			Type: series.Measurement.Type, MQTT: series.Topic(),
		}
		if prometheusEnabled(cfg) {
			if metric := metric(cfg, layout.Instance, series); !taken[metric] {
				row.Prometheus, taken[metric] = metric, true
			}
		}
		if cfg.EmonCMS.Enabled {
			row.EmonCMS = series.EmonKey(*cfg.EmonCMS.InputNameTemplate)
		}
		rows = append(rows, row)
	}
	for _, group := range layout.Groups {
		for _, rollup := range group.Rollups {
			rows = append(rows, api.ExportedPath{Instance: layout.Instance, Source: group.Display, Type: rollup.Type, MQTT: group.Below(rollup.Suffix)})
		}
	}
	return rows
}

var labelEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

// metric writes a series as a scrape does.
func metric(cfg *config.Effective, instance string, series naming.Series) string {
	var labels []string
	for _, label := range slices.Sorted(slices.Values(cfg.Prometheus.Labels)) {
		labels = append(labels, string(label)+`="`+labelEscapes.Replace(series.MetricLabel(label, instance))+`"`)
	}
	name := series.MetricName(cfg.Prometheus.MetricNameTemplate)
	if len(labels) == 0 {
		return name
	}
	return name + "{" + strings.Join(labels, ",") + "}"
}
