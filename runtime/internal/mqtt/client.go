package mqtt

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"github.com/eclipse/paho.golang/autopaho"
	"github.com/eclipse/paho.golang/packets"
	"github.com/eclipse/paho.golang/paho"
	"github.com/google/uuid"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake"
)

// goodbyeWait bounds each step of a clean stop.
const goodbyeWait = time.Second

var errNotConnected = errors.New("not connected")

// Client stays connected to one broker, and runs a function on each connection.
type Client struct {
	settings Settings
	log      *slog.Logger
	serve    func(context.Context, *Session)
	manager  *autopaho.ConnectionManager
	window   *window

	// serving ends when the client is closed, before the connection does.
	serving     context.Context
	stopServing context.CancelFunc

	session atomic.Pointer[Session]

	mu         sync.Mutex
	conn       *bufferedConn
	endSession context.CancelFunc
	served     chan struct{} // closed when the latest session has said its goodbye
	outage     outage
	backoff    backoff
	upSince    time.Time
}

// Connect starts connecting, and never gives up. serve is called for each
// connection with a context that ends when the connection is lost or the client
// is closed; in the second case, what it publishes before it returns is still sent.
func Connect(settings Settings, log *slog.Logger, serve func(context.Context, *Session)) *Client {
	c := &Client{settings: settings, log: log.With("broker", settings.URL.String()), serve: serve}
	c.beginOutage()
	c.serving, c.stopServing = context.WithCancel(context.Background())
	c.window = &window{onAck: func(message outgoing, code byte, said string) {
		c.withSession(func(s *Session) { s.acknowledged(message, code, said) })
	}}

	cfg := autopaho.ClientConfig{
		ServerUrls:                    []*url.URL{&settings.URL},
		KeepAlive:                     settings.KeepAlive,
		CleanStartOnInitialConnection: true, // Later ones are clean too, as a session ends with its connection.
		ConnectTimeout:                settings.ConnectTimeout,
		ConnectUsername:               settings.Username.Reveal(),
		ConnectPassword:               []byte(settings.Password.Reveal()),
		ReconnectBackoff:              c.pause,
		ConnectPacketBuilder:          limitIncoming,
		AttemptConnection:             c.attempt,
		OnConnectionUp:                c.up,
		OnConnectionDown:              c.down,
		OnConnectError:                c.failed,
		ClientConfig: paho.ClientConfig{
			ClientID:      settings.ClientIDPrefix + uuid.NewString(),
			Session:       c.window,
			PacketTimeout: max(settings.PublishTimeout, 10*time.Second),
			OnPublishReceived: []func(paho.PublishReceived) (bool, error){func(received paho.PublishReceived) (bool, error) {
				c.withSession(func(s *Session) { s.dispatch(received.Packet) })
				return true, nil
			}},
			OnClientError:      func(err error) { c.log.Debug("Broker connection error", "error", err) },
			OnServerDisconnect: c.dismissed,
		},
	}
	if settings.StatusTopic != "" {
		cfg.WillMessage = &paho.WillMessage{Topic: settings.StatusTopic, Payload: []byte(Offline), QoS: 1, Retain: true}
	}
	c.manager, _ = autopaho.NewConnection(context.Background(), cfg) // It fails only without a URL.
	return c
}

// Session returns the current connection, or nil.
func (c *Client) Session() *Session { return c.session.Load() }

// State returns the current connection, or else why there is none.
func (c *Client) State() (*Session, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if s := c.Session(); s != nil {
		return s, nil
	}
	return nil, cmp.Or(c.outage.cause, errNotConnected)
}

// Close says offline and disconnects. A broker that does not answer delays it
// by a few seconds at most.
func (c *Client) Close() {
	c.stopServing()
	c.mu.Lock()
	served := c.served
	c.mu.Unlock()
	if served != nil {
		select {
		case <-served:
		case <-time.After(goodbyeWait):
			c.closeConn() // Without a DISCONNECT, the broker sends the will in our place.
		}
	}
	ctx, cancel := context.WithTimeout(context.Background(), goodbyeWait)
	defer cancel()
	_ = c.manager.Disconnect(ctx) // The connection is closed below either way.
	c.closeConn()
	c.down()
}

func (c *Client) closeConn() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.conn != nil {
		_ = c.conn.Close()
	}
}

func (c *Client) withSession(use func(*Session)) {
	if s := c.Session(); s != nil {
		use(s)
	}
}

// limitIncoming has the broker discard what no topic of ours could need.
func limitIncoming(connect *paho.Connect, _ *url.URL) (*paho.Connect, error) {
	connect.Properties = &paho.ConnectProperties{MaximumPacketSize: new(uint32(32 << 20)), RequestProblemInfo: true}
	return connect, nil
}

func (c *Client) pause(failures int) time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.backoff.wait(failures)
}

func (c *Client) attempt(ctx context.Context, _ autopaho.ClientConfig, _ *url.URL) (net.Conn, error) {
	raw, err := dial(ctx, c.settings)
	if err != nil {
		return nil, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.conn = &bufferedConn{
		Conn:         raw,
		writeTimeout: max(c.settings.PublishTimeout, time.Minute),
		reader:       bufio.NewReader(raw),
		onDrained:    func() { c.withSession((*Session).refill) },
		onAccepted:   func(id uint16) { c.window.release(&packets.Puback{PacketID: id}) },
	}
	return c.conn, nil
}

func (c *Client) up(manager *autopaho.ConnectionManager, ack *paho.Connack) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.serving.Err() != nil {
		return
	}
	connected, end := context.WithCancel(context.Background())
	s := &Session{
		settings: c.settings, log: c.log, manager: manager, conn: c.conn, window: c.window,
		limits: ack.Properties, down: connected.Done(),
		bulk: make(chan outgoing, 8), wake: wake.New(), recovered: wake.New(), flushes: make(chan chan struct{}),
	}
	previous, served := c.served, make(chan struct{})
	c.endSession, c.served, c.upSince = end, served, time.Now()
	c.session.Store(s)
	c.log.Info("Connected to the broker")

	go s.send(connected)
	go s.watchAcks(connected)
	go func() {
		defer close(served)
		if previous != nil {
			<-previous
		}
		ctx, cancel := context.WithCancel(c.serving)
		defer cancel()
		defer context.AfterFunc(connected, cancel)()
		c.run(ctx, s)
	}()
}

func (c *Client) down() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.session.Swap(nil) != nil {
		c.endSession()
		c.backoff.ended(time.Since(c.upSince))
		c.beginOutage()
		if c.serving.Err() == nil {
			c.log.Error("Broker connection lost")
		}
	}
	return c.serving.Err() == nil
}
