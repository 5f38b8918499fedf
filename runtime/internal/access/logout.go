package access

import (
	"net/http"
	"net/url"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

const (
	logoutPath = "/logout"
	// signedOutPath is where the provider returns to. At the GUI itself, a new sign-in would begin.
	signedOutPath = "/signed-out"
	// idTokenCookie holds the ID token, which providers ask for before they return anyone.
	idTokenCookie = "rpdu2mqtt_id_token" //nolint:gosec // A cookie's name.
	// longestIDToken is what fits in a cookie's 4 KB once it is sealed.
	longestIDToken = 2900
)

// keepForLogout stores the ID token of a new session, if sign-out is to use it.
func keepForLogout(w http.ResponseWriter, r *http.Request, o model.Oidc, cookies jar, idToken string) {
	if o.ReturnAfterSignOut && len(idToken) <= longestIDToken {
		cookies.put(w, r, idTokenCookie, idToken, sessionLife)
	} else {
		dropIDToken(w, r)
	}
}

func dropIDToken(w http.ResponseWriter, r *http.Request) {
	if len(r.CookiesNamed(idTokenCookie)) > 0 {
		dropCookie(w, r, idTokenCookie)
	}
}

// logout ends the session here, and then at the provider (OpenID Connect RP-Initiated Logout 1.0).
func (a *Auth) logout(w http.ResponseWriter, r *http.Request, o model.Oidc) {
	if who := new(identity); a.oidcJar(o).get(r, sessionCookie, who) {
		a.ended.add(a.now(), who.Session)
	}
	dropCookie(w, r, sessionCookie)
	dropIDToken(w, r)
	p, err := a.providers.get(r.Context(), o.Authority)
	if err != nil {
		showSignedOut(w, r)
		return
	}
	end, err := url.Parse(p.metadata.EndSession)
	if err != nil || !end.IsAbs() {
		showSignedOut(w, r)
		return
	}
	query := end.Query()
	query.Set("client_id", o.ClientID)
	// Providers refuse the whole sign-out if the address is not registered, and some if the token is missing.
	var idToken string
	if o.ReturnAfterSignOut && a.oidcJar(o).get(r, idTokenCookie, &idToken) {
		back := publicURL(r)
		back.Path += signedOutPath
		query.Set("id_token_hint", idToken)
		query.Set("post_logout_redirect_uri", back.String())
	}
	end.RawQuery = query.Encode()
	redirect(w, end.String())
}

func showSignedOut(w http.ResponseWriter, r *http.Request) {
	showMessage(w, r, http.StatusOK, "You are signed out.")
}
