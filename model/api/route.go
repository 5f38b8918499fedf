// Package api declares the bridge's HTTP routes and the JSON that they exchange.
// The OpenAPI document, the Go client and the TypeScript types are generated from
// the tables [Public] and [GUI].
//
// A field's doc comment is its description, and a named string type is an enum of
// its constants. A field tagged omitempty or omitzero is optional. Any other is
// always written, and may be null only if it is a pointer: an empty list is [].
// A field of an operation's parameters is a string or an int, and is tagged
// path:"name" or, if it is a string, query:"name".
package api

import (
	"reflect"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

// KeyHeader carries Api.ApiKey, or the key of a token.
const KeyHeader = "X-Api-Key"

// Role is a level of access.
type Role = model.Role

// The roles.
const (
	RoleViewer   = model.RoleViewer
	RoleOperator = model.RoleOperator
	RoleAdmin    = model.RoleAdmin
)

// None stands for parameters, a body or a reply that an operation does not have.
type None struct{}

// Operation is one method on one path. Its types tie a handler to its documentation.
type Operation[Params, Body, Reply any] Endpoint

// Endpoint describes an operation, apart from its types.
type Endpoint struct {
	// Name is the operation's ID, and its method in the Go client.
	Name   string
	Method string
	// Path has a {name} for each path parameter.
	Path string
	// Summary continues a sentence that begins with Name.
	Summary     string
	Description string
	// Role is the lowest role that may call the operation. Without one, nobody may.
	Role Role
	// PerOwner admits callers who are limited to some owners. The handler then keeps to those owners.
	PerOwner bool
	// NeedsKey marks an operation of the REST API that needs a key even without Api.RequireKey.
	// Every operation above [RoleViewer] has it.
	NeedsKey bool
	// Failures says what each status other than 200 means. Its body is a [Result].
	Failures map[int]string
	// CSV means that the reply is comma-separated values if the query has format=csv.
	CSV bool
}

// Route is an operation as a table holds it. A type is nil where it is [None].
type Route struct {
	Endpoint
	Params, Body, Reply reflect.Type
}

// Route returns the operation's entry for a table.
func (o Operation[Params, Body, Reply]) Route() Route {
	return Route{Endpoint(o), typeOf[Params](), typeOf[Body](), typeOf[Reply]()}
}

// Pattern returns the method and the path, as [net/http.ServeMux] takes them.
func (e Endpoint) Pattern() string { return e.Method + " " + e.Path }

func typeOf[T any]() reflect.Type {
	if t := reflect.TypeFor[T](); t != reflect.TypeFor[None]() {
		return t
	}
	return nil
}
