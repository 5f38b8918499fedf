package web

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/tlsconf"
)

const (
	// MaxBody is the size of the largest request body on any port.
	MaxBody = 4 << 20
	// maxHeader leaves room for the cookies that sign-on proxies pile up.
	maxHeader = 128 << 10
	// readLimit is the time that a client has to send a request, with its body.
	readLimit = 12 * time.Second
	// drainWait is the time that requests in progress get when a port closes, or turns TLS on or off.
	drainWait = time.Second
)

// Service is a handler and the port to serve it on.
type Service struct {
	// Setting is the path of the port in the configuration.
	Setting string
	Port    model.Port
	Handler http.Handler
	// TLS is empty for plain HTTP. TLSSetting is its path in the configuration.
	TLS        model.ServerTLS
	TLSSetting string
}

// LoadTLS reads the service's certificate. The configuration is nil for plain HTTP.
func (s Service) LoadTLS(log *slog.Logger) (*tls.Config, error) {
	if s.TLS == (model.ServerTLS{}) {
		return nil, nil
	}
	certificate, err := tlsconf.NewServer(s.TLSSetting, s.TLS, log)
	if err != nil {
		return nil, err
	}
	return certificate.Config(), nil
}

// endpoint is a service with its certificate loaded.
type endpoint struct {
	Service
	tls *tls.Config
}

func (e *endpoint) encrypted() bool { return e.tls != nil }

// Listeners runs one HTTP server for each port. It is not safe for concurrent use.
type Listeners struct {
	// Address is the address to bind; empty for all interfaces.
	Address string
	// Reserved is ports that are bound already. Each is used once, in place of binding its port.
	Reserved map[model.Port]net.Listener
	Log      *slog.Logger

	servers  map[model.Port]*server
	draining sync.WaitGroup
}

type server struct {
	http     *http.Server
	listener *limitedListener
	endpoint atomic.Pointer[endpoint]
}

// Serve starts the given services and stops all others. If a port cannot be bound or a certificate
// cannot be loaded, nothing changes. A port that stays in use keeps its connections, unless it
// turns TLS on or off.
func (l *Listeners) Serve(ctx context.Context, services []Service) error {
	endpoints, err := l.load(services)
	if err != nil {
		return err
	}
	bound, err := l.bind(ctx, services)
	if err != nil {
		return err
	}
	next := make(map[model.Port]*server, len(services))
	for _, e := range endpoints {
		s, running := l.servers[e.Port]
		if !running {
			s = l.newServer(bound[e.Port])
		}
		switch old := s.endpoint.Swap(e); {
		case !running:
			go func() { _ = s.http.Serve(s.listener) }() // It returns only once the listener is closed.
			l.logListening(s, e)
		case old.encrypted() != e.encrypted():
			time.AfterFunc(drainWait, s.closeOutdated)
			l.logListening(s, e)
		}
		next[e.Port] = s
		delete(l.servers, e.Port)
	}
	l.retire()
	l.servers = next
	return nil
}

// Close stops every server.
func (l *Listeners) Close() {
	l.retire()
	l.draining.Wait()
}

func (l *Listeners) logListening(s *server, e *endpoint) {
	log := l.Log.With("setting", e.Setting, "address", s.listener.Addr().String())
	if e.encrypted() {
		log = log.With("certificate", e.TLS.CertFile)
	}
	log.Info("Listening")
}

func (l *Listeners) load(services []Service) (endpoints []*endpoint, errs error) {
	for _, service := range services {
		tlsConfig, err := service.LoadTLS(l.Log)
		endpoints, errs = append(endpoints, &endpoint{service, tlsConfig}), errors.Join(errs, err)
	}
	return endpoints, errs
}

func (l *Listeners) bind(ctx context.Context, services []Service) (map[model.Port]net.Listener, error) {
	var (
		bound  = map[model.Port]net.Listener{}
		owners = map[model.Port]string{}
		errs   error
	)
	for _, service := range services {
		if other, taken := owners[service.Port]; taken {
			errs = errors.Join(errs, fmt.Errorf("%s: port %d is also %s", service.Setting, service.Port, other))
			continue
		}
		if owners[service.Port] = service.Setting; l.servers[service.Port] != nil {
			continue
		}
		listener, err := l.listen(ctx, service.Port)
		if err != nil {
			errs = errors.Join(errs, fmt.Errorf("%s: %w", service.Setting, err))
			continue
		}
		bound[service.Port] = listener
	}
	if errs != nil {
		for _, listener := range bound {
			_ = listener.Close()
		}
	}
	return bound, errs
}

func (l *Listeners) listen(ctx context.Context, port model.Port) (net.Listener, error) {
	if listener := l.Reserved[port]; listener != nil {
		delete(l.Reserved, port)
		return listener, nil
	}
	return new(net.ListenConfig).Listen(ctx, "tcp", config.HostPort(l.Address, port))
}

func (l *Listeners) newServer(listener net.Listener) *server {
	s := new(server)
	s.listener = limitListener(listener, connectionLimit(), func() *tls.Config { return s.endpoint.Load().tls })
	s.http = &http.Server{
		Handler:           http.MaxBytesHandler(trackRequests(s), MaxBody),
		ConnContext:       connContext,
		ReadTimeout:       readLimit,
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    maxHeader,
		ErrorLog:          slog.NewLogLogger(l.Log.Handler(), slog.LevelDebug),
	}
	return s
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	e := s.endpoint.Load()
	if e.encrypted() != (r.TLS != nil) {
		panic(http.ErrAbortHandler) // The connection is from before TLS was turned on or off.
	}
	e.Handler.ServeHTTP(w, r)
}

// closeOutdated ends the connections from before TLS was turned on or off, such as event streams.
func (s *server) closeOutdated() {
	for _, c := range s.listener.connections() {
		if c.encrypted != s.endpoint.Load().encrypted() {
			_ = c.Close()
		}
	}
}

// retire frees the ports at once, and lets their requests finish in the
// background: one of them may be the save that moved the port.
func (l *Listeners) retire() {
	for _, s := range l.servers {
		_ = s.listener.Close()
		l.draining.Go(func() {
			ctx, cancel := context.WithTimeout(context.Background(), drainWait)
			defer cancel()
			_ = s.http.Shutdown(ctx)
			// Closing the TLS layer would wait for a client that has stopped reading.
			for _, c := range s.listener.connections() {
				_ = c.Close()
			}
			_ = s.http.Close()
		})
	}
	l.servers = nil
}
