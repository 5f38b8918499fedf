package fleet

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strings"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
)

// Prometheus and EmonCMS store history under a device's slug, which for a Geist depends on
// which instance is the primary. This file says when that history may pass to another device.

// StoresBySlug reports whether an output is on that keeps history under the devices' slugs.
func StoresBySlug(cfg *config.Effective) bool {
	return cfg.Prometheus.Exporter || cfg.Prometheus.Pushgateway.Enabled || cfg.EmonCMS.Enabled
}

// Takeover is a slug that passes from one device to another.
type Takeover struct {
	Slug, From, To string
	// Keep is the overrides that leave both devices as they were.
	Keep string
}

// Takeovers returns the slugs that other devices have in after than in before.
func Takeovers(before, after []*View) (takeovers []Takeover) {
	holders, slugs := map[string][]string{}, map[string]string{}
	for _, device := range devicesOf(before) {
		holders[device.Slug], slugs[device.Path] = append(holders[device.Slug], device.Path), device.Slug
	}
	devices := devicesOf(after)
	for _, device := range devices {
		if held := holders[device.Slug]; len(held) > 0 && !slices.Contains(held, device.Path) {
			keep := override(device.Path, naming.FirstText(slugs[device.Path], uniqueSlug(device)))
			if at := slices.IndexFunc(devices, func(d *naming.Device) bool { return d.Path == held[0] && d.Slug != device.Slug }); at >= 0 {
				keep += ", " + override(held[0], device.Slug)
			}
			takeovers = append(takeovers, Takeover{Slug: device.Slug, From: held[0], To: device.Path, Keep: keep})
		}
	}
	return takeovers
}

// Rename is a device whose slug changes.
type Rename struct{ Device, From, To string }

// Keep returns the override that leaves the device its slug.
func (r Rename) Keep() string { return override(r.Device, r.From) }

// Renames returns the devices that have another slug in after than in before.
func Renames(before, after []*View) (renames []Rename) {
	slugs := map[string]string{}
	for _, device := range devicesOf(before) {
		slugs[device.Path] = device.Slug
	}
	for _, device := range devicesOf(after) {
		if was, known := slugs[device.Path]; known && was != device.Slug {
			renames = append(renames, Rename{Device: device.Path, From: was, To: device.Slug})
		}
	}
	return renames
}

// devicesOf returns each device once, under the first instance that lists it.
func devicesOf(views []*View) (devices []*naming.Device) {
	listed := map[string]bool{}
	for _, view := range views {
		for i := 0; view.Names != nil && i < len(view.Names.Devices); i++ {
			if device := &view.Names.Devices[i]; !listed[device.Path] {
				listed[device.Path], devices = true, append(devices, device)
			}
		}
	}
	return devices
}

func uniqueSlug(device *naming.Device) string { return device.Slug + "_" + naming.Slug(device.Path) }

func override(device, slug string) string {
	return "Overrides.Devices." + device + ".ID: " + naming.IDFor(slug)
}

// note is a line for the log. It is comparable, so that each is logged once.
type note struct {
	level         slog.Level
	message, slug string
	// advice is overrides, and purpose what they would do.
	purpose, advice string
}

// nameNotes returns what a user should know about the slugs of some views.
func nameNotes(views []*View) (notes []note) {
	holders, wanting := map[string][]*naming.Device{}, map[string][]*naming.Device{}
	for _, device := range devicesOf(views) {
		holders[device.Slug] = append(holders[device.Slug], device)
		if device.ModelSlug != "" && device.ModelSlug != device.Slug {
			wanting[device.ModelSlug] = append(wanting[device.ModelSlug], device)
		}
	}
	for _, slug := range slices.Sorted(maps.Keys(holders)) {
		if sharing := holders[slug]; len(sharing) > 1 {
			notes = append(notes, note{
				slog.LevelWarn, "Two devices have the same name in Prometheus and EmonCMS, so readings may be lost or mixed",
				slug, "separate", overrides(sharing[1:], uniqueSlug),
			})
		}
	}
	for _, slug := range slices.Sorted(maps.Keys(wanting)) {
		switch rivals := slices.Concat(holders[slug], wanting[slug]); {
		case len(rivals) > 1:
			rivals = slices.DeleteFunc(rivals, func(d *naming.Device) bool { return d.ModelSlug == "" })
			notes = append(notes, note{
				slog.LevelWarn, "Devices of one model can take over each other's series in Prometheus and inputs in EmonCMS when one is removed or the primary changes",
				slug, "keep", overrides(rivals, func(d *naming.Device) string { return d.Slug }),
			})
		case allWhole(views): // Or else the slug may be that of a device that has not answered.
			notes = append(notes, note{
				slog.LevelInfo, "Added the device's ID to its name in Prometheus and EmonCMS, because it is not the primary's own",
				rivals[0].Slug, "restore", override(rivals[0].Path, slug),
			})
		}
	}
	return notes
}

func allWhole(views []*View) bool {
	return !slices.ContainsFunc(views, func(v *View) bool { return v.Snapshot == nil || v.Snapshot.Partial })
}

// overrides lists the overrides that give devices some slugs.
func overrides(devices []*naming.Device, slug func(*naming.Device) string) string {
	var list []string
	for _, device := range devices[:min(len(devices), maxListed)] {
		list = append(list, override(device.Path, slug(device)))
	}
	if more := len(devices) - len(list); more > 0 {
		list = append(list, fmt.Sprintf("and likewise for %d more", more))
	}
	return strings.Join(list, ", ")
}

// nameWatch logs what is new about the slugs at each look.
type nameWatch struct {
	log   *slog.Logger
	last  []*View
	notes []note
}

func (w *nameWatch) look(ctx context.Context, views []*View) {
	for _, t := range Takeovers(w.last, views) {
		w.log.Warn("A device has taken over another's series in Prometheus and inputs in EmonCMS", "name", t.Slug, "from", t.From, "to", t.To, "undo", t.Keep)
	}
	notes := nameNotes(views)
	for _, n := range notes {
		if !slices.Contains(w.notes, n) {
			w.log.Log(ctx, n.level, n.message, "name", n.slug, n.purpose, n.advice)
		}
	}
	earlier := make(map[string]*naming.Layout, len(w.last))
	for _, old := range w.last {
		earlier[old.Instance] = old.Names
	}
	// Only the names are kept, or a second snapshot of every PDU would stay in memory. An instance that
	// has a new address has no devices yet, and its old ones are still to be compared with.
	for i, view := range views {
		views[i] = &View{Instance: view.Instance, Names: cmp.Or(view.Names, earlier[view.Instance])}
	}
	w.last, w.notes = views, notes
}
