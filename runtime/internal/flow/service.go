package flow

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/flow/metric"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/records"
)

// Service is the energy flow of the configuration in force. It is safe for concurrent use.
type Service struct {
	Store   *fleet.Store
	Records *records.Store
	Log     *slog.Logger
	// Readings returns those of the sources. It may be nil.
	Readings func(now time.Time) metric.Readings
	// Record takes the nodes that are no PDUs or outlets, for the history. The samples hold until they expire.
	Record func(samples []Sample, at, expires time.Time)
	// Folders is where upstream's totals are looked for, at the first start.
	Folders []string

	mu       sync.Mutex
	topology *topology
	// ledger is nil unless this process counts.
	ledger *ledger
	// energy is the result of the last sample, or the leader's. It is unknown after it expires.
	energy   map[string]Energy
	mirrored metric.Readings
	slugs    map[string]string
	expires  time.Time
}

func (s *Service) moment(now time.Time) *moment {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.momentLocked(now)
}

func (s *Service) momentLocked(now time.Time) *moment {
	var sources metric.Readings
	if s.mirrored != nil && now.Before(s.expires) {
		sources = s.mirrored
	} else if s.Readings != nil {
		sources = s.Readings(now)
	}
	cfg, views := s.Store.Config(), fleet.Distinct(s.Store.Views(), now)
	sameLayout := func(layout *naming.Layout, view *fleet.View) bool { return layout == view.Names }
	if t := s.topology; t == nil || t.cfg != cfg || !slices.EqualFunc(t.layouts, views, sameLayout) {
		s.topology = build(cfg, views, s.cordsOf, s.slugs)
		slugs := map[string]string{}
		maps.Copy(slugs, s.slugs)
		for _, n := range s.topology.nodes {
			if n.kind == kindPDU && n.device != nil {
				slugs[strings.TrimPrefix(n.id, "pdu:")] = n.device.Path
			}
		}
		s.slugs = slugs
	}
	return &moment{topology: s.topology, views: views, sources: sources, now: now}
}

// cordsOf returns the IDs of the outlets that feed some equipment.
func (s *Service) cordsOf(key string) (ids []string) {
	for _, cord := range equipment.Cords(s.Store, s.Store.Config().Equipment[key], time.Now()) {
		ids = append(ids, fmt.Sprintf("outlet:%s:%d", cmp.Or(cord.Ref.Device, cord.Settings.Pdu), cord.Ref.Index))
	}
	return ids
}

func (s *Service) totals(now time.Time) map[string]Energy {
	s.mu.Lock()
	defer s.mu.Unlock()
	if now.After(s.expires) {
		return nil
	}
	return s.energy
}

// Fault returns why the flow is not as it is configured, or nil.
func (s *Service) Fault() error {
	const mostListed = 3
	if err := s.Records.Fault(); err != nil {
		return fmt.Errorf("no energy is counted, because %w", err)
	}
	m := s.moment(time.Now())
	waiting := slices.ContainsFunc(m.views, func(v *fleet.View) bool { return errors.Is(v.Err, fleet.ErrNotPolled) })
	if len(m.problems) == 0 || waiting && len(m.problems) == m.unresolved {
		return nil
	}
	text := strings.Join(m.problems[:min(len(m.problems), mostListed)], "; ")
	if more := len(m.problems) - mostListed; more > 0 {
		text += fmt.Sprintf("; and %d more, which the Energy flow page lists", more)
	}
	return errors.New(text)
}
