package web

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"regexp"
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

// FuzzAcceptEncoding compares with the grammar of RFC 9110, section 12.5.3.
func FuzzAcceptEncoding(f *testing.F) {
	coding := regexp.MustCompile(`^[ \t]*(?:([\w*+.-]+)(?:[ \t]*;[ \t]*[qQ]=(0(?:\.\d{0,3})?|1(?:\.0{0,3})?))?[ \t]*)?$`)
	f.Add("br;q=1.0, GZIP ;\tQ=0.001")
	f.Add("x-gzip,,gzip;q=0.")
	f.Add("gzipped, *;q=0")
	f.Fuzz(func(t *testing.T, header string) {
		got := AcceptsGzip(accepting(t, header))
		if asLines := AcceptsGzip(&http.Request{Header: http.Header{"Accept-Encoding": strings.Split(header, ",")}}); asLines != got {
			t.Errorf("one line gives %v, and several give %v", got, asLines)
		}
		var verdicts []bool
		for item := range strings.SplitSeq(header, ",") {
			parts := coding.FindStringSubmatch(item)
			if parts == nil {
				return
			}
			if strings.EqualFold(parts[1], "gzip") {
				verdicts = append(verdicts, parts[2] == "" || strings.Trim(parts[2], "0.") != "")
			}
		}
		if want := len(verdicts) > 0 && verdicts[0]; got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}
