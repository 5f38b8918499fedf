package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/access"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// guard lets a request through only if its route admits the caller.
func (rt *Router) guard(route api.Route, next http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		caller, err := rt.Identify(r, route)
		if err != nil {
			Fail(w, &Error{Status: statusOfStranger(w.Header(), err), Err: err})
			return
		}
		r = r.WithContext(access.WithCaller(r.Context(), caller))
		if err := admit(caller, route); err != nil {
			rt.auditRefusal(r, route, err)
			Fail(w, &Error{Status: http.StatusForbidden, Err: err})
			return
		}
		next.ServeHTTP(w, r)
	}
}

func statusOfStranger(header http.Header, err error) int {
	if throttled, ok := errors.AsType[*access.ThrottledError](err); ok {
		throttled.SetRetryAfter(header)
		return http.StatusTooManyRequests
	} else if errors.Is(err, access.ErrNoKey) {
		return http.StatusForbidden
	}
	header.Set("WWW-Authenticate", `Bearer realm="rpdu2mqtt"`)
	return http.StatusUnauthorized
}

func admit(caller access.Caller, route api.Route) error {
	switch {
	case !caller.Role.Includes(route.Role):
		return needsRole(route.Role, caller)
	case caller.Limited() && !route.PerOwner:
		return ErrWholeRack
	}
	return nil
}

// ErrWholeRack refuses a caller who is limited to some owners something that belongs to none.
var ErrWholeRack = fmt.Errorf("%w: this reaches beyond the equipment of your owners", control.ErrForbidden)

func needsRole(needed api.Role, caller access.Caller) error {
	return fmt.Errorf("%w: this needs the role %s, and yours is %s", control.ErrForbidden, needed, caller.Role)
}

func (rt *Router) auditRefusal(r *http.Request, route api.Route, reason error) {
	if rt.Audit != nil && route.Method != http.MethodGet {
		rt.Audit(control.Result{
			Request: control.Request{Source: rt.Source, Who: who(r), Action: pdu.Action(route.Name), Value: r.URL.Path},
			Time:    time.Now(), Outcome: control.Refused, Err: reason, Message: reason.Error(),
		})
	}
}

// Holdings returns the part of the rack that the caller of a request may see and switch.
func Holdings(ctx context.Context, store *fleet.Store) *equipment.Holdings {
	return equipment.HeldBy(store, access.CallerOf(ctx).Owners)
}

// AuthorizeCommand checks what a route cannot, since it depends on the target and the action. A target
// of another owner gets the same answer as one that does not exist.
func AuthorizeCommand(ctx context.Context, store *fleet.Store, request control.Request) error {
	caller, held := access.CallerOf(ctx), Holdings(ctx, store)
	switch {
	case !held.Has(request.Target), held.Shares(store, request.Target):
		return ErrWholeRack
	case request.Action != "" && request.Target.Kind.OnPDU() && !slices.Contains(pdu.SwitchActions, request.Action) && !caller.IsAdmin():
		return needsRole(api.RoleAdmin, caller)
	}
	return nil
}
