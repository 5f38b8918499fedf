package config

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/crypto/bcrypt"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

// shortestKey is the length below which a token's key gets a warning.
const shortestKey = 16

var (
	bcryptHash = regexp.MustCompile(`^\$2[aby]\$(0[4-9]|1[0-6])\$[./A-Za-z0-9]{53}$`)
	// anyHash matches the start of what htpasswd and mkpasswd print.
	anyHash = regexp.MustCompile(`^(\S+:)?(\$(2[a-z]?|apr1|argon2\w*|[156y])\$|\{SHA\})`)
)

// IsPasswordHash reports whether a user's Password is a hash, and not the password itself.
func IsPasswordHash(password string) bool { return bcryptHash.MatchString(password) }

// HashPassword returns what a save stores for a user's Password. A hash stays as it is, even a broken one, which the
// loader then refuses. It fails for a password of more than 72 bytes.
func HashPassword(password string) (string, error) {
	if anyHash.MatchString(password) {
		return password, nil
	}
	hash, err := bcrypt.GenerateFromPassword([]byte(password), bcrypt.DefaultCost)
	return string(hash), err
}

// Expiry returns when a token stops working, or the zero time if it never does.
func Expiry(token model.Token) (time.Time, error) {
	switch text := strings.TrimSpace(token.Expires); len(text) {
	case 0:
		return time.Time{}, nil
	case len(time.DateOnly):
		return time.Parse(time.DateOnly, text)
	default:
		return time.Parse(time.RFC3339, text)
	}
}

// HasPassword reports whether anyone can sign in to the web interface with a password.
func HasPassword(gui model.Gui) bool {
	return gui.Password != "" || slices.ContainsFunc(slices.Collect(maps.Values(gui.AllUsers())), func(u model.User) bool { return u.Password != "" })
}

// HasAdmin reports whether anyone can sign in to the web interface as an admin.
func HasAdmin(gui model.Gui) bool {
	switch o := gui.Oidc; gui.AuthType {
	case model.AuthNone:
		return true
	case model.AuthOidc:
		groups := slices.AppendSeq(slices.Clone(o.AllowedGroups), maps.Keys(o.GroupRoles))
		return !Restricted(o) || len(o.AllowedUsers) > 0 || slices.ContainsFunc(groups, func(group string) bool {
			grant, listed := GroupGrant(o, strings.TrimSpace(group))
			return listed && grant.Role == model.RoleAdmin
		})
	}
	return gui.Password != "" || slices.ContainsFunc(slices.Collect(maps.Values(gui.AllUsers())), func(u model.User) bool {
		return u.Password != "" && u.Role == model.RoleAdmin
	})
}

// Restricted reports whether only some accounts at the provider may sign in.
func Restricted(o model.Oidc) bool {
	return len(o.AllowedUsers)+len(o.AllowedGroups)+len(o.GroupRoles) > 0
}

// FullControl returns the grant of Gui.Password, of Api.ApiKey, and of the allowed users and groups of a provider.
func FullControl() model.Grant { return model.Grant{Role: model.RoleAdmin} }

// GroupGrant returns what the members of a group may do, if they may sign in.
func GroupGrant(o model.Oidc, group string) (model.Grant, bool) {
	if grant, listed := o.GroupRoles[group]; listed {
		return grant, true
	}
	allowed := slices.ContainsFunc(o.AllowedGroups, func(entry string) bool { return strings.TrimSpace(entry) == group })
	return FullControl(), allowed
}

func checkAccess(e *Effective, from environment, r *report) {
	checkUsers(e, from, r)
	checkTokens(e, from, r)
	for group, grant := range e.Gui.Oidc.GroupRoles {
		checkGrant(e, grant, path{"Gui", "Oidc", "GroupRoles", group}, r)
	}
	if at := (path{"Gui", "Oidc", "GroupRoles"}); r.wasWritten(at) && !r.anyRejectedBelow(at) && !Restricted(e.Gui.Oidc) {
		r.errorf(r.at(at), "lists no group; name one, or leave GroupRoles out to make every account at the provider an admin")
	}
	if gui := e.Gui; gui.Enabled && !HasAdmin(gui) && (gui.AuthType == model.AuthOidc || HasPassword(gui) && !from.elsewhere) {
		r.warnf(r.at(path{"Gui"}), "has no admin, so nobody can change the settings in the web interface")
	}
}

func checkUsers(e *Effective, from environment, r *report) {
	for name, user := range e.Gui.AllUsers() {
		p := path{"Gui", "Users", name}
		checkGrant(e, user.Grant, p, r)
		if name == e.Gui.Username && e.Gui.Password != "" {
			r.errorf(r.at(p), "is also Gui.Username, so it would have two passwords; choose another name, or remove Gui.Password")
		}
		switch password, at := user.Password.Reveal(), p.child("Password"); {
		case password == "" && !from.elsewhere && !r.wasRejected(at):
			r.warnMissing(r.at(at), ", so this user cannot sign in")
		case anyHash.MatchString(password) && !IsPasswordHash(password):
			r.errorf(r.at(at), `looks like a hash, but is no whole bcrypt hash with a cost of at most 16; give what "htpasswd -nB" prints after the colon`)
		}
	}
}

func checkTokens(e *Effective, from environment, r *report) {
	holders := map[string]string{strings.TrimSpace(e.API.APIKey.Reveal()): "Api.ApiKey"}
	for _, name := range slices.Sorted(maps.Keys(e.API.AllTokens())) {
		token, p := e.API.AllTokens()[name], path{"Api", "Tokens", name}
		checkGrant(e, token.Grant, p, r)
		if _, err := Expiry(token); err != nil {
			r.errorf(r.at(p.child("Expires")), "must be a date such as 2027-06-30, or a time such as 2027-06-30T18:00:00Z%s", butIs(token.Expires))
		}
		key, at := strings.TrimSpace(token.Key.Reveal()), p.child("Key")
		switch other, taken := holders[key]; {
		case key == "" && (from.elsewhere || r.wasRejected(at)):
		case key == "":
			r.warnMissing(r.at(at), ", so this token cannot be used")
		case taken:
			r.errorf(r.at(at), "is the same as %s, so the two could not be told apart", other)
		case len(key) < shortestKey:
			r.warnf(r.at(at), `has fewer than %d characters, and may be guessed; make one with "openssl rand -hex 32"`, shortestKey)
		}
		holders[key] = "the key of " + name
	}
	if api := e.API; api.Enabled && api.RequireKey && api.APIKey == "" && len(api.AllTokens()) == 0 && !from.elsewhere {
		r.warnf(r.at(path{"Api", "RequireKey"}), "refuses every request, since neither Api.ApiKey nor Api.Tokens is set")
	}
}

func checkGrant(e *Effective, grant model.Grant, p path, r *report) {
	at := p.child("Owners")
	switch {
	case len(grant.Owners) == 0:
		// A template that comes out empty must not give a customer the whole rack.
		if r.wasWritten(at) && !r.wasRejected(at) && grant.Role != model.RoleAdmin {
			r.errorf(r.at(at), "lists no owner; name one, or leave Owners out to allow the whole rack")
		}
		return
	case grant.Role == model.RoleAdmin:
		r.errorf(r.at(at), "cannot limit an admin, who could lift the limit; choose the role viewer or operator")
		return
	case e.API.Enabled && !e.API.RequireKey:
		r.warnf(r.at(at), "hides nothing while anyone can read the whole rack through the REST API; set Api.RequireKey")
	}
	all := slices.Collect(maps.Values(e.Equipment))
	for i, owner := range grant.Owners {
		owner = strings.TrimSpace(owner)
		owns := func(equipment model.Equipment) bool { return strings.TrimSpace(equipment.Owner) == owner }
		if item := r.at(at.child(strconv.Itoa(i))); owner == "" {
			r.errorf(item, "is empty; give the Owner of some equipment")
		} else if !slices.ContainsFunc(all, owns) {
			r.warnf(item, "names %.60q, which no equipment has as its owner; upper and lower case must match", owner)
		}
	}
}
