package config

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config/document"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config/schema"
)

var (
	keyName = regexp.MustCompile(`^[\pL_][\pL\pN_.-]*`)
	number  = regexp.MustCompile(`^[0-9]+$`)
)

// reportUnknown names a key only as far as it is sure to be one. "Password:x" is all
// key for want of a space, and in {Password: x,y} the y is a key without a value.
func (w *walker) reportUnknown(entry document.Entry, block *schema.Node, at spot) {
	key := fmt.Sprintf("%.64s", entry.Key.Value)
	name := keyName.FindString(key)
	report, fate := w.warnf, "ignored"
	if block.Strict || meansRestriction(block, name) {
		report, fate = w.errorf, "not allowed"
	} else if at.inCRD {
		fate = "dropped by Kubernetes"
	}
	switch {
	case name == "", block.HasSecret() && document.IsNull(entry.Value) && block.Field(name) == nil:
		report(place{entry.Key.Line, at.keys}, "an unknown key is %s; %s", fate, block.Suggest(name))
	case name != key && block.Field(name) != nil && block.Strict:
		report(at.place.child(name, entry.Key.Line), "must be followed by a colon and a space")
	case name != key && block.Field(name) != nil:
		report(at.place.child(name, entry.Key.Line), "is ignored, since the key must be followed by a colon and a space")
	case strings.HasPrefix(key, "x-") && !at.inCRD:
		// By convention, the user's own key, such as one that defines anchors. A draft has lost those.
	case block.Strict:
		report(at.place.child(name, entry.Key.Line), "unknown key; %s", block.Suggest(name))
	default:
		report(at.place.child(name, entry.Key.Line), "unknown key, %s; %s", fate, block.Suggest(name))
	}
}

// meansRestriction reports whether an unknown key is a slip for one that restricts access, or such a key with too little indentation.
func meansRestriction(block *schema.Node, key string) bool {
	restricts := func(field *schema.Node) bool { return field != nil && field.Restricts }
	return restricts(block.Field(key)) || restricts(block.Misspelt(key)) ||
		slices.ContainsFunc(block.Fields, func(inner *schema.Node) bool { return restricts(inner.Field(key)) })
}

func asTyped(key string) string { return key }

func withoutLeadingZeros(key string) string {
	for len(key) > 1 && key[0] == '0' {
		key = key[1:]
	}
	return key
}

// entries returns a mapping's entries, each key once. Keys are the same if their
// identities are. That is an error unless one was merged in, and so is hidden.
func (w *walker) entries(node *yaml.Node, at place, identity func(string) string) []document.Entry {
	var entries []document.Entry
	seen := map[string]document.Entry{}
	for _, entry := range document.Entries(node) {
		id := identity(entry.Key.Value)
		first, repeated := seen[id]
		switch {
		case entry.Key.Kind != yaml.ScalarNode:
			w.errorf(place{entry.Key.Line, at.keys}, "a key must be text; put one that starts with { or [ in quotes")
		case !repeated:
			seen[id] = entry
			entries = append(entries, entry)
		case first.Layer != entry.Layer:
		case plainKey.MatchString(id) && !document.IsNull(entry.Value):
			w.errorf(at.child(entry.Key.Value, entry.Key.Line), "is already set on line %d; keep one of the two", first.Key.Line)
		default:
			w.errorf(place{entry.Key.Line, at.keys}, "a key is already set on line %d; keep one of the two", first.Key.Line)
		}
	}
	return entries
}
