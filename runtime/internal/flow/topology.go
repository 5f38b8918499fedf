package flow

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/flow/graph"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
)

const (
	kindPDU, kindOutlet, kindUnmeasured = "pdu", "outlet", "unmeasured"
	laneSuffix                          = "#in"
)

// node is what a topology knows of one node, apart from its links.
type node struct {
	// name is what its total is stored under. For a PDU or an outlet, no rename changes that.
	id, name, key, label, kind string
	tags                       []string
	// settings is set for a configured node and for its return lane.
	settings *model.FlowNode
	isLane   bool
	// lane is the number of its return lane, or 0.
	lane int
	// view, device and outlet say where a PDU or an outlet is found.
	view   int
	device *naming.Device
	outlet *naming.Source
}

// topology is the nodes and links of one configuration and one set of PDUs. It is never changed.
type topology struct {
	cfg     *config.Effective
	layouts []*naming.Layout
	graph   graph.Graph
	nodes   []node
	// byID has every spelling that names a node, in lower case.
	byID     map[string]int
	groups   []group
	problems []string
	// unresolved counts the problems that a PDU which has yet to answer may end.
	unresolved int
}

type group struct {
	*model.FlowGroup
	key     string
	members []int
}

func fold(id string) string { return strings.ToLower(strings.TrimSpace(id)) }

// build joins the configured nodes with the PDUs of some views. former has the device that each slug has stood for.
func build(cfg *config.Effective, views []*fleet.View, cords func(equipment string) []string, former map[string]string) *topology {
	flow, size := &cfg.Flow, len(cfg.Flow.Nodes)
	for _, view := range views {
		for device := range view.Devices() {
			size += 1 + len(device.Outlets)
		}
	}
	// Each PDU and outlet has an ID and an alias.
	t := &topology{cfg: cfg, nodes: make([]node, 0, size), byID: make(map[string]int, 2*size)}
	t.graph.Grow(size)
	for i, view := range views {
		t.layouts = append(t.layouts, view.Names)
		for d := 0; view.Names != nil && d < len(view.Names.Devices); d++ {
			t.addDevice(i, &view.Names.Devices[d])
		}
	}
	for i := range flow.Nodes {
		t.addConfigured(&flow.Nodes[i])
	}
	t.addAliases(former)
	t.addLinks(cords)
	for n := range len(t.nodes) {
		t.addLane(n)
	}
	t.addGroups()
	t.addTags()
	t.addKeys()
	return t
}

func (t *topology) add(n node, rules graph.Node) int {
	n.name = cmp.Or(n.name, fold(n.id))
	t.nodes, t.byID[fold(n.id)] = append(t.nodes, n), len(t.nodes)
	return t.graph.Add(rules)
}

func (t *topology) find(id string) (int, bool) {
	n, found := t.byID[fold(id)]
	return n, found
}

func (t *topology) addDevice(view int, device *naming.Device) {
	slug := device.Slug
	if _, taken := t.find("pdu:" + slug); taken {
		slug += "_" + naming.Slug(device.Path)
	}
	if !slices.ContainsFunc(device.Outlets, func(o naming.Source) bool { return len(o.Measurements) > 0 }) {
		return
	}
	t.add(node{id: "pdu:" + slug, name: "pdu:" + device.Path, label: device.Display, kind: kindPDU, view: view, device: device}, graph.Node{Sum: true})
	for i := range device.Outlets {
		outlet := &device.Outlets[i]
		index := ":" + strconv.Itoa(outlet.Number-1)
		t.add(node{
			id: "outlet:" + slug + index, name: "outlet:" + device.Path + index, label: outlet.Display, kind: kindOutlet, view: view, device: device, outlet: outlet,
		}, graph.Node{})
	}
}

func (t *topology) addConfigured(settings *model.FlowNode) {
	id := strings.TrimSpace(settings.ID)
	if _, taken := t.find(id); taken {
		t.problems = append(t.problems, fmt.Sprintf("the node %s is left out, since a PDU, an outlet or another node has that ID", id))
		return
	}
	label := cmp.Or(settings.Label, t.cfg.Equipment[settings.Equipment].Name, id)
	t.add(node{id: id, label: label, kind: string(settings.Kind), tags: slices.Clip(settings.Tags), settings: settings}, graph.Node{Mode: settings.Mode, Strict: settings.Equipment != ""})
}

// addAliases lets a link name a PDU or an outlet by its device's ID, or by a slug that it had before a rename.
func (t *topology) addAliases(former map[string]string) {
	slugs := map[string][]string{}
	for slug, device := range former {
		slugs[device] = append(slugs[device], slug)
	}
	for i, n := range t.nodes {
		if n.device == nil {
			continue
		}
		for _, slug := range append(slices.Clip(slugs[n.device.Path]), n.device.Path) {
			alias := fold(n.kind + ":" + slug + strings.TrimPrefix(n.name, n.kind+":"+n.device.Path))
			if _, taken := t.byID[alias]; !taken {
				t.byID[alias] = i
			}
		}
	}
}

// addLane adds the node for what flows back, which the node's first child sends.
func (t *topology) addLane(n int) {
	owner := t.nodes[n]
	if owner.settings == nil || !slices.ContainsFunc(owner.settings.Sources, func(s model.FlowSource) bool { return s.Direction != model.DirectionOut }) {
		return
	}
	lane := t.add(node{id: owner.id + laneSuffix, label: LaneLabel(owner.label, owner.kind), kind: owner.kind, tags: owner.tags, settings: owner.settings, isLane: true}, graph.Node{})
	if t.nodes[n].lane = lane; t.graph.FirstChild(n) >= 0 {
		_ = t.graph.Link(t.graph.FirstChild(n), lane) // A new node closes no cycle.
	}
}

func (t *topology) addGroups() {
	for i := range t.cfg.Flow.Groups {
		g := group{FlowGroup: &t.cfg.Flow.Groups[i]}
		if _, isNode := t.find(g.ID); isNode {
			continue
		}
		for _, id := range g.Members {
			if n, found := t.need(id, "the group "+g.ID+" lacks a member"); found && !slices.Contains(g.members, n) {
				g.members = append(g.members, n)
			}
		}
		t.groups = append(t.groups, g)
	}
}

func (t *topology) addTags() {
	for _, rule := range t.cfg.Flow.AutoTags {
		match, err := regexp.Compile("(?is)^" + strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(rule.Match)), `\*`, ".*") + "$")
		for i := 0; err == nil && i < len(t.nodes); i++ {
			if n := &t.nodes[i]; n.device != nil && (match.MatchString(n.id) || match.MatchString(n.name)) {
				n.tags = append(n.tags, slices.DeleteFunc(slices.Clone(rule.Tags), func(tag string) bool { return slices.Contains(n.tags, tag) })...)
			}
		}
	}
}

// Key returns a text as a level of a topic: all but letters, digits, - and _ becomes _.
func Key(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' {
			return r
		}
		return '_'
	}, text)
}

// addKeys gives each node and group a key of its own. Of IDs that share one, such as a:b and a_b, an ID
// that is the key keeps it, or else the first in the alphabet. The others get a suffix that depends only on the ID.
func (t *topology) addKeys() {
	each := func(visit func(id string, key *string)) {
		for i := range t.nodes {
			visit(t.nodes[i].id, &t.nodes[i].key)
		}
		for i := range t.groups {
			visit(t.groups[i].ID, &t.groups[i].key)
		}
	}
	owners := make(map[string]string, len(t.nodes))
	each(func(id string, key *string) {
		*key = Key(id)
		if owner, taken := owners[*key]; !taken || id == *key || id < owner && owner != *key {
			owners[*key] = id
		}
	})
	each(func(id string, key *string) {
		if owners[*key] != id {
			*key = fmt.Sprintf("%s_%08x", *key, crc32.ChecksumIEEE([]byte(id)))
		}
	})
}
