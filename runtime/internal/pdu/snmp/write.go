package snmp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/gosnmp/gosnmp"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

var errChanged = errors.New("the device at this address is not as it was at the last poll, so nothing was sent")

// command is the Set that carries out one action on one outlet.
type command struct {
	action pdu.Action
	object string
	// number is the value to set. A rename sets the new label instead.
	number int
	// proof is the objects whose values show that the Set would reach the outlet that is meant.
	// Commands share it, so it is never changed.
	proof []cell
}

// target is an outlet that can be written to.
type target struct {
	commands []command
	// label is where a rename shows.
	label *cell
	// serial is that of the outlet's device, if it has one, and identity is that of the poll plan.
	serial   string
	identity []cell
}

func findCommand(commands []command, action pdu.Action) (command, bool) {
	if i := slices.IndexFunc(commands, func(c command) bool { return c.action == action }); i >= 0 {
		return commands[i], true
	}
	return command{}, false
}

// addCommands gives an outlet those of a row's commands that it has from no earlier table.
func (t *tree) addCommands(r row, p *part) {
	var (
		// Most of a row's commands set the same object, so last is likely to have it.
		last    command
		lastOid string
	)
	add := func(action pdu.Action, set model.SnmpCommand) {
		if _, known := findCommand(p.commands, action); known || set.Oid == "" {
			return
		}
		if set.Oid != lastOid {
			object, name := t.column(set.Oid, 0).locate(r.index)
			if object == nil {
				return
			}
			last, lastOid = command{object: object.String()}, set.Oid
			for _, cell := range append(slices.Clip(r.position), name) {
				if cell != nil {
					last.proof = append(last.proof, *cell)
				}
			}
		}
		last.action, last.number = action, int(*set.Value)
		p.commands = append(p.commands, last)
	}
	spec := &r.table.Commands
	add(pdu.SetLabel, model.SnmpCommand{Oid: spec.Rename, Value: new(int32)})
	if !anyHolds(t.conditions(spec.Unless, 0, r.index)) {
		add(pdu.SwitchOn, spec.On)
		add(pdu.SwitchOff, spec.Off)
		add(pdu.Reboot, spec.Reboot)
		add(pdu.DelayedOn, spec.DelayedOn)
		add(pdu.DelayedOff, spec.DelayedOff)
		add(pdu.DelayedReboot, spec.DelayedReboot)
		add(pdu.Cancel, spec.Cancel)
	}
}

// targets returns each outlet that has a state, under both IDs of its device.
func (inv *inventory) targets(identity []cell) map[pdu.OutletRef]*target {
	targets := map[pdu.OutletRef]*target{}
	for _, known := range inv.units {
		for key, p := range known.source.parts {
			if known.missing || p.relay.cell == nil {
				continue
			}
			outlet := &target{p.commands, p.label, known.device.Unit.Serial, identity}
			for _, id := range []string{known.device.ID, known.device.FallbackID} {
				targets[pdu.OutletRef{Device: id, Index: key.number - 1}] = outlet
			}
		}
	}
	return targets
}

// Write implements [pdu.Driver]. It sends the Set exactly once, since a second reboot would cut
// the power again.
func (d *Driver) Write(ctx context.Context, write pdu.Write) error {
	outlet, c, err := d.command(ctx, write)
	if err != nil {
		return err
	}
	proof := slices.Concat(outlet.identity, c.proof)
	// Reading first keeps a Set from a device that has taken the address over, whose numbers may
	// mean something else. It also makes a dead device a plain failure, and renews a v3 session.
	values, err := newClient(d.session, d.settings.Timeout).get(ctx, append(namesOf(proof), sysUpTime))
	if err != nil {
		return err
	}
	if !unchanged(proof, values) {
		return errChanged
	}
	variable := gosnmp.SnmpPDU{Name: c.object, Type: gosnmp.Integer, Value: c.number}
	if write.Action == pdu.SetLabel {
		variable.Type, variable.Value = gosnmp.OctetString, write.Value
		defer d.watchLabel(outlet.label)
	}
	return d.set(ctx, variable, write)
}

func (d *Driver) command(ctx context.Context, write pdu.Write) (*target, command, error) {
	targets := func() map[pdu.OutletRef]*target {
		d.mu.Lock()
		defer d.mu.Unlock()
		return d.targets
	}
	if targets() == nil { // A reload has just made this driver.
		if _, err := d.Read(ctx); err != nil {
			return nil, command{}, err
		}
	}
	outlet := cmp.Or(targets()[pdu.OutletRef{Device: write.Target.Device, Index: write.Target.Index}], &target{})
	c, found := findCommand(outlet.commands, write.Action)
	if !found || write.Target.Kind != pdu.TargetOutlet {
		return nil, command{}, fmt.Errorf("the device has no command %q for %s", write.Action, write.Target)
	}
	if write.Serial != "" && write.Serial != outlet.serial {
		return nil, command{}, errChanged
	}
	return outlet, c, nil
}

func (d *Driver) watchLabel(label *cell) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if label != nil {
		d.renamed[label.name] = d.now()
	}
}

// watchedLabels returns the labels of the current layout that have been written lately.
func (d *Driver) watchedLabels() []*cell {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.renamed) == 0 {
		return nil
	}
	var labels []*cell
	for _, u := range d.plan.units {
		for _, p := range u.parts {
			if p.label != nil && !d.renamed[p.label.name].IsZero() {
				labels = append(labels, p.label)
			}
		}
	}
	return labels
}

func (d *Driver) set(ctx context.Context, variable gosnmp.SnmpPDU, write pdu.Write) error {
	var (
		sent      bool
		withdrawn error
	)
	reply, err := d.session.send(ctx, d.settings.Timeout, func(conn connection) (*gosnmp.SnmpPacket, error) {
		// A poll that failed meanwhile has left a new socket, on which v3 must first meet the agent.
		if v3, ok := conn.(*gosnmp.GoSNMP); ok && v3.SecurityParameters.(*gosnmp.UsmSecurityParameters).AuthoritativeEngineID == "" {
			if _, err := conn.Get([]string{sysUpTime}); err != nil {
				return nil, err
			}
		}
		if write.Confirm != nil {
			if withdrawn = write.Confirm(); withdrawn != nil {
				return &gosnmp.SnmpPacket{}, nil
			}
		}
		switch conn := conn.(type) {
		case *communityConn:
			conn.community, conn.preSend = d.session.login.WriteCommunity.Reveal(), func() { sent = true }
		case *gosnmp.GoSNMP:
			conn.PreSend = func(conn *gosnmp.GoSNMP) {
				// Even without retries, gosnmp repeats a request after some v3 reports, and a report may
				// be a late answer to an earlier request.
				if sent {
					conn.Conn.Close()
				}
				sent = true
			}
		}
		return conn.Set([]gosnmp.SnmpPDU{variable})
	})
	switch {
	case withdrawn != nil:
		return withdrawn
	case err != nil && !sent:
		return err
	case err != nil && d.settings.Login.Version == model.SnmpV3:
		return fmt.Errorf("%w: the command got no usable answer", pdu.ErrOutcomeUnknown)
	case err != nil:
		d.control.noteSilence(d.session.login)
		return fmt.Errorf("%w: the command got no answer; if that is always so, check Snmp.WriteCommunity", pdu.ErrOutcomeUnknown)
	}
	d.control.noteSet(reply.Error, write.Action)
	return setOutcome(reply.Error)
}

func setOutcome(status gosnmp.SNMPError) error {
	switch status {
	case gosnmp.NoError:
		return nil
	case gosnmp.GenErr, gosnmp.CommitFailed, gosnmp.UndoFailed:
		// The agent had begun to carry it out, and a relay cannot be rolled back.
		return fmt.Errorf("%w: it answered with the SNMP error %s", pdu.ErrOutcomeUnknown, status)
	case gosnmp.NoAccess, gosnmp.NotWritable, gosnmp.ReadOnly, gosnmp.AuthorizationError, gosnmp.NoSuchName:
		return fmt.Errorf("the device refused the command with the SNMP error %s; check that Snmp.WriteCommunity, or the v3 user, may write", status)
	}
	return fmt.Errorf("the device refused the command with the SNMP error %s", status)
}
