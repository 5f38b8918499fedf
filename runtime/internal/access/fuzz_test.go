package access

import (
	"cmp"
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"
	"time"
	"unicode/utf8"
)

func FuzzCookie(f *testing.F) {
	jar := (&Auth{now: time.Now}).jar("secret", "scope")
	f.Add("ada", 0, byte(0))
	f.Add("a;b", 20, byte(1))
	f.Fuzz(func(t *testing.T, user string, at int, flip byte) {
		if !utf8.ValidString(user) {
			return
		}
		text := []byte(jar.seal("session", user, time.Hour))
		text[uint(at)%uint(len(text)-1)] ^= flip // The last character has bits to spare.
		var got string
		if opened := jar.open("session", string(text), &got); opened != (flip == 0) || opened && got != user {
			t.Errorf("opened: %v, with %q", opened, got)
		}
		if jar.open("other", string(text), &got) || jar.open("session", user, &got) {
			t.Error("a cookie opens that was not sealed under its name")
		}
	})
}

func FuzzRedirect(f *testing.F) {
	f.Add("/rack/, /inner", "/outlets?x=1")
	f.Add("//other.example", "//other.example/a")
	f.Add("/a/../b;c", `/\other.example`)
	f.Fuzz(func(t *testing.T, prefix, target string) {
		u, err := url.ParseRequestURI(target)
		if err != nil {
			return
		}
		r := &http.Request{URL: u, Host: "bridge", Header: http.Header{"X-Forwarded-Prefix": {prefix}}}
		for _, link := range []string{Prefix(r) + localTarget(u), relativeTo(r, loginPath)} {
			// Browsers take a backslash for a slash.
			if to, err := url.Parse(strings.ReplaceAll(link, `\`, "/")); err != nil || to.Host != "" || to.Scheme != "" {
				t.Errorf("%q may lead to another site: %v", link, err)
			}
		}
		if cookie := newCookie(r, "name", "value", 0); cookie.Valid() != nil || path.Clean(cookie.Path) != cmp.Or(Prefix(r), "/") {
			t.Errorf("a cookie gets the path %q", cookie.Path)
		}
	})
}
