package schema

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v5"

	generated "github.com/rpdu2mqtt/rpdu2mqtt/generated/config"
)

var validator = sync.OnceValue(func() *jsonschema.Schema {
	compiled := jsonschema.MustCompileString("urn:rpdu2mqtt:config", string(generated.Schema))
	spareLenient(compiled, Root())
	return compiled
})

// spareLenient lets the lenient fields of a block, and of the blocks in it, hold anything.
func spareLenient(compiled *jsonschema.Schema, block *Node) {
	for _, field := range block.Fields {
		if field.Lenient {
			compiled.Properties[field.Name] = &jsonschema.Schema{Always: new(true)}
		} else {
			spareLenient(compiled.Properties[field.Name], field)
		}
	}
}

// Admits reports whether a single value has the node's type, and keeps to its choices, bounds and pattern.
func (n *Node) Admits(value any) bool {
	switch value := value.(type) {
	case bool:
		return n.Type == Boolean
	case string:
		return n.Type == String && (n.Enum == nil || slices.Contains(n.Enum, value)) &&
			(n.Pattern == "" || regexp.MustCompile(n.Pattern).MatchString(value))
	case json.Number:
		number := float(&value, 0)
		return (n.Type == Number || n.Type == Integer && number == math.Trunc(number)) &&
			float(n.Minimum, number) <= number && number <= float(n.Maximum, number)
	}
	return false
}

func float(n *json.Number, unset float64) float64 {
	if n == nil {
		return unset
	}
	value, _ := n.Float64() // Out of range, it is an infinity.
	return value
}

// Violations returns the path of each value that breaks the schema. It leaves out
// the validator's own messages, which may quote the value.
func Violations(config map[string]any) ([][]string, error) {
	err := validator().Validate(config)
	var invalid *jsonschema.ValidationError
	if !errors.As(err, &invalid) {
		return nil, err
	}
	paths := leaves(invalid)
	slices.SortFunc(paths, slices.Compare)
	return slices.CompactFunc(paths, slices.Equal), nil
}

var pointerEscapes = strings.NewReplacer("~1", "/", "~0", "~")

func leaves(err *jsonschema.ValidationError) [][]string {
	var paths [][]string
	for _, cause := range err.Causes {
		paths = append(paths, leaves(cause)...)
	}
	if paths != nil {
		return paths
	}
	path := strings.Split(err.InstanceLocation, "/")[1:]
	for i, key := range path {
		key, _ = url.PathUnescape(key) // The validator escaped it.
		path[i] = pointerEscapes.Replace(key)
	}
	return [][]string{path}
}

var forbidsCharacters = regexp.MustCompile(`^\^\[\^([^]\\-]+)\]\*\$$`)

// patternsInWords explains the patterns of the model. A test fails if one is missing.
var patternsInWords = map[string]string{
	`^[0-9]+$`:                            "a whole number",
	`^[0-9]{4}-[0-9]{2}-[0-9]{2}$`:        "a date, such as 2027-01-31",
	`^[A-Za-z0-9][A-Za-z0-9_-]{0,62}$`:    "up to 63 of the letters A to Z, digits, _ and -, starting with a letter or a digit",
	`^[A-Za-z0-9][A-Za-z0-9._@-]{0,62}$`:  "up to 63 of the letters A to Z, digits, dots, @, _ and -, starting with a letter or a digit",
	`^[a-z0-9][a-z0-9-]*$`:                "made of the lower-case letters a to z, digits and -, starting with a letter or a digit",
	`^([a-z0-9]([-.a-z0-9]*[a-z0-9])?)?$`: "a Kubernetes name, made of the lower-case letters a to z, digits, . and -",
}

// Allowed says in words what a node may hold, to follow "must be".
func (n *Node) Allowed() string {
	switch n.Type {
	case Object:
		return "a block of keys, each followed by a colon and a space"
	case Array:
		if n.Items.Type == Object {
			return "a list, in which each item starts with a dash and a space"
		}
		return "a list, such as [a, b]"
	case Boolean:
		return "true or false"
	case Integer:
		return "a whole number" + n.bounds()
	case Number:
		return "a number" + n.bounds()
	}
	if len(n.Enum) > 0 {
		return "one of " + strings.Join(n.Choices(), ", ")
	}
	if match := forbidsCharacters.FindStringSubmatch(n.Pattern); match != nil {
		return "text without " + strings.Join(strings.Split(match[1], ""), " or ")
	}
	if words, known := patternsInWords[n.Pattern]; known {
		return words
	}
	if n.Pattern != "" {
		return "text that matches " + n.Pattern
	}
	return "text"
}

// Choices returns the values of an enum, without the one that means unset.
func (n *Node) Choices() []string {
	return slices.DeleteFunc(slices.Clone(n.Enum), func(choice string) bool {
		return choice == "" || slices.Contains(n.Retired, choice)
	})
}

func (n *Node) bounds() string {
	switch {
	case n.Minimum != nil && n.Maximum != nil:
		return fmt.Sprintf(" from %s to %s", n.Minimum, n.Maximum)
	case n.Minimum != nil:
		return fmt.Sprintf(" of at least %s", n.Minimum)
	case n.Maximum != nil:
		return fmt.Sprintf(" of at most %s", n.Maximum)
	}
	return ""
}
