package flow

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config/document"
)

// Mark is what was last published of a node's energy, by this program or by upstream. Its JSON is stored.
type Mark struct {
	Energy *float64 `json:"kwh,omitempty"`
	// BothOffset is by how much the sum of both directions differed from its parts.
	BothOffset float64 `json:"bothOffset,omitempty"`
	// Today is the energy of the day whose date is Day.
	Today *float64 `json:"today,omitempty"`
	Day   string   `json:"day,omitempty"`
}

// usable refuses nonsense, which no total could ever fall back from, and which might overflow so that no total could be stored.
func (m Mark) usable() bool {
	within := func(value *float64, least float64) bool { return value == nil || *value >= least && *value < largest }
	return within(m.Energy, 0) && within(m.Today, -largest) && within(&m.BothOffset, -largest)
}

// keepMark adds a mark to the ledger, until its total takes it.
func (s *Service) keepMark(l *ledger, id string, mark Mark) {
	if mark.usable() {
		l.Marks[fold(id)] = mark
	} else {
		s.Log.Warn("An energy total does not go on from its earlier value, which is negative or too large to be true", "node", id)
	}
}

// readMarks returns the marks in the files that upstream keeps its totals in, by ID in lower case. There may be no such files.
func readMarks(folder string) (map[string]Mark, error) {
	var (
		totals map[string]struct {
			KWh, PeriodStartKWh float64
			PeriodKey           string
			LastCounterKWh      *float64
		}
		peaks map[string]float64
	)
	err := errors.Join(readJSON(filepath.Join(folder, "energy-totals.json"), &totals), readJSON(filepath.Join(folder, "energy-totals-peaks.json"), &peaks))
	marks := map[string]Mark{}
	for id, t := range totals {
		mark := Mark{Today: new(t.KWh - t.PeriodStartKWh), Day: t.PeriodKey}
		if t.LastCounterKWh == nil { // Of a counter, upstream publishes the reading and not this total.
			mark.Energy = &t.KWh
		}
		marks[fold(id)] = mark
	}
	for key, peak := range peaks {
		id, field, _ := strings.Cut(key, "|")
		switch id = fold(strings.TrimPrefix(id, "group:")); field {
		case "energy_in":
			id += laneSuffix
		case "energy":
			peak -= peaks[key+"_in"] // The peak of a two-way node holds both directions.
		default:
			continue
		}
		mark := marks[id]
		mark.Energy = new(max(peak, 0))
		marks[id] = mark
	}
	return marks, err
}

func readJSON(path string, into any) error {
	content, err := config.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	var text string
	if err == nil {
		text, err = document.Text(content)
	}
	if err == nil {
		err = json.Unmarshal([]byte(text), into)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}
