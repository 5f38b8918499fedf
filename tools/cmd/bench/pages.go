package main

import (
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/toolbox"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/webapp"
)

// weighPages has Chromium open each page with an empty cache.
func (r *rig) weighPages(ctx context.Context) (rows []row, err error) {
	chromium, err := find(toolbox.Chromium)
	if err != nil {
		return nil, err
	}
	app, err := webapp.Open()
	if err != nil {
		return nil, err
	}
	if err := app.Install(ctx); err != nil {
		return nil, err
	}
	for _, page := range []string{"Overview", "Outlets"} {
		node := app.Command(ctx, "node", "--import", "tsx", "scripts/weigh.ts",
			strconv.Itoa(r.web.Port), strings.ToLower(page), strconv.Itoa(r.pdus*r.outlets), username, password)
		var stderr strings.Builder
		node.Env, node.Stderr = append(node.Env, "CHROMIUM="+chromium), &stderr
		out, err := node.Output()
		if err != nil {
			return rows, fmt.Errorf("%s: %w:\n%s", page, err, &stderr)
		}
		var bytes struct{ Shown, PerSecond float64 }
		if err := json.Unmarshal(out, &bytes); err != nil {
			return rows, err
		}
		rows = append(rows, row{
			"The first " + page + " page, 500 PDUs", "at most 300 KB on the wire",
			fmt.Sprintf("%.0f KB; then %.1f KB a second", bytes.Shown/1000, bytes.PerSecond/1000), bytes.Shown <= 300_000,
		})
	}
	return rows, nil
}
