package profile

import (
	"slices"
	"strconv"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

// Role is what a table uses an object for.
type Role int

// The roles of an object. Where a Fact or a Name exists, its row does.
const (
	// Fact is a reading, a state or a description of the hardware.
	Fact Role = iota
	// Name is a label or a serial number, which tells one device from another.
	Name
	// Qualifier says how to read a row or a fact.
	Qualifier
	// Command is written, and never read.
	Command
)

// Object is one OID that a table mentions.
type Object struct {
	// Path is the keys that lead to it from the table.
	Path []string
	Text string
	// Code is that of the reading that it belongs to.
	Code int32
	Role Role
	// Tested is the text that a condition looks for in it.
	Tested string
}

// MakesRow reports whether a row exists wherever this object does.
func (o Object) MakesRow() bool { return o.Role == Fact || o.Role == Name }

// Objects lists every OID of a table.
func Objects(t *model.SnmpTable) []Object {
	var (
		objects []Object
		code    int32
	)
	add := func(role Role, text string, path ...string) {
		if text != "" {
			objects = append(objects, Object{Path: path, Text: text, Code: code, Role: role})
		}
	}
	conditions := func(list []model.SnmpCondition, path ...string) {
		for i, c := range list {
			at := slices.Concat(path, []string{strconv.Itoa(i), "Oid"})
			objects = append(objects, Object{Path: at, Text: c.Oid, Code: code, Role: Qualifier, Tested: c.Text})
		}
	}
	add(Name, t.Label, "Label")
	add(Name, t.Serial, "Serial")
	add(Fact, t.Manufacturer, "Manufacturer")
	add(Fact, t.Model, "Model")
	add(Fact, t.Firmware, "Firmware")
	add(Fact, t.Status.Oid, "Status", "Oid")
	add(Fact, t.Rating.Oid, "Rating", "Oid")
	add(Fact, t.State.Oid, "State", "Oid")
	for i, alarm := range t.Alarms {
		add(Fact, alarm.Oid, "Alarms", strconv.Itoa(i), "Oid")
	}
	add(Qualifier, t.Unit, "Unit")
	add(Qualifier, t.Number, "Number")
	add(Qualifier, t.Count, "Count")
	conditions(t.If, "If")
	conditions(t.Unless, "Unless")
	conditions(t.Commands.Unless, "Commands", "Unless")
	add(Command, t.Commands.On.Oid, "Commands", "On", "Oid")
	add(Command, t.Commands.Off.Oid, "Commands", "Off", "Oid")
	add(Command, t.Commands.Reboot.Oid, "Commands", "Reboot", "Oid")
	add(Command, t.Commands.DelayedOn.Oid, "Commands", "DelayedOn", "Oid")
	add(Command, t.Commands.DelayedOff.Oid, "Commands", "DelayedOff", "Oid")
	add(Command, t.Commands.DelayedReboot.Oid, "Commands", "DelayedReboot", "Oid")
	add(Command, t.Commands.Cancel.Oid, "Commands", "Cancel", "Oid")
	add(Command, t.Commands.Rename, "Commands", "Rename")
	for i, r := range t.Readings {
		at := strconv.Itoa(i)
		code = r.Code
		add(Fact, r.Oid, "Readings", at, "Oid")
		add(Qualifier, r.Digits, "Readings", at, "Digits")
		add(Qualifier, r.Factor, "Readings", at, "Factor")
		add(Qualifier, r.Alarm.Oid, "Readings", at, "Alarm", "Oid")
		conditions(r.If, "Readings", at, "If")
		conditions(r.Unless, "Readings", at, "Unless")
		conditions(r.Fahrenheit, "Readings", at, "Fahrenheit")
	}
	return objects
}

// Words returns the words of a table's index: those of its longest OID that makes rows.
func Words(t *model.SnmpTable) []string {
	var longest []string
	for _, object := range Objects(t) {
		if !object.MakesRow() {
			continue
		}
		template, _ := ParseTemplate(object.Text, nil, object.Code) // A bad one has no words.
		if words := template.Words(); len(words) > len(longest) {
			longest = words
		}
	}
	return longest
}
