package bridge

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/flow"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/flow/dashboard"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/flow/source"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/records"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage"
)

// flowParts is the energy flow, and what reads for it and from it.
type flowParts struct {
	service   *flow.Service
	sources   *source.Sources
	dashboard *dashboard.Sync
}

// wireFlow returns the energy flow, and its parts as the leader runs them.
func (b *Bridge) wireFlow(remembered *records.Store, history *storage.Storage) (flowParts, []output.Output) {
	program, _ := os.Executable()
	folders := []string{b.store.Config().Storage.Directory, b.options.Home.Folder, filepath.Dir(program)}
	env := output.Env{Store: b.store, Broker: b.broker, Log: b.log}
	sources := source.New(env)
	service := &flow.Service{
		Store: b.store, Records: remembered, Log: b.log, Readings: sources.Readings,
		Folders: slices.Compact(slices.DeleteFunc(folders, func(folder string) bool { return folder == "" })),
		Record: func(samples []flow.Sample, at, expires time.Time) {
			for _, s := range samples {
				history.RecordFlow(s.ID, s.Label, s.Watts, s.KWh, at, expires)
			}
		},
	}
	board := dashboard.New(env, remembered, service.Exports)
	return flowParts{service, sources, board}, []output.Output{
		sources,
		board,
		health.Watcher{
			ID: "energyflow", Setting: "EnergyFlow", Work: []func(context.Context){service.Run},
			Used: func() bool { return b.store.Config().Flow.Configured() }, Fault: service.Fault,
			Faults: health.NewTracker(b.log, "A part of the energy flow is left out", "The energy flow is complete"),
		},
	}
}
