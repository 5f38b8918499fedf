package apiclient

import "github.com/dave/jennifer/jen"

const (
	httpPkg = "net/http"
	jsonPkg = "encoding/json"
)

// transportFile returns the part of the client that no operation changes.
func transportFile() *jen.File {
	file := newFile()
	file.PackageComment("Package apiclient is a client of the bridge's REST API. It never repeats a write.")

	file.Comment("Client calls one bridge.")
	file.Type().Id("Client").Struct(
		jen.Comment("BaseURL is the address without /api/v1, such as http://localhost:8082."),
		jen.Id("BaseURL").String(),
		jen.Comment("Key is the key of a token, or the bridge's Api.ApiKey. If set, it is sent with every operation."),
		jen.Id("Key").String(),
		jen.Comment("HTTP may be nil, for [http.DefaultClient]."),
		jen.Id("HTTP").Op("*").Qual(httpPkg, "Client"),
	)

	file.Comment("Error is a reply with a status other than 200.")
	file.Type().Id("Error").Struct(
		jen.Id("Status").Int(),
		jen.Id("Message").String(),
		jen.Comment("Outcome says what became of a write. It is empty if the reply does not say, as a proxy's does not."),
		jen.Id("Outcome").Qual(apiPkg, "Outcome"),
	)
	file.Line()
	file.Func().Params(jen.Id("e").Op("*").Id("Error")).Id("Error").Params().String().Block(
		jen.Return(jen.Qual("fmt", "Sprintf").Call(jen.Lit("status %d: %s"), jen.Id("e.Status"), jen.Id("e.Message"))),
	)
	file.Line().Add(doFunc())
	file.Line().Add(withQueryFunc())
	return file
}

func doFunc() jen.Code {
	check := jen.If(jen.Err().Op("!=").Nil()).Block(jen.Return(jen.Err()))
	decode := func(into jen.Code) jen.Code {
		return jen.Qual(jsonPkg, "NewDecoder").Call(jen.Id("response.Body")).Dot("Decode").Call(into)
	}
	return jen.Func().Params(jen.Id("c").Op("*").Id("Client")).Id("do").Params(
		jen.Id("ctx").Qual("context", "Context"), jen.Id("method, path").String(), jen.Id("body, reply").Any(),
	).Error().Block(
		jen.Var().Id("payload").Qual("bytes", "Buffer"),
		jen.Id("header").Op(":=").Qual(httpPkg, "Header").Values(),
		jen.If(jen.Id("body").Op("!=").Nil()).Block(
			jen.Id("header.Set").Call(jen.Lit("Content-Type"), jen.Lit("application/json")),
			jen.Err().Op(":=").Qual(jsonPkg, "NewEncoder").Call(jen.Id("&payload")).Dot("Encode").Call(jen.Id("body")),
			check,
		),
		jen.If(jen.Id("c.Key").Op("!=").Lit("")).Block(jen.Id("header.Set").Call(jen.Qual(apiPkg, "KeyHeader"), jen.Id("c.Key"))),
		jen.Id("address").Op(":=").Qual("strings", "TrimRight").Call(jen.Id("c.BaseURL"), jen.Lit("/")).Op("+").Id("path"),
		jen.Id("request, err").Op(":=").Qual(httpPkg, "NewRequestWithContext").Call(jen.Id("ctx, method, address, &payload")),
		check,
		jen.Id("request.Header").Op("=").Id("header"),
		jen.Line().Comment("A redirect would hand the key to another host, or turn a write into a read."),
		jen.Id("client").Op(":=").Op("*").Qual("cmp", "Or").Call(jen.Id("c.HTTP"), jen.Qual(httpPkg, "DefaultClient")),
		jen.Id("client.CheckRedirect").Op("=").Func().Params(jen.Op("*").Qual(httpPkg, "Request"), jen.Index().Op("*").Qual(httpPkg, "Request")).Error().
			Block(jen.Return(jen.Qual(httpPkg, "ErrUseLastResponse"))),
		jen.Id("response, err").Op(":=").Id("client.Do").Call(jen.Id("request")),
		check,
		jen.Defer().Id("response.Body.Close").Call(),
		jen.If(jen.Id("response.StatusCode").Op("==").Qual(httpPkg, "StatusOK")).Block(
			jen.If(jen.Id("file, raw").Op(":=").Id("reply").Assert(jen.Op("*").Index().Byte()), jen.Id("raw")).Block(
				jen.Id("*file, err").Op("=").Qual("io", "ReadAll").Call(jen.Id("response.Body")),
				jen.Return(jen.Err()),
			),
			jen.Return(decode(jen.Id("reply"))),
		),
		jen.Id("failure").Op(":=").Qual(apiPkg, "Result").Values(jen.Id("Message").Op(":").Qual(httpPkg, "StatusText").Call(jen.Id("response.StatusCode"))),
		jen.Id("_").Op("=").Add(decode(jen.Id("&failure"))).Comment("A proxy's error page is no JSON."),
		jen.Return(jen.Op("&").Id("Error").Values(jen.Id("Status: response.StatusCode"), jen.Id("Message: failure.Message"), jen.Id("Outcome: failure.Outcome"))),
	)
}

func withQueryFunc() jen.Code {
	return jen.Func().Id("withQuery").Params(jen.Id("path").String(), jen.Id("params").Map(jen.String()).String()).String().Block(
		jen.Id("query").Op(":=").Qual("net/url", "Values").Values(),
		jen.For(jen.Id("key, value").Op(":=").Range().Id("params")).Block(
			jen.If(jen.Id("value").Op("!=").Lit("")).Block(jen.Id("query.Set").Call(jen.Id("key, value"))),
		),
		jen.Return(jen.Qual("strings", "TrimSuffix").Call(jen.Id("path").Op("+").Lit("?").Op("+").Id("query.Encode").Call(), jen.Lit("?"))),
	)
}
