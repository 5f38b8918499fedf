package remote

import (
	_ "embed"
	"io"
	"strings"

	"github.com/spf13/cobra"
)

//go:embed complete.bash
var bashQuoting string

// The scripts that cobra generates take every argument for a plain word. The names of outlets come
// from the PDUs, and may hold spaces, quotes or anything else.
var (
	zshQuoting = strings.NewReplacer(
		// The word at the cursor may have a quote that is still open.
		`words=("${=words[1,CURRENT]}")`, `local typed=${(Q)${:-$compstate[quote]$PREFIX$compstate[quote]}}
    words=("${(@)words[1,CURRENT-1]}" "${(q)typed}")`,
		`=~ '-.*='`, `=~ '^-[a-z-]*='`,
		// _describe takes a backslash for an escape.
		`comp=${comp//:/\\:}`, `comp=${${comp//\\/\\\\}//:/\\:}`,
	)
	fishQuoting = strings.NewReplacer(
		// These words have lost their quotes, and go to eval. Only a variable or a ~ may expand there.
		`set -l args (commandline -opc)`,
		`set -l args (for arg in (commandline -opc); string match -r -- '^[\w$~/.:=-]+$' $arg; or string escape -- $arg; end)`,
		`set -l lastArg (string escape -- (commandline -ct))`, `set -l typed (commandline -ot)
    set -l lastArg (string escape -- "$typed")`,
		`-- '-.*='`, `-- '^-[a-z-]*='`,
	)
)

// mendCompletionScripts has the commands that cobra adds print scripts that cope with any name.
func mendCompletionScripts(root *cobra.Command) {
	root.PersistentPreRun = func(cmd *cobra.Command, _ []string) {
		if shell, is := strings.CutPrefix(cmd.CommandPath(), root.Name()+" completion "); is && shell != "powershell" {
			cmd.RunE = func(cmd *cobra.Command, _ []string) error { return printCompletionScript(cmd, shell) }
		}
	}
}

func printCompletionScript(cmd *cobra.Command, shell string) error {
	bare, err := cmd.Flags().GetBool("no-descriptions")
	if err != nil {
		return err
	}
	var script strings.Builder
	mend := zshQuoting.Replace
	switch root := cmd.Root(); {
	case shell == "bash":
		mend, err = func(text string) string { return text + bashQuoting }, root.GenBashCompletionV2(&script, !bare)
	case shell == "fish":
		mend, err = fishQuoting.Replace, root.GenFishCompletion(&script, !bare)
	case bare:
		err = root.GenZshCompletionNoDesc(&script)
	default:
		err = root.GenZshCompletion(&script)
	}
	if err == nil {
		_, err = io.WriteString(cmd.OutOrStdout(), mend(script.String()))
	}
	return err
}
