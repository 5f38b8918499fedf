# Code generated from model.Config by `go generate ./...`. DO NOT EDIT.

## In a path, {instance} is every key of a map. In a key, it is that name in upper case, with _ for
## all but A-Z and 0-9.

## The values under credentials, and their keys in the companion Secret.
credentials:
  - path: ["mqtt", "username"]
    key: "RPDU2MQTT_MQTT_USERNAME"
  - path: ["mqtt", "password"]
    key: "RPDU2MQTT_MQTT_PASSWORD"
  - path: ["pdus", "{instance}", "username"]
    key: "RPDU2MQTT_PDU_{instance}_USERNAME"
  - path: ["pdu", "username"]
    key: "RPDU2MQTT_PDU_USERNAME"
  - path: ["pdus", "{instance}", "password"]
    key: "RPDU2MQTT_PDU_{instance}_PASSWORD"
  - path: ["pdu", "password"]
    key: "RPDU2MQTT_PDU_PASSWORD"
  - path: ["pdus", "{instance}", "snmpCommunity"]
    key: "RPDU2MQTT_PDU_{instance}_SNMP_COMMUNITY"
  - path: ["pdu", "snmpCommunity"]
    key: "RPDU2MQTT_PDU_SNMP_COMMUNITY"
  - path: ["pdus", "{instance}", "snmpWriteCommunity"]
    key: "RPDU2MQTT_PDU_{instance}_SNMP_WRITE_COMMUNITY"
  - path: ["pdu", "snmpWriteCommunity"]
    key: "RPDU2MQTT_PDU_SNMP_WRITE_COMMUNITY"
  - path: ["pdus", "{instance}", "snmpAuthPassword"]
    key: "RPDU2MQTT_PDU_{instance}_SNMP_AUTH_PASSWORD"
  - path: ["pdu", "snmpAuthPassword"]
    key: "RPDU2MQTT_PDU_SNMP_AUTH_PASSWORD"
  - path: ["pdus", "{instance}", "snmpPrivPassword"]
    key: "RPDU2MQTT_PDU_{instance}_SNMP_PRIV_PASSWORD"
  - path: ["pdu", "snmpPrivPassword"]
    key: "RPDU2MQTT_PDU_SNMP_PRIV_PASSWORD"
  - path: ["hassToken"]
    key: "RPDU2MQTT_HASS_TOKEN"
  - path: ["emoncmsApiKey"]
    key: "RPDU2MQTT_EMONCMS_APIKEY"
  - path: ["webhooks", "{instance}", "url"]
    key: "RPDU2MQTT_WEBHOOK_{instance}_URL"
  - path: ["webhooks", "{instance}", "authorization"]
    key: "RPDU2MQTT_WEBHOOK_{instance}_AUTHORIZATION"
  - path: ["notifications", "{instance}", "url"]
    key: "RPDU2MQTT_NOTIFICATION_{instance}_URL"
  - path: ["notifications", "{instance}", "token"]
    key: "RPDU2MQTT_NOTIFICATION_{instance}_TOKEN"
  - path: ["guiPassword"]
    key: "RPDU2MQTT_GUI_PASSWORD"
  - path: ["users", "{instance}", "password"]
    key: "RPDU2MQTT_USER_{instance}_PASSWORD"
  - path: ["oidcClientSecret"]
    key: "RPDU2MQTT_OIDC_CLIENT_SECRET"
  - path: ["apiKey"]
    key: "RPDU2MQTT_API_KEY"
  - path: ["tokens", "{instance}", "key"]
    key: "RPDU2MQTT_TOKEN_{instance}_KEY"
  - path: ["storageUrl"]
    key: "RPDU2MQTT_STORAGE_URL"
  - path: ["cachePassword"]
    key: "RPDU2MQTT_CACHE_PASSWORD"
  - path: ["plansSecretKey"]
    key: "RPDU2MQTT_PLANS_SECRET_KEY"

## The secrets under config, whose field names may be in any case. An old spelling counts only while
## the section that supersedes it is empty.
config:
  - path: ["MQTT", "Credentials", "Username"]
    key: "RPDU2MQTT_MQTT_USERNAME"
  - path: ["MQTT", "Credentials", "Password"]
    key: "RPDU2MQTT_MQTT_PASSWORD"
  - path: ["Pdus", "{instance}", "Credentials", "Username"]
    key: "RPDU2MQTT_PDU_{instance}_USERNAME"
  - path: ["Pdus", "{instance}", "Credentials", "Password"]
    key: "RPDU2MQTT_PDU_{instance}_PASSWORD"
  - path: ["Pdus", "{instance}", "Snmp", "Community"]
    key: "RPDU2MQTT_PDU_{instance}_SNMP_COMMUNITY"
  - path: ["Pdus", "{instance}", "Snmp", "WriteCommunity"]
    key: "RPDU2MQTT_PDU_{instance}_SNMP_WRITE_COMMUNITY"
  - path: ["Pdus", "{instance}", "Snmp", "AuthPassword"]
    key: "RPDU2MQTT_PDU_{instance}_SNMP_AUTH_PASSWORD"
  - path: ["Pdus", "{instance}", "Snmp", "PrivPassword"]
    key: "RPDU2MQTT_PDU_{instance}_SNMP_PRIV_PASSWORD"
  - path: ["HomeAssistant", "EnergyDashboard", "Token"]
    key: "RPDU2MQTT_HASS_TOKEN"
  - path: ["HomeAssistant", "Token"]
    key: "RPDU2MQTT_HASS_TOKEN"
  - path: ["EmonCMS", "ApiKey"]
    key: "RPDU2MQTT_EMONCMS_APIKEY"
  - path: ["Webhooks", "{instance}", "Url"]
    key: "RPDU2MQTT_WEBHOOK_{instance}_URL"
  - path: ["Webhooks", "{instance}", "Authorization"]
    key: "RPDU2MQTT_WEBHOOK_{instance}_AUTHORIZATION"
  - path: ["Notifications", "{instance}", "Url"]
    key: "RPDU2MQTT_NOTIFICATION_{instance}_URL"
  - path: ["Notifications", "{instance}", "Token"]
    key: "RPDU2MQTT_NOTIFICATION_{instance}_TOKEN"
  - path: ["Gui", "Password"]
    key: "RPDU2MQTT_GUI_PASSWORD"
  - path: ["Gui", "Users", "{instance}", "Password"]
    key: "RPDU2MQTT_USER_{instance}_PASSWORD"
  - path: ["Gui", "Oidc", "ClientSecret"]
    key: "RPDU2MQTT_OIDC_CLIENT_SECRET"
  - path: ["Api", "ApiKey"]
    key: "RPDU2MQTT_API_KEY"
  - path: ["Api", "Tokens", "{instance}", "Key"]
    key: "RPDU2MQTT_TOKEN_{instance}_KEY"
  - path: ["Storage", "Url"]
    key: "RPDU2MQTT_STORAGE_URL"
  - path: ["Cache", "Password"]
    key: "RPDU2MQTT_CACHE_PASSWORD"
  - path: ["PlanStorage", "ObjectStore", "SecretAccessKey"]
    key: "RPDU2MQTT_PLANS_SECRET_KEY"
  - path: ["Mqtt", "Credentials", "Username"]
    key: "RPDU2MQTT_MQTT_USERNAME"
    supersededBy: ["MQTT"]
  - path: ["Mqtt", "Credentials", "Password"]
    key: "RPDU2MQTT_MQTT_PASSWORD"
    supersededBy: ["MQTT"]
  - path: ["PDU", "Credentials", "Username"]
    key: "RPDU2MQTT_PDU_USERNAME"
    supersededBy: ["Pdus"]
  - path: ["PDU", "Credentials", "Password"]
    key: "RPDU2MQTT_PDU_PASSWORD"
    supersededBy: ["Pdus"]
  - path: ["PDU", "Snmp", "Community"]
    key: "RPDU2MQTT_PDU_SNMP_COMMUNITY"
    supersededBy: ["Pdus"]
  - path: ["PDU", "Snmp", "WriteCommunity"]
    key: "RPDU2MQTT_PDU_SNMP_WRITE_COMMUNITY"
    supersededBy: ["Pdus"]
  - path: ["PDU", "Snmp", "AuthPassword"]
    key: "RPDU2MQTT_PDU_SNMP_AUTH_PASSWORD"
    supersededBy: ["Pdus"]
  - path: ["PDU", "Snmp", "PrivPassword"]
    key: "RPDU2MQTT_PDU_SNMP_PRIV_PASSWORD"
    supersededBy: ["Pdus"]
  - path: ["Pdu", "Credentials", "Username"]
    key: "RPDU2MQTT_PDU_USERNAME"
    supersededBy: ["Pdus"]
  - path: ["Pdu", "Credentials", "Password"]
    key: "RPDU2MQTT_PDU_PASSWORD"
    supersededBy: ["Pdus"]
  - path: ["Pdu", "Snmp", "Community"]
    key: "RPDU2MQTT_PDU_SNMP_COMMUNITY"
    supersededBy: ["Pdus"]
  - path: ["Pdu", "Snmp", "WriteCommunity"]
    key: "RPDU2MQTT_PDU_SNMP_WRITE_COMMUNITY"
    supersededBy: ["Pdus"]
  - path: ["Pdu", "Snmp", "AuthPassword"]
    key: "RPDU2MQTT_PDU_SNMP_AUTH_PASSWORD"
    supersededBy: ["Pdus"]
  - path: ["Pdu", "Snmp", "PrivPassword"]
    key: "RPDU2MQTT_PDU_SNMP_PRIV_PASSWORD"
    supersededBy: ["Pdus"]
