package config

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	generated "github.com/rpdu2mqtt/rpdu2mqtt/generated/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config/document"
)

const sharedVariable = "would share the variable %s with %q; rename one of the two"

// applySecrets replaces inline secrets with those from the environment, and
// returns the files it read. Carried settings stay as they were written.
func applySecrets(e *Effective, from environment, r *report) (files []string) {
	owners := map[string]string{}
	fields, displaced := secretFields(e.Config, e.Primary)
	for _, d := range displaced {
		// Only an SNMPv3 password can be displaced, and no other instance needs one.
		if instance := pdusPath.child(d.instance); usesSnmpV3(e.Pdus[d.instance]) && !r.wasRejected(instance) {
			r.rejectf(instance, sharedVariable, d.variable, d.owner)
		}
	}
	for _, field := range fields {
		if field.Carried {
			continue
		}
		names := variables(field, e.Primary)
		if owner, taken := owners[names[0]]; taken && field.Instance != "" {
			if entry := path(field.Path[:slices.Index(field.Path[1:], field.Instance)+2]); !r.wasRejected(entry) {
				r.rejectf(entry, sharedVariable, names[0], owner)
			}
			continue
		}
		owners[names[0]] = field.Instance

		found := Resolution{Path: field.Path, Keys: names, Inline: field.Value != ""}
		value, file, err := from.lookup(&found)
		files = append(files, file)
		if err != nil && slices.Equal(field.Path, hassTokenPath) {
			field.Set("") // Only the energy flow uses it, which never stops the bridge.
			r.warnf(r.at(field.Path), "cannot read the file that %s_FILE names, so Home Assistant is not asked: %v", found.Key, err)
		} else if err != nil {
			r.rejectf(field.Path, "cannot read the file that %s_FILE names: %v", found.Key, err)
		} else if value != nil {
			field.Set(*value)
			warnOfStrayText(found, value.Reveal(), r)
		} else if reason := NotASecret(field.Value.Reveal()); reason != "" {
			r.warnf(r.at(field.Path), "%s, and is used as it is", reason)
		}
		if from.companion != nil {
			from.companion.advise(found, r)
		}
		e.Secrets = append(e.Secrets, found)
	}
	return files
}

// displacement is a variable of one instance that belongs to another.
type displacement struct{ instance, variable, owner string }

// secretFields returns the secrets that have their variables to themselves.
// RPDU2MQTT_PDU_A_SNMP_AUTH_PASSWORD could be meant for the instance a, but is the
// password of a-snmp-auth if that exists, as it was before there was SNMP.
func secretFields(c *model.Config, primary string) (fields []generated.SecretField, displaced []displacement) {
	all := generated.Secrets(c)
	owners := map[string]generated.SecretField{}
	for _, field := range all {
		if name := variables(field, primary)[0]; len(field.Instance) >= len(owners[name].Instance) {
			owners[name] = field
		}
	}
	fields = slices.DeleteFunc(all, func(field generated.SecretField) bool {
		for _, name := range variables(field, primary) {
			if owner := owners[name]; owner.Instance != "" && owner.Variable != field.Variable {
				displaced = append(displaced, displacement{field.Instance, name, owner.Instance})
				return true
			}
		}
		return false
	})
	return fields, displaced
}

// variables returns the names of a secret's variables, the strongest first.
func variables(field generated.SecretField, primary string) []string {
	instance := strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' {
			return r
		}
		return '_'
	}, strings.ToUpper(field.Instance))
	names := []string{strings.Replace(field.Variable, "{instance}", instance, 1)}
	if field.Instance == primary && field.Path[0] == pdusPath[0] {
		names = append(names, strings.Replace(field.Variable, "_{instance}", "", 1))
	}
	return names
}

func readSecret(file string) (string, error) {
	content, err := ReadFile(file)
	if failed, ok := errors.AsType[*fs.PathError](err); ok && !filepath.IsAbs(file) {
		return "", failed.Err // It may be the secret itself, put in the wrong variable.
	} else if err != nil {
		return "", err
	}
	text, err := document.Text(content)
	if err != nil {
		return "", fmt.Errorf("it %w", err)
	}
	return strings.TrimSpace(text), nil
}

// withoutLineEnd drops what echo, an editor or a Windows env file puts around a secret,
// as reading it from a file does. Spaces stay, since a variable is the way to give those.
func withoutLineEnd(text string) model.Secret {
	if decoded, err := document.Text([]byte(text)); err == nil {
		text = decoded
	}
	return model.Secret(strings.Trim(text, "\r\n"))
}

// warnOfStrayText names the source of a secret that holds what its owner hardly meant to be part of it.
func warnOfStrayText(found Resolution, text string, r *report) {
	source := "the variable " + found.Key
	switch found.Origin {
	case FromFile:
		source = "the file that " + found.Key + "_FILE names"
	case FromSecret, FromMirror:
		source = "the Secret's key " + found.Key
	}
	var stray string
	switch last := len(text) - 1; {
	case NotASecret(text) != "":
		stray = NotASecret(text)
	case text != strings.TrimSpace(text):
		stray = "begins or ends with white space"
	case strings.ContainsFunc(text, unicode.IsControl):
		stray = "holds a line break or another control character"
	case last > 0 && text[0] == text[last] && (text[0] == '"' || text[0] == '\''):
		stray = "is in quotation marks"
	default:
		return
	}
	r.warnf(r.at(found.Path), "the value of %s %s, and is used as it is", source, stray)
}
