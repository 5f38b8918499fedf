package rest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web"
)

// write returns a handler that sends a request to the gate. Invalid requests go there too, for the audit trail.
func write[Params, Body any](
	s *Server, targetOf func(Params) (instance string, target pdu.Target), changesOf func(Body) ([]change, error),
) func(web.Call[Params, Body], error) (api.Result, error) {
	return func(c web.Call[Params, Body], invalid error) (api.Result, error) {
		request := control.Request{Source: control.FromAPI, Who: c.Who()}
		request.Instance, request.Target = targetOf(c.Params)
		if errors.Is(invalid, web.ErrPathParam) {
			request.Target = pdu.Target{} // The record must not blame the first outlet.
		}
		changes, changesErr := changesOf(c.Body)
		if len(changes) > 0 {
			request.Action, request.Value = changes[0].action, changes[0].value
		}
		if err := cmp.Or(asNotFound(invalid), web.AuthorizeCommand(c.Context(), s.Store, request), s.checkInstance(request.Instance), changesErr); err != nil {
			return api.Result{}, failureOf(s.Gate.Refuse(request, err))
		}
		return s.submit(c.Context(), request, changes)
	}
}

// checkInstance comes before the gate's own checks, because the API reports an
// unknown or read-only instance ahead of a bad action.
func (s *Server) checkInstance(instance string) error {
	view := s.Store.View(instance)
	if view == nil {
		return noSuchInstance(instance)
	}
	if !view.Config.Pdus[instance].ActionsEnabled {
		return fmt.Errorf("%w: Pdus.%s.ActionsEnabled is not set", control.ErrDisabled, instance)
	}
	return nil
}

// checkSupported returns the first refusal among changes that include one which the
// target does not have. Such a body is refused whole, before anything is written.
func (s *Server) checkSupported(request control.Request, changes []change) (refused control.Request, first error) {
	for _, c := range changes {
		request.Action, request.Value = c.action, c.value
		err := s.Gate.Check(request)
		if first == nil {
			refused, first = request, err
		}
		if errors.Is(err, control.ErrUnsupported) {
			return refused, first
		}
	}
	return request, nil
}

// submit makes the changes in turn, and stops at the first that is not accepted.
func (s *Server) submit(ctx context.Context, request control.Request, changes []change) (api.Result, error) {
	if refused, err := s.checkSupported(request, changes); err != nil {
		return api.Result{}, failureOf(s.Gate.Refuse(refused, err))
	}
	var messages, warnings []string
	for _, c := range changes {
		request.Action, request.Value = c.action, c.value
		if warning := s.Managers.Warning(s.Store.View(request.Instance), request.Target, c.action); warning != "" {
			if c.refuseIfUndone {
				return api.Result{}, failureOf(s.Gate.Refuse(request, fmt.Errorf("%w: %s", control.ErrUnsupported, warning)))
			}
			warnings = append(warnings, warning)
		}
		result := <-s.Gate.Submit(ctx, request)
		if err := failureOf(result); err != nil {
			if len(messages) > 0 {
				err = fmt.Errorf("%w; that was %s, and before it %s", err, c.action, strings.Join(messages, "; "))
			}
			return api.Result{}, err
		}
		messages = append(messages, result.Message)
	}
	// Clients that do not know the field Warning show the message.
	return api.Result{OK: true, Message: strings.Join(append(messages, warnings...), "; "), Warning: strings.Join(warnings, "; ")}, nil
}
