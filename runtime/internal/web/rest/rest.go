// Package rest serves the REST API that model/api declares, and its documentation.
package rest

import (
	"io"
	"net/http"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/generated/openapi"
	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/access"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/flow"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web/history"
)

const (
	pagePath     = "/scalar/v1" // Where upstream has its page, and users their bookmarks.
	documentPath = "/openapi/v1.json"
	// maxCommand is the largest body of a write. MQTT commands have the same limit.
	maxCommand = 1 << 10
)

// Server is the REST API. It takes the configuration from the store at each request.
type Server struct {
	Store           *fleet.Store
	Storage         *storage.Storage
	Flow            *flow.Service
	Equipment       *equipment.Inventory
	Capacity        func() api.CapacityReport
	Automations     func() []api.AutomationStatus
	Gate            control.Submitter
	Managers        *control.Managers
	Keys            *access.Keys
	Started         time.Time
	BrokerConnected func() bool
}

// Handler serves the routes of [api.Public]. It panics if one has no handler.
func (s *Server) Handler() http.Handler {
	rt := &web.Router{
		Routes: api.Public, Explain: explain,
		Identify: s.identify, Audit: s.Storage.Audit.Record, Source: control.FromAPI, Flush: s.Storage.Audit.Flush,
		Body: web.BodyRules{Limit: maxCommand, Strict: true, Describe: describeBody},
	}
	web.HandleValue(rt, api.GetHealth, s.health)
	web.HandleValue(rt, api.ListInstances, s.instances)
	web.HandleValue(rt, api.ListSnapshots, s.snapshots)
	web.Handle(rt, api.ListReadings, s.listReadings)
	web.Handle(rt, api.ListDevices, filtered(s.Store, Devices))
	web.Handle(rt, api.ListGroups, filtered(s.Store, Groups))
	web.Handle(rt, api.ListOutlets, s.listOutlets)
	web.Handle(rt, api.GetOutlet, s.outlet)
	stored := history.Handlers{Storage: s.Storage, Graph: s.Flow}
	web.HandleAs(rt, api.ListEnergy, stored.Energy)
	web.Handle(rt, api.QueryHistory, stored.History)
	web.Handle(rt, api.GetFlow, stored.Flow)
	web.Handle(rt, api.ListAudit, stored.Audit)
	web.Handle(rt, api.ListEquipment, s.listEquipment)
	web.Handle(rt, api.GetEquipment, s.equipment)
	web.HandleValue(rt, api.GetCapacity, s.Capacity)
	web.HandleValue(rt, api.ListAutomations, s.Automations)
	web.HandleUnchecked(rt, api.ControlEquipment, command(s, pdu.TargetEquipment, func(b api.EquipmentCommand) string { return string(b.Action) }))
	web.HandleUnchecked(rt, api.ControlAutomation, command(s, pdu.TargetAutomation, func(b api.AutomationCommand) string { return string(b.Action) }))
	web.HandleUnchecked(rt, api.ControlOutlet, write(s, outletTarget, outletCommand))
	web.HandleUnchecked(rt, api.ControlGroup, write(s, s.groupTarget, groupCommand))
	web.HandleUnchecked(rt, api.UpdateOutlet, write(s, outletTarget, outletSettings))
	web.HandleUnchecked(rt, api.UpdateDevice, write(s, deviceTarget, settings))
	web.HandleUnchecked(rt, api.UpdateEntity, write(s, entityTarget, settings))
	web.HandleUnchecked(rt, api.UpdateGroup, write(s, s.groupTarget, settings))
	rt.Spool(api.ListReadings.Route(), api.ListDevices.Route(), api.ListGroups.Route(), api.ListOutlets.Route())
	rt.Spool(api.ListEnergy.Route(), api.GetFlow.Route()) // They wait for the database, so they have a spool of their own.

	mux := rt.Mux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, access.Prefix(r)+pagePath, http.StatusFound) //nolint:gosec // Prefix returns only a path on this site.
	})
	mux.Handle("GET "+pagePath, static("text/html; charset=utf-8", openapi.Page))
	mux.Handle("GET "+documentPath, static("application/json; charset=utf-8", openapi.Document))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; img-src data:")
		mux.ServeHTTP(w, r)
	})
}

func (s *Server) identify(r *http.Request, route api.Route) (access.Caller, error) {
	return s.Keys.Identify(r, s.Store.Config().API, route.NeedsKey)
}

func static(contentType, content string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", contentType)
		_, _ = io.WriteString(w, content)
	}
}
