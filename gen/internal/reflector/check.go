package reflector

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

var (
	placeholder  = regexp.MustCompile(`\{(\w+)`)
	variableName = regexp.MustCompile(`^RPDU2MQTT(_([A-Z0-9]+|\{instance\}))+$`)
)

// check finds the first fault that no single tag shows.
func check(f *Field) error {
	if f.Description == "" {
		return errors.New("has no description; give it a doc comment")
	}
	return cmp.Or(checkDefault(f), checkSecret(f), checkRetired(f), checkLegacy(f))
}

func checkDefault(f *Field) error {
	if f.Default == nil {
		return nil
	}
	if err := f.admit(f.Default); err != nil {
		return fmt.Errorf("the default %w", err)
	}
	// Defaults replace zero, so a field on which zero is a choice needs nil too.
	switch {
	case f.Secret:
		return errors.New("a Secret cannot have a default")
	case f.Default == false || f.Default == 0 || f.Default == 0.0:
		return errors.New("a default of zero says nothing; drop the tag")
	case f.Kind == Bool && !f.Pointer:
		return errors.New("must be a *bool, or its default would replace false")
	case f.Numeric() && !f.Pointer && f.GoType != portType && f.admit(0) == nil:
		return errors.New("must be a pointer or have bounds that exclude 0, or its default would replace 0")
	}
	if text, ok := f.Default.(string); ok && f.Placeholders != nil {
		for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
			if !slices.Contains(f.Placeholders, match[1]) {
				return fmt.Errorf("the default uses {%s}, which is not among its placeholders", match[1])
			}
		}
	}
	return nil
}

func checkSecret(f *Field) error {
	switch {
	case f.Secret && f.Env == "":
		return errors.New("a Secret needs an env tag")
	case f.Secret:
		return checkVariable(f, f.Env)
	case f.Env != "":
		return errors.New("only a Secret can have an env tag")
	case f.Hashed || f.Random:
		return errors.New("only a Secret can be hashed or random")
	case f.Chart != nil && f.Holds == nil:
		return errors.New("only a field that is or holds a secret can have a chart tag")
	case f.Holds != nil && !f.Carried:
		return errors.New("only a carried field can have a holds tag")
	}
	for _, variable := range slices.Sorted(maps.Values(f.Holds)) {
		if err := checkVariable(f, variable); err != nil {
			return err
		}
	}
	return nil
}

// checkVariable makes sure that each value of the field has a variable of its own.
func checkVariable(f *Field, variable string) error {
	switch enclosingMaps := f.Within(Map); {
	case !variableName.MatchString(variable):
		return fmt.Errorf("the variable %s must be RPDU2MQTT_ and upper-case words", variable)
	case enclosingMaps > 1 || f.Within(List) > 0:
		return errors.New("no variable can name a secret in a list or in nested maps")
	case strings.Count(variable, Instance) != enclosingMaps:
		return fmt.Errorf("the variable %s must hold %s once under a map, and never elsewhere", variable, Instance)
	}
	return nil
}

func checkRetired(f *Field) error {
	if f.Retired != nil && f.Enum == nil {
		return errors.New("only an enum can have retired values")
	}
	for _, value := range f.Retired {
		if slices.Contains(f.Enum, value) {
			return fmt.Errorf("the retired value %q is still a constant of %s", value, f.GoType)
		}
	}
	return nil
}

func checkLegacy(f *Field) error {
	if f.Legacy == "" {
		if f.MergeOr {
			return errors.New("only a legacy field can have a merge tag")
		}
		return nil
	}
	target := f.Parent
	for key := range strings.SplitSeq(f.Legacy, ".") {
		if target.Kind == Map {
			target = target.Elem
		} else if target = target.Child(key); target == nil || target == f {
			return fmt.Errorf("the legacy path %s names no other field of %s", f.Legacy, f.Parent.GoType.Name())
		}
	}
	switch {
	case f.Ignored || f.Carried:
		return errors.New("a legacy field moves, so it cannot be ignored or carried")
	case f.MergeOr && target.Kind != Bool:
		return fmt.Errorf("only booleans merge, and %s is not one", f.Legacy)
	}
	return nil
}
