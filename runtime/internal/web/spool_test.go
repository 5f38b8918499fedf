package web

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestWaitingRequestsShareOneReplyThatIsNoOlderThanThey(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		built := 0
		handler := NewSpool().Wrap(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			built++
			begun := time.Now()
			time.Sleep(time.Second)
			w.Header().Set("Begun", begun.Format(time.RFC3339Nano))
			_, _ = io.WriteString(w, r.URL.RawQuery)
		}))
		var clients sync.WaitGroup
		get := func(ctx context.Context, query string) {
			time.Sleep(time.Millisecond)
			clients.Go(func() {
				asked, reply := time.Now(), httptest.NewRecorder()
				handler.ServeHTTP(reply, httptest.NewRequestWithContext(ctx, http.MethodGet, "/?"+query, nil))
				begun, _ := time.Parse(time.RFC3339Nano, reply.Header().Get("Begun"))
				if ctx.Err() == nil && (reply.Body.String() != query || begun.Before(asked)) {
					t.Errorf("%s, asked at %v, got %q from %v", query, asked, reply.Body, begun)
				}
			})
		}
		leaving, leave := context.WithCancel(t.Context())
		for range 40 {
			get(t.Context(), "all")
		}
		get(leaving, "unwanted")
		get(t.Context(), "one")
		leave()
		if clients.Wait(); built != 3 {
			t.Errorf("built %d replies, want the first, one for the 39 that waited, and the other query's", built)
		}
	})
}

func TestASpooledReplyIsHeldCompressedAndArrivesAsWritten(t *testing.T) {
	text := strings.Repeat("rpdu2mqtt_realpower 100\n", 100_000)
	for _, encoding := range []string{"", "its-own"} {
		held := NewSpool().replyTo(httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil),
			http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				w.Header().Set("Content-Encoding", encoding)
				w.WriteHeader(http.StatusTeapot)
				_, _ = io.WriteString(w, text)
			}))
		reply := httptest.NewRecorder()
		held.send(reply, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil))
		if reply.Code != http.StatusTeapot || reply.Body.String() != text || reply.Header().Get("Content-Encoding") != encoding {
			t.Errorf("with %q, got %d, %v and %d bytes", encoding, reply.Code, reply.Header(), reply.Body.Len())
		}
		if compressed := held.body.Len() < len(text)/10; compressed != (encoding == "") {
			t.Errorf("with %q, %d of %d bytes are held", encoding, held.body.Len(), len(text))
		}
	}
}
