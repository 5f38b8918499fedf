package remote

import (
	"errors"
	"fmt"
)

// The exit codes. Scripts rely on them, and docs/cli.md lists them.
const (
	exitError       = 1 // No command was sent: the bridge could not be reached or read.
	exitUsage       = 2
	exitName        = 3 // The name matches nothing, or several things.
	exitDeclined    = 4
	exitRefused     = 5
	exitFailed      = 6
	exitUnknown     = 7 // The command may have been carried out.
	exitPartial     = 8
	exitUnconfirmed = 9 // The command was accepted, but --wait did not see its end.
)

const exitCodesHelp = `Exit codes:
  0  done
  1  the bridge could not be reached, and no command was sent
  2  wrong flags or arguments
  3  the name is unknown or ambiguous
  4  the question was declined, or could not be asked
  5  refused by the bridge
  6  failed
  7  outcome unknown: look before you try again
  8  partly done
  9  accepted, but --wait did not see the end`

// codedError is an error with the exit code that reports it.
type codedError struct {
	code    int
	message string
}

func (e *codedError) Error() string { return e.message }

// errorf returns an error of one line that is safe to print, whatever text the arguments hold.
func errorf(code int, format string, args ...any) error {
	return &codedError{code, plain(fmt.Sprintf(format, args...))}
}

// ExitCode returns the exit code for an error. It is 1 for any error from outside this package.
func ExitCode(err error) int {
	if coded, ok := errors.AsType[*codedError](err); ok {
		return coded.code
	}
	return exitError
}
