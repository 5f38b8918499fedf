package hass

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
)

func FuzzLeftover(f *testing.F) {
	f.Add("rack_A1_outlets_0", []byte(`{"components": {"x": {"platform": "switch", "command_topic": "ours/A1/outlets/0/set"}}}`))
	f.Add("rack_A1", []byte(`{"components": {"x": {"state_topic": "ours/A1/state"}, "y": {}}}`))
	cfg := &config.Effective{Config: new(model.Config)}
	cfg.MQTT.ParentTopic = "ours"
	f.Fuzz(func(t *testing.T, identifier string, payload []byte) {
		found, ours := parseLeftover(cfg, "homeassistant/device/"+identifier+"/config", payload)
		if !ours {
			return
		}
		// What is ours may be deleted, so it has to name a topic of ours.
		if !strings.HasSuffix(identifier, strings.ReplaceAll(found.path, "/", "_")) || !namesTopicBelow("ours/"+found.path+"/", payload) {
			t.Errorf("the document is taken for that of %q", found.path)
		}
	})
}

func namesTopicBelow(prefix string, document []byte) bool {
	for tokens := json.NewDecoder(bytes.NewReader(document)); ; {
		tokens.UseNumber()
		token, err := tokens.Token()
		if text, _ := token.(string); err != nil || strings.HasPrefix(text, prefix) {
			return err == nil
		}
	}
}
