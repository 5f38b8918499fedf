// Package tlsconf turns TLS settings into the configuration of a client or a server.
package tlsconf

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"strings"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
)

// Windows editors add a byte order mark, which hides the first PEM block.
const byteOrderMark = "\ufeff"

// Material is TLS settings with their files read. It is comparable, so that a
// rotated file shows as a change.
type Material struct {
	insecure, legacy bool
	serverName       string
	ca, cert         string
	key              model.Secret
	// noCA is why the CaSecret gave no certificate.
	noCA missingCA
}

// missingCA is the error of each handshake while a CaSecret gives no certificate.
type missingCA string

func (m missingCA) Error() string { return string(m) }

// Read loads and checks the files that the settings name. Its errors are
// [config.SettingError]s below connection, the path of the settings' block. certFile
// and keyFile are the client certificate, and may both be empty.
//
// A CaSecret without a certificate is not an error here, because the Secret may
// still appear and must not block other connections. Every handshake fails instead.
func Read(connection, host string, trust model.Trust, authorities config.Authorities, certFile, keyFile string) (Material, error) {
	caSetting, certSetting := connection+".CaFile", connection+".CertFile"
	if (certFile == "") != (keyFile == "") {
		return Material{}, &config.SettingError{Setting: certSetting, Err: errors.New("must be set together with KeyFile")}
	}
	ca, caErr := readSetting(caSetting, trust.CaFile)
	cert, certErr := readSetting(certSetting, certFile)
	key, keyErr := readSetting(connection+".KeyFile", keyFile)
	if err := errors.Join(caErr, certErr, keyErr); err != nil {
		return Material{}, err
	}
	if trust.CaFile != "" && !x509.NewCertPool().AppendCertsFromPEM([]byte(ca)) {
		return Material{}, &config.SettingError{Setting: caSetting, Err: fmt.Errorf("%s holds no PEM certificate", trust.CaFile)}
	}
	if certFile != "" {
		if _, err := keyPair(certSetting, certFile, keyFile, cert, key); err != nil {
			return Material{}, err
		}
	}
	var noCA missingCA
	if trust.CaSecret != "" {
		ca, noCA = fromSecret(trust.CaSecret, authorities)
	}
	return Material{
		insecure:   trust.ValidateCertificate != nil && !*trust.ValidateCertificate,
		legacy:     trust.LegacyTLS,
		serverName: cmp.Or(trust.ServerName, host),
		ca:         ca,
		cert:       cert,
		key:        model.Secret(key),
		noCA:       noCA,
	}, nil
}

func keyPair(setting, certFile, keyFile, cert, key string) (tls.Certificate, error) {
	pair, err := tls.X509KeyPair([]byte(cert), []byte(key))
	if err != nil {
		return pair, &config.SettingError{Setting: setting, Err: fmt.Errorf("%s and the KeyFile %s are not a PEM key pair: %w", certFile, keyFile, err)}
	}
	return pair, nil
}

func fromSecret(name string, authorities config.Authorities) (string, missingCA) {
	authority, read := authorities[name]
	ca, fault := strings.TrimPrefix(authority.PEM, byteOrderMark), authority.Fault
	switch {
	case !read:
		fault = "can be read only where the configuration comes from an RpduConfig in a cluster; set CaFile in its place"
	case fault != "":
	case !x509.NewCertPool().AppendCertsFromPEM([]byte(ca)):
		fault = "holds no PEM certificate in its " + model.CAKey
	default:
		return ca, ""
	}
	return "", missingCA("Connection.CaSecret: the Secret " + name + " " + fault)
}

func readSetting(setting, path string) (string, error) {
	if path == "" {
		return "", nil
	}
	content, err := config.ReadFile(path)
	if err != nil {
		return "", &config.SettingError{Setting: setting, Err: err}
	}
	return strings.TrimPrefix(string(content), byteOrderMark), nil
}

// Config returns a new client configuration.
func (m Material) Config() *tls.Config {
	client := &tls.Config{
		ServerName:         m.serverName,
		InsecureSkipVerify: m.insecure, //nolint:gosec // The user turned ValidateCertificate off.
	}
	if m.ca != "" {
		client.RootCAs = x509.NewCertPool()
		client.RootCAs.AppendCertsFromPEM([]byte(m.ca))
	}
	if pair, err := tls.X509KeyPair([]byte(m.cert), []byte(m.key)); err == nil {
		client.Certificates = []tls.Certificate{pair}
	}
	if m.legacy {
		allowLegacy(client)
	}
	if m.noCA != "" {
		client.InsecureSkipVerify = true // The check that takes its place refuses everyone, and can say why.
		client.VerifyConnection = func(tls.ConnectionState) error { return &tls.CertificateVerificationError{Err: m.noCA} }
	}
	return client
}
