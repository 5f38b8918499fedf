package remote

import (
	"context"
	"crypto/x509"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"sync/atomic"

	"github.com/rpdu2mqtt/rpdu2mqtt/generated/apiclient"
	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
)

const lookFirst = "The command may have been carried out, so look before you send it again"

// send makes one write, and returns the bridge's message if it was accepted. It never tries again.
func (b *bridge) send(ctx context.Context, write func(context.Context) (api.Result, error)) (string, error) {
	// If the server closed an idle connection just now, a write that never left would look like one that was lost.
	b.HTTP.CloseIdleConnections()
	var connected atomic.Bool
	result, err := write(httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }}))
	reply, replied := errors.AsType[*apiclient.Error](err)
	switch {
	case err == nil && result.OK:
		return result.Message, nil
	case err == nil:
		return "", errorf(exitUnknown, "outcome unknown: the reply of %s is not that of a bridge. %s", b.address, lookFirst)
	case replied:
		return "", b.explainWrite(reply)
	case connected.Load():
		return "", errorf(exitUnknown, "outcome unknown: %s. %s", b.cause(err), lookFirst)
	}
	return "", errorf(exitError, "%v; nothing was sent", b.explain(err))
}

// explainWrite goes by the outcome that the bridge states. An error of a server without one may come
// from a proxy that has passed the command on.
func (b *bridge) explainWrite(reply *apiclient.Error) error {
	switch {
	case reply.Status < http.StatusInternalServerError:
		return b.explain(reply)
	case reply.Outcome == "":
		return errorf(exitUnknown, "outcome unknown: %s answered with %v. %s", b.address, reply, lookFirst)
	}
	switch code := exitFor(reply.Outcome); code {
	case exitFailed:
		return errorf(code, "failed: %s", reply.Message)
	case exitUnknown:
		return errorf(code, "%s. %s", reply.Message, lookFirst)
	default:
		return errorf(code, "%s", reply.Message)
	}
}

// exitFor returns the exit code for a command that was allowed, and did not succeed. The bridge
// refuses such a command only while the PDU is down, which to the user is a failure.
func exitFor(outcome api.Outcome) int {
	switch outcome {
	case api.OutcomeRefused, api.OutcomeDropped, api.OutcomeFailed:
		return exitFailed
	case api.OutcomePartial:
		return exitPartial
	}
	return exitUnknown
}

// explain describes the error of a request that has changed nothing.
func (b *bridge) explain(err error) error {
	const check = "check that this is the address of the REST API, without /api/v1"
	if _, explained := errors.AsType[*codedError](err); explained {
		return err
	}
	reply, replied := errors.AsType[*apiclient.Error](err)
	_, notJSON := errors.AsType[*json.SyntaxError](err)
	_, otherJSON := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case notJSON || otherJSON:
		return errorf(exitError, "the reply of %s is not that of a bridge; %s", b.address, check)
	case !replied:
		return errorf(exitError, "cannot reach the bridge at %s: %s", b.address, b.cause(err))
	case reply.Status >= http.StatusInternalServerError:
		return errorf(exitError, "%s answered with %v", b.address, reply)
	case reply.Status < http.StatusBadRequest:
		return errorf(exitError, "%s answered with %v, and redirects are not followed; %s", b.address, reply, check)
	case reply.Status == http.StatusNotFound && reply.Message == http.StatusText(reply.Status):
		return errorf(exitError, "%s answered with %v; %s", b.address, reply, check)
	case reply.Status == http.StatusUnauthorized && b.Key == "":
		return errorf(exitRefused, "refused: this needs a token; set RPDU2MQTT_TOKEN, or give --token")
	}
	return errorf(exitRefused, "refused: %s", reply.Message)
}

// cause says why a request got no reply, without its URL.
func (b *bridge) cause(err error) string {
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err
	}
	switch _, untrusted := errors.AsType[x509.UnknownAuthorityError](err); {
	case untrusted:
		return "its certificate is not signed by a CA that is trusted; name the CA with --ca-file"
	case errors.Is(err, context.DeadlineExceeded):
		return "no reply came in time"
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return "the connection was closed before the reply had come"
	}
	return err.Error()
}

func hasStatus(err error, status int) bool {
	reply, replied := errors.AsType[*apiclient.Error](err)
	return replied && reply.Status == status
}

// ifAllowed returns nil for a list that the token may not read, as one that is limited to some owners may not.
func ifAllowed[T any](list []T, err error) ([]T, error) {
	if hasStatus(err, http.StatusForbidden) {
		return nil, nil
	}
	return list, err
}
