package source

import (
	"context"
	"errors"
	"hash/maphash"
	"io"
	"maps"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config/document"
)

// lookInterval is the time between two looks at the files. A change is reported
// when two looks in a row agree, so that a file being written is left to finish.
const lookInterval = 400 * time.Millisecond

var seed = maphash.MakeSeed()

// Files watches the files that a configuration was read from. It compares their
// content, because file events miss too much: a ConfigMap's symlink swap, NFS,
// and a folder shared into a virtual machine. The zero value watches nothing.
type Files struct {
	mu sync.Mutex
	// loaded is the digest of each file when it was last read.
	loaded map[string]uint64
}

// Reading notes that all files, and these too, are about to be read. A change
// from now on is reported, even if the reading already saw it.
func (f *Files) Reading(paths ...string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.loaded = digests(slices.AppendSeq(paths, maps.Keys(f.loaded)))
}

// Follow makes these the files to watch.
func (f *Files) Follow(paths []string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	next := digests(paths)
	for path := range next {
		if before, known := f.loaded[path]; known {
			next[path] = before
		}
	}
	f.loaded = next
}

// Failed is called after [Files.Reading] if the load fails. It adds the files that a
// rejected configuration names, so that a secret which arrives late is noticed. They count
// as missing until the next reading, since one may have arrived just now.
func (f *Files) Failed(err error) {
	invalid, ok := errors.AsType[*config.InvalidError](err)
	if !ok {
		return
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, path := range invalid.Files {
		if _, known := f.loaded[path]; !known {
			f.loaded[path] = 0
		}
	}
}

// Watch calls changed while the files differ from their last reading, until ctx ends.
func (f *Files) Watch(ctx context.Context, changed func()) {
	ticker := time.NewTicker(lookInterval)
	defer ticker.Stop()
	var previous map[string]uint64
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		f.mu.Lock()
		current := digests(slices.Collect(maps.Keys(f.loaded)))
		differs := !maps.Equal(current, f.loaded)
		f.mu.Unlock()
		if differs && maps.Equal(current, previous) {
			changed()
		}
		previous = current
	}
}

// digests gives a file that cannot be read the digest zero.
func digests(paths []string) map[string]uint64 {
	sums := make(map[string]uint64, len(paths))
	for _, path := range paths {
		sums[path] = digest(path)
	}
	return sums
}

// digest reads a file in pieces, since that of a large fleet has hundreds of kilobytes.
func digest(path string) uint64 {
	file, err := os.Open(path)
	if err != nil {
		return 0
	}
	defer file.Close()
	var hash maphash.Hash
	hash.SetSeed(seed)
	if _, err := io.CopyBuffer(&hash, io.LimitReader(file, document.MaxBytes+1), make([]byte, 4<<10)); err != nil {
		return 0
	}
	return hash.Sum64()
}
