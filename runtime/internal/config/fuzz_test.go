package config

import (
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func FuzzAddress(f *testing.F) {
	for _, seed := range []string{"pdu", "10.0.0.1:80", "https://[fe80::1%25eth0]:8443/api", "::1", " snmp://rack-é "} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		a, err := parseAddress(text)
		if err != nil {
			return
		}
		// A driver puts the host back into a URL, where it must name the same host.
		built := url.URL{Scheme: "http", Host: HostPort(a.host, 80)}
		if u, err := url.Parse(built.String()); err != nil || a.host == "" || u.Hostname() != a.host || u.Port() != "80" {
			t.Errorf("the host %q makes the URL %s: %v", a.host, &built, err)
		}
	})
}

func FuzzOutletSet(f *testing.F) {
	f.Add("1-8, 17", " 8 - 9999")
	f.Fuzz(func(t *testing.T, first, second string) {
		a, err := ParseOutletSet(first)
		b, _ := ParseOutletSet(second)
		if err != nil && a != nil || a.Has(0) || a.Has(highestOutlet+1) {
			t.Fatalf("got %v, %v", a, err)
		}
		var overlap bool
		for _, r := range a {
			if !a.Has(r.First) || !strings.Contains(first, strconv.Itoa(r.First)) || !strings.Contains(first, strconv.Itoa(r.Last)) {
				t.Errorf("got the range %v", r)
			}
			overlap = overlap || slices.ContainsFunc(b, func(o OutletRange) bool { return max(r.First, o.First) <= min(r.Last, o.Last) })
		}
		if number, found := a.Shared(b); found != overlap || found != (a.Has(number) && b.Has(number)) {
			t.Errorf("%v and %v share %d: %v", a, b, number, found)
		}
	})
}
