package harness

import (
	"fmt"
	"net"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/toolbox"
)

// StartNginx runs nginx as one process with a server block, and waits until it listens on the port.
func StartNginx(t testing.TB, server string, port int) {
	t.Helper()
	settings := "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}\nhttp {\naccess_log /dev/null;\n"
	for _, module := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		settings += fmt.Sprintf("%s_temp_path %[1]s;\n", module)
	}
	file := WriteFile(t, "nginx.conf", []byte(settings+server+"}\n"))
	p := Start(t, exec.Command(toolbox.Require(t, toolbox.Nginx), "-e", "stderr", "-p", filepath.Dir(file), "-c", file))
	Eventually(t, func() error {
		if !p.Running() {
			t.Fatal("nginx has exited")
		}
		conn, err := net.Dial("tcp", address(port))
		if err != nil {
			return err
		}
		return conn.Close()
	})
}
