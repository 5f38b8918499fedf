package web

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func accepting(t *testing.T, encodings string) *http.Request {
	t.Helper()
	r := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil)
	r.Header.Set("Accept-Encoding", encodings)
	return r
}

func TestOnlyAClientThatAsksGetsGzip(t *testing.T) {
	handler := compressed(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "text") }))
	for encodings, want := range map[string]bool{
		"gzip": true, "br, GZIP ; q=0.5": true, "": false, "identity": false, "br": false, "gzip;q=0": false, "gzip; q=0.0, br": false, "gzip;q=x": false,
	} {
		reply := httptest.NewRecorder()
		handler.ServeHTTP(reply, accepting(t, encodings))
		if got := reply.Header().Get("Content-Encoding") == "gzip"; got != want || (reply.Body.String() == "text") == want {
			t.Errorf("for %q, got %v and %q", encodings, reply.Header(), reply.Body)
		}
	}
}

func TestStreamsShareChunksWhereverTheyBegin(t *testing.T) {
	long := strings.Repeat("a long event ", 10_000)
	chunks := []*Chunk{NewChunk([]byte(long)), NewChunk([]byte("short")), NewChunk([]byte(long + "again"))}
	for first := range chunks {
		reply := httptest.NewRecorder()
		stream := NewStream(reply, accepting(t, "gzip"))
		reader, err := gzip.NewReader(reply.Body)
		if err != nil {
			t.Fatal(err)
		}
		for _, chunk := range chunks[first:] {
			if err := stream.Send(chunk); err != nil || reply.Body.Len() > 1000 {
				t.Fatalf("sent %d bytes: %v", reply.Body.Len(), err)
			}
			got := make([]byte, len(chunk.Text))
			if _, err := io.ReadFull(reader, got); err != nil || string(got) != string(chunk.Text) {
				t.Fatalf("before the next chunk was sent, read %.20q: %v", got, err)
			}
		}
		stream.Close()
		if rest, err := io.ReadAll(reader); len(rest) > 0 || err != nil {
			t.Errorf("the stream ends with %q: %v", rest, err)
		}
	}
}
