package access

import (
	"bytes"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
)

func TestWrongKeysAreLoggedAndSlowedButTheRightOneWorks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log bytes.Buffer
		keys := NewKeys(slog.New(slog.NewTextHandler(&log, nil)))
		try := func(from, key string) (api.Role, error) {
			r := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", nil)
			r.RemoteAddr = from + ":1234"
			r.Header.Set(api.KeyHeader, key)
			caller, err := keys.Identify(r, model.API{APIKey: "right"}, true)
			return caller.Role, err
		}
		for i := range freeFailures + 1 {
			_, err := try("192.0.2.1", "guess"+strconv.Itoa(i))
			if throttled := errors.As(err, new(*ThrottledError)); throttled != (i == freeFailures) || !throttled && !errors.Is(err, ErrWrongKey) {
				t.Errorf("guess %d gave %v", i, err)
			}
		}

		const guesses = 2000
		_, _ = try("192.0.2.1", "guess after the wait")
		began := time.Now()
		var guessers sync.WaitGroup
		for i := range guesses {
			guessers.Go(func() { _, _ = try("192.0.2.1", "guess again"+strconv.Itoa(i)) })
		}
		synctest.Wait()
		if role, err := try("192.0.2.1", "right"); role != api.RoleAdmin || time.Since(began) > 0 {
			t.Errorf("the right key had to wait %v: %v", time.Since(began), err)
		}
		if guessers.Wait(); time.Since(began) < throttledPause {
			t.Errorf("the guesses were answered after %v", time.Since(began))
		}
		for range 100 {
			time.Sleep(time.Second)
			_, _ = try("192.0.2.2", "an old key")
		}
		guessed, repeated := strings.Count(log.String(), "from=192.0.2.1"), strings.Count(log.String(), "from=192.0.2.2")
		// The two addresses may share a slot of the throttle, which delays the second a little.
		if guessed != freeFailures+1 || repeated != 2 || strings.Contains(log.String(), "guess") {
			t.Errorf("the log is\n%s", &log)
		}
	})
}

func TestATokenIsFoundInEitherHeaderUntilItExpires(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // Its clock starts with the year 2000.
		keys := NewKeys(slog.New(slog.DiscardHandler))
		settings := model.API{APIKey: "one", Tokens: &map[string]model.Token{
			"cron":  {Key: " two\n", Grant: model.Grant{Role: model.RoleOperator}, Expires: "2000-01-02"},
			"unset": {Grant: model.Grant{Role: model.RoleAdmin}},
		}}
		try := func(header, value string, needsKey bool, want string, wantErr error) {
			t.Helper()
			r := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil)
			r.Header.Set(header, value)
			if caller, err := keys.Identify(r, settings, needsKey); caller.Name+" "+string(caller.Role) != want || !errors.Is(err, wantErr) {
				t.Errorf("%s: %s gives %v and %v, want %s and %v", header, value, caller, err, want, wantErr)
			}
		}
		try(api.KeyHeader, "two", true, "cron operator", nil)
		try("Authorization", "bearer  two", false, "cron operator", nil)
		try("Authorization", "Bearer one", true, " admin", nil)
		try("Authorization", "Basic one", true, " ", ErrWrongKey)
		try("Authorization", "Bearer ", true, " ", ErrWrongKey)
		try("Authorization", "Bearer of-a-proxy", false, " viewer", nil)
		settings.RequireKey = true
		try("Authorization", "Bearer of-a-proxy", false, " ", ErrWrongKey)
		time.Sleep(24*time.Hour - time.Second)
		try(api.KeyHeader, "two", true, "cron operator", nil)
		time.Sleep(time.Second)
		try(api.KeyHeader, "two", false, " ", ErrExpired)
		settings = model.API{}
		try(api.KeyHeader, "", true, " ", ErrNoKey)
	})
}
