package config

import (
	"errors"
	"fmt"
	"slices"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config/document"
)

// Env looks up a variable, as [os.LookupEnv] does. A nil Env has none.
type Env func(string) (string, bool)

// Lookup returns the value of a variable, and whether it is set.
func (e Env) Lookup(name string) (string, bool) {
	if e == nil {
		return "", false
	}
	return e(name)
}

// LoadFile is [Load] for a file.
func LoadFile(path string, env Env) (*Effective, Problems, error) {
	content, err := ReadFile(path)
	if err != nil {
		return nil, nil, fmt.Errorf("configuration file: %w", err)
	}
	effective, warnings, err := Load(path, content, env)
	if err == nil && !slices.Contains(effective.Files, path) {
		effective.Files = slices.Insert(effective.Files, 0, path)
	}
	return effective, warnings, err
}

// Load returns the one configuration in content, which messages call name. The
// warnings come with or without an error. The error is an [*InvalidError] that
// holds everything that is wrong.
func Load(name string, content []byte, env Env) (*Effective, Problems, error) {
	configs, err := Parse(name, content)
	if err != nil {
		return nil, nil, err
	}
	if len(configs) > 1 {
		const message = "a second configuration starts here; the bridge runs one, so remove the --- or split the file"
		return nil, nil, &InvalidError{Problems: Problems{{File: name, Line: configs[1].Root.Line, Message: message}}}
	}
	return load(name, configs[0], environment{env: env})
}

// Parse is [document.Parse], with the file's name and the line in its error.
func Parse(name string, content []byte) ([]document.Config, error) {
	configs, err := document.Parse(content)
	if unreadable, ok := errors.AsType[*document.Error](err); ok {
		return nil, &InvalidError{Problems: Problems{{File: name, Line: unreadable.Line, Message: unreadable.Message}}}
	}
	return configs, err
}

// LoadDocument is [Load] for one result of [Parse], which it does not change.
// Each step drops what it rejects and goes on, so that one run finds every error.
func LoadDocument(name string, doc document.Config, env Env) (*Effective, Problems, error) {
	return load(name, doc, environment{env: env, elsewhere: doc.ForKubernetes()})
}

// LoadInline is [LoadDocument] without variables. It assumes that the secrets which
// the document lacks are supplied elsewhere.
func LoadInline(name string, doc document.Config) (*Effective, Problems, error) {
	return load(name, doc, environment{elsewhere: true})
}

func load(name string, doc document.Config, from environment) (*Effective, Problems, error) {
	r := newReport(name, doc.Root.Line)
	w := newWalker(r, doc.Resource)
	tree, _ := w.walk(doc.Root, false)
	config, err := validate(tree, r)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", name, err)
	}
	effective := resolve(config, w.order[pdusPath.id()], from, r)
	applyDisabledPlugins(effective, r)
	checkNut(effective, r)
	check(effective, r)
	checkFeatures(effective.Config, from, r)
	checkServerTLS(effective, r)
	checkStorage(effective, r)
	checkTariff(effective, r)
	checkEquipment(effective, r)
	checkAutomations(effective, r)
	checkAccess(effective, from, r)
	readFlow(effective, from, w)
	w.warnCarried()
	checkCapacity(effective, r)
	checkRequests(effective, from, r)
	checkSnmp(effective, from, r)
	checkCaSecrets(effective, doc.Resource, r)
	requireEndpoints(effective, r)

	warnings, err := r.outcome(effective.Files...)
	if err != nil {
		return nil, warnings, err
	}
	return effective, warnings, nil
}
