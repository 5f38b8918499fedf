package update

import (
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

func FuzzImage(f *testing.F) {
	f.Add("registry.example:5000/tools/rpdu2mqtt:v3.0.9@sha256:00", "3.0.10 v3.1.0 4.0.0 3.0.11-rc.1 latest")
	f.Fuzz(func(t *testing.T, reference, tags string) {
		i := parseImage(reference)
		if !strings.HasPrefix(reference, i.repository) || strings.ContainsAny(i.tag, "/:@") {
			t.Fatalf("got %+v", i)
		}
		running, ok := parseRelease(i.tag)
		if !ok {
			return
		}
		next := running.newest(strings.Fields(tags), model.UpdatePatch)
		line := func(tag string) string { return strings.TrimPrefix(tag[:strings.LastIndex(tag, ".")], "v") }
		if line(next.tag) != line(i.tag) || next.version.Patch() < running.version.Patch() || strings.ContainsAny(next.tag, "-+") {
			t.Errorf("%s is taken for a patch of %s", next.tag, i.tag)
		}
	})
}
