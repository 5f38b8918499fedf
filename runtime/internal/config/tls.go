package config

import "github.com/rpdu2mqtt/rpdu2mqtt/model"

// checkServerTLS refuses half a key pair, which must not leave a port on plain HTTP.
func checkServerTLS(e *Effective, r *report) {
	checkPair := func(section string, files model.ServerTLS) {
		cert, key := path{section, "Tls", "CertFile"}, path{section, "Tls", "KeyFile"}
		switch {
		case r.wasRejected(cert) || r.wasRejected(key):
		case files.CertFile != "" && files.KeyFile == "":
			r.errorf(r.at(cert), "needs KeyFile, the certificate's private key")
		case files.CertFile == "" && files.KeyFile != "":
			r.errorf(r.at(key), "needs CertFile, the certificate to serve")
		}
	}
	checkPair("Gui", e.Gui.TLS)
	checkPair("Api", e.API.TLS)
}
