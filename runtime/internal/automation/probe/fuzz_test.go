package probe

import (
	"net"
	"testing"
)

func FuzzProbeAddress(f *testing.F) {
	for _, seed := range []string{"tcp://host:443", "ping://[::1]", " https://host/x?y "} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		u, err := Parse(text)
		if err != nil {
			return
		}
		// An address that cannot be dialled would look like an outage, and could have something rebooted.
		_, _, noPort := net.SplitHostPort(u.Host)
		if again, err := Parse(u.String()); err != nil || again.Host != u.Host || u.User != nil || u.Port() != "" && noPort != nil {
			t.Errorf("accepted %q: %v, %v", u, err, noPort)
		}
	})
}
