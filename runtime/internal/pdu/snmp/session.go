package snmp

import (
	"cmp"
	"context"
	"net"
	"strconv"
	"time"

	"github.com/gosnmp/gosnmp"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

// defaultCommunity is what nearly every agent is delivered with.
const defaultCommunity = "public"

var (
	versions = map[model.SnmpVersion]gosnmp.SnmpVersion{
		model.SnmpV1: gosnmp.Version1, model.SnmpV2c: gosnmp.Version2c, model.SnmpV3: gosnmp.Version3,
	}
	authProtocols = map[model.SnmpAuthProtocol]gosnmp.SnmpV3AuthProtocol{
		model.SnmpMD5: gosnmp.MD5, model.SnmpSHA: gosnmp.SHA, model.SnmpSHA224: gosnmp.SHA224,
		model.SnmpSHA256: gosnmp.SHA256, model.SnmpSHA384: gosnmp.SHA384, model.SnmpSHA512: gosnmp.SHA512,
	}
	privProtocols = map[model.SnmpPrivProtocol]gosnmp.SnmpV3PrivProtocol{
		model.SnmpDES: gosnmp.DES, model.SnmpAES: gosnmp.AES, model.SnmpAES192: gosnmp.AES192,
		model.SnmpAES256: gosnmp.AES256, model.SnmpAES192C: gosnmp.AES192C, model.SnmpAES256C: gosnmp.AES256C,
	}
)

// connection is a [communityConn], or a [gosnmp.GoSNMP] for v3.
type connection interface {
	Get(names []string) (*gosnmp.SnmpPacket, error)
	GetNext(names []string) (*gosnmp.SnmpPacket, error)
	GetBulk(names []string, nonRepeaters uint8, repetitions uint32) (*gosnmp.SnmpPacket, error)
	Set(variables []gosnmp.SnmpPDU) (*gosnmp.SnmpPacket, error)
}

// request sends one message and waits for its reply.
type request func(connection) (*gosnmp.SnmpPacket, error)

// session is the socket to one agent. It keeps one request in flight, since a PDU's
// processor is slow and drops what it cannot queue.
type session struct {
	address string
	login   model.Snmp
	// turn is held for a request. Waiters are served in order, so a command waits for
	// one request of a poll and not for all of it.
	turn   chan struct{}
	socket net.Conn
	conn   connection
}

func newSession(address string, login model.Snmp) *session {
	login.Community = cmp.Or(login.Community, defaultCommunity)
	login.WriteCommunity = cmp.Or(login.WriteCommunity, login.Community)
	return &session{address: address, login: login, turn: make(chan struct{}, 1)}
}

// send makes a request once, without retries.
func (s *session) send(ctx context.Context, wait time.Duration, send request) (*gosnmp.SnmpPacket, error) {
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	if s.conn == nil {
		if err := s.connect(ctx, wait); err != nil {
			return nil, cmp.Or(context.Cause(ctx), explainNetwork(err))
		}
	}
	socket, answered := s.socket, false
	switch conn := s.conn.(type) {
	case *communityConn:
		conn.wait, conn.community, conn.preSend = wait, s.login.Community.Reveal(), nil
	case *gosnmp.GoSNMP:
		conn.Timeout, conn.PreSend, conn.OnRecv = wait, nil, func(*gosnmp.GoSNMP) { answered = true }
	}
	// A connection does not watch a context while it waits.
	stop := context.AfterFunc(ctx, func() { socket.Close() })
	reply, err := send(s.conn)
	if err == nil && reply.PDUType == gosnmp.Report {
		err = gosnmp.ErrNotInTimeWindow
	}
	if reports, v3 := socket.(*reportConn); v3 && err != nil {
		err = cmp.Or(reports.fault, err)
	}
	if !stop() || err != nil {
		// The next request resolves the name again and, on v3, learns the agent's engine
		// ID and clock anew and derives new keys.
		s.disconnect()
	}
	if err != nil {
		return nil, cmp.Or(context.Cause(ctx), s.explain(err, answered))
	}
	return reply, nil
}

func (s *session) connect(ctx context.Context, wait time.Duration) error {
	if s.login.Version != model.SnmpV3 {
		socket, err := (&net.Dialer{Timeout: wait}).DialContext(ctx, "udp", s.address)
		if err == nil {
			s.socket, s.conn = socket, newCommunityConn(socket, versions[s.login.Version])
		}
		return err
	}
	host, portText, err := net.SplitHostPort(s.address)
	if err != nil {
		return err
	}
	port, err := strconv.ParseUint(portText, 10, 16)
	if err != nil {
		return err
	}
	conn := &gosnmp.GoSNMP{Target: host, Port: uint16(port), Version: versions[s.login.Version], Timeout: wait, Context: ctx}
	conn.SecurityModel, conn.ContextName = gosnmp.UserSecurityModel, s.login.Context
	conn.MsgFlags, conn.SecurityParameters = security(s.login)
	if err := conn.Connect(); err != nil {
		return err
	}
	conn.Context = context.Background() // The socket outlives the request that opened it.
	conn.Conn = &reportConn{Conn: conn.Conn}
	s.socket, s.conn = conn.Conn, conn
	return nil
}

// security picks the v3 security level by which passwords are set.
func security(login model.Snmp) (gosnmp.SnmpV3MsgFlags, *gosnmp.UsmSecurityParameters) {
	level, user := gosnmp.NoAuthNoPriv, &gosnmp.UsmSecurityParameters{UserName: login.Username}
	if login.AuthPassword != "" {
		level = gosnmp.AuthNoPriv
		user.AuthenticationProtocol, user.AuthenticationPassphrase = authProtocols[login.AuthProtocol], login.AuthPassword.Reveal()
	}
	if login.PrivPassword != "" {
		level = gosnmp.AuthPriv
		user.PrivacyProtocol, user.PrivacyPassphrase = privProtocols[login.PrivProtocol], login.PrivPassword.Reveal()
	}
	return level, user
}

func (s *session) disconnect() {
	if s.conn != nil {
		s.socket.Close()
		s.socket, s.conn = nil, nil
	}
}

func (s *session) close() {
	s.turn <- struct{}{}
	defer func() { <-s.turn }()
	s.disconnect()
}
