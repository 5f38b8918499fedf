// Package access decides who may use the web interface and the REST API, and in which role.
package access

import (
	"context"
	"crypto/rand"
	"log/slog"
	"net/http"
	"reflect"
	"sync"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
)

// Auth guards a handler with the sign-in method of the current settings.
type Auth struct {
	// Audit is told of each sign-in, and of the refused ones that are logged.
	Audit func(who string, accepted bool, message string)

	log       *slog.Logger
	now       func() time.Time
	origins   http.CrossOriginProtection
	providers providers
	// processSecret seals the cookies for which the settings hold no secret.
	processSecret string
	// Browsers that have signed in before are counted apart, so that guesses
	// from their address, which behind a proxy is everyone's, do not bar them.
	strangers, regulars throttle
	visits              visits
	verdicts            verdicts
	ended               endedSessions
	// stretched has the session secret of each plain password.
	stretched sync.Map

	mu      sync.Mutex
	inForce model.Gui
}

// New returns an Auth. It contacts no provider until someone signs in.
func New(log *slog.Logger) *Auth {
	return &Auth{Audit: func(string, bool, string) {}, log: log, now: time.Now, processSecret: rand.Text()}
}

// signIn is how a request to the web interface was admitted.
type signIn struct {
	Caller
	session session
	// identity is what an OpenID Connect provider said of the user.
	identity identity
	// holds reports whether the request would still be admitted in the same way.
	holds func() bool
}

type signInKey struct{}

func signInOf(ctx context.Context) signIn {
	in, _ := ctx.Value(signInKey{}).(signIn)
	return in
}

// StillSignedIn is for a request that stays open. It reports false once its session has ended, or the settings that admitted it have changed.
func StillSignedIn(ctx context.Context) bool {
	holds := signInOf(ctx).holds
	return holds != nil && holds()
}

// Wrap lets only signed-in users reach next, and no other site write to it. It
// calls settings, which must have the defaults filled in, on every request.
func (a *Auth) Wrap(settings func() model.Gui, next http.Handler) http.Handler {
	a.observe(settings)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		setSecurityHeaders(w.Header())
		if a.crossOrigin(r) {
			refuse(w, r, http.StatusForbidden, "Another site may not make changes here.")
			return
		}
		gui := a.observe(settings)
		in, ok := a.signIn(w, r, gui)
		if !ok {
			return
		}
		in.holds = func() bool { return !a.ended.has(a.now(), in.session) && reflect.DeepEqual(gui, settings()) }
		next.ServeHTTP(w, r.WithContext(context.WithValue(WithCaller(r.Context(), in.Caller), signInKey{}, in)))
	})
}

// signIn identifies the user, or answers the request itself and reports false.
func (a *Auth) signIn(w http.ResponseWriter, r *http.Request, gui model.Gui) (signIn, bool) {
	if err := Usable(gui); err != nil {
		refuse(w, r, http.StatusServiceUnavailable, "Nobody can sign in: "+err.Error()+".")
		return signIn{}, false
	}
	switch gui.AuthType {
	case model.AuthNone:
		return signIn{Caller: newCaller("", config.FullControl())}, true
	case model.AuthOidc:
		return a.signInOIDC(w, r, gui.Oidc)
	default:
		return a.signInLocal(w, r, gui)
	}
}

// observe returns the settings, and logs a warning when they change to a weak sign-in.
func (a *Auth) observe(settings func() model.Gui) model.Gui {
	a.mu.Lock()
	defer a.mu.Unlock()
	gui := settings()
	if reflect.DeepEqual(gui, a.inForce) {
		return gui
	}
	a.inForce = gui
	switch {
	case !gui.Enabled:
	case gui.AuthType == model.AuthNone:
		a.log.Warn("The web interface has no sign-in: anyone who reaches its port can switch outlets and change the settings")
	case gui.AuthType == model.AuthOidc && !config.Restricted(gui.Oidc):
		a.log.Warn("Every account at the OpenID Connect provider has full control: set Gui.Oidc.AllowedUsers, AllowedGroups or GroupRoles to narrow that")
	}
	return gui
}

// crossOrigin reports whether another site made the browser send this write.
func (a *Auth) crossOrigin(r *http.Request) bool {
	// Over plain HTTP the check compares Origin with Host, which a proxy may have
	// replaced. A page cannot forge the forwarded header without a CORS grant.
	asSent := *r
	asSent.Host = publicURL(r).Host
	return a.origins.Check(&asSent) != nil
}
