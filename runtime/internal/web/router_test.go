package web_test

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/access"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet/fleettest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/flow"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web/gui"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web/rest"
)

var placeholder = regexp.MustCompile(`\{\w+\}`)

// send calls a route on the first outlet of the instance "0".
func send(t *testing.T, handler http.Handler, route api.Route, body string, prepare ...func(*http.Request)) *httptest.ResponseRecorder {
	request := httptest.NewRequestWithContext(t.Context(), route.Method, placeholder.ReplaceAllString(route.Path, "0"), strings.NewReader(body))
	for _, change := range prepare {
		change(request)
	}
	reply := httptest.NewRecorder()
	handler.ServeHTTP(reply, request)
	return reply
}

const secured = `
Pdus: {"0": {Connection: {Host: "127.0.0.1:1"}}}
Equipment: {"0": {Outlets: [{Pdu: "0", Outlet: 1}]}}
Api: {ApiKey: key}
Gui: {Enabled: true, Username: admin, Password: sesame}
`

func TestWithoutCredentialsOnlyTheRESTReadsAnswer(t *testing.T) {
	store := fleettest.Store(t, secured)
	store.Record("0", fleettest.Snapshot("0", 1))
	log := slog.New(slog.DiscardHandler)
	records := storage.New(storage.Options{Store: store, Leading: func() bool { return true }, Log: log})
	defer records.Start(t.Context())()
	for ticks := time.Tick(10 * time.Millisecond); records.Check().Status != health.Healthy; {
		<-ticks
	}
	public := (&rest.Server{
		Store: store, Storage: records, BrokerConnected: func() bool { return true }, Equipment: &equipment.Inventory{Store: store}, Flow: &flow.Service{Store: store},
		Capacity: func() api.CapacityReport { return api.CapacityReport{} }, Automations: func() []api.AutomationStatus { return nil },
	}).Handler()
	for _, route := range api.Public {
		want := http.StatusUnauthorized
		if route.Method == http.MethodGet && route.Name != api.ListAudit.Name {
			want = http.StatusOK
		}
		if got := send(t, public, route, "{}"); got.Code != want || route.NeedsKey != (want != http.StatusOK) {
			t.Errorf("%s: got %d, want %d; NeedsKey is %t", route.Name, got.Code, want, route.NeedsKey)
		}
	}
	private := gui.New(gui.Options{Store: store, Storage: records, Log: log})
	for _, route := range api.GUI {
		if got := send(t, private, route, "{}"); got.Code != http.StatusUnauthorized {
			t.Errorf("%s: got %d, want 401", route.Name, got.Code)
		}
	}
}

func TestARouteAdmitsItsRoleAndHigherOnes(t *testing.T) {
	for needed, want := range map[api.Role]string{
		api.RoleViewer: "viewer operator admin", api.RoleOperator: "operator admin", api.RoleAdmin: "admin", "": "", "root": "",
	} {
		var admitted []string
		for _, role := range []api.Role{"", "root", api.RoleViewer, api.RoleOperator, api.RoleAdmin} {
			op := api.Operation[api.None, api.None, string]{Name: "Try", Method: http.MethodGet, Path: "/try", Role: needed}
			rt := &web.Router{Routes: []api.Route{op.Route()}, Identify: func(*http.Request, api.Route) (access.Caller, error) {
				return access.Caller{Role: role}, nil
			}}
			web.HandleValue(rt, op, func() string { return "done" })
			if got := send(t, rt.Mux(), op.Route(), ""); got.Body.String() == "done" {
				admitted = append(admitted, string(role))
			} else if got.Code != http.StatusForbidden {
				t.Errorf("%q is refused with %d", role, got.Code)
			}
		}
		if got := strings.Join(admitted, " "); got != want || len(admitted) != len(strings.Fields(want)) {
			t.Errorf("a route for %q admits %q, want %q", needed, admitted, want)
		}
	}
}

func TestTheWebInterfaceRefusesBadBodiesWithoutQuotingThem(t *testing.T) {
	store, log := fleettest.Store(t, secured), slog.New(slog.DiscardHandler)
	server := gui.New(gui.Options{Store: store, Storage: storage.New(storage.Options{Store: store, Log: log}), Log: log})
	for _, c := range []struct {
		body    string
		status  int
		message string
	}{
		{"", http.StatusBadRequest, "The request is not a JSON object."},
		{"null", http.StatusBadRequest, "The request is not a JSON object."},
		{`{"mode": sesame}`, http.StatusBadRequest, "The request is not a JSON object."},
		{`{"mode": 1}`, http.StatusBadRequest, "The request's mode has the wrong type."},
		{"\ufeff{}\r\n", http.StatusBadRequest, "The mode is merge or replace."},
		{strings.Repeat(" ", web.MaxBody+1), http.StatusRequestEntityTooLarge, "The request is larger than 4 MiB."},
	} {
		got := send(t, server, api.ImportConfig.Route(), c.body, func(r *http.Request) { r.SetBasicAuth("admin", "sesame") })
		if got.Code != c.status || got.Body.String() != `{"ok":false,"message":"`+c.message+"\"}\n" {
			t.Errorf("%.20q: got %d %s", c.body, got.Code, got.Body)
		}
	}
}
