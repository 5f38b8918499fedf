package access

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

// site is a guarded handler that answers with the user's name, on a clock of its own.
type site struct {
	*Auth
	http.Handler
	gui     model.Gui
	clock   time.Time
	logged  bytes.Buffer
	reached *http.Request
}

func newSite(gui model.Gui) *site {
	s := &site{gui: gui, clock: time.Now()}
	s.gui.Enabled = true
	s.Auth = New(slog.New(slog.NewTextHandler(&s.logged, nil)))
	s.now = func() time.Time { return s.clock }
	s.Handler = s.Wrap(func() model.Gui { return s.gui }, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.reached = r
		_, _ = io.WriteString(w, CallerOf(r.Context()).Name)
	}))
	return s
}

// visitor keeps cookies, as a browser does.
type visitor struct {
	header  http.Header
	cookies map[string]string
	form    url.Values
}

func newVisitor() *visitor { return &visitor{header: http.Header{}, cookies: map[string]string{}} }

func (v *visitor) as(user, password string) *visitor {
	(&http.Request{Header: v.header}).SetBasicAuth(user, password)
	return v
}

func (v *visitor) expect(t *testing.T, status int, h http.Handler, method, target string) *httptest.ResponseRecorder {
	t.Helper()
	r, w := httptest.NewRequest(method, target, strings.NewReader(v.form.Encode())), httptest.NewRecorder()
	r.Header = v.header.Clone()
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for name, value := range v.cookies {
		r.AddCookie(&http.Cookie{Name: name, Value: value})
	}
	h.ServeHTTP(w, r)
	for _, line := range w.Header().Values("Set-Cookie") {
		cookie := must(http.ParseSetCookie(line))
		if v.cookies[cookie.Name] = cookie.Value; cookie.MaxAge < 0 {
			delete(v.cookies, cookie.Name)
		}
	}
	if w.Code != status {
		t.Fatalf("%s %s: status %d, want %d: %s", method, target, w.Code, status, w.Body)
	}
	return w
}

func (v *visitor) get(t *testing.T, status int, h http.Handler, target string) *httptest.ResponseRecorder {
	t.Helper()
	return v.expect(t, status, h, http.MethodGet, target)
}

// blames returns the setting that an error names.
func blames(err error) string {
	if setting, ok := errors.AsType[*SettingError](err); ok {
		return setting.Path
	}
	return fmt.Sprint(err)
}

var basic = model.Gui{AuthType: model.AuthBasic, Username: "admin", Password: "pä:ss"}

func TestBasicFollowsTheSettings(t *testing.T) {
	s := newSite(basic)
	refusal := newVisitor().get(t, 401, s, "/").Header()
	if !strings.HasPrefix(refusal.Get("WWW-Authenticate"), `Basic realm="rPDU2MQTT"`) || !strings.HasPrefix(refusal.Get("Content-Security-Policy"), "default-src 'self';") {
		t.Errorf("headers: %v", refusal)
	}
	newVisitor().as("root", "pä:ss").get(t, 401, s, "/")
	admin := newVisitor().as("admin", "pä:ss")
	if user := admin.get(t, 200, s, "/").Body.String(); user != "admin" {
		t.Errorf("user = %q", user)
	}
	s.gui.Password = "new"
	for range 3 * freeFailures { // One old password, however often, is no guessing.
		admin.get(t, 401, s, "/")
	}
	admin.header.Set("X-Requested-With", "fetch")
	if prompt := admin.get(t, 401, s, "/api/status").Header().Get("WWW-Authenticate"); prompt != "" {
		t.Errorf("a page's own request opens the browser's prompt: %s", prompt)
	}
	admin.as("admin", "new").get(t, 200, s, "/")
	s.gui.Password = ""
	admin.as("admin", "").get(t, 503, s, "/")
	s.gui.AuthType = model.AuthNone
	newVisitor().get(t, 200, s, "/")
	newVisitor().get(t, 200, s, "/")
	if n := strings.Count(s.logged.String(), "no sign-in"); n != 1 {
		t.Errorf("%d warnings, want 1", n)
	}
}

func TestWrongPasswordsAreSlowedWithoutBarringTheAdmin(t *testing.T) {
	s := newSite(basic)
	regular := newVisitor().as("admin", "pä:ss")
	regular.get(t, 200, s, "/")
	for i := range 100 {
		if i >= freeFailures {
			newVisitor().as("admin", "pä:ss").get(t, 429, s, "/")
			regular.get(t, 200, s, "/")
			s.clock = s.clock.Add(longestWait)
		}
		newVisitor().as("admin", fmt.Sprint(i)).get(t, 401, s, "/")
	}
	if wait := newVisitor().as("admin", "x").get(t, 429, s, "/").Header().Get("Retry-After"); wait != "30" {
		t.Errorf("Retry-After = %q", wait)
	}
	s.clock = s.clock.Add(longestWait)
	newVisitor().as("admin", "pä:ss").get(t, 200, s, "/")
}

func TestAnIPv6HostIsOneClient(t *testing.T) {
	if a, b, c := network("[2001:db8::1]:1"), network("[2001:db8::2]:2"), network("[2001:db8:1::1]:1"); a != b || a == c {
		t.Errorf("networks: %s, %s, %s", a, b, c)
	}
}

func TestOtherSitesCannotWrite(t *testing.T) {
	for _, gui := range []model.Gui{basic, {AuthType: model.AuthNone}} {
		for _, c := range []struct {
			header http.Header
			status int
		}{
			{http.Header{}, 200},
			{http.Header{"Origin": {"http://example.com"}}, 200},
			{http.Header{"Origin": {"http://pdu.test"}, "X-Forwarded-Host": {"pdu.test"}}, 200},
			{http.Header{"Origin": {"http://other.test"}}, 403},
			{http.Header{"Origin": {"null"}}, 403},
			{http.Header{"Sec-Fetch-Site": {"same-site"}}, 403},
		} {
			v := newVisitor()
			v.header = c.header
			v.as("admin", "pä:ss").expect(t, c.status, newSite(gui), http.MethodPost, "/api/control")
		}
	}
}

func TestUnusableSettingsNameTheirCause(t *testing.T) {
	oidc := func(o model.Oidc) model.Gui { return model.Gui{AuthType: model.AuthOidc, Oidc: o} }
	for path, gui := range map[string]model.Gui{
		"Gui.Username":          {Username: "a:b", Password: "x"},
		"Gui.Password":          {Username: "admin"},
		"Gui.Oidc.Authority":    oidc(model.Oidc{Authority: "id.test"}),
		"Gui.Oidc.ClientId":     oidc(model.Oidc{Authority: "https://id.test"}),
		"Gui.Oidc.CallbackPath": oidc(model.Oidc{Authority: "https://id.test", ClientID: "c", CallbackPath: "/"}),
	} {
		if got := blames(Usable(gui)); got != path {
			t.Errorf("blames %s, want %s", got, path)
		}
	}
}

func TestABasicSignInIsAuditedOnceForEachVisit(t *testing.T) {
	s := newSite(basic)
	var trail []string
	s.Audit = func(who string, accepted bool, _ string) { trail = append(trail, fmt.Sprint(who, " ", accepted)) }
	newVisitor().get(t, 401, s, "/")
	for _, pause := range []time.Duration{0, visitPause, visitPause, visitPause + time.Second} {
		s.clock = s.clock.Add(pause)
		newVisitor().as("admin", "pä:ss").get(t, 200, s, "/")
	}
	for range 3 {
		newVisitor().as("my-password", "").get(t, 401, s, "/")
	}
	if got, want := strings.Join(trail, ", "), "admin true, admin true, 192.0.2.1:1234 false"; got != want {
		t.Errorf("the trail is %q, want %q", got, want)
	}
}
