package access

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
)

// identity is a signed-in user. It is checked against the allow-lists on every
// request, so taking someone off them works at once.
type identity struct {
	Name    string `json:"name"`
	Subject string `json:"sub,omitempty"`
	// Aliases are the user name and email address that an allow-list may use.
	Aliases []string `json:"aliases,omitempty"`
	Groups  []string `json:"groups,omitempty"`
	Session session  `json:"session,omitzero"`
}

// grant returns what the user may do, if they may sign in. Of several groups, those with the highest
// role count. A lower role adds no owners, or the higher role would reach those too.
func (who identity) grant(o model.Oidc) (best model.Grant, allowed bool) {
	isUser := func(entry string) bool {
		entry = strings.TrimSpace(entry)
		return entry == who.Subject || slices.ContainsFunc(who.Aliases, func(alias string) bool { return lowerASCII(alias) == lowerASCII(entry) })
	}
	if !config.Restricted(o) || slices.ContainsFunc(o.AllowedUsers, isUser) {
		return config.FullControl(), true
	}
	for _, group := range who.Groups {
		switch grant, listed := config.GroupGrant(o, group); {
		case !listed:
		case !best.Role.Includes(grant.Role):
			best, allowed = grant, true
		case best.Role != grant.Role:
		case len(best.Owners) == 0 || len(grant.Owners) == 0:
			best.Owners = nil
		default:
			best.Owners = slices.Concat(best.Owners, grant.Owners)
		}
	}
	return best, allowed
}

func (who identity) allowed(o model.Oidc) bool {
	_, allowed := who.grant(o)
	return allowed
}

func (who identity) isAdmin(o model.Oidc) bool {
	grant, _ := who.grant(o)
	return grant.Role == model.RoleAdmin
}

// listedAs is the most readable entry of AllowedUsers that admits the user.
func (who identity) listedAs() string {
	if len(who.Aliases) > 0 {
		return who.Aliases[0]
	}
	return who.Subject
}

// lowerASCII leaves other scripts alone: Unicode folding would let a Kelvin sign pass for a K.
func lowerASCII(s string) string {
	return strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' {
			return r + 'a' - 'A'
		}
		return r
	}, s)
}

type claims map[string]any

func (c claims) identity(o model.Oidc) identity {
	user, email := c.text("preferred_username"), c.text("email")
	who := identity{Name: cmp.Or(user, email, c.text("name"), c.text("sub")), Subject: c.text("sub")}
	// People often choose their own user name, so it cannot stand for an address.
	if user != "" && !strings.Contains(user, "@") {
		who.Aliases = append(who.Aliases, user)
	}
	if verified := c["email_verified"]; email != "" && (verified == true || verified == "true") {
		who.Aliases = append(who.Aliases, email)
	}
	who.Groups = groupsThatFit(c.list(o.GroupsClaim), o)
	return who
}

// refusal tells a user whom the allow-lists do not admit why that is.
func (c claims) refusal(o model.Oidc) string {
	who := c.identity(o)
	isListed := func(name string) bool {
		return name != "" && identity{Subject: who.Subject, Aliases: []string{name}}.allowed(o)
	}
	remedy := "list the subject " + who.Subject + " in Gui.Oidc.AllowedUsers."
	switch user, email := c.text("preferred_username"), c.text("email"); {
	case isListed(email):
		return email + " is listed, but the provider has not verified that address. " +
			"An administrator can have the provider send email_verified as true, or " + remedy
	case isListed(user):
		return user + " is listed, but it is your user name at the provider, and only a verified email address counts as an address. " +
			"An administrator can " + remedy
	}
	return who.Name + " is not among the users and groups that may sign in here."
}

// groupsThatFit keeps the session within a cookie's 4 KB, allowed groups first.
func groupsThatFit(groups []string, o model.Oidc) []string {
	var allowed, others, kept []string
	for _, group := range groups {
		if _, listed := config.GroupGrant(o, group); listed {
			allowed = append(allowed, group)
		} else {
			others = append(others, group)
		}
	}
	room := 1800
	for _, group := range append(allowed, others...) {
		room -= len(must(json.Marshal(group))) + len(",") // JSON writes an & or a < in six bytes.
		if room < 0 {
			break
		}
		kept = append(kept, group)
	}
	return kept
}

func (c claims) text(name string) string {
	s, _ := c[name].(string)
	return s
}

// list reads a claim of one text or many. A name with dots is first taken whole,
// as claims named by a URL need, and then as a path.
func (c claims) list(name string) []string {
	switch value := c[name].(type) {
	case string:
		return []string{value}
	case []any:
		var texts []string
		for _, item := range value {
			if s, ok := item.(string); ok {
				texts = append(texts, s)
			}
		}
		return texts
	}
	outer, rest, _ := strings.Cut(name, ".")
	if inner, ok := c[outer].(map[string]any); ok {
		return claims(inner).list(rest)
	}
	return nil
}
