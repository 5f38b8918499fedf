//go:build !unix

package safefile

import (
	"io/fs"
	"os"
)

// chown does nothing where a new file takes its rights from its folder.
func chown(*os.File, fs.FileInfo) error { return nil }

func ownedByRoot(fs.FileInfo) bool { return false }
