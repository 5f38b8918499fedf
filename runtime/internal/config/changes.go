package config

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

// ChangedKeys returns the path of each setting that differs between two configurations, in order.
// It returns no value, so the result is safe to store.
func ChangedKeys(before, after *Effective) []string {
	return changedBelow(place{}, asTree(before.Config, after.Config), asTree(after.Config, before.Config))
}

// DifferOnlyByInstance reports whether all differences between two configurations are in entries under Pdus, in the overrides
// of devices, or in the settings of the two servers. Which PDU is the primary bears on all, and so do its remap settings.
func DifferOnlyByInstance(before, after *Effective) bool {
	common := func(e *Effective) model.Config {
		c, primary := *e.Config, e.Pdus[e.Primary]
		c.Pdus = map[string]model.Pdu{e.Primary: {RemapManufacturer: primary.RemapManufacturer, RemapModel: primary.RemapModel}}
		c.Overrides.Devices, c.Gui, c.API = nil, model.Gui{}, model.API{}
		return c
	}
	return reflect.DeepEqual(common(before), common(after))
}

// asTree leaves out the PDUs that the other configuration has too, which in a fleet is nearly all.
func asTree(c, other *model.Config) (tree any) {
	differing := *c
	differing.Pdus = maps.Clone(c.Pdus)
	maps.DeleteFunc(differing.Pdus, func(name string, settings model.Pdu) bool {
		others, has := other.Pdus[name]
		return has && reflect.DeepEqual(settings, others)
	})
	encoded, _ := json.Marshal(differing) // It was decoded from JSON.
	_ = json.Unmarshal(encoded, &tree)
	return tree
}

func changedBelow(at place, before, after any) (keys []string) {
	if reflect.DeepEqual(before, after) {
		return nil
	}
	old, _ := before.(map[string]any)
	current, _ := after.(map[string]any)
	either := map[string]any{}
	maps.Copy(either, old)
	maps.Copy(either, current)
	if len(either) == 0 {
		return []string{at.keys}
	}
	for _, key := range slices.Sorted(maps.Keys(either)) {
		keys = append(keys, changedBelow(at.child(key, 0), old[key], current[key])...)
	}
	return keys
}
