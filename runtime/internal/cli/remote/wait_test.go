package remote

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"path"
	"sync"
	"testing"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
)

// script stands in for a bridge, to show a wait the sequences that a real one shows only by chance.
// Its replies are by the last part of the path.
type script struct {
	*bridge
	replies sync.Map
}

func newScript(t *testing.T) *script {
	s := &script{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		reply, found := s.replies.Load(path.Base(r.URL.Path))
		if !found {
			w.WriteHeader(http.StatusForbidden)
		}
		_ = json.NewEncoder(w).Encode(reply)
	}))
	t.Cleanup(server.Close)
	var err error
	if s.bridge, err = (&connection{url: server.URL}).open(); err != nil {
		t.Fatal(err)
	}
	return s
}

// The results of one look, besides an exit code.
const waiting, ended = -1, 0

func wantLook(t *testing.T, want int) func(string, error) {
	return func(outstanding string, err error) {
		t.Helper()
		got := ended
		if err != nil {
			got = ExitCode(err)
		} else if outstanding != "" {
			got = waiting
		}
		if got != want {
			t.Errorf("the look gives %d (%q, %v), want %d", got, outstanding, err, want)
		}
	}
}

func reporting(expected, reported string) api.Outlet {
	o := outlet("a", "A", 1, "Web", "")
	o.Available, o.Switchable, o.State, o.ReportedState = true, true, &expected, &reported
	return o
}

func TestAPollFromBeforeAnEarlierOffDoesNotConfirmAnOn(t *testing.T) {
	s, before, polled := newScript(t), reporting("off", "on"), time.Now()
	w := newPowerWait(t.Context(), s.bridge, rack{outlets: []api.Outlet{before}}, target{outlet: &before}, api.EquipmentOn)
	s.replies.Store("0", reporting("on", "on"))
	s.replies.Store("health", api.Health{LastPoll: &polled})
	wantLook(t, waiting)(w.check(t.Context()))
	wantLook(t, waiting)(w.check(t.Context()))
	s.replies.Store("health", api.Health{LastPoll: new(polled.Add(time.Second))})
	wantLook(t, ended)(w.check(t.Context()))
}

func TestARebootThatWasNotSeenGoesByTheAuditTrail(t *testing.T) {
	entry := func(id, action, result string) api.AuditEvent {
		return api.AuditEvent{ID: id, Action: action, Result: result}
	}
	old := []api.AuditEvent{entry("2", "finishReboot", "accepted"), entry("1", "reboot", "accepted")}
	for name, c := range map[string]struct {
		end, alarm   string
		feedsNetwork bool
		want         int
	}{
		"only the end of an earlier one": {want: waiting},
		"confirmed by the bridge":        {end: "accepted", want: ended},
		"left to the PDU":                {end: "accepted", feedsNetwork: true, want: waiting},
		"never reported off":             {end: "failed", want: exitFailed},
		"a cord stays off":               {end: "partial", want: exitPartial},
		"the power is not back":          {alarm: "the power was cut and is not back", want: exitFailed},
	} {
		t.Run(name, func(t *testing.T) {
			s, cord := newScript(t), reporting("on", "on")
			before := equipment("db", "db", cord)
			after := before
			after.FeedsNetwork, after.Alarm = c.feedsNetwork, c.alarm
			s.replies.Store("0", cord)
			s.replies.Store("db", after)
			s.replies.Store("audit", old)
			w := newPowerWait(t.Context(), s.bridge, rack{}, target{equipment: &before}, api.EquipmentReboot)
			if c.end != "" {
				s.replies.Store("audit", append([]api.AuditEvent{entry("4", "finishReboot", c.end), entry("3", "reboot", "accepted")}, old...))
			}
			wantLook(t, c.want)(w.check(t.Context()))
		})
	}
}

func TestAnotherRunIsNotTakenForThisOne(t *testing.T) {
	s, previous := newScript(t), time.Now()
	w := runWait{bridge: s.bridge, key: "night", previous: previous}
	for minutes, step := range []struct {
		result api.RunResult
		want   int
	}{{api.RunDone, waiting}, {api.RunRunning, waiting}, {api.RunDone, exitUnconfirmed}} {
		run := api.RunReport{Started: previous.Add(time.Duration(minutes) * time.Minute), Result: step.result}
		s.replies.Store("automations", []api.AutomationStatus{{ID: "night", LastRun: &run}})
		wantLook(t, step.want)(w.check(t.Context()))
	}
}
