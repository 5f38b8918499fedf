package naming

import (
	"hash/maphash"
	"slices"
	"sync"
)

// mostShared bounds the lists that are kept, since a PDU chooses the types of its measurements.
const mostShared = 1024

// shared has one copy of each list of measurements. A fleet has thousands of outlets, but only a few kinds.
var shared = struct {
	sync.Mutex
	seed  maphash.Seed
	lists map[uint64][]Measurement
}{seed: maphash.MakeSeed(), lists: map[uint64][]Measurement{}}

// share returns an equal list, which must not be changed.
func share(list []Measurement) []Measurement {
	var hash maphash.Hash
	hash.SetSeed(shared.seed)
	for _, m := range list {
		maphash.WriteComparable(&hash, m)
	}
	shared.Lock()
	defer shared.Unlock()
	if known := shared.lists[hash.Sum64()]; slices.Equal(known, list) {
		return known
	}
	if len(shared.lists) >= mostShared {
		clear(shared.lists)
	}
	shared.lists[hash.Sum64()] = list
	return list
}
