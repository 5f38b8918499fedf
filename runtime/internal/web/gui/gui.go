// Package gui is the server side of the web interface: the routes of [api.GUI],
// and the app's own files.
package gui

import (
	"context"
	"encoding/json"
	"io/fs"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/access"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config/edit"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config/source"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/flow"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web/history"
)

type (
	// bare is a call that has neither parameters nor a body.
	bare = web.Call[api.None, api.None]
	// withDraft is a call whose body is a draft of the configuration.
	withDraft = web.Call[api.None, json.RawMessage]
)

// Process is the bridge that the server runs in.
type Process interface {
	Health() health.Report
	BrokerConnected() bool
	// ConfigFault returns why the source's configuration is not the one running, or nil.
	ConfigFault() error
	// Preflight returns what would keep a valid configuration from running here.
	Preflight(context.Context, *config.Effective) config.Problems
	// Reload applies what the source holds now.
	Reload(context.Context) error
	RequestRestart()
}

// Options holds the dependencies of a [Server].
type Options struct {
	Process      Process
	Store        *fleet.Store
	Storage      *storage.Storage
	Flow         *flow.Service
	Equipment    *equipment.Inventory
	Capacity     func() api.CapacityReport
	Automations  func() []api.AutomationStatus
	Source       source.Editable
	Gate         control.Submitter
	Managers     *control.Managers
	Discovery    Discovery
	TryPDU       TryPDU
	TryTarget    TryTarget
	TrySource    TrySource
	TryDashboard TryDashboard
	Cluster      Cluster
	Files        fs.FS
	Started      time.Time
	Log          *slog.Logger
	RecentLog    func() []string
}

// Server is the web interface. It takes its settings from the store at each request.
type Server struct {
	Options
	auth    *access.Auth
	handler func() http.Handler
	stopped chan struct{}
	// saving lets only one save at a time check, write and reload.
	saving   sync.Mutex
	versions *edit.SecretVersions
}

// New returns a server. Its routes are built only once the GUI is enabled.
func New(options Options) *Server {
	s := &Server{Options: options, auth: access.New(options.Log), stopped: make(chan struct{}), versions: edit.NewSecretVersions()}
	s.auth.Audit = options.Storage.Audit.RecordSignIn
	s.handler = sync.OnceValue(s.routes)
	return s
}

// ServeHTTP serves the whole interface, sign-in included.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.handler().ServeHTTP(w, r) }

// Run starts the sign-in once the GUI is enabled, so that a weak one is logged even
// if nobody visits. When ctx ends, so do the event streams.
func (s *Server) Run(ctx context.Context) {
	defer close(s.stopped)
	for !s.settings().Enabled && ctx.Err() == nil {
		wake.Sleep(ctx, time.Second)
	}
	if ctx.Err() == nil {
		s.handler()
	}
	<-ctx.Done()
}

func (s *Server) settings() model.Gui { return s.Store.Config().Gui }

func (s *Server) rack() api.Rack {
	rack := buildRack(s.Store.Config(), s.Store.Views(), s.Process.Health(), time.Now())
	for i := range rack.Outlets {
		outlet := &rack.Outlets[i]
		outlet.ManagedBy = s.Managers.Of(s.Store.View(outlet.Instance), pdu.OutletRef{Device: outlet.Device, Index: outlet.Number - 1})
	}
	for i := range rack.Summary.Devices {
		device := &rack.Summary.Devices[i]
		_, own, _ := equipment.FindDevice(s.Store, model.DeviceRef{Pdu: device.Instance})
		device.NeedsKey = own == nil || own.ID != device.ID
	}
	rack.Summary.Equipment, rack.Summary.Capacity, rack.Summary.Automations = s.Equipment.List(time.Now()), s.Capacity(), s.Automations()
	applyRatings(&rack.Summary)
	return rack
}

// routes panics if a route of the table has no handler.
func (s *Server) routes() http.Handler {
	rt := &web.Router{
		Routes: api.GUI, Identify: signedIn, Explain: explain,
		Audit: s.Storage.Audit.Record, Source: control.FromGUI, Flush: s.Storage.Audit.Flush,
		Body: web.BodyRules{Limit: web.MaxBody, Describe: describeBody},
	}
	events := &streams{rack: s.rack, store: s.Store, stopped: s.stopped}
	rt.HandleHTTP(api.GetEvents.Route(), events.in(plainFormat))
	rt.HandleHTTP(api.GetCompactEvents.Route(), events.in(compactFormat))
	web.Handle(rt, api.GetStatus, s.status)
	web.Handle(rt, api.GetLiveData, s.liveData)
	web.Handle(rt, api.GetRack, func(c bare) (api.Rack, error) { return narrow(s.rack(), web.Holdings(c.Context(), s.Store)), nil })
	web.HandleValue(rt, api.GetHistory, func() api.PowerHistory { return s.Storage.Recent.Total(time.Now()) })
	web.HandleValue(rt, api.GetOutletHistory, func() api.OutletHistory { return s.Storage.Recent.Outlets(time.Now()) })
	web.Handle(rt, api.GetTrends, s.trends)
	stored := history.Handlers{Storage: s.Storage, Graph: s.Flow}
	web.HandleValue(rt, api.GetStorage, func() api.StorageInfo { return s.Storage.Info(time.Now()) })
	web.HandleAs(rt, api.GetEnergyReport, stored.Energy)
	web.Handle(rt, api.GetChart, stored.History)
	web.Handle(rt, api.GetFlowDiagram, stored.Flow)
	web.Handle(rt, api.SearchAudit, stored.Audit)
	web.Handle(rt, api.Control, s.control)
	web.HandleValue(rt, api.GetOverridables, s.overridables)
	web.Handle(rt, api.GetPaths, s.paths)

	web.Handle(rt, api.GetForm, form)
	web.HandleAs(rt, api.GetConfig, s.document)
	web.HandleAs(rt, api.SaveConfig, s.save)
	web.Handle(rt, api.GetSource, s.sourceInfo)
	web.HandleAs(rt, api.ReviewConfig, s.review)
	web.HandleAs(rt, api.PreviewConfig, s.preview)
	web.HandleValue(rt, api.GetTests, testable)
	web.HandleAs(rt, api.TestConnection, s.testConnection)
	web.HandleAs(rt, api.ExportYAML, s.exportYAML)
	web.HandleAs(rt, api.ExportManifest, s.exportManifest)
	web.Handle(rt, api.ImportConfig, s.importConfig)

	web.Handle(rt, api.RepublishDiscovery, s.audited(republishAction, s.republish))
	web.Handle(rt, api.ClearDiscovery, s.audited(clearAction, s.clearDiscovery))
	web.HandleValue(rt, api.GetDiagnostics, s.diagnostics)
	web.Handle(rt, api.GetPodLogs, s.podLogs)
	web.Handle(rt, api.GetPodEvents, s.podEvents)
	web.Handle(rt, api.Restart, s.restart)
	rt.Spool(api.GetLiveData.Route(), api.GetRack.Route(), api.GetOutletHistory.Route(), api.GetOverridables.Route(), api.GetPaths.Route())
	rt.Spool(api.GetEnergyReport.Route(), api.GetFlowDiagram.Route()) // They wait for the database, so they have a spool of their own.
	// Never the settings, the logs or the audit trail: they are confidential, and a stranger can put text into some.
	rt.Compress(api.GetHistory.Route(), api.GetTrends.Route(), api.GetChart.Route(), api.GetForm.Route())

	mux := rt.Mux()
	mux.Handle("GET /", &files{from: s.Files})
	return s.guard(s.auth.Wrap(s.settings, mux))
}

// signedIn returns the user whom the sign-in has admitted.
func signedIn(r *http.Request, _ api.Route) (access.Caller, error) {
	return access.CallerOf(r.Context()), nil
}

// guard refuses requests while the GUI is off, because its port opens a moment before
// the settings apply and closes a moment after.
func (s *Server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		if !s.settings().Enabled {
			web.Fail(w, web.Errorf(http.StatusServiceUnavailable, "The web interface is off."))
			return
		}
		next.ServeHTTP(w, r)
	})
}
