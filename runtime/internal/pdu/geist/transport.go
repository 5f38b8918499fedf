package geist

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"time"
)

const defaultTimeout = 15 * time.Second

// transport makes HTTP requests in the way that the PDU's web server needs.
type transport struct {
	client     *http.Client
	timeout    time.Duration
	errTimeout error
	observer   func(path string, status int, body []byte)
}

// command is the body of a POST.
type command struct {
	Token string `json:"token"`
	Cmd   string `json:"cmd"`
	Data  any    `json:"data"`
}

func newTransport(endpoint Endpoint) *transport {
	timeout := endpoint.Timeout
	if timeout <= 0 {
		timeout = defaultTimeout
	}
	tlsConfig := endpoint.TLS.Clone()
	if tlsConfig == nil {
		tlsConfig = &tls.Config{}
	}
	if tlsConfig.ServerName == "" && endpoint.URL != nil {
		tlsConfig.ServerName = endpoint.URL.Hostname()
	}
	// A full handshake is slow on a PDU's processor.
	tlsConfig.ClientSessionCache = tls.NewLRUClientSessionCache(1)
	var http1 http.Protocols
	http1.SetHTTP1(true)
	// Connecting outlives its request. This ends it, after the request has timed out.
	dialer := &net.Dialer{Timeout: timeout + time.Second}

	return &transport{
		timeout:    timeout,
		errTimeout: fmt.Errorf("no complete reply within %s", timeout),
		client: &http.Client{
			// A redirect or a proxy would hand the password to someone else.
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
			Transport: &http.Transport{
				Proxy:                  nil,
				Protocols:              &http1,
				DialContext:            dialer.DialContext,
				DialTLSContext:         dialTLS(dialer, tlsConfig),
				DisableCompression:     true,
				MaxIdleConnsPerHost:    1,
				IdleConnTimeout:        time.Minute,
				MaxResponseHeaderBytes: 64 << 10,
				// Each PDU keeps these. They hold only headers, since a body is read straight into its own buffer.
				ReadBufferSize: 512, WriteBufferSize: 512,
			},
		},
	}
}

// dialTLS does the handshake in place of net/http, whose errors do not say whether that is what failed.
func dialTLS(dialer *net.Dialer, config *tls.Config) func(context.Context, string, string) (net.Conn, error) {
	return func(ctx context.Context, network, address string) (net.Conn, error) {
		ctx, cancel := context.WithTimeout(ctx, dialer.Timeout)
		defer cancel()
		plain, err := dialer.DialContext(ctx, network, address)
		if err != nil {
			return nil, err
		}
		conn := tls.Client(plain, config)
		if err := conn.HandshakeContext(ctx); err != nil {
			_ = plain.Close()
			return nil, handshakeError{explainHandshake(err, config)}
		}
		return conn, nil
	}
}

// exchange sends cmd, or a GET if it is nil, and lends the reply to use.
//
// A request that meets a dead idle connection is sent again, so cmd must be
// harmless to repeat.
func (t *transport) exchange(ctx context.Context, address string, cmd *command, use func(body []byte) error) error {
	ctx, cancel := context.WithTimeoutCause(ctx, t.timeout, t.errTimeout)
	defer cancel()
	request, err := newRequest(ctx, address, cmd)
	if err != nil {
		return err
	}
	if cmd != nil {
		// This lets net/http repeat the POST. A nil header is not sent.
		request.Header["Idempotency-Key"] = nil
	}
	response, err := t.client.Do(request)
	if err != nil {
		return unlessEnded(ctx, explainNetwork(err))
	}
	defer func() { _ = response.Body.Close() }()
	return t.consume(ctx, response, cmd == nil || cmd.Cmd == "get", use)
}

// consume reads a reply and lends it to use.
func (t *transport) consume(ctx context.Context, response *http.Response, isRead bool, use func(body []byte) error) error {
	buffer := buffers.Get().(*bytes.Buffer)
	defer recycle(buffer)
	memory := share{of: replyBudget}
	defer memory.release()
	body, readErr := readBody(ctx, &memory, buffer, response)
	if t.observer != nil && isRead {
		t.observer(response.Request.URL.Path, response.StatusCode, body)
	}
	if err := checkStatus(response); err != nil {
		return err
	}
	switch {
	case errors.Is(readErr, errNoMemory):
		return readErr
	case readErr != nil:
		return unlessEnded(ctx, readErr)
	}
	return use(body)
}

// unlessEnded returns why ctx ended, which is then the cause of err too.
func unlessEnded(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

func newRequest(ctx context.Context, address string, cmd *command) (*http.Request, error) {
	method, body := http.MethodGet, []byte(nil)
	if cmd != nil {
		var err error
		if body, err = json.Marshal(cmd); err != nil {
			return nil, fmt.Errorf("encode the %s command: %w", cmd.Cmd, err)
		}
		method = http.MethodPost
	}
	// A bytes.Reader gives a Content-Length; the PDU resets on a chunked body.
	request, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return nil, errors.New("the PDU's address is not a valid URL")
	}
	if cmd != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	return request, nil
}

func checkStatus(response *http.Response) error {
	switch response.StatusCode / 100 {
	case 2:
		return nil
	case 3:
		toHTTPS := strings.HasPrefix(strings.ToLower(response.Header.Get("Location")), "https:")
		if toHTTPS && response.TLS == nil {
			return errWantsHTTPS
		}
		return errRedirected
	}
	return statusError(response.StatusCode)
}
