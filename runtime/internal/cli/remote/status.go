package remote

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
)

const timeLayout = "2006-01-02 15:04"

// status is the replies of several reads. A list that the token may not read is nil.
type status struct {
	Health      api.Health             `json:"health"`
	Instances   []api.Instance         `json:"instances,omitzero"`
	Snapshots   []api.Snapshot         `json:"snapshots,omitzero"`
	Devices     []api.Device           `json:"devices,omitzero"`
	Equipment   []api.EquipmentStatus  `json:"equipment"`
	Automations []api.AutomationStatus `json:"automations,omitzero"`
}

func newStatusCommand() *cobra.Command {
	var c connection
	var wantJSON bool
	cmd := &cobra.Command{
		Use:   "status",
		Short: "Show the state of the bridge, its PDUs, equipment and automations",
		Long: "Show the state of the bridge, its PDUs, equipment and automations.\n\n" +
			"The exit code is 0 whenever the bridge answers, even if a PDU does not.",
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			b, err := c.open()
			if err != nil {
				return err
			}
			s, err := read(cmd.Context(), b, b.status)
			if err != nil {
				return err
			}
			if wantJSON {
				return printJSON(cmd.OutOrStdout(), s)
			}
			_, err = io.WriteString(cmd.OutOrStdout(), s.text(b.address))
			return err
		},
	}
	c.addFlags(cmd, readTimeout)
	cmd.Flags().BoolVar(&wantJSON, "json", false, "print JSON")
	return cmd
}

func (b *bridge) status(ctx context.Context) (s status, err error) {
	if s.Health, err = b.GetHealth(ctx); err != nil {
		return s, err
	}
	if s.Equipment, err = b.ListEquipment(ctx); err != nil {
		return s, err
	}
	if s.Instances, err = ifAllowed(b.ListInstances(ctx)); err != nil || s.Instances == nil {
		return s, err // The other lists are about the whole rack too.
	}
	if s.Snapshots, err = b.ListSnapshots(ctx); err != nil {
		return s, err
	}
	if s.Devices, err = b.ListDevices(ctx, api.Filter{}); err != nil {
		return s, err
	}
	s.Automations, err = b.ListAutomations(ctx)
	return s, err
}

func (s status) text(address string) string {
	broker, lastPoll := "not connected", "none yet"
	if s.Health.MQTTConnected {
		broker = "connected"
	}
	if s.Health.LastPoll != nil {
		lastPoll = s.Health.LastPoll.Local().Format(time.DateTime)
	}
	sections := []string{table{
		{"Bridge", address},
		{"Up since", s.Health.Started.Local().Format(time.DateTime)},
		{"Broker", broker},
		{"Last poll", lastPoll},
	}.String()}
	for _, t := range []table{s.pduTable(), s.equipmentTable(), s.automationTable()} {
		if len(t) > 1 {
			sections = append(sections, t.String())
		}
	}
	return strings.Join(sections, "\n")
}

func (s status) pduTable() table {
	t := table{{"INSTANCE", "HOST", "LAST ANSWER", "NOTES"}}
	for _, instance := range s.Instances {
		answered := "never"
		if i := slices.IndexFunc(s.Snapshots, func(s api.Snapshot) bool { return s.Instance == instance.ID }); i >= 0 {
			answered = fmt.Sprint(time.Duration(s.Snapshots[i].AgeSeconds)*time.Second, " ago")
		}
		var n notes
		for _, device := range s.Devices {
			n.addIf(device.Instance == instance.ID && !device.Available, device.Name+" is not answering")
		}
		n.addIf(instance.Host == nil, "not polled")
		n.addIf(!instance.ActionsEnabled, "read-only")
		t.add(instance.ID, orZero(instance.Host), answered, n.String())
	}
	return t
}

func (s status) equipmentTable() table {
	t := table{{"EQUIPMENT", "NAME", "OWNER", "STATE", "POWER", "NOTES"}}
	for _, e := range s.Equipment {
		state := string(e.State)
		if e.State == api.StatePartlyOn {
			state = "partly on"
		}
		var n notes
		n.addIf(e.RebootingSince != nil, "rebooting")
		n.addIf(e.Alarm != "", e.Alarm)
		n.addIf(len(e.Cords) > 1 && e.State != api.StateOff && e.Redundant != nil && !*e.Redundant, "not redundant")
		for _, cord := range e.Cords {
			n.addIf(cord.Problem != "", cord.Problem)
		}
		t.add(e.ID, e.Name, e.Owner, state, number(e.Power, 0, "W"), n.String())
	}
	return t
}

func (s status) automationTable() table {
	t := table{{"AUTOMATION", "LAST RUN", "NEXT RUN", "NOTES"}}
	for _, a := range s.Automations {
		last, next := unknownCell, unknownCell
		if a.LastRun != nil {
			last = fmt.Sprint(a.LastRun.Started.Local().Format(timeLayout), " ", a.LastRun.Result)
		}
		if a.NextRun != nil {
			next = a.NextRun.Local().Format(timeLayout)
		}
		var n notes
		n.addIf(a.Paused, "paused")
		n.addIf(a.ObserveOnly, "only observes")
		n.addIf(a.Blocked, a.Detail)
		t.add(a.ID, last, next, n.String())
	}
	return t
}
