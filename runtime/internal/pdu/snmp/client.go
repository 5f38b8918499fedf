package snmp

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/gosnmp/gosnmp"
)

const (
	// maxBatch is the most variables in a request or a reply. So many fit one Ethernet frame.
	maxBatch = 40
	// smallBatch is so few variables that one lost reply says nothing about what an agent can answer.
	smallBatch = 8
	// maxLosses is how often one read may go unanswered by a device that is there. It is
	// enough to halve maxBatch down to one variable.
	maxLosses = 7
	// minWait is the least that a read waits before it is taken as lost, Timeout permitting.
	minWait = 2 * time.Second
)

// client reads from an agent in requests of a size that the agent can answer. It is for
// one goroutine at a time.
type client struct {
	*session
	timeout time.Duration
	// batch is the most variables to ask for, and proven the most that have been answered.
	batch, proven int
	// bulkWorks means that a GetBulk has been answered, and noBulk that walks do without it.
	bulkWorks, noBulk bool
}

func newClient(s *session, timeout time.Duration) *client {
	return &client{session: s, timeout: timeout, batch: maxBatch}
}

// wait is the time that one read waits. A read and the two pings after it share the timeout.
func (c *client) wait() time.Duration { return max(c.timeout/3, min(c.timeout, minWait)) }

// retryLarger undoes some of what a passing fault may have done to the size of requests.
func (c *client) retryLarger() { c.batch, c.noBulk = min(2*c.batch, maxBatch), false }

// read sends the request that build makes for at most size variables, in ever smaller sizes
// until one is answered. It returns the reply and that size.
func (c *client) read(ctx context.Context, size int, build func(size int) request) (*gosnmp.SnmpPacket, int, error) {
	size = min(size, c.batch)
	for losses := 0; losses < maxLosses; {
		reply, err := c.send(ctx, c.wait(), build(size))
		switch {
		case errors.Is(err, errSilent), err != nil && ctx.Err() == nil && losses == 0:
			// A small request tells a lost reply from a dead device. On its new socket, it
			// also catches up with an SNMPv3 agent that has restarted.
			if err := c.ping(ctx); err != nil {
				return nil, 0, err
			}
			losses++
			if size > c.proven && (size > smallBatch || losses > 1) {
				c.batch = max(size/2, 1)
				size = c.batch
			} else if losses > 1 {
				size = max(size/2, 1)
			}
		case err != nil:
			return nil, 0, err
		case reply.Error == gosnmp.TooBig && size > 1:
			size /= 2
			c.batch = size
		default:
			c.proven = max(c.proven, size)
			return reply, size, nil
		}
	}
	return nil, 0, errLossy
}

func (c *client) ping(ctx context.Context) (err error) {
	for range 2 {
		_, err = c.send(ctx, c.wait(), func(conn connection) (*gosnmp.SnmpPacket, error) { return conn.Get([]string{sysUpTime}) })
		if !errors.Is(err, errSilent) || 2*c.wait() > c.timeout {
			break
		}
	}
	return err
}

// get returns the values of those objects that the agent has.
func (c *client) get(ctx context.Context, names []string) (map[string]value, error) {
	values := make(map[string]value, len(names))
	for limit := maxBatch; len(names) > 0; {
		reply, size, err := c.read(ctx, min(len(names), limit), func(size int) request {
			return func(conn connection) (*gosnmp.SnmpPacket, error) { return conn.Get(names[:size]) }
		})
		if err != nil {
			return nil, err
		}
		if reply.Error == gosnmp.NoError {
			for _, variable := range reply.Variables {
				if !isMissing(variable) {
					values[strings.TrimPrefix(variable.Name, ".")] = valueOf(variable)
				}
			}
			names = names[min(size, max(len(reply.Variables), 1)):]
			continue
		}
		switch at, err := culprit(reply, size); {
		case err != nil:
			return nil, err
		case at < 0:
			limit = size / 2
		default:
			names = slices.Concat(names[:at], names[at+1:])
		}
	}
	return values, nil
}

// culprit returns the position of the variable that failed a whole request, as a missing one
// does on v1. It is -1 if the agent does not say which.
func culprit(reply *gosnmp.SnmpPacket, size int) (int, error) {
	switch at := int(reply.ErrorIndex) - 1; {
	case reply.Error != gosnmp.NoSuchName && reply.Error != gosnmp.GenErr && reply.Error != gosnmp.TooBig:
		return 0, refusal(reply.Error)
	case size == 1:
		return 0, nil
	case at < size:
		return at, nil
	}
	return -1, nil
}
