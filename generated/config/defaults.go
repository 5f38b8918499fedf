// Code generated from model.Config by `go generate ./...`. DO NOT EDIT.

package config

import "github.com/rpdu2mqtt/rpdu2mqtt/model"

// ApplyDefaults gives each unset field that has a default its default, in place,
// also in the entries of maps. It adds no entry, and a second call changes nothing.
func ApplyDefaults(c *model.Config) {
	defaultMQTT(&c.MQTT)
	for key, entry := range c.Pdus {
		defaultPdu(&entry)
		c.Pdus[key] = entry
	}
	defaultHomeAssistant(&c.HomeAssistant)
	defaultPrometheus(&c.Prometheus)
	defaultEmonCMS(&c.EmonCMS)
	defaultOverrides(&c.Overrides)
	for key, entry := range c.Equipment {
		defaultEquipment(&entry)
		c.Equipment[key] = entry
	}
	defaultCapacity(&c.Capacity)
	for key, entry := range c.Automations {
		defaultAutomation(&entry)
		c.Automations[key] = entry
	}
	for key, entry := range c.Webhooks {
		defaultWebhook(&entry)
		c.Webhooks[key] = entry
	}
	for key, entry := range c.Notifications {
		defaultNotificationTarget(&entry)
		c.Notifications[key] = entry
	}
	defaultGui(&c.Gui)
	defaultAPI(&c.API)
	defaultStorage(&c.Storage)
	defaultHealth(&c.Health)
	defaultLogging(&c.Logging)
	defaultOperator(&c.Operator)
	defaultDebug(&c.Debug)
}

func defaultMQTT(c *model.MQTT) {
	defaultBrokerConnection(&c.Connection)
	if c.ParentTopic == "" {
		c.ParentTopic = "rPDU2MQTT"
	}
	if c.ClientID == "" {
		c.ClientID = "rpdu2mqtt"
	}
	if c.KeepAlive == 0 {
		c.KeepAlive = 60
	}
	if c.PublishTimeoutSeconds == 0 {
		c.PublishTimeoutSeconds = 15
	}
	if c.LastWill == nil {
		c.LastWill = new(true)
	}
	if c.MessageTimestamp == "" {
		c.MessageTimestamp = "None"
	}
	if c.Qos == nil {
		c.Qos = new(int32(1))
	}
}

func defaultBrokerConnection(c *model.BrokerConnection) {
	if c.Timeout == 0 {
		c.Timeout = 15
	}
	if c.ValidateCertificate == nil {
		c.ValidateCertificate = new(true)
	}
}

func defaultPdu(c *model.Pdu) {
	defaultPduConnection(&c.Connection)
	defaultSnmp(&c.Snmp)
	if c.PollInterval == 0 {
		c.PollInterval = 5
	}
}

func defaultPduConnection(c *model.PduConnection) {
	if c.Timeout == 0 {
		c.Timeout = 15
	}
	if c.ValidateCertificate == nil {
		c.ValidateCertificate = new(true)
	}
}

func defaultSnmp(c *model.Snmp) {
	if c.Version == "" {
		c.Version = "v2c"
	}
	if c.AuthProtocol == "" {
		c.AuthProtocol = "SHA"
	}
	if c.PrivProtocol == "" {
		c.PrivProtocol = "AES"
	}
}

func defaultHomeAssistant(c *model.HomeAssistant) {
	if c.DiscoveryTopic == "" {
		c.DiscoveryTopic = "homeassistant"
	}
	if c.DiscoveryRetain == nil {
		c.DiscoveryRetain = new(true)
	}
	if c.SensorExpireAfterSeconds == nil {
		c.SensorExpireAfterSeconds = new(int32(300))
	}
	if c.GroupMemberNameTemplate == "" {
		c.GroupMemberNameTemplate = "{device} — Outlet {number} ({outlet})"
	}
	if c.GroupMemberObjectIDTemplate == "" {
		c.GroupMemberObjectIDTemplate = "{serial}_outlet_{number}"
	}
}

func defaultPrometheus(c *model.Prometheus) {
	if c.Port == 0 {
		c.Port = 9184
	}
	if c.MetricNameTemplate == "" {
		c.MetricNameTemplate = "rpdu2mqtt_{type}"
	}
	if len(c.Labels) == 0 {
		c.Labels = []model.MetricLabel{"device", "source", "units"}
	}
	defaultPushgateway(&c.Pushgateway)
	if c.FlowSeries == nil {
		c.FlowSeries = new(true)
	}
}

func defaultPushgateway(c *model.Pushgateway) {
	if c.Job == "" {
		c.Job = "rpdu2mqtt"
	}
}

func defaultEmonCMS(c *model.EmonCMS) {
	if c.Transport == "" {
		c.Transport = "Http"
	}
	if c.Node == "" {
		c.Node = "rpdu2mqtt"
	}
	if c.Path == "" {
		c.Path = "input/post"
	}
	if c.InputNameTemplate == nil {
		c.InputNameTemplate = new("{device}_{source}_{type}")
	}
	if c.MqttBaseTopic == "" {
		c.MqttBaseTopic = "emon"
	}
	if c.MqttTopicTemplate == "" {
		c.MqttTopicTemplate = "{base}/{node}"
	}
}

func defaultOverrides(c *model.Overrides) {
	defaultOverride(&c.PDU)
	for key, entry := range c.Devices {
		defaultDeviceOverride(&entry)
		c.Devices[key] = entry
	}
	for key, entry := range c.Measurements {
		defaultOverride(&entry)
		c.Measurements[key] = entry
	}
	defaultGroupOverrides(&c.OneviewGroups)
}

func defaultOverride(c *model.Override) {
	if c.Enabled == nil {
		c.Enabled = new(true)
	}
}

func defaultDeviceOverride(c *model.DeviceOverride) {
	if c.Enabled == nil {
		c.Enabled = new(true)
	}
	for key, entry := range c.Outlets {
		defaultOutletOverride(&entry)
		c.Outlets[key] = entry
	}
}

func defaultOutletOverride(c *model.OutletOverride) {
	if c.Enabled == nil {
		c.Enabled = new(true)
	}
}

func defaultGroupOverrides(c *model.GroupOverrides) {
	for key, entry := range c.Overrides {
		defaultOverride(&entry)
		c.Overrides[key] = entry
	}
	for key, entry := range c.Measurements {
		defaultOverride(&entry)
		c.Measurements[key] = entry
	}
}

func defaultEquipment(c *model.Equipment) {
	if c.OffSeconds == nil {
		c.OffSeconds = new(int32(10))
	}
}

func defaultCapacity(c *model.Capacity) {
	if c.ContinuousLimit == 0 {
		c.ContinuousLimit = 80
	}
}

func defaultAutomation(c *model.Automation) {
	if c.MaxAttempts == 0 {
		c.MaxAttempts = 3
	}
}

func defaultWebhook(c *model.Webhook) {
	if c.Method == "" {
		c.Method = "POST"
	}
	if c.ContentType == "" {
		c.ContentType = "application/json"
	}
}

func defaultNotificationTarget(c *model.NotificationTarget) {
	if c.Type == "" {
		c.Type = "Webhook"
	}
}

func defaultGui(c *model.Gui) {
	if c.Port == 0 {
		c.Port = 8080
	}
	if c.AuthType == "" {
		c.AuthType = "Basic"
	}
	if c.Username == "" {
		c.Username = "admin"
	}
	if c.Users != nil {
		for key, entry := range *c.Users {
			defaultUser(&entry)
			(*c.Users)[key] = entry
		}
	}
	defaultOidc(&c.Oidc)
	if c.ShowProjectLink == nil {
		c.ShowProjectLink = new(true)
	}
}

func defaultUser(c *model.User) {
	if c.Role == "" {
		c.Role = "viewer"
	}
}

func defaultOidc(c *model.Oidc) {
	for key, entry := range c.GroupRoles {
		defaultGrant(&entry)
		c.GroupRoles[key] = entry
	}
	if c.GroupsClaim == "" {
		c.GroupsClaim = "groups"
	}
	if c.Scopes == "" {
		c.Scopes = "openid profile email"
	}
	if c.CallbackPath == "" {
		c.CallbackPath = "/signin-oidc"
	}
}

func defaultGrant(c *model.Grant) {
	if c.Role == "" {
		c.Role = "viewer"
	}
}

func defaultAPI(c *model.API) {
	if c.Port == 0 {
		c.Port = 8082
	}
	if c.Tokens != nil {
		for key, entry := range *c.Tokens {
			defaultToken(&entry)
			(*c.Tokens)[key] = entry
		}
	}
}

func defaultToken(c *model.Token) {
	if c.Role == "" {
		c.Role = "viewer"
	}
}

func defaultStorage(c *model.Storage) {
	if c.Enabled == nil {
		c.Enabled = new(true)
	}
	defaultRetention(&c.Retention)
}

func defaultRetention(c *model.Retention) {
	if c.MinuteDays == 0 {
		c.MinuteDays = 2
	}
	if c.HourDays == 0 {
		c.HourDays = 730
	}
	if c.AuditDays == 0 {
		c.AuditDays = 730
	}
}

func defaultHealth(c *model.Health) {
	if c.Enabled == nil {
		c.Enabled = new(true)
	}
	if c.Port == 0 {
		c.Port = 8081
	}
}

func defaultLogging(c *model.Logging) {
	defaultConsoleLog(&c.Console)
	defaultFileLog(&c.File)
	defaultSyslogLog(&c.Syslog)
}

func defaultConsoleLog(c *model.ConsoleLog) {
	if c.Enabled == nil {
		c.Enabled = new(true)
	}
	if c.Severity == "" {
		c.Severity = "Information"
	}
	if c.Format == "" {
		c.Format = "[{Timestamp:HH:mm:ss} {Level:u3}] {Message:lj}{NewLine}{Exception}"
	}
}

func defaultFileLog(c *model.FileLog) {
	if c.Severity == "" {
		c.Severity = "Information"
	}
	if c.Format == "" {
		c.Format = "[{Timestamp:HH:mm:ss} {Level:u3}] {Message:lj}{NewLine}{Exception}"
	}
	if c.FileRollover == "" {
		c.FileRollover = "Day"
	}
	if c.FileRetention == nil {
		c.FileRetention = new(int32(30))
	}
}

func defaultSyslogLog(c *model.SyslogLog) {
	if c.Severity == "" {
		c.Severity = "Information"
	}
	if c.Format == "" {
		c.Format = "[{Timestamp:HH:mm:ss} {Level:u3}] {Message:lj}{NewLine}{Exception}"
	}
	if c.Port == 0 {
		c.Port = 514
	}
	if c.Protocol == "" {
		c.Protocol = "UDP"
	}
	if c.AppName == "" {
		c.AppName = "rPDU2MQTT"
	}
}

func defaultOperator(c *model.Operator) {
	if c.CheckForUpdates == nil {
		c.CheckForUpdates = new(true)
	}
	if c.CheckIntervalHours == nil {
		c.CheckIntervalHours = new(int32(6))
	}
	if c.Policy == "" {
		c.Policy = "Minor"
	}
}

func defaultDebug(c *model.Debug) {
	if c.PublishMessages == nil {
		c.PublishMessages = new(true)
	}
}
