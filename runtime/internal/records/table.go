package records

import "encoding/json"

// Table is the records of one kind. They are stored as the JSON of T, which is therefore a released format.
type Table[T any] struct {
	Store *Store
	Kind  string
}

// All returns the records by name. Before [Store.Await], it has only those of this term.
func (t Table[T]) All() map[string]T {
	t.Store.mu.Lock()
	defer t.Store.mu.Unlock()
	all := map[string]T{}
	for key, text := range t.Store.values {
		if key.Kind != t.Kind {
			continue
		}
		var value T
		if json.Unmarshal([]byte(text), &value) == nil {
			all[key.Name] = value
		}
	}
	return all
}

// Put stores a record, and returns at once. One that has not changed is not written again.
func (t Table[T]) Put(name string, value T) {
	text, _ := json.Marshal(value) // Records are plain data with finite numbers.
	t.Store.set(Key{t.Kind, name}, string(text))
}

// Delete removes a record, and returns at once.
func (t Table[T]) Delete(name string) { t.Store.set(Key{t.Kind, name}, "") }
