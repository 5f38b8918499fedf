package toolbox

import (
	"context"
	"debug/buildinfo"
	"errors"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"time"
)

var (
	versionPattern   = regexp.MustCompile(`\d+\.\d+\.\d+`)
	buildDatePattern = regexp.MustCompile(`\(devel\).* on (\d{4}-\d\d-\d\d)`)
)

// output ignores the exit code: some programs fail after printing their version.
func output(path string, args ...string) string {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	out, _ := exec.CommandContext(ctx, path, args...).CombinedOutput()
	return string(out)
}

// versionAtLeast checks the first x.y.z that the program prints.
func versionAtLeast(minimum string, args ...string) func(string) error {
	return func(path string) error { return compareVersion(output(path, args...), minimum) }
}

func compareVersion(text, minimum string) error {
	found := versionPattern.FindString(text)
	if found == "" {
		return errors.New("does not tell its version")
	}
	if version.Compare("go"+found, "go"+minimum) < 0 {
		return fmt.Errorf("is version %s, older than %s", found, minimum)
	}
	return nil
}

// moduleAtLeast is for a Go program that does not print its version if `go install` has built it.
func moduleAtLeast(minimum string, args ...string) func(string) error {
	return func(path string) error {
		if info, err := buildinfo.ReadFile(path); err == nil && versionPattern.MatchString(info.Main.Version) {
			return compareVersion(info.Main.Version, minimum)
		}
		return versionAtLeast(minimum, args...)(path)
	}
}

// golangciLintAtLeast judges conda-forge's builds, which have no version, by their date.
func golangciLintAtLeast(minimum, released string) func(string) error {
	return func(path string) error {
		text := output(path, "version")
		built := buildDatePattern.FindStringSubmatch(text)
		if built == nil {
			return compareVersion(text, minimum)
		}
		if built[1] < released {
			return fmt.Errorf("dates from %s, before version %s", built[1], minimum)
		}
		return nil
	}
}

// ntfyAtLeast reads the end of the help, since not every build has a flag for its version.
func ntfyAtLeast(minimum string) func(string) error {
	return func(path string) error {
		_, footer, _ := strings.Cut(output(path, "--help"), "\nntfy ")
		return compareVersion(footer, minimum)
	}
}

// postgresAtLeast checks the major version, since PostgreSQL's have only two numbers.
func postgresAtLeast(major int) func(string) error {
	return func(path string) error {
		var found int
		if _, err := fmt.Sscanf(output(path, "--version"), "postgres (PostgreSQL) %d", &found); err != nil {
			return errors.New("does not tell its version")
		}
		if found < major {
			return fmt.Errorf("is version %d, older than %d", found, major)
		}
		return nil
	}
}

// mosquittoHasWebSockets has the broker read a config whose last line is wrong.
// It never starts, and gets as far as that line only if it knows WebSockets.
func mosquittoHasWebSockets(path string) error {
	if err := Mosquitto.Check(path); err != nil {
		return err
	}
	config, err := os.CreateTemp("", "mosquitto-*.conf")
	if err != nil {
		return err
	}
	defer os.Remove(config.Name())
	_, err = config.WriteString("listener 1883 127.0.0.1\nprotocol websockets\nstop_here true\n")
	if err := errors.Join(err, config.Close()); err != nil {
		return err
	}
	if !strings.Contains(output(path, "-c", config.Name()), "stop_here") {
		return errors.New("was built without WebSockets")
	}
	return nil
}
