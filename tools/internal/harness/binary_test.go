package harness

import (
	"debug/buildinfo"
	"fmt"
	"os/exec"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
)

func TestMain(m *testing.M) { Main(m) }

func requireRaceDetector(t *testing.T) {
	t.Helper()
	if !*DetectRaces || !haveCCompiler() {
		t.Skip("the race detector is turned off, or there is no C compiler")
	}
}

func TestOnlyTheBridgeGetsTheRaceDetector(t *testing.T) {
	requireRaceDetector(t)
	for command, want := range map[string]bool{"demo": true, "simulate": false} {
		info, err := buildinfo.ReadFile(Run(t, nil, command, "--help").cmd.Path)
		Must(t, err)
		if got := slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}); got != want {
			t.Errorf("%s has the race detector: %v, want %v", command, got, want)
		}
	}
}

// errorRecorder is a test that keeps its errors in place of failing.
type errorRecorder struct {
	testing.TB
	errors string
}

func (r *errorRecorder) Errorf(format string, args ...any) { r.errors += fmt.Sprintf(format, args...) }

func TestADataRaceFailsTheTestThatStartedTheProcess(t *testing.T) {
	requireRaceDetector(t)
	var recorder errorRecorder
	t.Run("racy", func(t *testing.T) {
		recorder.TB = t
		Start(&recorder, exec.Command("go", "run", "-race", "./testdata/racy")).Wait()
	})
	if !strings.Contains(recorder.errors, "data race") {
		t.Errorf("the test's errors are %q, want one about the data race", recorder.errors)
	}
}
