package harness

import (
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/toolbox"
)

// The v3 passwords of every user of an [Agent].
const (
	AuthPassword = "auth-hunter2"
	PrivPassword = "priv-hunter2"
)

// SnmpsimUser is the v3 user of snmpsim. It authenticates with SHA and encrypts with AES.
const SnmpsimUser = "replay"

const sysObjectID = "1.3.6.1.2.1.1.2.0"

// WalkName returns the community, or the v3 context, that selects a .snmprec file in snmpsim.
func WalkName(file string) string { return strings.TrimSuffix(filepath.Base(file), ".snmprec") }

// StartSnmpsim replays .snmprec files, or skips the test if snmpsim is missing.
func StartSnmpsim(t testing.TB, files ...string) *Agent {
	t.Helper()
	program := toolbox.Require(t, toolbox.Snmpsim)
	// Not t.TempDir, which only its owner may enter.
	dir, err := os.MkdirTemp("", "rpdu2mqtt-snmpsim-")
	Must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	for _, file := range files {
		content, err := os.ReadFile(file)
		Must(t, err)
		Must(t, os.WriteFile(filepath.Join(dir, filepath.Base(file)), content, 0o600))
	}

	a := newAgent(t)
	cmd := exec.Command(program, "--data-dir="+dir, "--cache-dir="+filepath.Join(dir, "cache"), "--logging-method=null",
		"--v3-user="+SnmpsimUser, "--v3-auth-proto=SHA", "--v3-auth-key="+AuthPassword, "--v3-priv-proto=AES", "--v3-priv-key="+PrivPassword,
		"--agent-udpv4-endpoint="+address(a.port))
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "HOME="+dir)
	if os.Getuid() == 0 { // snmpsim refuses to stay root.
		nobody, err := user.Lookup("nobody")
		Must(t, err)
		group, err := user.LookupGroupId(nobody.Gid)
		Must(t, err)
		Must(t, exec.Command("chown", "-R", nobody.Username, dir).Run())
		cmd.Args = append(cmd.Args, "--process-user="+nobody.Username, "--process-group="+group.Name)
	}
	a.Process = Start(t, cmd)
	a.Get(WalkName(files[0]), sysObjectID)
	return &a
}
