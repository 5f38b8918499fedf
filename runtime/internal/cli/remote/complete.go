package remote

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
)

// completionTimeout is how long a press of Tab may wait for the bridge.
const completionTimeout = time.Second

// completing completes the one argument of a command. Without a bridge it offers nothing, and says nothing.
func (c *connection) completing(list func(context.Context, *bridge) ([]string, error)) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		b, err := c.open()
		if err != nil || len(args) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		ctx, cancel := context.WithTimeout(cmd.Context(), completionTimeout)
		defer cancel()
		names, _ := list(ctx, b)
		return completions(names, typed), cobra.ShellCompDirectiveNoFileComp
	}
}

// completions returns the names that begin with what was typed, in any case. They keep the case that
// was typed, or the shell would drop them.
func completions(names []string, typed string) (offers []string) {
	length, seen := len([]rune(typed)), map[string]bool{}
	for _, name := range names {
		name = strings.TrimSpace(name)
		runes, key := []rune(name), strings.ToLower(name)
		if name == "" || name[0] == '-' || name != plain(name) || seen[key] {
			continue // It could not be typed as an argument, or is offered already.
		}
		if seen[key] = true; len(runes) >= length && strings.EqualFold(string(runes[:length]), typed) {
			offers = append(offers, typed+string(runes[length:]))
		}
	}
	slices.Sort(offers)
	return offers
}

func targetNames(ctx context.Context, b *bridge) (names []string, err error) {
	r, err := b.rack(ctx, api.Filter{})
	for _, equipment := range r.equipment {
		names = append(names, equipment.ID, equipment.Name)
	}
	for _, outlet := range r.outlets {
		names = append(names, outlet.Name, outlet.Label)
	}
	return append(names, r.addresses()...), err
}

func automationNames(ctx context.Context, b *bridge) (names []string, err error) {
	all, err := b.ListAutomations(ctx)
	for _, automation := range all {
		names = append(names, automation.ID)
	}
	return names, err
}
