package retained

import (
	"strings"
	"testing"
)

func FuzzStamp(f *testing.F) {
	f.Add(stamp{digest("a"), digest("b")}.contentType())
	f.Add(`text/plain; bridge="a b"; pdu*=utf-8''%41`)
	f.Fuzz(func(t *testing.T, text string) {
		if s, ok := parseStamp(text); ok && (s.pdu == "" || s.bridge == "" || !strings.Contains(strings.ToLower(text), "bridge")) {
			t.Errorf("got %+v", s)
		}
		ours := stamp{digest(text), digest(text, text)}
		if s, ok := parseStamp(ours.contentType()); !ok || s != ours {
			t.Errorf("%+v reads back as %+v", ours, s)
		}
	})
}
