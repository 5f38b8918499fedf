package bridge

import (
	"fmt"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/records"
)

func TestABridgeThatGetsItsDatabaseLateLoadsItsRecords(t *testing.T) {
	const dryRun = "Debug: {PublishMessages: false}\n"
	table := func(b *Bridge) records.Table[int] { return records.Table[int]{Store: b.parts.rack.records, Kind: "n"} }
	for name, steps := range map[string][]string{
		"without a configuration":   {"Logging: 7", ""},
		"in a dry run":              {dryRun, ""},
		"a dry run after waiting":   {"Logging: 7", dryRun, ""},
		"a dry run that is changed": {dryRun, dryRun + "MQTT: {ParentTopic: other}", ""},
	} {
		t.Run(name, func(t *testing.T) {
			stored := settings + fmt.Sprintf("Storage: {Directory: %q}\n", t.TempDir())
			t.Run("before", func(t *testing.T) {
				b, _ := start(t, stored, Options{})
				b.parts.rack.records.Await(t.Context())
				table(b).Put("a", 1)
			})
			b, from := start(t, stored+steps[0], Options{WaitForConfig: true})
			for _, more := range steps[1:] {
				if b.store.Config().DryRun() && b.parts.rack.records.Await(t.Context()) {
					table(b).Put("a", 2)
				}
				from.text = stored + more
				if err := b.Reload(t.Context()); err != nil {
					t.Fatal(err)
				}
			}
			b.parts.rack.records.Await(t.Context())
			if all := table(b).All(); all["a"] != 1 {
				t.Errorf("it has loaded %v", all)
			}
		})
	}
}

func TestADryRunInBetweenKeepsTheRecords(t *testing.T) {
	b, from := start(t, settings, Options{})
	table := records.Table[int]{Store: b.parts.rack.records, Kind: "n"}
	table.Store.Await(t.Context())
	table.Put("a", 1)
	for _, more := range []string{"Debug: {PublishMessages: false}", ""} {
		from.text = settings + more
		if err := b.Reload(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	if all := table.All(); all["a"] != 1 {
		t.Errorf("it has %v", all)
	}
}
