// Code generated from model by `go generate ./...`. DO NOT EDIT.

package apiclient

import (
	"context"
	"fmt"
	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"net/url"
)

// GetHealth reports the state of the bridge.
func (c *Client) GetHealth(ctx context.Context) (reply api.Health, err error) {
	path := "/api/v1/health"
	err = c.do(ctx, "GET", path, nil, &reply)
	return reply, err
}

// ListInstances lists the configured PDUs.
func (c *Client) ListInstances(ctx context.Context) (reply []api.Instance, err error) {
	path := "/api/v1/instances"
	err = c.do(ctx, "GET", path, nil, &reply)
	return reply, err
}

// ListSnapshots tells when each PDU last answered.
func (c *Client) ListSnapshots(ctx context.Context) (reply []api.Snapshot, err error) {
	path := "/api/v1/snapshots"
	err = c.do(ctx, "GET", path, nil, &reply)
	return reply, err
}

// ListReadings lists the current measurements.
func (c *Client) ListReadings(ctx context.Context, params api.Filter) (reply []api.Reading, err error) {
	path := withQuery("/api/v1/readings", map[string]string{"instance": params.Instance})
	err = c.do(ctx, "GET", path, nil, &reply)
	return reply, err
}

// ListDevices lists the PDUs and probes, with their entities.
func (c *Client) ListDevices(ctx context.Context, params api.Filter) (reply []api.Device, err error) {
	path := withQuery("/api/v1/devices", map[string]string{"instance": params.Instance})
	err = c.do(ctx, "GET", path, nil, &reply)
	return reply, err
}

// ListGroups lists the OneView groups, with their members.
func (c *Client) ListGroups(ctx context.Context, params api.Filter) (reply []api.Group, err error) {
	path := withQuery("/api/v1/groups", map[string]string{"instance": params.Instance})
	err = c.do(ctx, "GET", path, nil, &reply)
	return reply, err
}

// ListOutlets lists the outlets, with their state.
func (c *Client) ListOutlets(ctx context.Context, params api.Filter) (reply []api.Outlet, err error) {
	path := withQuery("/api/v1/outlets", map[string]string{"instance": params.Instance})
	err = c.do(ctx, "GET", path, nil, &reply)
	return reply, err
}

// GetOutlet returns one outlet.
func (c *Client) GetOutlet(ctx context.Context, params api.OutletID) (reply api.Outlet, err error) {
	path := fmt.Sprintf("/api/v1/instances/%v/outlets/%v/%v", url.PathEscape(params.Instance), url.PathEscape(params.Device), params.Index)
	err = c.do(ctx, "GET", path, nil, &reply)
	return reply, err
}

// ListEnergy reports the energy and its cost by outlet, device, equipment or owner.
func (c *Client) ListEnergy(ctx context.Context, params api.EnergyQuery) (reply []api.EnergyRow, err error) {
	params.Format = api.FormatJSON
	path := withQuery("/api/v1/energy", map[string]string{
		"by":        string(params.By),
		"deviceId":  params.Device,
		"equipment": params.Equipment,
		"format":    string(params.Format),
		"from":      params.From,
		"index":     params.Index,
		"owner":     params.Owner,
		"step":      string(params.Step),
		"to":        params.To,
	})
	err = c.do(ctx, "GET", path, nil, &reply)
	return reply, err
}

// ListEnergyCSV reports the energy and its cost by outlet, device, equipment or owner, as a CSV file.
func (c *Client) ListEnergyCSV(ctx context.Context, params api.EnergyQuery) (reply []byte, err error) {
	params.Format = api.FormatCSV
	path := withQuery("/api/v1/energy", map[string]string{
		"by":        string(params.By),
		"deviceId":  params.Device,
		"equipment": params.Equipment,
		"format":    string(params.Format),
		"from":      params.From,
		"index":     params.Index,
		"owner":     params.Owner,
		"step":      string(params.Step),
		"to":        params.To,
	})
	err = c.do(ctx, "GET", path, nil, &reply)
	return reply, err
}

// QueryHistory returns the past readings of an outlet, an entity, a device or the whole rack.
func (c *Client) QueryHistory(ctx context.Context, params api.HistoryQuery) (reply api.History, err error) {
	path := withQuery("/api/v1/history", map[string]string{
		"deviceId": params.Device,
		"entity":   params.Entity,
		"from":     params.From,
		"index":    params.Index,
		"points":   params.Points,
		"to":       params.To,
	})
	err = c.do(ctx, "GET", path, nil, &reply)
	return reply, err
}

// ListAudit lists the audit trail, newest first.
func (c *Client) ListAudit(ctx context.Context, params api.AuditQuery) (reply []api.AuditEvent, err error) {
	path := withQuery("/api/v1/audit", map[string]string{
		"action":     params.Action,
		"automation": params.Automation,
		"before":     params.Before,
		"deviceId":   params.Device,
		"equipment":  params.Equipment,
		"from":       params.From,
		"index":      params.Index,
		"instance":   params.Instance,
		"kind":       string(params.Kind),
		"limit":      params.Limit,
		"result":     params.Result,
		"search":     params.Search,
		"source":     params.Source,
		"to":         params.To,
		"who":        params.Who,
	})
	err = c.do(ctx, "GET", path, nil, &reply)
	return reply, err
}

// ListEquipment lists the equipment, with its state, power and energy.
func (c *Client) ListEquipment(ctx context.Context) (reply []api.EquipmentStatus, err error) {
	path := "/api/v1/equipment"
	err = c.do(ctx, "GET", path, nil, &reply)
	return reply, err
}

// GetEquipment returns one piece of equipment.
func (c *Client) GetEquipment(ctx context.Context, params api.Named) (reply api.EquipmentStatus, err error) {
	path := fmt.Sprintf("/api/v1/equipment/%v", url.PathEscape(params.Name))
	err = c.do(ctx, "GET", path, nil, &reply)
	return reply, err
}

// GetCapacity compares the load of each phase and breaker with its rating, also for the loss of a feed.
func (c *Client) GetCapacity(ctx context.Context) (reply api.CapacityReport, err error) {
	path := "/api/v1/capacity"
	err = c.do(ctx, "GET", path, nil, &reply)
	return reply, err
}

// GetFlow returns the energy flow as nodes and links.
func (c *Client) GetFlow(ctx context.Context, params api.FlowQuery) (reply api.Flow, err error) {
	path := withQuery("/api/v1/flow", map[string]string{
		"from":     params.From,
		"instance": params.Instance,
		"metric":   params.Metric,
		"to":       params.To,
	})
	err = c.do(ctx, "GET", path, nil, &reply)
	return reply, err
}

// ListAutomations lists the automations, with their next and last runs.
func (c *Client) ListAutomations(ctx context.Context) (reply []api.AutomationStatus, err error) {
	path := "/api/v1/automations"
	err = c.do(ctx, "GET", path, nil, &reply)
	return reply, err
}

// ControlOutlet switches an outlet, or resets its energy counter.
func (c *Client) ControlOutlet(ctx context.Context, params api.OutletID, body api.OutletCommand) (reply api.Result, err error) {
	path := fmt.Sprintf("/api/v1/instances/%v/outlets/%v/%v/control", url.PathEscape(params.Instance), url.PathEscape(params.Device), params.Index)
	err = c.do(ctx, "POST", path, body, &reply)
	return reply, err
}

// ControlGroup switches the outlets of a group.
func (c *Client) ControlGroup(ctx context.Context, params api.GroupID, body api.GroupCommand) (reply api.Result, err error) {
	path := fmt.Sprintf("/api/v1/instances/%v/groups/%v/control", url.PathEscape(params.Instance), url.PathEscape(params.Key))
	err = c.do(ctx, "POST", path, body, &reply)
	return reply, err
}

// ControlEquipment switches all cords of a piece of equipment.
func (c *Client) ControlEquipment(ctx context.Context, params api.Named, body api.EquipmentCommand) (reply api.Result, err error) {
	path := fmt.Sprintf("/api/v1/equipment/%v/control", url.PathEscape(params.Name))
	err = c.do(ctx, "POST", path, body, &reply)
	return reply, err
}

// ControlAutomation runs, cancels, pauses or resumes an automation.
func (c *Client) ControlAutomation(ctx context.Context, params api.Named, body api.AutomationCommand) (reply api.Result, err error) {
	path := fmt.Sprintf("/api/v1/automations/%v/control", url.PathEscape(params.Name))
	err = c.do(ctx, "POST", path, body, &reply)
	return reply, err
}

// UpdateOutlet sets an outlet's power-on action, delays or label.
func (c *Client) UpdateOutlet(ctx context.Context, params api.OutletID, body api.OutletSettings) (reply api.Result, err error) {
	path := fmt.Sprintf("/api/v1/instances/%v/outlets/%v/%v", url.PathEscape(params.Instance), url.PathEscape(params.Device), params.Index)
	err = c.do(ctx, "PATCH", path, body, &reply)
	return reply, err
}

// UpdateDevice sets a device's label.
func (c *Client) UpdateDevice(ctx context.Context, params api.DeviceID, body api.Settings) (reply api.Result, err error) {
	path := fmt.Sprintf("/api/v1/instances/%v/devices/%v", url.PathEscape(params.Instance), url.PathEscape(params.Device))
	err = c.do(ctx, "PATCH", path, body, &reply)
	return reply, err
}

// UpdateEntity sets the label of a phase, breaker or sensor.
func (c *Client) UpdateEntity(ctx context.Context, params api.EntityID, body api.Settings) (reply api.Result, err error) {
	path := fmt.Sprintf("/api/v1/instances/%v/devices/%v/entities/%v", url.PathEscape(params.Instance), url.PathEscape(params.Device), url.PathEscape(params.Key))
	err = c.do(ctx, "PATCH", path, body, &reply)
	return reply, err
}

// UpdateGroup sets a group's label.
func (c *Client) UpdateGroup(ctx context.Context, params api.GroupID, body api.Settings) (reply api.Result, err error) {
	path := fmt.Sprintf("/api/v1/instances/%v/groups/%v", url.PathEscape(params.Instance), url.PathEscape(params.Key))
	err = c.do(ctx, "PATCH", path, body, &reply)
	return reply, err
}
