package toolbox

// The pinned tools.
var (
	GolangciLint = Tool{
		Name:    "golangci-lint",
		Check:   golangciLintAtLeast("2.12.2", "2026-05-06"),
		Conda:   "golangci-lint=2.12.2",
		Go:      "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.12.2",
		Install: "micromamba install -c conda-forge golangci-lint=2.12.2",
	}
	Actionlint = Tool{
		Name:    "actionlint",
		Check:   versionAtLeast("1.7.12", "--version"),
		Conda:   "actionlint=1.7.12",
		Go:      "github.com/rhysd/actionlint/cmd/actionlint@v1.7.12",
		Install: "go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12",
	}
	Gotestsum = Tool{
		Name:    "gotestsum",
		Check:   versionAtLeast("1.13.0", "--version"),
		Go:      "gotest.tools/gotestsum@v1.13.0",
		Install: "go install gotest.tools/gotestsum@v1.13.0",
	}
	Mosquitto = Tool{
		Name:    "mosquitto",
		Check:   versionAtLeast("2.0.0", "-h"),
		Conda:   "mosquitto=2.0.20",
		Install: "sudo apt-get install mosquitto (macOS: brew install mosquitto)",
	}
	// MosquittoWebSockets has no conda package: conda-forge builds without WebSockets.
	MosquittoWebSockets = Tool{
		Name:    "mosquitto-websockets",
		Program: "mosquitto",
		Check:   mosquittoHasWebSockets,
		Debian:  []string{"mosquitto"},
		Install: Mosquitto.Install,
	}
	Pushgateway = Tool{
		Name:    "pushgateway",
		Program: "prometheus-pushgateway",
		Check:   versionAtLeast("1.4.0", "--version"),
		Debian:  []string{"prometheus-pushgateway"},
		Install: "sudo apt-get install prometheus-pushgateway",
	}
	// Promtool has a package of its own in newer distributions, and none in conda-forge.
	Promtool = Tool{
		Name:    "promtool",
		Check:   versionAtLeast("2.42.0", "--version"),
		Debian:  []string{"promtool", "prometheus"},
		Install: "sudo apt-get update && make tools (macOS: brew install prometheus)",
	}
	SnmpExporter = Tool{
		Name:    "snmp_exporter",
		Program: "prometheus-snmp-exporter",
		Check:   versionAtLeast("0.21.0", "--version"),
		Debian:  []string{"prometheus-snmp-exporter"},
		Install: "sudo apt-get update && make bench",
	}
	// Snmpsim needs the system's python3, in a version before 3.12.
	Snmpsim = Tool{
		Name:    "snmpsimd",
		Check:   versionAtLeast("0.4.5", "--version"),
		Debian:  []string{"snmpsim"},
		Install: "sudo apt-get install snmpsim",
	}
	Snmpd = Tool{
		Name:    "snmpd",
		Check:   versionAtLeast("5.9.0", "--version"),
		Debian:  []string{"snmpd"},
		Install: "sudo apt-get install snmpd",
	}
	// Upsd and DummyUps are the programs in /lib/nut. The upsd in /sbin is a script that obeys the system's settings.
	Upsd     = nut("upsd")
	DummyUps = nut("dummy-ups")
	Ntfy     = Tool{
		Name:    "ntfy",
		Check:   ntfyAtLeast("2.17.0"),
		Conda:   "ntfy=2.21.0",
		Install: "micromamba install -c conda-forge ntfy=2.21.0",
	}
	Nginx = Tool{
		Name:    "nginx",
		Check:   versionAtLeast("1.20.0", "-v"),
		Debian:  []string{"nginx"},
		Install: "sudo apt-get update && make tools (macOS: brew install nginx)",
	}
	Nfpm = Tool{
		Name:    "nfpm",
		Check:   moduleAtLeast("2.47.0", "--version"),
		Go:      "github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.47.0",
		Install: "go install github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.47.0",
	}
	// Postgres brings initdb with it.
	Postgres = Tool{
		Name:    "postgres",
		Check:   postgresAtLeast(14),
		Conda:   "postgresql=18.6",
		Install: "micromamba install -c conda-forge postgresql=18.6, or sudo apt-get install postgresql",
	}
	// Node brings npm with it.
	Node = Tool{
		Name:    "node",
		Check:   versionAtLeast("20.19.0", "--version"),
		Conda:   "nodejs=22",
		Install: "micromamba install -c conda-forge nodejs=22, or from https://nodejs.org",
	}
	Chromium = Tool{
		Name:    "chromium",
		Check:   versionAtLeast("123.0.0", "--version"),
		Install: "sudo apt-get install chromium",
	}
	// Etcd and the programs of Kubernetes have no Go route: `go install` refuses
	// their modules, which hold replace directives.
	Etcd = Tool{
		Name:    "etcd",
		Check:   versionAtLeast("3.4.16", "--version"),
		Conda:   "etcd=3.4.16",
		Install: "micromamba install -c conda-forge etcd=3.4.16",
	}
	KubeAPIServer         = kubernetes("kube-apiserver", "kubernetes-server", "--version")
	KubeControllerManager = kubernetes("kube-controller-manager", "kubernetes-server", "--version")
	Kubectl               = kubernetes("kubectl", "kubernetes-client", "version", "--client")
	Helm                  = Tool{
		Name:    "helm",
		Check:   versionAtLeast("4.0.0", "version", "--template", "{{.Version}}.0"), // a build by Go says only v4.2
		Conda:   "kubernetes-helm=4.2.0",
		Go:      "helm.sh/helm/v4/cmd/helm@v4.2.0",
		Install: "go install helm.sh/helm/v4/cmd/helm@v4.2.0",
	}
)

// All lists what `make tools` provides.
var All = []Tool{
	GolangciLint, Actionlint, Gotestsum, Mosquitto, MosquittoWebSockets, Pushgateway, Promtool, Snmpsim, Snmpd,
	netSNMP("snmpwalk"), netSNMP("snmpbulkwalk"), netSNMP("snmpset"), Upsd, DummyUps, Ntfy, Nginx, Nfpm,
	Postgres, Node, Chromium, Etcd, KubeAPIServer, KubeControllerManager, Kubectl, Helm,
}

// OnRequest lists what no test needs, and is provided only by name.
var OnRequest = []Tool{SnmpExporter}

func netSNMP(name string) Tool {
	return Tool{Name: name, Check: versionAtLeast("5.6.0", "--version"), Debian: []string{"snmp"}, Install: "sudo apt-get install snmp"}
}

func nut(name string) Tool {
	return Tool{Name: name, Check: versionAtLeast("2.8.0", "-V"), Debian: []string{"nut-server"}, Install: "sudo apt-get install nut-server"}
}

func kubernetes(name, condaPackage string, versionArgs ...string) Tool {
	pin := condaPackage + "=1.34.3"
	return Tool{
		Name:    name,
		Check:   versionAtLeast("1.34.0", versionArgs...),
		Conda:   pin,
		Install: "micromamba install -c conda-forge " + pin,
	}
}
