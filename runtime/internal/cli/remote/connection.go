package remote

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/rpdu2mqtt/rpdu2mqtt/generated/apiclient"
)

const (
	defaultURL = "http://localhost:8082"
	// readTimeout is the default of --timeout for a read, and the limit of each read during a wait.
	readTimeout = 30 * time.Second
	// commandTimeout is its default for a command. A cluster can take a minute to report each half of a reboot.
	commandTimeout = 5 * time.Minute
)

// connection is the flags that say how to reach a bridge.
type connection struct {
	url, token, caFile string
	timeout            time.Duration
}

// addFlags leaves the variables out of the defaults, which --help would print.
func (c *connection) addFlags(cmd *cobra.Command, timeout time.Duration) {
	flags := cmd.Flags()
	flags.StringVar(&c.url, "url", "", "the address of the bridge's REST API (default: RPDU2MQTT_URL, else "+defaultURL+")")
	flags.StringVar(&c.token, "token", "", "the key of a token, or Api.ApiKey (default: RPDU2MQTT_TOKEN, which other users cannot see)")
	flags.StringVar(&c.caFile, "ca-file", "", "a PEM file with the CA to trust for https (default: RPDU2MQTT_CA_FILE, else the system's CAs)")
	flags.DurationVar(&c.timeout, "timeout", timeout, "how long to wait, such as 90s or 10m; 0 means no limit")
}

// bridge is a client, with what its errors need to say.
type bridge struct {
	*apiclient.Client
	// address is the URL without a proxy's password.
	address string
	timeout time.Duration
}

// open checks the flags and variables. It sends nothing.
func (c *connection) open() (*bridge, error) {
	// The errors do not repeat the URL, which may hold a password.
	base, err := url.Parse(cmp.Or(c.url, os.Getenv("RPDU2MQTT_URL"), defaultURL))
	token := strings.TrimSpace(cmp.Or(c.token, os.Getenv("RPDU2MQTT_TOKEN")))
	switch {
	case err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Hostname() == "":
		return nil, errorf(exitUsage, "--url or RPDU2MQTT_URL must be an address such as %s or https://example.com/rack", defaultURL)
	case strings.ContainsAny(base.String(), "?#"):
		return nil, errorf(exitUsage, "--url or RPDU2MQTT_URL must not have a ? or a #")
	case strings.ContainsFunc(token, unicode.IsControl):
		return nil, errorf(exitUsage, "--token or RPDU2MQTT_TOKEN must be one line of text")
	case c.timeout < 0:
		return nil, errorf(exitUsage, "--timeout must not be negative")
	}
	transport := http.DefaultTransport.(*http.Transport).Clone()
	if file := cmp.Or(c.caFile, os.Getenv("RPDU2MQTT_CA_FILE")); file != "" {
		if transport.TLSClientConfig, err = trusting(file); err != nil {
			return nil, err
		}
	}
	client := &apiclient.Client{BaseURL: base.String(), Key: token, HTTP: &http.Client{Transport: transport}}
	base.User = nil
	return &bridge{Client: client, address: base.String(), timeout: c.timeout}, nil
}

func trusting(caFile string) (*tls.Config, error) {
	pem, err := os.ReadFile(caFile) //nolint:gosec // Reading the file that the user names is the job.
	if err != nil {
		return nil, errorf(exitUsage, "the CA file cannot be read: %v", err)
	}
	roots := x509.NewCertPool()
	if !roots.AppendCertsFromPEM(pem) {
		return nil, errorf(exitUsage, "the CA file %s holds no PEM certificate", caFile)
	}
	return &tls.Config{RootCAs: roots, MinVersion: tls.VersionTLS12}, nil
}

// limit applies --timeout.
func (b *bridge) limit(ctx context.Context) (context.Context, context.CancelFunc) {
	if b.timeout == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, b.timeout)
}

// read runs some reads within --timeout, and explains their error.
func read[T any](ctx context.Context, b *bridge, reads func(context.Context) (T, error)) (T, error) {
	ctx, cancel := b.limit(ctx)
	defer cancel()
	result, err := reads(ctx)
	if err != nil {
		err = b.explain(err)
	}
	return result, err
}
