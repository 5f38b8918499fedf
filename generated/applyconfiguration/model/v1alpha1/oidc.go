// Code generated from model by `go generate ./...`. DO NOT EDIT.

package v1alpha1

import (
	modelv1alpha1 "github.com/rpdu2mqtt/rpdu2mqtt/model"
)

// OidcApplyConfiguration represents a declarative configuration of the Oidc type for use
// with apply.
//
// Oidc is sign-in through an OpenID Connect provider.
type OidcApplyConfiguration struct {
	// The provider's issuer URL.
	Authority *string `json:"Authority,omitempty"`
	// The client registered at the provider.
	ClientID *string `json:"ClientId,omitempty"`
	// The client's secret. It also verifies ID tokens signed with HS256.
	ClientSecret *modelv1alpha1.Secret `json:"ClientSecret,omitempty"`
	// Who may sign in as an admin: user names, verified email addresses or subjects. With no
	// users, groups or group roles listed, every account at the provider is an admin.
	AllowedUsers []string `json:"AllowedUsers,omitempty"`
	// The groups whose members may sign in. They are admins, unless GroupRoles gives the group
	// another role.
	AllowedGroups []string `json:"AllowedGroups,omitempty"`
	// Lets the members of each group sign in, with a role. A member of several groups gets the
	// highest of their roles.
	GroupRoles map[string]GrantApplyConfiguration `json:"GroupRoles,omitempty"`
	// Brings users back from the provider after they sign out. First register
	// https://YOUR-HOST/signed-out there as a post-logout redirect URI.
	ReturnAfterSignOut *bool `json:"ReturnAfterSignOut,omitempty"`
	// The claim that lists a user's groups. Use dots to name a nested claim.
	GroupsClaim *string `json:"GroupsClaim,omitempty"`
	// The scopes to ask for, separated by spaces.
	Scopes *string `json:"Scopes,omitempty"`
	// The path that the provider sends users back to.
	CallbackPath *string `json:"CallbackPath,omitempty"`
}

// OidcApplyConfiguration constructs a declarative configuration of the Oidc type for use with
// apply.
func Oidc() *OidcApplyConfiguration {
	return &OidcApplyConfiguration{}
}

// WithAuthority sets the Authority field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the Authority field is set to the value of the last call.
func (b *OidcApplyConfiguration) WithAuthority(value string) *OidcApplyConfiguration {
	b.Authority = &value
	return b
}

// WithClientID sets the ClientID field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the ClientID field is set to the value of the last call.
func (b *OidcApplyConfiguration) WithClientID(value string) *OidcApplyConfiguration {
	b.ClientID = &value
	return b
}

// WithClientSecret sets the ClientSecret field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the ClientSecret field is set to the value of the last call.
func (b *OidcApplyConfiguration) WithClientSecret(value modelv1alpha1.Secret) *OidcApplyConfiguration {
	b.ClientSecret = &value
	return b
}

// WithAllowedUsers adds the given value to the AllowedUsers field in the declarative configuration
// and returns the receiver, so that objects can be build by chaining "With" function invocations.
// If called multiple times, values provided by each call will be appended to the AllowedUsers field.
func (b *OidcApplyConfiguration) WithAllowedUsers(values ...string) *OidcApplyConfiguration {
	for i := range values {
		b.AllowedUsers = append(b.AllowedUsers, values[i])
	}
	return b
}

// WithAllowedGroups adds the given value to the AllowedGroups field in the declarative configuration
// and returns the receiver, so that objects can be build by chaining "With" function invocations.
// If called multiple times, values provided by each call will be appended to the AllowedGroups field.
func (b *OidcApplyConfiguration) WithAllowedGroups(values ...string) *OidcApplyConfiguration {
	for i := range values {
		b.AllowedGroups = append(b.AllowedGroups, values[i])
	}
	return b
}

// WithGroupRoles puts the entries into the GroupRoles field in the declarative configuration
// and returns the receiver, so that objects can be build by chaining "With" function invocations.
// If called multiple times, the entries provided by each call will be put on the GroupRoles field,
// overwriting an existing map entries in GroupRoles field with the same key.
func (b *OidcApplyConfiguration) WithGroupRoles(entries map[string]GrantApplyConfiguration) *OidcApplyConfiguration {
	if b.GroupRoles == nil && len(entries) > 0 {
		b.GroupRoles = make(map[string]GrantApplyConfiguration, len(entries))
	}
	for k, v := range entries {
		b.GroupRoles[k] = v
	}
	return b
}

// WithReturnAfterSignOut sets the ReturnAfterSignOut field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the ReturnAfterSignOut field is set to the value of the last call.
func (b *OidcApplyConfiguration) WithReturnAfterSignOut(value bool) *OidcApplyConfiguration {
	b.ReturnAfterSignOut = &value
	return b
}

// WithGroupsClaim sets the GroupsClaim field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the GroupsClaim field is set to the value of the last call.
func (b *OidcApplyConfiguration) WithGroupsClaim(value string) *OidcApplyConfiguration {
	b.GroupsClaim = &value
	return b
}

// WithScopes sets the Scopes field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the Scopes field is set to the value of the last call.
func (b *OidcApplyConfiguration) WithScopes(value string) *OidcApplyConfiguration {
	b.Scopes = &value
	return b
}

// WithCallbackPath sets the CallbackPath field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the CallbackPath field is set to the value of the last call.
func (b *OidcApplyConfiguration) WithCallbackPath(value string) *OidcApplyConfiguration {
	b.CallbackPath = &value
	return b
}
