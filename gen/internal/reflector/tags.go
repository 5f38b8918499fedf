package reflector

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A tagRule applies one tag to a field.
type tagRule struct {
	kinds []Shape // that may have the tag; nil for all
	apply func(f *Field, text string) error
}

var tagRules = map[string]tagRule{
	"json":         {nil, func(*Field, string) error { return nil }}, // read with the type
	"shape":        {nil, func(*Field, string) error { return nil }}, // read with the type
	"label":        {nil, func(f *Field, text string) error { f.Label = text; return nil }},
	"group":        {[]Shape{Object, Map, List}, func(f *Field, text string) error { f.Group = text; return nil }},
	"unit":         {[]Shape{Int, Float}, func(f *Field, text string) error { f.Unit = text; return nil }},
	"file":         {nil, func(f *Field, text string) error { f.FileKey = text; return nil }},
	"env":          {[]Shape{String}, func(f *Field, text string) error { f.Env = text; return nil }},
	"chart":        {[]Shape{String, Opaque}, func(f *Field, text string) error { return setList(&f.Chart, text) }},
	"hashed":       {[]Shape{String}, func(f *Field, text string) error { return setFlag(&f.Hashed, text, "true") }},
	"random":       {[]Shape{String}, func(f *Field, text string) error { return setFlag(&f.Random, text, "true") }},
	"placeholders": {[]Shape{String}, func(f *Field, text string) error { return setList(&f.Placeholders, text) }},
	"retired":      {[]Shape{String}, func(f *Field, text string) error { return setList(&f.Retired, text) }},
	"aliases":      {[]Shape{String}, setAliases},
	"pattern":      {[]Shape{String}, func(f *Field, text string) error { return setPattern(&f.Pattern, text) }},
	"keys":         {[]Shape{Map}, func(f *Field, text string) error { return setPattern(&f.KeyPattern, text) }},
	"min":          {[]Shape{Int, Float}, func(f *Field, text string) error { return f.narrow(&f.Min, text) }},
	"max":          {[]Shape{Int, Float}, func(f *Field, text string) error { return f.narrow(&f.Max, text) }},
	"needed":       {nil, func(f *Field, text string) error { return setFlag(&f.Needed, text, "true") }},
	"strict":       {[]Shape{Object, Map, List}, func(f *Field, text string) error { return setFlag(&f.Strict, text, "true") }},
	"restricts":    {nil, func(f *Field, text string) error { return setFlag(&f.Restricts, text, "true") }},
	"advanced":     {nil, func(f *Field, text string) error { return setFlag(&f.Advanced, text, "true") }},
	"setup":        {[]Shape{Object, Map}, func(f *Field, text string) error { return setFlag(&f.Setup, text, "true") }},
	"table":        {[]Shape{Object}, func(f *Field, text string) error { return setFlag(&f.Table, text, "true") }},
	"item":         {[]Shape{Map, List}, func(f *Field, text string) error { f.Item = text; return nil }},
	"firstkey":     {[]Shape{Map}, func(f *Field, text string) error { f.FirstKey = text; return nil }},
	"carried":      {[]Shape{String, Bool, Opaque}, func(f *Field, text string) error { return setFlag(&f.Carried, text, "true") }},
	"ignored":      {[]Shape{Opaque}, func(f *Field, text string) error { return setFlag(&f.Ignored, text, "true") }},
	"merge":        {[]Shape{Opaque}, func(f *Field, text string) error { return setFlag(&f.MergeOr, text, "or") }},
	"legacy":       {[]Shape{Opaque}, func(f *Field, text string) error { f.Legacy = text; return nil }},
	"holds":        {[]Shape{Opaque}, setHolds},
	"default":      {[]Shape{String, Int, Float, Bool, List}, setDefault},
	"required":     {nil, func(f *Field, text string) error { return setFlag(&f.Required, text, "true") }},
	"immutable":    {nil, func(f *Field, text string) error { return setFlag(&f.Immutable, text, "true") }},
	"listkeys":     {[]Shape{List}, func(f *Field, text string) error { return setList(&f.ListKeys, text) }},
	"scheme":       {nil, func(f *Field, text string) error { f.Scheme = text; return nil }},
	"multiline":    {[]Shape{Map}, func(f *Field, text string) error { return setFlag(&f.Multiline, text, "true") }},
	"folded":       {[]Shape{Map}, func(f *Field, text string) error { return setFlag(&f.Folded, text, "true") }},
	"when":         {nil, setWhen},
	"choice":       {nil, func(f *Field, text string) error { f.Choice = text; return nil }},
	"with":         {nil, func(f *Field, text string) error { return setList(&f.With, text) }},
	"refers":       {[]Shape{String, List, Map}, func(f *Field, text string) error { f.Refers = text; return nil }},
}

// tagPair matches the first name:"value" of a tag; reflect cannot list them.
var tagPair = regexp.MustCompile(`^\s*([^\s:"]+):("(?:[^"\\]|\\.)*")`)

func applyTags(f *Field, tag reflect.StructTag) error {
	var seen []string
	for rest := strings.TrimSpace(string(tag)); rest != ""; {
		pair := tagPair.FindStringSubmatch(rest)
		if pair == nil {
			return fmt.Errorf("malformed tag at %q", rest)
		}
		rest = rest[len(pair[0]):]
		name := pair[1]
		if slices.Contains(seen, name) {
			return fmt.Errorf("tag %s: given twice", name)
		}
		seen = append(seen, name)
		if err := applyTag(f, name, pair[2]); err != nil {
			return fmt.Errorf("tag %s: %w", name, err)
		}
	}
	return nil
}

func applyTag(f *Field, name, quoted string) error {
	rule, known := tagRules[name]
	if !known {
		return fmt.Errorf("unknown; the tags are %s", strings.Join(slices.Sorted(maps.Keys(tagRules)), ", "))
	}
	if rule.kinds != nil && !slices.Contains(rule.kinds, f.Kind) {
		return fmt.Errorf("does not apply to the type %s", f.GoType)
	}
	text, err := strconv.Unquote(quoted)
	if err != nil {
		return fmt.Errorf("%s is not a Go string", quoted)
	}
	if text == "" {
		return errors.New("is empty")
	}
	return rule.apply(f, text)
}

func setFlag(flag *bool, text, want string) error {
	if *flag = text == want; !*flag {
		return fmt.Errorf("can only be %q", want)
	}
	return nil
}

func setList(list *[]string, text string) error {
	*list = strings.Split(text, ",")
	if slices.Contains(*list, "") || strings.Contains(text, " ") {
		return fmt.Errorf("%q has a space or an empty item", text)
	}
	return nil
}

func setPattern(pattern *string, text string) error {
	*pattern = text
	_, err := regexp.Compile(text)
	return err
}

// narrow moves one of the field's bounds inwards.
func (f *Field) narrow(bound *float64, text string) error {
	if _, err := strconv.Atoi(text); err != nil && f.Kind == Int {
		return fmt.Errorf("%q is not an integer", text)
	}
	n, finite := parseFloat(text)
	if !finite {
		return fmt.Errorf("%q is not a finite number", text)
	}
	if err := f.admit(n); err != nil {
		return err
	}
	*bound = n
	return nil
}

func setHolds(f *Field, text string) error {
	f.Holds = map[string]string{}
	for item := range strings.SplitSeq(text, ",") {
		path, variable, _ := strings.Cut(item, "=")
		if path == "" || variable == "" {
			return fmt.Errorf("%q is not Path=VARIABLE", item)
		}
		f.Holds[path] = variable
	}
	return nil
}

func setAliases(f *Field, text string) error {
	f.Aliases = map[string][]string{}
	taken := slices.Clone(f.Enum)
	for item := range strings.SplitSeq(text, ",") {
		alias, value, _ := strings.Cut(item, "=")
		switch {
		case alias == "" || !slices.Contains(f.Enum, value):
			return fmt.Errorf("%q is not ALIAS=VALUE with a value of the enum", item)
		case slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(other, alias) }):
			return fmt.Errorf("%q already stands for a value", alias)
		}
		f.Aliases[value], taken = append(f.Aliases[value], alias), append(taken, alias)
	}
	return nil
}

func setDefault(f *Field, text string) (err error) {
	f.Default, err = f.parse(text)
	return err
}

func setWhen(f *Field, text string) error {
	key, literal, _ := strings.Cut(text, "=")
	key, f.WhenNot = strings.CutSuffix(key, "!")
	sibling := f.Parent.Child(key)
	if sibling == nil || sibling == f {
		return fmt.Errorf("%s has no other key %q", f.Parent.GoType.Name(), key)
	}
	if sibling.Kind != Bool && sibling.Enum == nil {
		return fmt.Errorf("%s is neither a boolean nor an enum", key)
	}
	value, err := sibling.parse(literal)
	if err != nil {
		return err
	}
	f.When = &Condition{Sibling: sibling, Value: value}
	return sibling.admit(value)
}
