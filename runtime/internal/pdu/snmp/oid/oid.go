// Package oid parses and compares SNMP object identifiers.
package oid

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// maxLength is the most numbers that SNMP allows in an OID.
const maxLength = 128

// UsualText is room for the text of nearly any OID.
const UsualText = 64

// OID is an object identifier. [slices.Compare] gives the order of a walk.
type OID []uint32

var errMalformed = errors.New("an OID is numbers with dots between them")

// Parse reads an OID with or without a leading dot.
func Parse(text string) (OID, error) {
	o := make(OID, 0, min(strings.Count(text, ".")+1, maxLength))
	for part := range strings.SplitSeq(strings.TrimPrefix(text, "."), ".") {
		n, err := strconv.ParseUint(part, 10, 32)
		if err != nil || len(o) == maxLength {
			return nil, errMalformed
		}
		o = append(o, uint32(n))
	}
	return o, nil
}

// String returns the OID without a leading dot.
func (o OID) String() string { return string(o.Append(make([]byte, 0, UsualText))) }

// Append appends the text of [OID.String].
func (o OID) Append(text []byte) []byte {
	for i, n := range o {
		if i > 0 {
			text = append(text, '.')
		}
		text = strconv.AppendUint(text, uint64(n), 10)
	}
	return text
}

// HasPrefix reports whether the OID is root or lies under it.
func (o OID) HasPrefix(root OID) bool {
	return len(o) >= len(root) && slices.Equal(o[:len(root)], root)
}
