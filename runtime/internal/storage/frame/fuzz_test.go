package frame

import (
	"slices"
	"testing"
)

func FuzzFrame(f *testing.F) {
	f.Add(Hours.Encode(Frame{{Part: 1, Fields: Fields{Peak: 7, Energy: -1}}, {Part: 300, Fields: Fields{HumidityCount: 1 << 40}}}))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, table := range Tables {
			decoded, err := table.Decode(nil, data)
			if err != nil {
				continue
			}
			if again, err := table.Decode(nil, table.Encode(decoded)); err != nil || !slices.Equal(again, decoded) {
				t.Errorf("%v reads back as %v, %v", decoded, again, err)
			}
		}
	})
}
