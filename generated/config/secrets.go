// Code generated from model.Config by `go generate ./...`. DO NOT EDIT.

package config

import (
	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"maps"
	"slices"
)

// SecretField is one secret of one configuration.
type SecretField struct {
	Path     []string           // the keys from the root, such as Pdus, rack, Credentials, Password
	Variable string             // as in the env tag, so it may hold {instance}
	Instance string             // the map key that {instance} stands for, or empty
	Carried  bool               // belongs to a setting that is kept but not run
	Hashed   bool               // a save stores its hash
	Value    model.Secret       // as it was when Secrets was called
	Set      func(model.Secret) // changes the configuration in place, its maps included
}

// Secrets lists every secret field of c, set or not, in declaration order and
// with the keys of a map sorted.
func Secrets(c *model.Config) []SecretField {
	var fields []SecretField
	fields = append(fields, SecretField{
		Path: []string{"MQTT", "Credentials", "Username"},
		Set: func(value model.Secret) {
			c.MQTT.Credentials.Username = value
		},
		Value:    c.MQTT.Credentials.Username,
		Variable: "RPDU2MQTT_MQTT_USERNAME",
	})
	fields = append(fields, SecretField{
		Path: []string{"MQTT", "Credentials", "Password"},
		Set: func(value model.Secret) {
			c.MQTT.Credentials.Password = value
		},
		Value:    c.MQTT.Credentials.Password,
		Variable: "RPDU2MQTT_MQTT_PASSWORD",
	})
	for _, key := range slices.Sorted(maps.Keys(c.Pdus)) {
		fields = append(fields, SecretField{
			Instance: key,
			Path:     []string{"Pdus", key, "Credentials", "Username"},
			Set: func(value model.Secret) {
				entry := c.Pdus[key]
				entry.Credentials.Username = value
				c.Pdus[key] = entry
			},
			Value:    c.Pdus[key].Credentials.Username,
			Variable: "RPDU2MQTT_PDU_{instance}_USERNAME",
		})
		fields = append(fields, SecretField{
			Instance: key,
			Path:     []string{"Pdus", key, "Credentials", "Password"},
			Set: func(value model.Secret) {
				entry := c.Pdus[key]
				entry.Credentials.Password = value
				c.Pdus[key] = entry
			},
			Value:    c.Pdus[key].Credentials.Password,
			Variable: "RPDU2MQTT_PDU_{instance}_PASSWORD",
		})
		fields = append(fields, SecretField{
			Instance: key,
			Path:     []string{"Pdus", key, "Snmp", "Community"},
			Set: func(value model.Secret) {
				entry := c.Pdus[key]
				entry.Snmp.Community = value
				c.Pdus[key] = entry
			},
			Value:    c.Pdus[key].Snmp.Community,
			Variable: "RPDU2MQTT_PDU_{instance}_SNMP_COMMUNITY",
		})
		fields = append(fields, SecretField{
			Instance: key,
			Path:     []string{"Pdus", key, "Snmp", "WriteCommunity"},
			Set: func(value model.Secret) {
				entry := c.Pdus[key]
				entry.Snmp.WriteCommunity = value
				c.Pdus[key] = entry
			},
			Value:    c.Pdus[key].Snmp.WriteCommunity,
			Variable: "RPDU2MQTT_PDU_{instance}_SNMP_WRITE_COMMUNITY",
		})
		fields = append(fields, SecretField{
			Instance: key,
			Path:     []string{"Pdus", key, "Snmp", "AuthPassword"},
			Set: func(value model.Secret) {
				entry := c.Pdus[key]
				entry.Snmp.AuthPassword = value
				c.Pdus[key] = entry
			},
			Value:    c.Pdus[key].Snmp.AuthPassword,
			Variable: "RPDU2MQTT_PDU_{instance}_SNMP_AUTH_PASSWORD",
		})
		fields = append(fields, SecretField{
			Instance: key,
			Path:     []string{"Pdus", key, "Snmp", "PrivPassword"},
			Set: func(value model.Secret) {
				entry := c.Pdus[key]
				entry.Snmp.PrivPassword = value
				c.Pdus[key] = entry
			},
			Value:    c.Pdus[key].Snmp.PrivPassword,
			Variable: "RPDU2MQTT_PDU_{instance}_SNMP_PRIV_PASSWORD",
		})
	}
	fields = append(fields, SecretField{
		Path: []string{"HomeAssistant", "Token"},
		Set: func(value model.Secret) {
			c.HomeAssistant.Token = value
		},
		Value:    c.HomeAssistant.Token,
		Variable: "RPDU2MQTT_HASS_TOKEN",
	})
	fields = append(fields, SecretField{
		Path: []string{"EmonCMS", "ApiKey"},
		Set: func(value model.Secret) {
			c.EmonCMS.APIKey = value
		},
		Value:    c.EmonCMS.APIKey,
		Variable: "RPDU2MQTT_EMONCMS_APIKEY",
	})
	for _, key := range slices.Sorted(maps.Keys(c.Webhooks)) {
		fields = append(fields, SecretField{
			Instance: key,
			Path:     []string{"Webhooks", key, "Url"},
			Set: func(value model.Secret) {
				entry := c.Webhooks[key]
				entry.URL = value
				c.Webhooks[key] = entry
			},
			Value:    c.Webhooks[key].URL,
			Variable: "RPDU2MQTT_WEBHOOK_{instance}_URL",
		})
		fields = append(fields, SecretField{
			Instance: key,
			Path:     []string{"Webhooks", key, "Authorization"},
			Set: func(value model.Secret) {
				entry := c.Webhooks[key]
				entry.Authorization = value
				c.Webhooks[key] = entry
			},
			Value:    c.Webhooks[key].Authorization,
			Variable: "RPDU2MQTT_WEBHOOK_{instance}_AUTHORIZATION",
		})
	}
	for _, key := range slices.Sorted(maps.Keys(c.Notifications)) {
		fields = append(fields, SecretField{
			Instance: key,
			Path:     []string{"Notifications", key, "Url"},
			Set: func(value model.Secret) {
				entry := c.Notifications[key]
				entry.URL = value
				c.Notifications[key] = entry
			},
			Value:    c.Notifications[key].URL,
			Variable: "RPDU2MQTT_NOTIFICATION_{instance}_URL",
		})
		fields = append(fields, SecretField{
			Instance: key,
			Path:     []string{"Notifications", key, "Token"},
			Set: func(value model.Secret) {
				entry := c.Notifications[key]
				entry.Token = value
				c.Notifications[key] = entry
			},
			Value:    c.Notifications[key].Token,
			Variable: "RPDU2MQTT_NOTIFICATION_{instance}_TOKEN",
		})
	}
	fields = append(fields, SecretField{
		Path: []string{"Gui", "Password"},
		Set: func(value model.Secret) {
			c.Gui.Password = value
		},
		Value:    c.Gui.Password,
		Variable: "RPDU2MQTT_GUI_PASSWORD",
	})
	if c.Gui.Users != nil {
		for _, key := range slices.Sorted(maps.Keys((*c.Gui.Users))) {
			fields = append(fields, SecretField{
				Hashed:   true,
				Instance: key,
				Path:     []string{"Gui", "Users", key, "Password"},
				Set: func(value model.Secret) {
					entry := (*c.Gui.Users)[key]
					entry.Password = value
					(*c.Gui.Users)[key] = entry
				},
				Value:    (*c.Gui.Users)[key].Password,
				Variable: "RPDU2MQTT_USER_{instance}_PASSWORD",
			})
		}
	}
	fields = append(fields, SecretField{
		Path: []string{"Gui", "Oidc", "ClientSecret"},
		Set: func(value model.Secret) {
			c.Gui.Oidc.ClientSecret = value
		},
		Value:    c.Gui.Oidc.ClientSecret,
		Variable: "RPDU2MQTT_OIDC_CLIENT_SECRET",
	})
	fields = append(fields, SecretField{
		Path: []string{"Api", "ApiKey"},
		Set: func(value model.Secret) {
			c.API.APIKey = value
		},
		Value:    c.API.APIKey,
		Variable: "RPDU2MQTT_API_KEY",
	})
	if c.API.Tokens != nil {
		for _, key := range slices.Sorted(maps.Keys((*c.API.Tokens))) {
			fields = append(fields, SecretField{
				Instance: key,
				Path:     []string{"Api", "Tokens", key, "Key"},
				Set: func(value model.Secret) {
					entry := (*c.API.Tokens)[key]
					entry.Key = value
					(*c.API.Tokens)[key] = entry
				},
				Value:    (*c.API.Tokens)[key].Key,
				Variable: "RPDU2MQTT_TOKEN_{instance}_KEY",
			})
		}
	}
	fields = append(fields, SecretField{
		Path: []string{"Storage", "Url"},
		Set: func(value model.Secret) {
			c.Storage.URL = value
		},
		Value:    c.Storage.URL,
		Variable: "RPDU2MQTT_STORAGE_URL",
	})
	return fields
}
