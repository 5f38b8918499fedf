package model

import "encoding/json"

// Gui is the web interface.
type Gui struct {
	// Serves the web interface.
	Enabled bool `json:"Enabled,omitempty"`
	// The port of the web interface.
	Port Port `json:"Port,omitempty" default:"8080" when:"Enabled=true"`
	// How users sign in. With None, anyone who reaches the port has full control.
	AuthType AuthType `json:"AuthType,omitempty" label:"Sign-in" default:"Basic" when:"Enabled=true"`
	// The user name that goes with Password.
	Username string `json:"Username,omitempty" default:"admin" when:"AuthType=Basic"`
	// The password of Username, who is an admin. You may leave it unset once Users has an admin.
	Password Secret `json:"Password,omitempty" env:"RPDU2MQTT_GUI_PASSWORD" chart:"guiPassword" when:"AuthType=Basic"`
	// The people who sign in with a password, by user name. With any, browsers get a sign-in page
	// in place of their own prompt.
	Users *map[string]User `json:"Users,omitempty" item:"User" folded:"true" strict:"true" keys:"^[A-Za-z0-9][A-Za-z0-9._@-]{0,62}$" when:"AuthType=Basic"`
	// Sign-in through an OpenID Connect provider.
	Oidc Oidc `json:"Oidc,omitzero" label:"OpenID Connect" when:"AuthType=Oidc"`
	// Serves the web interface over HTTPS.
	TLS ServerTLS `json:"Tls,omitzero" label:"HTTPS" strict:"true" when:"Enabled=true" advanced:"true"`
	// Shows a link to the project's page.
	ShowProjectLink *bool `json:"ShowProjectLink,omitempty" default:"true" when:"Enabled=true" advanced:"true"`

	// The unit of length on floor plans.
	DistanceUnits json.RawMessage `json:"DistanceUnits,omitempty" carried:"true"`
	// The unit of temperature on floor plans.
	TemperatureUnits json.RawMessage `json:"TemperatureUnits,omitempty" carried:"true"`

	// The original rPDU2MQTT's price of a kilowatt-hour. It applies if Tariff.Price is unset.
	EnergyPrice json.RawMessage `json:"EnergyPrice,omitempty"`
	// The original rPDU2MQTT's currency. It applies if Tariff.Currency is unset.
	Currency json.RawMessage `json:"Currency,omitempty"`
}

// Oidc is sign-in through an OpenID Connect provider.
type Oidc struct {
	// The provider's issuer URL.
	Authority string `json:"Authority,omitempty" label:"Issuer URL"`
	// The client registered at the provider.
	ClientID string `json:"ClientId,omitempty" label:"Client ID"`
	// The client's secret. It also verifies ID tokens signed with HS256.
	ClientSecret Secret `json:"ClientSecret,omitempty" env:"RPDU2MQTT_OIDC_CLIENT_SECRET" chart:"oidcClientSecret"`
	// Who may sign in as an admin: user names, verified email addresses or subjects. With no
	// users, groups or group roles listed, every account at the provider is an admin.
	AllowedUsers []string `json:"AllowedUsers,omitempty"`
	// The groups whose members may sign in. They are admins, unless GroupRoles gives the group
	// another role.
	AllowedGroups []string `json:"AllowedGroups,omitempty"`
	// Lets the members of each group sign in, with a role. A member of several groups gets the
	// highest of their roles.
	GroupRoles map[string]Grant `json:"GroupRoles,omitempty" item:"Group" folded:"true" strict:"true" restricts:"true"`
	// Brings users back from the provider after they sign out. First register
	// https://YOUR-HOST/signed-out there as a post-logout redirect URI.
	ReturnAfterSignOut bool `json:"ReturnAfterSignOut,omitempty" label:"Return after sign-out"`
	// The claim that lists a user's groups. Use dots to name a nested claim.
	GroupsClaim string `json:"GroupsClaim,omitempty" default:"groups" advanced:"true"`
	// The scopes to ask for, separated by spaces.
	Scopes string `json:"Scopes,omitempty" default:"openid profile email" advanced:"true"`
	// The path that the provider sends users back to.
	CallbackPath string `json:"CallbackPath,omitempty" default:"/signin-oidc" advanced:"true"`
}

// AuthType is a way to sign in to the web interface.
type AuthType string

// The ways to sign in.
const (
	AuthBasic AuthType = "Basic"
	AuthOidc  AuthType = "Oidc"
	AuthNone  AuthType = "None"
)
