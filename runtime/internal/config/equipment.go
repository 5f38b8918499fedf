package config

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

// mostCords bounds the work of one command.
const mostCords = 64

func checkEquipment(e *Effective, r *report) {
	users := map[model.Cord]string{}
	for _, key := range slices.Sorted(maps.Keys(e.Equipment)) {
		settings, p := e.Equipment[key], path{"Equipment", key}
		if len(settings.Outlets) == 0 && !r.anyRejectedBelow(p) {
			r.errorf(r.at(p.child("Outlets")), "is missing; list at least one, as in [{Pdu: %s, Outlet: 1}]", cmp.Or(e.Primary, "default"))
		} else if len(settings.Outlets) > mostCords {
			r.errorf(r.at(p.child("Outlets")), "must list at most %d outlets", mostCords)
			continue
		}
		for field, text := range map[string]string{"Name": settings.Name, "Owner": settings.Owner} {
			if strings.ContainsFunc(text, unicode.IsControl) || len(text) > 200 {
				r.errorf(r.at(p.child(field)), "must be one line of at most 200 bytes")
			}
		}
		for i, cord := range settings.Outlets {
			at := p.child("Outlets", strconv.Itoa(i))
			requireKey(e.Pdus, cord.Pdu, "Pdus", at.child("Pdu"), r)
			if other, taken := users[cord]; cord.Outlet == 0 && !r.wasRejected(at.child("Outlet")) {
				r.errorf(r.at(at.child("Outlet")), "is missing; give the number that is printed on the PDU, from 1")
			} else if taken && cord.Outlet != 0 {
				r.errorf(r.at(at), "outlet %d of this PDU is already listed under Equipment.%s", cord.Outlet, other)
			}
			users[cord] = key
		}
	}
}

// requireKey reports a setting that does not name an entry of a section.
func requireKey[T any](entries map[string]T, key, section string, p path, r *report) bool {
	_, found := entries[key]
	switch {
	case found, r.wasRejected(p), r.wasRejected(path{section, key}):
	case key == "":
		r.errorf(r.at(p), "is missing; give a key under %s", section)
	default:
		r.errorf(r.at(p), "must be a key under %s%s%s", section, butIs(key), knownKeys(slices.Sorted(maps.Keys(entries))))
	}
	return found
}

func knownKeys(keys []string) string {
	const most = 12
	switch {
	case len(keys) == 0:
		return "; there is none"
	case len(keys) > most:
		return ""
	}
	return "; the keys there are " + strings.Join(keys, ", ")
}

// anyRejectedBelow reports whether a block lacks a value because of an error that is already reported.
func (r *report) anyRejectedBelow(p path) bool {
	prefix := p.id()
	for id := range r.rejected {
		if strings.HasPrefix(id, prefix) {
			return true
		}
	}
	return r.wasRejected(p)
}
