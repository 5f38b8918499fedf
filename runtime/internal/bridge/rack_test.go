package bridge

import (
	"fmt"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/records"
)

func TestABridgeThatWaitedForItsConfigurationLoadsItsRecords(t *testing.T) {
	stored := settings + fmt.Sprintf("Storage: {Directory: %q}\n", t.TempDir())
	t.Run("before", func(t *testing.T) {
		b, _ := start(t, stored, Options{})
		b.parts.rack.records.Await(t.Context())
		if err := b.parts.storage.SaveRecords(t.Context(), map[records.Key]string{{Kind: "n", Name: "a"}: "1"}); err != nil {
			t.Fatal(err)
		}
	})
	b, from := start(t, "Logging: 7", Options{WaitForConfig: true})
	if _, err := b.parts.storage.LoadRecords(t.Context()); err == nil {
		t.Error("a bridge without a configuration claims to know its records")
	}
	from.text = stored
	if err := b.Reload(t.Context()); err != nil {
		t.Fatal(err)
	}
	b.parts.rack.records.Await(t.Context())
	if all := (records.Table[int]{Store: b.parts.rack.records, Kind: "n"}).All(); all["a"] != 1 {
		t.Errorf("it has loaded %v", all)
	}
}
