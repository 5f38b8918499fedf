package access

import (
	"cmp"
	"encoding/json"
	"net/http"
	"net/url"
	"regexp"
	"strings"
)

const contentPolicy = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'"

func setSecurityHeaders(h http.Header) {
	h.Set("Content-Security-Policy", contentPolicy)
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("X-Frame-Options", "DENY")
	h.Set("Referrer-Policy", "same-origin")
	h.Set("Cross-Origin-Resource-Policy", "same-origin")
}

func forwarded(r *http.Request, header string) string {
	outermost, _, _ := strings.Cut(r.Header.Get(header), ",")
	return strings.TrimSpace(outermost)
}

// plainPath matches a path that needs no escaping, and that no browser takes for another site.
var plainPath = regexp.MustCompile(`^(/[\w~-][\w.~-]*)+$`)

// Prefix returns the path that a proxy says it has removed, such as /rack, or "".
func Prefix(r *http.Request) string {
	return plainPath.FindString(strings.TrimSuffix(forwarded(r, "X-Forwarded-Prefix"), "/"))
}

// relativeTo returns a link from the request's page to a path of ours. It holds under any prefix, even one that the proxy does not name.
func relativeTo(r *http.Request, path string) string {
	return cmp.Or(strings.Repeat("../", strings.Count(strings.TrimPrefix(r.URL.EscapedPath(), "/"), "/")), "./") + strings.TrimPrefix(path, "/")
}

// publicURL is the scheme, host and prefix that the browser used, before any proxy.
func publicURL(r *http.Request) url.URL {
	u := url.URL{Scheme: "http", Host: cmp.Or(forwarded(r, "X-Forwarded-Host"), r.Host), Path: Prefix(r)}
	if r.TLS != nil || strings.EqualFold(forwarded(r, "X-Forwarded-Proto"), "https") {
		u.Scheme = "https"
	}
	return u
}

// isNavigation reports whether a person will see the answer as a page.
func isNavigation(r *http.Request) bool {
	mode := r.Header.Get("Sec-Fetch-Mode")
	return r.Method == http.MethodGet && !strings.HasPrefix(r.URL.Path, "/api/") && (mode == "" || mode == "navigate")
}

// wantsPage tells a browser from a script, which may need a challenge before it sends its password.
func wantsPage(r *http.Request) bool {
	return isNavigation(r) && strings.Contains(r.Header.Get("Accept"), "text/html")
}

// localTarget is where to return after signing in. It is never another site.
func localTarget(u *url.URL) string {
	const longest = 1024 // It has to fit in a cookie.
	target := u.RequestURI()
	if !strings.HasPrefix(target, "/") || strings.HasPrefix(target, "//") || strings.Contains(target, `\`) || len(target) > longest {
		return "/"
	}
	return target
}

func redirect(w http.ResponseWriter, target string) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Location", target)
	w.WriteHeader(http.StatusFound)
}

// refuse answers a person with a page, and a program with JSON.
func refuse(w http.ResponseWriter, r *http.Request, status int, message string) {
	if isNavigation(r) {
		showMessage(w, r, status, message)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(map[string]any{"ok": false, "message": message})
}
