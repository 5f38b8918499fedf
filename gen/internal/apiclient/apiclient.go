// Package apiclient emits the Go client of the REST API.
package apiclient

import (
	"maps"
	"reflect"

	"github.com/dave/jennifer/jen"

	"github.com/rpdu2mqtt/rpdu2mqtt/gen/internal/artefact"
	"github.com/rpdu2mqtt/rpdu2mqtt/gen/internal/httpapi"
	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
)

var apiPkg = reflect.TypeFor[api.Route]().PkgPath()

// Emit returns a package with one method for each public operation.
func Emit(tables *httpapi.API) (artefact.Files, error) {
	file := newFile()
	for _, o := range tables.Public {
		if !o.CSV {
			method(file, o, o.Name, o.Summary, typeCode(o.Reply.Go), nil)
			continue
		}
		// The type of the reply decides its format, whatever the caller has put in the parameters.
		format := func(name string) jen.Code { return jen.Id("params.Format").Op("=").Qual(apiPkg, name) }
		method(file, o, o.Name, o.Summary, typeCode(o.Reply.Go), format("FormatJSON"))
		method(file, o, o.Name+"CSV", o.Summary+", as a CSV file", jen.Index().Byte(), format("FormatCSV"))
	}
	files, err := artefact.ModelGoFile("generated/apiclient/operations.go", file)
	if err != nil {
		return nil, err
	}
	transport, err := artefact.ModelGoFile("generated/apiclient/client.go", transportFile())
	maps.Copy(files, transport)
	return files, err
}

func newFile() *jen.File {
	file := jen.NewFile("apiclient")
	file.ImportName(apiPkg, "api")
	return file
}

func method(file *jen.File, o httpapi.Operation, name, summary string, reply, prologue jen.Code) {
	args, body := []jen.Code{jen.Id("ctx").Qual("context", "Context")}, jen.Nil()
	if o.ParamsType != nil {
		args = append(args, jen.Id("params").Add(typeCode(o.ParamsType)))
	}
	if o.Body != nil {
		args, body = append(args, jen.Id("body").Add(typeCode(o.Body.Go))), jen.Id("body")
	}
	file.Commentf("%s %s.", name, summary)
	file.Func().Params(jen.Id("c").Op("*").Id("Client")).Id(name).Params(args...).
		Params(jen.Id("reply").Add(reply), jen.Err().Error()).
		Block(
			prologue,
			jen.Id("path").Op(":=").Add(pathCode(o)),
			jen.Err().Op("=").Id("c").Dot("do").Call(jen.Id("ctx"), jen.Lit(o.Method), jen.Id("path"), body, jen.Op("&").Id("reply")),
			jen.Return(jen.Id("reply"), jen.Err()),
		)
	file.Line()
}

// pathCode returns an expression for the path and query, with their values escaped.
func pathCode(o httpapi.Operation) jen.Code {
	args, query := []jen.Code{jen.Lit(httpapi.Placeholder.ReplaceAllString(o.Path, "%v"))}, jen.Dict{}
	for _, p := range o.Params {
		value := jen.Id("params").Dot(p.GoName)
		if p.Type.Enum != nil {
			value = jen.String().Call(value)
		}
		switch {
		case !p.InPath:
			query[jen.Lit(p.Key)] = value
		case p.Type.Kind == httpapi.String:
			args = append(args, jen.Qual("net/url", "PathEscape").Call(value))
		default:
			args = append(args, value)
		}
	}
	path := args[0]
	if len(args) > 1 {
		path = jen.Qual("fmt", "Sprintf").Call(args...)
	}
	if len(query) > 0 {
		return jen.Id("withQuery").Call(path, jen.Map(jen.String()).String().Values(query))
	}
	return path
}

func typeCode(t reflect.Type) jen.Code {
	if t.Kind() == reflect.Slice {
		return jen.Index().Add(typeCode(t.Elem()))
	}
	return jen.Qual(t.PkgPath(), t.Name())
}
