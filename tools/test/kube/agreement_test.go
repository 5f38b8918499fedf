package kube

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	configgen "github.com/rpdu2mqtt/rpdu2mqtt/generated/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

// A trial is one value for one field of an otherwise valid configuration.
type trial struct {
	path   string
	schema tree
	value  any
}

// trials yields values in, at and past the limits of each typed field below a schema.
func trials(random *rand.Rand, path string, schema tree) []trial {
	var all []trial
	try := func(values ...any) {
		for _, value := range values {
			all = append(all, trial{strings.TrimPrefix(path, "."), schema, value})
		}
	}
	if schema["x-lenient"] != nil {
		return nil // Both take anything there, as TestFlowSettingsTakeAnything shows.
	}
	switch schema.Text("type") {
	case "": // opaque, and read as the field that it moves to
		return nil
	case "object":
		properties := schema.Children("properties")
		if entry, ok := schema["additionalProperties"].(map[string]any); ok && path == ".Tariff.Changes" {
			properties["2027-01-01"] = entry
		} else if ok {
			properties["7"] = entry
		}
		for _, key := range slices.Sorted(maps.Keys(properties)) {
			all = append(all, trials(random, path+"."+key, properties[key])...)
		}
	case "array":
		if item := schema.Get("items").(map[string]any); item["type"] == "object" {
			all = trials(random, path+".0", item)
			break
		}
		for _, choice := range append(choices(schema.Get("items.enum")), "unheard-of") {
			try([]any{choice})
		}
	case "integer":
		low, high := int64(schema["minimum"].(float64)), int64(schema["maximum"].(float64))
		try(low-1, low, high, high+1, low+random.Int64N(high-low), high+1+random.Int64N(1<<40), strconv.FormatInt(high, 10))
	case "number":
		try(0, 0.25)
		for _, key := range []string{"minimum", "maximum"} {
			if bound, ok := schema[key].(float64); ok {
				try(bound-0.5, bound, bound+0.5)
			}
		}
	case "boolean":
		try(true, false, "yes")
	case "string":
		try("", "text")
		for _, choice := range slices.Concat(choices(schema["enum"]), choices(schema["x-retired"])) {
			try(choice, strings.ToUpper(choice))
		}
		if schema["pattern"] != nil {
			try("a/#", "a+b", "a/b")
		}
	}
	if path != "" {
		others := []any{"text", "", 12, 2.5, true, []any{[]any{}}}
		try(others[random.IntN(len(others))], others[random.IntN(len(others))])
	}
	return all
}

func choices(list any) (texts []string) {
	values, _ := list.([]any)
	for _, value := range values {
		texts = append(texts, fmt.Sprint(value))
	}
	return texts
}

// withLists turns each object whose one key is 0 into a list.
func withLists(value any) any {
	object, _ := value.(map[string]any)
	if t, ok := value.(tree); ok {
		object = t
	}
	for key, child := range object {
		if object[key] = withLists(child); key == "0" {
			return []any{object[key]}
		}
	}
	return value
}

// The values of these sections name each other, which only the loader checks. It agrees with the
// API server on one of them if it finds no fault with its type or its bounds.
var (
	linkedSection = regexp.MustCompile(`^(Equipment|Capacity|Automations)\b`)
	typeError     = regexp.MustCompile(`(case-\d+\.yaml):\d+: \S+ (must be (a whole number|a number|true or false|one of|a list|a block|text)|is blank)`)
)

// leniency names the reason why the loader takes a value that the API server
// refuses, or returns "". The loader also reads files that people type.
func (c trial) leniency() string {
	text, isText := c.value.(string)
	_, isList := c.value.([]any)
	_, notNumber := strconv.Atoi(text)
	sameWord := func(choice string) bool { return choice != text && strings.EqualFold(choice, text) }
	switch kind := c.schema.Text("type"); {
	case isText && text == "" && kind != "string":
		return "blank text is unset, whatever the type"
	case kind == "string" && c.schema["enum"] == nil && !isText && !isList:
		return "any scalar is text"
	case c.schema["x-aliases"] != nil && c.value == true:
		return "an enum value may be in any case" // or in another spelling
	case kind == "integer" && isText && notNumber == nil:
		return "a number may be quoted"
	case kind == "boolean" && text == "yes":
		return "a boolean may be a word"
	case slices.ContainsFunc(slices.Concat(choices(c.schema["enum"]), choices(c.schema["x-retired"])), sameWord):
		return "an enum value may be in any case"
	case kind == "array" && fmt.Sprint(c.value) == "[unheard-of]":
		return "an unknown item of an enum list is dropped with a warning"
	}
	return ""
}

func TestLoaderAndAPIServerAgree(t *testing.T) {
	r, dir := newRig(t, ourCRDs(t)), t.TempDir()
	all := trials(rand.New(rand.NewPCG(20, 26)), "", decode(t, configgen.Schema))

	files, refusals := make([]string, len(all)), make([]error, len(all))
	for i, c := range all {
		spec := minimal()
		if prices, _, inPeriod := strings.Cut(c.path, ".Periods.7."); inPeriod {
			spec.Set(prices+".Periods.7.Price", 1)
		}
		withLists(spec.Set(c.path, c.value))
		files[i], refusals[i] = fmt.Sprintf("case-%d.yaml", i), r.dryRun(t, spec)
		harness.Must(t, os.WriteFile(filepath.Join(dir, files[i]), encode(t, resource(t, "bridge", spec)), 0o600))
	}
	validate := exec.CommandContext(t.Context(), harness.Binary(t), append([]string{"validate"}, files...)...)
	validate.Dir, validate.Env = dir, []string{}
	verdicts, _ := validate.CombinedOutput() // it fails, since many are invalid
	mistyped := map[string]bool{}
	for _, match := range typeError.FindAllSubmatch(verdicts, -1) {
		mistyped[string(match[1])] = true
	}

	outcomes := map[string]int{}
	for i, c := range all {
		loads, stores := strings.Contains(string(verdicts), files[i]+" is valid"), refusals[i] == nil
		if linkedSection.MatchString(c.path) {
			loads = !mistyped[files[i]]
		}
		// Only the loader demands a broker: a resource may start out empty.
		lacksBroker := c.path == "MQTT.Connection.Host" && c.value == ""
		// To the API server a vendor profile is any text, while validate also reads it.
		notAProfile := c.path == "SnmpProfiles.7" && c.value == "text"
		// Only the loader knows the time zones, and reads a time of day or an expiry.
		notATime := c.value == "text" && (c.path == "Api.Tokens.7.Expires" ||
			strings.HasPrefix(c.path, "Tariff.") && c.schema.Text("type") == "string" && c.path != "Tariff.Currency")
		// The API server rounds a bound down before it compares a whole number with it.
		belowAFraction := c.value == 0 && c.schema["minimum"] == 0.1
		switch {
		case loads == stores:
			outcomes[fmt.Sprint("both accept: ", loads)]++
		case loads && c.leniency() != "":
			outcomes[c.leniency()]++
		case stores && (lacksBroker || notAProfile || notATime || belowAFraction):
		default:
			t.Errorf("%s = %#v: loads: %v; the API server's error: %v", c.path, c.value, loads, refusals[i])
		}
	}
	t.Logf("%d trials: %v", len(all), outcomes)
	if len(outcomes) != 8 {
		t.Errorf("want both kinds of agreement and all six leniencies, got %v", outcomes)
	}
}
