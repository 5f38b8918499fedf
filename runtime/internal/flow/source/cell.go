package source

import (
	"context"
	"math"
	"sync"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// sample is the last number from an origin, before any unit or scale is applied.
type sample struct {
	known bool
	value float64
	// unit is set if the origin names one.
	unit string
	// at is zero for a retained message, whose age is unknown.
	at time.Time
	// replayed is the retained number, if the broker has replayed one since the last live message.
	replayed *float64
	// err is why the last fetch failed. The value is then an older one.
	err error
}

// cell holds the sample of one origin.
type cell struct {
	origin

	mu     sync.Mutex
	sample sample
	// retained is the number that the broker last replayed.
	retained *float64
}

func (c *cell) load() sample {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.sample
}

func (c *cell) store(s sample) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sample = s
}

// replay takes a retained number, and leaves the age as it was. One that was replayed before
// is no news, and may be older than the live messages since.
func (c *cell) replay(value float64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.retained == nil || *c.retained != value {
		c.retained, c.sample = &value, sample{known: true, value: value, at: c.sample.at}
	}
	c.sample.replayed = &value
}

// fail records why cells could not be fetched, unless the fetch was only cancelled. Their values stay until they are stale.
func fail(ctx context.Context, err error, cells ...*cell) {
	if ctx.Err() != nil {
		return
	}
	for _, c := range cells {
		c.mu.Lock()
		c.sample.err = err
		c.mu.Unlock()
	}
}

// number reads a decoded JSON number, or a string that holds one.
func number(value any) (float64, bool) {
	switch value := value.(type) {
	case float64:
		return value, true
	case string:
		reading := pdu.ParseReading(value)
		return reading.Value, reading.Known()
	}
	return 0, false
}

func finite(value float64) bool { return !math.IsNaN(value) && !math.IsInf(value, 0) }
