package soak

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"slices"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

// runMeters advances every meter until ctx ends, except while they are held.
func (k *rack) runMeters(ctx context.Context) {
	for range every(ctx, meterInterval) {
		k.held.Lock()
		for _, f := range k.feeds {
			for _, m := range f.meters {
				m.step()
			}
		}
		k.held.Unlock()
	}
}

// judgeReport compares a member's energy report with every meter, and returns the sums of both.
func (k *rack) judgeReport(ctx context.Context, m *member) (reported, gained int, err error) {
	var rows []api.EnergyRow
	yesterday := time.Now().AddDate(0, 0, -1).Format(time.DateOnly)
	if _, err = m.call(ctx, http.MethodGet, "/energy?from="+yesterday, "", &rows); err != nil {
		return 0, 0, err
	}
	for _, f := range k.feeds {
		for outlet, equipment := range rackEquipment {
			var wattHours int
			if i := slices.IndexFunc(rows, func(row api.EnergyRow) bool { return row.Device == f.name && *row.Index == outlet }); i >= 0 {
				wattHours = int(math.Round(rows[i].KWh * 1000))
			}
			truth, wrong := f.meters[equipment].judge(wattHours)
			if reported, gained = reported+wattHours, gained+truth; wrong != nil {
				err = errors.Join(err, fmt.Errorf("%w (%v through %s)", wrong, f.cord(outlet), m.name))
			}
		}
	}
	return reported, gained, err
}

// awaitReport holds the meters until the leader's report agrees with them, and do has run.
func (r *run) awaitReport(k *rack, do func()) {
	r.t.Helper()
	k.held.Lock()
	defer k.held.Unlock()
	leader, _ := k.awaitOneLeader(r.t)
	harness.Eventually(r.t, func() error {
		_, _, err := k.judgeReport(r.t.Context(), leader)
		return err
	})
	do()
}

// judgeStoredReport asks a new process that reaches no feed, and so has only the database to go by.
func (r *run) judgeStoredReport(k *rack) {
	r.t.Helper()
	for _, f := range k.feeds {
		k.relays.setReachable(f.name, false, time.Now())
	}
	m := k.members[0]
	r.replace(k, m)
	defer m.Stop()
	var reported, gained int
	harness.Eventually(r.t, func() (err error) {
		reported, gained, err = k.judgeReport(r.t.Context(), m)
		return err
	})
	r.t.Logf("%s: the meters gained %d Wh, and the database has %d", k.name, gained, reported)
}
