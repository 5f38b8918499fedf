// Command bootstrap puts the pinned tools, or those named, into .tools/bin.
// With no names, it also downloads the CRDs of other projects that tests install.
// It reports what it cannot get and goes on: the tests that need it will skip.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"slices"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/toolbox"
)

func main() {
	strict := flag.Bool("strict", false, "exit 1 if a tool is missing")
	flag.Parse()
	log.SetFlags(0)

	box, err := toolbox.Open()
	if err != nil {
		log.Fatal(err)
	}
	tools, err := choose(flag.Args())
	if err != nil {
		log.Fatal(err)
	}
	missing := false
	for _, tool := range tools {
		if err := box.Provide(tool, os.Stderr); err != nil {
			log.Printf("Cannot get %s: %v\n  Install it with: %s", tool.Name, err, tool.Install)
			missing = true
		}
	}
	if flag.NArg() == 0 {
		for _, crd := range toolbox.AllCRDs {
			if _, err := crd(); err != nil {
				log.Printf("Cannot get a CRD: %v", err)
				missing = true
			}
		}
	}
	if missing && *strict {
		os.Exit(1)
	}
}

func choose(names []string) ([]toolbox.Tool, error) {
	if len(names) == 0 {
		return toolbox.All, nil
	}
	known := slices.Concat(toolbox.All, toolbox.OnRequest)
	var tools []toolbox.Tool
	for _, name := range names {
		i := slices.IndexFunc(known, func(t toolbox.Tool) bool { return t.Name == name })
		if i < 0 {
			return nil, fmt.Errorf("%s is not in tools/internal/toolbox/table.go", name)
		}
		tools = append(tools, known[i])
	}
	return tools, nil
}
