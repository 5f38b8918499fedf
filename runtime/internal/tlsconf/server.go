package tlsconf

import (
	"crypto/tls"
	"encoding/pem"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
)

// renewalInterval is the least time between two readings of a server's files.
const renewalInterval = time.Second

// Server is the certificate of a port, which follows its files. It reads them by name
// during handshakes, so it also sees a symbolic link that was swapped.
type Server struct {
	setting string
	files   model.ServerTLS
	log     *slog.Logger
	config  *tls.Config
	current atomic.Pointer[tls.Certificate]

	// mu is held while the files are read, and guards the fields below.
	mu       sync.Mutex
	lastRead time.Time
	// failing keeps a broken renewal from being logged at every handshake.
	failing bool
}

// NewServer loads a key pair. Its errors are [config.SettingError]s below setting.
func NewServer(setting string, files model.ServerTLS, log *slog.Logger) (*Server, error) {
	s := &Server{setting: setting, files: files, log: log, lastRead: time.Now()}
	pair, err := s.read()
	if err != nil {
		return nil, err
	}
	s.current.Store(pair)
	// HTTP/2 is not offered, because the limits on connections assume one request at a time.
	s.config = &tls.Config{MinVersion: tls.VersionTLS12, NextProtos: []string{"http/1.1"}, GetCertificate: s.certificate}
	return s, nil
}

// Config returns the configuration for the port's connections.
func (s *Server) Config() *tls.Config { return s.config }

func (s *Server) certificate(*tls.ClientHelloInfo) (*tls.Certificate, error) {
	// A slow disk holds up one handshake, and the others use the present certificate.
	if s.mu.TryLock() {
		defer s.mu.Unlock()
		if time.Since(s.lastRead) >= renewalInterval {
			s.renew()
			s.lastRead = time.Now()
		}
	}
	return s.current.Load(), nil
}

func (s *Server) renew() {
	pair, err := s.read()
	wasFailing := s.failing
	if s.failing = err != nil; s.failing {
		if !wasFailing {
			s.log.Warn("The certificate's files are unusable; the last good certificate is still served", "error", err)
		}
		return
	}
	if old := s.current.Swap(pair); wasFailing || !old.Leaf.Equal(pair.Leaf) {
		s.log.Info("Certificate reloaded", "setting", s.setting, "expires", pair.Leaf.NotAfter.Format(time.RFC3339))
	}
}

func (s *Server) read() (*tls.Certificate, error) {
	certSetting := s.setting + ".CertFile"
	cert, certErr := readSetting(certSetting, s.files.CertFile)
	key, keyErr := readSetting(s.setting+".KeyFile", s.files.KeyFile)
	if err := errors.Join(certErr, keyErr); err != nil {
		return nil, err
	}
	if isCutShort([]byte(cert)) {
		return nil, &config.SettingError{Setting: certSetting, Err: fmt.Errorf("%s ends in the middle of a certificate", s.files.CertFile)}
	}
	pair, err := keyPair(certSetting, s.files.CertFile, s.files.KeyFile, cert, key)
	return &pair, err
}

// isCutShort finds a half-written chain, which package tls would serve without its last certificate.
func isCutShort(content []byte) bool {
	for {
		block, rest := pem.Decode(content)
		if block == nil {
			return strings.Contains(string(rest), "-----BEGIN")
		}
		content = rest
	}
}
