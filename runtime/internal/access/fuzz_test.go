package access

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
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

func FuzzKey(f *testing.F) {
	settings := model.API{APIKey: "sesame", Tokens: &map[string]model.Token{
		"ops":     {Key: "barley", Grant: model.Grant{Role: model.RoleOperator}},
		"expired": {Key: "millet", Expires: "2020-01-01", Grant: model.Grant{Role: model.RoleAdmin}},
		"unset":   {Grant: model.Grant{Role: model.RoleAdmin}},
	}}
	roles := map[string]model.Role{"sesame": model.RoleAdmin, "barley": model.RoleOperator}
	bearer := regexp.MustCompile(`^(?i:bearer) [\s\v\x{85}\pZ]*(\w+)[\s\v\x{85}\pZ]*$`)
	f.Add("sesame", "")
	f.Add("", "bEaReR  barley")
	f.Add("", "Basic sesame")
	f.Add("", "Bearer ")
	f.Add("millet", "Bearer sesame")
	f.Fuzz(func(t *testing.T, key, authorization string) {
		r := &http.Request{Header: http.Header{"Authorization": {authorization}}}
		r.Header.Set(api.KeyHeader, key)
		if found := bearer.FindStringSubmatch(authorization); key == "" && found != nil {
			key = found[1]
		}
		caller, err := NewKeys(slog.New(slog.DiscardHandler)).Identify(r, settings, true)
		if want := roles[key]; caller.Role != want || (err == nil) != (want != "") {
			t.Errorf("got the role %q and %v, want %q", caller.Role, err, want)
		}
	})
}

func FuzzSignIn(f *testing.F) {
	s := newSite(model.Gui{AuthType: model.AuthBasic, Users: &map[string]model.User{
		"root":  {Password: hashed("r00t"), Grant: model.Grant{Role: model.RoleAdmin}},
		"ann":   {Password: hashed("barley"), Grant: model.Grant{Role: model.RoleViewer}},
		"unset": {Grant: model.Grant{Role: model.RoleAdmin}},
	}})
	// Each process of a fuzzing run has another salt and nonce, so the input has a placeholder for the session.
	const placeholder = "BOX"
	box := s.sessionJar(accountOf(s.gui, "ann")).seal(userCookie, newSession(s.clock), sessionLife)
	f.Add(userCookie+"=ann:BOX", "")
	f.Add("a=b; "+userCookie+"=%61nn:BOX", "root:wrong")
	f.Add(userCookie+"=root:BOX", "")
	f.Add(userCookie+"=unset:", "root:r00t")
	f.Add(userCookie+"="+signedOutMark, "root:r00t")
	f.Fuzz(func(t *testing.T, cookies, login string) {
		s.reached, s.strangers = nil, throttle{}
		s.logged.Reset()
		r := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/api/status", nil)
		r.Header.Set("Cookie", strings.ReplaceAll(cookies, placeholder, box))
		r.Header.Set("Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(login)))
		// For an unknown name, the decoy hash would leave the fuzzer a few runs a second.
		if name, password, _ := r.BasicAuth(); !accountOf(s.gui, name).exists() {
			s.verdicts.put(s.digest(accountOf(s.gui, name), password), false)
		}
		s.ServeHTTP(httptest.NewRecorder(), r)
		if s.reached == nil {
			if cookies == userCookie+"=ann:BOX" || login == "root:r00t" && !strings.Contains(cookies, signedOutMark) {
				t.Error("a genuine sign-in is refused")
			}
			return
		}
		// bcrypt repeats a password after a NUL, so it cannot tell one from its repetitions.
		login, _, _ = strings.Cut(login, "\x00")
		switch caller := CallerOf(s.reached.Context()); {
		case caller.Name == "root" && login == "root:r00t":
		case caller.Name == "ann" && caller.Role == model.RoleViewer && (login == "ann:barley" || strings.Contains(cookies, placeholder)):
		default:
			t.Errorf("signed in as %v", caller)
		}
	})
}

func FuzzClaims(f *testing.F) {
	o := model.Oidc{
		GroupsClaim: "realm.roles", AllowedUsers: []string{"kim@a.test"},
		GroupRoles: map[string]model.Grant{"ops": {Role: model.RoleOperator}, "staff": {Role: model.RoleViewer}},
	}
	jar := (&Auth{now: time.Now}).jar("secret", "scope")
	listed := regexp.MustCompile(`^[Kk][Ii][Mm]@[Aa]\.[Tt][Ee][Ss][Tt]$`)
	f.Add("kim", "Kim@a.test", `true`, "", uint8(0))
	f.Add("kim@a.test", "kim@a.test", `"false"`, "staff", uint8(1))
	f.Add("", "\u212aim@a.test", `"true"`, "staff,ops", uint8(1))
	f.Add("kim", "", `null`, "R&D > Labs,QA & Ops", uint8(100))
	f.Fuzz(func(t *testing.T, user, email, verified, groupList string, copies uint8) {
		groups := slices.Repeat(strings.Split(groupList, ","), int(copies))
		text, err := json.Marshal(map[string]any{
			"sub": "1", "preferred_username": user, "email": email, "email_verified": json.RawMessage(verified),
			"realm": map[string]any{"roles": groups},
		})
		var c claims
		if err != nil || json.Unmarshal(text, &c) != nil {
			return
		}
		var want model.Role
		switch verified := c["email_verified"]; {
		case listed.MatchString(email) && (verified == true || verified == "true"):
			want = model.RoleAdmin
		case slices.Contains(groups, "ops"):
			want = model.RoleOperator
		case slices.Contains(groups, "staff"):
			want = model.RoleViewer
		}

		who := c.identity(o)
		who.Session = newSession(time.Now())
		cookie := jar.seal(sessionCookie, who, sessionLife)
		if size := len(sessionCookie + cookie); size > 4096 && len(user+email) < 100 {
			t.Errorf("a browser would drop this cookie of %d bytes", size)
		}
		var back identity
		if !jar.open(sessionCookie, cookie, &back) {
			t.Fatal("the cookie does not open")
		}
		if grant, allowed := back.grant(o); grant.Role != want || allowed != (want != "") {
			t.Errorf("got the role %q, allowed %v; want %q", grant.Role, allowed, want)
		}
	})
}
