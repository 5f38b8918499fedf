package emoncms

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output"
)

// FuzzConfirmation puts the reply of EmonCMS behind whatever PHP may print first.
func FuzzConfirmation(f *testing.F) {
	server, err := output.NewServer("Url", "emoncms.test", "sesame")
	if err != nil {
		f.Fatal(err)
	}
	f.Add("", "Invalid key sesame")
	f.Add("<b>Warning</b>: in line 7\n", `"success":true}`)
	f.Add(`{"success": true}`, "")
	f.Fuzz(func(t *testing.T, warnings, message string) {
		quoted, _ := json.Marshal(message) // A string always can be.
		for _, ending := range []string{`{"success":false,"message":` + string(quoted) + `}`, "<html>Sign in</html>"} {
			switch err := (poster{server: server}).checkReply(warnings + ending); {
			case err == nil:
				t.Errorf("%q counts as a confirmation", warnings+ending)
			case strings.Contains(err.Error(), "sesame") || strings.ContainsAny(err.Error(), "\r\n"):
				t.Errorf("the error is %q", err)
			}
		}
		if err := (poster{server: server}).checkReply(warnings + `{"success": true}`); err != nil && !strings.Contains(strings.ToUpper(warnings), "FALSE") {
			t.Errorf("a confirmation gives %v", err)
		}
	})
}
