// Package web holds what the bridge's HTTP servers share: the listeners, the
// router and the health endpoints. Its packages rest and gui hold the handlers.
package web

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"mime"
	"net/http"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/access"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
)

// Router serves one route table of package api. The table gives each route its
// method, its path and the role that a caller needs.
type Router struct {
	Routes []api.Route
	// Identify returns who made a request, or why nobody did.
	Identify func(*http.Request, api.Route) (access.Caller, error)
	// Audit records the writes that a caller's role does not allow, as coming from Source. It may be nil.
	Audit  func(control.Result)
	Source control.Source
	Body   BodyRules
	// Explain turns the errors that a server knows into an [*Error]. Any other error has status 500.
	Explain func(error) error
	// Flush is called before the reply to a request that may change something, and waits for its
	// entries in the audit trail. It may be nil.
	Flush func()

	handlers map[string]http.Handler
}

// Call is one request, with its parameters and its body decoded.
type Call[Params, Body any] struct {
	Request *http.Request
	// Header is the header of the reply.
	Header http.Header
	Params Params
	Body   Body
}

// Context returns the context of the request.
func (c Call[Params, Body]) Context() context.Context { return c.Request.Context() }

// Caller returns who made the request.
func (c Call[Params, Body]) Caller() access.Caller { return access.CallerOf(c.Context()) }

// Who returns the name of the user or token, or else the caller's address.
func (c Call[Params, Body]) Who() string { return who(c.Request) }

func who(r *http.Request) string { return cmp.Or(access.CallerOf(r.Context()).Name, r.RemoteAddr) }

// Handle sets the handler of an operation. A reply of type string is sent as plain text,
// a [File] as a download, and any other as JSON.
func Handle[Params, Body, Reply any](rt *Router, op api.Operation[Params, Body, Reply], answer func(Call[Params, Body]) (Reply, error)) {
	HandleAs(rt, op, answer)
}

// HandleValue is [Handle] for an operation that takes nothing and cannot fail.
func HandleValue[Reply any](rt *Router, op api.Operation[api.None, api.None, Reply], answer func() Reply) {
	Handle(rt, op, func(Call[api.None, api.None]) (Reply, error) { return answer(), nil })
}

// HandleAs is [Handle] with other types for the body and the reply than the declared
// ones. A configuration stays raw JSON, for example, because decoding would lose unknown keys.
func HandleAs[Params, DeclaredBody, DeclaredReply, Body, Reply any](
	rt *Router, op api.Operation[Params, DeclaredBody, DeclaredReply], answer func(Call[Params, Body]) (Reply, error),
) {
	HandleUnchecked(rt, api.Operation[Params, Body, Reply](op), func(c Call[Params, Body], invalid error) (reply Reply, err error) {
		if invalid != nil {
			return reply, invalid
		}
		return answer(c)
	})
}

// HandleUnchecked is [Handle] for a handler that also gets the requests that cannot be
// decoded, with the reason, so that it can record them. The role is still checked first.
func HandleUnchecked[Params, Body, Reply any](
	rt *Router, op api.Operation[Params, Body, Reply], answer func(c Call[Params, Body], invalid error) (Reply, error),
) {
	rt.HandleHTTP(op.Route(), http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c := Call[Params, Body]{Request: r, Header: w.Header()}
		invalid := cmp.Or(readParams(r, &c.Params), rt.Body.read(r, &c.Body))
		reply, err := answer(c, invalid)
		if rt.Flush != nil && op.Method != http.MethodGet {
			rt.Flush()
		}
		if err != nil {
			Fail(w, rt.Explain(err))
		} else if file, download := any(reply).(File); download {
			file.write(w)
		} else if text, plain := any(reply).(string); plain {
			writeText(w, http.StatusOK, text)
		} else {
			writeJSON(w, http.StatusOK, reply)
		}
	}))
}

// HandleHTTP sets a handler that writes its own reply, such as an event stream.
func (rt *Router) HandleHTTP(route api.Route, handler http.Handler) {
	if rt.handlers == nil {
		rt.handlers = map[string]http.Handler{}
	}
	rt.handlers[route.Name] = handler
}

// Spool passes the replies of routes that have handlers through one [Spool].
func (rt *Router) Spool(routes ...api.Route) {
	spool := NewSpool()
	for _, route := range routes {
		rt.HandleHTTP(route, spool.Wrap(rt.handlers[route.Name]))
	}
}

// Compress sends the replies of routes that have handlers as gzip, to the clients that accept it. They must hold nothing
// secret, because the size of a compressed reply tells an eavesdropper whether a text of their choice occurs in it.
func (rt *Router) Compress(routes ...api.Route) {
	for _, route := range routes {
		rt.HandleHTTP(route, compressed(rt.handlers[route.Name]))
	}
}

// Mux returns a mux that serves the table. It panics if a route has no handler.
func (rt *Router) Mux() *http.ServeMux {
	mux := http.NewServeMux()
	for _, route := range rt.Routes {
		handler := rt.handlers[route.Name]
		if handler == nil {
			panic("the route " + route.Name + " has no handler")
		}
		mux.Handle(route.Pattern(), rt.guard(route, handler))
	}
	return mux
}

// File is a reply that a browser saves.
type File struct {
	Name, ContentType string
	Content           []byte
}

func (f File) write(w http.ResponseWriter) {
	w.Header().Set("Content-Type", f.ContentType)
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": f.Name}))
	_, _ = w.Write(f.Content) // It fails only if the client has left.
}

// Error is an error with the HTTP status that reports it.
type Error struct {
	Status int
	Err    error
	// Problems lists the settings at fault. Only the web interface has them.
	Problems []api.SettingProblem
	// Outcome is what became of a write. Only the REST API has one.
	Outcome api.Outcome
}

func (e *Error) Error() string { return e.Err.Error() }
func (e *Error) Unwrap() error { return e.Err }

// Errorf returns an [*Error] with a formatted message.
func Errorf(status int, format string, args ...any) error {
	return &Error{Status: status, Err: fmt.Errorf(format, args...)}
}

// Fail writes an error as the reply. Without problems, the body is also an [api.Result].
func Fail(w http.ResponseWriter, err error) {
	status, reply := http.StatusInternalServerError, api.GuiReply{Message: err.Error()}
	if known, ok := errors.AsType[*Error](err); ok {
		if known.Outcome != "" {
			writeJSON(w, known.Status, api.Result{Message: reply.Message, Outcome: known.Outcome})
			return
		}
		status, reply.Errors = known.Status, known.Problems
	}
	writeJSON(w, status, reply)
}

func writeJSON(w http.ResponseWriter, status int, reply any) {
	w.Header().Set("Content-Type", "application/json; charset=utf-8")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(reply) // It fails only if the client has left.
}
