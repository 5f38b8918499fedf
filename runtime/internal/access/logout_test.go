package access

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/golang-jwt/jwt/v5"
	"github.com/oauth2-proxy/mockoidc"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

// withEndSession adds a logout page to the provider's metadata.
func withEndSession(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != mockoidc.DiscoveryEndpoint {
			next.ServeHTTP(w, r)
			return
		}
		original := httptest.NewRecorder()
		next.ServeHTTP(original, r)
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write([]byte(strings.Replace(original.Body.String(), "{", `{"end_session_endpoint":"https://id.test/end?realm=home",`, 1)))
	})
}

func TestSignOutAsksToReturnOnlyIfTheProviderCanAgree(t *testing.T) {
	for name, c := range map[string]struct {
		enabled bool
		padding int
		returns bool
	}{
		"not registered": {false, 0, false},
		"registered":     {true, 0, true},
		"long token":     {true, 1550, true},
		"token too long": {true, 2200, false},
	} {
		t.Run(name, func(t *testing.T) {
			m, gui := startProvider(t, withEndSession, signingWithHS256("short secret", func(content jwt.MapClaims) {
				content["padding"] = strings.Repeat("x", c.padding)
			}))
			gui.Oidc.ReturnAfterSignOut = c.enabled
			s, v := newSite(gui), newVisitor()
			v.header.Set("X-Forwarded-Proto", "https")
			v.get(t, 302, s, v.authorize(t, m, s, "/"))
			if size := len(idTokenCookie + v.cookies[idTokenCookie]); size > 4096 {
				t.Errorf("the cookie has %d bytes", size)
			}

			got := must(url.Parse(v.get(t, 302, s, "/logout").Header().Get("Location"))).Query()
			want := url.Values{"realm": {"home"}, "client_id": {m.ClientID}}
			if c.returns {
				hint := got.Get("id_token_hint")
				if _, err := sharedKey(gui.Oidc.ClientSecret).VerifySignature(t.Context(), hint); err != nil {
					t.Errorf("the hint is not the provider's token: %v", err)
				}
				want.Set("id_token_hint", hint)
				want.Set("post_logout_redirect_uri", "https://example.com/signed-out")
			}
			if got.Encode() != want.Encode() || len(v.cookies) > 0 {
				t.Errorf("got %v with the cookies %v, want %v", got, v.cookies, want)
			}
			if page := v.get(t, 200, s, "/signed-out").Body.String(); !strings.Contains(page, "You are signed out.") {
				t.Errorf("page %q", page)
			}
		})
	}
}

func TestSignInAgain(t *testing.T) {
	const atProvider = "Sign in at the OpenID Connect provider."
	for i, c := range []struct {
		from   model.AuthType
		change func(*model.Gui)
		want   string
	}{
		{model.AuthBasic, func(g *model.Gui) { g.Password = "new" }, "Sign in as admin with the new password."},
		{model.AuthBasic, func(g *model.Gui) { g.Username = "kim" }, "Sign in as kim."},
		{model.AuthBasic, func(g *model.Gui) { g.AuthType = model.AuthOidc }, atProvider},
		{model.AuthBasic, func(g *model.Gui) { g.AuthType = model.AuthNone }, ""},
		{model.AuthBasic, func(g *model.Gui) { g.Oidc.ClientSecret = "new" }, ""},
		{model.AuthNone, func(g *model.Gui) { g.AuthType = model.AuthBasic }, "Sign in as admin."},
		{model.AuthOidc, func(g *model.Gui) { g.Oidc.ClientSecret = "new" }, atProvider},
		{model.AuthOidc, func(g *model.Gui) { g.Password, g.Oidc.Scopes = "new", "openid" }, ""},
	} {
		current := basic
		current.AuthType = c.from
		next := current
		c.change(&next)
		if got := SignInAgain("admin", current, next); got != c.want {
			t.Errorf("case %d: %q, want %q", i, got, c.want)
		}
	}
}
