package access

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html"
	"io"
	"net/http"
	"os"
	"strings"
)

var (
	// pageFrame is filled in without html/template, which would keep every method of every type in the binary.
	//
	//go:embed page.tmpl
	pageFrame string
	// pageStyle goes inline, since the app's stylesheet needs sign-in.
	//
	//go:embed page.css
	pageStyle string
)

// showForm shows the sign-in form, with the name that was typed and what was wrong with it, if any.
func showForm(w http.ResponseWriter, status int, user, problem string) {
	var alert, focusName, focusPassword string
	if problem != "" {
		alert = `<p role="alert">` + html.EscapeString(problem) + `</p>`
	}
	if user == "" {
		focusName = " autofocus"
	} else {
		focusPassword = " autofocus"
	}
	showPage(w, status, "Sign in · rpdu2mqtt", `<form method="post">`+alert+`
<label for="username">Username</label>
<input id="username" name="username" value="`+html.EscapeString(user)+`" autocomplete="username" autocapitalize="none" spellcheck="false" required`+focusName+`>
<label for="password">Password</label>
<input id="password" name="password" type="password" autocomplete="current-password" required`+focusPassword+`>
<button>Sign in</button>
</form>`)
}

// showMessage shows a text, with a link that leads to signing in.
func showMessage(w http.ResponseWriter, r *http.Request, status int, message string) {
	showPage(w, status, "rpdu2mqtt", `<p>`+html.EscapeString(message)+`</p>
<p><a href="`+html.EscapeString(relativeTo(r, "/"))+`">Sign in</a></p>`)
}

// showPage writes what someone sees who is not signed in. The title and the body are HTML.
func showPage(w http.ResponseWriter, status int, title, body string) {
	// The browser hashes the style with Unix line ends, whatever the checkout has.
	style := strings.ReplaceAll(pageStyle, "\r", "")
	styleHash := sha256.Sum256([]byte(style))
	w.Header().Set("Content-Security-Policy", contentPolicy+"; img-src data:; style-src 'sha256-"+base64.StdEncoding.EncodeToString(styleHash[:])+"'")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	parts := map[string]string{"title": title, "style": style, "body": body}
	_, _ = io.WriteString(w, os.Expand(pageFrame, func(name string) string { return parts[name] })) // It fails only if the client has left.
}
