// Code generated from model by `go generate ./...`. DO NOT EDIT.

package v1alpha1

import (
	modelv1alpha1 "github.com/rpdu2mqtt/rpdu2mqtt/model"
)

// TokenApplyConfiguration represents a declarative configuration of the Token type for use
// with apply.
//
// Token is a key to the REST API with a name and a role.
type TokenApplyConfiguration struct {
	// The text that clients send, in the X-Api-Key header or as a bearer token.
	Key                     *modelv1alpha1.Secret `json:"Key,omitempty"`
	GrantApplyConfiguration `json:""`
	// When the token stops working: a time such as 2027-06-30T18:00:00Z, or a date, which
	// means the start of that day in UTC. If unset, it does not expire.
	Expires *string `json:"Expires,omitempty"`
}

// TokenApplyConfiguration constructs a declarative configuration of the Token type for use with
// apply.
func Token() *TokenApplyConfiguration {
	return &TokenApplyConfiguration{}
}

// WithKey sets the Key field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the Key field is set to the value of the last call.
func (b *TokenApplyConfiguration) WithKey(value modelv1alpha1.Secret) *TokenApplyConfiguration {
	b.Key = &value
	return b
}

// WithRole sets the Role field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the Role field is set to the value of the last call.
func (b *TokenApplyConfiguration) WithRole(value modelv1alpha1.Role) *TokenApplyConfiguration {
	b.GrantApplyConfiguration.Role = &value
	return b
}

// WithOwners adds the given value to the Owners field in the declarative configuration
// and returns the receiver, so that objects can be build by chaining "With" function invocations.
// If called multiple times, values provided by each call will be appended to the Owners field.
func (b *TokenApplyConfiguration) WithOwners(values ...string) *TokenApplyConfiguration {
	for i := range values {
		b.GrantApplyConfiguration.Owners = append(b.GrantApplyConfiguration.Owners, values[i])
	}
	return b
}

// WithExpires sets the Expires field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the Expires field is set to the value of the last call.
func (b *TokenApplyConfiguration) WithExpires(value string) *TokenApplyConfiguration {
	b.Expires = &value
	return b
}
