package harness

import (
	"bufio"
	"fmt"
	"maps"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/toolbox"
)

// NUT is the upsd of Network UPS Tools, with a dummy-ups driver for each UPS.
type NUT struct {
	*Process
	// UPS is the devices by name.
	UPS map[string]*DummyUPS

	t    testing.TB
	dir  string
	port int
}

// DummyUPS is one UPS of a [NUT]. Its process is its driver.
type DummyUPS struct {
	*Process
	server    *NUT
	name      string
	variables Variables
}

// Variables is values of a UPS, by NUT's names.
type Variables map[string]string

// StartNUT returns a server whose UPSes are on mains power and fully charged, or skips the test if NUT is missing.
func StartNUT(t testing.TB, names ...string) *NUT {
	t.Helper()
	// The drivers' sockets need a shorter path than t.TempDir gives.
	dir, err := os.MkdirTemp("", "nut")
	Must(t, err)
	t.Cleanup(func() { os.RemoveAll(dir) })
	n := &NUT{UPS: map[string]*DummyUPS{}, t: t, dir: dir, port: FreePort(t)}
	devices := "pollinterval = 1\n"
	for _, name := range names {
		devices += fmt.Sprintf("[%s]\ndriver = dummy-ups\nport = %[1]s.seq\n", name)
	}
	n.write("ups.conf", devices)
	n.write("upsd.conf", fmt.Sprintf("LISTEN %s %d\n", Loopback, n.port))
	n.write("upsd.users", "")
	for _, name := range names {
		n.UPS[name] = &DummyUPS{server: n, name: name, variables: Variables{
			"ups.status": "OL", "ups.mfr": "Acme", "ups.model": "Steady 1500", "ups.load": "20", "ups.realpower": "180",
			"input.voltage": "231.0", "output.voltage": "230.0", "battery.charge": "100", "battery.runtime": "1800",
		}}
		n.UPS[name].save()
		n.UPS[name].Process = n.run(toolbox.DummyUps, "-a", name)
	}
	n.Process = n.run(toolbox.Upsd)
	for _, ups := range n.UPS {
		ups.await()
	}
	return n
}

func (n *NUT) run(tool toolbox.Tool, args ...string) *Process {
	n.t.Helper()
	// Started by root, NUT would switch to a user that cannot read the folder.
	me, err := user.Current()
	Must(n.t, err)
	cmd := exec.Command(toolbox.Require(n.t, tool), append(args, "-F", "-u", me.Username)...)
	cmd.Env = append(os.Environ(), "NUT_CONFPATH="+n.dir, "NUT_STATEPATH="+n.dir, "NUT_ALTPIDPATH="+n.dir)
	return Start(n.t, cmd)
}

// write replaces a file in one step, since a driver may be reading it.
func (n *NUT) write(name, content string) {
	n.t.Helper()
	path := filepath.Join(n.dir, name)
	Must(n.t, os.WriteFile(path+".new", []byte(content), 0o600))
	Must(n.t, os.Rename(path+".new", path))
}

// URL is the server's address as a config gives it, without the name of a UPS.
func (n *NUT) URL() string { return "nut://" + address(n.port) }

// Instance returns an entry of Pdus that polls the UPS every second.
func (u *DummyUPS) Instance() Tree {
	return Tree{"Connection": Tree{"Host": u.server.URL() + "/" + u.name}, "PollInterval": 1}
}

// Set changes some variables, and waits until the server reports them.
func (u *DummyUPS) Set(changes Variables) {
	u.server.t.Helper()
	maps.Copy(u.variables, changes)
	u.save()
	u.await()
}

func (u *DummyUPS) save() {
	var dump strings.Builder
	for name, value := range u.variables {
		fmt.Fprintf(&dump, "%s: %s\n", name, value)
	}
	u.server.write(u.name+".seq", dump.String())
}

func (u *DummyUPS) await() {
	u.server.t.Helper()
	Eventually(u.server.t, func() error {
		conn, err := net.Dial("tcp", address(u.server.port))
		if err != nil {
			return err
		}
		defer conn.Close()
		replies := bufio.NewReader(conn)
		for name, value := range u.variables {
			fmt.Fprintf(conn, "GET VAR %s %s\n", u.name, name)
			if reply, _ := replies.ReadString('\n'); !strings.HasSuffix(reply, fmt.Sprintf(" %q\n", value)) {
				return fmt.Errorf("upsd answers %q for %s, want %q", reply, name, value)
			}
		}
		return nil
	})
}
