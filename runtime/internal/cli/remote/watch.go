package remote

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

const (
	watchInterval = time.Second
	clearScreen   = "\x1b[H\x1b[2J"
)

// watch prints a text whenever it has changed, until it is interrupted. On a terminal, a table
// replaces the one before it. Once the first read has worked, only a refusal ends it with an error.
func watch(cmd *cobra.Command, isTable bool, render func(context.Context) (string, error)) error {
	ctx, out, shown := cmd.Context(), cmd.OutOrStdout(), ""
	terminal, isTerminal := terminalOf(out)
	for ticks := time.Tick(watchInterval); ; {
		text, err := render(ctx)
		to := out
		switch {
		case ctx.Err() != nil:
			return nil
		case err != nil && (shown == "" || ExitCode(err) == exitRefused):
			return err
		case err != nil:
			text, to = fmt.Sprintf("%v; trying again\n", err), cmd.ErrOrStderr()
		case isTable && !isTerminal:
			text += "\n"
		}
		if isTable && isTerminal {
			// An error replaces the table too, so that old values do not pass for current ones.
			text, to = clearScreen+fit(text, terminal), out
		}
		if text != shown {
			if _, err := io.WriteString(to, text); err != nil {
				return err
			}
			shown = text
		}
		select {
		case <-ctx.Done():
			return nil
		case <-ticks:
		}
	}
}

// fit cuts a table to the height of a terminal, whose heading would otherwise scroll away.
func fit(text string, terminal int) string {
	lines := slices.Collect(strings.Lines(text))
	_, height, err := term.GetSize(terminal)
	kept := height - 2 // The note and the cursor each need a line.
	if err != nil || kept < 1 || len(lines) < height {
		return text
	}
	return fmt.Sprintf("%s%d more do not fit; narrow the list with --instance\n", strings.Join(lines[:kept], ""), len(lines)-kept)
}
