package e2e

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

func TestCLICompletesNamesInBash(t *testing.T) {
	const library = "/usr/share/bash-completion/bash_completion"
	if _, err := os.Stat(library); err != nil {
		t.Skip("install the package bash-completion")
	}
	r := newPlainRig(t)
	b := r.startB()
	b.Set("data.dev.B2.outlet.0.label", "x$(echo y) 1")
	b.Set("data.dev.B2.outlet.1.label", "x$(echo y) 2")
	s, _ := r.newShellUser(tree{
		"Equipment.nas":                tree{"Name": "Backup NAS", "Outlets": []tree{{"Pdu": "default", "Outlet": 1}}},
		"Equipment.tape":               tree{"Name": "Backup tape", "Outlets": []tree{{"Pdu": "default", "Outlet": 2}}},
		"Automations.start-rack.Steps": []tree{{"Wait": 1}},
	}, b)
	bash := s.onTerminal(24, "bash", "--norc", "--noprofile")
	bash.press(fmt.Sprintf("PATH=%s:$PATH; source %s; source <(rpdu2mqtt completion bash); echo $((6*7))ready\n", filepath.Dir(harness.Binary(t)), library))
	bash.await("42ready")
	for keys, want := range map[string]string{
		"off Web\t":       "<off><Web server>",
		"on back\tn\t":    "<on><backup nAS>",
		"on \"Backup t\t": "<on><Backup tape>",
		"on 'Ba\tN\t":     "<on><Backup NAS>",
		"reboot pd\t2\t":  "<reboot><pdu2:2>",
		"off x\t2\t":      "<off><x$(echo y) 2>",
		"run st\t--w\t":   "<run><start-rack><--wait>",
		"ene\t--by ow\t":  "<energy><--by><owner>",
	} {
		// Ctrl-A goes to the start of the line, so that the words are printed and not run.
		bash.press("rpdu2mqtt " + keys + "\x01printf '<%s>' \n")
		bash.await("<rpdu2mqtt>" + want)
	}
}

func TestCLICompletesNothingWithoutABridge(t *testing.T) {
	t.Parallel()
	silent, err := net.Listen("tcp", harness.Loopback+":0")
	harness.Must(t, err)
	defer silent.Close()
	for _, address := range []string{silent.Addr().String(), fmt.Sprintf("%s:%d", harness.Loopback, harness.FreePort(t)), "?"} {
		// Without a limit of its own, completion would wait for ever.
		output := shellUser{t: t, url: "http://" + address}.want(0, "", "__complete", "off", "--timeout", "0", "")
		if !strings.HasPrefix(output, ":4\n") || strings.Count(output, "\n") != 2 {
			t.Errorf("with %s, the output is %q", address, output)
		}
	}
}
