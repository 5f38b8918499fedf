package access

import (
	"context"
	"slices"
	"strings"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

// Caller is who made a request, and what they may do. The zero value may do nothing.
type Caller struct {
	// Name is that of the user or token. It is empty without sign-in, and for Api.ApiKey.
	Name string
	Role model.Role
	// Owners is sorted. It is nil unless the caller is limited to some owners.
	Owners []string
}

func newCaller(name string, grant model.Grant) Caller {
	caller := Caller{Name: name, Role: grant.Role}
	for _, owner := range grant.Owners {
		caller.Owners = append(caller.Owners, strings.TrimSpace(owner))
	}
	slices.Sort(caller.Owners)
	caller.Owners = slices.Compact(caller.Owners)
	return caller
}

// IsAdmin reports whether the caller has full control.
func (c Caller) IsAdmin() bool { return c.Role == model.RoleAdmin }

// Limited reports whether the caller is limited to some owners.
func (c Caller) Limited() bool { return c.Owners != nil }

// Scope is the same for all callers who see the same part of the rack.
func (c Caller) Scope() string { return strings.Join(c.Owners, "\n") }

type callerKey struct{}

// WithCaller returns a context that carries the caller.
func WithCaller(ctx context.Context, caller Caller) context.Context {
	return context.WithValue(ctx, callerKey{}, caller)
}

// CallerOf returns the caller that a request's context carries.
func CallerOf(ctx context.Context) Caller {
	caller, _ := ctx.Value(callerKey{}).(Caller)
	return caller
}
