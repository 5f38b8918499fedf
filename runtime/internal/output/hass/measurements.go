package hass

import (
	"regexp"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

var wordBoundary = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)

// measurementName returns the user's name for a measurement, or else its type in separate words.
func measurementName(m *naming.Measurement) string {
	return naming.FirstText(m.OwnName, wordBoundary.ReplaceAllString(naming.TypeInWords(m.Type), "$1 $2"))
}

func (b *builder) sensor(name string, owner *naming.Name, m *naming.Measurement, template string) component {
	c := component{Platform: "sensor", Name: name, StateTopic: owner.Below(m.Suffix), ValueTemplate: template}
	t, _ := pdu.TypeOf(m.Type)
	if t.Kind == pdu.Binary {
		c.Platform, c.PayloadOn, c.PayloadOff = "binary_sensor", "1", "0"
	} else {
		c.DeviceClass, c.StateClass, c.Unit = classify(m.Type, m.Units)
	}
	if t.Detail {
		c = rare(c)
	}
	return b.expiring(c)
}

func (b *builder) numberTemplate() string {
	if b.cfg.MQTT.MessageTimestamp == model.TimestampPayload {
		return "{{ value_json.value }}"
	}
	return plainValue
}

// addMeasurements adds a sensor, and an alarm where there is one, for each
// measurement of a source. Their names start with namePrefix.
func (b *builder) addMeasurements(doc *document, source *naming.Source, device *pdu.Device, namePrefix, objectPrefix string) {
	template, ofOutlet := b.numberTemplate(), source.Number > 0
	for i := range source.Measurements {
		m := &source.Measurements[i]
		id, objectID, name := m.Identifier(&source.Name), objectPrefix+"_"+m.Object(), namePrefix+measurementName(m)
		sensor, alarm := b.sensor(name, &source.Name, m, template), b.alarm(name+" Alarm", source.AlarmTopics(m.Alarm))
		t, _ := pdu.TypeOf(m.Type)
		// An outlet has the voltage of its phase, and its own alarm covers those of its measurements.
		if ofOutlet && t.Name == pdu.Voltage {
			sensor = rare(sensor)
		}
		if ofOutlet || t.Detail {
			alarm = rare(alarm)
		}
		b.add(doc, id, objectID, sensor)
		if source.Measured(device, m).HasAlarm {
			b.add(doc, id+"_alarm", objectID+"_alarm", alarm)
		}
	}
}
