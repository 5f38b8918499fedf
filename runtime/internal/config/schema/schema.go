// Package schema is the loader's view of the generated JSON Schema: which keys
// exist, what they hold, and whether a value conforms.
package schema

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	generated "github.com/rpdu2mqtt/rpdu2mqtt/generated/config"
)

// The values of [Node.Type]. A node that may hold anything has none.
const (
	Object  = "object"
	Array   = "array"
	String  = "string"
	Integer = "integer"
	Number  = "number"
	Boolean = "boolean"
)

// Node describes one setting, or a block, map or list of them. The x- keywords
// mirror the tags that package model explains.
type Node struct {
	// Name is the key of a field.
	Name string `json:"-"`
	Type string `json:"type"`
	// Fields is the keys of a block, in the order of their declaration.
	Fields fields `json:"properties"`
	// Entry describes the values of a map, and Keys its keys.
	Entry *Node `json:"-"`
	Keys  *Node `json:"propertyNames"`
	Items *Node `json:"items"`

	Default any          `json:"default"`
	Enum    []string     `json:"enum"`
	Minimum *json.Number `json:"minimum"`
	Maximum *json.Number `json:"maximum"`
	Pattern string       `json:"pattern"`

	Description string              `json:"description"`
	Secret      bool                `json:"x-secret"`
	Strict      bool                `json:"x-strict"`
	Restricts   bool                `json:"x-restricts"`
	FileName    string              `json:"x-file-name"`
	Retired     []string            `json:"x-retired"`
	Aliases     map[string][]string `json:"x-aliases"`
	Legacy      string              `json:"x-legacy"`
	Merge       string              `json:"x-merge"`
	Ignored     bool                `json:"x-ignored"`
	Carried     bool                `json:"x-carried"`
	// Lenient marks a field with a shape tag, and all below it. A wrong value there is no error.
	Lenient      bool              `json:"x-lenient"`
	Holds        map[string]string `json:"x-holds"`
	KeepsEmpty   bool              `json:"x-keeps-empty"`
	Placeholders []string          `json:"x-placeholders"`
}

// Root returns the description of the whole configuration.
var Root = sync.OnceValue(func() *Node {
	root := new(Node)
	if err := json.Unmarshal(generated.Schema, root); err != nil {
		panic(fmt.Errorf("reading the generated schema: %w", err))
	}
	root.inherit(root)
	return root
})

// inherit makes all below a strict node strict, and all below a lenient one lenient.
func (n *Node) inherit(parent *Node) {
	if n == nil {
		return
	}
	n.Strict, n.Lenient = n.Strict || parent.Strict, n.Lenient || parent.Lenient
	for _, child := range slices.Concat(n.Fields, fields{n.Entry, n.Items}) {
		child.inherit(n)
	}
}

// UnmarshalJSON implements [json.Unmarshaler]. A block's additionalProperties is
// false, and a map's describes its values.
func (n *Node) UnmarshalJSON(data []byte) error {
	type plain Node
	node := struct {
		*plain
		Additional json.RawMessage `json:"additionalProperties"`
	}{plain: (*plain)(n)}
	if err := json.Unmarshal(data, &node); err != nil {
		return err
	}
	if !bytes.HasPrefix(node.Additional, []byte("{")) {
		return nil
	}
	return json.Unmarshal(node.Additional, &n.Entry)
}

type fields []*Node

// UnmarshalJSON implements [json.Unmarshaler], keeping the order of the keys.
func (f *fields) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if _, err := decoder.Token(); err != nil {
		return err
	}
	for decoder.More() {
		name, err := decoder.Token()
		if err != nil {
			return err
		}
		field := &Node{Name: fmt.Sprint(name)}
		if err := decoder.Decode(field); err != nil {
			return err
		}
		*f = append(*f, field)
	}
	return nil
}

// Field returns the field that a key names in any case, or nil. A legacy
// spelling that differs from a current one only in case is the current one.
func (n *Node) Field(key string) *Node {
	var legacy *Node
	for _, field := range n.Fields {
		switch {
		case !strings.EqualFold(field.Name, key):
		case field.Legacy == "":
			return field
		default:
			legacy = field
		}
	}
	return legacy
}

// HasSecret reports whether one of a block's own fields is a secret.
func (n *Node) HasSecret() bool {
	return slices.ContainsFunc(n.Fields, func(field *Node) bool { return field.Secret })
}

// IsOpaque reports whether a key, in exactly this spelling, may hold anything.
func (n *Node) IsOpaque(key string) bool {
	return slices.ContainsFunc(n.Fields, func(field *Node) bool { return field.Name == key && field.TakesAnything() })
}

// TakesAnything reports whether a document loads whatever value it has here.
func (n *Node) TakesAnything() bool { return n.Type == "" || n.Lenient }

// At returns the description of the value at a path, or nil.
func (n *Node) At(path ...string) *Node {
	switch {
	case n == nil || len(path) == 0:
		return n
	case n.Entry != nil:
		return n.Entry.At(path[1:]...)
	case n.Items != nil:
		return n.Items.At(path[1:]...)
	}
	return n.Field(path[0]).At(path[1:]...)
}

// Choice returns the index in Enum of the value that a word spells, in any case or
// by an alias, or else -1.
func (n *Node) Choice(word string) int {
	spells := func(spelling string) bool { return strings.EqualFold(spelling, word) }
	return slices.IndexFunc(n.Enum, func(value string) bool { return spells(value) || slices.ContainsFunc(n.Aliases[value], spells) })
}

// IsDocument reports whether text is a whole file under a key of the user's choice,
// such as a vendor profile. It holds no login, whatever its comments look like.
func (n *Node) IsDocument(text string) bool {
	return n != nil && n.Type == String && n.Name == "" && strings.Contains(text, "\n")
}

// Current reports whether a field is one to write today: not legacy, ignored or carried.
func (n *Node) Current() bool { return n.Legacy == "" && !n.Ignored && !n.Carried }
