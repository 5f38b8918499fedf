package switcher_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment/racktest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// story is a user, a database and a bridge that act at random.
type story struct {
	t      *testing.T
	rack   *racktest.Rack
	bridge *racktest.Bridge
	random *rand.Rand
	// key is the equipment's present name.
	key string
	// due is the state in which each cord must end. A cord is missing while nothing is promised.
	due map[string]pdu.OutletState
	// unstored is the cords whose last command the database has missed.
	unstored map[string]bool
	down     bool
	told     []string
}

func (s *story) sections() string { return strings.Replace(settings, "db:", s.key+":", 1) }

func (s *story) tell(format string, args ...any) {
	s.told = append(s.told, time.Now().Format("04:05.00 ")+fmt.Sprintf(format, args...))
}

func (s *story) command(kind pdu.TargetKind, key string, action pdu.Action, cords ...string) {
	result := <-s.bridge.Submit(kind, key, action)
	s.tell("%s %s: %s", action, key, result.Message)
	for _, cord := range cords {
		switch {
		case result.Outcome == control.Accepted && action == pdu.SwitchOff:
			s.due[cord], s.unstored[cord] = pdu.Off, s.down
		case result.Outcome == control.Accepted:
			s.due[cord], s.unstored[cord] = pdu.On, s.down || strings.Contains(result.Message, "not stored")
		}
	}
}

// endTerm gives up the promises that docs/equipment.md does not make without a database.
func (s *story) endTerm(how string) {
	s.tell("%s", how)
	for cord, unstored := range s.unstored {
		if unstored {
			delete(s.due, cord)
		}
	}
}

func (s *story) step() {
	onOrOff := []pdu.Action{pdu.SwitchOn, pdu.SwitchOff, pdu.SwitchOff}[s.random.IntN(3)]
	switch s.random.IntN(13) {
	case 0, 1, 2:
		s.command(pdu.TargetEquipment, s.key, pdu.Reboot, "A1", "B1")
	case 3:
		s.command(pdu.TargetEquipment, s.key, onOrOff, "A1", "B1")
	case 4, 5:
		cord := []string{"A1", "B1"}[s.random.IntN(2)]
		s.command(pdu.TargetOutlet, cord, onOrOff, cord)
	case 6, 7:
		s.down = !s.down
		if s.tell("the database is down: %t", s.down); s.down {
			s.rack.Database.Fail(racktest.ErrDown)
		} else {
			s.rack.Database.Fail(nil)
			pass(3100 * time.Millisecond) // The bridge tries it again.
			clear(s.unstored)
		}
	case 8:
		s.endTerm("crash")
		s.bridge.Crash()
		s.bridge = s.rack.Start(s.t, s.sections())
	case 9:
		s.endTerm("new term")
		s.bridge.NewTerm()
	case 10:
		s.key = map[string]string{"db": "sql", "sql": "db"}[s.key]
		s.tell("renamed to %s", s.key)
		s.bridge.Reload(s.sections())
	case 11, 12:
		broken := faults{Slow: time.Duration(s.random.IntN(3)) * time.Second, Refuses: []pdu.Action{"", "", pdu.SwitchOff}[s.random.IntN(3)]}
		s.tell("B has %+v", broken)
		s.rack.B.Break(broken)
	}
	pass(time.Duration(s.random.Float64() * s.random.Float64() * s.random.Float64() * float64(15*time.Second)))
}

// What a user has last switched off stays off, and what a stored reboot has cut comes back.
func TestEachCordEndsAsItWasLastAsked(t *testing.T) {
	for seed := range uint64(150) {
		run(t, fmt.Sprint(seed), func(t *testing.T, rack *racktest.Rack, b *racktest.Bridge) {
			s := &story{
				t: t, rack: rack, bridge: b, random: rand.New(rand.NewPCG(seed, 3)), key: "db",
				due: map[string]pdu.OutletState{"A1": pdu.On, "B1": pdu.On}, unstored: map[string]bool{},
			}
			for range 12 {
				s.step()
			}
			rack.Database.Fail(nil)
			pass(2 * time.Minute)
			for cord, state := range map[string]pdu.OutletState{"A1": rack.A.State(1), "B1": rack.B.State(1)} {
				if due, promised := s.due[cord]; promised && state != due {
					t.Fatalf("%s is %s after\n%s\n%s", cord, state, strings.Join(s.told, "\n"), rack.TakeWrites())
				}
			}
		})
	}
}
