package rest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web"
)

func (s *Server) listEquipment(c web.Call[api.None, api.None]) ([]api.EquipmentStatus, error) {
	held := web.Holdings(c.Context(), s.Store)
	return slices.DeleteFunc(s.Equipment.List(time.Now()), func(e api.EquipmentStatus) bool { return !held.HasEquipment(e.ID) }), nil
}

func (s *Server) equipment(c web.Call[api.Named, api.None]) (api.EquipmentStatus, error) {
	if !web.Holdings(c.Context(), s.Store).HasEquipment(c.Params.Name) {
		return api.EquipmentStatus{}, web.ErrWholeRack
	}
	status, found := s.Equipment.Get(c.Params.Name, time.Now())
	if !found {
		return status, fmt.Errorf("%w: there is no equipment %.70q", control.ErrNotFound, c.Params.Name)
	}
	return status, nil
}

// command returns a handler that sends an action to an entry of the configuration. An invalid
// request goes to the gate too, for the audit trail.
func command[Body any](s *Server, kind pdu.TargetKind, actionOf func(Body) string) func(web.Call[api.Named, Body], error) (api.Result, error) {
	return func(c web.Call[api.Named, Body], invalid error) (api.Result, error) {
		request := control.Request{
			Source: control.FromAPI, Who: c.Who(), Target: pdu.Target{Kind: kind, Key: c.Params.Name},
			Action: pdu.Action(strings.ToLower(strings.TrimSpace(actionOf(c.Body)))),
		}
		if err := cmp.Or(asNotFound(invalid), web.AuthorizeCommand(c.Context(), s.Store, request)); err != nil {
			return api.Result{}, failureOf(s.Gate.Refuse(request, err))
		}
		result := <-s.Gate.Submit(c.Context(), request)
		return api.Result{OK: result.Err == nil, Message: result.Message}, failureOf(result)
	}
}
