// Package openapi emits the OpenAPI document of the REST API, a page that
// presents it, and the package that embeds both.
package openapi

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"strings"

	"github.com/dave/jennifer/jen"
	"k8s.io/kube-openapi/pkg/spec3"
	"k8s.io/kube-openapi/pkg/validation/spec"

	"github.com/rpdu2mqtt/rpdu2mqtt/gen/internal/artefact"
	"github.com/rpdu2mqtt/rpdu2mqtt/gen/internal/httpapi"
	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
)

const (
	dir          = "generated/openapi/"
	documentFile = "openapi.json"
	pageFile     = "reference.html"

	jsonType     = "application/json"
	csvType      = "text/csv"
	keyScheme    = "apiKey"
	bearerScheme = "bearer"
	keyMeaning   = "Api.ApiKey, or the key of an entry under Api.Tokens."
)

// Emit describes the public table, and nothing of the GUI's.
func Emit(tables *httpapi.API) (artefact.Files, error) {
	doc, err := document(tables.Public)
	if err != nil {
		return nil, err
	}
	text, err := json.MarshalIndent(doc, "", "  ")
	if err != nil {
		return nil, err
	}
	files, err := artefact.ModelGoFile(dir+"openapi.go", embedder())
	if err != nil {
		return nil, err
	}
	files[dir+documentFile] = append(text, '\n')
	files[dir+pageFile], err = page(doc, tables.Public)
	return files, err
}

func embedder() *jen.File {
	file := jen.NewFile("openapi")
	file.PackageComment("Package openapi is the description of the REST API.")
	file.Anon("embed")
	file.Comment("Document is the OpenAPI 3.1 document, in JSON.").Line().Comment("//").Line().Comment("//go:embed " + documentFile)
	file.Var().Id("Document").String()
	file.Comment("Page presents the document to people. It has no script, and loads nothing.").Line().Comment("//").Line().Comment("//go:embed " + pageFile)
	file.Var().Id("Page").String()
	return file
}

func document(operations []httpapi.Operation) (*spec3.OpenAPI, error) {
	doc := &spec3.OpenAPI{
		Version: "3.1.0",
		Info: &spec.Info{InfoProps: spec.InfoProps{
			Title: "rpdu2mqtt REST API", Version: "v1",
			Description: "Reads and controls the PDUs of one bridge. Send Api.ApiKey or the key of a token in the " + api.KeyHeader +
				" header, or as a bearer token. Writes and the audit trail always need one, and other reads only with Api.RequireKey. " +
				"Writes also need ActionsEnabled on their instance. Times are UTC unless they have an offset.",
		}},
		Paths: &spec3.Paths{Paths: map[string]*spec3.Path{}},
		Components: &spec3.Components{
			Schemas: map[string]*spec.Schema{},
			SecuritySchemes: spec3.SecuritySchemes{
				keyScheme:    {SecuritySchemeProps: spec3.SecuritySchemeProps{Type: "apiKey", In: "header", Name: api.KeyHeader, Description: keyMeaning}},
				bearerScheme: {SecuritySchemeProps: spec3.SecuritySchemeProps{Type: "http", Scheme: "bearer", Description: keyMeaning}},
			},
		},
	}
	doc.Info.AddExtension("x-generated", artefact.ModelHeader())
	for _, t := range httpapi.Named(operations) {
		if t.Kind == httpapi.Model {
			return nil, fmt.Errorf("%s: only the GUI's routes may use the types of package model", t.Go)
		}
		doc.Components.Schemas[t.Name] = definition(t)
	}
	for _, o := range operations {
		slot := slotOf(doc, o.Endpoint)
		if slot == nil || o.Reply == nil {
			return nil, fmt.Errorf("%s: a public route is a GET, POST, PUT, PATCH or DELETE with a reply", o.Name)
		}
		*slot = operation(o)
	}
	return doc, nil
}

// slotOf returns an endpoint's place in the document, or nil for an unknown method.
func slotOf(doc *spec3.OpenAPI, e api.Endpoint) **spec3.Operation {
	if doc.Paths.Paths[e.Path] == nil {
		doc.Paths.Paths[e.Path] = &spec3.Path{}
	}
	path := doc.Paths.Paths[e.Path]
	return map[string]**spec3.Operation{
		http.MethodGet: &path.Get, http.MethodPost: &path.Post, http.MethodPut: &path.Put,
		http.MethodPatch: &path.Patch, http.MethodDelete: &path.Delete,
	}[e.Method]
}

func operation(o httpapi.Operation) *spec3.Operation {
	responses := map[int]*spec3.Response{http.StatusOK: response("Success.", o.Reply)}
	if o.CSV {
		responses[http.StatusOK].Content[csvType] = &spec3.MediaType{MediaTypeProps: spec3.MediaTypeProps{Schema: spec.StringProperty()}}
	}
	for status, meaning := range failuresOf(o.Endpoint) {
		responses[status] = response(meaning, o.Failure)
	}
	props := spec3.OperationProps{
		OperationId: o.Name, Summary: strings.ToUpper(o.Summary[:1]) + o.Summary[1:],
		Description: strings.TrimSpace(o.Description + " " + accessOf(o.Endpoint)),
		Responses:   &spec3.Responses{ResponsesProps: spec3.ResponsesProps{StatusCodeResponses: responses}},
	}
	for _, p := range o.Params {
		param := spec3.ParameterProps{Name: p.Key, In: "query", Description: p.Description, Required: p.InPath, Schema: schemaOf(p.Type)}
		if p.InPath {
			param.In = "path"
		}
		props.Parameters = append(props.Parameters, &spec3.Parameter{ParameterProps: param})
	}
	if o.Body != nil {
		props.RequestBody = &spec3.RequestBody{RequestBodyProps: spec3.RequestBodyProps{Required: true, Content: content(o.Body)}}
	}
	props.SecurityRequirement = []map[string][]string{{keyScheme: {}}, {bearerScheme: {}}}
	if !o.NeedsKey {
		props.SecurityRequirement = append(props.SecurityRequirement, map[string][]string{})
	}
	return &spec3.Operation{OperationProps: props}
}

// failuresOf adds the refusals that the router may give before any handler runs.
func failuresOf(e api.Endpoint) map[int]string {
	failures := map[int]string{
		http.StatusUnauthorized:    "The token has expired, or Api.RequireKey is set and the key is missing or wrong.",
		http.StatusForbidden:       "The token is limited to some owners, and this reaches beyond their equipment.",
		http.StatusTooManyRequests: "The key is wrong, and so were several before it from the same address.",
	}
	maps.Copy(failures, e.Failures)
	return failures
}

// accessOf says who may call an operation.
func accessOf(e api.Endpoint) string {
	text := fmt.Sprintf("Needs a key with the role %s.", e.Role)
	if !e.NeedsKey {
		text = "Needs a key only with Api.RequireKey."
	}
	if e.PerOwner {
		return text + " A token that is limited to some owners reaches only their equipment."
	}
	return text + " A token that is limited to some owners is refused."
}

func response(description string, body *httpapi.Type) *spec3.Response {
	return &spec3.Response{ResponseProps: spec3.ResponseProps{Description: description, Content: content(body)}}
}

func content(t *httpapi.Type) map[string]*spec3.MediaType {
	return map[string]*spec3.MediaType{jsonType: {MediaTypeProps: spec3.MediaTypeProps{Schema: schemaOf(t)}}}
}
