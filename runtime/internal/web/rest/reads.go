package rest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web"
)

func (s *Server) health() api.Health {
	health := api.Health{
		Started: s.Started.UTC(), UptimeSeconds: int64(time.Since(s.Started).Seconds()),
		MQTTConnected: s.BrokerConnected(),
	}
	for _, view := range s.Store.Views() {
		if view.Snapshot != nil && (health.LastPoll == nil || view.Snapshot.Time.After(*health.LastPoll)) {
			health.LastPoll = new(view.Snapshot.Time.UTC())
		}
	}
	return health
}

func (s *Server) instances() []api.Instance {
	cfg := s.Store.Config()
	hostless := slices.DeleteFunc(slices.Sorted(maps.Keys(cfg.Pdus)), func(id string) bool { return slices.Contains(cfg.Instances, id) })
	instances := []api.Instance{}
	for _, id := range slices.Concat(cfg.Instances, hostless) {
		entry := cfg.Pdus[id]
		instances = append(instances, api.Instance{
			ID: id, Primary: id == cfg.Primary, Host: textOrNull(entry.Connection.Host),
			PollInterval: entry.PollInterval, ActionsEnabled: entry.ActionsEnabled,
		})
	}
	return instances
}

func (s *Server) snapshots() []api.Snapshot {
	return listOf(s.Store, "", func(view *fleet.View, now time.Time) []api.Snapshot {
		if view.Snapshot == nil {
			return nil
		}
		at := view.Snapshot.Time
		return []api.Snapshot{{Instance: view.Instance, Time: at.UTC(), AgeSeconds: now.Sub(at).Seconds()}}
	})
}

func (s *Server) listReadings(c web.Call[api.Filter, api.None]) ([]api.Reading, error) {
	held := web.Holdings(c.Context(), s.Store)
	return listOf(s.Store, c.Params.Instance, func(view *fleet.View, now time.Time) []api.Reading { return Readings(view, held, now) }), nil
}

func (s *Server) listOutlets(c web.Call[api.Filter, api.None]) ([]api.Outlet, error) {
	held := web.Holdings(c.Context(), s.Store)
	return listOf(s.Store, c.Params.Instance, func(view *fleet.View, now time.Time) []api.Outlet { return s.outlets(view, held, now) }), nil
}

// outlets returns the outlets of a view that are held, each with its manager.
func (s *Server) outlets(view *fleet.View, held *equipment.Holdings, now time.Time) []api.Outlet {
	outlets := slices.DeleteFunc(Outlets(view, now), func(o api.Outlet) bool { return !held.HasOutlet(pdu.OutletRef(o.OutletRef)) })
	for i := range outlets {
		outlets[i].ManagedBy = s.Managers.Of(view, pdu.OutletRef(outlets[i].OutletRef))
	}
	return outlets
}

func (s *Server) outlet(c web.Call[api.OutletID, api.None]) (api.Outlet, error) {
	id, held := c.Params, web.Holdings(c.Context(), s.Store)
	instance, target := outletTarget(id)
	view := s.Store.View(instance)
	switch {
	case !held.Has(target):
		return api.Outlet{}, web.ErrWholeRack
	case view == nil:
		return api.Outlet{}, noSuchInstance(instance)
	case view.Names == nil:
		return api.Outlet{}, fmt.Errorf("%w: instance %q has not answered yet", control.ErrNotFound, instance)
	case view.Names.Device(id.Device) == nil:
		return api.Outlet{}, fmt.Errorf("%w: instance %q shows no device %.64q", control.ErrNotFound, instance, id.Device)
	}
	for _, outlet := range s.outlets(view, held, time.Now()) {
		if outlet.Device == id.Device && outlet.Index == id.Index {
			return outlet, nil
		}
	}
	return api.Outlet{}, fmt.Errorf("%w: instance %q shows no %s", control.ErrNotFound, instance, target)
}

func noSuchInstance(instance string) error {
	return fmt.Errorf("%w: there is no instance %.40q with a host", control.ErrNotFound, instance)
}

// filtered returns a handler for a list that the caller may narrow to one instance.
func filtered[T any](store *fleet.Store, list func(*fleet.View, time.Time) []T) func(web.Call[api.Filter, api.None]) ([]T, error) {
	return func(c web.Call[api.Filter, api.None]) ([]T, error) {
		return listOf(store, c.Params.Instance, list), nil
	}
}

// listOf returns the list of one instance. With an empty name, it joins the lists of all, sorted by
// instance and with each device once.
func listOf[T any](store *fleet.Store, instance string, list func(*fleet.View, time.Time) []T) []T {
	views, now := store.Views(), time.Now()
	if instance == "" {
		views = fleet.Distinct(views, now)
	}
	slices.SortFunc(views, func(a, b *fleet.View) int { return cmp.Compare(a.Instance, b.Instance) })
	all := []T{}
	for _, view := range views {
		if instance == "" || strings.EqualFold(instance, view.Instance) {
			all = append(all, list(view, now)...)
		}
	}
	return all
}
