package config

import (
	"cmp"
	"errors"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

// scheme is a transport, with its usual port and the names that URLs give it.
type scheme[S ~string] struct {
	name    S
	port    model.Port
	aliases []string
	// urlPath is the path that is used, and so may stand in a URL.
	urlPath string
	// anyPath means that urlPath is only the default, which a URL may replace.
	anyPath bool
	// webPort is the port that other programs take a URL without one to mean, if that often misleads.
	webPort model.Port
	// explicit means that the port alone does not select the scheme.
	explicit bool
	// login says where a login belongs that was typed into a URL, if not under Credentials.
	login string
}

// schemes is the transports of one kind of server. The first is the default.
type schemes[S ~string] []scheme[S]

var (
	brokerSchemes = schemes[model.BrokerScheme]{
		{name: model.SchemeMQTT, port: 1883, aliases: []string{"tcp"}},
		{name: model.SchemeMQTTS, port: 8883, aliases: []string{"ssl", "tls"}},
		{name: model.SchemeWS, port: 8000, urlPath: "mqtt", anyPath: true},
		{name: model.SchemeWSS, port: 8884, urlPath: "mqtt", anyPath: true, webPort: 443},
	}
	pduSchemes = schemes[model.PduScheme]{
		{name: model.SchemeHTTP, port: 80, urlPath: "api"},
		{name: model.SchemeHTTPS, port: 443, urlPath: "api"},
		// A released configuration with only Port: 161 means HTTP.
		{name: model.SchemeSNMP, port: 161, explicit: true, login: "a community or user name; put it under Snmp"},
		{name: model.SchemeNUT, port: 3493, explicit: true, anyPath: true, login: "an @; put the name of the UPS after the host, as in nut://host/ups"},
	}
	syslogSchemes = schemes[model.SyslogProtocol]{{name: model.SyslogUDP}, {name: model.SyslogTCP}}
)

// resolve makes the host of the block at p bare, and fills in its scheme and port. It returns the
// escaped path that replaces the scheme's default, if any.
func (all schemes[S]) resolve(host *string, name *S, port *model.Port, p path, r *report) string {
	rest := all.split(host, name, port, p, r)
	for _, s := range all {
		switch {
		case *name != "" || *port != s.port:
		case !s.explicit:
			*name = s.name
		case *host != "" && !r.wasRejected(p.child("Scheme")):
			r.warnf(r.at(p.child("Host")), "is read over %s, though port %d is that of %s; start it with %[3]s://, or set Scheme to %[1]s", all[0].name, s.port, s.name)
		}
	}
	*name = cmp.Or(*name, all[0].name)
	*port = cmp.Or(*port, all.named(string(*name)).port)
	return all.named(string(*name)).path(rest, p.child("Host"), r)
}

// path returns the escaped path in what followed the host, or "" if the default applies.
func (s scheme[S]) path(rest string, hostPath path, r *report) string {
	if end := strings.IndexAny(rest, "?#"); s.anyPath && end >= 0 {
		rest = rest[:end]
		r.warnf(r.at(hostPath), "the part from ? or # on is ignored")
	}
	if bare := strings.Trim(rest, "/"); bare == "" || bare == s.urlPath {
		return ""
	}
	if !s.anyPath {
		r.warnf(r.at(hostPath), "the path after the host is ignored")
		return ""
	}
	parsed, err := url.ParseRequestURI(rest)
	if err != nil {
		r.rejectf(hostPath, "has a path that is not valid in a URL; write a percent sign as %%25")
		return ""
	}
	return parsed.EscapedPath()
}

// split moves the scheme and port that were typed into a host to their own fields, and returns
// what followed them.
func (all schemes[S]) split(host *string, name *S, port *model.Port, p path, r *report) (rest string) {
	if *host == "" {
		return ""
	}
	hostPath := p.child("Host")
	if strings.Contains(*host, "@") {
		prefix, _, _ := strings.Cut(strings.TrimSpace(*host), "://")
		login := cmp.Or(all.named(prefix).login, all.named(string(*name)).login, "a user name or password; put them under Credentials")
		*host = ""
		r.rejectf(hostPath, "must not hold %s", login)
		return ""
	}
	typed, err := parseAddress(*host)
	*host = typed.host
	if err != nil {
		r.rejectf(hostPath, "%v", err)
		return ""
	}
	s := all.named(typed.scheme)
	switch {
	case typed.scheme != "" && s.name == "":
		r.rejectf(hostPath, "as a URL, must start with one of %s", all.prefixes())
	case s.name != "" && *name != "" && s.name != *name:
		r.rejectf(hostPath, "asks for %s, but the block also sets %s; remove one of the two", s.name, *name)
	case typed.port != 0 && *port != 0 && typed.port != *port:
		r.rejectf(hostPath, "has port %d, but Port is %d; remove one of the two", typed.port, *port)
	case s.name != "" && typed.port == 0 && *port != s.port && all.hasPort(*port):
		r.warnf(r.at(hostPath), "asks for %s, whose usual port is %d, but Port is %d", s.name, s.port, *port)
	case s.webPort != 0 && typed.port == 0 && *port == 0:
		r.warnf(r.at(hostPath), "has no port, so %d is used, not %d as in a browser; add :%[1]d or :%[2]d after the host name", s.port, s.webPort)
	}
	*name, *port = cmp.Or(s.name, *name), cmp.Or(typed.port, *port)
	return typed.rest
}

// named returns the scheme of that name in any case, or the zero scheme.
func (all schemes[S]) named(name string) scheme[S] {
	for _, s := range all {
		if strings.EqualFold(name, string(s.name)) || slices.Contains(s.aliases, strings.ToLower(name)) {
			return s
		}
	}
	return scheme[S]{}
}

func (all schemes[S]) hasPort(port model.Port) bool {
	return port != 0 && slices.ContainsFunc(all, func(s scheme[S]) bool { return s.port == port })
}

func (all schemes[S]) prefixes() string {
	prefixes := make([]string, len(all))
	for i, s := range all {
		prefixes[i] = strings.ToLower(string(s.name)) + "://"
	}
	return strings.Join(prefixes, ", ")
}

// address is the parts of a Host as it was typed. All but host are optional.
type address struct {
	scheme, host, rest string
	port               model.Port
}

var (
	urlParts = regexp.MustCompile(`^(?:([^:/]+)://)?([^/?#]*)(.*)$`)
	hostPort = regexp.MustCompile(`^(?:([\pL\pN_.-]+)|\[(.+)\])(?::([0-9]+))?$`)
)

// parseAddress never quotes text in an error: a mistyped host may hold a password.
func parseAddress(text string) (address, error) {
	errMalformed := errors.New("must be a host name or IP address, host:port or a URL")
	whole := urlParts.FindStringSubmatch(strings.TrimSpace(text))
	if whole == nil {
		return address{}, errMalformed
	}
	a := address{scheme: whole[1], host: whole[2], rest: whole[3]}
	if isIPv6(a.host) {
		return a, nil
	}
	parts := hostPort.FindStringSubmatch(a.host)
	if parts == nil {
		return address{}, errMalformed
	}
	a.host = parts[1] + strings.Replace(parts[2], "%25", "%", 1)
	if parts[2] != "" && !isIPv6(a.host) {
		return address{}, errMalformed
	}
	port, err := strconv.ParseUint(cmp.Or(parts[3], "0"), 10, 16)
	if err != nil {
		return address{}, errors.New("must have a port from 1 to 65535")
	}
	a.port = model.Port(port)
	return a, nil
}

// isIPv6 refuses a zone that cannot stand in a URL. Package netip takes any text for one.
func isIPv6(host string) bool {
	ip, err := netip.ParseAddr(host)
	if err != nil || !ip.Is6() {
		return false
	}
	_, err = url.Parse((&url.URL{Host: "[" + host + "]"}).String())
	return err == nil
}
