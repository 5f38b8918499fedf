package access

import (
	"crypto/rand"
	"errors"
	"net/http"
	"net/netip"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

const (
	// browserCookie marks a browser that has signed in. It grants no access.
	browserCookie = "rpdu2mqtt_browser"
	browserLife   = 365 * 24 * time.Hour
)

var errWrongPassword = errors.New("the user name or password is wrong")

// signInLocal identifies a user by a session or by Basic credentials.
func (a *Auth) signInLocal(w http.ResponseWriter, r *http.Request, gui model.Gui) (signIn, bool) {
	switch r.URL.Path {
	case loginPath:
		a.serveLogin(w, r, gui)
		return signIn{}, false
	case logoutPath:
		a.logoutLocal(w, r, gui)
		return signIn{}, false
	}
	in, err := a.resumeSession(w, r, gui)
	if errors.Is(err, errNoSession) {
		in, err = a.signInBasic(w, r, gui)
	}
	wrong := errors.Is(err, errWrongPassword)
	hasCookie := len(r.CookiesNamed(userCookieName(r))) > 0
	usesPage, fromApp := len(gui.AllUsers()) > 0 || hasCookie, r.Header.Get("X-Requested-With") != ""
	switch throttled, isThrottled := errors.AsType[*ThrottledError](err); {
	case err == nil:
		return in, true
	case usesPage && wantsPage(r):
		redirect(w, relativeTo(r, loginPath))
	case isThrottled:
		refuse(w, r, http.StatusTooManyRequests, throttled.announce(w))
	case fromApp && wrong:
		// A challenge would open the browser's prompt out of nowhere. The page says why, and then asks.
		refuse(w, r, http.StatusUnauthorized, "The user name or password has changed. Sign in again.")
	case hasCookie, usesPage && fromApp:
		refuse(w, r, http.StatusUnauthorized, "Your sign-in has ended. Sign in again.")
	case wrong:
		challenge(w, r, "The user name or password is wrong.")
	default:
		challenge(w, r, "Sign in to continue.")
	}
	return signIn{}, false
}

func (a *Auth) signInBasic(w http.ResponseWriter, r *http.Request, gui model.Gui) (signIn, error) {
	name, password, given := r.BasicAuth()
	if !given {
		return signIn{}, errNoSession
	}
	acc := accountOf(gui, name)
	if err := a.checkPassword(w, r, acc, password); err != nil {
		return signIn{}, err
	}
	if a.visits.begins(a.now(), network(r.RemoteAddr), a.digest(acc, password)) {
		a.auditPassword(r, name)
	}
	return signIn{Caller: newCaller(name, acc.grant)}, nil
}

func (a *Auth) auditPassword(r *http.Request, name string) {
	a.Audit(name, true, "signed in with a password from "+r.RemoteAddr)
}

// checkPassword returns nil, [errWrongPassword] or a [*ThrottledError].
func (a *Auth) checkPassword(w http.ResponseWriter, r *http.Request, acc account, password string) error {
	guess, from := a.digest(acc, password), a.clientOf(r, acc)
	right, known := a.verdicts.get(guess)
	if !known {
		a.verdicts.turn.Lock()
		defer a.verdicts.turn.Unlock()
		if wait := from.limit.wait(a.now(), from.id); wait > 0 {
			return throttledFor("passwords", wait)
		}
		if right, known = a.verdicts.get(guess); !known {
			right = acc.hasPassword(password)
			a.verdicts.put(guess, right)
		}
	}
	err := a.attempt(w, r, from, guess, right)
	if errors.Is(err, errWrongPassword) && from.limit.worthLogging(a.now(), from.id) {
		// The name is left out: it is often a password typed in the wrong box.
		a.log.Warn("Wrong user name or password for the web interface", "from", r.RemoteAddr)
		a.Audit(r.RemoteAddr, false, err.Error())
	}
	return err
}

// client is whom a guess at one user's password is counted against.
type client struct {
	limit    *throttle
	id, user string
}

// clientOf trusts a browser only with the user who signed in there. Otherwise any user could
// collect cookies, and so get many more guesses at the password of an admin.
func (a *Auth) clientOf(r *http.Request, acc account) client {
	from := client{limit: &a.regulars, user: acc.name}
	if !a.browserJar(acc.name).get(r, browserCookie, &from.id) {
		from.limit, from.id = &a.strangers, network(r.RemoteAddr)
	}
	return from
}

func (a *Auth) browserJar(user string) jar { return a.jar(a.processSecret, "browser of "+user) }

// attempt counts a guess. While a client has to wait, a right guess gets the same answer as a wrong one.
func (a *Auth) attempt(w http.ResponseWriter, r *http.Request, from client, guess digest, right bool) error {
	switch wait := from.limit.attempt(a.now(), from.id, guess, right); {
	case wait > 0:
		return throttledFor("passwords", wait)
	case !right:
		return errWrongPassword
	case from.limit == &a.strangers:
		a.browserJar(from.user).put(w, r, browserCookie, rand.Text(), browserLife)
	}
	return nil
}

func challenge(w http.ResponseWriter, r *http.Request, message string) {
	w.Header().Set("WWW-Authenticate", `Basic realm="rPDU2MQTT", charset="UTF-8"`)
	refuse(w, r, http.StatusUnauthorized, message)
}

// network is the peer's address, or its /64, all of which one IPv6 host can use.
// X-Forwarded-For is no help here, as a guesser can write anything in it.
func network(remoteAddr string) string {
	peer, err := netip.ParseAddrPort(remoteAddr)
	if err != nil {
		return remoteAddr
	}
	addr := peer.Addr().Unmap()
	if addr.Is4() {
		return addr.String()
	}
	return netip.PrefixFrom(addr, 64).Masked().String()
}
