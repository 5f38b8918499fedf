// Code generated from model.Config by `go generate ./...`. DO NOT EDIT.

/** Config is the whole configuration: a config.yaml, or the spec of an RpduConfig. */
export interface Config {
  /**
   * The broker that readings are published to and commands come from. Home Assistant needs
   * one; Prometheus and the web interface do not.
   */
  MQTT?: MQTT;
  /**
   * The PDUs to poll, by instance name. The one named "default", or else the first, is the
   * primary.
   */
  Pdus?: Record<string, Pdu>;
  /** Announces devices and entities to Home Assistant through MQTT discovery. */
  HomeAssistant?: HomeAssistant;
  /** Exports readings as Prometheus metrics. */
  Prometheus?: Prometheus;
  /** Sends readings to EmonCMS. */
  EmonCMS?: EmonCMS;
  /** Renames or hides devices, outlets, measurements and groups, on all instances. */
  Overrides?: Overrides;
  /**
   * Vendor profiles of your own for SNMP devices, each as YAML text under its name. They are
   * detected like the built-in ones, and replace one that has the same name.
   */
  SnmpProfiles?: Record<string, string>;
  /**
   * The servers, switches and other things in the rack, each with the outlets that feed it.
   * The key may hold letters, digits, _ and -.
   */
  Equipment?: Record<string, Equipment>;
  /** The ratings of phases and breakers, and the PDUs that stand in for each other. */
  Capacity?: Capacity;
  /** What the bridge does by itself, each as a trigger and steps under a name of your choice. */
  Automations?: Record<string, Automation>;
  /** The requests that the steps of automations can send, each under a name of your choice. */
  Webhooks?: Record<string, Webhook>;
  /** Where notifications are sent, each under a name of your choice. */
  Notifications?: Record<string, NotificationTarget>;
  /** The web interface. */
  Gui?: Gui;
  /** The REST API. */
  Api?: API;
  /** Keeps history, energy and the audit trail in a database. It needs no set-up. */
  Storage?: Storage;
  /** The price of energy, for the costs in reports. */
  Tariff?: Tariff;
  /** The liveness and readiness endpoints. */
  Health?: Health;
  /** Where log messages go. */
  Logging?: Logging;
  /**
   * Checks for new releases and updates the bridge's Deployment. It works only in an
   * RpduConfig.
   */
  Operator?: Operator;
  /** Options for testing a configuration. */
  Debug?: Debug;
  /**
   * How power flows from the grid, solar and batteries to the outlets. A wrong setting here
   * gives a warning, and turns off only its own part.
   */
  EnergyFlow?: EnergyFlow;
  /** The Modbus devices that sources of the energy flow read. */
  Modbus?: Modbus;
  /** Upstream's stores of history. This bridge uses Storage. Kept, but has no effect. */
  History?: unknown;
  /** Upstream's Redis cache. This bridge keeps its totals in Storage. Kept, but has no effect. */
  Cache?: unknown;
  /** Settings of .NET plugins. Kept, but has no effect. */
  Plugins?: unknown;
  /** Where floor plans are stored. Kept, but has no effect. */
  PlanStorage?: unknown;
  /**
   * Integrations that are turned off in upstream. Here they still run. Kept, but has no
   * effect.
   */
  DisabledIntegrations?: unknown;
  /**
   * A list of the original rPDU2MQTT's plugins that are turned off. With "vertiv", Geist PDUs
   * are read but never written to. With "emoncms", nothing is sent to EmonCMS.
   */
  DisabledPlugins?: unknown;
  /**
   * An old spelling of MQTT.
   * @deprecated
   */
  Mqtt?: unknown;
  /**
   * The single PDU of releases up to 1.0.0.
   * @deprecated
   */
  PDU?: unknown;
  /**
   * The single PDU of releases up to 1.0.0.
   * @deprecated
   */
  Pdu?: unknown;
}

export interface MQTT {
  /** How to reach the broker. */
  Connection?: BrokerConnection;
  /** The login at the broker. */
  Credentials?: BrokerCredentials;
  /**
   * The root of the topic tree. It may have several levels, and no wildcard.
   * @defaultValue "rPDU2MQTT"
   */
  ParentTopic?: string;
  /**
   * The prefix of the MQTT client ID. The bridge appends a random UUID.
   * @defaultValue "rpdu2mqtt"
   */
  ClientID?: string;
  /**
   * The MQTT keep-alive interval: how long the connection may be idle before the bridge sends
   * a ping. Unit: s.
   * @defaultValue 60
   */
  KeepAlive?: number;
  /**
   * How long to wait for the broker to acknowledge a message. Unit: s.
   * @defaultValue 15
   */
  PublishTimeoutSeconds?: number;
  /**
   * Publishes online or offline to the Status topic. If the bridge crashes, the broker
   * publishes offline as its last will.
   * @defaultValue true
   */
  LastWill?: boolean;
  /**
   * Adds the time of the reading to messages: as the MQTT 5 user property "timestamp", or by
   * turning measurements into JSON with "value" and "timestamp".
   * @defaultValue "None"
   */
  MessageTimestamp?: TimestampMode | "";
  /**
   * The MQTT quality of service (QoS) of periodic readings. At 0 the broker sends no
   * acknowledgements, which saves CPU time and traffic, and the next poll replaces a lost
   * message. Status, discovery and the echo of a command always use 1.
   * @defaultValue 1
   */
  Qos?: number;
  /**
   * Publishes a reading only when it has changed. All readings are still sent when the bridge
   * connects, when Home Assistant starts, and often enough that its sensors do not expire.
   */
  PublishOnChange?: boolean;
  /** Profiles for importing MQTT topics into the energy-flow graph. Kept, but has no effect. */
  ImportProfiles?: unknown;
}

export interface BrokerConnection {
  /**
   * The broker's name or address. A URL or host:port also sets Scheme and Port. Leave it empty
   * to run without MQTT.
   */
  Host?: string;
  /**
   * The broker's port. If unset, it depends on Scheme: mqtt 1883, mqtts 8883, ws 8000, wss
   * 8884.
   */
  Port?: number;
  /**
   * The transport. If unset, it depends on Port: mqtts for 8883, ws for 8000, wss for 8884,
   * and mqtt for any other. WebSockets use the path in Host, or else /mqtt.
   */
  Scheme?: BrokerScheme | "";
  /**
   * How long to wait for a connection to the broker. Unit: s.
   * @defaultValue 15
   */
  Timeout?: number;
  /**
   * Checks the server's TLS certificate. False accepts any certificate.
   * @defaultValue true
   */
  ValidateCertificate?: boolean;
  /** A PEM file with the certificates to trust, in place of the system's. */
  CaFile?: string;
  /**
   * A Secret in the RpduConfig's namespace whose ca.crt holds the certificates to trust, such
   * as the copy that an RpduProjection makes. While it is missing, the connection fails.
   */
  CaSecret?: string;
  /** The name to expect in the server's certificate, if it differs from Host. */
  ServerName?: string;
  /**
   * Also accepts what old devices offer: TLS 1.0 and 1.1, RSA key exchange, weak ciphers, and
   * a certificate that has only a common name.
   */
  LegacyTls?: boolean;
  /** A PEM file with the client certificate to present. Needs KeyFile. */
  CertFile?: string;
  /** A PEM file with the private key of CertFile. */
  KeyFile?: string;
}

export type BrokerScheme = "mqtt" | "mqtts" | "ws" | "wss";

export interface BrokerCredentials {
  /** The user name at the broker. A secret, also read from RPDU2MQTT_MQTT_USERNAME. */
  Username?: string;
  /** The password at the broker. A secret, also read from RPDU2MQTT_MQTT_PASSWORD. */
  Password?: string;
}

export type TimestampMode = "None" | "UserProperty" | "Payload";

export interface Pdu {
  /** How to reach the PDU. */
  Connection?: PduConnection;
  /** The login at a Geist PDU. Needed for writes, and for reads when guest access is off. */
  Credentials?: PduCredentials;
  /** The SNMP version and login, for a PDU or UPS whose Scheme is snmp. */
  Snmp?: Snmp;
  /**
   * How often the PDU is polled. Unit: s.
   * @defaultValue 5
   */
  PollInterval?: number;
  /** Lets commands switch this instance's outlets and change their settings. */
  ActionsEnabled?: boolean;
  /** Refuses the action resetStats, which sets an outlet's energy meter back to zero. */
  ForbidEnergyReset?: boolean;
  /**
   * In Home Assistant, shows where an outlet or group belongs as its model, in place of the
   * hardware model. The primary PDU's value applies to all instances.
   */
  RemapModel?: boolean;
  /**
   * Shows "Outlet" or "Oneview Group" as the manufacturer in Home Assistant. The primary PDU's
   * value applies to all instances.
   */
  RemapManufacturer?: boolean;
  /** The EmonCMS feed tag of this PDU. Kept, but has no effect. */
  EmonCmsTag?: unknown;
  /** The EmonCMS virtual feed tag of this PDU. Kept, but has no effect. */
  EmonCmsVirtualTag?: unknown;
  /**
   * An old spelling of ActionsEnabled. If both are set, this one is used.
   * @deprecated
   */
  Enable_Actions?: unknown;
  /**
   * The spelling of RemapManufacturer in config.yaml.
   * @deprecated
   */
  RemapMake?: unknown;
}

export interface PduConnection {
  /**
   * The PDU's name or address. A URL or host:port also sets Scheme and Port. For any vendor
   * but Geist, start it with snmp://. For a UPS on a NUT server, write nut://host/ups.
   */
  Host?: string;
  /** The PDU's port. If unset, it depends on Scheme: http 80, https 443, snmp 161, nut 3493. */
  Port?: number;
  /**
   * The protocol: http or https for a Geist PDU, snmp for any other, and nut for a UPS on a
   * NUT server. If unset, it is https on port 443 and http on any other.
   */
  Scheme?: PduScheme | "";
  /**
   * The name of the UPS on the NUT server, unless Host ends in it. It may be left out if the
   * server has only one.
   */
  Ups?: string;
  /**
   * How long to wait for the PDU to answer one request. Unit: s.
   * @defaultValue 15
   */
  Timeout?: number;
  /**
   * Checks the server's TLS certificate. False accepts any certificate.
   * @defaultValue true
   */
  ValidateCertificate?: boolean;
  /** A PEM file with the certificates to trust, in place of the system's. */
  CaFile?: string;
  /**
   * A Secret in the RpduConfig's namespace whose ca.crt holds the certificates to trust, such
   * as the copy that an RpduProjection makes. While it is missing, the connection fails.
   */
  CaSecret?: string;
  /** The name to expect in the server's certificate, if it differs from Host. */
  ServerName?: string;
  /**
   * Also accepts what old devices offer: TLS 1.0 and 1.1, RSA key exchange, weak ciphers, and
   * a certificate that has only a common name.
   */
  LegacyTls?: boolean;
}

export type PduScheme = "http" | "https" | "snmp" | "nut";

export interface PduCredentials {
  /**
   * The user name at the PDU. In a OneView cluster it must exist on every member. A secret,
   * also read from RPDU2MQTT_PDU_{instance}_USERNAME.
   */
  Username?: string;
  /** The password at the PDU. A secret, also read from RPDU2MQTT_PDU_{instance}_PASSWORD. */
  Password?: string;
}

export interface Snmp {
  /**
   * The SNMP version that is enabled on the PDU. Only v3 encrypts its traffic.
   * @defaultValue "v2c"
   */
  Version?: SnmpVersion | "";
  /**
   * The read community, for SNMP v1 and v2c. If unset, it is "public". A secret, also read
   * from RPDU2MQTT_PDU_{instance}_SNMP_COMMUNITY.
   */
  Community?: string;
  /**
   * The write community, for switching outlets over SNMP v1 and v2c. If unset, Community is
   * used. A secret, also read from RPDU2MQTT_PDU_{instance}_SNMP_WRITE_COMMUNITY.
   */
  WriteCommunity?: string;
  /** The SNMPv3 user name. */
  Username?: string;
  /**
   * The hash that authenticates the v3 user.
   * @defaultValue "SHA"
   */
  AuthProtocol?: SnmpAuthProtocol | "";
  /**
   * The v3 user's authentication password. If unset, messages are not authenticated. A secret,
   * also read from RPDU2MQTT_PDU_{instance}_SNMP_AUTH_PASSWORD.
   */
  AuthPassword?: string;
  /**
   * The cipher that encrypts v3 messages. AES192 and AES256 use the Blumenthal key extension.
   * The variants that end in C use the Reeder key extension, as Cisco devices do.
   * @defaultValue "AES"
   */
  PrivProtocol?: SnmpPrivProtocol | "";
  /**
   * The v3 user's privacy password. If unset, messages are not encrypted. A secret, also read
   * from RPDU2MQTT_PDU_{instance}_SNMP_PRIV_PASSWORD.
   */
  PrivPassword?: string;
  /** The v3 context name. Most PDUs have none. */
  Context?: string;
  /**
   * The name of the vendor profile to read the PDU with: a built-in one, or a key of
   * SnmpProfiles. If unset, the vendor is detected.
   */
  Profile?: string;
  /** A YAML file with your own vendor profile for this PDU. */
  ProfileFile?: string;
}

export type SnmpVersion = "v1" | "v2c" | "v3";

export type SnmpAuthProtocol = "MD5" | "SHA" | "SHA224" | "SHA256" | "SHA384" | "SHA512";

export type SnmpPrivProtocol = "DES" | "AES" | "AES192" | "AES256" | "AES192C" | "AES256C";

export interface HomeAssistant {
  /**
   * Publishes MQTT discovery messages. Turning it off does not remove the entities that Home
   * Assistant already has.
   */
  DiscoveryEnabled?: boolean;
  /**
   * The discovery prefix that Home Assistant listens on.
   * @defaultValue "homeassistant"
   */
  DiscoveryTopic?: string;
  /**
   * How often unchanged discovery messages are sent again. At zero or less, they are sent only
   * when the bridge connects, when they change and when Home Assistant starts. Unit: s.
   */
  DiscoveryInterval?: number;
  /**
   * Publishes discovery messages as retained messages.
   * @defaultValue true
   */
  DiscoveryRetain?: boolean;
  /**
   * How long Home Assistant waits for a new value before it marks a sensor as unavailable. At
   * zero or less, values never expire. Unit: s.
   * @defaultValue 300
   */
  SensorExpireAfterSeconds?: number;
  /**
   * The template for the name of the switch that a OneView group has for each of its outlets.
   * @defaultValue "{device} — Outlet {number} ({outlet})"
   */
  GroupMemberNameTemplate?: string;
  /**
   * The template for the entity ID of the switch that a OneView group has for each of its
   * outlets.
   * @defaultValue "{serial}_outlet_{number}"
   */
  GroupMemberObjectIdTemplate?: string;
  /** Keeps Home Assistant's energy dashboard in step with the energy flow. */
  EnergyDashboard?: EnergyDashboard;
  /**
   * The address of Home Assistant, such as http://homeassistant.local:8123, for the energy
   * dashboard and for sources of the energy flow.
   */
  Url?: string;
  /**
   * A long-lived access token of Home Assistant, for the energy dashboard and for sources of
   * the energy flow. A secret, also read from RPDU2MQTT_HASS_TOKEN.
   */
  Token?: string;
}

export interface EnergyDashboard {
  /** Compares the dashboard with the energy flow, and logs what would change. */
  Enabled?: boolean;
  /**
   * Also makes those changes. Set it once you have seen them, in the log or with the test
   * button.
   */
  Apply?: boolean;
  /** The address of Home Assistant. If unset, it is HomeAssistant.Url. */
  Url?: string;
  /**
   * A long-lived access token. If unset, it is HomeAssistant.Token. A secret, also read from
   * RPDU2MQTT_HASS_TOKEN.
   */
  Token?: string;
  /** The nodes that are added to the dashboard. */
  NodeTags?: TagFilter;
  /**
   * The kinds of node that are not listed as devices.
   * @defaultValue ["grid", "solar", "battery", "inverter"]
   */
  ExcludeDeviceKinds?: string[];
  /**
   * The type of a PDU's reading that holds its energy, and that metric's name in the outputs
   * of the energy flow.
   * @defaultValue "energy"
   */
  EnergyMeasurementType?: string;
}

export interface TagFilter {
  /** Only nodes with one of these tags. If none is listed, every node is included. */
  Include?: string[];
  /** No node with one of these tags. */
  Exclude?: string[];
}

export interface Prometheus {
  /** Serves /metrics for Prometheus to scrape. */
  Exporter?: boolean;
  /**
   * The port of /metrics.
   * @defaultValue 9184
   */
  Port?: number;
  /**
   * The template for metric names. The result is reduced to lower-case ASCII letters, digits
   * and _.
   * @defaultValue "rpdu2mqtt_{type}"
   */
  MetricNameTemplate?: string;
  /**
   * The labels of a reading's metric. Both pdu and instance hold the PDU's instance name.
   * Prefer pdu, since Prometheus has an instance label of its own.
   * @defaultValue ["device", "source", "units"]
   */
  Labels?: MetricLabel[];
  /** Pushes the same metrics to a Pushgateway, with or without Exporter. */
  Pushgateway?: Pushgateway;
  /**
   * Exports the power and energy of each node of the energy flow, which includes every PDU and
   * outlet.
   * @defaultValue true
   */
  FlowSeries?: boolean;
  /** The energy-flow nodes to export. */
  NodeTags?: TagFilter;
  /**
   * An old name of Exporter. True turns the exporter on, and false has no effect.
   * @deprecated
   */
  Enabled?: unknown;
}

export type MetricLabel = "device" | "device_name" | "source" | "name" | "number" | "type" | "type_name" | "units" | "instance" | "hierarchy" | "pdu";

export interface Pushgateway {
  /** Pushes metrics. */
  Enabled?: boolean;
  /** The Pushgateway's address, such as http://pushgateway:9091/metrics. */
  Url?: string;
  /**
   * The job label of the pushed metrics.
   * @defaultValue "rpdu2mqtt"
   */
  Job?: string;
  /**
   * The time between two pushes. At zero or less, the primary PDU's poll interval is used.
   * Unit: s.
   */
  IntervalSeconds?: number;
}

export interface EmonCMS {
  /** Sends readings to EmonCMS. */
  Enabled?: boolean;
  /**
   * Http posts to the server; Mqtt publishes on the bridge's own broker.
   * @defaultValue "Http"
   */
  Transport?: EmonTransport | "";
  /** The server's base address, for the Http transport and for sources of the energy flow. */
  Url?: string;
  /** The EmonCMS API key with write access. A secret, also read from RPDU2MQTT_EMONCMS_APIKEY. */
  ApiKey?: string;
  /**
   * The node that the inputs belong to.
   * @defaultValue "rpdu2mqtt"
   */
  Node?: string;
  /**
   * The path of the input API, appended to Url.
   * @defaultValue "input/post"
   */
  Path?: string;
  /**
   * The template for input names. If it is empty, the reading's full identifier is used.
   * @defaultValue "{device}_{source}_{type}"
   */
  InputNameTemplate?: string;
  /**
   * The text that fills {base} in MqttTopicTemplate.
   * @defaultValue "emon"
   */
  MqttBaseTopic?: string;
  /**
   * The topic of the inputs. With {device}, each device has a message of its own.
   * @defaultValue "{base}/{node}"
   */
  MqttTopicTemplate?: string;
  /** The energy-flow nodes to export. */
  NodeTags?: TagFilter;
  /** Feeds for upstream to create in EmonCMS. Kept, but has no effect. */
  Feeds?: unknown;
  /**
   * Sends the power and energy of each node, if the configuration has an energy flow.
   * @defaultValue true
   */
  ExportFlowNodes?: boolean;
  /**
   * The template for the input names of energy-flow nodes.
   * @defaultValue "{node}_{metric}"
   */
  FlowInputNameTemplate?: string;
  /**
   * How sources of the energy flow read feeds. They use Url and ApiKey, even if Enabled is
   * false.
   */
  Source?: EmonSource;
}

export type EmonTransport = "Http" | "Mqtt";

export interface EmonSource {
  /**
   * How often the feeds are read. Unit: s.
   * @defaultValue 30
   */
  PollIntervalSeconds?: number;
}

export interface Overrides {
  /**
   * The parent of all devices. Its ID is the prefix of every identifier, so changing it
   * creates new entities in Home Assistant. The ID may hold letters, digits, _ and -.
   */
  PDU?: Override;
  /** Devices, by the 16-digit key that "rpdu2mqtt probe" shows. */
  Devices?: Record<string, DeviceOverride>;
  /**
   * Measurements of all outlets and circuits, by type in the PDU's own spelling, such as
   * realPower. The ID also replaces {type} in Prometheus and EmonCMS names.
   */
  Measurements?: Record<string, Override>;
  /** The groups of a OneView cluster. */
  OneviewGroups?: GroupOverrides;
  /**
   * Not read since release 1.0.0. Move its entries to Devices.<device>.Outlets, which renames
   * those outlets' entities.
   * @deprecated
   */
  Outlets?: unknown;
  /**
   * No release has used this setting. The root's override is Overrides.PDU.
   * @deprecated
   */
  rPDU2MQTT?: unknown;
}

export interface Override {
  /** The name used in entity IDs, metric labels and EmonCMS keys. */
  ID?: string;
  /** The display name. */
  Name?: string;
  /**
   * Set it to false to hide this item, and everything that belongs to it, from every output.
   * The root cannot be hidden.
   * @defaultValue true
   */
  Enabled?: boolean;
  /** The manufacturer shown in Home Assistant, for a device, outlet or group. */
  Make?: string;
  /** The model shown in Home Assistant, for a device, outlet or group. */
  Model?: string;
  /**
   * An old spelling of Enabled.
   * @deprecated
   */
  enabled?: unknown;
}

export interface DeviceOverride {
  /** The name used in entity IDs, metric labels and EmonCMS keys. */
  ID?: string;
  /** The display name. */
  Name?: string;
  /**
   * Set it to false to hide this item, and everything that belongs to it, from every output.
   * The root cannot be hidden.
   * @defaultValue true
   */
  Enabled?: boolean;
  /** The manufacturer shown in Home Assistant, for a device, outlet or group. */
  Make?: string;
  /** The model shown in Home Assistant, for a device, outlet or group. */
  Model?: string;
  /**
   * An old spelling of Enabled.
   * @deprecated
   */
  enabled?: unknown;
  /** Outlets, by the number printed on the PDU, from 1. */
  Outlets?: Record<string, OutletOverride>;
}

export interface OutletOverride {
  /** The name used in entity IDs, metric labels and EmonCMS keys. */
  ID?: string;
  /** The display name. */
  Name?: string;
  /**
   * Set it to false to hide this item, and everything that belongs to it, from every output.
   * The root cannot be hidden.
   * @defaultValue true
   */
  Enabled?: boolean;
  /** The manufacturer shown in Home Assistant, for a device, outlet or group. */
  Make?: string;
  /** The model shown in Home Assistant, for a device, outlet or group. */
  Model?: string;
  /**
   * An old spelling of Enabled.
   * @deprecated
   */
  enabled?: unknown;
  /**
   * Refuses every command that would switch the outlet off, reboot it or set its power-on
   * action to "off". Set it on the outlets that power the PDU's own network equipment.
   */
  Locked?: boolean;
}

export interface GroupOverrides {
  /** Groups, matched by label, then key, then name. */
  Overrides?: Record<string, Override>;
  /** The roll-up measurements of all groups, by type. */
  Measurements?: Record<string, Override>;
}

export interface Equipment {
  /** The name to show. If unset, the equipment's key is shown. */
  Name?: string;
  /**
   * The customer or team that the energy report charges. A change applies from the next
   * quarter of an hour, and leaves earlier months as they were.
   */
  Owner?: string;
  /** The outlets that its power cords are plugged into. */
  Outlets?: Cord[];
  /**
   * How long a reboot leaves the power off, once the PDUs have reported that it is off. Unit:
   * s.
   * @defaultValue 10
   */
  OffSeconds?: number;
  /**
   * Refuses a command to a single outlet if it would cut the last live cord. Commands to the
   * equipment as a whole still work.
   */
  Protected?: boolean;
  /**
   * Set it if the bridge needs this equipment to run or to reach the PDUs. It is then never
   * switched off, and a reboot is left to the PDU, which restores the power by itself.
   */
  FeedsNetwork?: boolean;
}

export interface Cord {
  /** The key under Pdus. */
  Pdu?: string;
  /**
   * The device's key, as "rpdu2mqtt probe" shows it. It is needed only in a cluster, and for a
   * probe.
   */
  Device?: string;
  /** The outlet's number as printed on the PDU, from 1. */
  Outlet?: number;
}

export interface Capacity {
  /**
   * The share of its rating that a phase or breaker may carry for hours. Unit: %.
   * @defaultValue 80
   */
  ContinuousLimit?: number;
  /** The ratings and outlets of phases and breakers, where a PDU reports none or a wrong one. */
  Circuits?: Circuit[];
  /** The pairs of PDUs that stand in for each other, each under a name of your choice. */
  FeedPairs?: Record<string, FeedPair>;
}

export interface Circuit {
  /** The key under Pdus. */
  Pdu?: string;
  /**
   * The device's key, as "rpdu2mqtt probe" shows it. It is needed only in a cluster, and for a
   * probe.
   */
  Device?: string;
  /**
   * The key of the phase or breaker, as "rpdu2mqtt probe" shows it, such as breaker0. If
   * unset, the rating applies to every phase of the PDU.
   */
  Entity?: string;
  /** The current that it is rated for. This replaces the rating that the PDU reports. Unit: A. */
  Rating?: number;
  /** The numbers of the outlets behind a breaker, such as "1-8, 17". */
  Outlets?: string;
}

export interface FeedPair {
  /** The PDU on feed A. */
  A?: DeviceRef;
  /** The PDU on feed B. */
  B?: DeviceRef;
}

export interface DeviceRef {
  /** The key under Pdus. */
  Pdu?: string;
  /**
   * The device's key, as "rpdu2mqtt probe" shows it. It is needed only in a cluster, and for a
   * probe.
   */
  Device?: string;
}

export interface Automation {
  /** What starts it. Give one trigger, or none for an automation that is only run by hand. */
  When?: Trigger;
  /** What it does, in order. */
  Steps?: Step[];
  /**
   * The shortest time between the end of a run and the next one that the trigger starts. Unit:
   * s.
   */
  Cooldown?: number;
  /**
   * How often the trigger Unreachable starts a run before it gives up. It starts again once
   * the address has answered.
   * @defaultValue 3
   */
  MaxAttempts?: number;
  /** Only reports what it would do. It switches nothing and calls no webhook. */
  ObserveOnly?: boolean;
}

export interface Trigger {
  /** Starts it at fixed times. */
  Schedule?: ScheduleTrigger;
  /** Starts it when an address that has answered before stays unreachable. */
  Unreachable?: UnreachableTrigger;
  /** Starts it when a reading stays above or below a limit. */
  Reading?: ReadingTrigger;
  /** Starts it when a UPS runs on its battery. */
  OnBattery?: BatteryTrigger;
  /** Starts it when a UPS that ran on its battery has mains power again. */
  PowerRestored?: MainsTrigger;
}

export interface ScheduleTrigger {
  /**
   * The minute, hour, day of the month, month and day of the week, as cron takes them. For
   * example, "30 22 * * Mon-Fri" is 22:30 on working days.
   */
  Cron?: string;
  /**
   * The time zone, such as Europe/Berlin. If unset, it is Tariff.TimeZone, or else the time
   * zone of the process.
   */
  TimeZone?: string;
}

export interface UnreachableTrigger {
  /** The address to try: tcp://host:port, ping://host, or an http or https URL. */
  Address?: string;
  /** The time between two tries. If unset, it is 10 seconds. Unit: s. */
  Interval?: number;
  /** How long every try must have failed. If unset, it is 120 seconds. Unit: s. */
  For?: number;
}

export interface ReadingTrigger {
  /** The equipment whose summed power is watched. */
  Equipment?: string;
  /** The key under Pdus. */
  Pdu?: string;
  /**
   * The device's key, as "rpdu2mqtt probe" shows it. It is needed only in a cluster, and for a
   * probe.
   */
  Device?: string;
  /** The number of the PDU's outlet that is watched. */
  Outlet?: number;
  /**
   * The key of the phase, breaker or sensor that is watched, such as phase0. Without an outlet
   * or an entity, the power of the whole PDU is watched.
   */
  Entity?: string;
  /** The type of the reading, such as current or temperature. If unset, it is realPower. */
  Type?: string;
  /** The upper limit, in W, A, V, °C or %. */
  Above?: number;
  /** The lower limit, in the same unit. */
  Below?: number;
  /** How long the reading must have been past the limit. If unset, it is 60 seconds. Unit: s. */
  For?: number;
}

export interface BatteryTrigger {
  /** The key of the UPS under Pdus. */
  Pdu?: string;
  /** Waits until the battery's charge is below this. Unit: %. */
  ChargeBelow?: number;
  /**
   * Waits until the battery's remaining runtime is below this. It has no effect on mains
   * power. Unit: s.
   */
  RuntimeBelow?: number;
  /**
   * How long the UPS must have been on its battery. If unset, it is 15 seconds, which outlasts
   * a self-test. Unit: s.
   */
  For?: number;
}

export interface MainsTrigger {
  /** The key of the UPS under Pdus. */
  Pdu?: string;
  /** Waits until the battery's charge is above this. Unit: %. */
  ChargeAbove?: number;
  /** How long mains power must have been back. If unset, it is 60 seconds. Unit: s. */
  For?: number;
}

export interface Step {
  /** The equipment that Action switches. With Restore, only this equipment is restored. */
  Equipment?: string;
  /** Switches the equipment. In an RpduConfig, write "on" and "off" in quotes. */
  Action?: EquipmentAction | "";
  /**
   * Turns on what the automation of this name has turned off, in reverse order. Equipment that
   * someone else has switched since, or that another automation keeps off, is left alone.
   */
  Restore?: string;
  /** Waits for this long. Unit: s. */
  Wait?: number;
  /** Waits until an address answers, or until the power of some equipment has fallen. */
  WaitUntil?: WaitCondition;
  /** Calls the entry of this name under Webhooks, for instance to ask a host to shut down. */
  Webhook?: string;
  /** Sends this text to the targets under Notifications. */
  Notify?: string;
  /** Goes on with the next step if this one fails. Without it, a failure ends the run. */
  ContinueOnError?: boolean;
}

export type EquipmentAction = "on" | "off" | "reboot";

export interface WaitCondition {
  /** The address that must answer: tcp://host:port, ping://host, or an http or https URL. */
  Address?: string;
  /** The equipment whose power must fall. */
  Equipment?: string;
  /** The power that the equipment must fall below. Unit: W. */
  PowerBelow?: number;
  /** The time after which the step fails. If unset, it is 300 seconds. Unit: s. */
  Timeout?: number;
}

export interface Webhook {
  /** The address of the request. A secret, also read from RPDU2MQTT_WEBHOOK_{instance}_URL. */
  Url?: string;
  /**
   * The request's method.
   * @defaultValue "POST"
   */
  Method?: HTTPMethod | "";
  /**
   * The whole value of the Authorization header, such as "Bearer 0123abcd". A secret, also
   * read from RPDU2MQTT_WEBHOOK_{instance}_AUTHORIZATION.
   */
  Authorization?: string;
  /** The request's body, which is sent as it is. */
  Body?: string;
  /**
   * The media type of the body.
   * @defaultValue "application/json"
   */
  ContentType?: string;
}

export type HTTPMethod = "GET" | "POST" | "PUT";

export interface NotificationTarget {
  /**
   * A webhook gets each notification as JSON, and ntfy gets it as a message to a topic.
   * @defaultValue "Webhook"
   */
  Type?: TargetType | "";
  /**
   * The address of the webhook or of the ntfy topic, such as https://ntfy.example.com/rack. A
   * secret, also read from RPDU2MQTT_NOTIFICATION_{instance}_URL.
   */
  Url?: string;
  /**
   * The bearer token that the server asks for, if any. A secret, also read from
   * RPDU2MQTT_NOTIFICATION_{instance}_TOKEN.
   */
  Token?: string;
  /** The events that are sent here. If none is listed, all are. */
  Events?: EventKind[];
}

export type TargetType = "Webhook" | "Ntfy";

export type EventKind = "Pdu" | "Alarm" | "Capacity" | "Redundancy" | "Battery" | "Automation";

export interface Gui {
  /** Serves the web interface. */
  Enabled?: boolean;
  /**
   * The port of the web interface.
   * @defaultValue 8080
   */
  Port?: number;
  /**
   * How users sign in. With None, anyone who reaches the port has full control.
   * @defaultValue "Basic"
   */
  AuthType?: AuthType | "";
  /**
   * The user name that goes with Password.
   * @defaultValue "admin"
   */
  Username?: string;
  /**
   * The password of Username, who is an admin. You may leave it unset once Users has an admin.
   * A secret, also read from RPDU2MQTT_GUI_PASSWORD.
   */
  Password?: string;
  /**
   * The people who sign in with a password, by user name. With any, browsers get a sign-in
   * page in place of their own prompt.
   */
  Users?: Record<string, User>;
  /** Sign-in through an OpenID Connect provider. */
  Oidc?: Oidc;
  /** Serves the web interface over HTTPS. */
  Tls?: ServerTLS;
  /**
   * Shows a link to the project's page.
   * @defaultValue true
   */
  ShowProjectLink?: boolean;
  /** The unit of length on floor plans. Kept, but has no effect. */
  DistanceUnits?: unknown;
  /** The unit of temperature on floor plans. Kept, but has no effect. */
  TemperatureUnits?: unknown;
  /** The original rPDU2MQTT's price of a kilowatt-hour. It applies if Tariff.Price is unset. */
  EnergyPrice?: unknown;
  /** The original rPDU2MQTT's currency. It applies if Tariff.Currency is unset. */
  Currency?: unknown;
}

export type AuthType = "Basic" | "Oidc" | "None";

export interface User {
  /**
   * The password, or its bcrypt hash as "htpasswd -nB" prints it after the colon. The web
   * interface stores only the hash. A secret, also read from
   * RPDU2MQTT_USER_{instance}_PASSWORD.
   */
  Password?: string;
  /**
   * A viewer reads. An operator also switches and runs automations. An admin also changes
   * settings, on the bridge and on the PDU, and sees logs and exports.
   * @defaultValue "viewer"
   */
  Role?: Role | "";
  /**
   * Limits it to the equipment of these owners, with their energy, history and audit entries.
   * If unset, it reaches the whole rack. An empty list is refused, and an admin cannot be
   * limited.
   */
  Owners?: string[];
}

export type Role = "viewer" | "operator" | "admin";

export interface Oidc {
  /** The provider's issuer URL. */
  Authority?: string;
  /** The client registered at the provider. */
  ClientId?: string;
  /**
   * The client's secret. It also verifies ID tokens signed with HS256. A secret, also read
   * from RPDU2MQTT_OIDC_CLIENT_SECRET.
   */
  ClientSecret?: string;
  /**
   * Who may sign in as an admin: user names, verified email addresses or subjects. With no
   * users, groups or group roles listed, every account at the provider is an admin.
   */
  AllowedUsers?: string[];
  /**
   * The groups whose members may sign in. They are admins, unless GroupRoles gives the group
   * another role.
   */
  AllowedGroups?: string[];
  /**
   * Lets the members of each group sign in, with a role. A member of several groups gets the
   * highest of their roles.
   */
  GroupRoles?: Record<string, Grant>;
  /**
   * Brings users back from the provider after they sign out. First register
   * https://YOUR-HOST/signed-out there as a post-logout redirect URI.
   */
  ReturnAfterSignOut?: boolean;
  /**
   * The claim that lists a user's groups. Use dots to name a nested claim.
   * @defaultValue "groups"
   */
  GroupsClaim?: string;
  /**
   * The scopes to ask for, separated by spaces.
   * @defaultValue "openid profile email"
   */
  Scopes?: string;
  /**
   * The path that the provider sends users back to.
   * @defaultValue "/signin-oidc"
   */
  CallbackPath?: string;
}

export interface Grant {
  /**
   * A viewer reads. An operator also switches and runs automations. An admin also changes
   * settings, on the bridge and on the PDU, and sees logs and exports.
   * @defaultValue "viewer"
   */
  Role?: Role | "";
  /**
   * Limits it to the equipment of these owners, with their energy, history and audit entries.
   * If unset, it reaches the whole rack. An empty list is refused, and an admin cannot be
   * limited.
   */
  Owners?: string[];
}

export interface ServerTLS {
  /**
   * A PEM file with the certificate and its chain. If set, the port speaks only HTTPS. A
   * renewed file is picked up without a restart.
   */
  CertFile?: string;
  /** A PEM file with the certificate's private key. */
  KeyFile?: string;
}

export interface API {
  /** Serves /api/v1. */
  Enabled?: boolean;
  /**
   * The port of the API.
   * @defaultValue 8082
   */
  Port?: number;
  /**
   * A key with full control. Writes and the audit trail need it or a token, in the X-Api-Key
   * header or as a bearer token. With neither configured, they are refused. A secret, also
   * read from RPDU2MQTT_API_KEY.
   */
  ApiKey?: string;
  /** Keys that each have a name and a role, for scripts and other programs. */
  Tokens?: Record<string, Token>;
  /**
   * Makes reads need a key or a token too. Without it, anyone who reaches the port can read
   * everything but the audit trail.
   */
  RequireKey?: boolean;
  /** Serves the API over HTTPS. */
  Tls?: ServerTLS;
  /** Whether the API also serves the Model Context Protocol. Kept, but has no effect. */
  McpEnabled?: boolean;
}

export interface Token {
  /**
   * The text that clients send, in the X-Api-Key header or as a bearer token. A secret, also
   * read from RPDU2MQTT_TOKEN_{instance}_KEY.
   */
  Key?: string;
  /**
   * A viewer reads. An operator also switches and runs automations. An admin also changes
   * settings, on the bridge and on the PDU, and sees logs and exports.
   * @defaultValue "viewer"
   */
  Role?: Role | "";
  /**
   * Limits it to the equipment of these owners, with their energy, history and audit entries.
   * If unset, it reaches the whole rack. An empty list is refused, and an admin cannot be
   * limited.
   */
  Owners?: string[];
  /**
   * When the token stops working: a time such as 2027-06-30T18:00:00Z, or a date, which means
   * the start of that day in UTC. If unset, it does not expire.
   */
  Expires?: string;
}

export interface Storage {
  /**
   * Keeps history, energy and the audit trail. Without it, the web interface shows only the
   * last hour's power and the latest commands.
   * @defaultValue true
   */
  Enabled?: boolean;
  /**
   * The folder of the built-in SQLite database. If unset, it is RPDU2MQTT_DATA_DIRECTORY, else
   * systemd's STATE_DIRECTORY, else the folder of the config file.
   */
  Directory?: string;
  /**
   * A PostgreSQL database to use in place of SQLite, such as
   * postgres://user:password@host/database. Replicas and split roles need one. A secret, also
   * read from RPDU2MQTT_STORAGE_URL.
   */
  Url?: string;
  /** How long each kind of record is kept. Energy is kept for good. */
  Retention?: Retention;
}

export interface Retention {
  /**
   * How long power, current, temperature and humidity are kept by the minute. Unit: days.
   * @defaultValue 2
   */
  MinuteDays?: number;
  /**
   * How long the same readings are kept by the hour. Unit: days.
   * @defaultValue 730
   */
  HourDays?: number;
  /**
   * How long the entries of the audit trail are kept. Unit: days.
   * @defaultValue 730
   */
  AuditDays?: number;
}

export interface Tariff {
  /** The price of a kilowatt-hour at any time that no period covers. */
  Price?: number;
  /**
   * The times that have another price, each under a name of your choice. They must not
   * overlap.
   */
  Periods?: Record<string, PricePeriod>;
  /** The currency of the prices, as a code such as EUR or as a symbol. */
  Currency?: string;
  /**
   * The time zone of the periods and of the days in reports, such as Europe/Berlin. If unset,
   * it is the time zone of the process.
   */
  TimeZone?: string;
  /**
   * Later prices, each under the date from which it applies, such as 2027-01-01. Add a new
   * price here, since a change to Price or Periods also changes the cost of past months.
   */
  Changes?: Record<string, Prices>;
}

export interface PricePeriod {
  /** The price of a kilowatt-hour in this period. */
  Price?: number;
  /**
   * When the period begins, on a quarter of an hour, such as 22:00. If unset, it begins at
   * midnight.
   */
  From?: string;
  /**
   * When the period ends, such as 06:00. A time that is not after From is on the next day. If
   * unset, the period ends at midnight.
   */
  To?: string;
  /** The days on which the period begins. If none is listed, it begins every day. */
  Days?: Weekday[];
}

export type Weekday = "Mon" | "Tue" | "Wed" | "Thu" | "Fri" | "Sat" | "Sun";

export interface Prices {
  /** The price of a kilowatt-hour at any time that no period covers. */
  Price?: number;
  /**
   * The times that have another price, each under a name of your choice. They must not
   * overlap.
   */
  Periods?: Record<string, PricePeriod>;
}

export interface Health {
  /**
   * Serves /healthz, /readyz and /health/integrations.
   * @defaultValue true
   */
  Enabled?: boolean;
  /**
   * The port of the health endpoints.
   * @defaultValue 8081
   */
  Port?: number;
}

export interface Logging {
  /** Logs to standard output. */
  Console?: ConsoleLog;
  /** Logs to a file that rolls over by date. */
  File?: FileLog;
  /** Logs to a syslog server. */
  Syslog?: SyslogLog;
  /**
   * No release has used this setting. The log file is File.Path.
   * @deprecated
   */
  LogFilePath?: unknown;
}

export interface ConsoleLog {
  /**
   * Writes log messages to standard output.
   * @defaultValue true
   */
  Enabled?: boolean;
  /**
   * The minimum level of the messages that are logged.
   * @defaultValue "Information"
   */
  Severity?: Severity | "";
  /**
   * The layout of a line, as a Serilog output template. Syslog does not use it.
   * @defaultValue "[{Timestamp:HH:mm:ss} {Level:u3}] {Message:lj}{NewLine}{Exception}"
   */
  Format?: string;
  /** Writes each message as one JSON object, in place of Format. */
  Json?: boolean;
}

export type Severity = "Verbose" | "Debug" | "Information" | "Warning" | "Error" | "Fatal";

export interface FileLog {
  /** Writes log messages to a file. */
  Enabled?: boolean;
  /**
   * The minimum level of the messages that are logged.
   * @defaultValue "Information"
   */
  Severity?: Severity | "";
  /**
   * The layout of a line, as a Serilog output template. Syslog does not use it.
   * @defaultValue "[{Timestamp:HH:mm:ss} {Level:u3}] {Message:lj}{NewLine}{Exception}"
   */
  Format?: string;
  /** Writes each message as one JSON object, in place of Format. */
  Json?: boolean;
  /** The path of the log file. Each file's date is inserted before the extension. */
  Path?: string;
  /**
   * How often a new file is started.
   * @defaultValue "Day"
   */
  FileRollover?: Rollover | "";
  /**
   * How many files are kept. Zero or less keeps them all.
   * @defaultValue 30
   */
  FileRetention?: number;
}

export type Rollover = "Infinite" | "Year" | "Month" | "Day" | "Hour" | "Minute";

export interface SyslogLog {
  /** Sends log messages to a syslog server. */
  Enabled?: boolean;
  /**
   * The minimum level of the messages that are logged.
   * @defaultValue "Information"
   */
  Severity?: Severity | "";
  /**
   * The layout of a line, as a Serilog output template. Syslog does not use it.
   * @defaultValue "[{Timestamp:HH:mm:ss} {Level:u3}] {Message:lj}{NewLine}{Exception}"
   */
  Format?: string;
  /** The server's name or address. */
  Host?: string;
  /**
   * The server's port.
   * @defaultValue 514
   */
  Port?: number;
  /**
   * The transport.
   * @defaultValue "UDP"
   */
  Protocol?: SyslogProtocol | "";
  /**
   * The application name on each message.
   * @defaultValue "rPDU2MQTT"
   */
  AppName?: string;
}

export type SyslogProtocol = "UDP" | "TCP";

export interface Operator {
  /**
   * Lets the operator check for updates and update the bridge's Deployments. It needs an
   * RpduConfig and the chart's operator.enabled.
   */
  Enabled?: boolean;
  /**
   * Looks for newer releases in the image's registry.
   * @defaultValue true
   */
  CheckForUpdates?: boolean;
  /**
   * The time between two checks. Less than 1 counts as 1. Unit: h.
   * @defaultValue 6
   */
  CheckIntervalHours?: number;
  /**
   * The largest version step that counts as an update.
   * @defaultValue "Minor"
   */
  Policy?: UpdatePolicy | "";
  /** Rolls an update out as soon as it is found. */
  AutoUpdate?: boolean;
  /**
   * The registry to list tags in. If unset, it is taken from RPDU2MQTT_IMAGE. It affects only
   * the update check, and not where the image is pulled from.
   */
  Registry?: string;
  /**
   * The repository to list tags of. If unset, it is taken from RPDU2MQTT_IMAGE. It affects
   * only the update check, and not where the image is pulled from.
   */
  Repository?: string;
}

export type UpdatePolicy = "Patch" | "Minor" | "Major";

export interface Debug {
  /**
   * Set it to false for a dry run: PDUs are read, but nothing is published, pushed or
   * switched.
   * @defaultValue true
   */
  PublishMessages?: boolean;
  /** Logs each Home Assistant discovery message. */
  PrintDiscovery?: boolean;
}

export interface EnergyFlow {
  /**
   * The sources, panels and loads. PDUs and their outlets are nodes without being listed. With
   * more than 5,000 nodes, groups and breakers together, the energy flow is off.
   */
  Nodes?: FlowNode[];
  /**
   * Which node feeds which. A node may have several feeders. With more than 10,000 links, the
   * energy flow is off.
   */
  Links?: FlowLink[];
  /** An older form of Links: the feeder of each node. */
  Parents?: Record<string, string>;
  /**
   * Lets the one unmeasured feeder of a node take what the measured ones leave over.
   * @defaultValue true
   */
  InferFromConservation?: boolean;
  /** Sums of nodes, which are published on MQTT. */
  Groups?: FlowGroup[];
  /** Electrical panels, whose breakers become nodes. */
  Panels?: FlowPanel[];
  /** The current clamps that measure the breakers of Panels. */
  Clamps?: FlowClamp[];
  /** Rules that give tags to PDUs and outlets. */
  AutoTags?: AutoTag[];
  /**
   * The nodes that stand for the whole site in Home Assistant's energy dashboard. If none is
   * listed, their Kind decides.
   */
  Balance?: FlowBalance;
  /** Publishes each node on MQTT, and announces it to Home Assistant. */
  MqttExport?: boolean;
  /** The nodes that are published on MQTT. */
  MqttExportTags?: TagFilter;
  /**
   * The topic of each node.
   * @defaultValue "{parent}/energyflow/{id}"
   */
  MqttTopicTemplate?: string;
  /** How energy is counted over time. */
  Aggregation?: Aggregation;
}

export interface FlowNode {
  /** The name that links, topics and metrics use. */
  Id?: string;
  /** The name to show. If unset, it is the ID. */
  Label?: string;
  /**
   * What it is.
   * @defaultValue "node"
   */
  Kind?: NodeKind | "";
  /**
   * What it carries while it has no reading. With auto or residual it supplies what its
   * targets need, and residual comes first. With untracked it takes what its feeder has left
   * over. With static or none it supplies nothing.
   * @defaultValue "auto"
   */
  Mode?: NodeMode | "";
  /** A fixed power, for the times without a reading. Unit: W. */
  Value?: number;
  /** Makes it stand for this equipment, fed by the outlets of its cords. */
  Equipment?: string;
  /** Words by which outputs choose their nodes. */
  Tags?: string[];
  /**
   * Where its readings come from. With more than 32 sources on one node, the energy flow is
   * off.
   */
  Sources?: FlowSource[];
  /** An older name of Sources. Both lists count. */
  Mqtt?: FlowSource[];
  /** Leaves it out of the diagram. It is still counted and exported. */
  Hidden?: boolean;
}

export type NodeKind = "node" | "panel" | "breaker" | "inverter" | "battery" | "solar" | "grid" | "load";

export type NodeMode = "auto" | "static" | "residual" | "untracked" | "none";

export interface FlowSource {
  /**
   * How the reading is fetched. With derived, it is worked out from the node's other readings.
   * @defaultValue "mqtt"
   */
  Type?: SourceType | "";
  /**
   * What is measured.
   * @defaultValue "realpower"
   */
  Metric?: FlowMetric | "";
  /**
   * With out it is production, import or discharge, and with in it is export or charge. With
   * split, a positive value is out and a negative one is in.
   * @defaultValue "out"
   */
  Direction?: Direction | "";
  /**
   * Set it to period for an energy counter that the device resets each day.
   * @defaultValue "lifetime"
   */
  Accumulation?: Accumulation | "";
  /** The unit of the reading, such as kW or Wh. If unset, it is W, VA, kWh, A, V, Hz, % or °C. */
  Unit?: string;
  /**
   * The factor that the reading is multiplied by.
   * @defaultValue 1
   */
  Scale?: number;
  /**
   * The age at which a reading becomes unknown. With 0 it never does. Unit: s.
   * @defaultValue 900
   */
  StaleAfterSeconds?: number;
  /** The topic on the bridge's broker, without wildcards. */
  Topic?: string;
  /** The field of a JSON payload, such as ENERGY.Power. If unset, the payload is the number. */
  JsonField?: string;
  /** The ID of an entry under Modbus.Connections. */
  Connection?: string;
  /** The register's address, from 0. */
  Register?: number;
  /**
   * Holding registers are read with function 3, and input registers with function 4.
   * @defaultValue "holding"
   */
  RegisterType?: RegisterType | "";
  /**
   * How the register's value is encoded.
   * @defaultValue "uint16"
   */
  DataType?: RegisterData | "";
  /**
   * With big, the first of two registers has the high word.
   * @defaultValue "big"
   */
  WordOrder?: WordOrder | "";
  /** The entity in Home Assistant. */
  Settings?: EntitySettings;
  /** The ID of an EmonCMS feed, its name, or tag/name. */
  Feed?: string;
}

export type SourceType = "mqtt" | "modbus" | "homeassistant" | "emoncms" | "derived";

export type FlowMetric = "realpower" | "apparentpower" | "energy" | "energy_d" | "current" | "voltage" | "frequency" | "powerfactor" | "soc" | "percent" | "temperature";

export type Direction = "out" | "in" | "split";

export type Accumulation = "lifetime" | "period";

export type RegisterType = "holding" | "input";

export type RegisterData = "uint16" | "int16" | "uint32" | "int32" | "float32";

export type WordOrder = "big" | "little";

export interface EntitySettings {
  /** The entity's ID, such as sensor.solar_power. Its own unit is used, if it has one. */
  Entity?: string;
}

export interface FlowLink {
  /** The ID of the feeder. */
  From?: string;
  /**
   * The ID of the node that it feeds, such as pdu:rack_pdu. An outlet that is named here is no
   * longer fed by its PDU.
   */
  To?: string;
}

export interface FlowGroup {
  /** The name that its topic uses. */
  Id?: string;
  /** The name to show. If unset, it is the ID. */
  Label?: string;
  /**
   * What it is.
   * @defaultValue "node"
   */
  Kind?: NodeKind | "";
  /** The IDs of its nodes. */
  Members?: string[];
}

export interface FlowPanel {
  /** The name that clamps and the IDs of its breakers use. */
  Id?: string;
  /** The name to show. */
  Name?: string;
  /** The ID of the node that stands for the panel, and feeds its breakers. */
  Node?: string;
  /** Its breakers. */
  Breakers?: FlowBreaker[];
}

export interface FlowBreaker {
  /** Its number in the panel. */
  Number?: string;
  /** The name to show. */
  Description?: string;
  /** The ID of the node that stands for it. If unset, its clamps decide. */
  Node?: string;
}

export interface FlowClamp {
  /** The ID of the panel. */
  Panel?: string;
  /** The number of the breaker. */
  Breaker?: string;
  /** The ID of the node that has the clamp's readings. */
  Channel?: string;
}

export interface AutoTag {
  /** The IDs that get the tags, where * matches any text, as in outlet:rack_pdu:*. */
  Match?: string;
  /** The tags. */
  Tags?: string[];
}

export interface FlowBalance {
  /** The IDs of the nodes that produce solar power. */
  Solar?: string[];
  /** The IDs of the connections to the grid. */
  Grid?: string[];
  /** The IDs of the batteries. */
  Battery?: string[];
}

export interface Aggregation {
  /** Works out the energy of a node that has a source of power and no energy counter. */
  Enabled?: boolean;
  /**
   * How often the totals are brought up to date. Unit: s.
   * @defaultValue 10
   */
  SampleIntervalSeconds?: number;
  /**
   * The longest gap between two samples of power that still counts. Unit: s.
   * @defaultValue 60
   */
  MaxGapSeconds?: number;
  /**
   * Exports each node's energy of the day.
   * @defaultValue true
   */
  TrackPeriods?: boolean;
  /**
   * The time zone of the days, such as America/Chicago. If unset, it is Tariff.TimeZone, or
   * else that of the process.
   */
  PeriodTimeZone?: string;
  /** The hour at which a day begins. */
  PeriodStartHour?: number;
}

export interface Modbus {
  /** The devices. The bridge only reads them. */
  Connections?: ModbusConnection[];
}

export interface ModbusConnection {
  /** The name that sources use. */
  Id?: string;
  /** The name to show. */
  Name?: string;
  /** The name or address of the device or its gateway. */
  Host?: string;
  /**
   * Its TCP port.
   * @defaultValue 502
   */
  Port?: number;
  /**
   * The device's address on its bus.
   * @defaultValue 1
   */
  UnitId?: number;
  /**
   * Set it to false to leave the device alone.
   * @defaultValue true
   */
  Enabled?: boolean;
  /**
   * How often it is read. Unit: s.
   * @defaultValue 10
   */
  PollIntervalSeconds?: number;
  /**
   * How long to wait for one answer. Unit: ms.
   * @defaultValue 1500
   */
  TimeoutMs?: number;
  /**
   * The protocol. With auto, tcp is tried first, and then rtu-over-tcp.
   * @defaultValue "auto"
   */
  Framing?: Framing | "";
}

export type Framing = "auto" | "tcp" | "rtu-over-tcp";

/** RpduConfig is the configuration of one bridge, and what that bridge reports. */
export interface RpduConfig {
  /** The group and version of this schema. */
  apiVersion?: string;
  /** The kind of this resource. */
  kind?: string;
  /** The name, namespace and labels of this resource. */
  metadata?: ObjectMeta;
  /** The settings, with the keys of config.yaml. Secrets belong in the companion Secret. */
  spec?: Config;
  /** What the bridge and the operator last saw. */
  status?: RpduConfigStatus;
}

export interface ObjectMeta {
  /** Unique among the namespace's resources of this kind. */
  name?: string;
  /** The namespace that holds the resource. */
  namespace?: string;
  /** Changes with every write. */
  resourceVersion?: string;
  /** Counts the changes of the spec. */
  generation?: number;
  /** When the resource was created. */
  creationTimestamp?: string;
  /** What selectors match. */
  labels?: Record<string, string>;
  /** Notes for tools. */
  annotations?: Record<string, string>;
}

export interface RpduConfigStatus {
  /** Whether the bridge is connected to the broker. */
  connected?: boolean;
  /** How many devices have current readings, in all instances together. */
  deviceCount?: number;
  /** When a PDU was last read, in the form of RFC 3339. */
  lastPoll?: string;
  /** OK, or what is wrong. */
  message?: string;
  /** The generation of the spec that this status describes. */
  observedGeneration?: number;
  /** The state of the bridge, by type of condition. */
  conditions?: Condition[];
  /** The last search for a newer release. */
  update?: UpdateStatus;
  /**
   * The operator's commands that are not in the bridge's audit trail yet, oldest first. The
   * operator adds each, and the bridge removes it.
   */
  commands?: OperatorCommand[];
}

export interface Condition {
  /** What the condition is about, such as Ready. */
  type: string;
  /** Whether the condition holds. */
  status: ConditionStatus;
  /** The generation of the spec that the condition describes. */
  observedGeneration?: number;
  /** When the status last changed. */
  lastTransitionTime: string;
  /** The cause, as one word for programs. */
  reason: string;
  /** The cause, for people. */
  message: string;
}

export type ConditionStatus = "True" | "False" | "Unknown";

export interface UpdateStatus {
  /** Whether the policy admits a release that is newer than the running one. */
  available?: boolean;
  /** Whether such a release is rolled out as soon as it is found. */
  autoUpdate?: boolean;
  /** The running version. */
  current?: string;
  /** The newest version that the policy admits. */
  latest?: string;
  /** The policy that the search followed. */
  policy?: string;
  /** The version that was last rolled out. */
  applied?: string;
  /** When that version was rolled out, in the form of RFC 3339. */
  appliedAt?: string;
  /** When the registry was last asked, in the form of RFC 3339. */
  checkedAt?: string;
  /** The outcome, in words. */
  message?: string;
}

export interface OperatorCommand {
  /** When the command ended, in the form of RFC 3339. */
  time?: string;
  /** The name of the RpduOutlet that called for it. */
  object?: string;
  /** The key under Pdus. */
  pdu?: string;
  /** The ID of the device. */
  device?: string;
  /** The outlet's number, as printed on the PDU. */
  outlet?: number;
  /** The action, as on the events topic. */
  action?: string;
  /** The new value of a setting. */
  value?: string;
  /** The result, as on the events topic. */
  result?: string;
  /** The result, in words. */
  message?: string;
}

/**
 * RpduObject manages a companion of the bridge in its own namespace, such as an alert or a
 * dashboard.
 */
export interface RpduObject {
  /** The group and version of this schema. */
  apiVersion?: string;
  /** The kind of this resource. */
  kind?: string;
  /** The name, namespace and labels of this resource. */
  metadata?: ObjectMeta;
  /** The target, and what the operator may do to it. */
  spec: RpduObjectSpec;
  /** What the operator last saw. */
  status?: RpduObjectStatus;
}

export interface RpduObjectSpec {
  /** The target. */
  forProvider: ObjectParameters;
  /**
   * What the operator may do to the target. If omitted, it may do everything. An empty list
   * pauses the object.
   */
  managementPolicies?: ManagementAction[];
  /** A preset, in place of managementPolicies. */
  managementPolicy?: ManagementPreset | "";
  /**
   * Orphan leaves the target as it is on deletion or a rename, whatever the policies allow.
   * @defaultValue "Delete"
   */
  deletionPolicy?: DeletionPolicy | "";
  /** Lets policies with Create take over a target that this object did not create. */
  adopt?: boolean;
  /**
   * With the policies Observe and Update, removes the manifest's fields from the target on
   * deletion or a rename.
   */
  withdrawOnDelete?: boolean;
  /** Values to copy into the manifest and objects to wait for, in order; at most 64. */
  references?: ObjectReference[];
}

export interface ObjectParameters {
  /** The target's manifest, or the part of it to manage. Its name defaults to the RpduObject's. */
  manifest: Record<string, unknown>;
}

export type ManagementAction = "*" | "Observe" | "Create" | "Update" | "Delete";

export type ManagementPreset = "Default" | "ObserveCreateUpdate" | "ObserveDelete" | "Observe";

export type DeletionPolicy = "Delete" | "Orphan";

export interface ObjectReference {
  /** Where the value comes from. */
  fromObject?: ObjectField;
  /** Where the value goes, starting with spec.forProvider.manifest. */
  toFieldPath?: string;
  /** An object that must exist, and be Ready if it is an RpduConfig or an RpduObject. */
  dependsOn?: ObjectIdentity;
}

export interface ObjectField {
  /** The kind of the object. */
  kind: string;
  /** The name of the object. */
  name: string;
  /** The path of the value, such as spec.Pdus.default.Connection.Host. */
  fieldPath: string;
}

export interface ObjectIdentity {
  /** The kind of the object. */
  kind: string;
  /** The name of the object. */
  name: string;
}

export interface RpduObjectStatus {
  /** The generation of the spec that this status describes. */
  observedGeneration?: number;
  /** The Ready condition says whether the target matches the spec and, if not, why. */
  conditions?: Condition[];
  /** The object that is being managed. A deletion or a rename cleans up this object. */
  target?: ObjectTarget;
  /** The target as the cluster has it. */
  atProvider?: ObjectObservation;
}

export interface ObjectTarget {
  /** The kind of the object. */
  kind: string;
  /** The name of the object. */
  name: string;
  /**
   * The target's UID, which distinguishes it from a later object with the same name. It is
   * absent while the target is being created.
   */
  uid?: string;
  /** Whether this object created or adopted the target. */
  owned?: boolean;
  /**
   * Whether the target may be deleted: it is owned, or was observed under Delete without
   * Update.
   */
  deletable?: boolean;
}

export interface ObjectObservation {
  /**
   * The live object without managedFields. If it is larger than 256 KiB, only the fields that
   * identify it are shown.
   */
  manifest?: Record<string, unknown>;
}

/** RpduOutlet keeps the settings of one outlet, and optionally its power, as declared. */
export interface RpduOutlet {
  /** The group and version of this schema. */
  apiVersion?: string;
  /** The kind of this resource. */
  kind?: string;
  /** The name, namespace and labels of this resource. */
  metadata?: ObjectMeta;
  /**
   * The outlet and its desired settings. The operator does not change a setting that is
   * omitted.
   */
  spec: RpduOutletSpec;
  /** What the operator found and did. */
  status?: RpduOutletStatus;
}

export interface RpduOutletSpec {
  /** The RpduConfig that has the PDU's address, login and locks. */
  configRef: LocalReference;
  /** The key under the configuration's Pdus. If unset, it is the primary instance. */
  pdu?: string;
  /** The ID of the device. It may be omitted if only one device has outlets. */
  device?: string;
  /** The outlet's number, as printed on the PDU. */
  outlet: number;
  /** The label on the PDU: one line of at most 25 characters. */
  label?: string;
  /** What the outlet does when the PDU gets its power back. */
  powerOnAction?: PowerOnAction | "";
  /** The delay before the power-on action. Unit: s. */
  powerOnDelaySeconds?: number;
  /** The wait before a delayed on command acts. The operator's commands do not wait. Unit: s. */
  onDelaySeconds?: number;
  /** The wait before a delayed off command acts. The operator's commands do not wait. Unit: s. */
  offDelaySeconds?: number;
  /**
   * The wait before a delayed reboot command acts. The operator's commands do not wait. Unit:
   * s.
   */
  rebootDelaySeconds?: number;
  /** Switches the outlet. The operator must run with --allow-power-control. */
  power?: OutletPower;
  /**
   * What happens when this object is deleted: Delete restores the outlet's original settings,
   * and Orphan keeps the current ones. Neither switches the outlet.
   * @defaultValue "Orphan"
   */
  deletionPolicy?: DeletionPolicy | "";
}

export interface LocalReference {
  /** The name of the object. */
  name: string;
}

export type PowerOnAction = "PoweredOn" | "PoweredOff" | "LastState";

export interface OutletPower {
  /** Whether the outlet supplies power. */
  state: PowerState;
  /**
   * OnChange switches the outlet once each time state changes, and does not switch it off when
   * the object is created. Always also switches it back if someone else switches it.
   * @defaultValue "OnChange"
   */
  enforce?: Enforcement | "";
}

export type PowerState = "PoweredOn" | "PoweredOff";

export type Enforcement = "OnChange" | "Always";

export interface RpduOutletStatus {
  /** The generation of the spec that this status describes. */
  observedGeneration?: number;
  /** The Ready condition says whether the target matches the spec and, if not, why. */
  conditions?: Condition[];
  /** The device and the outlet's index, which counts from 0. */
  id?: string;
  /** PoweredOn or PoweredOff, as last read. It is absent while the PDU cannot be read. */
  state?: PowerState | "";
  /**
   * The value of power.state that the operator last handled. It is stored before the command
   * is sent.
   */
  appliedPower?: PowerState | "";
  /** When the last power command was sent. It is cleared once the PDU reports the new state. */
  switchedAt?: string;
  /** What each setting was before it was first managed, by its name in the spec. */
  baseline?: Record<string, string>;
}

/**
 * RpduProjection copies the certificates, and nothing else, out of Secrets that may also
 * hold keys. The bridge can then trust a CA without reading its source.
 */
export interface RpduProjection {
  /** The group and version of this schema. */
  apiVersion?: string;
  /** The kind of this resource. */
  kind?: string;
  /** The name, namespace and labels of this resource. */
  metadata?: ObjectMeta;
  /** What to copy. */
  spec: RpduProjectionSpec;
  /** The copies that exist. */
  status?: RpduProjectionStatus;
}

export interface RpduProjectionSpec {
  /** One entry for each copy. Removing an entry deletes its copy. */
  projections?: Projection[];
}

export interface Projection {
  /** What is copied. CACert takes PEM certificates, and refuses anything else. */
  type: ProjectionType;
  /** The Secret to read. */
  sourceSecretName: string;
  /** The key to read. If unset, it is ca.crt. */
  sourceKey?: string;
  /**
   * The Secret to write, whose only key is ca.crt. If unset, it is this object's name followed
   * by ".tenant-ca".
   */
  targetSecretName?: string;
}

export type ProjectionType = "CACert";

export interface RpduProjectionStatus {
  /** The generation of the spec that this status describes. */
  observedGeneration?: number;
  /** The Ready condition says whether the target matches the spec and, if not, why. */
  conditions?: Condition[];
  /** The copies. If a source becomes invalid, its last valid copy is kept and listed. */
  projections?: ProjectedSecret[];
}

export interface ProjectedSecret {
  /** The name to give as Connection.CaSecret. */
  secretName: string;
  /** The SHA-256 of its ca.crt, in hexadecimal. */
  sha256?: string;
  /** When the first of its certificates expires. */
  notAfter?: string;
}

/** RpduRoute publishes a Service on a Gateway, behind single sign-on. */
export interface RpduRoute {
  /** The group and version of this schema. */
  apiVersion?: string;
  /** The kind of this resource. */
  kind?: string;
  /** The name, namespace and labels of this resource. */
  metadata?: ObjectMeta;
  /** What to publish, where, and for whom. */
  spec: RpduRouteSpec;
  /** What the operator last saw. */
  status?: RpduRouteStatus;
}

export interface RpduRouteSpec {
  /** The name that browsers use. It must end in a suffix that the operator allows. */
  hostname: string;
  /**
   * The Service to publish, in this namespace. It gets every request that no entry of
   * routing.paths takes.
   */
  service: RouteService;
  /** Which requests go to other Services. */
  routing?: RouteRouting;
  /**
   * One of the operator's aliases for a Gateway.
   * @defaultValue "internal"
   */
  gateway?: string;
  /** Which of the Gateway's listeners to join. */
  tls?: RouteTLS;
  /** Who may use the route. */
  auth: RouteAuth;
  /**
   * What becomes of a provisioned Keycloak client that is no longer needed.
   * @defaultValue "Delete"
   */
  deletionPolicy?: DeletionPolicy | "";
}

export interface RouteService {
  /** The name of the Service. */
  name: string;
  /** The number of one of its ports. */
  port: number;
}

export interface RouteRouting {
  /** Parts of the hostname that go to other Services, such as /api/v1 to the REST API. */
  paths?: RoutePath[];
}

export interface RoutePath {
  /** The path, with everything below it. The Service receives it unchanged. */
  path: string;
  /** The Service that answers there, in this namespace. */
  service: RouteService;
  /**
   * Leaves this path without sign-on, for programs that cannot sign in. The Gateway's own
   * SecurityPolicy still applies.
   */
  public?: boolean;
}

export interface RouteTLS {
  /**
   * Join the HTTPS listener, not the HTTP one. Certificates belong to the Gateway.
   * @defaultValue true
   */
  enabled?: boolean;
}

export interface RouteAuth {
  /** Requires users to sign in. If false, anyone who can reach the Gateway can use the Service. */
  enabled: boolean;
  /**
   * The identity provider.
   * @defaultValue "keycloak"
   */
  provider?: RouteProvider | "";
  /** Lets the operator create and manage a Keycloak client, and its Secret, for this route. */
  provisionClient?: boolean;
  /** The issuer, for generic-oidc. */
  issuerURL?: string;
  /**
   * The issuer's endpoints, for generic-oidc. If omitted, the operator reads them from the
   * issuer's discovery document.
   */
  endpoints?: RouteEndpoints;
  /**
   * The issuer's signing keys, for generic-oidc with groups: jwks_uri in its discovery
   * document.
   */
  jwksURL?: string;
  /** The ID of a client that you registered yourself. */
  clientID?: string;
  /**
   * The Secret that holds that client's secret as client-secret. It must be labelled
   * rpdu2mqtt.xtremeownage.com/oidc-client=true.
   */
  clientSecretRef?: LocalReference;
  /** The scopes to ask for. The gateway adds openid. */
  scopes?: string[];
  /**
   * Admits only members of one of these groups. If omitted, everyone who can sign in is
   * admitted.
   */
  groups?: string[];
  /**
   * The claim of the access token that lists a person's groups. A dot leads into a nested
   * claim, as in realm_access.roles.
   * @defaultValue "groups"
   */
  groupsClaim?: string;
  /**
   * Whether the Gateway's own SecurityPolicy, such as an IP allow-list, applies as well as the
   * sign-on, or is replaced by it.
   * @defaultValue "Merge"
   */
  gatewayPolicy?: GatewayPolicyMode | "";
}

export type RouteProvider = "keycloak" | "generic-oidc";

export interface RouteEndpoints {
  /** Where browsers sign in: authorization_endpoint in the discovery document. */
  authorization: string;
  /** Where the gateway fetches tokens: token_endpoint. Its host must be a DNS name. */
  token: string;
  /** Where browsers sign out: end_session_endpoint. */
  endSession?: string;
}

export type GatewayPolicyMode = "Merge" | "Replace";

export interface RpduRouteStatus {
  /** The generation of the spec that this status describes. */
  observedGeneration?: number;
  /** The Ready condition says whether the target matches the spec and, if not, why. */
  conditions?: Condition[];
  /** The URL of the published Service. It is absent while the Service is not published. */
  url?: string;
  /** The Keycloak client that the operator manages. */
  client?: RouteClient;
  /** What a generic-oidc issuer last published. It stays in use while the issuer is down. */
  discovered?: RouteDiscovery;
}

export interface RouteClient {
  /** Keycloak's internal ID of the client. */
  id?: string;
  /** The Secret that holds its credentials. */
  secretName?: string;
}

export interface RouteDiscovery {
  /** The issuer that was asked. */
  issuerURL?: string;
  /** Its endpoints. */
  endpoints?: RouteEndpoints;
}
