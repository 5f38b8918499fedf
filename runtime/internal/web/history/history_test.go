package history

import (
	"context"
	"encoding/csv"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/access"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet/fleettest"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web"
)

func call[Params any](params Params) web.Call[Params, api.None] {
	ctx := access.WithCaller(context.Background(), access.Caller{Role: api.RoleAdmin})
	return web.Call[Params, api.None]{Request: httptest.NewRequestWithContext(ctx, http.MethodGet, "/", nil), Params: params}
}

func TestAQueryIsCheckedBeforeTheDatabaseIsAsked(t *testing.T) {
	store := fleettest.Store(t, fleettest.TwoPdus+"Storage: {Enabled: false}\nTariff: {TimeZone: Asia/Tokyo}")
	h := Handlers{Storage: storage.New(storage.Options{Store: store, Log: slog.New(slog.DiscardHandler)})}
	energy := func(q api.EnergyQuery) error { _, err := h.Energy(call(q)); return err }
	history := func(q api.HistoryQuery) error { _, err := h.History(call(q)); return err }
	audit := func(q api.AuditQuery) error { _, err := h.Audit(call(q)); return err }

	for want, err := range map[string]error{
		`by must be one of outlet, device, equipment, owner, node, not "rack"`: energy(api.EnergyQuery{By: "rack"}),
		"step must be one of day, month":                                       energy(api.EnergyQuery{Step: "week"}),
		"format must be one of json, csv":                                      energy(api.EnergyQuery{Format: "xls"}),
		"from must be a date such as":                                          energy(api.EnergyQuery{From: "01.11.2026"}),
		"to must be a date such as":                                            energy(api.EnergyQuery{To: "2026-11-31"}),
		"from must be in the years":                                            energy(api.EnergyQuery{From: "0001-01-01"}),
		"to must be in the years":                                              audit(api.AuditQuery{To: "9999-01-01"}),
		"from (2026-11-01T00:00:00+09:00) must be":                             energy(api.EnergyQuery{From: "2026-11-01", To: "2026-11-01"}),
		"must be on one":                                                       energy(api.EnergyQuery{From: "2020-11-01T10:05:00Z"}),
		"owner need by=equipment":                                              energy(api.EnergyQuery{Owner: "acme"}),
		"do not go with by=equipment":                                          energy(api.EnergyQuery{By: api.ByOwner, Device: "A"}),
		"index needs deviceId":                                                 energy(api.EnergyQuery{Index: "1"}),
		"index must be a whole number from 0":                                  history(api.HistoryQuery{Device: "A", Index: "-1"}),
		"points must be a whole number from 2 to 2000":                         history(api.HistoryQuery{Points: "2001"}),
		"index and entity need deviceId":                                       history(api.HistoryQuery{Entity: "phase0"}),
		"but not both":                                                         history(api.HistoryQuery{Device: "A", Index: "0", Entity: "phase0"}),
		"deviceId is not text":                                                 history(api.HistoryQuery{Device: "\x00"}),
		"limit must be a whole number from 1 to 1000":                          audit(api.AuditQuery{Limit: "0"}),
		"before must be the id of an entry":                                    audit(api.AuditQuery{Before: "1-2x"}),
		"result must be one of accepted":                                       audit(api.AuditQuery{Result: "ok"}),
		"search is longer than 256 bytes":                                      audit(api.AuditQuery{Search: strings.Repeat("x", 257)}),
	} {
		if known, ok := errors.AsType[*web.Error](err); !ok || known.Status != http.StatusBadRequest || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want a 400 with %q", err, want)
		}
	}
	for _, err := range []error{
		energy(api.EnergyQuery{}),
		energy(api.EnergyQuery{To: "2020-11-01"}),
		energy(api.EnergyQuery{By: "Device", Format: "CSV", From: "1970-01-01", To: "2026-11-01T10:00:00 05:45"}),
		history(api.HistoryQuery{}),
		audit(api.AuditQuery{Kind: "signin", From: "2026-11-01", Before: "1-2"}),
	} {
		if known, ok := errors.AsType[*web.Error](err); !ok || known.Status != http.StatusConflict {
			t.Errorf("the error is %v, want only that storage is off", err)
		}
	}
}

func TestNamesStayTextInASpreadsheet(t *testing.T) {
	from := time.Date(2026, 11, 1, 0, 0, 0, 0, time.UTC)
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@SUM(A1)": "'@SUM(A1)", " =1": "' =1", "a;=1+1": "a;'=1+1", "a\n=1": "a\n'=1",
		"1234567890123456": "'1234567890123456", "12E45": "'12E45", "1E+5": "'1E+5", "1-2": "'1-2",
		`Büro, "A"`: `Büro, "A"`, "db-1 = main": "db-1 = main", "9E010000851900C3": "9E010000851900C3",
	} {
		row := api.EnergyRow{Device: name, Index: new(0), Number: 1, Name: name, DeviceName: name, Instance: name, Currency: name,
			From: from, To: from.Add(15 * time.Minute), KWh: 0.00001, Cost: new(-0.5)}
		content, marked := strings.CutPrefix(string(energyFile(storage.EnergyQuery{}, []api.EnergyRow{row}, time.UTC).Content), "\ufeff")
		lines, err := csv.NewReader(strings.NewReader(content)).ReadAll()
		if err != nil || !marked {
			t.Fatalf("%q: %v", content, err)
		}
		wanted := strings.ReplaceAll("?|0|1|?|?|?|false|2026-11-01|2026-11-01 00:15:00|0.00001|-0.5|?||0|0|false|false", "?", want)
		if got := strings.Join(lines[1], "|"); got != wanted {
			t.Errorf("the line is %q, want %q", got, wanted)
		}
	}
}

func TestAnOwnerStaysTextInASpreadsheet(t *testing.T) {
	rows := []api.EnergyRow{{Equipment: "1-2", Name: "@db", Owner: "=acme", KWh: 2}}
	content := string(energyFile(storage.EnergyQuery{By: api.ByEquipment}, rows, time.UTC).Content)
	if !strings.Contains(content, "equipment,name,owner,from,") || !strings.Contains(content, "\r\n'1-2,'@db,'=acme,") {
		t.Error(content)
	}
}
