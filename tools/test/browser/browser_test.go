// Package browser runs the web app's tests, gui/tests, in Chromium against the built binary.
package browser

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/toolbox"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/webapp"
)

func TestMain(m *testing.M) { harness.Main(m) }

// needs holds, by test file, what Go must set up for it. Each returns variables for the file.
var needs = map[string]func(t *testing.T) (env []string){
	"oidc": withProvider, "proxy": withNginx, "resource": withCluster, "saved": withCertificate,
}

// The files run in turn, as each has a browser of its own.
func TestPages(t *testing.T) {
	toolbox.Require(t, toolbox.Node)
	app, err := webapp.Open()
	harness.Must(t, err)
	if !app.Installed() {
		t.Skip("the web app's packages are missing; install them with: make gui")
	}
	tools := []string{
		"CHROMIUM=" + toolbox.Require(t, toolbox.Chromium),
		"MOSQUITTO=" + toolbox.Require(t, toolbox.Mosquitto),
		"RPDU2MQTT_BINARY=" + harness.Binary(t),
	}
	files, err := filepath.Glob(filepath.Join(app.Dir, "tests", "*.test.ts"))
	if len(files) == 0 {
		t.Fatalf("no test files in %s: %v", app.Dir, err)
	}
	for _, file := range files {
		name := strings.TrimSuffix(filepath.Base(file), ".test.ts")
		t.Run(name, func(t *testing.T) {
			node := app.Command(t.Context(), "node", "--import", "tsx", "--test", "--test-reporter", "tap", file)
			node.Env = append(node.Env, tools...)
			if setUp := needs[name]; setUp != nil {
				node.Env = append(node.Env, setUp(t)...)
			}
			out, err := node.CombinedOutput()
			switch {
			case err != nil:
				t.Fatalf("%v\n%s", err, out)
			case !strings.Contains(string(out), "\n# skipped 0\n"):
				t.Skipf("some of its tests were skipped:\n%s", out)
			}
			t.Logf("%s", out)
		})
	}
}
