package remote

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
)

// addressPattern matches INSTANCE:NUMBER and INSTANCE/DEVICE:NUMBER, and captures the instance.
var addressPattern = regexp.MustCompile(`^([^/]+)(?:/.+)?:\d+$`)

// target is a piece of equipment or an outlet of a [rack]. The other field is nil.
type target struct {
	equipment *api.EquipmentStatus
	outlet    *api.Outlet
}

// fullName is unique. No display name or label can take it over, so every target can be named.
func (t target) fullName() string {
	if t.equipment != nil {
		return "equipment:" + t.equipment.ID
	}
	return fullAddress(t.outlet)
}

func (t target) shortName() string {
	if t.equipment != nil {
		return t.equipment.ID
	}
	return shortAddress(t.outlet)
}

func (t target) displayName() string {
	if t.equipment != nil {
		return t.equipment.Name
	}
	return t.outlet.Name
}

func (t target) answersTo(name string) bool {
	names := []string{t.fullName(), t.shortName(), t.displayName()}
	if t.outlet != nil {
		names = append(names, t.outlet.Label)
	}
	return slices.ContainsFunc(names, func(own string) bool { return sameName(own, name) })
}

func sameName(a, b string) bool { return strings.EqualFold(strings.TrimSpace(a), strings.TrimSpace(b)) }

func (r rack) targets() (all []target) {
	for i := range r.equipment {
		all = append(all, target{equipment: &r.equipment[i]})
	}
	for i := range r.outlets {
		all = append(all, target{outlet: &r.outlets[i]})
	}
	return all
}

// match returns all that a name may mean, with equipment first.
func (r rack) match(name string) []target {
	matches := slices.DeleteFunc(r.targets(), func(t target) bool { return !t.answersTo(name) })
	if i := slices.IndexFunc(matches, func(t target) bool { return t.fullName() == name }); i >= 0 {
		return matches[i : i+1]
	}
	if len(matches) > 1 && matches[0].equipment != nil && areCords(matches[1:], matches[0].equipment) {
		return matches[:1] // Outlets are often labelled after what they feed. Both readings mean the same outlets.
	}
	return matches
}

// areCords reports whether the targets are all the outlets of a piece of equipment, and nothing else.
func areCords(targets []target, equipment *api.EquipmentStatus) bool {
	return len(targets) == len(equipment.Cords) && !slices.ContainsFunc(targets, func(t target) bool {
		return t.outlet == nil || !slices.ContainsFunc(equipment.Cords, func(cord api.CordStatus) bool { return refOf(cord) == t.outlet.OutletRef })
	})
}

// uniqueName returns the shorter of a target's keys that means nothing else.
func (r rack) uniqueName(t target) string {
	if matches := r.match(t.shortName()); len(matches) == 1 && matches[0] == t {
		return t.shortName()
	}
	return t.fullName()
}

// describe says what a target is, so that the user can tell it from another.
func (r rack) describe(t target) string {
	if e := t.equipment; e != nil {
		cords := make([]string, len(e.Cords))
		for i, cord := range e.Cords {
			cords[i] = fmt.Sprintf("%s:%d", cord.Instance, cord.Number)
		}
		return fmt.Sprintf(`the equipment "%s" (%s)`, e.Name, strings.Join(cords, ", "))
	}
	text := fmt.Sprintf(`outlet %d of %s, "%s"`, t.outlet.Number, t.outlet.Instance, t.outlet.Name)
	if equipment, feeds := r.fed()[t.outlet.OutletRef]; feeds {
		text += fmt.Sprintf(`, which is a cord of "%s"`, equipment)
	}
	return text
}

// find returns the one target that has a name.
func (r rack) find(name string) (target, error) {
	matches := r.match(name)
	switch len(matches) {
	case 0:
		return target{}, errorf(exitName, "no equipment or outlet is called %q; rpdu2mqtt outlets lists those that you can see", name)
	case 1:
		return matches[0], nil
	}
	var choices table
	for _, t := range matches {
		choices.add("", r.uniqueName(t), r.describe(t))
	}
	return target{}, ambiguous(name, choices)
}

func ambiguous(name string, choices table) error {
	return &codedError{exitName, fmt.Sprintf("%q is ambiguous, so nothing was done. Use one of these names:\n%s", name, strings.TrimSuffix(choices.String(), "\n"))}
}

// rackFor returns the rack in which to look a name up. The API lists a device under only one of the
// instances that reach it, so the instance of an address is asked for its own list.
func (b *bridge) rackFor(ctx context.Context, name string) (rack, error) {
	r, err := b.rack(ctx, api.Filter{})
	address := addressPattern.FindStringSubmatch(strings.TrimSpace(name))
	if err != nil || address == nil {
		return r, err
	}
	own, err := b.ListOutlets(ctx, api.Filter{Instance: address[1]})
	r.outlets = append(slices.DeleteFunc(r.outlets, func(o api.Outlet) bool {
		return slices.ContainsFunc(own, func(same api.Outlet) bool { return same.OutletRef == o.OutletRef })
	}), own...)
	return r, err
}

// unread returns the instances that have yet to answer, so that their outlets are in no list. A token
// that is limited to some owners knows only of those that its cords name.
func (b *bridge) unread(ctx context.Context, r rack) (ids []string) {
	ctx, cancel := b.limit(ctx)
	defer cancel()
	instances, err := b.ListInstances(ctx)
	for _, instance := range instances {
		if instance.Host != nil {
			ids = append(ids, instance.ID)
		}
	}
	if err == nil {
		snapshots, err := b.ListSnapshots(ctx)
		return slices.DeleteFunc(ids, func(id string) bool {
			return err != nil || slices.ContainsFunc(snapshots, func(s api.Snapshot) bool { return s.Instance == id })
		})
	}
	for _, equipment := range r.equipment {
		for _, cord := range equipment.Cords {
			shown := slices.ContainsFunc(r.outlets, func(o api.Outlet) bool { return o.Instance == cord.Instance })
			if cord.Device == "" && !shown && !slices.Contains(ids, cord.Instance) {
				ids = append(ids, cord.Instance)
			}
		}
	}
	return ids
}

// explainNoMatch keeps a PDU that has been down since the bridge started from passing for a wrong name.
func explainNoMatch(unknown error, name string, unread []string) error {
	if len(unread) == 0 {
		return unknown
	}
	if address := addressPattern.FindStringSubmatch(strings.TrimSpace(name)); address != nil {
		if i := slices.IndexFunc(unread, func(id string) bool { return sameName(id, address[1]) }); i >= 0 {
			return errorf(exitFailed, "failed: the bridge has no reading of %s yet, so nothing was sent", unread[i])
		}
		return unknown
	}
	others := ""
	if len(unread) > 1 {
		others = fmt.Sprintf(" and %d more", len(unread)-1)
	}
	return errorf(exitName, "%v, but the bridge has no reading of %s%s yet", unknown, unread[0], others)
}
