// Code generated from model by `go generate ./...`. DO NOT EDIT.

package v1alpha1

import (
	modelv1alpha1 "github.com/rpdu2mqtt/rpdu2mqtt/model"
)

// APIApplyConfiguration represents a declarative configuration of the API type for use
// with apply.
//
// API is the REST API.
type APIApplyConfiguration struct {
	// Serves /api/v1.
	Enabled *bool `json:"Enabled,omitempty"`
	// The port of the API.
	Port *modelv1alpha1.Port `json:"Port,omitempty"`
	// A key with full control. Writes and the audit trail need it or a token, in the X-Api-Key
	// header or as a bearer token. With neither configured, they are refused.
	APIKey *modelv1alpha1.Secret `json:"ApiKey,omitempty"`
	// Keys that each have a name and a role, for scripts and other programs.
	Tokens *map[string]TokenApplyConfiguration `json:"Tokens,omitempty"`
	// Makes reads need a key or a token too. Without it, anyone who reaches the port can read
	// everything but the audit trail.
	RequireKey *bool `json:"RequireKey,omitempty"`
	// Serves the API over HTTPS.
	TLS *ServerTLSApplyConfiguration `json:"Tls,omitempty"`
	// Whether the API also serves the Model Context Protocol.
	McpEnabled *bool `json:"McpEnabled,omitempty"`
}

// APIApplyConfiguration constructs a declarative configuration of the API type for use with
// apply.
func API() *APIApplyConfiguration {
	return &APIApplyConfiguration{}
}

// WithEnabled sets the Enabled field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the Enabled field is set to the value of the last call.
func (b *APIApplyConfiguration) WithEnabled(value bool) *APIApplyConfiguration {
	b.Enabled = &value
	return b
}

// WithPort sets the Port field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the Port field is set to the value of the last call.
func (b *APIApplyConfiguration) WithPort(value modelv1alpha1.Port) *APIApplyConfiguration {
	b.Port = &value
	return b
}

// WithAPIKey sets the APIKey field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the APIKey field is set to the value of the last call.
func (b *APIApplyConfiguration) WithAPIKey(value modelv1alpha1.Secret) *APIApplyConfiguration {
	b.APIKey = &value
	return b
}

// WithTokens sets the Tokens field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the Tokens field is set to the value of the last call.
func (b *APIApplyConfiguration) WithTokens(value map[string]TokenApplyConfiguration) *APIApplyConfiguration {
	b.Tokens = &value
	return b
}

// WithRequireKey sets the RequireKey field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the RequireKey field is set to the value of the last call.
func (b *APIApplyConfiguration) WithRequireKey(value bool) *APIApplyConfiguration {
	b.RequireKey = &value
	return b
}

// WithTLS sets the TLS field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the TLS field is set to the value of the last call.
func (b *APIApplyConfiguration) WithTLS(value *ServerTLSApplyConfiguration) *APIApplyConfiguration {
	b.TLS = value
	return b
}

// WithMcpEnabled sets the McpEnabled field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the McpEnabled field is set to the value of the last call.
func (b *APIApplyConfiguration) WithMcpEnabled(value bool) *APIApplyConfiguration {
	b.McpEnabled = &value
	return b
}
