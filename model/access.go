package model

import "slices"

// Role is a level of access. Each role may do all that the roles before it may.
type Role string

// The roles. A viewer reads. An operator also switches and runs automations. An admin also changes
// settings, on the bridge and on the PDU, and sees logs and exports.
const (
	RoleViewer   Role = "viewer"
	RoleOperator Role = "operator"
	RoleAdmin    Role = "admin"
)

// Includes reports whether r may do what the needed role may. It is false if either role is empty or unknown.
func (r Role) Includes(needed Role) bool {
	order := []Role{RoleViewer, RoleOperator, RoleAdmin}
	least := slices.Index(order, needed)
	return least >= 0 && slices.Index(order, r) >= least
}

// Grant is what a user, a group or a token may do.
type Grant struct {
	// A viewer reads. An operator also switches and runs automations. An admin also changes
	// settings, on the bridge and on the PDU, and sees logs and exports.
	Role Role `json:"Role,omitempty" default:"viewer"`
	// Limits it to the equipment of these owners, with their energy, history and audit entries.
	// If unset, it reaches the whole rack. An empty list is refused, and an admin cannot be limited.
	Owners []string `json:"Owners,omitempty" item:"Owner" restricts:"true" refers:"Equipment.*.Owner" when:"Role!=admin"`
}

// User is someone who signs in to the web interface with a password.
type User struct {
	// The password, or its bcrypt hash as "htpasswd -nB" prints it after the colon. The web
	// interface stores only the hash.
	Password Secret `json:"Password,omitempty" needed:"true" hashed:"true" env:"RPDU2MQTT_USER_{instance}_PASSWORD" chart:"users.{instance}.password"`
	Grant    `json:",inline"`
}

// Token is a key to the REST API with a name and a role.
type Token struct {
	// The text that clients send, in the X-Api-Key header or as a bearer token.
	Key   Secret `json:"Key,omitempty" needed:"true" random:"true" env:"RPDU2MQTT_TOKEN_{instance}_KEY" chart:"tokens.{instance}.key"`
	Grant `json:",inline"`
	// When the token stops working: a time such as 2027-06-30T18:00:00Z, or a date, which
	// means the start of that day in UTC. If unset, it does not expire.
	Expires string `json:"Expires,omitempty"`
}

// ServerTLS is the certificate that a port serves HTTPS with.
//
// +kubebuilder:validation:XValidation:rule="(has(self.CertFile) && size(self.CertFile) > 0) == (has(self.KeyFile) && size(self.KeyFile) > 0)",message="CertFile and KeyFile must be set together"
type ServerTLS struct {
	// A PEM file with the certificate and its chain. If set, the port speaks only HTTPS. A
	// renewed file is picked up without a restart.
	CertFile string `json:"CertFile,omitempty" label:"Certificate file"`
	// A PEM file with the certificate's private key.
	KeyFile string `json:"KeyFile,omitempty" label:"Key file"`
}

// AllUsers returns the entries of Users, which may be unset.
func (g Gui) AllUsers() map[string]User { return entriesOf(g.Users) }

// AllTokens returns the entries of Tokens, which may be unset.
func (a API) AllTokens() map[string]Token { return entriesOf(a.Tokens) }

func entriesOf[T any](entries *map[string]T) map[string]T {
	if entries == nil {
		return nil
	}
	return *entries
}
