package access

import (
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"testing"

	"golang.org/x/crypto/bcrypt"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

func hashed(password string) model.Secret {
	return model.Secret(must(bcrypt.GenerateFromPassword([]byte(password), bcrypt.MinCost)))
}

func withUsers() model.Gui {
	return model.Gui{AuthType: model.AuthBasic, Username: "admin", Users: &map[string]model.User{
		"root":        {Password: hashed("r00t"), Grant: model.Grant{Role: model.RoleAdmin}},
		"shop@a.test": {Password: hashed("pä ss"), Grant: model.Grant{Role: model.RoleOperator, Owners: []string{" b", "a", "b"}}},
		"plain":       {Password: "text", Grant: model.Grant{Role: model.RoleViewer}},
		"unset":       {Grant: model.Grant{Role: model.RoleAdmin}},
	}}
}

// setUser replaces the map, as a reload does.
func (s *site) setUser(name string, change func(*model.User)) {
	user := s.gui.AllUsers()[name]
	change(&user)
	s.gui.Users = new(maps.Clone(s.gui.AllUsers()))
	s.gui.AllUsers()[name] = user
}

func newBrowser() *visitor {
	v := newVisitor()
	v.header.Set("Accept", "text/html,*/*")
	return v
}

func (v *visitor) logIn(t *testing.T, status int, s *site, user, password string) *httptest.ResponseRecorder {
	t.Helper()
	v.form = url.Values{"username": {user}, "password": {password}}
	defer func() { v.form = nil }()
	return v.expect(t, status, s, http.MethodPost, loginPath)
}

func (v *visitor) caller(t *testing.T, s *site) string {
	t.Helper()
	v.get(t, 200, s, "/api/status")
	return fmt.Sprint(CallerOf(s.reached.Context()))
}

func TestAUserSignsInAndOut(t *testing.T) {
	s, v := newSite(withUsers()), newBrowser()
	for path, want := range map[string]string{"/": "./login", "/assets/app.js": "../login"} {
		if got := v.get(t, 302, s, path).Header().Get("Location"); got != want {
			t.Errorf("%s leads to %s, want %s", path, got, want)
		}
	}
	if page := v.logIn(t, 401, s, `"><b>`, "x").Body.String(); strings.Contains(page, "<b>") || !strings.Contains(page, "is wrong") {
		t.Errorf("the page is %s", page)
	}
	v.logIn(t, 401, s, "unset", "")
	v.logIn(t, 401, s, "admin", "")
	v.logIn(t, 401, s, "root", s.gui.AllUsers()["root"].Password.Reveal())
	v.logIn(t, 400, s, "root", strings.Repeat("x", longestForm))
	v.logIn(t, 303, s, " shop@a.test ", "pä ss")
	if got := v.caller(t, s); got != "{shop@a.test operator [a b]}" {
		t.Errorf("the caller is %s", got)
	}

	stream, thief := s.reached.Context(), &visitor{header: http.Header{}, cookies: maps.Clone(v.cookies)}
	if !StillSignedIn(stream) {
		t.Error("the sign-in has ended at once")
	}
	v.get(t, 302, s, logoutPath)
	v.get(t, 302, s, "/")
	thief.get(t, 401, s, "/api/status")
	if StillSignedIn(stream) {
		t.Error("a stream outlives the sign-out")
	}
}

func TestASessionFollowsTheSettingsInEveryProcess(t *testing.T) {
	for user, password := range map[string]string{"root": "r00t", "plain": "text"} {
		first, v := newSite(withUsers()), newBrowser()
		v.logIn(t, 303, first, user, password)
		s := newSite(first.gui)
		v.get(t, 200, s, "/")
		stream := s.reached.Context()
		s.setUser(user, func(u *model.User) { u.Role = model.RoleOperator })
		if got := v.caller(t, s); got != "{"+user+" operator []}" || StillSignedIn(stream) {
			t.Errorf("the caller is %s, and the old stream goes on: %t", got, StillSignedIn(stream))
		}
		stream = s.reached.Context()
		s.clock = s.clock.Add(2 * sessionLife)
		if v.get(t, 401, s, "/api/status"); StillSignedIn(stream) {
			t.Error("a stream outlives its session")
		}
		first.setUser(user, func(u *model.User) { u.Password = hashed("new") })
		v.get(t, 401, first, "/api/status")
	}
}

func TestASessionIsGoodOnlyForItsUser(t *testing.T) {
	s, v := newSite(withUsers()), newBrowser()
	s.setUser("root", func(u *model.User) { u.Password = s.gui.AllUsers()["shop@a.test"].Password })
	v.logIn(t, 303, s, "shop@a.test", "pä ss")
	_, box, _ := strings.Cut(v.cookies[userCookie], ":")
	for _, name := range []string{"root", "unset", "", "%"} {
		v.cookies[userCookie] = name + ":" + box
		v.get(t, 401, s, "/api/status")
	}
}

func TestScriptsKeepBasic(t *testing.T) {
	s := newSite(withUsers())
	for _, path := range []string{"/", "/api/status"} {
		if newVisitor().get(t, 401, s, path).Header().Get("WWW-Authenticate") == "" {
			t.Errorf("%s has no challenge", path)
		}
	}
	if got := newVisitor().as("root", "r00t").caller(t, s); got != "{root admin []}" {
		t.Errorf("the caller is %s", got)
	}
	s.setUser("root", func(u *model.User) { u.Password = hashed("new") })
	newVisitor().as("root", "r00t").get(t, 401, s, "/api/status")
}

func TestTheOnePasswordKeepsItsPromptAndCanSignOut(t *testing.T) {
	s, v := newSite(basic), newBrowser()
	if v.get(t, 401, s, "/").Header().Get("WWW-Authenticate") == "" {
		t.Error("there is no challenge")
	}
	v.as("admin", "pä:ss").get(t, 200, s, "/")
	v.get(t, 302, s, logoutPath)
	v.get(t, 401, s, "/api/status")
	v.logIn(t, 303, s, "admin", "pä:ss")
	if got := v.caller(t, s); got != "{admin admin []}" {
		t.Errorf("the caller is %s", got)
	}
}

func TestEveryWayOfGuessingIsSlowed(t *testing.T) {
	for name, guess := range map[string]func(s *site, i int){
		"the form": func(s *site, i int) { newBrowser().logIn(t, 401, s, "root", fmt.Sprint(i)) },
		"a made-up cookie": func(s *site, i int) {
			v := newVisitor()
			v.cookies[userCookie] = fmt.Sprint("plain:", i)
			v.get(t, 401, s, "/api/status")
		},
		"the browser of another user": func(s *site, i int) {
			v := newVisitor().as("plain", "text")
			v.get(t, 200, s, "/")
			v.as("root", fmt.Sprint(i)).get(t, 401, s, "/")
		},
	} {
		s := newSite(withUsers())
		for i := range freeFailures {
			guess(s, i)
		}
		if newBrowser().logIn(t, 429, s, "root", "r00t").Header().Get("Retry-After") != "1" {
			t.Errorf("%s: there is no Retry-After", name)
		}
	}
}

func TestGuessesAtOnceDoNotOutrunTheThrottle(t *testing.T) {
	s := newSite(withUsers())
	var guessers sync.WaitGroup
	for i := range 50 {
		guessers.Go(func() {
			r := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil)
			r.SetBasicAuth("root", fmt.Sprint(i))
			s.ServeHTTP(httptest.NewRecorder(), r)
		})
	}
	if guessers.Wait(); len(s.verdicts.known) != freeFailures {
		t.Errorf("%d guesses were checked, want %d", len(s.verdicts.known), freeFailures)
	}
}

func TestTheDecoyCostsAsMuchAsAStoredHash(t *testing.T) {
	if cost, err := bcrypt.Cost([]byte(decoyHash)); cost != bcrypt.DefaultCost {
		t.Errorf("the cost is %d: %v", cost, err)
	}
}

func TestTheLastAdminStays(t *testing.T) {
	r := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", nil)
	for i, c := range []struct {
		change func(*site)
		want   string
	}{
		{func(s *site) { s.setUser("root", func(u *model.User) { u.Role = model.RoleOperator }) }, "Gui.Users"},
		{func(s *site) { s.setUser("root", func(u *model.User) { u.Password = "" }) }, "Gui.Users"},
		{func(s *site) { s.gui.Users = nil }, "Gui.Users"},
		{func(s *site) { s.gui.Users, s.gui.Password = nil, "one" }, "<nil>"},
		{func(s *site) {
			s.gui.AuthType, s.gui.Oidc.AllowedGroups = model.AuthOidc, []string{"ops"}
			s.gui.Oidc.GroupRoles = map[string]model.Grant{"ops": {Role: model.RoleOperator}}
		}, "Gui.Oidc.GroupRoles"},
	} {
		s := newSite(withUsers())
		current := s.gui
		if c.change(s); blames(s.LocksOut(r, current, s.gui)) != c.want {
			t.Errorf("case %d: %v, want %s", i, s.LocksOut(r, current, s.gui), c.want)
		}
	}
}

func TestOnlyAPlainPathIsAPrefix(t *testing.T) {
	for header, want := range map[string]string{
		"/rack": "/rack", "/a/b.c/": "/a/b.c", "/rack, /inner": "/rack", "/": "", "rack": "",
		"//other.test": "", `/\other.test`: "", "/a/../b": "", "/a;Domain=x": "", "https://other.test": "",
	} {
		if got := Prefix(&http.Request{Header: http.Header{"X-Forwarded-Prefix": {header}}}); got != want {
			t.Errorf("%q gives %q, want %q", header, got, want)
		}
	}
}
