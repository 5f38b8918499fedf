package gui

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web"
)

func (s *Server) control(c web.Call[api.None, api.RackCommand]) (api.GuiReply, error) {
	command := c.Body
	for _, text := range []string{command.Instance, string(command.Target), command.Device, command.Key, command.Action, command.Value} {
		if len(text) > storage.MaxAuditText {
			return api.GuiReply{}, web.Errorf(http.StatusBadRequest, "No part of a command is longer than %d bytes.", storage.MaxAuditText)
		}
	}
	request := control.Request{
		Source: control.FromGUI, Who: c.Who(), Instance: command.Instance, Action: pdu.Action(command.Action), Value: command.Value,
	}
	var err error
	if request.Target, err = targetOf(command); err == nil {
		err = web.AuthorizeCommand(c.Context(), s.Store, request)
	}
	if errors.Is(err, control.ErrForbidden) {
		return api.GuiReply{}, &web.Error{Status: http.StatusForbidden, Err: s.Gate.Refuse(request, err).Err}
	}
	if err == nil && request.Target.Kind.OnPDU() && s.Store.View(command.Instance) == nil {
		// The gate would choose an instance in place of an empty one.
		err = fmt.Errorf("%w: there is no instance %q with a host", control.ErrNotFound, command.Instance)
	}
	var result control.Result
	if err != nil {
		result = s.Gate.Refuse(request, err)
	} else {
		result = <-s.Gate.Submit(c.Context(), request)
	}
	message := newDirectory(s.Store.Views()).reword(result.Message, request.Target, s.cordsOf(request.Target)...)
	if result.Err != nil {
		return api.GuiReply{}, web.Errorf(statusOf(result), "%s", message)
	}
	return done("%s", message)
}

// cordsOf returns the outlets of a target that is equipment.
func (s *Server) cordsOf(target pdu.Target) (outlets []pdu.Target) {
	if target.Kind == pdu.TargetEquipment {
		for _, cord := range equipment.Cords(s.Store, s.Store.Config().Equipment[target.Key], time.Now()) {
			outlets = append(outlets, cord.Ref.Target())
		}
	}
	return outlets
}

func targetOf(command api.RackCommand) (pdu.Target, error) {
	switch command.Target {
	case api.CommandOutlet:
		if command.Number < 1 {
			return pdu.Target{}, fmt.Errorf("%w: outlets count from 1", control.ErrInvalid)
		}
		return pdu.OutletRef{Device: command.Device, Index: command.Number - 1}.Target(), nil
	case api.CommandGroup:
		return pdu.Target{Kind: pdu.TargetGroup, Key: command.Key}, nil
	case api.CommandDevice:
		return pdu.Target{Kind: pdu.TargetDevice, Device: command.Device}, nil
	case api.CommandEntity:
		return pdu.Target{Kind: pdu.TargetEntity, Device: command.Device, Key: command.Key}, nil
	case api.CommandEquipment, api.CommandAutomation:
		return pdu.Target{Kind: pdu.TargetKind(command.Target), Key: command.Key}, nil
	}
	return pdu.Target{}, fmt.Errorf("%w: the target is outlet, group, device, entity, equipment or automation", control.ErrInvalid)
}

func statusOf(result control.Result) int {
	switch {
	case result.Outcome == control.Unknown:
		return http.StatusGatewayTimeout
	case result.Outcome == control.Failed, result.Outcome == control.Partial:
		return http.StatusBadGateway
	case result.Outcome == control.Dropped, errors.Is(result.Err, control.ErrUnavailable):
		return http.StatusServiceUnavailable
	case errors.Is(result.Err, control.ErrInvalid):
		return http.StatusBadRequest
	case errors.Is(result.Err, control.ErrNotFound):
		return http.StatusNotFound
	}
	return http.StatusConflict
}
