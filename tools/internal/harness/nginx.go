package harness

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/repo"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/toolbox"
)

// StartExampleNginx runs the example of the docs on a port, in front of a bridge's two ports.
func StartExampleNginx(t testing.TB, certificate *Certificate, port, guiPort, apiPort int) {
	t.Helper()
	root, err := repo.Root()
	Must(t, err)
	example, err := os.ReadFile(filepath.Join(root, "examples", "nginx", "rpdu2mqtt.conf"))
	Must(t, err)
	server := string(example)
	for theirs, ours := range map[string]string{
		"listen 443":                  "listen " + address(port),
		"/etc/ssl/rack/fullchain.pem": certificate.CertFile,
		"/etc/ssl/rack/privkey.pem":   certificate.KeyFile,
		":8080/":                      fmt.Sprint(":", guiPort, "/"),
		":8082/":                      fmt.Sprint(":", apiPort, "/"),
	} {
		if strings.Count(server, theirs) != 1 {
			t.Fatalf("the example must hold %q once", theirs)
		}
		server = strings.Replace(server, theirs, ours, 1)
	}
	startNginx(t, server, port)
}

// startNginx runs nginx as one process with a server block, and waits until it listens on the port.
func startNginx(t testing.TB, server string, port int) {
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
