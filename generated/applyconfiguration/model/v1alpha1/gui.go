// Code generated from model by `go generate ./...`. DO NOT EDIT.

package v1alpha1

import (
	json "encoding/json"

	modelv1alpha1 "github.com/rpdu2mqtt/rpdu2mqtt/model"
)

// GuiApplyConfiguration represents a declarative configuration of the Gui type for use
// with apply.
//
// Gui is the web interface.
type GuiApplyConfiguration struct {
	// Serves the web interface.
	Enabled *bool `json:"Enabled,omitempty"`
	// The port of the web interface.
	Port *modelv1alpha1.Port `json:"Port,omitempty"`
	// How users sign in. With None, anyone who reaches the port has full control.
	AuthType *modelv1alpha1.AuthType `json:"AuthType,omitempty"`
	// The user name that goes with Password.
	Username *string `json:"Username,omitempty"`
	// The password of Username, who is an admin. You may leave it unset once Users has an admin.
	Password *modelv1alpha1.Secret `json:"Password,omitempty"`
	// The people who sign in with a password, by user name. With any, browsers get a sign-in page
	// in place of their own prompt.
	Users *map[string]UserApplyConfiguration `json:"Users,omitempty"`
	// Sign-in through an OpenID Connect provider.
	Oidc *OidcApplyConfiguration `json:"Oidc,omitempty"`
	// Serves the web interface over HTTPS.
	TLS *ServerTLSApplyConfiguration `json:"Tls,omitempty"`
	// Shows a link to the project's page.
	ShowProjectLink *bool `json:"ShowProjectLink,omitempty"`
	// The unit of length on floor plans.
	DistanceUnits *json.RawMessage `json:"DistanceUnits,omitempty"`
	// The unit of temperature on floor plans.
	TemperatureUnits *json.RawMessage `json:"TemperatureUnits,omitempty"`
	// The original rPDU2MQTT's price of a kilowatt-hour. It applies if Tariff.Price is unset.
	EnergyPrice *json.RawMessage `json:"EnergyPrice,omitempty"`
	// The original rPDU2MQTT's currency. It applies if Tariff.Currency is unset.
	Currency *json.RawMessage `json:"Currency,omitempty"`
}

// GuiApplyConfiguration constructs a declarative configuration of the Gui type for use with
// apply.
func Gui() *GuiApplyConfiguration {
	return &GuiApplyConfiguration{}
}

// WithEnabled sets the Enabled field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the Enabled field is set to the value of the last call.
func (b *GuiApplyConfiguration) WithEnabled(value bool) *GuiApplyConfiguration {
	b.Enabled = &value
	return b
}

// WithPort sets the Port field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the Port field is set to the value of the last call.
func (b *GuiApplyConfiguration) WithPort(value modelv1alpha1.Port) *GuiApplyConfiguration {
	b.Port = &value
	return b
}

// WithAuthType sets the AuthType field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the AuthType field is set to the value of the last call.
func (b *GuiApplyConfiguration) WithAuthType(value modelv1alpha1.AuthType) *GuiApplyConfiguration {
	b.AuthType = &value
	return b
}

// WithUsername sets the Username field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the Username field is set to the value of the last call.
func (b *GuiApplyConfiguration) WithUsername(value string) *GuiApplyConfiguration {
	b.Username = &value
	return b
}

// WithPassword sets the Password field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the Password field is set to the value of the last call.
func (b *GuiApplyConfiguration) WithPassword(value modelv1alpha1.Secret) *GuiApplyConfiguration {
	b.Password = &value
	return b
}

// WithUsers sets the Users field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the Users field is set to the value of the last call.
func (b *GuiApplyConfiguration) WithUsers(value map[string]UserApplyConfiguration) *GuiApplyConfiguration {
	b.Users = &value
	return b
}

// WithOidc sets the Oidc field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the Oidc field is set to the value of the last call.
func (b *GuiApplyConfiguration) WithOidc(value *OidcApplyConfiguration) *GuiApplyConfiguration {
	b.Oidc = value
	return b
}

// WithTLS sets the TLS field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the TLS field is set to the value of the last call.
func (b *GuiApplyConfiguration) WithTLS(value *ServerTLSApplyConfiguration) *GuiApplyConfiguration {
	b.TLS = value
	return b
}

// WithShowProjectLink sets the ShowProjectLink field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the ShowProjectLink field is set to the value of the last call.
func (b *GuiApplyConfiguration) WithShowProjectLink(value bool) *GuiApplyConfiguration {
	b.ShowProjectLink = &value
	return b
}

// WithDistanceUnits sets the DistanceUnits field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the DistanceUnits field is set to the value of the last call.
func (b *GuiApplyConfiguration) WithDistanceUnits(value json.RawMessage) *GuiApplyConfiguration {
	b.DistanceUnits = &value
	return b
}

// WithTemperatureUnits sets the TemperatureUnits field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the TemperatureUnits field is set to the value of the last call.
func (b *GuiApplyConfiguration) WithTemperatureUnits(value json.RawMessage) *GuiApplyConfiguration {
	b.TemperatureUnits = &value
	return b
}

// WithEnergyPrice sets the EnergyPrice field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the EnergyPrice field is set to the value of the last call.
func (b *GuiApplyConfiguration) WithEnergyPrice(value json.RawMessage) *GuiApplyConfiguration {
	b.EnergyPrice = &value
	return b
}

// WithCurrency sets the Currency field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the Currency field is set to the value of the last call.
func (b *GuiApplyConfiguration) WithCurrency(value json.RawMessage) *GuiApplyConfiguration {
	b.Currency = &value
	return b
}
