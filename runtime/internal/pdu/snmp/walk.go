package snmp

import (
	"context"
	"fmt"
	"slices"

	"github.com/gosnmp/gosnmp"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu/snmp/oid"
)

// maxRows is the most rows of one column. The largest real one has a few hundred.
const maxRows = 8192

// subtree is the progress of walking one column, or any other subtree.
type subtree struct {
	root      oid.OID
	variables []gosnmp.SnmpPDU
	// names is the OID of each variable.
	names []oid.OID
	// repeated means that the agent went round in a circle, so rows may be missing.
	repeated bool
	// broken means that the agent failed in the middle of the walk, with the same effect.
	broken bool

	next string
	seen map[string]bool
	done bool
}

// take adds the next variable of the walk, which stops after limit of them. A variable that is
// merely out of order is kept, since some agents list their rows so.
func (s *subtree) take(variable gosnmp.SnmpPDU, name oid.OID, limit int) {
	if s.done {
		return
	}
	switch {
	case len(name) <= len(s.root), !name.HasPrefix(s.root):
		s.done = true
	case s.seen[variable.Name]:
		s.done, s.repeated = true, true
	default:
		s.variables, s.names, s.next = append(s.variables, variable), append(s.names, name), variable.Name
		s.seen[variable.Name] = true
		s.done = len(s.variables) >= limit
	}
}

// walk reads subtrees side by side, up to limit variables of each.
func (c *client) walk(ctx context.Context, roots []oid.OID, limit int) ([]*subtree, error) {
	all := make([]*subtree, len(roots))
	for i, root := range roots {
		all[i] = &subtree{root: root, next: root.String(), seen: map[string]bool{}}
	}
	// Many tables have a single row, so the first request asks for few and later ones for more.
	depth, width := min(2, limit), maxBatch
	for open := slices.Clone(all); len(open) > 0; open = slices.DeleteFunc(open, func(s *subtree) bool { return s.done }) {
		if c.login.Version == model.SnmpV1 || c.noBulk {
			depth = 1
		}
		var (
			asked     []*subtree
			bulk      bool
			bulkTries int
		)
		reply, _, err := c.read(ctx, min(len(open), width)*depth, func(size int) request {
			asked = open[:min(len(open), width, size)]
			if bulk = size/len(asked) > 1; bulk {
				bulkTries++
			}
			return nextOf(asked, size/len(asked))
		})
		if err != nil {
			return nil, err
		}
		// An agent that ignores GetBulk would otherwise cost several waits for each row.
		c.noBulk = c.noBulk || !bulk && bulkTries > 1 && !c.bulkWorks
		names := foundNames(reply.Variables)
		switch {
		case bulk && reply.Error == gosnmp.NoError && misplaced(names, asked):
			c.noBulk = true
		case reply.Error == gosnmp.NoError && len(reply.Variables) > 0:
			// A reply may be cut short anywhere without being the end.
			for i, variable := range reply.Variables {
				asked[i%len(asked)].take(variable, names[i], limit)
			}
			depth, c.bulkWorks = min(4*depth, limit, maxBatch), c.bulkWorks || bulk
		case depth > 1:
			depth = 1 // GetNext shows which column is at fault.
		default:
			at, err := culprit(reply, len(asked))
			if err != nil {
				return nil, err
			}
			if at < 0 {
				width = len(asked) / 2
			} else {
				asked[at].done, asked[at].broken = true, reply.Error != gosnmp.NoSuchName && len(asked[at].variables) > 0
			}
		}
	}
	return all, nil
}

// foundNames returns the OID of each variable, or nil where that is malformed or the variable is missing.
func foundNames(variables []gosnmp.SnmpPDU) []oid.OID {
	names := make([]oid.OID, len(variables))
	for i, variable := range variables {
		if !isMissing(variable) {
			names[i], _ = oid.Parse(variable.Name)
		}
	}
	return names
}

// misplaced reports whether a reply to a GetBulk has a variable that lies before the subtree
// whose turn it is. Taking it for the end of that subtree would silently drop a column.
func misplaced(names []oid.OID, asked []*subtree) bool {
	for i, name := range names {
		if name != nil && slices.Compare(name, asked[i%len(asked)].root) < 0 {
			return true
		}
	}
	return false
}

func nextOf(subtrees []*subtree, repetitions int) request {
	names := make([]string, len(subtrees))
	for i, s := range subtrees {
		names[i] = s.next
	}
	return func(conn connection) (*gosnmp.SnmpPacket, error) {
		if repetitions == 1 {
			return conn.GetNext(names)
		}
		return conn.GetBulk(names, 0, uint32(repetitions))
	}
}

// columns is [client.walk] for columns that must be read to their end.
func (c *client) columns(ctx context.Context, roots []oid.OID) ([]*subtree, error) {
	columns, err := c.walk(ctx, roots, maxRows)
	for _, column := range columns {
		if len(column.variables) >= maxRows {
			return nil, fmt.Errorf("%w: %s has %d rows or more", errEndless, column.root, maxRows)
		}
	}
	return columns, err
}
