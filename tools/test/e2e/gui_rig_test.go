package e2e

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

const guiPassword = "open sesame"

// guiClient is a user of the web interface, who is admin unless user is set, or the holder of a token.
type guiClient struct {
	t                      *testing.T
	port                   int
	user, password, bearer string
}

type reply struct {
	t      *testing.T
	status int
	header http.Header
	body   string
}

func (c *guiClient) open(ctx context.Context, method, path string, body any, headers ...string) (*http.Response, error) {
	content, isRaw := body.([]byte)
	if !isRaw && body != nil {
		content, _ = json.Marshal(body)
	}
	request, err := http.NewRequestWithContext(ctx, method, fmt.Sprintf("http://%s:%d%s", harness.Loopback, c.port, path), bytes.NewReader(content))
	harness.Must(c.t, err)
	if c.bearer != "" {
		request.Header.Set("Authorization", "Bearer "+c.bearer)
	} else if c.password != "" {
		request.SetBasicAuth(cmp.Or(c.user, "admin"), c.password)
	}
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	return http.DefaultClient.Do(request)
}

func (c *guiClient) do(method, path string, body any, headers ...string) reply {
	c.t.Helper()
	response, err := c.open(c.t.Context(), method, path, body, headers...)
	harness.Must(c.t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	harness.Must(c.t, err)
	return reply{c.t, response.StatusCode, response.Header, string(text)}
}

func (c *guiClient) get(path string, headers ...string) reply {
	c.t.Helper()
	return c.do(http.MethodGet, path, nil, headers...)
}

func (c *guiClient) post(path string, body any, headers ...string) reply {
	c.t.Helper()
	return c.do(http.MethodPost, path, body, headers...)
}

// want checks the status, and that the body holds each text.
func (r reply) want(status int, texts ...string) reply {
	r.t.Helper()
	if r.status != status || slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(r.body, text) }) {
		r.t.Fatalf("got %d %.1000s\nwant %d with %q", r.status, r.body, status, texts)
	}
	return r
}

// refuses checks that a draft was turned down for a setting.
func (r reply) refuses(path string) {
	r.t.Helper()
	r.want(http.StatusBadRequest, `"path":"`+path+`"`)
}

func as[T any](r reply) (value T) {
	r.t.Helper()
	harness.Must(r.t, json.Unmarshal([]byte(r.want(http.StatusOK).body), &value))
	return value
}

// draft returns the stored document with changes.
func (c *guiClient) draft(changes tree) tree {
	c.t.Helper()
	return as[tree](c.get("/api/config")).With(changes)
}

func (c *guiClient) awaitRack(condition string, holds func(api.Rack) bool) (rack api.Rack) {
	c.t.Helper()
	harness.Eventually(c.t, func() error {
		if rack = as[api.Rack](c.get("/api/rack")); !holds(rack) {
			return fmt.Errorf("not yet %s: %+v", condition, rack)
		}
		return nil
	})
	return rack
}

func (c *guiClient) awaitUp() {
	c.t.Helper()
	c.awaitRack("healthy", func(rack api.Rack) bool {
		return !slices.ContainsFunc(rack.Summary.Checks, func(check api.RackCheck) bool { return check.Level != api.LevelGood && check.Level != api.LevelOff })
	})
}

// events opens the stream. The result reads up to a line that holds text, and is false if the stream ends first.
// It fails the test if a line on the way holds a forbidden text.
func (c *guiClient) events() func(text string, forbidden ...string) bool {
	c.t.Helper()
	return c.eventsAt(api.GetEvents.Path)
}

func (c *guiClient) eventsAt(path string) func(text string, forbidden ...string) bool {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.t.Context(), harness.Patience)
	c.t.Cleanup(cancel)
	response, err := c.open(ctx, http.MethodGet, path, nil) //nolint:bodyclose // Its context ends it.
	harness.Must(c.t, err)
	lines := bufio.NewScanner(response.Body)
	return func(text string, forbidden ...string) bool {
		c.t.Helper()
		for lines.Scan() {
			if slices.ContainsFunc(forbidden, func(text string) bool { return strings.Contains(lines.Text(), text) }) {
				c.t.Errorf("the stream has one of %q: %s", forbidden, lines.Text())
			}
			if strings.Contains(lines.Text(), text) {
				return true
			}
		}
		harness.Must(c.t, ctx.Err())
		return false
	}
}

// guiRig is a bridge with its GUI on, a broker that wants a password, and the PDU A1.
type guiRig struct {
	*guiClient
	broker *harness.Broker
	pdu    *harness.PDU
	bridge *harness.Bridge
}

func startGUI(t *testing.T, settings tree, env ...string) *guiRig {
	t.Helper()
	r := &guiRig{
		guiClient: &guiClient{t: t, port: harness.FreePort(t), password: guiPassword},
		broker:    harness.StartBroker(t, harness.Transport{Password: true}), pdu: harness.StartPDU(t, harness.SmallReply("A1")),
	}
	r.bridge = harness.StartBridge(t, harness.Config(r.broker, r.pdu).With(tree{
		"Gui":                         tree{"Enabled": true, "Port": r.port, "Password": guiPassword},
		"Pdus.default.Credentials":    tree{"Username": harness.PDUUser, "Password": harness.PDUPassword},
		"Pdus.default.ActionsEnabled": true,
	}).With(settings), env...)
	r.bridge.AwaitHealth("/readyz", http.StatusOK, "READY")
	return r
}
