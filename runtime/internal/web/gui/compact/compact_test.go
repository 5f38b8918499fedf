package compact

import (
	"encoding/json"
	"testing"
)

type part struct {
	Size int `json:"size,omitempty"`
}

type row struct {
	part
	Name  string   `json:"name"`
	Watts *float64 `json:"watts"`
}

type table struct {
	Rows []row `json:"rows"`
}

func wantJSON(t *testing.T, value any, want string) {
	t.Helper()
	if got, err := json.Marshal(value); string(got) != want {
		t.Errorf("got  %s (%v)\nwant %s", got, err, want)
	}
}

func TestColumnsLeaveOutWhatRepeats(t *testing.T) {
	rows := []row{{Name: "rack-é1"}, {Name: "rack-é2"}, {Name: "rack-3"}, {part{7}, "x", new(1.5)}}
	wantJSON(t, Columns(table{rows}), `{"fields":{"rows":{"lengths":[4],"items":{"fields":{`+
		`"name":{"values":["rack-é1","é2","3","x"],"shared":[0,5,5,0]},`+
		`"size":{"values":[null,7],"runs":[-3,1]},"watts":{"values":[null,1.5],"runs":[3,1]}}}}}}`)
	wantJSON(t, Columns(table{}), `{"fields":{"rows":{"values":[null],"runs":[1]}}}`)
}

func TestAPatchHasOnlyWhatChanged(t *testing.T) {
	old := table{[]row{{part{1}, "a", new(1.0)}, {part{2}, "b", new(2.0)}}}
	for want, rows := range map[string][]row{
		`null`: {{part{1}, "a", new(1.0)}, {part{2}, "b", new(2.0)}},
		`{"rows":{"1":{"name":["c"],"size":[],"watts":[null]}}}`: {old.Rows[0], {Name: "c"}},
		`{"rows":[[{"size":2,"name":"b","watts":2}]]}`:           old.Rows[1:],
		`{"rows":[null]}`: nil,
	} {
		patch, short := Patch(&old, &table{rows})
		if wantJSON(t, patch, want); !short {
			t.Errorf("%s is not short", want)
		}
	}
	if _, short := Patch(&old, &table{make([]row, longList+1)}); short {
		t.Error("a patch with a new long list is short")
	}
}
