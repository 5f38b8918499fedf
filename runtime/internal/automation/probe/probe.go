// Package probe finds out whether an address answers, over TCP, HTTP or ICMP.
package probe

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"strconv"
	"strings"
	"syscall"
)

// ErrCannotTry marks a fault of this machine, which says nothing about the address.
var ErrCannotTry = errors.New("the address cannot be tried")

// Parse checks an address. Its error continues a sentence that begins with the setting's name.
func Parse(address string) (*url.URL, error) {
	u, err := url.Parse(strings.TrimSpace(address))
	if err != nil || u.Hostname() == "" || u.Scheme != "tcp" && u.Scheme != "ping" && u.Scheme != "http" && u.Scheme != "https" {
		return nil, errors.New("must be tcp://host:port, ping://host, or an http or https URL")
	}
	port, _ := strconv.ParseUint(u.Port(), 10, 32)
	switch {
	case u.User != nil:
		return nil, errors.New("must not hold a login, since it is shown to everyone; a reply that asks for one counts as an answer")
	case strings.ContainsAny(u.Hostname(), "[]"), strings.Contains(u.Hostname(), ":") && !strings.HasPrefix(u.Host, "["):
		return nil, errors.New("must have a host name, an IPv4 address, or an IPv6 address in brackets, as in tcp://[2001:db8::1]:443")
	case u.Scheme == "ping" && u.Port() != "":
		return nil, errors.New("must have no port after ping://")
	case (u.Scheme == "tcp" || u.Port() != "") && (port < 1 || port > 65535):
		return nil, errors.New("must have a port from 1 to 65535, as in tcp://host:443")
	}
	return u, nil
}

// Try returns nil if the address answers before ctx ends.
func Try(ctx context.Context, address *url.URL) (err error) {
	switch address.Scheme {
	case "tcp":
		err = connect(ctx, address.Host)
	case "ping":
		err = ping(ctx, address.Hostname())
	default:
		err = get(ctx, address.String())
	}
	op, isOp := errors.AsType[*net.OpError](err)
	switch {
	case errors.Is(err, ErrCannotTry):
	case errors.Is(err, syscall.EMFILE), errors.Is(err, syscall.ENFILE), errors.Is(err, syscall.ENOMEM):
		err = fmt.Errorf("%w: %w", ErrCannotTry, err)
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, os.ErrDeadlineExceeded):
		err = errors.New("no answer in time")
	case isOp:
		err = op.Err // It has no local port, which would make each failure look new.
	}
	return err
}

func connect(ctx context.Context, hostPort string) error {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", hostPort)
	if err == nil {
		_ = conn.Close()
	}
	return err
}

// transport uses no proxy and keeps no connection, so that each try tests the whole way.
var transport = &http.Transport{DisableKeepAlives: true}

// get takes any reply below 500 for an answer. So is a certificate that is not trusted: most
// devices sign their own, and an expired one is no reason to cut the power.
func get(ctx context.Context, address string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrCannotTry, err)
	}
	response, err := transport.RoundTrip(request)
	if _, untrusted := errors.AsType[*tls.CertificateVerificationError](err); untrusted {
		return nil
	} else if err != nil {
		return err
	}
	_ = response.Body.Close()
	if response.StatusCode >= http.StatusInternalServerError {
		return fmt.Errorf("the status is %d", response.StatusCode)
	}
	return nil
}
