package web

import (
	"context"
	"crypto/tls"
	"io"
	"maps"
	"net"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// maxConnections is the most that one port holds, if the limit on open files allows it.
	maxConnections = 256
	// writeLimit is how long a client may take over each writeChunk of a reply.
	writeLimit, writeChunk = 10 * time.Second, 64 << 10
)

// connectionLimit keeps four full ports within half of the open files, so that PDUs and the broker get the rest.
func connectionLimit() int { return int(max(min(openFileLimit()/8, maxConnections), 8)) }

// limitedListener closes the connection that has been quiet longest when a new one is over the limit.
// Making the new one wait would let idle clients lock out commands and health checks.
type limitedListener struct {
	net.Listener
	limit int
	// tls returns the configuration for a new connection, or nil for plain HTTP.
	tls func() *tls.Config

	mu   sync.Mutex
	open map[*conn]struct{}
}

func limitListener(listener net.Listener, limit int, tlsConfig func() *tls.Config) *limitedListener {
	return &limitedListener{Listener: listener, limit: limit, tls: tlsConfig, open: map[*conn]struct{}{}}
}

func (l *limitedListener) Accept() (net.Conn, error) {
	for {
		raw, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		tlsConfig := l.tls()
		c := &conn{Conn: raw, listener: l, encrypted: tlsConfig != nil}
		c.closed, c.markClosed = context.WithCancel(context.Background())
		c.touch()
		surplus := l.add(c)
		if surplus != nil {
			_ = surplus.Close()
		}
		switch {
		case surplus == c:
		case c.encrypted:
			return tls.Server(c, tlsConfig), nil
		default:
			return c, nil
		}
	}
}

// connections returns those that are open now.
func (l *limitedListener) connections() []*conn {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Collect(maps.Keys(l.open))
}

// add returns the connection to close, if there is one too many. It is c if all others are busy.
func (l *limitedListener) add(c *conn) (surplus *conn) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.open[c] = struct{}{}; len(l.open) <= l.limit {
		return nil
	}
	surplus = c
	for other := range l.open {
		if !other.busy.Load() && other.active.Load().Before(*surplus.active.Load()) {
			surplus = other
		}
	}
	return surplus
}

// conn is a client's connection, whose writes cannot block for ever.
type conn struct {
	net.Conn
	listener   *limitedListener
	encrypted  bool
	closed     context.Context
	markClosed context.CancelFunc
	// active is the time of the last request or write. Reads do not count, as a body may trickle in for ever.
	active atomic.Pointer[time.Time]
	// busy means that a command or a save is being carried out, whose sender should learn the outcome.
	busy atomic.Bool
}

func (c *conn) touch() { c.active.Store(new(time.Now())) }

func (c *conn) Write(p []byte) (written int, err error) {
	for chunk := range slices.Chunk(p, writeChunk) {
		_ = c.SetWriteDeadline(time.Now().Add(writeLimit)) // It fails only if the write will too.
		n, err := c.Conn.Write(chunk)
		if written += n; err != nil {
			return written, err
		}
		c.touch()
	}
	return written, nil
}

// CloseWrite lets package http deliver an error to a client that is still sending.
func (c *conn) CloseWrite() error {
	if tcp, ok := c.Conn.(*net.TCPConn); ok {
		return tcp.CloseWrite()
	}
	return nil
}

func (c *conn) Close() error {
	c.listener.mu.Lock()
	delete(c.listener.open, c)
	c.listener.mu.Unlock()
	c.markClosed()
	return c.Conn.Close()
}

type connKey struct{}

// connContext gives requests a context that ends with their connection, even while their body is unread.
func connContext(ctx context.Context, raw net.Conn) context.Context {
	if encrypted, ok := raw.(*tls.Conn); ok {
		raw = encrypted.NetConn()
	}
	c, ok := raw.(*conn)
	if !ok {
		return ctx
	}
	ctx, cancel := context.WithCancel(context.WithValue(ctx, connKey{}, c))
	context.AfterFunc(c.closed, cancel)
	return ctx
}

// trackRequests keeps a connection from being closed for another while its handler acts on a body that it has read.
func trackRequests(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if c, ok := r.Context().Value(connKey{}).(*conn); ok {
			c.touch()
			defer c.busy.Store(false)
			r = r.WithContext(r.Context()) // A handler may change only a copy.
			r.Body = trackedBody{r.Body, c}
		}
		next.ServeHTTP(w, r)
	})
}

type trackedBody struct {
	io.ReadCloser
	conn *conn
}

func (b trackedBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	if err == io.EOF {
		b.conn.busy.Store(true)
	}
	return n, err
}
