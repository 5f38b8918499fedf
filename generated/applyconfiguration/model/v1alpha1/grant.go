// Code generated from model by `go generate ./...`. DO NOT EDIT.

package v1alpha1

import (
	modelv1alpha1 "github.com/rpdu2mqtt/rpdu2mqtt/model"
)

// GrantApplyConfiguration represents a declarative configuration of the Grant type for use
// with apply.
//
// Grant is what a user, a group or a token may do.
type GrantApplyConfiguration struct {
	// A viewer reads. An operator also switches and runs automations. An admin also changes
	// settings, on the bridge and on the PDU, and sees logs and exports.
	Role *modelv1alpha1.Role `json:"Role,omitempty"`
	// Limits it to the equipment of these owners, with their energy, history and audit entries.
	// If unset, it reaches the whole rack. An empty list is refused, and an admin cannot be limited.
	Owners []string `json:"Owners,omitempty"`
}

// GrantApplyConfiguration constructs a declarative configuration of the Grant type for use with
// apply.
func Grant() *GrantApplyConfiguration {
	return &GrantApplyConfiguration{}
}

// WithRole sets the Role field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the Role field is set to the value of the last call.
func (b *GrantApplyConfiguration) WithRole(value modelv1alpha1.Role) *GrantApplyConfiguration {
	b.Role = &value
	return b
}

// WithOwners adds the given value to the Owners field in the declarative configuration
// and returns the receiver, so that objects can be build by chaining "With" function invocations.
// If called multiple times, values provided by each call will be appended to the Owners field.
func (b *GrantApplyConfiguration) WithOwners(values ...string) *GrantApplyConfiguration {
	for i := range values {
		b.Owners = append(b.Owners, values[i])
	}
	return b
}
