package dashboard

import (
	"context"
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/flow"
)

// FuzzPreferences syncs a flow into a user's dashboard, syncs it again, and then takes the flow away.
func FuzzPreferences(f *testing.F) {
	finder := sensorFinder{entities: map[string]string{
		"energyflow_grid_energy_out": "import", "energyflow_grid_energy_in": "export", "energyflow_grid_power": "watts",
		"energyflow_solar_energy": "sun", "energyflow_rack_energy": "rack",
	}}
	nodes := []flow.Export{
		{ID: "grid", Key: "grid", Kind: "grid", TwoWay: true, Energy: new(1.0)},
		{ID: "solar", Key: "solar", Kind: "solar", Energy: new(1.0)},
		{ID: "rack", Key: "rack", Kind: "panel", Parents: []string{"grid"}, Energy: new(1.0)},
	}
	f.Add(`[]`, `[]`, false)
	f.Add(`[{"type":"grid","stat_energy_from":"import","number_energy_price":0.3}]`, `[{"stat_consumption":"oven"},null]`, true)
	f.Add(`[{"type":"grid","flow_from":[{"stat_energy_from":"meter"}],"flow_to":[]},{"type":"gas"}]`, `[{"stat_consumption":"rack"}]`, false)
	f.Fuzz(func(t *testing.T, sources, devices string, flatGrid bool) {
		hass := withPower
		if flatGrid {
			hass = withFlatGrid
		}
		stored := map[string]string{sourceList: sources, deviceList: devices}
		own, valid := readLists(stored)
		if !valid {
			return
		}
		var created map[string]entry
		sync := func(nodes []flow.Export) (changes []string) {
			prefs, _ := readLists(stored)
			d := merge(prefs, wishesOf(new(config.Flow), nodes, finder, hass), created, true)
			for list, entries := range d.update() {
				stored[list] = encode(t, entries)
			}
			created = d.created
			prefs, _ = readLists(stored)
			kept := itemsOf(t, prefs)
			for _, item := range itemsOf(t, own) {
				if !slices.Contains(kept, item) {
					t.Fatalf("%q loses the user's %s", d.changes, item)
				}
			}
			return d.changes
		}
		sync(nodes)
		if again := sync(nodes); len(again) > 0 {
			t.Errorf("a second sync makes the changes %q", again)
		}
		if sync(nil); len(created) > 0 {
			t.Errorf("without a flow, %v is left", created)
		}
	})
}

func readLists(stored map[string]string) (prefs map[string][]entry, valid bool) {
	prefs = map[string][]entry{}
	for list, text := range stored {
		var entries []entry
		if json.Unmarshal([]byte(text), &entries) != nil {
			return nil, false
		}
		prefs[list] = entries
	}
	return prefs, true
}

// itemsOf returns each entry as text. The imports and exports of an old grid source count as entries of their own.
func itemsOf(t *testing.T, prefs map[string][]entry) (items []string) {
	t.Helper()
	for list, entries := range prefs {
		for _, e := range entries {
			e = maps.Clone(e)
			for _, inner := range []string{importList, exportList} {
				flows, _ := e[inner].([]any)
				for _, item := range flows {
					if fields, ok := item.(map[string]any); ok {
						items = append(items, inner+encode(t, fields))
					}
				}
				delete(e, inner)
			}
			items = append(items, list+encode(t, e))
		}
	}
	return items
}

func encode(t *testing.T, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// FuzzConversation signs in to a server that sends any three messages, and asks it for its entities.
func FuzzConversation(f *testing.F) {
	const greeting, welcome = `{"type":"auth_required","ha_version":"2026.3.1"}`, `{"type":"auth_ok"}`
	f.Add(greeting, welcome, `{"id":1,"type":"result","success":true,"result":[{"entity_id":"sensor.a","unique_id":"a","platform":"mqtt"},{"unique_id":7}]}`)
	f.Add(greeting, welcome, `{"id":1,"type":"result","error":{"message":"no such\ntoken: sesame"}}`)
	f.Add(greeting, `{"type":"auth_invalid"}`, ``)
	f.Add(`<html>`, welcome, `null`)
	scripts, heard := make(chan []string, 1), make(chan string, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var first []byte
		defer func() { heard <- string(first) }()
		socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
		if err != nil {
			return
		}
		defer socket.Close()
		for _, text := range <-scripts {
			_ = socket.WriteMessage(websocket.TextMessage, []byte(text))
		}
		_ = socket.WriteMessage(websocket.CloseMessage, nil)
		for _, first, err = socket.ReadMessage(); err == nil; {
			_, _, err = socket.ReadMessage()
		}
	}))
	f.Cleanup(server.Close)
	f.Fuzz(func(t *testing.T, greeting, verdict, reply string) {
		scripts <- []string{greeting, verdict, reply}
		ctx, hangUp := context.WithCancel(t.Context())
		c, err := connect(ctx, model.EnergyDashboard{URL: server.URL, Token: "sesame"})
		if err == nil {
			_, err = c.entities()
		}
		hangUp()
		says := func(text, messageType string) bool {
			var m message
			return json.NewDecoder(strings.NewReader(text)).Decode(&m) == nil && m.Type == messageType
		}
		if strings.Contains(<-heard, "sesame") && !says(greeting, "auth_required") {
			t.Error("the token went to a server that did not ask for it")
		}
		if err == nil && (!says(verdict, "auth_ok") || !says(reply, "result")) {
			t.Error("entities were read without a sign-in or a result")
		}
		if err != nil && (strings.Contains(err.Error(), "sesame") || strings.Contains(err.Error(), "\n")) {
			t.Errorf("the error is %q", err)
		}
	})
}
