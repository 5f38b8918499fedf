package harness

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/toolbox"
)

// The communities of an [Snmpd].
const (
	ReadCommunity  = "read-hunter2"
	WriteCommunity = "write-hunter2"
)

// The objects of the one outlet of an [Snmpd], in APC's rPDU2 tree. The last two are writable.
const (
	OutletPowerOID   = rpdu2 + ".9.4.3.1.7.1"
	OutletCommandOID = rpdu2 + ".9.2.4.1.5.1"
	OutletRenameOID  = rpdu2 + ".9.2.1.1.3.1"

	rpdu2 = "1.3.6.1.4.1.318.1.1.26"
)

// stateFile is where snmpd keeps its engine ID and boot count.
const stateFile = "snmpd.conf"

// snmpdPDU has no serial number, so its ID is the name of the instance that reads it.
var snmpdPDU = []string{
	"dontLogTCPWrappersConnects yes",
	"rocommunity " + ReadCommunity + " " + Loopback,
	"rwcommunity " + WriteCommunity + " " + Loopback,
	"sysObjectID .1.3.6.1.4.1.318.1.3.4.6",
	"override ." + rpdu2 + ".2.1.2.1 integer 1",
	"override ." + rpdu2 + ".2.1.8.1 octet_str Bench",
	"override ." + rpdu2 + ".9.2.3.1.2.1 integer 1",
	"override ." + rpdu2 + ".9.2.3.1.3.1 octet_str Lamp",
	"override ." + rpdu2 + ".9.2.3.1.4.1 integer 1",
	"override ." + rpdu2 + ".9.2.3.1.5.1 integer 2", // on
	"override ." + rpdu2 + ".9.4.3.1.2.1 integer 1",
	"override ." + rpdu2 + ".9.4.3.1.4.1 integer 1",
	"override -rw ." + OutletCommandOID + " integer 0",
	"override -rw ." + OutletRenameOID + " octet_str Lamp",
}

// SnmpUser is a v3 user who may write. Its protocols are spelt as net-snmp has them.
// Without Priv it does not encrypt, and without Auth it does not authenticate either.
type SnmpUser struct{ Name, Auth, Priv string }

// Login returns the user's Snmp block.
func (u SnmpUser) Login() Tree {
	login := Tree{"Version": "v3", "Username": u.Name}
	if u.Auth != "" {
		login["AuthProtocol"], login["AuthPassword"] = u.Auth, AuthPassword
	}
	if u.Priv != "" {
		login["PrivProtocol"], login["PrivPassword"] = u.Priv, PrivPassword
	}
	return login
}

func (u SnmpUser) directives() []string {
	create, level := "createUser "+u.Name, "noauth"
	if u.Auth != "" {
		create, level = create+" "+u.Auth+" "+AuthPassword, "auth"
	}
	if u.Priv != "" {
		create, level = create+" "+u.Priv+" "+PrivPassword, "priv"
	}
	return []string{create, "rwuser " + u.Name + " " + level}
}

// Snmpd is net-snmp's agent, as an APC PDU with one outlet. The outlet is on, and
// stays so whatever is written to its command.
type Snmpd struct {
	Agent
	program, dir string
	directives   []string
}

// StartSnmpd returns an agent whose outlet draws 100 W, or skips the test if snmpd is missing.
func StartSnmpd(t testing.TB, users ...SnmpUser) *Snmpd {
	t.Helper()
	d := &Snmpd{program: toolbox.Require(t, toolbox.Snmpd), Agent: newAgent(t), dir: t.TempDir(), directives: slices.Clone(snmpdPDU)}
	for _, user := range users {
		d.directives = append(d.directives, user.directives()...)
	}
	d.Start(100)
	return d
}

// Start starts the agent with an outlet that draws so many watts. After a stop, it has
// the same engine ID and a higher boot count.
func (d *Snmpd) Start(watts int) {
	d.t.Helper()
	directives := fmt.Sprintf("%s\noverride .%s integer %d\n", strings.Join(d.directives, "\n"), OutletPowerOID, watts)
	Must(d.t, os.WriteFile(filepath.Join(d.dir, "pdu.conf"), []byte(directives), 0o600))
	// Only these modules are loaded, so the agent opens no other port and tells nothing of this machine.
	const modules = "system_mib,snmp_mib,snmpEngine,usmConf,vacm_conf,override"
	cmd := exec.Command(d.program, "-f", "-Le", "-C", "-c", stateFile+",pdu.conf", "-I", modules, "udp:"+address(d.port))
	cmd.Dir, cmd.Env = d.dir, append(os.Environ(), "MIBS=", "SNMP_PERSISTENT_DIR="+d.dir)
	d.Process = Start(d.t, cmd)
	d.Get(ReadCommunity, sysObjectID)
}

// Reset makes a stopped agent take a new engine ID at its next start, as a factory reset would.
func (d *Snmpd) Reset() {
	d.t.Helper()
	Must(d.t, os.Remove(filepath.Join(d.dir, stateFile)))
}
