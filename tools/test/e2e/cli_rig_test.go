package e2e

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/creack/pty"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

// shellUser runs the remote commands against one address, which it always names.
type shellUser struct {
	t                  *testing.T
	url, token, caFile string
}

// newShellUser starts a bridge for the rig's PDU and any others, and waits until it lists their outlets.
func (r *rig) newShellUser(settings tree, others ...*harness.PDU) (shellUser, *apiUser) {
	r.t.Helper()
	u := r.serveAPI(settings, others...)
	u.bridge.AwaitMetric(`rpdu2mqtt_pdu_up{pdu="default"}`, 1)
	for i := range others {
		u.bridge.AwaitMetric(fmt.Sprintf(`rpdu2mqtt_pdu_up{pdu="pdu%d"}`, i+2), 1)
	}
	return shellUser{t: r.t, url: u.BaseURL, token: apiKey}, u
}

func (s shellUser) at(url string) shellUser     { s.url = url; return s }
func (s shellUser) with(token string) shellUser { s.token = token; return s }

func (s shellUser) env() []string {
	return []string{"RPDU2MQTT_URL=" + s.url, "RPDU2MQTT_TOKEN=" + s.token, "RPDU2MQTT_CA_FILE=" + s.caFile}
}

// start runs a command without a terminal.
func (s shellUser) start(args ...string) *harness.Process {
	s.t.Helper()
	return harness.Run(s.t, s.env(), args...)
}

// want runs a command, checks its exit code and a part of its output, and returns all of that.
func (s shellUser) want(code int, text string, args ...string) string {
	s.t.Helper()
	return s.wantEnd(s.start(args...), code, text)
}

// wantEnd takes any run of spaces in the output for one, so that a test need not know the width of a column.
func (s shellUser) wantEnd(p *harness.Process, code int, text string) string {
	s.t.Helper()
	got, output := p.Wait(), p.Log()
	if got != code || !strings.Contains(strings.Join(strings.FieldsFunc(output, func(r rune) bool { return r == ' ' }), " "), text) {
		s.t.Errorf("the exit code is %d, want %d with %q; the output is\n%s", got, code, text, output)
	}
	if s.token != "" && strings.Contains(output, s.token) || strings.ContainsAny(output, "\x1b\a\u009b") {
		s.t.Errorf("the output has the token or a control character: %q", output)
	}
	return output
}

// terminal is a program on a pseudo-terminal.
type terminal struct {
	t    *testing.T
	cmd  *exec.Cmd
	file *os.File

	mu     sync.Mutex
	unread string
}

func (s shellUser) onTerminal(rows uint16, program string, args ...string) *terminal {
	s.t.Helper()
	cmd := exec.CommandContext(s.t.Context(), program, args...)
	cmd.Dir, cmd.Env = s.t.TempDir(), append(s.env(), "PATH="+os.Getenv("PATH"), "TERM=dumb", "INPUTRC=/dev/null", "HISTFILE=/dev/null")
	file, err := pty.StartWithSize(cmd, &pty.Winsize{Rows: rows, Cols: 200})
	harness.Must(s.t, err)
	term := &terminal{t: s.t, cmd: cmd, file: file}
	go func() { _, _ = io.Copy(term, file) }() // It ends with the program.
	s.t.Cleanup(func() { term.wait(); file.Close() })
	return term
}

func (term *terminal) Write(p []byte) (int, error) {
	term.mu.Lock()
	defer term.mu.Unlock()
	term.unread += string(p)
	return len(p), nil
}

// await waits for a text that comes after the one awaited last.
func (term *terminal) await(text string) {
	term.t.Helper()
	harness.Eventually(term.t, func() error {
		term.mu.Lock()
		defer term.mu.Unlock()
		_, rest, found := strings.Cut(term.unread, text)
		if !found {
			return fmt.Errorf("the terminal shows %q, want %q", term.unread, text)
		}
		term.unread = rest
		return nil
	})
}

func (term *terminal) press(keys string) {
	term.t.Helper()
	_, err := term.file.WriteString(keys)
	harness.Must(term.t, err)
}

func (term *terminal) wait() (exitCode int) {
	_ = term.cmd.Wait() // The exit code says it all.
	return term.cmd.ProcessState.ExitCode()
}
