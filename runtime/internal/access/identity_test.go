package access

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

func TestTheHighestRoleOfAUsersGroupsCounts(t *testing.T) {
	o := model.Oidc{AllowedUsers: []string{"listed"}, AllowedGroups: []string{"admins", "staff"}, GroupRoles: map[string]model.Grant{
		"staff": {Role: model.RoleViewer},
		"ops":   {Role: model.RoleOperator},
		"a":     {Role: model.RoleOperator, Owners: []string{"a"}},
		"b":     {Role: model.RoleOperator, Owners: []string{"b"}},
		"c":     {Role: model.RoleViewer, Owners: []string{"c"}},
	}}
	for groups, want := range map[string]string{
		"": "refused", "other": "refused", "admins c": "admin []", "staff": "viewer []", "staff c": "viewer []",
		"a b": "operator [a b]", "a c": "operator [a]", "a staff": "operator [a]", "a ops b": "operator []",
	} {
		who := identity{Subject: "1", Groups: strings.Fields(groups)}
		for range 2 {
			got := "refused"
			if grant, allowed := who.grant(o); allowed {
				got = fmt.Sprint(grant.Role, " ", newCaller("", grant).Owners)
			}
			if slices.Reverse(who.Groups); got != want {
				t.Errorf("%q gives %s, want %s", groups, got, want)
			}
		}
	}
	if !(identity{Subject: "listed", Groups: []string{"c"}}).isAdmin(o) {
		t.Error("an allowed user is no admin")
	}
}

func TestAGroupsRoleAppliesAtOnceAndUnderAPrefix(t *testing.T) {
	m, gui := startProvider(t)
	gui.Oidc.GroupRoles = map[string]model.Grant{"design": {Role: model.RoleOperator}}
	s, v := newSite(gui), newVisitor()
	v.header.Set("X-Forwarded-Prefix", "/rack")
	callback, prefixed := strings.CutPrefix(v.authorize(t, m, s, "/?a=b"), "http://example.com/rack/")
	if back := v.get(t, 302, s, "/"+callback).Header(); !prefixed || back.Get("Location") != "/rack/?a=b" || !strings.Contains(back.Get("Set-Cookie"), "Path=/rack/") {
		t.Errorf("the callback is %s, and leads to %v", callback, back)
	}
	if got := v.caller(t, s); got != "{jane.doe operator []}" {
		t.Errorf("the caller is %s", got)
	}
	s.gui.Oidc.GroupRoles = map[string]model.Grant{"design": {Role: model.RoleViewer, Owners: []string{"a"}}}
	if got := v.caller(t, s); got != "{jane.doe viewer [a]}" {
		t.Errorf("the caller is %s", got)
	}
	if err := s.LocksOut(s.reached, s.gui, model.Gui{Enabled: true, AuthType: model.AuthOidc}); blames(err) != "Gui.Oidc.GroupRoles" {
		t.Errorf("removing the last group gives %v", err)
	}
	stream := s.reached.Context()
	if v.get(t, 200, s, logoutPath); StillSignedIn(stream) {
		t.Error("a stream outlives the sign-out")
	}
}
