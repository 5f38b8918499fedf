package snmp

import (
	"errors"
	"net"
	"testing"

	"github.com/gosnmp/gosnmp"
)

func TestAReplyIsMatchedByItsID(t *testing.T) {
	const id, garbage = 7, -1
	for name, c := range map[string]struct {
		// replies is the IDs that the agent answers with, each of which is also its value.
		replies []int
		want    any
		silent  bool
	}{
		"after a late one": {replies: []int{id - 1, id}, want: id},
		"with the ID 0":    {replies: []int{0}, want: 0},
		"only a late one":  {replies: []int{id - 1}, silent: true},
		"garbled":          {replies: []int{garbage, id}},
	} {
		t.Run(name, func(t *testing.T) {
			socket, agent := net.Pipe()
			defer socket.Close()
			go func() {
				// Whatever goes wrong here shows in the result.
				_, _ = agent.Read(make([]byte, 1<<10))
				for _, n := range c.replies {
					reply := gosnmp.SnmpPacket{
						PDUType: gosnmp.GetResponse, RequestID: uint32(max(n, 0)),
						Variables: []gosnmp.SnmpPDU{{Name: sysUpTime, Type: gosnmp.Integer, Value: n}},
					}
					message, _ := reply.MarshalMsg()
					if n == garbage {
						message = message[:len(message)/2]
					}
					_, _ = agent.Write(message)
				}
			}()
			conn := &communityConn{socket: socket, wait: patient, lastID: id - 1}
			if c.silent {
				conn.wait = hasty
			}
			var got any
			reply, err := conn.Get([]string{sysUpTime})
			if err == nil {
				got = reply.Variables[0].Value
			}
			if got != c.want || errors.Is(err, gosnmp.ErrMaxRetriesExceeded) != c.silent {
				t.Errorf("got %v and the error %v", got, err)
			}
		})
	}
}
