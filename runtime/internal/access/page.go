package access

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
	"net/http"
	"strings"
	"sync"
)

var (
	//go:embed page.html.tmpl
	pageText string
	// pageStyle goes inline, since the app's stylesheet needs sign-in.
	//
	//go:embed page.css
	pageStyle string

	pageTemplate = sync.OnceValue(func() *template.Template { return template.Must(template.New("page").Parse(pageText)) })
)

// page is what someone sees who is not signed in: the sign-in form, or a message with a link to Home.
type page struct {
	Form                bool
	User, Message, Home string
}

// Style has Unix line ends whatever the checkout has, because the browser hashes it so.
func (page) Style() template.CSS {
	return template.CSS(strings.ReplaceAll(pageStyle, "\r", "")) //nolint:gosec // It is our own file.
}

func showPage(w http.ResponseWriter, status int, p page) {
	styleHash := sha256.Sum256([]byte(p.Style()))
	w.Header().Set("Content-Security-Policy", contentPolicy+"; img-src data:; style-src 'sha256-"+base64.StdEncoding.EncodeToString(styleHash[:])+"'")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_ = pageTemplate().Execute(w, p) // It fails only if the client has left.
}

func showMessage(w http.ResponseWriter, r *http.Request, status int, message string) {
	showPage(w, status, page{Message: message, Home: relativeTo(r, "/")})
}
