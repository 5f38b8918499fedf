package geist

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// poll is a decoded reply, with the parts that only the driver needs.
type poll struct {
	snapshot *pdu.Snapshot
	// oneView is whether the polled unit's own settings have OneView on.
	oneView flag
	// ports says where each device takes commands.
	ports map[string]ports
	// fellBack is set if one unit was read where a cluster was expected.
	fellBack bool
}

// tree is one unit's data: the reply to /api, or a cluster's cache of it.
type tree struct {
	unit    *pdu.Unit
	oneView flag
	devices []pdu.Device
}

// decodeUnit reads the data of /api.
func decodeUnit(s *scanner) (*poll, error) {
	tree := s.tree()
	if len(tree.devices) == 0 {
		return nil, errNoDevices
	}
	result := &poll{
		snapshot: &pdu.Snapshot{Unit: tree.unit, Devices: tree.devices, Partial: s.partial, Skipped: s.sortedSkipped()},
		oneView:  tree.oneView,
		ports:    make(map[string]ports, len(tree.devices)),
	}
	for i := range tree.devices {
		result.ports[tree.devices[i].ID] = ports{}
	}
	return result, nil
}

func (s *scanner) tree() tree {
	t := tree{unit: new(pdu.Unit)}
	s.object(func(key []byte) {
		switch string(key) {
		case "sys":
			s.identity(t.unit)
		case "conf":
			s.settings(&t)
		case "dev":
			t.devices = s.devices(t.unit)
		default:
			s.skip()
		}
	})
	return t
}

func (s *scanner) identity(unit *pdu.Unit) {
	s.object(func(key []byte) {
		switch string(key) {
		case "name":
			unit.Name = s.text()
		case "label":
			unit.Label = s.text()
		case "oem":
			unit.Manufacturer = s.text()
		case "modelNumber":
			unit.Model = s.text()
		case "serialNumber":
			unit.Serial = s.text()
		case "version":
			unit.HardwareVersion = s.text()
		case "appVersion":
			unit.SoftwareVersion = s.text()
		default:
			s.skip()
		}
	})
}

func (s *scanner) settings(t *tree) {
	s.object(func(key []byte) {
		switch string(key) {
		case "oneview":
			s.field("enabled", func() { t.oneView = s.flag() })
		case "network":
			s.field("ethernet", func() { s.ethernet(t.unit) })
		default:
			s.skip()
		}
	})
}

func (s *scanner) ethernet(unit *pdu.Unit) {
	s.object(func(key []byte) {
		switch string(key) {
		case "macAddr":
			unit.MAC = strings.TrimSpace(s.text())
		case "address":
			s.field("1", func() { s.field("address", func() { unit.IP = strings.TrimSpace(s.text()) }) })
		default:
			s.skip()
		}
	})
}

func (s *scanner) devices(unit *pdu.Unit) []pdu.Device {
	var found []device
	s.object(func(key []byte) {
		if d, ok := s.device(key); ok {
			d.Unit = unit
			found = append(found, d)
		} else {
			s.partial = true
		}
	})
	slices.SortStableFunc(found, func(a, b device) int {
		return cmp.Or(cmp.Compare(a.order, b.order), strings.Compare(a.ID, b.ID))
	})

	devices := make([]pdu.Device, 0, len(found))
	seen := make(map[string]bool)
	main, mainRank := 0, 0
	for i := range found {
		if seen[found[i].ID] {
			s.note("a device is listed twice")
			continue
		}
		seen[found[i].ID] = true
		if rank := found[i].mainRank(); rank > mainRank {
			main, mainRank = len(devices), rank
		}
		devices = append(devices, found[i].Device)
	}
	if mainRank > 0 {
		devices[main].Main = true
	}
	return devices
}
