package packages

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

// service is the installed unit's command. The test takes the part of systemd, without the unit's restrictions.
type service struct {
	*sandbox
	process       *harness.Process
	notifications net.PacketConn
	url, password string
}

// unitSetting returns the values of a key in the installed unit.
func (s *sandbox) unitSetting(key string) []string {
	s.t.Helper()
	return strings.Split(s.run("sed -n 's/^"+key+"=//p' "+unitFile), "\n")
}

// asServiceUser returns the start of a command line that runs with the unit's user and group.
func (s *sandbox) asServiceUser() string {
	s.t.Helper()
	return fmt.Sprintf("setpriv --reuid %s --regid %s --init-groups --no-new-privs ", s.unitSetting("User")[0], s.unitSetting("Group")[0])
}

// start returns once the service has reported that it is ready.
func (s *sandbox) start(port int, password string) *service {
	s.t.Helper()
	socket := "@rpdu2mqtt-test-" + rand.Text()
	notifications, err := net.ListenPacket("unixgram", socket)
	harness.Must(s.t, err)
	s.t.Cleanup(func() { notifications.Close() })
	process := harness.Start(s.t, s.command(fmt.Sprintf(
		"echo $$ >/run/main.pid; cd %s; umask %s; NOTIFY_SOCKET=%s STATE_DIRECTORY=/var/lib/%s RPDU2MQTT_BIND_ADDRESS=%s exec %s%s",
		s.unitSetting("WorkingDirectory")[0], s.unitSetting("UMask")[0], socket, s.unitSetting("StateDirectory")[0], harness.Loopback,
		s.asServiceUser(), s.unitSetting("ExecStart")[0])))
	s.t.Cleanup(func() {
		if process.Running() {
			s.run("kill -KILL $(cat /run/main.pid)")
		}
	})
	running := &service{s, process, notifications, fmt.Sprintf("http://%s:%d", harness.Loopback, port), password}
	running.wantNotified("READY=1")
	return running
}

func (s *service) wantNotified(prefix string) {
	s.t.Helper()
	harness.Must(s.t, s.notifications.SetReadDeadline(time.Now().Add(harness.Patience)))
	message := make([]byte, 1024)
	n, _, err := s.notifications.ReadFrom(message)
	if got := string(message[:n]); err != nil || !strings.HasPrefix(got, prefix) {
		s.t.Fatalf("systemd was told %q (%v), want %q", got, err, prefix)
	}
}

// reloadScript fails at the first of the unit's reload commands that does, as systemd would.
func (s *service) reloadScript() string {
	s.t.Helper()
	prefix := "MAINPID=$(cat /run/main.pid) " + s.asServiceUser()
	return prefix + strings.Join(s.unitSetting("ExecReload"), " && "+prefix)
}

func (s *service) wantExit(code string) {
	s.t.Helper()
	s.wantNotified("STOPPING=1")
	if got := fmt.Sprint(s.process.Wait()); got != code {
		s.t.Errorf("the exit code is %s, want %s", got, code)
	}
}

func (s *service) stop() {
	s.t.Helper()
	s.run("kill $(cat /run/main.pid)")
	s.wantExit("0")
}

// call sends one request as admin, without a retry, and checks its status.
func (s *service) call(method, path string, body harness.Tree, status int) (reply harness.Tree) {
	s.t.Helper()
	content, err := json.Marshal(body)
	harness.Must(s.t, err)
	request, err := http.NewRequestWithContext(s.t.Context(), method, s.url+path, strings.NewReader(string(content)))
	harness.Must(s.t, err)
	request.SetBasicAuth("admin", s.password)
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	harness.Must(s.t, err)
	defer response.Body.Close()
	content, err = io.ReadAll(response.Body)
	if err != nil || response.StatusCode != status {
		s.t.Fatalf("%s %s: %d %s (%v), want %d", method, path, response.StatusCode, content, err, status)
	}
	_ = json.Unmarshal(content, &reply) // A refusal may be plain text.
	return reply
}

// save changes settings as the web interface does.
func (s *service) save(settings harness.Tree) {
	s.t.Helper()
	s.call(http.MethodPost, "/api/config", s.call(http.MethodGet, "/api/config", nil, http.StatusOK).With(settings), http.StatusOK)
}
