// Package model declares the configuration of rpdu2mqtt. Everything else that
// describes a setting is generated from the field that declares it here.
//
// A field's doc comment is its help text. Its tags say the rest:
//
//	json          the key; omitempty, or omitzero on a struct and on a kind's list that may be empty
//	label         the name in the GUI, where the key split into words will not do
//	default       the value when the key is absent; comma separated for a list
//	min, max      inclusive bounds of a number
//	pattern       a regular expression that text must match
//	keys          a regular expression that the keys of a map must match
//	unit          what a number counts
//	needed        "true": the bridge cannot use the enclosing block without it
//	strict        "true": an unknown key or choice in it is an error, and is not dropped with a warning
//	restricts     "true": losing it would widen access, so a slip in its key is an error, and it is kept when blank
//	placeholders  the {names} a template may hold
//	when          show the field only if a sibling has a value: "AuthType=Basic", or "Version!=v3"
//	scheme        show the field only if its connection has that scheme, or none of these: "snmp", or "!snmp,nut"
//	choice        only one of the siblings with this tag is set; the GUI offers it under this name
//	with          show the field only with one of these choices: "Action,Restore"
//	refers        the map whose keys the GUI offers as values, or the list whose items' first fields it offers, labelled by their second;
//	              MAP.*.KEY offers the values that KEY has in the entries of MAP
//	folded        "true": the GUI shows each entry of a map as one line, until it is opened
//	multiline     "true": a map's texts have several lines
//	advanced      "true": the GUI folds the field away
//	group         the part of the GUI's menu that a section belongs to
//	setup         "true": the section is a step of the GUI's first-run guide
//	table         "true": the GUI edits the section's maps as tables of live things
//	item          what the GUI calls one entry of a map or a list
//	firstkey      the key that the GUI offers for a map's first entry
//	env           a Secret's variable, and its key in the companion Secret
//	chart         a Secret's path under the chart's credentials values
//	hashed        "true": a save stores the bcrypt hash of this Secret
//	random        "true": the GUI makes this Secret, and shows it once
//	file          the key's spelling in config.yaml, where it differs from the CRD's
//	aliases       other spellings of enum values, which files and Helm values may use: "2c=v2c,3=v3"
//	retired       enum values of older releases, which load as unset
//	legacy        marks an old spelling; names the path it moves to
//	merge         "or": a legacy boolean can only switch its target on
//	ignored       "true": an old key that loads with a warning and does nothing
//	carried       "true": a setting of upstream that is kept but not run
//	shape         the entry of [Shapes] that describes a json.RawMessage; a wrong value in it is only a warning
//	holds         a secret inside a carried subtree: "Path=VARIABLE"
//	required      "true": the API server refuses a resource without it
//	immutable     "true": the API server refuses to change, add or remove it
//	listkeys      the keys that identify an item of a list, so that writers merge
//
// In env and chart, {instance} stands for the key of the enclosing map. The
// primary instance under Pdus also answers to the name without it.
//
// A number is an int32 or a float64. A named string type is an enum of its
// constants. The zero value of a field means unset, so a field is a pointer
// when zero is a choice that differs from its default. A map is a pointer where a
// released struct, or its apply configuration, must stay comparable with ==. Legacy,
// ignored and carried keys are fields too, so that a typed client never drops them
// from a resource that it updates.
//
// # Kubernetes kinds
//
// A kind is a struct that embeds TypeMeta and ObjectMeta, has a List type beside
// it and is named in [Kinds]. Outside [Config], a kind's fields may also be an
// int64, a pointer to a struct, a metav1.Time, a metav1.Condition or, for a
// free-form object, a runtime.RawExtension; and only there do the last three tags
// apply. No CRD has defaults. What a tag cannot say is a marker in a doc comment:
//
//   - +kubebuilder:object:root=true, on a kind and on its List
//   - +kubebuilder:resource:path=PLURAL,shortName=A;B,categories=C;D, on a kind
//   - +kubebuilder:printcolumn:name=N,type=T,JSONPath=P, on a kind
//   - +kubebuilder:validation:XValidation:rule=CEL,message=TEXT, on a field or a
//     struct, but not on a kind, where it could block writes of the status
//
// A stored spec that breaks a rule does not block those writes, but one that
// holds another type where a rule reads does. So rules in [Config] read only
// keys that are new, in blocks that every release's CRD has made objects.
package model
