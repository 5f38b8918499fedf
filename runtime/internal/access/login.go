package access

import (
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

const (
	loginPath = "/login"
	// userCookie holds a user's name, a colon and their sealed session, or else signedOutMark.
	userCookie = "rpdu2mqtt_user"
	// signedOutMark makes the bridge ignore Basic credentials, which a browser goes on sending until it is closed.
	signedOutMark = "signed-out"
	// longestForm is far more than any name and password.
	longestForm = 8 << 10
)

var (
	errNoSession = errors.New("there is no session")
	errSignedOut = errors.New("the user has signed out")
)

// serveLogin shows the sign-in page, and starts a session from its form.
func (a *Auth) serveLogin(w http.ResponseWriter, r *http.Request, gui model.Gui) {
	if r.Method != http.MethodPost {
		showForm(w, http.StatusOK, "", "")
		return
	}
	r.Body = http.MaxBytesReader(w, r.Body, longestForm)
	if err := r.ParseForm(); err != nil {
		showForm(w, http.StatusBadRequest, "", "The form is too large or incomplete.")
		return
	}
	acc := accountOf(gui, strings.TrimSpace(r.PostForm.Get("username")))
	err := a.checkPassword(w, r, acc, r.PostForm.Get("password"))
	if throttled, ok := errors.AsType[*ThrottledError](err); ok {
		showForm(w, http.StatusTooManyRequests, acc.name, throttled.announce(w))
		return
	} else if err != nil {
		showForm(w, http.StatusUnauthorized, acc.name, "The user name or password is wrong.")
		return
	}
	a.auditPassword(r, acc.name)
	setUserCookie(w, r, url.QueryEscape(acc.name)+":"+a.sessionJar(acc).seal(userCookie, newSession(a.now()), sessionLife), sessionLife)
	// The browser adds the fragment that names the page.
	w.Header().Set("Location", relativeTo(r, "/"))
	w.WriteHeader(http.StatusSeeOther)
}

func (a *Auth) logoutLocal(w http.ResponseWriter, r *http.Request, gui model.Gui) {
	if in, err := a.resumeSession(w, r, gui); err == nil {
		a.ended.add(a.now(), in.session)
	}
	setUserCookie(w, r, signedOutMark, 0)
	redirect(w, relativeTo(r, loginPath))
}

// resumeSession returns the sign-in of the request's cookie, with the role that its user has now.
func (a *Auth) resumeSession(w http.ResponseWriter, r *http.Request, gui model.Gui) (signIn, error) {
	cookie, err := r.Cookie(userCookieName(r))
	if err != nil {
		return signIn{}, errNoSession
	} else if cookie.Value == signedOutMark {
		return signIn{}, errSignedOut
	}
	name, box, _ := strings.Cut(cookie.Value, ":")
	name, _ = url.QueryUnescape(name) // A broken name is that of no user.
	acc := accountOf(gui, name)
	var s session
	genuine := acc.exists() && a.sessionJar(acc).open(userCookie, box, &s)
	if acc.exists() && !acc.hashed {
		// Anyone can make a cookie from a guess at a plain password, so each counts as a guess.
		if err := a.attempt(w, r, a.clientOf(r, acc), a.digest(acc, box), genuine); errors.As(err, new(*ThrottledError)) {
			return signIn{}, err
		}
	}
	if !genuine || a.ended.has(a.now(), s) {
		return signIn{}, errNoSession
	}
	return signIn{Caller: newCaller(acc.name, acc.grant), session: s}, nil
}

func (a *Auth) sessionJar(acc account) jar {
	return a.jar(a.sessionSecret(acc), "session of "+acc.name)
}

// userCookieName keeps two bridges on one host apart, since browsers share cookies among ports.
func userCookieName(r *http.Request) string {
	if public := publicURL(r); public.Port() != "" {
		return userCookie + "_" + public.Port()
	}
	return userCookie
}

// setUserCookie names no path. The browser then takes the folder of the sign-in page, whatever prefix a proxy has added.
func setUserCookie(w http.ResponseWriter, r *http.Request, value string, life time.Duration) {
	cookie := newCookie(r, userCookieName(r), value, int(life.Seconds())) //nolint:gosec // newCookie sets the attributes.
	cookie.Path = ""
	http.SetCookie(w, cookie)
}
