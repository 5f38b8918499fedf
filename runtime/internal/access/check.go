package access

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
)

// SettingError is the error of [Usable] and [Auth.LocksOut].
type SettingError struct {
	// Path is the dotted path of the setting to change.
	Path string
	// Reason continues a sentence that begins with the path.
	Reason string
}

func (e *SettingError) Error() string { return e.Path + " " + e.Reason }

// Usable says why nobody could sign in with these settings. It contacts nothing.
func Usable(gui model.Gui) error {
	switch gui.AuthType {
	case model.AuthNone:
		return nil
	case model.AuthOidc:
		return usableOIDC(gui.Oidc)
	}
	switch {
	case gui.Password == "" && config.HasPassword(gui):
		return nil
	case gui.Username == "":
		return &SettingError{"Gui.Username", "is missing"}
	case strings.Contains(gui.Username, ":"):
		return &SettingError{"Gui.Username", "holds a colon, which Basic sign-in cannot carry"}
	case gui.Password == "":
		return &SettingError{"Gui.Password", "is missing"}
	}
	return nil
}

func usableOIDC(o model.Oidc) error {
	issuer, err := url.Parse(strings.TrimSpace(o.Authority))
	callback := path.Clean(o.CallbackPath)
	switch {
	case err != nil || issuer.Host == "" || issuer.Scheme != "https" && issuer.Scheme != "http":
		return &SettingError{"Gui.Oidc.Authority", "must be the provider's URL, beginning with https://"}
	case o.ClientID == "":
		return &SettingError{"Gui.Oidc.ClientId", "is missing"}
	case !path.IsAbs(callback) || callback == "/" || callback == logoutPath || strings.HasPrefix(callback, "/api/") || strings.ContainsAny(callback, "?#"):
		return &SettingError{"Gui.Oidc.CallbackPath", "must be a path that serves nothing else, such as /signin-oidc"}
	}
	return nil
}

// LocksOut says why the user who made r, a request that passed through
// [Auth.Wrap], could not get back in if next replaced current. It contacts the
// provider only if its settings change, so an outage blocks no other save.
func (a *Auth) LocksOut(r *http.Request, current, next model.Gui) error {
	return locksOut(r, current, next, true)
}

// WouldLockOut is [Auth.LocksOut] for settings that are still being edited. It
// sends the stored client secret to no provider but the one it is stored for.
func (a *Auth) WouldLockOut(r *http.Request, current, next model.Gui) error {
	was, will := current.Oidc, next.Oidc
	return locksOut(r, current, next, was.Authority == will.Authority || was.ClientSecret == "" || was.ClientSecret != will.ClientSecret)
}

func locksOut(r *http.Request, current, next model.Gui, tryClient bool) error {
	if !next.Enabled {
		return &SettingError{"Gui.Enabled", "cannot be switched off from the web interface, which could not switch it on again; change it at the source"}
	}
	if err := cmp.Or(checkAdmins(current, next), Usable(next)); err != nil || next.AuthType != model.AuthOidc {
		return err
	}
	was, will := current.Oidc, next.Oidc
	sameProvider := current.AuthType == model.AuthOidc && was.Authority == will.Authority
	if !sameProvider || was.ClientID != will.ClientID || was.ClientSecret != will.ClientSecret {
		if err := tryProvider(r, will, tryClient); err != nil {
			return err
		}
	}
	if !sameProvider {
		return nil // Who the user is at another provider cannot be known.
	}
	who := signInOf(r.Context()).identity
	if !who.isAdmin(will) {
		return &SettingError{"Gui.Oidc.AllowedUsers", "would lock you out; list " + who.listedAs() + " or make one of your groups an admin"}
	}
	// The session's groups came from the old claim and scopes, and may not come again.
	if who.Groups = nil; !who.isAdmin(will) && (was.GroupsClaim != will.GroupsClaim || dropsScope(was, will)) {
		return &SettingError{"Gui.Oidc.AllowedUsers", "must list " + who.listedAs() + " while you change where groups come from"}
	}
	return nil
}

// checkAdmins refuses a change that leaves no admin, or that makes everyone one by the way.
func checkAdmins(current, next model.Gui) error {
	switch {
	case next.AuthType == model.AuthOidc && len(current.Oidc.GroupRoles) > 0 && !config.Restricted(next.Oidc):
		return &SettingError{"Gui.Oidc.GroupRoles", "would be empty, which makes every account at the provider an admin; keep one group, or list someone in AllowedUsers"}
	case config.HasAdmin(next):
	case next.AuthType == model.AuthOidc:
		return &SettingError{"Gui.Oidc.GroupRoles", "would leave no admin; give one group the role admin, or list someone in AllowedUsers"}
	case len(current.AllUsers())+len(next.AllUsers()) > 0:
		return &SettingError{"Gui.Users", "would leave no admin; keep one user with the role admin and a password"}
	}
	return nil
}

// SignInAgain tells a user how to sign in once next has replaced current. It is empty if they stay signed in.
func SignInAgain(user string, current, next model.Gui) string {
	was, will := current.Oidc, next.Oidc
	before, after := accountOf(current, user), accountOf(next, user)
	switch sameType := current.AuthType == next.AuthType; {
	case next.AuthType == model.AuthNone:
	case next.AuthType == model.AuthOidc:
		if !sameType || was.Authority != will.Authority || was.ClientID != will.ClientID || was.ClientSecret != will.ClientSecret {
			return "Sign in at the OpenID Connect provider."
		}
	case sameType && after.stored == before.stored:
	case sameType && after.exists():
		return "Sign in as " + user + " with the new password."
	case len(next.AllUsers()) > 0:
		return "Sign in as one of the users."
	case sameType && current.Password != next.Password:
		return "Sign in as " + next.Username + " with the new password."
	default:
		return "Sign in as " + next.Username + "."
	}
	return ""
}

func dropsScope(was, will model.Oidc) bool {
	kept := scopes(will)
	return slices.ContainsFunc(scopes(was), func(scope string) bool { return !slices.Contains(kept, scope) })
}

// tryProvider discovers the provider and, to try the client, redeems a made-up code there.
// Providers check the client before the code, so the refusal tells which of them was wrong.
func tryProvider(r *http.Request, o model.Oidc, tryClient bool) error {
	p, err := discover(r.Context(), o.Authority)
	if err != nil {
		reason, _, _ := strings.Cut(err.Error(), "\n") // The rest can be a whole web page.
		return &SettingError{"Gui.Oidc.Authority", fmt.Sprintf("does not answer as an OpenID Connect provider: %.200s", reason)}
	}
	if !tryClient {
		return nil
	}
	ctx, client := oidc.ClientContext(r.Context(), providerClient), p.client(r, o)
	var verdict error
	for _, style := range []oauth2.AuthStyle{oauth2.AuthStyleInHeader, oauth2.AuthStyleInParams} {
		client.Endpoint.AuthStyle = style
		_, err := client.Exchange(ctx, rand.Text(), oauth2.VerifierOption(oauth2.GenerateVerifier()))
		if refusal, ok := errors.AsType[*oauth2.RetrieveError](err); ok {
			switch refusal.ErrorCode {
			case "invalid_grant":
				return nil
			case "invalid_client", "unauthorized_client":
				verdict = &SettingError{"Gui.Oidc.ClientSecret", "and the client ID are not accepted by the provider"}
			}
		}
	}
	return verdict
}
