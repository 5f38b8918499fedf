package harness

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/toolbox"
)

// NtfyToken is the access token without which an [Ntfy] takes no message.
const NtfyToken = "tk_hunter2hunter2hunter2hunter2h"

// Ntfy is a real ntfy server.
type Ntfy struct {
	*Process
	URL string // without a topic
}

// StartNtfy returns a running server, or skips the test if ntfy is missing.
func StartNtfy(t testing.TB) *Ntfy {
	t.Helper()
	program, listen := toolbox.Require(t, toolbox.Ntfy), address(FreePort(t))
	// The hash has the form of bcrypt's, and is that of no password.
	account := "rack:$2a$10$" + strings.Repeat("a", 53) + ":admin"
	n := &Ntfy{Start(t, exec.Command(program, "serve", "--config", WriteFile(t, "server.yml", []byte("{}")), "--listen-http", listen,
		"--auth-file", filepath.Join(t.TempDir(), "users.db"), "--auth-default-access", "read-only", "--auth-users", account, "--auth-tokens", "rack:"+NtfyToken,
		"--visitor-request-limit-exempt-hosts", Loopback)), "http://" + listen}
	AwaitHTTP(t, n.URL+"/v1/health", http.StatusOK, "")
	return n
}

// Await waits until a topic has at least count messages, and returns all as subscribers get them.
func (n *Ntfy) Await(topic string, count int) (messages []Tree) {
	n.t.Helper()
	Eventually(n.t, func() error {
		messages = nil
		for line := range strings.Lines(AwaitHTTP(n.t, n.URL+"/"+topic+"/json?poll=1", http.StatusOK, "")) {
			var message Tree
			Must(n.t, json.Unmarshal([]byte(line), &message))
			messages = append(messages, message)
		}
		if len(messages) < count {
			return fmt.Errorf("%s has %v, want %d messages", topic, messages, count)
		}
		return nil
	})
	return messages
}

// Receiver accepts and records every HTTP request, as the other end of a webhook.
type Receiver struct {
	URL string // without a path

	t        testing.TB
	mu       sync.Mutex
	requests []Received
}

// Received is one request to a [Receiver].
type Received struct{ Method, Path, Authorization, Body string }

// StartReceiver returns a running receiver.
func StartReceiver(t testing.TB) *Receiver {
	r := &Receiver{t: t}
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body) // A test sees what is missing.
		r.mu.Lock()
		defer r.mu.Unlock()
		r.requests = append(r.requests, Received{request.Method, request.URL.Path, request.Header.Get("Authorization"), string(body)})
	}))
	t.Cleanup(server.Close)
	r.URL = server.URL
	return r
}

// Await waits until there have been at least count requests, and returns all.
func (r *Receiver) Await(count int) (requests []Received) {
	r.t.Helper()
	Eventually(r.t, func() error {
		r.mu.Lock()
		defer r.mu.Unlock()
		if requests = slices.Clone(r.requests); len(requests) < count {
			return fmt.Errorf("received %v, want %d requests", requests, count)
		}
		return nil
	})
	return requests
}
