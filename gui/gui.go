// Package gui embeds the built web app, so that building the bridge needs no
// Node. `make gui` rebuilds dist from src.
package gui

import (
	"embed"
	"io/fs"
)

//go:embed dist
var bundle embed.FS

// Files returns the app, with index.html at the root. Scripts, styles and the
// licence notices are stored only gzipped, as NAME.gz. Most names do not change with
// content, so browsers must revalidate them.
func Files() fs.FS {
	files, err := fs.Sub(bundle, "dist")
	if err != nil {
		panic(err) // only for a malformed folder name
	}
	return files
}
