// Package packages installs the .deb and the .rpm with the real dpkg and rpm, in a sandbox.
package packages

import (
	"fmt"
	"net/http"
	"os/exec"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/toolbox"
)

func TestMain(m *testing.M) { harness.Main(m) }

const (
	// The upgrade also shows that a pre-release sorts before its release.
	older, newer = "3.0.0-rc.1", "3.0.0"

	unitFile   = "/usr/lib/systemd/system/rpdu2mqtt.service"
	unitLink   = "/etc/systemd/system/multi-user.target.wants/rpdu2mqtt.service"
	configFile = "/etc/rpdu2mqtt/config.yaml"
	database   = "/var/lib/rpdu2mqtt/config.db"
)

// pack builds one package from the binary that the suites share, and returns its path in the sandbox.
func (s *sandbox) pack(version, format string) string {
	s.t.Helper()
	binary := harness.Binary(s.t)
	out, err := exec.Command("../../packaging/pack.sh", toolbox.Require(s.t, toolbox.Nfpm), binary, binary, version, runtime.GOARCH, s.shared, format).CombinedOutput()
	if err != nil {
		s.t.Fatalf("pack.sh: %v\n%s", err, out)
	}
	return fmt.Sprintf("/shared/rpdu2mqtt_%s_%s.%s", version, runtime.GOARCH, format)
}

// installFirst runs a first installation, and finds the password the way that it advises.
func (s *sandbox) installFirst(command string) (password string) {
	s.t.Helper()
	printed := s.run(command)
	advice := regexp.MustCompile(`sudo (grep .*)`).FindStringSubmatch(printed)
	if advice == nil {
		s.t.Fatalf("the installation does not say where the password is:\n%s", printed)
	}
	found := regexp.MustCompile(`^Password: "(\w{24})"$`).FindStringSubmatch(s.run(advice[1]))
	if found == nil || strings.Contains(printed, found[1]) {
		s.t.Fatalf("the password is missing, or was printed:\n%s", printed)
	}
	s.want("stat -c '%U:%G %a' /etc/rpdu2mqtt /var/lib/rpdu2mqtt "+configFile, "rpdu2mqtt:rpdu2mqtt 750\nrpdu2mqtt:rpdu2mqtt 750\nrpdu2mqtt:rpdu2mqtt 600")
	s.want("getent passwd rpdu2mqtt | cut -d: -f7", "/usr/sbin/nologin")
	return found[1]
}

func TestTheDebFromInstallToPurge(t *testing.T) {
	t.Parallel()
	s := newSandbox(t, "systemd-analyze")
	first, second := s.pack(older, "deb"), s.pack(newer, "deb")
	firstPassword := s.installFirst("dpkg --install " + first)
	s.run("test -L " + unitLink)
	s.wantCompletions("vendor-completions")
	s.wantAHardenedUnit()

	port := harness.FreePort(t)
	s.run(fmt.Sprintf("sed -i 's/Port: 8080/Port: %d/' %s; echo 'Health: {Port: %d}' >>%[2]s", port, configFile, harness.FreePort(t)))
	running := s.start(port, "admin")
	running.call(http.MethodGet, "/api/config", nil, http.StatusUnauthorized)
	running.password = firstPassword
	const password = "chosen by the user"
	running.save(harness.Tree{"Gui.Users.admin.Password": password})
	running.call(http.MethodGet, "/api/config", nil, http.StatusUnauthorized)
	running.password = password

	broker := harness.StartBroker(t, harness.Transport{})
	seen := broker.Record()
	running.save(harness.Tree{"MQTT": broker.Settings(), "Pdus.default": harness.StartSimulator(t, "--model", "apc").Instance()})
	awaitReadings(t, seen)
	s.want("stat -c '%U %a' "+configFile+" "+database, "rpdu2mqtt 600\nrpdu2mqtt 600")
	running.wantReloads()
	s.wantAll("cd /tmp; rpdu2mqtt backup history.db", "Copied "+database)
	s.wantAll("! setpriv --reuid nobody --regid nogroup --clear-groups rpdu2mqtt backup /tmp/other.db", "permission denied", "sudo")

	saved := s.run("cat " + configFile)
	s.run("systemctl --root=/ disable rpdu2mqtt")
	if printed := s.run("dpkg --refuse-downgrade --install " + second); strings.Contains(printed, "Password") {
		t.Errorf("the upgrade speaks of a password:\n%s", printed)
	}
	s.want("dpkg-query --show --showformat '${Version} ${db:Status-Status}' rpdu2mqtt", newer+" installed")
	s.want("cat "+configFile, saved)
	s.run("test ! -L " + unitLink)
	running.call(http.MethodPost, "/api/restart", nil, http.StatusOK)
	running.wantExit(s.unitSetting("RestartForceExitStatus")[0])

	s.run("rm " + database + "*; rpdu2mqtt restore /tmp/history.db")
	s.want("stat -c '%U %a' "+database+"*", "rpdu2mqtt 600")
	seen.Reset()
	running = s.start(port, password)
	running.call(http.MethodGet, "/api/config", nil, http.StatusOK)
	awaitReadings(t, seen)
	running.stop()

	s.run("dpkg --remove rpdu2mqtt; test ! -e /usr/bin/rpdu2mqtt; test ! -e " + unitFile + "; test -s " + database)
	s.want("cat "+configFile, saved)
	s.wantAll("dpkg --purge rpdu2mqtt; test ! -e /etc/rpdu2mqtt; test -s "+database, "remove /var/lib/rpdu2mqtt")
	if s.installFirst("dpkg --install "+second) == firstPassword {
		t.Error("two installations have the same password")
	}
	s.run("test -L " + unitLink)
}

func TestTheRpmFromInstallToErase(t *testing.T) {
	t.Parallel()
	s := newSandbox(t, "rpm")
	first, second := s.pack(older, "rpm"), s.pack(newer, "rpm")
	s.want("rpm --query --queryformat '%{NAME} %{VERSION} %{LICENSE}' --package "+first, "rpdu2mqtt 3.0.0~rc.1 Apache-2.0")
	s.wantAll("rpm --query --requires --package "+first, "shadow-utils")

	// The database of rpm knows nothing of what dpkg has installed.
	const rpm = "rpm --dbpath /tmp/rpmdb "
	s.installFirst(rpm + "--nodeps --force-debian --install " + first)
	s.want(rpm+"--nodeps --verify rpdu2mqtt", "")
	s.wantCompletions("site-functions")
	s.run("rpdu2mqtt validate " + configFile + "; echo '# mine' >>" + configFile + "; systemctl --root=/ enable rpdu2mqtt")
	saved := s.run("cat " + configFile)

	s.run(rpm + "--nodeps --force-debian --upgrade " + second + "; test -L " + unitLink)
	s.want(rpm+"--query --queryformat '%{VERSION}' rpdu2mqtt", newer)
	s.run(rpm + "--erase rpdu2mqtt; test ! -e /usr/bin/rpdu2mqtt; test ! -L " + unitLink + "; test -d /var/lib/rpdu2mqtt")
	s.want("cat "+configFile, saved)
}

func (s *sandbox) wantCompletions(zshFolder string) {
	s.t.Helper()
	s.wantAll("bash -c '. /usr/share/bash-completion/completions/rpdu2mqtt; complete -p rpdu2mqtt'", "complete ", " -F ")
	s.want("head -n 1 /usr/share/zsh/"+zshFolder+"/_rpdu2mqtt", "#compdef rpdu2mqtt")
	s.wantAll("cat /usr/share/fish/vendor_completions.d/rpdu2mqtt.fish", "complete -c rpdu2mqtt")
}

func (s *sandbox) wantAHardenedUnit() {
	s.t.Helper()
	// An unknown key is only a warning, so any word about the unit counts as a fault.
	if report := s.run("systemd-analyze verify " + unitFile); strings.Contains(report, "rpdu2mqtt") {
		s.t.Errorf("systemd-analyze verify:\n%s", report)
	}
	// The threshold is in tenths, of a scale on which a unit without restrictions has 9.6.
	s.run("systemd-analyze security --offline=true --threshold=20 " + unitFile)
}

func (s *service) wantReloads() {
	s.t.Helper()
	s.run(s.reloadScript())
	s.wantNotified("RELOADING=1\nMONOTONIC_USEC=")
	s.wantNotified("READY=1")
	s.wantAll(fmt.Sprintf("cp %[1]s /tmp/good; echo 'Api: {Port: none}' >>%[1]s; if %[2]s; then exit 1; fi; cat /tmp/good >%[1]s", configFile, s.reloadScript()), "Api.Port")
}

func awaitReadings(t *testing.T, seen *harness.Recorder) {
	t.Helper()
	harness.Eventually(t, func() error {
		for _, m := range seen.Messages() {
			if strings.Contains(m.Topic, "/measurements/") && m.Payload != "" {
				return nil
			}
		}
		return fmt.Errorf("none of %d messages is a reading", len(seen.Messages()))
	})
}
