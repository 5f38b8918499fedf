package config_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
	"unicode/utf16"

	"go.yaml.in/yaml/v3"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config/schema"
)

// author writes random configurations from the schema, and so covers new fields.
type author struct{ *rand.Rand }

func pick[T any](a author, choices ...T) T { return choices[a.IntN(len(choices))] }

// write returns a valid value twice: as clean JSON data, and as a person might type it.
func (a author) write(want *schema.Node) (clean, typed any) {
	switch {
	case want.Entry != nil:
		value, typedValue := a.write(want.Entry)
		key := cmp.Or(map[string]string{"Changes": "2027-01-31", "Pdus": "7"}[want.Name], pick(a, "7", "1000"))
		return map[string]any{key: value}, map[string]any{key: typedValue}
	case want.Type == schema.Object:
		return a.block(want)
	case want.Type == schema.Array:
		value, typedValue := a.write(want.Items)
		return []any{value}, []any{typedValue}
	case want.Type == schema.Boolean:
		value := pick(a, true, false)
		return value, a.retype(value, want)
	case want.Type == schema.Integer:
		value := *pick(a, want.Minimum, want.Maximum)
		return value, a.scalar(value.String())
	case want.Type == schema.Number:
		value := pick[json.Number](a, "0", "0.25", "-0.015", "120")
		return value, a.scalar(value.String())
	case len(want.Enum) > 0:
		value := pick(a, want.Choices()...)
		return value, a.anyCase(value)
	}
	text := pick(a, "007", "1e3", "no", "0x1F", "2026-01-02", "1_000", "True")
	if choices := map[string][]string{"From": {"22:00", "6:15"}, "To": {"06:00", "24:00"}, "TimeZone": {"UTC"}, "Expires": {"2027-01-02", "2027-01-02T03:04:05Z"}, "Key": {"0123456789012345"}}[want.Name]; choices != nil {
		text = pick(a, choices...)
	}
	return text, a.scalar(text)
}

func (a author) block(want *schema.Node) (clean, typed map[string]any) {
	clean, typed = map[string]any{}, map[string]any{}
	for _, field := range want.Fields {
		always := slices.Contains([]string{"MQTT", "Pdus", "Connection", "Host", "CertFile", "KeyFile", "Username", "AuthPassword", "Price"}, field.Name)
		switch key := a.anyCase(field.Name).Value; {
		case !field.Current(), field.Name == "CaSecret": // A file may not have it.
		case field.TakesAnything(): // It is kept as it is typed.
		case field.Name == "Profile": // It excludes ProfileFile.
		case field.Name == "Owners" && clean["Role"] == "admin": // An admin has none.
		case want == schema.Root() && linkedSections[field.Name] != nil:
			clean[field.Name], typed[key] = linkedSections[field.Name], a.retype(linkedSections[field.Name], field)
		case always || a.IntN(3) > 0:
			clean[field.Name], typed[key] = a.write(field)
		case a.IntN(2) == 0 && !field.Restricts: // That may not be blank.
			typed[key] = nil
		}
	}
	return clean, typed
}

// linkedSections is the sections whose values name each other, and so cannot be random.
var linkedSections = func() (sections map[string]any) {
	const text = `{
"Equipment": {"no": {"Owner": "007", "OffSeconds": 0, "Protected": true, "Outlets": [{"Pdu": "7", "Outlet": 1}, {"Pdu": "7", "Device": "1e3", "Outlet": 2}]}},
"Capacity": {"ContinuousLimit": 90, "Circuits": [{"Pdu": "7", "Entity": "breaker0", "Rating": 15.5, "Outlets": "8"}]},
"Automations": {"1": {"When": {"Reading": {"Equipment": "no", "Above": 0.5, "For": 0}}, "ObserveOnly": false, "Steps": [
	{"Equipment": "no", "Action": "off"}, {"WaitUntil": {"Equipment": "no", "PowerBelow": 0.25}, "ContinueOnError": true}, {"Restore": "1"}]}}}`
	if err := json.Unmarshal([]byte(text), &sections); err != nil {
		panic(err)
	}
	return sections
}()

// retype returns clean JSON data as a person might type it.
func (a author) retype(value any, want *schema.Node) any {
	switch value := value.(type) {
	case map[string]any:
		typed := map[string]any{}
		for _, key := range slices.Sorted(maps.Keys(value)) {
			spelt := key
			if want.Entry == nil {
				spelt = a.anyCase(key).Value
			}
			typed[spelt] = a.retype(value[key], want.At(key))
		}
		return typed
	case []any:
		var typed []any
		for _, item := range value {
			typed = append(typed, a.retype(item, want.Items))
		}
		return typed
	case bool:
		words := map[bool][]string{true: {"true", "yes", "on", "y"}, false: {"false", "no", "off", "n"}}
		return a.anyCase(pick(a, words[value]...))
	}
	if len(want.Enum) > 0 {
		return a.anyCase(fmt.Sprint(value))
	}
	return a.scalar(fmt.Sprint(value))
}

func (a author) scalar(text string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Value: text, Style: pick(a, 0, yaml.SingleQuotedStyle, yaml.DoubleQuotedStyle)}
}

func (a author) anyCase(text string) *yaml.Node {
	return a.scalar(strings.Map(func(r rune) rune { return pick(a, unicode.ToLower(r), unicode.ToUpper(r)) }, text))
}

// save returns text as some editor might store it.
func (a author) save(text string) string {
	text = pick(a, "", "\ufeff") + strings.ReplaceAll(text, "\n", pick(a, "\n", "\r\n"))
	if a.IntN(2) == 0 {
		return text
	}
	var out []byte
	shift := pick(a, 0, 8)
	for _, unit := range utf16.Encode([]rune(text)) {
		out = append(out, byte(unit>>shift&0xff), byte(unit>>(8-shift)&0xff))
	}
	return string(out)
}

func TestSpellingAndEncodingDoNotMatter(t *testing.T) {
	for seed := range uint64(200) {
		a := author{rand.New(rand.NewPCG(seed, 0))}
		clean, typed := a.write(schema.Root())
		asJSON, jsonErr := json.MarshalIndent(clean, "", "\t")
		asYAML, yamlErr := yaml.Marshal(typed)
		if err := errors.Join(jsonErr, yamlErr); err != nil {
			t.Fatal(err)
		}
		want, _ := mustLoad(t, string(asJSON), nil)
		if got, _ := mustLoad(t, a.save(string(asYAML)), nil); !reflect.DeepEqual(got, want) {
			t.Fatalf("seed %d: these differ:\n%s\n%s", seed, asYAML, asJSON)
		}
		assertFixedPoint(t, want)
	}
}

// assertFixedPoint checks that an effective configuration loads as itself.
func assertFixedPoint(t *testing.T, e *config.Effective) {
	t.Helper()
	dump, err := json.Marshal(e.Config)
	if err != nil {
		t.Fatal(err)
	}
	reloaded, _ := mustLoad(t, string(dump), nil)
	if again, err := json.Marshal(reloaded.Config); err != nil || string(again) != string(dump) {
		t.Fatalf("%s\nloads as\n%s, %v", dump, again, err)
	}
}

func TestAnySecretSurvivesJSON(t *testing.T) {
	alphabet := []rune("a \t\n\r\"'\\/#:{*!\x00\x7f\u0085\u00a0\u2028é€\ufeff🔌")
	for seed := range uint64(200) {
		a := author{rand.New(rand.NewPCG(seed, 1))}
		var secret []rune
		for range 1 + a.IntN(8) {
			secret = append(secret, pick(a, alphabet...))
		}
		var escaped strings.Builder
		for _, unit := range utf16.Encode(secret) {
			fmt.Fprintf(&escaped, `\u%04x`, unit)
		}
		text := `{"MQTT":{"Connection":{"Host":"b"}},"PDU":{"Connection":{"Host":"p"}},"Api":{"ApiKey":"` + escaped.String() + `"}}`
		e, _ := mustLoad(t, a.save(text), nil)
		if got := e.API.APIKey.Reveal(); got != string(secret) {
			t.Fatalf("seed %d: %q loads as %q", seed, string(secret), got)
		}
		assertFixedPoint(t, e)
	}
}

// numbers returns every whole-number setting below a node, by its dotted path.
func numbers(node *schema.Node, prefix string) map[string]*schema.Node {
	found := map[string]*schema.Node{}
	if node.Type == schema.Integer {
		found[prefix[1:]] = node
	}
	if node.Entry != nil {
		maps.Copy(found, numbers(node.Entry, prefix+".1"))
	}
	if node.Items != nil {
		maps.Copy(found, numbers(node.Items, prefix+".0"))
	}
	for _, field := range node.Fields {
		maps.Copy(found, numbers(field, prefix+"."+field.Name))
	}
	return found
}

func TestEveryBoundIsEnforced(t *testing.T) {
	settings := numbers(schema.Root(), "")
	if len(settings) == 0 {
		t.Fatal("the schema has no numbers")
	}
	for dotted, node := range settings {
		for bound, step := range map[json.Number]int64{*node.Minimum: -1, *node.Maximum: 1} {
			limit, _ := bound.Int64()
			text := strconv.FormatInt(limit+step, 10)
			for _, key := range slices.Backward(strings.Split(dotted, ".")) {
				if key == "0" {
					text = "[" + text + "]"
				} else {
					text = "{" + key + ": " + text + "}"
				}
			}
			_, warnings, err := config.Load("c.yaml", []byte(text), nil)
			said := fmt.Sprint(err)
			if node.Lenient {
				said = warnings.String()
			}
			if !strings.Contains(said, dotted+": must be a whole number") {
				t.Errorf("%s gave %s", text, said)
			}
		}
	}
}

func FuzzLoad(f *testing.F) {
	for _, seed := range []string{
		base,
		stepsFile,
		broker + "Pdu: &p {Connection: {Host: 'https://[::1]:8443/x'}, Enable_Actions: y}\nCache: {<<: *p, Y: [1.0, ~]}",
		base + "Overrides: {Devices: {A: {Outlets: {01: {enabled: no}}}}}\nPrometheus: {Enabled: on, Labels: [Name, x]}",
		"kind: ConfigMap\ndata:\n  config.yaml: |\n    " + broker + "    " + onePdu,
		`{"MQTT": {"Connection": {"Host": "\ud83d\udd0c", "Port": 1e3}}}`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		e, problems, err := config.Load("c.yaml", content, nil)
		if invalid, ok := errors.AsType[*config.InvalidError](err); ok {
			problems = append(problems, invalid.Problems...)
		} else if err != nil {
			t.Fatalf("an error without a place: %v", err)
		}
		for _, problem := range problems {
			if strings.ContainsAny(problem.String(), "\r\n") {
				t.Errorf("%q is more than one line", problem)
			}
		}
		if err != nil {
			return
		}
		if masked, err := e.MaskedJSON(); err != nil || !json.Valid(masked) {
			t.Errorf("printing gave %s, %v", masked, err)
		}
		assertFixedPoint(t, e)
	})
}
