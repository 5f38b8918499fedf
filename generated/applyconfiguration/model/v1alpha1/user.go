// Code generated from model by `go generate ./...`. DO NOT EDIT.

package v1alpha1

import (
	modelv1alpha1 "github.com/rpdu2mqtt/rpdu2mqtt/model"
)

// UserApplyConfiguration represents a declarative configuration of the User type for use
// with apply.
//
// User is someone who signs in to the web interface with a password.
type UserApplyConfiguration struct {
	// The password, or its bcrypt hash as "htpasswd -nB" prints it after the colon. The web
	// interface stores only the hash.
	Password                *modelv1alpha1.Secret `json:"Password,omitempty"`
	GrantApplyConfiguration `json:""`
}

// UserApplyConfiguration constructs a declarative configuration of the User type for use with
// apply.
func User() *UserApplyConfiguration {
	return &UserApplyConfiguration{}
}

// WithPassword sets the Password field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the Password field is set to the value of the last call.
func (b *UserApplyConfiguration) WithPassword(value modelv1alpha1.Secret) *UserApplyConfiguration {
	b.Password = &value
	return b
}

// WithRole sets the Role field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the Role field is set to the value of the last call.
func (b *UserApplyConfiguration) WithRole(value modelv1alpha1.Role) *UserApplyConfiguration {
	b.GrantApplyConfiguration.Role = &value
	return b
}

// WithOwners adds the given value to the Owners field in the declarative configuration
// and returns the receiver, so that objects can be build by chaining "With" function invocations.
// If called multiple times, values provided by each call will be appended to the Owners field.
func (b *UserApplyConfiguration) WithOwners(values ...string) *UserApplyConfiguration {
	for i := range values {
		b.GrantApplyConfiguration.Owners = append(b.GrantApplyConfiguration.Owners, values[i])
	}
	return b
}
