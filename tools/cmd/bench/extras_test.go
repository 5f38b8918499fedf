package main

import "testing"

func TestOnlyAMeasuredCostMeetsItsTarget(t *testing.T) {
	e := extras{idle: spans{cpuSeconds: 5, polls: 2500}}
	for seconds, want := range map[float64]bool{9.5: false, 10: false, 11: true, 12: false} {
		rows, err := e.extraRow("reload", spans{cpuSeconds: seconds, polls: 5000}, 0.25, "")
		if err != nil || rows[0].met != want {
			t.Errorf("%v s gives %+v, %v", seconds, rows, err)
		}
	}
}
