package rest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"strings"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web"
)

// statusOf returns the HTTP status for an error. The cases are in order of
// precedence, because one error may wrap several.
func statusOf(err error) int {
	known, hasStatus := errors.AsType[*web.Error](err)
	switch {
	case hasStatus:
		return known.Status
	case errors.Is(err, pdu.ErrOutcomeUnknown):
		return http.StatusInternalServerError
	case errors.Is(err, control.ErrForbidden):
		return http.StatusForbidden
	case errors.Is(err, control.ErrInvalid):
		return http.StatusBadRequest
	case errors.Is(err, control.ErrDisabled), errors.Is(err, control.ErrLocked), errors.Is(err, control.ErrUnsupported):
		return http.StatusConflict
	case errors.Is(err, control.ErrNotFound):
		return http.StatusNotFound
	case errors.Is(err, control.ErrDropped):
		return http.StatusServiceUnavailable
	}
	return http.StatusInternalServerError
}

func explain(err error) error {
	explained := &web.Error{Status: statusOf(err), Err: asNotFound(err)}
	if known, ok := errors.AsType[*web.Error](err); ok {
		explained.Outcome = known.Outcome
	}
	return explained
}

// asNotFound reports a path that cannot name anything in the same way as an unknown target.
func asNotFound(err error) error {
	if errors.Is(err, web.ErrPathParam) {
		return fmt.Errorf("%w: %w", control.ErrNotFound, err)
	}
	return err
}

// failureOf returns the error that reports a result of the gate, or nil if the PDU accepted.
func failureOf(result control.Result) error {
	switch {
	case result.Err == nil:
		return nil
	case errors.Is(result.Err, pdu.ErrOutcomeUnknown):
		return failure(http.StatusInternalServerError, api.OutcomeUnknown, "outcome unknown: "+result.Message)
	case result.Outcome == control.Partial:
		// Any other status would say that nothing was switched.
		return failure(http.StatusInternalServerError, api.OutcomePartial, "partly done: "+result.Message)
	}
	return failure(statusOf(result.Err), api.Outcome(result.Outcome), result.Message)
}

func failure(status int, outcome api.Outcome, message string) error {
	return &web.Error{Status: status, Outcome: outcome, Err: errors.New(message)}
}

// describeBody says why a body was refused, without the names of Go types.
func describeBody(err error) error {
	reason := strings.TrimPrefix(err.Error(), "json: ")
	switch mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); {
	case errors.Is(err, web.ErrTooLarge):
		reason = fmt.Sprintf("the body is larger than %d bytes", maxCommand)
	case errors.Is(err, web.ErrIncomplete):
		reason = "the body " + reason
	case !ok:
	case mismatch.Type.Kind() == reflect.String:
		reason = lastKey(mismatch.Field) + " must be a string"
	case mismatch.Type.Kind() == reflect.Float64:
		reason = lastKey(mismatch.Field) + " must be a number"
	case mismatch.Type.Kind() == reflect.Bool:
		reason = lastKey(mismatch.Field) + " must be true or false"
	default:
		reason = "the body must be a JSON object"
	}
	return fmt.Errorf("%w: %s", control.ErrInvalid, reason)
}

func lastKey(path string) string { return path[strings.LastIndex(path, ".")+1:] }
