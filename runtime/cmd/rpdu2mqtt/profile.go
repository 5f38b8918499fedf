//go:build profile

package main

import (
	"log"
	"net/http"
	_ "net/http/pprof" //nolint:gosec // No release is built with this tag.
	"os"
	"slices"
)

// A build with the tag profile serves Go's profiles on PPROF_ADDRESS. The simulator does not,
// since the benchmark starts it with the same environment.
func init() {
	if address := os.Getenv("PPROF_ADDRESS"); address != "" && !slices.Contains(os.Args, "simulate") {
		go func() { log.Fatal(http.ListenAndServe(address, nil)) }() //nolint:gosec // A profile takes as long as it is asked to.
	}
}
