package web

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"unicode/utf8"
)

func FuzzBody(f *testing.F) {
	f.Add("\ufeff {\"action\": \"off\"}", true)
	f.Add(`{"action": "on"} {"action": "off"}`, false)
	f.Fuzz(func(t *testing.T, body string, strict bool) {
		r := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", strings.NewReader(body))
		r.Header.Set("Content-Type", "application/json")
		var got, want struct{ Action string }
		if (BodyRules{Limit: 64, Strict: strict}).decode(r, &got) != nil {
			return
		}
		err := json.Unmarshal([]byte(strings.TrimSpace(strings.TrimPrefix(body, "\ufeff"))), &want)
		if err != nil || got != want || len(body) > 64 || strict && !utf8.ValidString(body) {
			t.Errorf("accepted as %+v: %v", got, err)
		}
	})
}
