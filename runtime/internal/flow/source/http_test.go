package source

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/flow/metric"
)

// serve answers one route with whatever the result holds, and with a 500 while that is empty.
func serve(tb testing.TB, route string, admits func(*http.Request) bool) (string, *atomic.Value) {
	reply, mux := new(atomic.Value), http.NewServeMux()
	mux.HandleFunc(route, func(w http.ResponseWriter, r *http.Request) {
		if !admits(r) || reply.Load() == "" {
			http.Error(w, "cannot serve sesame", http.StatusInternalServerError)
			return
		}
		_, _ = io.WriteString(w, reply.Load().(string))
	})
	server := httptest.NewServer(mux)
	tb.Cleanup(server.Close)
	return server.URL, reply
}

func TestHomeAssistant(t *testing.T) {
	url, reply := serve(t, "GET /api/states/sensor.solar", func(r *http.Request) bool { return r.Header.Get("Authorization") == "Bearer sesame" })
	p := planOf(t, fmt.Sprintf("HomeAssistant: {Url: %q, Token: sesame}\n", url)+nodeWith("{Type: homeassistant, Settings: {Entity: sensor.solar}, Unit: mW, Scale: 2}"))
	for _, step := range []struct {
		reply string
		want  metric.Readings
		fault []string
	}{
		{`{"state":"1000","attributes":{}}`, metric.Readings{power("n"): 2}, nil},
		{`{"state":"1.5","attributes":{"unit_of_measurement":"kW"}}`, metric.Readings{power("n"): 3000}, nil},
		{"", metric.Readings{power("n"): 3000}, []string{"500", "cannot serve ***"}},
		{strings.Repeat(" ", maxReply+1), metric.Readings{power("n"): 3000}, []string{"larger than 4 MiB"}},
		{`{"state":"unavailable"}`, nil, []string{"sensor.solar is unavailable"}},
		{`{"state":"nan"}`, nil, []string{"not a number"}},
		{`{"state":"1","attributes":{"unit_of_measurement":"kWh"}}`, nil, []string{`"kWh" is not a unit of realpower`}},
	} {
		reply.Store(step.reply)
		pollOnce(t, p)
		expect(t, p, time.Now(), step.want, step.fault...)
	}
	expect(t, planOf(t, nodeWith("{Type: homeassistant, Settings: {Entity: ../config}}")), time.Now(), nil, "must be the ID of an entity")
}

func TestEmonCMS(t *testing.T) {
	url, reply := serve(t, "/feed/list.json", func(r *http.Request) bool { return r.PostFormValue("apikey") == "sesame" })
	now := time.Unix(1_800_000_000, 0)
	reply.Store(`[{"id":"1","name":"use","tag":"house","time":1800000000,"value":10}, {"id":2,"name":"use","tag":"shed","time":"1800000000","value":"20"},
		{"id":3,"name":"1","tag":"","time":1799990000,"value":30}, {"id":4,"name":"new","tag":"","time":null,"value":null},
		{"id":5,"name":"solar","tag":null,"time":1799999900,"value":0}, {"id":6,"name":"millis","time":1700000000000,"value":60}]`)
	check := func(feed string, want metric.Readings, fault ...string) {
		t.Helper()
		p := planOf(t, fmt.Sprintf("EmonCMS: {Url: %q, ApiKey: sesame}\n", url)+nodeWith(fmt.Sprintf("{Type: emoncms, Feed: %q}", feed)))
		pollOnce(t, p)
		expect(t, p, now, want, fault...)
	}
	check("1", metric.Readings{power("n"): 10})
	check("shed/use", metric.Readings{power("n"): 20})
	check("solar", metric.Readings{power("n"): 0})
	check("use", nil, `2 feeds named "use"`)
	check("3", nil, "more than 900 s old")
	check("new", nil, "no value yet")
	check("millis", nil, "not in seconds")
	check("other", nil, `no feed "other"`)
	reply.Store(`{"success":false,"message":"Invalid API key sesame"}`)
	check("1", nil, "Invalid API key ***")
}
