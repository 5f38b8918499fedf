package e2e

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

// completionsOfEveryShell holds keys to press after "rpdu2mqtt ", and the words that must then stand there.
var completionsOfEveryShell = map[string]string{
	"off Web\t":                        "<off><Web server>",
	"on \"Backup t\t":                  "<on><Backup tape>",
	"on 'Ba\tN\t":                      "<on><Backup NAS>",
	"on Backup\\ t\t":                  "<on><Backup tape>",
	"on Ba\tN\t":                       "<on><Backup NAS>",
	"reboot pd\t2\t":                   "<reboot><pdu2:2>",
	"off x\t2\t--w\t":                  "<off><x$(mkdir ran) 2><--wait>",
	"off Bob\t2\t":                     `<off><Bob's 19" \ [a]*=2>`,
	"off --timeout 9s We\t":            "<off><--timeout><9s><Web server>",
	"off --url $RPDU2MQTT_URL Ba\tN\t": "<off><--url><URL><Backup NAS>",
	"run st\t--w\t":                    "<run><start-rack><--wait>",
	"ene\t--by ow\t":                   "<energy><--by><owner>",
	"energy --by=ow\t":                 "<energy><--by=owner>",
}

// patientBinary asks again if it is offered nothing, since completion gives a busy bridge only a second.
const patientBinary = `#!/bin/sh
for attempt in $(seq 20); do
	output=$(%q "$@")
	case $output in :*) ;; *) break ;; esac
done
printf '%%s\n' "$output"
`

// wantCompletions starts a shell, has it run setUp, and presses Tab in it.
func wantCompletions(t *testing.T, own map[string]string, setUp, shell string, flags ...string) {
	t.Helper()
	if _, err := exec.LookPath(shell); err != nil {
		t.Skip("install the package ", shell)
	}
	r := newPlainRig(t)
	b := r.startB()
	b.Set("data.dev.B2.outlet.0.label", "x$(mkdir ran) 1")
	b.Set("data.dev.B2.outlet.1.label", "x$(mkdir ran) 2")
	s, _ := r.newShellUser(tree{
		"Equipment.nas":                tree{"Name": "Backup NAS", "Outlets": []tree{{"Pdu": "default", "Outlet": 1}}},
		"Equipment.tape":               tree{"Name": "Backup tape", "Outlets": []tree{{"Pdu": "default", "Outlet": 2}}},
		"Equipment.left":               tree{"Name": `Bob's 19" \ [a]*=1`, "Outlets": []tree{{"Pdu": "pdu2", "Outlet": 1}}},
		"Equipment.right":              tree{"Name": `Bob's 19" \ [a]*=2`, "Outlets": []tree{{"Pdu": "pdu2", "Outlet": 2}}},
		"Automations.start-rack.Steps": []tree{{"Wait": 1}},
	}, b)
	wrapper := harness.WriteFile(t, "rpdu2mqtt", fmt.Appendf(nil, patientBinary, harness.Binary(t)))
	harness.Must(t, os.Chmod(wrapper, 0o700))
	path := "PATH=" + filepath.Dir(wrapper) + ":" + os.Getenv("PATH")
	term := s.onTerminal(24, "env", append([]string{path, "HOME=" + t.TempDir(), shell}, flags...)...)
	term.press(setUp + "; printf '<%s>' ready\n")
	term.await("<ready>")
	for _, cases := range []map[string]string{completionsOfEveryShell, own} {
		for keys, want := range cases {
			// Ctrl-A goes to the start of the line, so that the words are printed and not run.
			term.press("rpdu2mqtt " + keys + "\x01printf '<%s>' \n")
			term.await("<rpdu2mqtt>" + strings.Replace(want, "URL", s.url, 1))
			if _, err := os.Stat(filepath.Join(term.cmd.Dir, "ran")); err == nil {
				t.Fatalf("after %q, the shell has run the label of an outlet", keys)
			}
		}
	}
}

func TestCLICompletesNamesInBash(t *testing.T) {
	const library = "/usr/share/bash-completion/bash_completion"
	if _, err := os.Stat(library); err != nil {
		t.Skip("install the package bash-completion")
	}
	wantCompletions(t, map[string]string{"on back\tn\t": "<on><backup nAS>"},
		"source "+library+"; source <(rpdu2mqtt completion bash)", "bash", "--norc", "--noprofile")
}

func TestCLICompletesNamesInZsh(t *testing.T) {
	own := map[string]string{"on back\tn\t": "<on><backup nAS>", "off \"Bob\t2\t": `<off><Bob's 19" \ [a]*=2>`, "off \"x\t2\t": "<off><x$(mkdir ran) 2>"}
	// The script is loaded at the first Tab, as that of the packages is.
	wantCompletions(t, own, "bindkey -e; rpdu2mqtt completion zsh >~/_rpdu2mqtt; fpath=(~ $fpath); autoload -U compinit; compinit -u -D", "zsh", "-f")
}

func TestCLICompletesNamesInFish(t *testing.T) {
	own := map[string]string{"on back\tn\t": "<on><backup nAS>", "off \"Bob\t2\t": `<off><Bob's 19" \ [a]*=2>`, "off \"x\t2\t": "<off><x$(mkdir ran) 2>"}
	wantCompletions(t, own, "rpdu2mqtt completion fish | source", "fish", "--no-config")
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
