package harness

import (
	"cmp"
	"crypto/pbkdf2"
	"crypto/sha512"
	"encoding/base64"
	"fmt"
	"os"
	"os/exec"
	"os/user"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/toolbox"
)

// The login that a [Transport] with Password accepts.
const (
	BrokerUser     = "bridge"
	BrokerPassword = "s3cret: #with $odd 'text'"
)

// Transport describes the listener that the bridge connects to. The zero value is plain TCP.
type Transport struct {
	TLS, WebSocket    bool
	Password          bool
	ClientCertificate bool
	// ServerName is the name on the broker's certificate, in place of its address.
	ServerName string
	// ACLFile limits what the bridge and the OtherUsers may do. It needs Password, and all have the same one.
	ACLFile    string
	OtherUsers []string
	// NoRetain makes it a broker that does not support retained messages.
	NoRetain bool
}

// Broker is a Mosquitto that keeps its ports, but no messages, over a restart.
type Broker struct {
	*Process // of the latest start
	Port     int

	t            testing.TB
	command      []string
	certificate  *Certificate // nil without TLS
	settings     Tree
	observerPort int // plain and open, so that recorders work with any transport
}

// StartBroker returns a running broker, or skips the test if Mosquitto is missing.
func StartBroker(t testing.TB, transport Transport) *Broker {
	t.Helper()
	b := NewBroker(t, transport)
	b.Start()
	return b
}

// NewBroker returns a broker that is down until [Broker.Start].
func NewBroker(t testing.TB, transport Transport) *Broker {
	t.Helper()
	b := &Broker{t: t, Port: FreePort(t), observerPort: FreePort(t)}
	b.settings = Tree{"Connection.Host": Loopback, "Connection.Port": b.Port}
	account, err := user.Current()
	Must(t, err)
	lines := []string{
		"per_listener_settings true",
		"user " + account.Username, // root would turn into a user who cannot read the test's files
		// Drop nothing on the way to a recorder. With 0, for no limit, some releases hang up after each refusal.
		"max_queued_messages 100000000",
		"set_tcp_nodelay true",
		fmt.Sprint("retain_available ", !transport.NoRetain),
		fmt.Sprint("listener ", b.observerPort, " ", Loopback),
		"allow_anonymous true",
		fmt.Sprint("listener ", b.Port, " ", Loopback),
		"socket_domain ipv4", // or a WebSocket listener ignores its address
		fmt.Sprint("allow_anonymous ", !transport.Password),
	}
	tool, scheme := toolbox.Mosquitto, "mqtt"
	if transport.WebSocket {
		tool, scheme = toolbox.MosquittoWebSockets, "ws"
		lines = append(lines, "protocol websockets")
	}
	if transport.TLS {
		scheme += "s"
		lines = append(lines, b.secure(transport)...)
	}
	if transport.Password {
		lines = append(lines, "password_file "+passwordFile(t, append(transport.OtherUsers, BrokerUser)))
		b.settings["Credentials.Username"], b.settings["Credentials.Password"] = BrokerUser, BrokerPassword
	}
	if transport.ACLFile != "" {
		lines = append(lines, "acl_file "+transport.ACLFile)
	}
	b.settings["Connection.Scheme"] = scheme
	b.command = []string{toolbox.Require(t, tool), "-c", WriteFile(t, "mosquitto.conf", []byte(strings.Join(lines, "\n")+"\n"))}
	return b
}

func (b *Broker) secure(transport Transport) []string {
	ca := NewCA(b.t)
	server := ca.Issue(b.t, cmp.Or(transport.ServerName, Loopback))
	b.certificate = server
	lines := []string{"certfile " + server.CertFile, "keyfile " + server.KeyFile, "cafile " + ca.CertFile}
	b.settings["Connection.CaFile"] = ca.CertFile
	if transport.ServerName != "" {
		b.settings["Connection.ServerName"] = transport.ServerName
	}
	if transport.ClientCertificate {
		client := ca.Issue(b.t, BrokerUser)
		b.settings["Connection.CertFile"], b.settings["Connection.KeyFile"] = client.CertFile, client.KeyFile
		lines = append(lines, "require_certificate true")
	}
	return lines
}

// passwordFile writes what mosquitto_passwd would.
func passwordFile(t testing.TB, users []string) string {
	const salt, rounds = "twelve bytes", 101
	hash, err := pbkdf2.Key(sha512.New, BrokerPassword, []byte(salt), rounds, sha512.Size)
	Must(t, err)
	encode := base64.StdEncoding.EncodeToString
	var content []byte
	for _, name := range users {
		content = fmt.Appendf(content, "%s:$7$%d$%s$%s\n", name, rounds, encode([]byte(salt)), encode(hash))
	}
	return WriteFile(t, "passwords", content)
}

// Start starts the broker, also after it was stopped or killed.
func (b *Broker) Start() {
	b.t.Helper()
	b.Process = Start(b.t, exec.Command(b.command[0], b.command[1:]...))
	b.AwaitLog(" running", 1)
}

// Present has a broker with TLS show another certificate from its next start on.
func (b *Broker) Present(certificate *Certificate) {
	b.t.Helper()
	for to, from := range map[string]string{b.certificate.CertFile: certificate.CertFile, b.certificate.KeyFile: certificate.KeyFile} {
		content, err := os.ReadFile(from)
		Must(b.t, err)
		Must(b.t, os.WriteFile(to, content, 0o600))
	}
}

// Settings returns a config's MQTT section for this broker.
func (b *Broker) Settings() Tree { return Tree{}.With(b.settings) }

// Record subscribes to every topic.
func (b *Broker) Record() *Recorder {
	b.t.Helper()
	return Record(b.t, address(b.observerPort))
}

// Retained returns what a new subscriber would be given, by topic.
func (b *Broker) Retained() map[string]Message {
	b.t.Helper()
	r := b.Record()
	defer r.Close()
	r.Sync()
	retained := map[string]Message{}
	for _, m := range r.Messages() {
		if m.Retain && m.Payload != "" {
			retained[m.Topic] = m
		} else if m.Retain {
			delete(retained, m.Topic)
		}
	}
	return retained
}
