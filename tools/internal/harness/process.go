package harness

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// Process is a running program. Its output is shown if the test fails.
type Process struct {
	t      testing.TB
	cmd    *exec.Cmd
	output transcript
	exited chan struct{}
}

type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (w *transcript) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.text.Write(p)
}

// FewFiles, among the variables of [Run], limits the process to 256 open files.
const FewFiles = "HARNESS_FEW_FILES=1"

// Unprivileged, among the variables of [Run], has root run the process as nobody, so that file modes apply to it.
const Unprivileged = "HARNESS_UNPRIVILEGED=1"

// Run starts the binary in an empty folder, bound to loopback, with env in
// place of any RPDU2MQTT_ variables of the developer's own. A data race in the
// binary fails the test.
func Run(t testing.TB, env []string, args ...string) *Process {
	t.Helper()
	cmd := exec.Command(binaryFor(t, args), args...)
	if slices.Contains(env, FewFiles) {
		cmd = exec.Command("sh", append([]string{"-c", `ulimit -n 256 && exec "$0" "$@"`}, cmd.Args...)...)
	}
	cmd.Dir = t.TempDir()
	if slices.Contains(env, Unprivileged) && os.Geteuid() == 0 {
		const nobody = 65534
		Must(t, os.Chmod(binaryDir, 0o711))
		cmd.Dir, cmd.SysProcAttr = "/", &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	inherited := slices.DeleteFunc(os.Environ(), func(v string) bool {
		// A CI runner that systemd starts may pass on its own STATE_DIRECTORY.
		return strings.HasPrefix(v, "RPDU2MQTT_") || strings.HasPrefix(v, "STATE_DIRECTORY=")
	})
	// By default the race detector delays every exit by a second.
	cmd.Env = slices.Concat(inherited, env, []string{"RPDU2MQTT_BIND_ADDRESS=" + Loopback, "GORACE=atexit_sleep_ms=0"})
	return Start(t, cmd)
}

// Start runs any program until the test ends.
func Start(t testing.TB, cmd *exec.Cmd) *Process {
	t.Helper()
	p := &Process{t: t, cmd: cmd, exited: make(chan struct{})}
	cmd.Stdout, cmd.Stderr = &p.output, &p.output
	Must(t, cmd.Start())
	go func() {
		_ = cmd.Wait() // the exit code is read from ProcessState
		close(p.exited)
	}()
	t.Cleanup(func() {
		_ = cmd.Process.Kill() // it may have exited
		<-p.exited
		if strings.Contains(p.Log(), "WARNING: DATA RACE") {
			t.Errorf("%s reported a data race; see its output", cmd)
		}
		if t.Failed() {
			t.Logf("output of %s:\n%s", cmd, p.Log())
		}
	})
	return p
}

// Log returns what the process has written to standard output and error.
func (p *Process) Log() string {
	p.output.mu.Lock()
	defer p.output.mu.Unlock()
	return p.output.text.String()
}

// AwaitLog waits until the log holds text at least n times.
func (p *Process) AwaitLog(text string, n int) {
	p.t.Helper()
	Eventually(p.t, func() error {
		p.t.Helper()
		running := p.Running()
		got := strings.Count(p.Log(), text)
		if got >= n {
			return nil
		}
		if !running {
			p.t.Fatalf("exited (%v) before logging %q", p.cmd.ProcessState, text)
		}
		return fmt.Errorf("logged %q %d times, want %d", text, got, n)
	})
}

// WantLogged checks that the log holds text exactly n times.
func (p *Process) WantLogged(text string, n int) {
	p.t.Helper()
	if got := strings.Count(p.Log(), text); got != n {
		p.t.Errorf("logged %q %d times, want %d", text, got, n)
	}
}

// PID returns the process's id.
func (p *Process) PID() int { return p.cmd.Process.Pid }

// Running reports whether the process has not exited.
func (p *Process) Running() bool {
	select {
	case <-p.exited:
		return false
	default:
		return true
	}
}

// Signal sends a signal, and fails the test if the process has exited.
func (p *Process) Signal(signal os.Signal) {
	p.t.Helper()
	Must(p.t, p.cmd.Process.Signal(signal))
}

// Frozen suspends the process while do runs. Its connections stay open.
func (p *Process) Frozen(do func()) {
	p.t.Helper()
	p.Signal(syscall.SIGSTOP)
	defer p.Signal(syscall.SIGCONT)
	// On a busy machine, some threads run on for a while after the signal.
	_, err := syscall.Wait4(p.cmd.Process.Pid, nil, syscall.WUNTRACED, nil)
	Must(p.t, err)
	do()
}

// Wait returns the exit code, or -1 if a signal ended the process.
func (p *Process) Wait() int {
	p.t.Helper()
	select {
	case <-p.exited:
	case <-time.After(Patience):
		p.t.Fatalf("still running after %v", Patience)
	}
	return p.cmd.ProcessState.ExitCode()
}

// Stop sends SIGTERM and checks that the exit code is 0.
func (p *Process) Stop() {
	p.t.Helper()
	p.Signal(syscall.SIGTERM)
	if code := p.Wait(); code != 0 {
		p.t.Errorf("exit code after SIGTERM is %d, want 0", code)
	}
}

// Kill ends the process as a crash would.
func (p *Process) Kill() {
	p.t.Helper()
	p.Signal(syscall.SIGKILL)
	p.Wait()
}
