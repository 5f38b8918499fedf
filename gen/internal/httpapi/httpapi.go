// Package httpapi reads the route tables of model/api into what their emitters need.
package httpapi

import (
	"fmt"
	"maps"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"

	"github.com/rpdu2mqtt/rpdu2mqtt/gen/internal/artefact"
	"github.com/rpdu2mqtt/rpdu2mqtt/gen/internal/reflector"
	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
)

// API is both route tables.
type API struct{ Public, GUI []Operation }

// Operation is a route with its types read. Body and Reply may be nil.
type Operation struct {
	api.Endpoint
	ParamsType  reflect.Type
	Params      []Param
	Body, Reply *Type
	// Failure is the body of each of the endpoint's failures.
	Failure *Type
}

// Param is a part of the path or of the query.
type Param struct {
	Member
	InPath bool
}

// Placeholder matches a {name} in a path.
var Placeholder = regexp.MustCompile(`\{(\w+)\}`)

// Emitter returns one emitter that reads the tables for all those given.
func Emitter(emitters ...func(*API) (artefact.Files, error)) func(*reflector.Model) (artefact.Files, error) {
	return func(m *reflector.Model) (artefact.Files, error) {
		tables, err := Read(filepath.Join(m.Dir, "api"), api.Public, api.GUI)
		if err != nil {
			return nil, err
		}
		all := artefact.Files{}
		for _, emit := range emitters {
			files, err := emit(tables)
			if err != nil {
				return nil, err
			}
			maps.Copy(all, files)
		}
		return all, nil
	}
}

// Read checks two tables, whose types are declared in the folder dir.
func Read(dir string, public, gui []api.Route) (*API, error) {
	source, err := reflector.ReadSource(dir)
	if err != nil {
		return nil, err
	}
	r := reader{source: source, named: map[reflect.Type]*Type{}}
	for _, route := range public {
		if !route.NeedsKey && route.Role.Includes(api.RoleOperator) {
			return nil, fmt.Errorf("%s: NeedsKey must be set if the role is operator or admin", route.Name)
		}
	}
	var tables API
	if tables.Public, err = r.table(public); err != nil {
		return nil, err
	}
	if tables.GUI, err = r.table(gui); err != nil {
		return nil, err
	}
	return &tables, nil
}

func (r *reader) table(routes []api.Route) ([]Operation, error) {
	var operations []Operation
	for _, route := range routes {
		if slices.ContainsFunc(operations, func(o Operation) bool { return o.Name == route.Name || o.Pattern() == route.Pattern() }) {
			return nil, fmt.Errorf("%s: another route has its name, or its method and path", route.Name)
		}
		if !api.RoleAdmin.Includes(route.Role) {
			return nil, fmt.Errorf("%s: the role must be viewer, operator or admin", route.Name)
		}
		o := Operation{Endpoint: route.Endpoint, ParamsType: route.Params, Params: r.params(route)}
		o.Body, o.Reply, o.Failure = r.read(route.Body), r.read(route.Reply), r.read(reflect.TypeFor[api.Result]())
		if r.err != nil {
			return nil, fmt.Errorf("%s: %w", route.Name, r.err)
		}
		operations = append(operations, o)
	}
	return operations, nil
}

func (r *reader) params(route api.Route) []Param {
	var (
		params             []Param
		declared, expected []string
	)
	if route.Params != nil {
		for owner, field := range fieldsOf(route.Params) {
			p := Param{Member: r.member(owner, field)}
			if p.Key, p.InPath = field.Tag.Lookup("path"); p.InPath {
				declared = append(declared, p.Key)
			} else {
				p.Key, p.Optional = field.Tag.Get("query"), true
			}
			if supported := field.Type.Kind() == reflect.String || p.InPath && field.Type.Kind() == reflect.Int; p.Key == "" || !supported {
				r.fail("%s.%s must be a string with a path or query tag, or an int with a path tag", owner.Name(), field.Name)
			}
			params = append(params, p)
		}
	}
	for _, match := range Placeholder.FindAllStringSubmatch(route.Path, -1) {
		expected = append(expected, match[1])
	}
	if !slices.Equal(declared, expected) {
		r.fail("the path has the parameters %q, but the type has %q", expected, declared)
	}
	return params
}

// Named returns each struct, enum and type of package model that the operations
// use, once, in the order of their first use.
func Named(operations []Operation) []*Type {
	var (
		named []*Type
		visit func(*Type)
	)
	visit = func(t *Type) {
		if t == nil || slices.Contains(named, t) {
			return
		}
		if t.Name != "" {
			named = append(named, t)
		}
		visit(t.Elem)
		for _, member := range t.Members {
			visit(member.Type)
		}
	}
	for _, o := range operations {
		for _, p := range o.Params {
			visit(p.Type)
		}
		visit(o.Body)
		visit(o.Reply)
		visit(o.Failure)
	}
	return named
}
