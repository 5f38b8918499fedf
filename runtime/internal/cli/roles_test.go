package cli

import (
	"log/slog"
	"regexp"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/bridge"
)

func FuzzRoles(f *testing.F) {
	const gap = `[,;\s\v\x{85}\pZ]`
	blank := regexp.MustCompile(`^` + gap + `*$`)
	names := func(words string) func(string) bool {
		return regexp.MustCompile(`(^|` + gap + `)(` + words + `)($|` + gap + `)`).MatchString
	}
	worker, api, ui, operator := names("all|worker|engine|data"), names("all|api"), names("all|ui|gui|web"), names("operator|op")
	for _, list := range []string{"", " ,;", "ALL", "api; Gui,wroker", "wroker", "op", "operator,ui", "data\tweb"} {
		f.Add(list)
	}
	f.Fuzz(func(t *testing.T, list string) {
		lower := strings.ToLower(list)
		want := roleSet{Roles: bridge.Roles{Worker: worker(lower), API: api(lower), UI: ui(lower)}, Operator: operator(lower)}
		if blank.MatchString(list) {
			want.Roles = bridge.AllRoles
		}
		valid := want.Operator != (want.Roles != bridge.Roles{})
		if got, err := parseRoles(list, slog.New(slog.DiscardHandler)); (err == nil) != valid || valid && got != want {
			t.Errorf("got %+v and %v, want %+v", got, err, want)
		}
	})
}
