package soak

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

// feed is a PDU whose relays move. It has one outlet for each of [rackEquipment].
type feed struct {
	name   string
	relays *relays
	meters map[string]*meter // by equipment
}

func newFeed(name string, relays *relays) *feed {
	f := &feed{name, relays, map[string]*meter{}}
	for _, equipment := range rackEquipment {
		f.meters[equipment] = newMeter()
	}
	return f
}

func (f *feed) cord(outlet int) cord { return cord{rackEquipment[outlet], f.name} }

func (f *feed) wattHours(outlet int) int { return f.meters[rackEquipment[outlet]].read() }

// serveSNMP returns the settings of an instance that reads the feed as an APC PDU.
func (f *feed) serveSNMP(t *testing.T) tree {
	return (&agent{
		serial: f.name, outlets: len(rackEquipment),
		columns: map[string]func(int) int{
			stateColumn:  func(outlet int) int { return apcState(f.relays.powered(f.cord(outlet))) },
			powerColumn:  func(int) int { return meterWatts },
			energyColumn: func(outlet int) int { return f.wattHours(outlet) / meterStep },
		},
		begin: func() func([]byte) []byte {
			if !f.relays.reachable(f.name) {
				return nil
			}
			return whole
		},
		write: func(outlet int, action string) { f.relays.received(f.cord(outlet), action, time.Now()) },
	}).start(t)
}

func (f *feed) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !f.relays.reachable(f.name) {
		harness.HangUp(w, r, nil)
	}
	reply, post := tree{"retCode": 0, "data": false}, harness.Post{Path: r.URL.Path}
	switch {
	case r.Method == http.MethodPost && json.NewDecoder(r.Body).Decode(&post) == nil:
		reply["data"] = tree{"token": harness.ValidToken}
		for outlet := range rackEquipment {
			if action, found := strings.CutPrefix(post.String(), fmt.Sprintf("%s/outlet/%d ", f.name, outlet)); found {
				f.relays.received(f.cord(outlet), action, time.Now())
			}
		}
	case r.URL.Path == "/api":
		reply = harness.SmallReply(f.name)
		for outlet := range rackEquipment {
			state := map[bool]string{true: "on", false: "off"}[f.relays.powered(f.cord(outlet))]
			reply.Set(fmt.Sprint("data.dev.", f.name, ".outlet.", outlet), tree{
				"name": fmt.Sprint("Outlet ", outlet+1), "state": state, "mode": "manual", "measurement": tree{
					"0": tree{"type": "energy", "units": "kWh", "value": fmt.Sprintf("%.3f", float64(f.wattHours(outlet))/1000)},
					"1": tree{"type": "realPower", "units": "W", "value": strconv.Itoa(meterWatts)},
				},
			})
		}
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(reply)
}
