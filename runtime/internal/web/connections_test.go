package web

import (
	"bufio"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"
	"testing/synctest"
	"time"
)

const slots = 4

// serveLimited returns a function that opens a connection and sends it a text.
func serveLimited(t *testing.T, encrypted bool, handler http.HandlerFunc) (send func(text string) net.Conn) {
	t.Helper()
	var serverTLS, clientTLS *tls.Config
	if encrypted {
		lender := httptest.NewTLSServer(nil)
		lender.Close()
		serverTLS, clientTLS = lender.TLS, &tls.Config{RootCAs: x509.NewCertPool(), ServerName: "127.0.0.1"}
		clientTLS.RootCAs.AddCert(lender.Certificate())
	}
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	server := &http.Server{Handler: trackRequests(handler), ConnContext: connContext, ReadHeaderTimeout: time.Hour}
	go func() { _ = server.Serve(limitListener(listener, slots, func() *tls.Config { return serverTLS })) }()
	t.Cleanup(func() { _ = server.Close() })
	return func(text string) net.Conn {
		conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", listener.Addr().String())
		if err != nil {
			t.Fatal(err)
		}
		if encrypted {
			conn = tls.Client(conn, clientTLS)
		}
		t.Cleanup(func() { _ = conn.Close() })
		_, _ = io.WriteString(conn, text)
		return conn
	}
}

func post(path, body string) string {
	return fmt.Sprintf("POST %s HTTP/1.1\r\nHost: bridge\r\nContent-Length: 3\r\n\r\n%s", path, body)
}

func answered(conn net.Conn) bool {
	line, _ := bufio.NewReader(conn).ReadString('\n')
	return line == "HTTP/1.1 200 OK\r\n"
}

func TestStalledClientsMakeWayButACommandInProgressDoesNot(t *testing.T) {
	t.Run("http", func(t *testing.T) { testStalledClients(t, false) })
	t.Run("https", func(t *testing.T) { testStalledClients(t, true) })
}

func testStalledClients(t *testing.T, encrypted bool) {
	acting, finish := make(chan struct{}), make(chan struct{})
	send := serveLimited(t, encrypted, func(_ http.ResponseWriter, r *http.Request) {
		if _, err := io.ReadAll(r.Body); err == nil && r.URL.Path == "/slow" {
			close(acting)
			<-finish
		}
	})
	command := send(post("/slow", "off"))
	<-acting
	var stalled []net.Conn
	for range 10 * slots {
		stalled = append(stalled, send(post("/", "o")))
	}
	if answered(stalled[0]) {
		t.Error("a request that never ended was answered")
	}
	if !answered(send(post("/", "off"))) {
		t.Error("a new command was locked out")
	}
	if close(finish); !answered(command) {
		t.Error("the command in progress lost its connection")
	}
}

func TestAWriteEndsWhenTheClientStopsReadingButNotWhileItReadsSlowly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const chunksRead = 5
		ours, theirs := net.Pipe()
		go func() {
			for range chunksRead {
				time.Sleep(writeLimit / 2)
				_, _ = io.CopyN(io.Discard, theirs, writeChunk)
			}
		}()
		n, err := (&conn{Conn: ours}).Write(make([]byte, 2*chunksRead*writeChunk))
		if n != chunksRead*writeChunk || !errors.Is(err, os.ErrDeadlineExceeded) {
			t.Errorf("wrote %d bytes, %v", n, err)
		}
	})
}

func TestARequestThatNeverEndsIsDroppedWithin15Seconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ours, theirs := net.Pipe()
		listener := &pipeListener{conns: make(chan net.Conn, 1)}
		listener.conns <- ours
		s := (&Listeners{Log: slog.New(slog.DiscardHandler)}).newServer(listener)
		s.endpoint.Store(&endpoint{Service: Service{Handler: http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { _, _ = io.ReadAll(r.Body) })}})
		go func() { _ = s.http.Serve(s.listener) }()
		defer s.http.Close()

		began := time.Now()
		_, _ = io.WriteString(theirs, post("/", "o"))
		_ = theirs.SetReadDeadline(began.Add(15 * time.Second))
		if _, err := io.Copy(io.Discard, theirs); err != nil {
			t.Errorf("the connection is still open after %v: %v", time.Since(began), err)
		}
		time.Sleep(time.Second) // Package http lingers before it lets go.
	})
}

// pipeListener accepts connections in memory, which a fake clock can time.
type pipeListener struct {
	net.Listener
	conns chan net.Conn
}

func (l *pipeListener) Accept() (net.Conn, error) {
	if conn, open := <-l.conns; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (l *pipeListener) Close() error {
	close(l.conns)
	return nil
}
