package model

// API is the REST API.
type API struct {
	// Serves /api/v1.
	Enabled bool `json:"Enabled,omitempty"`
	// The port of the API.
	Port Port `json:"Port,omitempty" default:"8082" when:"Enabled=true"`
	// A key with full control. Writes and the audit trail need it or a token, in the X-Api-Key
	// header or as a bearer token. With neither configured, they are refused.
	APIKey Secret `json:"ApiKey,omitempty" label:"API key" env:"RPDU2MQTT_API_KEY" chart:"apiKey" when:"Enabled=true"`
	// Keys that each have a name and a role, for scripts and other programs.
	Tokens *map[string]Token `json:"Tokens,omitempty" item:"Token" folded:"true" strict:"true" keys:"^[A-Za-z0-9][A-Za-z0-9_-]{0,62}$" when:"Enabled=true"`
	// Makes reads need a key or a token too. Without it, anyone who reaches the port can read
	// everything but the audit trail.
	RequireKey bool `json:"RequireKey,omitempty" label:"Reads need a key" restricts:"true" when:"Enabled=true"`
	// Serves the API over HTTPS.
	TLS ServerTLS `json:"Tls,omitzero" label:"HTTPS" strict:"true" when:"Enabled=true" advanced:"true"`

	// Whether the API also serves the Model Context Protocol.
	McpEnabled *bool `json:"McpEnabled,omitempty" carried:"true"`
}
