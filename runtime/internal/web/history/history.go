// Package history answers the routes of energy, history and the audit trail, for both the REST API
// and the web interface.
package history

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/access"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/flow"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage/database"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/tariff"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web"
)

const (
	defaultPoints, mostPoints   = 500, 2000
	defaultEntries, mostEntries = 100, 1000
	mostWords                   = 10
)

var errWholeRack = &web.Error{Status: http.StatusForbidden, Err: web.ErrWholeRack}

// Handlers answers from one storage.
type Handlers struct {
	Storage *storage.Storage
	Graph   *flow.Service
}

// Energy returns the rows of a report, or a [web.File] of them.
func (h Handlers) Energy(c web.Call[api.EnergyQuery, api.None]) (any, error) {
	p := parser{schedule: h.Storage.Schedule()}
	format := oneOf(&p, "format", c.Params.Format, api.FormatJSON, api.FormatCSV)
	if p.err != nil {
		return nil, p.err
	}
	rows, query, err := h.report(c.Context(), c.Params)
	if err != nil {
		return nil, err
	} else if format == api.FormatCSV {
		return energyFile(query, rows, p.schedule.Zone), nil
	}
	return rows, nil
}

func (h Handlers) report(ctx context.Context, params api.EnergyQuery) ([]api.EnergyRow, storage.EnergyQuery, error) {
	p, now := parser{schedule: h.Storage.Schedule()}, time.Now()
	year, month, day := now.In(p.schedule.Zone).Date()
	query := storage.EnergyQuery{
		By:     oneOf(&p, "by", params.By, api.ByOutlet, api.ByDevice, api.ByEquipment, api.ByOwner, api.ByNode),
		Step:   oneOf(&p, "step", params.Step, api.StepDay, api.StepMonth),
		To:     p.time("to", params.To, p.schedule.Midnight(year, month, day+1)),
		Device: p.text("deviceId", params.Device),
		Index:  p.index(params.Index),

		Equipment: p.text("equipment", params.Equipment), Owner: p.text("owner", params.Owner),
		Owners: access.CallerOf(ctx).Owners,
	}
	if query.Owners != nil && (query.By == api.ByDevice || query.By == api.ByNode) {
		return nil, query, errWholeRack
	}
	year, month, _ = query.To.Add(-time.Second).In(p.schedule.Zone).Date()
	query.From = p.time("from", params.From, p.schedule.Midnight(year, month, 1))
	p.needOrder(query.From, query.To)
	p.need(query.From.Truncate(tariff.Slot).Equal(query.From) && query.To.Truncate(tariff.Slot).Equal(query.To),
		"energy is kept by the quarter of an hour, so from and to must be on one")
	if query.ByPayer() {
		p.need(query.Device == "" && query.Index == nil, "deviceId and index do not go with by=equipment or by=owner")
	} else {
		p.need(query.Equipment == "" && query.Owner == "", "equipment and owner need by=equipment or by=owner")
	}
	p.need(query.Index == nil || query.Device != "" && (query.By == "" || query.By == api.ByOutlet), "index needs deviceId, and goes only with by=outlet")
	if p.err != nil {
		return nil, query, p.err
	}
	rows, err := h.Storage.Energy(ctx, query, now)
	return rows, query, explain(err)
}

// History returns past readings.
func (h Handlers) History(c web.Call[api.HistoryQuery, api.None]) (api.History, error) {
	params, now := c.Params, time.Now()
	p := parser{schedule: h.Storage.Schedule()}
	query := storage.HistoryQuery{
		Device: p.text("deviceId", params.Device),
		Entity: p.text("entity", params.Entity),
		To:     p.time("to", params.To, now.Truncate(time.Second).Add(time.Second)),
		Points: p.number("points", params.Points, defaultPoints, 2, mostPoints),
		Owners: c.Caller().Owners,
	}
	query.From = p.time("from", params.From, query.To.Add(-24*time.Hour))
	if index := p.index(params.Index); index != nil {
		query.Outlet = *index + 1
	}
	p.needOrder(query.From, query.To)
	p.need(query.Device != "" || query.Outlet == 0 && query.Entity == "", "index and entity need deviceId")
	p.need(query.Outlet == 0 || query.Entity == "", "give index or entity, but not both")
	if p.err != nil {
		return api.History{}, p.err
	}
	if query.Owners != nil && query.Outlet == 0 {
		return api.History{}, errWholeRack
	}
	history, err := h.Storage.History(c.Context(), query, now)
	return history, explain(err)
}

// Audit returns a page of the audit trail.
func (h Handlers) Audit(c web.Call[api.AuditQuery, api.None]) ([]api.AuditEvent, error) {
	params := c.Params
	p := parser{schedule: h.Storage.Schedule()}
	filter := database.Filter{
		From: p.time("from", params.From, time.Time{}), To: p.time("to", params.To, time.Time{}),
		Kind: string(oneOf(&p, "kind", params.Kind, api.AuditCommand, api.AuditSignIn, api.AuditConfig)),
		Outcome: string(oneOf(&p, "result", control.Outcome(params.Result),
			control.Accepted, control.Refused, control.Dropped, control.Failed, control.Unknown, control.Partial)),
		Source: strings.ToLower(p.text("source", params.Source)), Who: p.text("who", params.Who), Instance: p.text("instance", params.Instance),
		Device: p.text("deviceId", params.Device), Index: p.index(params.Index), Action: p.text("action", params.Action),
		Equipment: p.text("equipment", params.Equipment), Automation: p.text("automation", params.Automation),
		Words: strings.Fields(p.text("search", params.Search)),
		Limit: p.number("limit", params.Limit, defaultEntries, 1, mostEntries),
	}
	p.need(len(filter.Words) <= mostWords, "search has more than %d words", mostWords)
	if !filter.To.IsZero() {
		p.needOrder(filter.From, filter.To)
	}
	if params.Before != "" {
		before, ok := storage.ParseID(params.Before)
		p.need(ok, "before must be the id of an entry, not %.40q", params.Before)
		filter.Before = &before
	}
	if p.err != nil {
		return nil, p.err
	}
	if !c.Caller().IsAdmin() {
		if filter.Kind = cmp.Or(filter.Kind, string(api.AuditCommand)); filter.Kind != string(api.AuditCommand) {
			return nil, web.Errorf(http.StatusForbidden, "%w: only an admin may read sign-ins and changes of settings", control.ErrForbidden)
		}
	}
	events, err := h.Storage.Entries(c.Context(), filter, c.Caller().Owners...)
	return events, explain(err)
}

func explain(err error) error {
	var status int
	switch {
	case err == nil:
		return nil
	case errors.Is(err, storage.ErrNotOwned):
		return errWholeRack
	case errors.Is(err, storage.ErrOff):
		status = http.StatusConflict
	case errors.Is(err, storage.ErrNotRecorded):
		status = http.StatusNotFound
	case errors.Is(err, storage.ErrTooLarge):
		status = http.StatusBadRequest
	}
	return &web.Error{Status: cmp.Or(status, http.StatusServiceUnavailable), Err: err}
}
