package hass

import (
	"cmp"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

const (
	plainValue = "{{ value }}"
	// alarmTemplate agrees with [pdu.Alarm.Active].
	alarmTemplate = "{{ 'OFF' if value in ['none', 'clear'] else 'ON' }}"
	// poweredTemplate agrees with [pdu.OutletState.Powered]. None is Home Assistant's unknown.
	poweredTemplate = "{{ 'on' if value in ['on', 'on2off', 'rebootOn'] else 'off' if value in ['off', 'off2on', 'rebootOff'] else 'None' }}"
)

// expiring completes a component whose state Home Assistant should forget in time.
func (b *builder) expiring(c component) component {
	c.ExpireAfter = new(max(*b.cfg.HomeAssistant.SensorExpireAfterSeconds, 0))
	c.ForceUpdate = new(false)
	return c
}

// rare makes Home Assistant leave a new entity disabled, and keep it off its automatic dashboards.
func rare(c component) component {
	c.EnabledByDefault, c.EntityCategory = new(false), cmp.Or(c.EntityCategory, "diagnostic")
	return c
}

func (b *builder) alarm(name string, topics naming.AlarmTopics) component {
	return b.expiring(component{
		Platform: "binary_sensor", Name: name, DeviceClass: "problem", EntityCategory: "diagnostic",
		StateTopic: topics.State, JSONAttributesTopic: topics.Attributes,
		ValueTemplate: alarmTemplate, PayloadOn: "ON", PayloadOff: "OFF",
	})
}

func (b *builder) outletState(outlet *naming.Source) component {
	return b.expiring(component{
		Platform: "binary_sensor", Name: "State", StateTopic: outlet.Below(naming.StateSuffix),
		ValueTemplate: poweredTemplate, PayloadOn: "on", PayloadOff: "off",
	})
}

func outletSwitch(name string, outlet *naming.Source) component {
	return component{
		Platform: "switch", Name: name, DeviceClass: "outlet",
		StateTopic: outlet.Below(naming.StateSuffix), CommandTopic: outlet.Topic + "/" + naming.SetLevel,
		ValueTemplate: poweredTemplate, StateOn: "on", StateOff: "off", PayloadOn: "on", PayloadOff: "off",
	}
}

func button(name, topic, payload, deviceClass string) component {
	return component{
		Platform: "button", Name: name, DeviceClass: deviceClass, EntityCategory: "diagnostic",
		CommandTopic: topic, PayloadPress: payload,
	}
}

func setting(platform, name, topic string) component {
	return rare(component{
		Platform: platform, Name: name, EntityCategory: "config",
		StateTopic: topic, CommandTopic: topic + "/" + naming.SetLevel,
	})
}

func delay(name, topic string, limits pdu.Limits) component {
	c := setting("number", name, topic)
	c.Min, c.Max, c.Step, c.Unit, c.Mode = new(0), limits.MaxDelaySeconds, 1, "s", "box"
	return c
}

// addOutletControls adds an entity for each action that the outlet has. Its ID ends in the action's name.
func (b *builder) addOutletControls(doc *document, outlet *naming.Source, actions pdu.Actions, limits pdu.Limits, objectPrefix string) {
	powerOn := setting("select", "Power-On Action", outlet.Below(naming.PowerOnActionSuffix))
	powerOn.Options = pdu.PowerOnActions
	controls := map[pdu.Action]component{
		pdu.Reboot:           button("Reboot", outlet.Topic+"/"+naming.RebootLevel, "PRESS", "restart"),
		pdu.ResetEnergy:      rare(button("Reset Statistics", outlet.Topic+"/"+naming.ResetLevel, "PRESS", "")),
		pdu.SetOnDelay:       delay("On Delay", outlet.Below(naming.OnDelaySuffix), limits),
		pdu.SetOffDelay:      delay("Off Delay", outlet.Below(naming.OffDelaySuffix), limits),
		pdu.SetRebootDelay:   delay("Reboot Delay", outlet.Below(naming.RebootDelaySuffix), limits),
		pdu.SetPowerOnAction: powerOn,
	}
	if actions.Has(pdu.SwitchOn) && actions.Has(pdu.SwitchOff) {
		b.add(doc, outlet.Identifier+"_switch", objectPrefix+"_switch", outletSwitch("Switch", outlet))
	} else { // A switch would offer both ways.
		controls[pdu.SwitchOn] = button("Turn On", outlet.Topic+"/"+naming.SetLevel, "on", "")
		controls[pdu.SwitchOff] = button("Turn Off", outlet.Topic+"/"+naming.SetLevel, "off", "")
	}
	for action, c := range controls {
		if id := outlet.Identifier + "_" + string(action); actions.Has(action) {
			b.add(doc, id, id, c)
		}
	}
	b.addDelayedButtons(doc, outlet.Identifier, objectPrefix, outlet.Topic+"/"+naming.SetLevel, actions)
}

var delayedButtons = map[pdu.Action]string{
	pdu.DelayedOn: "Delayed On", pdu.DelayedOff: "Delayed Off", pdu.DelayedReboot: "Delayed Reboot", pdu.Cancel: "Cancel Delayed Command",
}

// addDelayedButtons adds a button for each of the [pdu.DelayActions] that an outlet or group has.
func (b *builder) addDelayedButtons(doc *document, identifier, objectPrefix, topic string, actions pdu.Actions) {
	for _, action := range pdu.DelayActions {
		if name := delayedButtons[action]; actions.Has(action) {
			b.add(doc, identifier+"_"+string(action), objectPrefix+"_"+name, rare(button(name, topic, string(action), "")))
		}
	}
}
