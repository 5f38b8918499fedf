package packages

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

// sandbox is a copy of this machine's system, whose changes and processes end with the test.
type sandbox struct {
	t *testing.T
	// shared is a folder that the sandbox sees as /shared.
	shared string
	enter  []string
}

func asRoot(args ...string) *exec.Cmd {
	if os.Geteuid() != 0 {
		args = append([]string{"sudo", "--non-interactive"}, args...)
	}
	return exec.Command(args[0], args[1:]...)
}

func newSandbox(t *testing.T, programs ...string) *sandbox {
	t.Helper()
	for _, program := range append(programs, "dpkg") {
		if _, err := exec.LookPath(program); err != nil {
			t.Skipf("%s is missing; this test needs Debian or Ubuntu, and what .ci/run installs", program)
		}
	}
	if out, err := asRoot("unshare", "--mount", "--pid", "--fork", "true").CombinedOutput(); err != nil {
		t.Skipf("this test needs root or sudo without a password, and the right to mount: %v: %s", err, out)
	}
	mounts, shared := t.TempDir(), t.TempDir()
	holder := asRoot("sh", "-c", `echo $$; exec unshare --mount --propagation private --pid --fork sh sandbox.sh "$@"`, "sh", mounts, shared)
	var problems bytes.Buffer
	holder.Stderr = &problems
	input, err := holder.StdinPipe()
	harness.Must(t, err)
	output, err := holder.StdoutPipe()
	harness.Must(t, err)
	harness.Must(t, holder.Start())
	end := func() { _, _ = input.Close(), holder.Wait() } // It always fails, on the end of its input.
	t.Cleanup(end)
	var pid, ready string
	if _, err := fmt.Fscan(output, &pid, &ready); err != nil {
		end()
		t.Fatalf("the sandbox did not start: %s", &problems)
	}
	return &sandbox{t: t, shared: shared, enter: []string{
		"nsenter", "--mount=/proc/" + pid + "/ns/mnt", "--pid=/proc/" + pid + "/ns/pid_for_children",
		"chroot", filepath.Join(mounts, "root"), "env", "--ignore-environment", "PATH=/usr/sbin:/usr/bin:/sbin:/bin",
	}}
}

// command is a shell script that root runs in the sandbox. It has no input, so a prompt fails.
func (s *sandbox) command(script string) *exec.Cmd {
	return asRoot(slices.Concat(s.enter, []string{"sh", "-ec", script})...)
}

// run returns the trimmed output of a script that must succeed.
func (s *sandbox) run(script string) string {
	s.t.Helper()
	out, err := s.command(script).CombinedOutput()
	if err != nil {
		s.t.Fatalf("%s: %v\n%s", script, err, out)
	}
	return strings.TrimSpace(string(out))
}

// want checks the whole output of a script.
func (s *sandbox) want(script, want string) {
	s.t.Helper()
	if got := s.run(script); got != want {
		s.t.Errorf("%s printed:\n%s\nwant:\n%s", script, got, want)
	}
}

// wantAll checks that the output of a script holds each text.
func (s *sandbox) wantAll(script string, texts ...string) {
	s.t.Helper()
	got := s.run(script)
	for _, text := range texts {
		if !strings.Contains(got, text) {
			s.t.Errorf("%s printed no %q:\n%s", script, text, got)
		}
	}
}
