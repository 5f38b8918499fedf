package config_test

import (
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
)

func TestMistakesInUsersAndTokensAreNamed(t *testing.T) {
	const rack = "MQTT: {Connection: {Host: b}}\nPdus: {a: {Connection: {Host: a}}}\nEquipment: {db: {Owner: acme, Outlets: [{Pdu: a, Outlet: 1}]}}\n"
	const key = "Key: '0123456789abcdef'"
	for text, want := range map[string]string{
		"Gui: {Users: {kim: {Password: x, Owner: acme}}}":                   "error Gui.Users.kim.Owner",
		"Gui: {Users: {kim: {Password: x, Role: root}}}":                    "error Gui.Users.kim.Role",
		"Gui: {Users: {kim: {Password: x, Role: Admin, Owners: [acme]}}}":   "error Gui.Users.kim.Owners: cannot limit an admin",
		"Gui: {Users: {kim: {Password: x, Owners: [' ']}}}":                 "error Gui.Users.kim.Owners",
		"Gui: {Users: {kim: {Password: x, Owners: []}}}":                    "error Gui.Users.kim.Owners: lists no owner",
		"Gui: {Users: {kim: {Password: x, Owners: }}}":                      "error Gui.Users.kim.Owners: lists no owner",
		"Gui: {Users: {kim: {Password: x, Owners: [Acme]}}}":                `names "Acme", which no equipment has`,
		"Gui: {Oidc: {GroupRoles: }}":                                       "error Gui.Oidc.GroupRoles: lists no group",
		"Gui: {Oidc: {GroupRole: {ops: {}}}}":                               "error Gui.Oidc.GroupRole: unknown key",
		"Gui: {GroupRoles: {ops: {}}}":                                      "error Gui.GroupRoles: unknown key",
		"Gui: {Oidc: {Groups: [ops]}}":                                      "warning Gui.Oidc.Groups: unknown key",
		"Api: {RequireKeys: true}":                                          "error Api.RequireKeys: unknown key",
		"RequireKey: true":                                                  "error RequireKey: unknown key",
		"Gui: {Enabled: true, AuthType: Oidc, Oidc: {GroupRoles: {ops: }}}": "Gui: has no admin",
		"Gui: {Users: {kim: {Password: '$apr1$abc$def'}}}":                  "error Gui.Users.kim.Password: looks like a hash",
		"Gui: {Users: {kim: {Password: 'kim:$2y$05$cut'}}}":                 "error Gui.Users.kim.Password: looks like a hash",
		"Gui: {Users: {kim: {Role: viewer}}}":                               "warning Gui.Users.kim.Password: is missing",
		"Gui: {Users: {'k:m': {Password: x}}}":                              "error Gui.Users",
		"Gui: {Users: {k.m: {Password: x}, k-m: {Password: y}}}":            `error Gui.Users."k.m": would share the variable RPDU2MQTT_USER_K_M_PASSWORD`,
		"Gui: {Password: x, Users: {admin: {Password: y}}}":                 "error Gui.Users.admin: is also Gui.Username",
		"Gui: {Enabled: true, Users: {kim: {Password: x}}}":                 "warning Gui: has no admin",
		"Gui: {Oidc: {GroupRoles: {ops: {Role: admin, Owners: [acme]}}}}":   "error Gui.Oidc.GroupRoles.ops.Owners",
		"Api: {Tokens: {a: {" + key + ", Expires: 30.06.2027}}}":            "error Api.Tokens.a.Expires",
		"Api: {Tokens: {a: {" + key + "}, b: {" + key + "}}}":               "error Api.Tokens.b.Key: is the same as the key of a",
		"Api: {Api" + key + ", Tokens: {a: {" + key + "}}}":                 "error Api.Tokens.a.Key: is the same as Api.ApiKey",
		"Api: {Tokens: {a: {Key: short}}}":                                  "warning Api.Tokens.a.Key: has fewer than 16",
		"Api: {Enabled: true, RequireKey: true}":                            "warning Api.RequireKey: refuses every request",
		"Api: {Enabled: true, Tokens: {a: {" + key + ", Owners: [acme]}}}":  "warning Api.Tokens.a.Owners: hides nothing",
	} {
		_, warnings, err := config.Load("c.yaml", []byte(rack+text), nil)
		got := "warning " + warnings.String()
		if err != nil {
			got = "error " + err.Error()
		}
		if got = strings.ReplaceAll(got, "c.yaml:4: ", ""); !strings.Contains(got, want) {
			t.Errorf("%s\ngives %s\nwant  %s", text, got, want)
		}
	}
}

func TestUsersAndTokensTakeTheirSecretsFromVariables(t *testing.T) {
	e, warnings := mustLoad(t, "Pdus: {a: {Connection: {Host: a}}}\nGui: {Enabled: true, Users: {kim@a.test: {Role: ADMIN}}}\nApi: {Tokens: {cron: {Expires: 2027-06-30}}}",
		envOf(map[string]string{"RPDU2MQTT_USER_KIM_A_TEST_PASSWORD": "x", "RPDU2MQTT_TOKEN_CRON_KEY": "0123456789abcdef"}))
	token := e.API.AllTokens()["cron"]
	if ends, _ := config.Expiry(token); len(warnings) > 0 || !config.HasAdmin(e.Gui) || token.Key == "" || token.Role != "viewer" || ends.Unix() != 1814313600 {
		t.Errorf("the token is %+v, and the warnings are %s", token, warnings)
	}
}
