package web

import (
	"bytes"
	"cmp"
	"io"
	"maps"
	"net/http"
	"time"

	"github.com/klauspost/compress/gzip"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/access"
)

// Spool bounds the memory of replies that grow with the fleet. It builds one reply at a time, and holds it
// compressed while the client reads it. Requests that wait for the same reply share it. A client that accepts
// gzip gets it compressed, so the rule of [Router.Compress] applies.
type Spool struct {
	// turn is held while a reply is built, and carries the last one.
	turn chan *spooled
}

// NewSpool returns a spool for the handlers of one port.
func NewSpool() *Spool {
	s := &Spool{turn: make(chan *spooled, 1)}
	s.turn <- new(spooled)
	return s
}

// Wrap spools a handler's replies. They may depend on the caller only through its owners, and any wait of theirs delays the others.
func (s *Spool) Wrap(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if reply := s.replyTo(r, next); reply != nil {
			reply.send(w, r)
		}
	})
}

// replyTo returns nil if the client has left.
func (s *Spool) replyTo(r *http.Request, next http.Handler) *spooled {
	var last *spooled
	asked, key := time.Now(), [...]string{r.Method, r.URL.RequestURI(), r.Header.Get("Accept"), r.Header.Get("Accept-Encoding"), access.CallerOf(r.Context()).Scope()}
	select {
	case last = <-s.turn:
		defer func() { s.turn <- last }()
	case <-r.Context().Done():
		return nil
	}
	// A reply that was begun after the request came is as fresh as one of its own would be.
	if last.key != key || !last.begun.After(asked) {
		last = record(next, r)
		last.key = key
	}
	return last
}

func record(next http.Handler, r *http.Request) *spooled {
	reply := &spooled{begun: time.Now(), header: http.Header{}}
	next.ServeHTTP(reply, r)
	reply.finish()
	return reply
}

// compressed sends a handler's replies as gzip to the clients that accept it.
func compressed(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { record(next, r).send(w, r) })
}

// spooled is an [http.ResponseWriter] that keeps the reply.
type spooled struct {
	key    [5]string
	begun  time.Time
	status int
	header http.Header
	// body is gzip unless the handler has set a Content-Encoding of its own.
	body       bytes.Buffer
	compressor *gzip.Writer
}

func (s *spooled) Header() http.Header    { return s.header }
func (s *spooled) WriteHeader(status int) { s.status = cmp.Or(s.status, status) }
func (s *spooled) encoded() bool          { return s.header.Get("Content-Encoding") != "" }

func (s *spooled) Write(p []byte) (int, error) {
	if s.encoded() {
		return s.body.Write(p)
	}
	if s.compressor == nil {
		s.compressor, _ = gzip.NewWriterLevel(&s.body, gzip.BestSpeed) // It fails only for an unknown level.
	}
	return s.compressor.Write(p)
}

func (s *spooled) finish() {
	if s.compressor != nil {
		_ = s.compressor.Close() // A buffer takes every write.
		s.compressor = nil
	}
}

// send ignores errors, which mean that the client has left.
func (s *spooled) send(w http.ResponseWriter, r *http.Request) {
	maps.Copy(w.Header(), s.header.Clone())
	w.Header().Add("Vary", "Accept-Encoding")
	if !s.encoded() && s.body.Len() > 0 && AcceptsGzip(r) {
		w.Header().Set("Content-Encoding", "gzip")
	}
	w.WriteHeader(cmp.Or(s.status, http.StatusOK))
	if w.Header().Get("Content-Encoding") != "" {
		_, _ = w.Write(s.body.Bytes()) //nolint:gosec // It is our own reply.
	} else if plain, err := gzip.NewReader(bytes.NewReader(s.body.Bytes())); err == nil {
		_, _ = io.Copy(w, plain)
	}
}
