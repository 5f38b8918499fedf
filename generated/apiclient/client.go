// Code generated from model by `go generate ./...`. DO NOT EDIT.

// Package apiclient is a client of the bridge's REST API. It never repeats a write.
package apiclient

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"io"
	"net/http"
	"net/url"
	"strings"
)

// Client calls one bridge.
type Client struct {
	// BaseURL is the address without /api/v1, such as http://localhost:8082.
	BaseURL string
	// Key is the key of a token, or the bridge's Api.ApiKey. If set, it is sent with every operation.
	Key string
	// HTTP may be nil, for [http.DefaultClient].
	HTTP *http.Client
}

// Error is a reply with a status other than 200.
type Error struct {
	Status  int
	Message string
	// Outcome says what became of a write. It is empty if the reply does not say, as a proxy's does not.
	Outcome api.Outcome
}

func (e *Error) Error() string {
	return fmt.Sprintf("status %d: %s", e.Status, e.Message)
}

func (c *Client) do(ctx context.Context, method, path string, body, reply any) error {
	var payload bytes.Buffer
	header := http.Header{}
	if body != nil {
		header.Set("Content-Type", "application/json")
		err := json.NewEncoder(&payload).Encode(body)
		if err != nil {
			return err
		}
	}
	if c.Key != "" {
		header.Set(api.KeyHeader, c.Key)
	}
	address := strings.TrimRight(c.BaseURL, "/") + path
	request, err := http.NewRequestWithContext(ctx, method, address, &payload)
	if err != nil {
		return err
	}
	request.Header = header

	// A redirect would hand the key to another host, or turn a write into a read.
	client := *cmp.Or(c.HTTP, http.DefaultClient)
	client.CheckRedirect = func(*http.Request, []*http.Request) error {
		return http.ErrUseLastResponse
	}
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK {
		if file, raw := reply.(*[]byte); raw {
			*file, err = io.ReadAll(response.Body)
			return err
		}
		return json.NewDecoder(response.Body).Decode(reply)
	}
	failure := api.Result{Message: http.StatusText(response.StatusCode)}
	_ = json.NewDecoder(response.Body).Decode(&failure) // A proxy's error page is no JSON.
	return &Error{Status: response.StatusCode, Message: failure.Message, Outcome: failure.Outcome}
}

func withQuery(path string, params map[string]string) string {
	query := url.Values{}
	for key, value := range params {
		if value != "" {
			query.Set(key, value)
		}
	}
	return strings.TrimSuffix(path+"?"+query.Encode(), "?")
}
