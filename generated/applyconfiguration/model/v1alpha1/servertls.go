// Code generated from model by `go generate ./...`. DO NOT EDIT.

package v1alpha1

// ServerTLSApplyConfiguration represents a declarative configuration of the ServerTLS type for use
// with apply.
//
// ServerTLS is the certificate that a port serves HTTPS with.
type ServerTLSApplyConfiguration struct {
	// A PEM file with the certificate and its chain. If set, the port speaks only HTTPS. A
	// renewed file is picked up without a restart.
	CertFile *string `json:"CertFile,omitempty"`
	// A PEM file with the certificate's private key.
	KeyFile *string `json:"KeyFile,omitempty"`
}

// ServerTLSApplyConfiguration constructs a declarative configuration of the ServerTLS type for use with
// apply.
func ServerTLS() *ServerTLSApplyConfiguration {
	return &ServerTLSApplyConfiguration{}
}

// WithCertFile sets the CertFile field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the CertFile field is set to the value of the last call.
func (b *ServerTLSApplyConfiguration) WithCertFile(value string) *ServerTLSApplyConfiguration {
	b.CertFile = &value
	return b
}

// WithKeyFile sets the KeyFile field in the declarative configuration to the given value
// and returns the receiver, so that objects can be built by chaining "With" function invocations.
// If called multiple times, the KeyFile field is set to the value of the last call.
func (b *ServerTLSApplyConfiguration) WithKeyFile(value string) *ServerTLSApplyConfiguration {
	b.KeyFile = &value
	return b
}
