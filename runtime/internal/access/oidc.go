package access

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

const (
	sessionCookie = "rpdu2mqtt_session"
	// The state ends a login cookie's name, so that several tabs can sign in at once.
	loginCookie = "rpdu2mqtt_login_"
	loginLife   = 15 * time.Minute
	mostLogins  = 5
)

// login is a sign-in that has gone to the provider and not yet come back.
type login struct {
	Nonce    string `json:"nonce"`
	Verifier string `json:"verifier"`
	Target   string `json:"target"`
}

// oidcJar is the same in every process that has the same client secret.
func (a *Auth) oidcJar(o model.Oidc) jar {
	return a.jar(cmp.Or(o.ClientSecret.Reveal(), a.processSecret), fmt.Sprintf("oidc %q %q", o.Authority, o.ClientID))
}

func (a *Auth) signInOIDC(w http.ResponseWriter, r *http.Request, o model.Oidc) (signIn, bool) {
	var who identity
	hasSession := a.oidcJar(o).get(r, sessionCookie, &who) && !a.ended.has(a.now(), who.Session)
	grant, allowed := who.grant(o)
	switch {
	case r.Method == http.MethodGet && r.URL.Path == o.CallbackPath:
		a.finishLogin(w, r, o)
	case r.Method == http.MethodGet && r.URL.Path == logoutPath:
		a.logout(w, r, o)
	case hasSession && allowed:
		return signIn{Caller: newCaller(who.Name, grant), session: who.Session, identity: who}, true
	case isNavigation(r) && r.URL.Path == signedOutPath:
		showSignedOut(w, r)
	case isNavigation(r):
		a.beginLogin(w, r, o)
	default:
		refuse(w, r, http.StatusUnauthorized, "You are not signed in. Reload the page to sign in.")
	}
	return signIn{}, false
}

// reach returns the provider, or answers the request itself and returns nil.
func (a *Auth) reach(w http.ResponseWriter, r *http.Request, o model.Oidc) *provider {
	p, err := a.providers.get(r.Context(), o.Authority)
	if err != nil {
		a.log.Warn("The OpenID Connect provider cannot be reached", "issuer", o.Authority, "error", err)
		refuse(w, r, http.StatusBadGateway, "The sign-in provider cannot be reached. The bridge's log says why.")
		return nil
	}
	return p
}

func (a *Auth) beginLogin(w http.ResponseWriter, r *http.Request, o model.Oidc) {
	p := a.reach(w, r, o)
	if p == nil {
		return
	}
	dropAbandonedLogins(w, r)
	state := rand.Text()
	begun := login{Nonce: rand.Text(), Verifier: oauth2.GenerateVerifier(), Target: Prefix(r) + localTarget(r.URL)}
	a.oidcJar(o).put(w, r, loginCookie+state, begun, loginLife)
	redirect(w, p.client(r, o).AuthCodeURL(state, oidc.Nonce(begun.Nonce), oauth2.S256ChallengeOption(begun.Verifier)))
}

// dropAbandonedLogins keeps cookies from piling up until requests are too large.
func dropAbandonedLogins(w http.ResponseWriter, r *http.Request) {
	var names []string // Browsers send the oldest first.
	for _, cookie := range r.Cookies() {
		if strings.HasPrefix(cookie.Name, loginCookie) {
			names = append(names, cookie.Name)
		}
	}
	for ; len(names) >= mostLogins; names = names[1:] {
		dropCookie(w, r, names[0])
	}
}

func (a *Auth) finishLogin(w http.ResponseWriter, r *http.Request, o model.Oidc) {
	query, cookies := r.URL.Query(), a.oidcJar(o)
	name := loginCookie + query.Get("state")
	var begun login
	if !cookies.get(r, name, &begun) {
		refuse(w, r, http.StatusBadRequest, "This sign-in has expired, or began in another browser.")
		return
	}
	dropCookie(w, r, name)
	if code := query.Get("error"); code != "" {
		refuse(w, r, http.StatusBadRequest, "The provider refused the sign-in: "+cmp.Or(query.Get("error_description"), code))
		return
	}
	p := a.reach(w, r, o)
	if p == nil {
		return
	}
	claimed, idToken, err := p.redeem(r, o, begun)
	if err != nil {
		a.log.Warn("An OpenID Connect sign-in failed", "error", err)
		refuse(w, r, http.StatusBadRequest, "The sign-in failed. The bridge's log says why.")
		return
	}
	who := claimed.identity(o)
	if !who.allowed(o) {
		reason := claimed.refusal(o)
		a.log.Warn("Refused a sign-in", "reason", reason, "subject", who.Subject, "names", who.Aliases, "groups", who.Groups)
		a.Audit(who.Name, false, "signed in at the provider from "+r.RemoteAddr+", but is not allowed here")
		refuse(w, r, http.StatusForbidden, reason)
		return
	}
	a.log.Info("Signed in to the web interface", "user", who.Name)
	a.Audit(who.Name, true, "signed in through OpenID Connect from "+r.RemoteAddr)
	who.Session = newSession(a.now())
	cookies.put(w, r, sessionCookie, who, sessionLife)
	keepForLogout(w, r, o, cookies, idToken)
	redirect(w, begun.Target)
}
