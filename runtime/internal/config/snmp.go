package config

import (
	"slices"
	"strings"

	generated "github.com/rpdu2mqtt/rpdu2mqtt/generated/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

// minSnmpPassword is the shortest password that RFC 3414 allows.
const minSnmpPassword = 8

func usesSnmpV3(pdu model.Pdu) bool {
	return pdu.Connection.Scheme == model.SchemeSNMP && pdu.Snmp.Version == model.SnmpV3
}

// checkSnmp reports the SNMP settings that contradict each other or the PDU's scheme.
// One that merely has no effect is a warning, since the form hides it without clearing it.
func checkSnmp(e *Effective, from environment, r *report) {
	unset := model.Config{Pdus: map[string]model.Pdu{"": {}}}
	generated.ApplyDefaults(&unset)
	for _, instance := range e.Instances {
		c := pduCheck{report: r, path: pdusPath.child(instance), defaults: unset.Pdus[""], Pdu: withoutSharedSecrets(e, instance)}
		switch {
		case r.wasRejected(c.path.child("Connection", "Scheme")), r.wasRejected(c.path.child("Connection", "Host")):
		case c.Connection.Scheme == model.SchemeSNMP:
			c.checkUnused()
			c.checkProfile()
			if usesSnmpV3(c.Pdu) {
				c.checkUser(e.Pdus[instance].Snmp, from)
			} else {
				c.checkCommunity(e.Pdus[instance].Snmp, from)
			}
		case c.Snmp != c.defaults.Snmp:
			r.warnf(r.at(c.path.child("Snmp")), "has no effect, since the PDU is read over %s; to use SNMP, start its Host with snmp://", c.Connection.Scheme)
		}
	}
}

// withoutSharedSecrets returns an instance without the secrets that it gets only for
// being the primary. They may be set for all of a site's bridges, whatever each reads.
func withoutSharedSecrets(e *Effective, instance string) model.Pdu {
	if instance != e.Primary {
		return e.Pdus[instance]
	}
	own := model.Config{Pdus: map[string]model.Pdu{instance: e.Pdus[instance]}}
	for _, field := range generated.Secrets(&own) {
		if slices.ContainsFunc(e.Secrets, func(found Resolution) bool {
			return slices.Equal(found.Path, field.Path) && !found.Inline && found.Key != found.Keys[0]
		}) {
			field.Set("")
		}
	}
	return own.Pdus[instance]
}

// pduCheck is one instance, as its author configured it.
type pduCheck struct {
	*report
	model.Pdu
	path     path
	defaults model.Pdu
}

// unused gives one warning for all the keys of a block that are set.
func (c pduCheck) unused(block, reason string, isSet map[string]bool) {
	var keys []string
	for key, set := range isSet {
		if set {
			keys = append(keys, key)
		}
	}
	if slices.Sort(keys); keys != nil {
		c.warnf(c.at(c.path.child(block)), "ignores %s, since %s", strings.Join(keys, ", "), reason)
	}
}

func (c pduCheck) unusedTLS(reason string) {
	c.unused("Connection", reason, map[string]bool{
		"CaFile": c.Connection.CaFile != "", "ServerName": c.Connection.ServerName != "", "ValidateCertificate": !*c.Connection.ValidateCertificate,
	})
}

func (c pduCheck) checkUnused() {
	if c.Credentials != c.defaults.Credentials {
		c.warnf(c.at(c.path.child("Credentials")), "has no effect, since the PDU is read over SNMP; put its community or user under Snmp")
	}
	c.unusedTLS("SNMP does not use TLS")
	switch s, unset := c.Snmp, c.defaults.Snmp; {
	case c.wasRejected(c.path.child("Snmp", "Version")):
	case s.Version == model.SnmpV3:
		c.unused("Snmp", "v3 logs in with Username; a community needs Version v2c or v1", map[string]bool{"Community": s.Community != "", "WriteCommunity": s.WriteCommunity != ""})
	default:
		c.unused("Snmp", "Version is "+string(s.Version)+"; set it to v3 to log in as a user", map[string]bool{
			"Username": s.Username != "", "Context": s.Context != "",
			"AuthProtocol": s.AuthProtocol != unset.AuthProtocol, "AuthPassword": s.AuthPassword != "",
			"PrivProtocol": s.PrivProtocol != unset.PrivProtocol, "PrivPassword": s.PrivPassword != "",
		})
	}
}

func (c pduCheck) checkProfile() {
	if c.Snmp.Profile != "" && c.Snmp.ProfileFile != "" {
		c.errorf(c.at(c.path.child("Snmp", "Profile")), "cannot be combined with ProfileFile; remove one of them")
	}
}

// checkCommunity warns if commands would be sent with the default community, which is meant for reading.
func (c pduCheck) checkCommunity(s model.Snmp, from environment) {
	if c.ActionsEnabled && s.Community == "" && s.WriteCommunity == "" && !from.elsewhere && !c.wasRejected(c.path.child("Snmp", "Version")) {
		c.warnf(c.at(c.path.child("ActionsEnabled")), "needs Snmp.WriteCommunity, since the default community public can rarely write")
	}
}

// checkUser looks at the v3 login that will be sent, wherever its passwords come from.
func (c pduCheck) checkUser(s model.Snmp, from environment) {
	at := func(key string) path { return c.path.child("Snmp", key) }
	if s.Username == "" && !c.wasRejected(at("Username")) {
		c.errorf(c.at(at("Username")), "is missing; v3 needs the name of a user that the PDU knows")
	}
	for key, password := range map[string]model.Secret{"AuthPassword": s.AuthPassword, "PrivPassword": s.PrivPassword} {
		if password != "" && len(password) < minSnmpPassword {
			c.warnf(c.at(at(key)), "has fewer than %d characters, which most devices refuse; check that it is complete", minSnmpPassword)
		}
	}
	missing := func(key string, password model.Secret) bool {
		return password == "" && !from.elsewhere && !c.wasRejected(at(key))
	}
	switch {
	case missing("AuthPassword", s.AuthPassword) && s.PrivPassword != "":
		c.errorf(c.at(at("AuthPassword")), "is missing; SNMP cannot encrypt with PrivPassword unless it also authenticates")
	case missing("AuthPassword", s.AuthPassword) && c.wasWritten(at("AuthProtocol")):
		c.warnMissing(c.at(at("AuthPassword")), ", so messages are neither authenticated nor encrypted; set it, or remove AuthProtocol")
	case missing("PrivPassword", s.PrivPassword) && c.wasWritten(at("PrivProtocol")):
		c.warnMissing(c.at(at("PrivPassword")), ", so messages are not encrypted; set it, or remove PrivProtocol")
	}
}
