// Package graph works out what flows along the links between nodes, of which only some are measured.
// It knows no clock, no configuration and no device.
package graph

import (
	"errors"
	"slices"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

// The reasons why a link is left out.
var (
	ErrSelf  = errors.New("a node cannot feed itself")
	ErrCycle = errors.New("it would close a cycle")
)

// Node is how one node takes part.
type Node struct {
	Mode model.NodeMode
	// Sum marks a node that is nothing but the sum of those that it feeds, such as a PDU.
	Sum bool
	// Strict makes it unknown while a link is: one that leaves a Sum, or else one that enters it.
	Strict bool
}

// Link says that one node feeds another. Nodes are numbered in the order that they were added.
type Link struct{ From, To int }

// Graph has no cycle. Once it is built, it may be evaluated concurrently.
type Graph struct {
	Nodes []Node
	Links []Link
	// out and in have the numbers of each node's links, in the order that they were added.
	out, in [][]int
}

// Grow makes room for some more nodes, with a link for each.
func (g *Graph) Grow(nodes int) {
	g.Nodes, g.Links = slices.Grow(g.Nodes, nodes), slices.Grow(g.Links, nodes)
	g.out, g.in = slices.Grow(g.out, nodes), slices.Grow(g.in, nodes)
}

// Add returns the number of a new node.
func (g *Graph) Add(node Node) int {
	g.Nodes, g.out, g.in = append(g.Nodes, node), append(g.out, nil), append(g.in, nil)
	return len(g.Nodes) - 1
}

// Link adds a link, unless it is there already.
func (g *Graph) Link(from, to int) error {
	switch {
	case from == to:
		return ErrSelf
	case g.Linked(from, to):
		return nil
	case len(g.in[from]) > 0 && g.reaches(to, from):
		return ErrCycle
	}
	g.out[from], g.in[to] = append(g.out[from], len(g.Links)), append(g.in[to], len(g.Links))
	g.Links = append(g.Links, Link{from, to})
	return nil
}

// Linked reports whether one node feeds another directly.
func (g *Graph) Linked(from, to int) bool {
	return slices.ContainsFunc(g.in[to], func(l int) bool { return g.Links[l].From == from })
}

func (g *Graph) reaches(from, to int) bool {
	if len(g.out[from]) == 0 {
		return false
	}
	seen := make([]bool, len(g.Nodes))
	for stack := []int{from}; len(stack) > 0; {
		n := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, l := range g.out[n] {
			if next := g.Links[l].To; next == to {
				return true
			} else if !seen[next] {
				seen[next], stack = true, append(stack, next)
			}
		}
	}
	return false
}

// Feeders returns the nodes that feed one.
func (g *Graph) Feeders(n int) []int {
	feeders := make([]int, len(g.in[n]))
	for i, l := range g.in[n] {
		feeders[i] = g.Links[l].From
	}
	return feeders
}

// FirstChild returns the first node that one feeds, or -1.
func (g *Graph) FirstChild(n int) int {
	if len(g.out[n]) == 0 {
		return -1
	}
	return g.Links[g.out[n][0]].To
}

// loadsFirst returns the nodes in an order in which each comes after all that it feeds.
func (g *Graph) loadsFirst() []int {
	order, open := make([]int, 0, len(g.Nodes)), make([]int, len(g.Nodes))
	for n := range g.Nodes {
		if open[n] = len(g.out[n]); open[n] == 0 {
			order = append(order, n)
		}
	}
	for i := 0; i < len(order); i++ {
		for _, l := range g.in[order[i]] {
			from := g.Links[l].From
			if open[from]--; open[from] == 0 {
				order = append(order, from)
			}
		}
	}
	return order
}
