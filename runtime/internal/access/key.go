package access

import (
	"cmp"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
)

// The reasons why a request to the REST API has no caller.
var (
	ErrNoKey    = errors.New("writes and the audit trail are off, as neither Api.ApiKey nor Api.Tokens is set")
	ErrWrongKey = errors.New("the key is missing or wrong; send it in the " + api.KeyHeader + " header or as a bearer token")
	ErrExpired  = errors.New("the token has expired")
)

// throttledPause delays the answer to a throttled guess, since a guesser can ignore its status.
const throttledPause = time.Second

// Keys checks the keys of requests to the REST API.
type Keys struct {
	log      *slog.Logger
	failures throttle
}

// NewKeys returns a checker that logs wrong keys.
func NewKeys(log *slog.Logger) *Keys { return &Keys{log: log} }

// Identify returns who made a request. Where no key is needed, one that is unknown is ignored: it may be meant for a proxy.
func (k *Keys) Identify(r *http.Request, settings model.API, needsKey bool) (Caller, error) {
	given := keyOf(r)
	got := sha256.Sum256([]byte(given))
	// Digests have one length, so the time taken does not reveal the length of a key.
	isGiven := func(key model.Secret) bool {
		want := sha256.Sum256([]byte(strings.TrimSpace(key.Reveal()))) // A header cannot carry outer spaces.
		return given != "" && subtle.ConstantTimeCompare(want[:], got[:]) == 1
	}
	for name, token := range settings.AllTokens() {
		if isGiven(token.Key) {
			return callerOfToken(name, token)
		}
	}
	switch {
	case isGiven(settings.APIKey):
		return newCaller("", config.FullControl()), nil
	case !needsKey && !settings.RequireKey:
		return Caller{Role: model.RoleViewer}, nil
	case !settings.RequireKey && len(settings.AllTokens()) == 0 && strings.TrimSpace(settings.APIKey.Reveal()) == "":
		return Caller{}, ErrNoKey
	case given == "":
		return Caller{}, ErrWrongKey
	}
	return Caller{}, k.countGuess(r, got)
}

func keyOf(r *http.Request) string {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		token = ""
	}
	return cmp.Or(r.Header.Get(api.KeyHeader), strings.TrimSpace(token))
}

func callerOfToken(name string, token model.Token) (Caller, error) {
	if ends, err := config.Expiry(token); err != nil || !ends.IsZero() && !time.Now().Before(ends) {
		return Caller{}, fmt.Errorf("%w: %s was valid until %s", ErrExpired, name, ends.Format(time.RFC3339))
	}
	return newCaller(name, token.Grant), nil
}

func (k *Keys) countGuess(r *http.Request, guess digest) error {
	client := network(r.RemoteAddr)
	if wait := k.failures.attempt(time.Now(), client, guess, false); wait > 0 {
		select {
		case <-time.After(throttledPause):
		case <-r.Context().Done():
		}
		return throttledFor("keys", wait)
	}
	if k.failures.worthLogging(time.Now(), client) {
		k.log.Warn("Wrong key for the REST API", "from", r.RemoteAddr)
	}
	return ErrWrongKey
}
