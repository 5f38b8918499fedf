package config

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Problem is an error or a warning about one place in a configuration. It never
// holds a secret.
type Problem struct {
	File string
	// Line counts from 1, and is 0 for the file as a whole.
	Line int
	// Path is the keys that lead to the value, as the user spelt them.
	Path    string
	Message string
	// Missing says that the problem is a setting that has no value.
	Missing bool
}

// String returns "file:line: path: message", without the parts that are unknown.
func (p Problem) String() string {
	where := p.File
	if p.Line > 0 {
		where += ":" + strconv.Itoa(p.Line)
	}
	if p.Path != "" {
		where += ": " + p.Path
	}
	return where + ": " + p.Message
}

// Problems is a list of problems in the order of their lines.
type Problems []Problem

// String returns the problems, one a line.
func (ps Problems) String() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

// InvalidError is the error of a configuration that cannot run.
type InvalidError struct {
	Problems Problems
	// Files is the secret, TLS and profile files that the configuration names, one of which may be the cause.
	Files []string
}

func (e *InvalidError) Error() string { return e.Problems.String() }

// SettingError says that a setting loads but cannot be used, such as one that names
// an unreadable file.
type SettingError struct {
	// Setting is the keys that lead to it, joined by dots.
	Setting string
	Err     error
}

func (e *SettingError) Error() string { return e.Setting + ": " + e.Err.Error() }

func (e *SettingError) Unwrap() error { return e.Err }

// ProblemsOf returns a problem for each of the errors that err joins, with the path
// of its [SettingError] if it has one.
func ProblemsOf(err error) (problems Problems) {
	switch err := err.(type) { //nolint:errorlint // Each branch of the tree is a problem of its own.
	case nil:
	case *SettingError:
		problems = Problems{{Path: err.Setting, Message: err.Err.Error()}}
	case interface{ Unwrap() []error }:
		for _, part := range err.Unwrap() {
			problems = append(problems, ProblemsOf(part)...)
		}
	default:
		problems = Problems{{Message: err.Error()}}
	}
	return problems
}

// path is the keys that lead to a value, in the schema's spelling.
type path []string

func (p path) child(keys ...string) path { return slices.Concat(p, keys) }

// id returns a map key that no other path has. It starts with the ID of each block around the value.
func (p path) id() string {
	id := make([]byte, 0, 64)
	for _, key := range p {
		id = append(binary.AppendUvarint(id, uint64(len(key))), key...)
	}
	return string(id)
}

// place is where a value was written, and under which keys.
type place struct {
	line int
	keys string
}

var plainKey = regexp.MustCompile(`^[\pL\pN_-]+$`)

func (p place) child(key string, line int) place {
	if !plainKey.MatchString(key) {
		key = fmt.Sprintf("%.64q", key)
	}
	if p.keys != "" {
		key = p.keys + "." + key
	}
	return place{line, key}
}

// report collects the problems of one configuration across the steps of loading.
type report struct {
	file             string
	errors, warnings Problems
	places           map[string]place
	// rejected is the paths whose values were dropped with an error.
	rejected map[string]bool
}

func newReport(file string, line int) *report {
	return &report{file: file, places: map[string]place{path{}.id(): {line: line}}, rejected: map[string]bool{}}
}

// at returns the place of a value. One that was never written has the line of
// the nearest block that was.
func (r *report) at(p path) place {
	if written, ok := r.places[p.id()]; ok {
		return written
	}
	parent := r.at(p[:len(p)-1])
	return parent.child(p[len(p)-1], parent.line)
}

func (r *report) problemf(at place, format string, args ...any) Problem {
	return Problem{File: r.file, Line: at.line, Path: at.keys, Message: fmt.Sprintf(format, args...)}
}

// warnMissing warns of a setting that has no value. advice follows "is missing".
func (r *report) warnMissing(at place, advice string) {
	problem := r.problemf(at, "is missing%s", advice)
	problem.Missing = true
	r.warnings = append(r.warnings, problem)
}

func (r *report) warnf(at place, format string, args ...any) {
	r.warnings = append(r.warnings, r.problemf(at, format, args...))
}

func (r *report) errorf(at place, format string, args ...any) {
	r.errors = append(r.errors, r.problemf(at, format, args...))
}

// rejectf reports an error in a value that later steps will not see.
func (r *report) rejectf(p path, format string, args ...any) {
	r.rejected[p.id()] = true
	r.errorf(r.at(p), format, args...)
}

// wasWritten reports whether the document has a value at a path.
func (r *report) wasWritten(p path) bool {
	_, written := r.places[p.id()]
	return written
}

// wasRejected reports whether a value is absent only because of an error that is
// already reported.
func (r *report) wasRejected(p path) bool {
	return r.rejected[p.id()] || len(p) > 0 && r.wasRejected(p[:len(p)-1])
}

// outcome returns the warnings, and an [*InvalidError] if there were errors.
func (r *report) outcome(files ...string) (Problems, error) {
	for _, problems := range []Problems{r.errors, r.warnings} {
		slices.SortFunc(problems, func(a, b Problem) int {
			return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Path, b.Path), cmp.Compare(a.Message, b.Message))
		})
	}
	r.warnings = slices.Compact(r.warnings)
	if len(r.errors) > 0 {
		return r.warnings, &InvalidError{Problems: r.errors, Files: files}
	}
	return r.warnings, nil
}

var quotable = regexp.MustCompile(`^[\w.,#+-]+( ?/ ?[\w#+-]+)*$`)

// butIs returns words that quote a wrong value, if it is plainly one word or a
// choice of words. Wrong indentation can fold the next line, and a secret with
// it, into any value.
func butIs(value any) string {
	switch value.(type) {
	case string, json.Number:
		if text := fmt.Sprint(value); len(text) <= 32 && quotable.MatchString(text) {
			return fmt.Sprintf(", not %q", text)
		}
	}
	return ""
}
