package switcher

import (
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
)

// restoreWindow is how long the bridge tries to turn the power on. After that, someone may be
// working on the equipment and count on it being off.
const restoreWindow = 10 * time.Minute

// intent is the promise to turn some outlets on again. Its JSON is stored.
type intent struct {
	Outlets []model.Cord   `json:"outlets"`
	Source  control.Source `json:"source"`
	Who     string         `json:"who"`
	Began   time.Time      `json:"began"`
	Off     time.Duration  `json:"offNanoseconds"`
	// OnAt is when the power is due, once the PDUs have reported it off.
	OnAt time.Time `json:"onAt,omitzero"`
	// Alarm is set while the power should be on and is not.
	Alarm string `json:"alarm,omitempty"`
}

func newIntent(op *operation, cords []equipment.Cord, off time.Duration) intent {
	return intent{Outlets: pinned(cords), Source: op.Source, Who: op.Who, Began: time.Now(), Off: off}
}

// expires is when it becomes too late to turn the power on unasked.
func (in intent) expires() time.Time { return in.Began.Add(in.Off + restoreWindow) }

// recent reports whether it may still be finished unasked. A clock that was set back says nothing about its age.
func (in intent) recent() bool {
	now := time.Now()
	return now.Before(in.expires()) && in.Began.Before(now.Add(time.Minute))
}

// remember stores an intent, and reports whether it would survive a crash.
func (s *Switcher) remember(op *operation, in intent) bool {
	loaded := s.store(op, in)
	s.Inventory.Update(op.Target.Key, func(p *equipment.Progress) { p.Alarm = in.Alarm })
	return loaded && s.Records.Flush()
}

// store returns false if the intent has to wait in memory until the stored ones are loaded.
func (s *Switcher) store(op *operation, in intent) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if earlier, found := s.known()[op.Target.Key]; found && op.promise == nil {
		op.earlier = &earlier
	}
	op.promise = &in
	s.put(op.Target.Key, in.without(op.spared))
	return s.early == nil
}

// known returns the intents by equipment. It needs s.mu.
func (s *Switcher) known() map[string]intent {
	if s.early != nil {
		return s.early.intents
	}
	return s.intents.All()
}

// put needs s.mu.
func (s *Switcher) put(key string, in intent) {
	if s.early != nil {
		s.early.intents[key] = in
	} else {
		s.intents.Put(key, in)
	}
}

// forget ends every intent of a command's equipment, also one that is not loaded yet. That is written
// at once, or a successor might turn on what someone switches off next.
func (s *Switcher) forget(op *operation) {
	key := op.Target.Key
	s.mu.Lock()
	_, found := s.known()[key]
	op.promise = nil
	delete(s.known(), key)
	delete(s.inherited, key)
	s.intents.Delete(key)
	s.mu.Unlock()
	s.Inventory.Update(key, func(p *equipment.Progress) { p.Alarm = "" })
	if found {
		s.Records.Flush()
	}
}

// withdraw takes back the intent of a command that has left the cords as they were. An earlier one counts again.
func (s *Switcher) withdraw(op *operation) {
	key, alarm := op.Target.Key, ""
	s.mu.Lock()
	switch {
	case op.promise == nil:
		s.mu.Unlock()
		return
	case op.earlier != nil:
		alarm = op.earlier.Alarm
		s.put(key, *op.earlier)
	case s.early != nil:
		delete(s.early.intents, key)
	default:
		s.intents.Delete(key)
	}
	op.promise = nil
	s.mu.Unlock()
	s.Inventory.Update(key, func(p *equipment.Progress) { p.Alarm = alarm })
	s.Records.Flush()
}
