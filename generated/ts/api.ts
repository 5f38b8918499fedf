// Code generated from model by `go generate ./...`. DO NOT EDIT.

import type * as model from "./model";

/** Health is the state of the bridge. */
export interface Health {
  /** When the process started. */
  startedUtc: string;
  /** Whole seconds since then. */
  uptimeSeconds: number;
  /** Whether the broker is connected. */
  mqttConnected: boolean;
  /** The latest good poll of any PDU; null before the first. */
  lastPollUtc: string | null;
}

/** Result is the answer to a write, and the body of every failure. */
export interface Result {
  /** True exactly when the status is 200. */
  ok: boolean;
  /** What happened, for people. */
  message: string;
  /** Present if the write was accepted, but the Kubernetes operator will undo it. */
  warning?: string;
  /**
   * What became of a write that did not succeed. Where it is absent, a status below 500 means
   * refused, and any other unknown. For a PATCH, it is about the setting that the request
   * ended at.
   */
  outcome?: Outcome;
}

/**
 * Outcome is what became of a write that did not succeed. Nothing was sent to a PDU if it is
 * refused or dropped. With failed, the PDU could not be reached or said no. With unknown,
 * the PDU may have acted, and with partial, some of the outlets have switched.
 */
export type Outcome = "refused" | "dropped" | "failed" | "unknown" | "partial";

/** Instance is an entry under Pdus. */
export interface Instance {
  /** The entry's key. */
  id: string;
  /** Whether this is the primary instance. */
  primary: boolean;
  /** The PDU's name or address. An entry without one is not polled. */
  host: string | null;
  /** Seconds between two polls. */
  pollInterval: number;
  /** Whether the entry allows writes. */
  actionsEnabled: boolean;
}

/** Snapshot is the last good poll of an instance. */
export interface Snapshot {
  /** The instance's key under Pdus. */
  instanceId: string;
  /** When the PDU answered. */
  timestampUtc: string;
  /** Seconds since then. */
  ageSeconds: number;
}

/** Reading is one measurement of an outlet or entity. */
export interface Reading {
  /** The instance's key under Pdus. */
  instanceId: string;
  /** The device's name, as in Prometheus. */
  device: string;
  /** The outlet's or entity's name, as in Prometheus. */
  source: string;
  /** The PDU's word for what is measured, such as realPower. */
  type: string;
  /** The number, in the units given. */
  value: number;
  /** As the PDU writes them, such as W; empty if there are none. */
  units: string;
}

/** Device is a PDU, a UPS, or a probe plugged into one. */
export interface Device {
  /** The instance's key under Pdus. */
  instanceId: string;
  /** The key under which the PDU lists the device. */
  deviceId: string;
  /** The name that Home Assistant shows, overrides applied. */
  name: string;
  /** The label stored on the PDU. */
  label: string;
  /** Whether the device has current readings. */
  available: boolean;
  /** Its measured parts other than outlets. */
  entities: Entity[];
  /** Whether it is a UPS. */
  ups: boolean;
  /** What can be changed on the device itself: label, or nothing. */
  actions: string[];
  /** The bounds of its labels and delays, and of those of its parts. */
  limits: Limits;
}

/** Entity is a measured part of a device that is not an outlet. */
export interface Entity {
  /** The key under which the device lists it. */
  entityKey: string;
  /** The name that Home Assistant shows, overrides applied. */
  name: string;
  /** The label stored on the PDU. */
  label: string;
  /** One of total, inlet, phase, line, breaker, sensor and battery. */
  kind: string;
  /** The current that it is rated for, in amperes; null if the PDU does not say. */
  rating: number | null;
  /** What can be changed on it: label, or nothing. */
  actions: string[];
}

/**
 * Limits bounds the values that a device and its parts accept. A maximum is 0 where the
 * device has no such setting.
 */
export interface Limits {
  /** The fewest characters in a label. */
  minLabelLength: number;
  /** The most characters in a label. */
  maxLabelLength: number;
  /** The longest delay, in seconds. */
  maxDelaySeconds: number;
}

/** Group is a set of outlets across a OneView cluster. */
export interface Group {
  /** The instance's key under Pdus. */
  instanceId: string;
  /** The key under which the cluster lists the group. */
  groupKey: string;
  /** The name that Home Assistant shows, overrides applied. */
  name: string;
  /** The label stored on the PDU. */
  label: string;
  /** Its outlets. */
  members: OutletRef[];
}

/** OutletRef is the place of an outlet in its instance. */
export interface OutletRef {
  /** The key under which the PDU lists the device. */
  deviceId: string;
  /** Counts from 0, as paths and topics do. */
  index: number;
}

/**
 * Outlet is one socket. Its state and settings include changes that the PDU has accepted and
 * does not show yet. What is unknown or stale is null.
 */
export interface Outlet {
  /** The instance's key under Pdus. */
  instanceId: string;
  /** The key under which the PDU lists the device. */
  deviceId: string;
  /** Counts from 0, as paths and topics do. */
  index: number;
  /** Counts from 1, as printed on the PDU. */
  number: number;
  /** The name that Home Assistant shows, overrides applied. */
  name: string;
  /** The label stored on the PDU. */
  label: string;
  /** Whether its device has current readings. */
  available: boolean;
  /** Whether it has a relay that takes commands. */
  switchable: boolean;
  /**
   * The commands and settings that the PDU has for it, out of on, off, reboot, resetStats,
   * onDelay, offDelay, rebootDelay, poaDelay, poaAction, label, delayedOn, delayedOff,
   * delayedReboot and cancel. With ForbidEnergyReset, resetStats is left out.
   */
  actions: string[];
  /** Whether off and reboot are refused. */
  locked: boolean;
  /** The expected state: on, off or, during a delay, on2off, off2on, rebootOn or rebootOff. */
  state: string | null;
  /** The state that the PDU showed at the last poll. */
  reportedState: string | null;
  /** Whether the PDU has yet to show an accepted state or setting. */
  pending: boolean;
  /** Seconds that the action delayedOn waits. The action on does not wait. */
  onDelay: number | null;
  /** Seconds that the action delayedOff waits. The action off does not wait. */
  offDelay: number | null;
  /** Seconds that the action delayedReboot waits. The action reboot does not wait. */
  rebootDelay: number | null;
  /** Seconds before the power-on action. */
  poaDelay: number | null;
  /** What it does when power returns: on, off or last. */
  poaAction: string | null;
  /** The real power that it draws. */
  power: Quantity | null;
  /** The energy used since the counter was reset. */
  energy: Quantity | null;
  /** The RpduOutlet that manages it. Absent if there is none. */
  managedBy?: OutletManager;
}

/** Quantity is a measured number. */
export interface Quantity {
  /** The number, in the units given. */
  value: number;
  /** As the PDU writes them, such as W; empty if there are none. */
  units: string;
}

/**
 * OutletManager is an RpduOutlet, by which the Kubernetes operator keeps an outlet as
 * declared.
 */
export interface OutletManager {
  /** The name of the RpduOutlet. */
  name: string;
  /** Whether it is paused. The operator then undoes nothing until it is resumed. */
  paused: boolean;
  /**
   * The state that the operator switches the outlet back to: on or off. Absent if it leaves
   * the outlet as others switch it.
   */
  power?: string;
  /**
   * The settings that the operator sets back, out of onDelay, offDelay, rebootDelay, poaDelay,
   * poaAction and label.
   */
  settings: string[];
}

/** Consumer is the sort of thing that an energy report has a row for. */
export type Consumer = "outlet" | "device" | "equipment" | "owner" | "node";

/** ReportStep is the part of a report's range that one row covers. */
export type ReportStep = "day" | "month";

/** Format is the encoding of a reply. */
export type Format = "json" | "csv";

/**
 * EnergyRow is what one outlet, device, piece of equipment or owner has used in one span of
 * time.
 */
export interface EnergyRow {
  /**
   * The ID of a node of the energy flow, in a report by node. Its deviceId, flow:ID, is the
   * one that QueryHistory takes.
   */
  node?: string;
  /** The equipment's key, in a report by equipment. */
  equipment?: string;
  /**
   * The owner at the time, in a report by equipment or owner. It is absent for equipment
   * without one.
   */
  owner?: string;
  /**
   * The key under which the PDU lists the device. It is empty in a report by equipment or
   * owner.
   */
  deviceId: string;
  /** The outlet, counted from 0. It is absent in the row of a device. */
  index?: number;
  /** The outlet's number as printed on the PDU. */
  number?: number;
  /** The latest name of the outlet, device or equipment, or the owner. */
  name: string;
  /** The latest name of the device. */
  deviceName: string;
  /** The instance that last read the device. */
  instanceId: string;
  /** True for a UPS. Its load may be other devices of the report, so do not add it to theirs. */
  ups?: boolean;
  /** The start of the span, with the offset of Tariff.TimeZone. */
  from: string;
  /** The end of the span, which is not included. */
  to: string;
  /** The energy in kilowatt-hours. */
  kwh: number;
  /** The cost of that energy, not rounded; null unless all of it has a price. */
  cost: number | null;
  /** The currency of the cost, as configured. It may be empty. */
  currency: string;
  /**
   * The highest power that a poll saw, in watts; null if none saw any, or if the row adds up
   * several outlets.
   */
  peakWatts: number | null;
  /**
   * The share of kwh, from 0 to 1, that the counter gained while it was not read. That energy
   * is real, but its time is an estimate: it is spread evenly over the gap.
   */
  estimatedShare: number;
  /**
   * The share of the span up to now, from 0 to 1, whose energy is unknown and so is not in
   * kwh.
   */
  missingShare: number;
  /** True if some of kwh was integrated from the power, because there was no energy counter. */
  integrated: boolean;
  /** True if the span includes the made-up history that the demo starts with. */
  simulated?: boolean;
}

/** History is the past readings of one target. */
export interface History {
  /** The latest name of the target. */
  name: string;
  /** When the first point begins. */
  start: string;
  /** The seconds that each point covers. */
  stepSeconds: number;
  /**
   * One series for each of realPower, current, temperature and humidity that has a reading in
   * the range.
   */
  series: Series[];
  /** True if the range includes the made-up history that the demo starts with. */
  simulated?: boolean;
}

/** Series is one quantity over time. */
export interface Series {
  /** What is measured, such as realPower. */
  type: string;
  /** W, A, °C or %. */
  units: string;
  /** The mean of each point, oldest first; null where nothing was read. */
  mean: (number | null)[];
  /** The highest reading of each point. Only realPower has it. */
  peak?: (number | null)[];
}

/** AuditKind is the sort of thing that an entry of the audit trail records. */
export type AuditKind = "command" | "signIn" | "config";

/**
 * AuditEvent is one entry of the audit trail. It has the fields of a message on the MQTT
 * events topic.
 */
export interface AuditEvent {
  /** Identifies the entry, for paging. Treat it as opaque. */
  id: string;
  /** What sort of entry it is. */
  kind: AuditKind;
  /** When it happened. */
  time: string;
  /**
   * The way it came in: mqtt, api, gui, operator or automation. A change of settings that was
   * made elsewhere has config.
   */
  source: string;
  /** A user, an address, a topic, or the config file or resource that changed. */
  who: string;
  /** The instance's key under Pdus. */
  instance?: string;
  /** The device that a command was aimed at. */
  device?: string;
  /** The outlet, counted from 0. */
  index?: number;
  /** The outlet's number as printed on the PDU. */
  number?: number;
  /** The key of the entity. */
  entity?: string;
  /** The key of the group. */
  group?: string;
  /** The key of the equipment. */
  equipment?: string;
  /** The key of the automation. */
  automation?: string;
  /** The name that the target had at the time. */
  name?: string;
  /** What was asked, such as off, signIn or changeConfig. */
  action?: string;
  /**
   * The value of a command, or the keys of the settings that changed. It never holds a setting
   * of the bridge.
   */
  value?: string;
  /** One of accepted, refused, dropped, failed, unknown and partial. */
  result: string;
  /** What happened, for people. */
  message: string;
}

/** EquipmentStatus is an entry under Equipment, as it is now. */
export interface EquipmentStatus {
  /** Its key under Equipment. */
  id: string;
  /** The name to show. */
  name: string;
  /** Its owner, which may be empty. */
  owner: string;
  /**
   * It is unknown while a silent cord leaves it open. A switch that a PDU has accepted counts
   * as done.
   */
  state: EquipmentState;
  /**
   * Whether cords on two different feeds are known to be live; null while nothing is known
   * yet.
   */
  redundant: boolean | null;
  /** True if it has several cords, but all on one PDU or on one feed. */
  singleFeed: boolean;
  /** The real power of all cords in watts; null unless every cord reports it. */
  powerWatts: number | null;
  /**
   * The energy of all cords in kilowatt-hours; null unless every cord reports it. It does not
   * fall when an outlet's meter is reset or a cord is moved.
   */
  energyKwh: number | null;
  /** Whether a command to one outlet may not cut the last live cord. */
  protected: boolean;
  /** Whether the bridge depends on it, so that it cannot be switched off. */
  feedsNetwork: boolean;
  /** How long a reboot leaves the power off. */
  offSeconds: number;
  /** When the reboot that is under way began. */
  rebootingSince?: string;
  /** Present while a reboot has left it without power. It says what happened. */
  alarm?: string;
  /** Its cords, in the order of the configuration. */
  cords: CordStatus[];
}

/** EquipmentState is which cords of some equipment have power. */
export type EquipmentState = "on" | "off" | "partlyOn" | "unknown";

/** CordStatus is one power cord, and the outlet that it is plugged into. */
export interface CordStatus {
  /** The key under Pdus. */
  instanceId: string;
  /** The key of the device. It is empty until the PDU has reported the device. */
  deviceId: string;
  /** The outlet's number as printed on the PDU. */
  number: number;
  /** The name of the outlet. It is empty until the PDU has reported the outlet. */
  name: string;
  /** A or B, if the PDU is listed under Capacity.FeedPairs. */
  feed?: string;
  /** Whether the outlet supplies power; null if that is unknown. */
  on: boolean | null;
  /** The real power in watts; null if it is unknown. */
  powerWatts: number | null;
  /** True if the outlet is locked, so that the equipment cannot be switched off or rebooted. */
  locked?: boolean;
  /** Why nothing is known of the outlet, if that is so. */
  problem?: string;
}

/** CapacityReport is the load of the rack against what it may carry. */
export interface CapacityReport {
  /** The share of its rating that a circuit may carry for hours, in percent. */
  continuousLimitPercent: number;
  /**
   * Every phase, line and breaker that measures current, by device. A single-phase PDU that
   * measures no phase is listed with its total or its inlets.
   */
  circuits: CircuitLoad[];
  /** The entries under Capacity.FeedPairs, sorted by key. */
  feedPairs: FeedPairLoad[];
  /** The keys of the equipment that has several cords, but all on one feed. */
  singleFeedEquipment: string[];
}

/** CircuitLoad is the present load of a phase or a breaker. */
export interface CircuitLoad {
  /** The key under Pdus. */
  instanceId: string;
  /** The key of the device. */
  deviceId: string;
  /** The name of the device. */
  deviceName: string;
  /** The key of the entity, such as phase0. */
  key: string;
  /** What it measures. */
  kind: CircuitKind;
  /** The name to show. */
  name: string;
  /** The current. */
  currentAmps: number | null;
  /** The current that the circuit is rated for. */
  ratingAmps: number | null;
  /** The current that the circuit may carry for hours. */
  limitAmps: number | null;
  /** The limit less the current. It is negative above the limit. */
  headroomAmps: number | null;
  /**
   * The highest current of this hour and the 24 before it; null if none was read, or if the
   * circuit has no rating. It survives a restart unless storage is off.
   */
  peakAmps: number | null;
}

/**
 * CircuitKind is what a circuit measures. Figures of different kinds overlap and must not be
 * added.
 */
export type CircuitKind = "total" | "inlet" | "phase" | "line" | "breaker";

/** FeedPairLoad says whether either PDU of a pair could carry the load of both. */
export interface FeedPairLoad {
  /** Its key under Capacity.FeedPairs. */
  id: string;
  /** Whether every circuit below would stay within its limit; null unless that is known. */
  fits: boolean | null;
  /** What is missing for an answer, or else what the answer leaves out. */
  problem?: string;
  /**
   * The circuits of feed A, and then those of feed B: its phases, and the breakers whose
   * outlets are configured.
   */
  circuits: FailoverLoad[];
}

/** FailoverLoad is what a phase or a breaker would carry if the other feed failed. */
export interface FailoverLoad {
  /** A or B. */
  feed: string;
  /** The key under Pdus. */
  instanceId: string;
  /** The key of the device. */
  deviceId: string;
  /** The name of the device. */
  deviceName: string;
  /** The key of the entity, such as phase0. */
  key: string;
  /** What it measures. */
  kind: CircuitKind;
  /** The name to show. */
  name: string;
  /** The current. */
  currentAmps: number | null;
  /** The current that the circuit is rated for. */
  ratingAmps: number | null;
  /** The current that the circuit may carry for hours. */
  limitAmps: number | null;
  /** The limit less the current. It is negative above the limit. */
  headroomAmps: number | null;
}

/** Flow is the graph for one quantity. */
export interface Flow {
  /** The nodes that have a link or a reading. */
  nodes: FlowVertex[];
  /** What flows between them. */
  links: FlowEdge[];
  /** The quantity. */
  metric: string;
  /** Its unit, which may be empty. */
  units: string;
  /** The links that were left out, and why. */
  problems: string[];
  /** True if the period includes the made-up history that the demo starts with. */
  simulated?: boolean;
}

/** FlowVertex is one node. */
export interface FlowVertex {
  /** Its ID, such as solar, pdu:rack_pdu or outlet:rack_pdu:0. */
  id: string;
  /** For a PDU or an outlet, an ID that links accept too, and that no rename changes. */
  stableId?: string;
  /** The name to show. */
  label: string;
  /** A node's Kind, or else pdu, outlet or unmeasured. */
  kind: string;
  /** Its value; null if that is unknown. */
  value: number | null;
  /** Where the value comes from. */
  derivation: Derivation;
  /** True if the value was worked out while a reading that belongs in it is missing. */
  partial: boolean;
  /** Its tags. */
  tags: string[];
  /** By how much its outflow exceeds its inflow; null if it does not. */
  imbalance: number | null;
  /** What flows through it, if that exceeds its own reading; otherwise null. */
  throughput: number | null;
  /**
   * True for a return lane, and for what a node passes on beyond its links. Their IDs hold a
   * #.
   */
  synthetic: boolean;
  /** True for what flows back into a node, such as the charging of a battery. */
  returnLane: boolean;
  /** True if it is to be left out of diagrams. */
  hidden?: boolean;
}

/** Derivation is where the value of a node comes from. */
export type Derivation = "measured" | "summed" | "inferred" | "unknown";

/** FlowEdge is what one node sends to another. */
export interface FlowEdge {
  /** The ID of the feeder. */
  source: string;
  /** The ID of the node that it feeds. */
  target: string;
  /** The amount. It is 0 unless known is true. */
  value: number;
  /** Whether the amount is known. */
  known: boolean;
}

/** AutomationStatus is an entry under Automations, as it is now. */
export interface AutomationStatus {
  /** Its key under Automations. */
  id: string;
  /** What starts it, in words. */
  trigger: string;
  /** What each step does, in words. */
  steps: string[];
  /** True if it only reports what it would do. */
  observeOnly: boolean;
  /** True while its trigger is ignored. */
  paused: boolean;
  /** What its trigger sees or waits for now, in words. */
  detail: string;
  /** True while its trigger cannot start it: its data is unknown, or it has given up. */
  blocked: boolean;
  /** When its schedule starts it next. */
  nextRun?: string;
  /** How often a watchdog has run since its address last answered. */
  attempts: number;
  /** The keys of the equipment that it has turned off, and that a Restore step would turn on. */
  holding: string[];
  /** The run that is under way, or else the last one. */
  lastRun?: RunReport;
}

/** RunReport is one run of an automation. */
export interface RunReport {
  /** When it began. */
  started: string;
  /** When it ended. */
  ended?: string;
  /** Why it began, in words. */
  reason: string;
  /** The step that it is at or ended at, counted from 1. */
  step: number;
  /** How it stands or ended. */
  result: RunResult;
  /** What happened, for people. */
  message: string;
}

/** RunResult is how a run stands or ended. */
export type RunResult = "running" | "done" | "observed" | "failed" | "cancelled" | "interrupted" | "skipped";

/** OutletCommand asks an outlet to act. */
export interface OutletCommand {
  /** Case and surrounding spaces do not matter. */
  action: OutletAction;
  /** If true, a command that the Kubernetes operator would undo is refused with the status 409. */
  refuseIfUndone?: boolean;
}

/** OutletAction is what an outlet can be told to do. */
export type OutletAction = "on" | "off" | "reboot" | "resetstats" | "delayedOn" | "delayedOff" | "delayedReboot" | "cancel";

/** GroupCommand asks the outlets of a group to act. */
export interface GroupCommand {
  /** Case and surrounding spaces do not matter. */
  action: GroupAction;
  /** If true, a command that the Kubernetes operator would undo is refused with the status 409. */
  refuseIfUndone?: boolean;
}

/** GroupAction is what a group can be told to do. */
export type GroupAction = "on" | "off" | "reboot" | "delayedOn" | "delayedOff" | "delayedReboot" | "cancel";

/** EquipmentCommand asks equipment to switch. */
export interface EquipmentCommand {
  /** Case and surrounding spaces do not matter. */
  action: PowerAction;
}

/** PowerAction is what equipment can be told to do. */
export type PowerAction = "on" | "off" | "reboot";

/** AutomationCommand asks an automation to act. */
export interface AutomationCommand {
  /** Case and surrounding spaces do not matter. */
  action: AutomationAction;
}

/** AutomationAction is what an automation can be told to do. */
export type AutomationAction = "run" | "cancel" | "pause" | "resume";

/** OutletSettings is what can be set on an outlet. What is left out stays as it is. */
export interface OutletSettings {
  /** What the outlet does when power returns. A locked outlet refuses off. */
  poaAction?: PowerOnAction;
  /** Seconds before the power-on action, from 0 to the device's limit. */
  poaDelay?: number;
  /**
   * Seconds that the action delayedOn waits, from 0 to the device's limit; rounded. The action
   * on does not wait.
   */
  onDelay?: number;
  /**
   * Seconds that the action delayedOff waits, from 0 to the device's limit; rounded. The
   * action off does not wait.
   */
  offDelay?: number;
  /**
   * Seconds that the action delayedReboot waits, from 0 to the device's limit; rounded. The
   * action reboot does not wait.
   */
  rebootDelay?: number;
  /**
   * The label stored on the PDU: one line within the device's limits, which on a Geist are 25
   * characters.
   */
  label?: string;
}

/** PowerOnAction is what an outlet does when power returns to its PDU. */
export type PowerOnAction = "on" | "off" | "last";

/** Settings is what can be set on a device, an entity or a group. */
export interface Settings {
  /**
   * The label stored on the PDU: one line within the device's limits, which on a Geist are 25
   * characters.
   */
  label?: string;
}

/** GuiStatus is the state that the sidebar and the notices of every page show. */
export interface GuiStatus {
  /** The bridge's version. */
  version: string;
  /**
   * "file (PATH)" or "Kubernetes RpduConfig NAMESPACE/NAME". It is empty unless the user is an
   * admin.
   */
  configSource: string;
  /** Whether Save can work. */
  configWritable: boolean;
  /** True for an RpduConfig. */
  gitops: boolean;
  /** Whether the broker is connected. */
  mqttConnected: boolean;
  /** The broker's host and port; empty if there is none, or if the user is no admin. */
  mqttHost: string;
  /** Whether the primary instance takes commands. */
  actionsEnabled: boolean;
  /** The sign-in: basic or oidc (offer a link to /logout), or none (show a warning). */
  auth: string;
  /** Whether to link to the project's page. */
  showProjectLink: boolean;
  /** Who is signed in. */
  user?: string;
  /** What that user may do. */
  role: string;
  /**
   * The owners whom the user is limited to. It is absent for a user who reaches the whole
   * rack.
   */
  owners?: string[];
  /** Always empty: every setting applies live. */
  restart: PendingRestart;
  /** What the operator last wrote into the RpduConfig's status. */
  update?: model.UpdateStatus;
}

/** PendingRestart is the settings that wait for a restart. */
export interface PendingRestart {
  /** Whether there are any. */
  required: boolean;
  /** Their dotted paths. */
  settings: string[];
}

/** LiveData is the current readings of one instance. */
export interface LiveData {
  /** Always true. */
  ok: boolean;
  /** The number of readings. */
  count: number;
  /** Every known reading. */
  readings: LiveReading[];
  /** The same by outlet and entity. */
  entities: LiveEntity[];
  /** The OneView groups. */
  groups: LiveGroup[];
  /** The types that occur, sorted. */
  types: string[];
  /** The unit of each type. */
  units: Record<string, string>;
}

/** LiveReading is one reading. */
export interface LiveReading {
  /** The slug of its device. */
  device: string;
  /** The slug of its outlet or entity. */
  source: string;
  /** What is measured. */
  type: string;
  /** The reading. */
  value: number;
  /** Its unit. */
  units: string;
}

/** LiveEntity is the readings of an outlet or entity. */
export interface LiveEntity {
  /** The name of its device. */
  device: string;
  /** Its own name. */
  source: string;
  /** Either outlet or entity. */
  kind: string;
  /** An outlet's number, from 1. */
  number?: number;
  /** An outlet's state. */
  state?: string;
  /** The readings by type. */
  values: Record<string, number>;
}

/** LiveGroup is the roll-ups of a group. */
export interface LiveGroup {
  /** Its name. */
  name: string;
  /** Its roll-ups. */
  measurements: LiveRollup[];
}

/** LiveRollup is one quantity summarised over a group. */
export interface LiveRollup {
  /** What is measured. */
  type: string;
  /** Its unit. */
  units: string;
  /** The sum. */
  sum?: number;
  /** The mean. */
  avg?: number;
  /** The least. */
  min?: number;
  /** The greatest. */
  max?: number;
}

/**
 * Rack is all that the Overview and Outlets pages show. A number that is absent is unknown,
 * never zero.
 */
export interface Rack {
  /** Everything but the outlets. */
  summary: RackSummary;
  /** The outlets that Overrides do not hide, by instance, device and number. */
  outlets: RackOutlet[];
}

/** RackSummary is the rack without its outlets. */
export interface RackSummary {
  /** The health of the broker, each PDU and each output, in the order to show them. */
  checks: RackCheck[];
  /** Whether a broker is configured. */
  hasBroker: boolean;
  /**
   * The total real power in watts of the devices that are answering. UPSes count only if no
   * PDU measures power.
   */
  power?: number;
  /** True if power leaves out a PDU that is not answering. */
  powerPartial?: boolean;
  /**
   * The PDUs that have a host, the primary first. With none, and no energy flow, the app
   * offers the set-up guide.
   */
  instances: RackInstance[];
  /** The PDUs and probes that the instances report. */
  devices: RackDevice[];
  /** The OneView groups. */
  groups: RackGroup[];
  /** The alarms that need attention. */
  alarms: RackAlarm[];
  /** The equipment, sorted by key. */
  equipment: EquipmentStatus[];
  /** The load of the phases and breakers against their ratings. */
  capacity: CapacityReport;
  /** The automations, sorted by key. */
  automations: AutomationStatus[];
  /** Whether an energy flow is configured. */
  hasFlow: boolean;
}

/** RackCheck is the health of one part of the bridge. */
export interface RackCheck {
  /**
   * One of mqtt, pdu:INSTANCE, homeassistant, prometheus, emoncms; vertiv while there is no
   * PDU; and only while at fault config, locks, logging and gui.
   */
  id: string;
  /** The part's name for people. */
  title: string;
  /** Off means not enabled. */
  level: CheckLevel;
  /** Its condition, or the cause of its fault. */
  detail: string;
  /**
   * The dotted path of the block that a fault is fixed in, such as MQTT or Pdus.default. Empty
   * for the configuration as a whole.
   */
  setting: string;
}

/** CheckLevel is how well something works. */
export type CheckLevel = "off" | "good" | "warn" | "bad";

/** RackInstance is one entry under Pdus. */
export interface RackInstance {
  /** Its key under Pdus. */
  id: string;
  /** Its URL. */
  address: string;
  /** Whether it takes commands. If not, link to Pdus.ID.ActionsEnabled. */
  actionsEnabled: boolean;
  /** True while it has no current readings. */
  stale: boolean;
  /** How far its readings can be trusted. */
  freshness: Freshness;
  /** When it last answered. */
  lastPoll?: string;
}

/**
 * Freshness is how far the readings of an instance can be trusted. They are partial while
 * one of its devices cannot be read, late once it has missed about two polls, and stale once
 * a poll has failed or they have expired.
 */
export type Freshness = "current" | "partial" | "late" | "stale";

/** RackDevice is a PDU or a probe. */
export interface RackDevice {
  /** The instance that reports it. */
  instance: string;
  /** Its key in topics and under Overrides.Devices. */
  id: string;
  /** The name to show. If several devices share it, their instance or id is added. */
  name: string;
  /** The label stored on the PDU. */
  label: string;
  /** The model of its unit. */
  model: string;
  /** True for a probe, whose readings are under sensors. */
  probe: boolean;
  /** True if a setting that refers to it must give its id as Device, as in a cluster. */
  needsKey?: boolean;
  /** True while it is offline or its instance is stale. It then has no readings. */
  stale: boolean;
  /**
   * Its real power in watts: its total, else the sum of its inlets (never a UPS's), else of
   * its phases, else of its breakers, else of its outlets.
   */
  power?: number;
  /** Its totals, inlets, phases, lines and breakers. */
  circuits: RackCircuit[];
  /** Its temperatures, humidities and the like. */
  sensors: RackSensor[];
  /** Present for a UPS. */
  battery?: RackBattery;
  /** The bounds of its labels and delays, and of those of its parts. */
  limits: Limits;
}

/** RackCircuit is a measured part of a PDU. */
export interface RackCircuit {
  /** Its key within the device. */
  key: string;
  /** What it measures. */
  kind: CircuitKind;
  /** The name to show. */
  name: string;
  /** Real power in watts. */
  power?: number;
  /** Current in amperes. */
  current?: number;
  /** The current that it is rated for, in amperes. */
  rating?: number;
  /** Voltage in volts. */
  voltage?: number;
  /** Energy in kilowatt-hours. */
  energy?: number;
  /** Whether it has an active alarm. */
  alarm?: boolean;
}

/** RackSensor is one reading of a probe. */
export interface RackSensor {
  /** The name of the sensor that it comes from. */
  source: string;
  /** The PDU's word for it, such as temperature. */
  type: string;
  /** The type in words. */
  name: string;
  /** The reading. */
  value?: number;
  /** The PDU's word for the unit, such as C, F or %. */
  units: string;
  /** Whether it has an active alarm. */
  alarm?: boolean;
  /** The key of the entity that it comes from. */
  key: string;
}

/** RackBattery is the state of a UPS. */
export interface RackBattery {
  /** The charge in percent. */
  charge?: number;
  /** The seconds that the battery would last. */
  runtime?: number;
  /** Whether the battery supplies the load. */
  onBattery?: boolean;
}

/** RackGroup is a OneView group. */
export interface RackGroup {
  /** The instance that reports it. */
  instance: string;
  /** Its key in commands. */
  key: string;
  /** The name to show. */
  name: string;
  /** The label stored on the PDU. */
  label: string;
  /** Real power in watts. */
  power?: number;
  /** The ids of its outlets. */
  outlets: string[];
}

/** RackAlarm is an alarm that needs attention. */
export interface RackAlarm {
  /** The instance that reports it. */
  instance: string;
  /** The name of its device. */
  device: string;
  /** The name of its outlet, circuit or sensor; empty for the device itself. */
  source: string;
  /** What was measured, in words; empty for the source as a whole. */
  measurement: string;
  /** The present reading with its unit, if there is one. */
  reading: string;
  /** Tripped, acked or latched, in lower case. */
  state: string;
  /** Warning or alarm, in lower case, or empty. */
  severity: string;
}

/** RackOutlet is one outlet. */
export interface RackOutlet {
  /** Unique in the rack, and stable. Treat it as opaque. */
  id: string;
  /** The instance that reports it. */
  instance: string;
  /** The id of its device. */
  device: string;
  /** Its number on the chassis, from 1. */
  number: number;
  /** The name to show: that of its override, else its label. */
  name: string;
  /** The label stored on the PDU, which the label action changes. */
  label: string;
  /**
   * The state that the PDU last reported: on, off, on2off, off2on, rebootOn or rebootOff.
   * Empty if unknown.
   */
  state: string;
  /** The command that is accepted or under way, if any: on, off or reboot. */
  pending?: string;
  /**
   * True once several polls have shown no sign of the pending command. The PDU is slow to
   * report it, or someone has switched the outlet back.
   */
  unconfirmed?: boolean;
  /** True while its PDU is not answering: state is then the last known, and load is empty. */
  stale?: boolean;
  /** False for an outlet without a relay, or one driven by alarms. */
  switchable: boolean;
  /** The actions of a RackCommand that the PDU has for it. */
  actions: string[];
  /**
   * True if off and reboot are refused. The lock is a setting:
   * Overrides.Devices.DEVICE.Outlets.NUMBER.Locked.
   */
  locked?: boolean;
  /** The RpduOutlet that manages it, if any. */
  managedBy?: OutletManager;
  /** Whether it has an active alarm. */
  alarm?: boolean;
  /** Seconds that the action delayedOn waits. The action on does not wait. */
  onDelay?: number;
  /** Seconds that the action delayedOff waits. The action off does not wait. */
  offDelay?: number;
  /** Seconds that the action delayedReboot waits. The action reboot does not wait. */
  rebootDelay?: number;
  /** Seconds before its power-on action. */
  poaDelay?: number;
  /** What it does when power returns: on, off or last. */
  poaAction?: string;
  /** Its readings. */
  load: OutletLoad;
}

/** OutletLoad is the readings of an outlet. */
export interface OutletLoad {
  /** Real power in watts. */
  power?: number;
  /** Current in amperes. */
  current?: number;
  /** Energy in kilowatt-hours. */
  energy?: number;
}

/**
 * RackChange is the difference from the previous event of the stream. When outlets come, go
 * or move, a whole Rack is sent in its place.
 */
export interface RackChange {
  /** Replaces the summary. Absent if the summary has not changed. */
  summary?: RackSummary;
  /** Each replaces the outlet with the same id. */
  outlets?: RackOutlet[];
  /** Each replaces the load of the outlet with this id. */
  loads?: Record<string, OutletLoad>;
}

/**
 * PowerHistory is the total power of up to the last hour. Fetch it once, then append the
 * summary's power, or null while that is partial.
 */
export interface PowerHistory {
  /** The time of the first sample, in seconds since 1970. */
  start: number;
  /** The seconds between samples. */
  step: number;
  /** Watts, oldest first; null where a PDU was not answering. */
  power: (number | null)[];
}

/** OutletHistory is the power of each metered outlet over the last few minutes. */
export interface OutletHistory {
  /** The time of the first sample, in seconds since 1970. */
  start: number;
  /** The seconds between samples. */
  step: number;
  /** Watts by outlet id: at most 30 samples, oldest first, null for a gap. */
  outlets: Record<string, (number | null)[]>;
}

/** TrendRequest names the outlets whose recent power is wanted. */
export interface TrendRequest {
  /** The ids of 1 to 200 outlets. The reply leaves out those that have no samples. */
  outlets: string[];
}

/** StorageInfo is what the pages with history need to know first. */
export interface StorageInfo {
  /** Where history is kept. In memory, it lasts two days at most, and not over a restart. */
  kind: StorageKind;
  /** A sentence for the user if history is off, is only in memory, or cannot be written. */
  notice?: string;
  /** Today's date in the time zone of reports, such as 2026-11-30. */
  today: string;
  /** The name of that time zone, for people. */
  timeZone: string;
  /** Whether any price is configured. */
  priced: boolean;
}

/** StorageKind is where history is kept. */
export type StorageKind = "off" | "memory" | "sqlite" | "postgresql";

/** RackCommand asks a PDU for one change. */
export interface RackCommand {
  /**
   * The instance. It is empty for equipment and automations; otherwise an unknown or empty one
   * is an error.
   */
  instance: string;
  /** What it is aimed at; an entity is a circuit. */
  target: CommandTarget;
  /** The device's id, for all but a group. */
  device?: string;
  /** An outlet's number, from 1. */
  number?: number;
  /** The key of a group, circuit, piece of equipment or automation. */
  key?: string;
  /**
   * For any target: label. For an outlet or group: on, off, reboot, delayedOn, delayedOff,
   * delayedReboot, cancel. For an outlet: resetStats, onDelay, offDelay, rebootDelay,
   * poaDelay, poaAction. For equipment, only on, off and reboot. For an automation, only run,
   * cancel, pause and resume.
   */
  action: string;
  /** A label or seconds within the device's limits, or on, off or last. */
  value?: string;
}

/** CommandTarget is the sort of thing that a command is aimed at. */
export type CommandTarget = "outlet" | "group" | "device" | "entity" | "equipment" | "automation";

/** GuiReply is the reply to an action, and the body of every failure. */
export interface GuiReply {
  /** Whether it worked. */
  ok: boolean;
  /** What happened, for people. */
  message: string;
  /** The settings at fault, if a draft was refused. */
  errors?: SettingProblem[];
}

/** SettingProblem is an error or a warning about one setting. */
export interface SettingProblem {
  /**
   * The setting's keys joined by dots, unquoted, such as Pdus.default.Connection.Host. Empty
   * for the document as a whole.
   */
  path: string;
  /** What is wrong, worded to follow the setting's name: "must be a number". */
  message: string;
}

/** Overridables is all that the PDUs report and that Overrides can change, hidden or not. */
export interface Overridables {
  /** Each device followed by its outlets, then measurement types, then groups. */
  rows: Overridable[];
}

/** Overridable is one thing that can have an override. */
export interface Overridable {
  /** What it is. */
  kind: OverridableKind;
  /** The keys that lead to its override in the document, which may not exist yet. */
  path: string[];
  /** Its own key: a device's id, an outlet's number, a type or a group's key. */
  key: string;
  /** For an outlet, the key of its device. */
  device?: string;
  /** The name that it has without an override. */
  name: string;
  /** The values that it has without an override, by the override's keys. */
  hints: Record<string, string>;
}

/** OverridableKind is the sort of thing that an override is for. */
export type OverridableKind = "device" | "outlet" | "measurement" | "group" | "groupMeasurement";

/** ExportedPaths is the names that readings are exported under. */
export interface ExportedPaths {
  /** Whether metrics are served or pushed. */
  prometheusEnabled: boolean;
  /** Whether EmonCMS is fed. */
  emonEnabled: boolean;
  /** The number of rows that match, before the limit. */
  count: number;
  /** One row for each reading. */
  rows: ExportedPath[];
}

/** ExportedPath is the names of one reading. */
export interface ExportedPath {
  /** The instance that reports it. */
  instance: string;
  /** The name of its device; empty for a group's. */
  device: string;
  /** The name of its outlet, circuit, sensor or group. */
  source: string;
  /** The PDU's word for what is measured. */
  type: string;
  /** Its topic. */
  mqtt: string;
  /** Its metric with its labels, if it is exported there. */
  prometheus?: string;
  /** Its EmonCMS key, if it is exported there. */
  emoncms?: string;
  /** The number of its outlet, if it belongs to one. */
  number?: number;
  /** In a row of the type state, the topic that switches the outlet or group. */
  command?: string;
  /** The payloads that command takes. */
  payloads?: string[];
  /** The topic that reboots the outlet, with any payload that is not empty. */
  reboot?: string;
}

/** SaveReply is the reply to a save that was stored. Its ETag header is the new version. */
export interface SaveReply {
  /** Always true. */
  ok: boolean;
  /** What happened, for people. */
  message: string;
  /** True if the bridge now runs it. If not, message says why. */
  applied: boolean;
  /** True after a save to an RpduConfig: tell the user to update its GitOps source. */
  gitops: boolean;
  /** Always false: every setting applies live. */
  restartRequired: boolean;
  /** Always empty. */
  restartSettings: string[];
  /** The GUI's new port, if the save moved it. */
  movedToPort?: number;
  /** How to sign in now, for people, if the save has ended every sign-in. */
  signInAgain?: string;
  /** What did not stop the save. */
  warnings: SettingProblem[];
}

/** SourceInfo says where the configuration lives and whether it can be saved. */
export interface SourceInfo {
  /** The source's name for people. */
  name: string;
  /** True for an RpduConfig. */
  kubernetes: boolean;
  /** Whether Save can work. */
  writable: boolean;
  /** Why it cannot. */
  reason?: string;
  /** The secrets that are set. */
  secrets: SecretInfo[];
  /**
   * What is stored. Absent if that is no configuration at all, such as broken YAML; reason
   * then says why.
   */
  stored?: StoredConfig;
}

/** SecretInfo says where a secret that is set comes from. */
export interface SecretInfo {
  /** The setting's keys joined by dots. */
  path: string;
  /** Where it comes from, worded to follow "Set in": "the variable RPDU2MQTT_GUI_PASSWORD". */
  origin: string;
  /** False if a save cannot change it, because a value from the environment takes precedence. */
  editable: boolean;
}

/** StoredConfig is the stored document and the versions of its secrets, read at one moment. */
export interface StoredConfig {
  /** The document, a Config, as GetConfig sends it. */
  document: unknown;
  /** Its version, for If-Match. */
  etag: string;
  /**
   * For the dotted path of each setting with a mask in it, a number that changes when the
   * secret does. It is not derived from the secret.
   */
  secretVersions: Record<string, number>;
  /**
   * Versions can be compared only if this is the same. It differs after a restart, and between
   * replicas.
   */
  secretSeries: string;
}

/** DraftReview is what saving a draft would do. */
export interface DraftReview {
  /**
   * Why a save would be refused, such as a change that locks the user out. Empty if it would
   * succeed.
   */
  errors: SettingProblem[];
  /** What does not stop a save. */
  warnings: SettingProblem[];
  /** The overrides that keep the names which a new primary would change. */
  keepNames?: SettingValue[];
}

/** SettingValue is a text to put in a draft. */
export interface SettingValue {
  /** The keys that lead to the setting. */
  path: string[];
  /** Its value. */
  value: string;
}

/** DraftPreview shows the names that a draft would give to the live readings. */
export interface DraftPreview {
  /**
   * A few results of each template, by the template's dotted path, whether or not its output
   * is enabled. Empty while no PDU has answered.
   */
  templates: Record<string, string[]>;
  /** The paths under the draft. */
  paths: ExportedPaths;
}

/** ConnectionTests lists what can be tested, so that the form needs to name no setting. */
export interface ConnectionTests {
  /**
   * The dotted paths of the blocks that have a test. A star stands for any key of a map: MQTT,
   * Pdus.*, EmonCMS, Prometheus.Pushgateway.
   */
  settings: string[];
}

/** ConnectionTest is the result of a connection test. */
export interface ConnectionTest {
  /** Whether it worked. */
  ok: boolean;
  /** What was found, or the cause of the failure. */
  message: string;
}

/** ImportRequest is text to take into a draft. */
export interface ImportRequest {
  /** A config.yaml or an RpduConfig manifest. */
  yaml: string;
  /** Merge changes only the keys that were pasted. */
  mode: ImportMode;
  /** The draft, a Config. */
  current: unknown;
}

/** ImportMode says how imported settings are combined with the draft. */
export type ImportMode = "merge" | "replace";

/** ImportReply is a draft with imported settings. Nothing has been saved. */
export interface ImportReply {
  /** The new draft, a Config. */
  config: unknown;
  /** What the user should know of the import. */
  notes: string[];
  /** The secrets that the text leaves out and that this bridge does not have. */
  missing: MissingSecret[];
}

/** MissingSecret is a setting whose value an export left out. */
export interface MissingSecret {
  /** The keys that lead to the setting. */
  path: string[];
  /** What the export shows of a value that is only partly secret, such as a URL with a login. */
  hint?: string;
}

/** Diagnostics is the condition of the process. */
export interface Diagnostics {
  /** The bridge's version. */
  version: string;
  /** The Go version, system and architecture. */
  runtime: string;
  /** When the process started. It changes once a restart is complete. */
  started: string;
  /** The whole seconds since then. */
  uptimeSeconds: number;
  /** The source's name for people. */
  configSource: string;
  /** Why the source's configuration is not the one running. */
  configFault?: string;
  /** NAMESPACE/NAME of the pod. Pod logs and events are available only if it is set. */
  pod?: string;
  /** The search for newer releases. Absent unless Operator.Enabled is set. */
  update?: UpdateReport;
  /** The age of each instance's data. */
  data: DataAge[];
  /** The last 200 log lines, oldest first. */
  log: string[];
  /** The last 200 commands from any source, newest first. */
  audit: AuditEntry[];
}

/** UpdateReport is the search for newer releases. */
export interface UpdateReport {
  /** Why nobody is searching. */
  fault?: string;
  /** What the operator last wrote into the RpduConfig's status. */
  status?: model.UpdateStatus;
}

/** DataAge is how fresh an instance's readings are. */
export interface DataAge {
  /** The instance. */
  instance: string;
  /** The seconds since it last answered; absent if it never has. */
  ageSeconds?: number;
  /** How far its readings can be trusted. */
  freshness: Freshness;
  /** Why it has no current readings; absent if it has. */
  fault?: string;
}

/** AuditEntry is the record of one command. */
export interface AuditEntry {
  /** When it ended. */
  time: string;
  /** The way it came in, such as gui, api or mqtt. */
  source: string;
  /** A user, an address or a topic. */
  who: string;
  /** The instance. */
  instance: string;
  /** Its target in words. */
  target: string;
  /** Its target under the names that the other pages show now. */
  name: string;
  /** Whether its target is a group. The message then tells of each member that was skipped. */
  group?: boolean;
  /** The key of the equipment, if that is its target. */
  equipment?: string;
  /** The key of the automation, if that is its target. */
  automation?: string;
  /** What was asked: an action of a RackCommand, republishDiscovery or clearDiscovery. */
  action: string;
  /** The value of a setting, or the reading that resetStats wiped. */
  value?: string;
  /** One of accepted, refused, dropped, failed, unknown and partial. */
  result: string;
  /** What happened, for people. */
  message: string;
}

/** PodLogs is the end of the pod's log. */
export interface PodLogs {
  /** The last 200 lines. */
  logs: string;
}

/** PodEvents is what Kubernetes has recorded of the pod. */
export interface PodEvents {
  /** The newest 50, newest first. */
  events: PodEvent[];
}

/** PodEvent is one Kubernetes event. */
export interface PodEvent {
  /** When it last occurred. */
  time: string;
  /** Normal or Warning. */
  type: string;
  /** Its cause in one word. */
  reason: string;
  /** Its text. */
  message: string;
  /** How often it has occurred. */
  count: number;
}

export interface PublicRoutes {
  /** GetHealth reports the state of the bridge. */
  "GET /api/v1/health": {
    params: undefined;
    body: undefined;
    reply: Health;
  };
  /** ListInstances lists the configured PDUs. */
  "GET /api/v1/instances": {
    params: undefined;
    body: undefined;
    reply: Instance[];
  };
  /** ListSnapshots tells when each PDU last answered. */
  "GET /api/v1/snapshots": {
    params: undefined;
    body: undefined;
    reply: Snapshot[];
  };
  /** ListReadings lists the current measurements. */
  "GET /api/v1/readings": {
    params: { instance?: string };
    body: undefined;
    reply: Reading[];
  };
  /** ListDevices lists the PDUs and probes, with their entities. */
  "GET /api/v1/devices": {
    params: { instance?: string };
    body: undefined;
    reply: Device[];
  };
  /** ListGroups lists the OneView groups, with their members. */
  "GET /api/v1/groups": {
    params: { instance?: string };
    body: undefined;
    reply: Group[];
  };
  /** ListOutlets lists the outlets, with their state. */
  "GET /api/v1/outlets": {
    params: { instance?: string };
    body: undefined;
    reply: Outlet[];
  };
  /** GetOutlet returns one outlet. */
  "GET /api/v1/instances/{id}/outlets/{deviceId}/{index}": {
    params: { id: string; deviceId: string; index: number };
    body: undefined;
    reply: Outlet;
  };
  /** ListEnergy reports the energy and its cost by outlet, device, equipment or owner. */
  "GET /api/v1/energy": {
    params: { by?: Consumer; from?: string; to?: string; step?: ReportStep; deviceId?: string; index?: string; equipment?: string; owner?: string; format?: Format };
    body: undefined;
    reply: EnergyRow[];
  };
  /**
   * QueryHistory returns the past readings of an outlet, an entity, a device or the whole
   * rack.
   */
  "GET /api/v1/history": {
    params: { deviceId?: string; index?: string; entity?: string; from?: string; to?: string; points?: string };
    body: undefined;
    reply: History;
  };
  /** ListAudit lists the audit trail, newest first. */
  "GET /api/v1/audit": {
    params: { from?: string; to?: string; kind?: AuditKind; source?: string; who?: string; instance?: string; deviceId?: string; index?: string; equipment?: string; automation?: string; action?: string; result?: string; search?: string; before?: string; limit?: string };
    body: undefined;
    reply: AuditEvent[];
  };
  /** ListEquipment lists the equipment, with its state, power and energy. */
  "GET /api/v1/equipment": {
    params: undefined;
    body: undefined;
    reply: EquipmentStatus[];
  };
  /** GetEquipment returns one piece of equipment. */
  "GET /api/v1/equipment/{name}": {
    params: { name: string };
    body: undefined;
    reply: EquipmentStatus;
  };
  /**
   * GetCapacity compares the load of each phase and breaker with its rating, also for the loss
   * of a feed.
   */
  "GET /api/v1/capacity": {
    params: undefined;
    body: undefined;
    reply: CapacityReport;
  };
  /** GetFlow returns the energy flow as nodes and links. */
  "GET /api/v1/flow": {
    params: { instance?: string; metric?: string; from?: string; to?: string };
    body: undefined;
    reply: Flow;
  };
  /** ListAutomations lists the automations, with their next and last runs. */
  "GET /api/v1/automations": {
    params: undefined;
    body: undefined;
    reply: AutomationStatus[];
  };
  /** ControlOutlet switches an outlet, or resets its energy counter. */
  "POST /api/v1/instances/{id}/outlets/{deviceId}/{index}/control": {
    params: { id: string; deviceId: string; index: number };
    body: OutletCommand;
    reply: Result;
  };
  /** ControlGroup switches the outlets of a group. */
  "POST /api/v1/instances/{id}/groups/{groupKey}/control": {
    params: { id: string; groupKey: string };
    body: GroupCommand;
    reply: Result;
  };
  /** ControlEquipment switches all cords of a piece of equipment. */
  "POST /api/v1/equipment/{name}/control": {
    params: { name: string };
    body: EquipmentCommand;
    reply: Result;
  };
  /** ControlAutomation runs, cancels, pauses or resumes an automation. */
  "POST /api/v1/automations/{name}/control": {
    params: { name: string };
    body: AutomationCommand;
    reply: Result;
  };
  /** UpdateOutlet sets an outlet's power-on action, delays or label. */
  "PATCH /api/v1/instances/{id}/outlets/{deviceId}/{index}": {
    params: { id: string; deviceId: string; index: number };
    body: OutletSettings;
    reply: Result;
  };
  /** UpdateDevice sets a device's label. */
  "PATCH /api/v1/instances/{id}/devices/{deviceId}": {
    params: { id: string; deviceId: string };
    body: Settings;
    reply: Result;
  };
  /** UpdateEntity sets the label of a phase, breaker or sensor. */
  "PATCH /api/v1/instances/{id}/devices/{deviceId}/entities/{entityKey}": {
    params: { id: string; deviceId: string; entityKey: string };
    body: Settings;
    reply: Result;
  };
  /** UpdateGroup sets a group's label. */
  "PATCH /api/v1/instances/{id}/groups/{groupKey}": {
    params: { id: string; groupKey: string };
    body: Settings;
    reply: Result;
  };
}

export interface GuiRoutes {
  /** GetStatus returns the state that the sidebar and the notices of every page show. */
  "GET /api/status": {
    params: undefined;
    body: undefined;
    reply: GuiStatus;
  };
  /** GetLiveData returns the readings of one instance. */
  "GET /api/livedata": {
    params: { instance?: string };
    body: undefined;
    reply: LiveData;
  };
  /** GetRack returns the rack as it is now. */
  "GET /api/rack": {
    params: undefined;
    body: undefined;
    reply: Rack;
  };
  /**
   * GetEvents streams server-sent events: "rack" with a Rack, "change" with a RackChange, and
   * "ping".
   */
  "GET /api/events": {
    params: undefined;
    body: undefined;
    reply: RackChange;
  };
  /**
   * GetCompactEvents is GetEvents in fewer bytes: "rack" has a Rack in columns, and "change" a
   * patch of it.
   */
  "GET /api/events/compact": {
    params: undefined;
    body: undefined;
    reply: unknown;
  };
  /** GetHistory returns the total power of the last hour. */
  "GET /api/history": {
    params: undefined;
    body: undefined;
    reply: PowerHistory;
  };
  /** GetOutletHistory returns the recent power of every outlet. */
  "GET /api/history/outlets": {
    params: undefined;
    body: undefined;
    reply: OutletHistory;
  };
  /** GetTrends returns the recent power of some outlets, for sparklines. */
  "POST /api/history/trends": {
    params: undefined;
    body: TrendRequest;
    reply: OutletHistory;
  };
  /** GetStorage says where history is kept, and which calendar and currency reports use. */
  "GET /api/storage": {
    params: undefined;
    body: undefined;
    reply: StorageInfo;
  };
  /** GetEnergyReport answers as ListEnergy does. */
  "GET /api/energy": {
    params: { by?: Consumer; from?: string; to?: string; step?: ReportStep; deviceId?: string; index?: string; equipment?: string; owner?: string; format?: Format };
    body: undefined;
    reply: EnergyRow[];
  };
  /** GetChart answers as QueryHistory does. */
  "GET /api/chart": {
    params: { deviceId?: string; index?: string; entity?: string; from?: string; to?: string; points?: string };
    body: undefined;
    reply: History;
  };
  /** GetFlowDiagram answers as GetFlow does. */
  "GET /api/flow": {
    params: { instance?: string; metric?: string; from?: string; to?: string };
    body: undefined;
    reply: Flow;
  };
  /** SearchAudit answers as ListAudit does. */
  "GET /api/audit": {
    params: { from?: string; to?: string; kind?: AuditKind; source?: string; who?: string; instance?: string; deviceId?: string; index?: string; equipment?: string; automation?: string; action?: string; result?: string; search?: string; before?: string; limit?: string };
    body: undefined;
    reply: AuditEvent[];
  };
  /** Control changes something on a PDU, and must never be retried. */
  "POST /api/control": {
    params: undefined;
    body: RackCommand;
    reply: GuiReply;
  };
  /** GetOverridables lists the rows of the Overrides table. */
  "GET /api/overridables": {
    params: undefined;
    body: undefined;
    reply: Overridables;
  };
  /** GetPaths lists the names that readings are exported under. */
  "GET /api/paths": {
    params: { search?: string; limit?: string; controls?: string };
    body: undefined;
    reply: ExportedPaths;
  };
  /** GetForm returns generated/gui/form.json, which Settings is rendered from. */
  "GET /api/config/form": {
    params: undefined;
    body: undefined;
    reply: unknown;
  };
  /** GetConfig returns the stored document, without defaults, and its version as the ETag. */
  "GET /api/config": {
    params: undefined;
    body: undefined;
    reply: model.Config;
  };
  /** SaveConfig stores a draft and applies it, if If-Match is absent or current. */
  "POST /api/config": {
    params: undefined;
    body: model.Config;
    reply: SaveReply;
  };
  /**
   * GetSource returns the stored document, whether Save can work, and where the secrets come
   * from.
   */
  "GET /api/config/source": {
    params: undefined;
    body: undefined;
    reply: SourceInfo;
  };
  /** ReviewConfig checks a draft as a save would. */
  "POST /api/config/review": {
    params: undefined;
    body: model.Config;
    reply: DraftReview;
  };
  /** PreviewConfig names the live readings as a draft would. */
  "POST /api/config/preview": {
    params: { search?: string; limit?: string; controls?: string };
    body: model.Config;
    reply: DraftPreview;
  };
  /** GetTests lists the blocks that TestConnection takes. */
  "GET /api/config/tests": {
    params: undefined;
    body: undefined;
    reply: ConnectionTests;
  };
  /** TestConnection tries one block of a draft. */
  "POST /api/config/test": {
    params: { setting?: string };
    body: model.Config;
    reply: ConnectionTest;
  };
  /** ExportYAML returns a draft as config.yaml, in plain text and without secrets. */
  "POST /api/config/yaml": {
    params: undefined;
    body: model.Config;
    reply: string;
  };
  /** ExportManifest returns a draft as an RpduConfig, in plain text and without secrets. */
  "POST /api/config/manifest": {
    params: undefined;
    body: model.Config;
    reply: string;
  };
  /** ImportConfig imports pasted text into a draft, and saves nothing. */
  "POST /api/config/import": {
    params: undefined;
    body: ImportRequest;
    reply: ImportReply;
  };
  /** RepublishDiscovery announces everything to Home Assistant again. */
  "POST /api/discovery/rediscover": {
    params: undefined;
    body: undefined;
    reply: GuiReply;
  };
  /**
   * ClearDiscovery withdraws this bridge's devices from Home Assistant, even while discovery
   * is off.
   */
  "POST /api/discovery/clear": {
    params: undefined;
    body: undefined;
    reply: GuiReply;
  };
  /** GetDiagnostics returns the condition of the process. */
  "GET /api/diagnostics": {
    params: undefined;
    body: undefined;
    reply: Diagnostics;
  };
  /** GetPodLogs returns the end of the pod's log. */
  "GET /api/diagnostics/logs": {
    params: undefined;
    body: undefined;
    reply: PodLogs;
  };
  /** GetPodEvents lists the pod's events. */
  "GET /api/diagnostics/events": {
    params: undefined;
    body: undefined;
    reply: PodEvents;
  };
  /** Restart ends the process with exit code 75, for its supervisor to start it again. */
  "POST /api/restart": {
    params: undefined;
    body: undefined;
    reply: GuiReply;
  };
}

/** The key of each route in GuiRoutes, by the route's name. */
export const guiRoutes = {
  GetStatus: "GET /api/status",
  GetLiveData: "GET /api/livedata",
  GetRack: "GET /api/rack",
  GetEvents: "GET /api/events",
  GetCompactEvents: "GET /api/events/compact",
  GetHistory: "GET /api/history",
  GetOutletHistory: "GET /api/history/outlets",
  GetTrends: "POST /api/history/trends",
  GetStorage: "GET /api/storage",
  GetEnergyReport: "GET /api/energy",
  GetChart: "GET /api/chart",
  GetFlowDiagram: "GET /api/flow",
  SearchAudit: "GET /api/audit",
  Control: "POST /api/control",
  GetOverridables: "GET /api/overridables",
  GetPaths: "GET /api/paths",
  GetForm: "GET /api/config/form",
  GetConfig: "GET /api/config",
  SaveConfig: "POST /api/config",
  GetSource: "GET /api/config/source",
  ReviewConfig: "POST /api/config/review",
  PreviewConfig: "POST /api/config/preview",
  GetTests: "GET /api/config/tests",
  TestConnection: "POST /api/config/test",
  ExportYAML: "POST /api/config/yaml",
  ExportManifest: "POST /api/config/manifest",
  ImportConfig: "POST /api/config/import",
  RepublishDiscovery: "POST /api/discovery/rediscover",
  ClearDiscovery: "POST /api/discovery/clear",
  GetDiagnostics: "GET /api/diagnostics",
  GetPodLogs: "GET /api/diagnostics/logs",
  GetPodEvents: "GET /api/diagnostics/events",
  Restart: "POST /api/restart",
} as const;

/** The lowest role that may call each route, and whether a user who is limited to some owners may. */
export const guiAccess = {
  GetStatus: { role: "viewer", perOwner: true },
  GetLiveData: { role: "viewer", perOwner: false },
  GetRack: { role: "viewer", perOwner: true },
  GetEvents: { role: "viewer", perOwner: true },
  GetCompactEvents: { role: "viewer", perOwner: true },
  GetHistory: { role: "viewer", perOwner: false },
  GetOutletHistory: { role: "viewer", perOwner: false },
  GetTrends: { role: "viewer", perOwner: false },
  GetStorage: { role: "viewer", perOwner: true },
  GetEnergyReport: { role: "viewer", perOwner: true },
  GetChart: { role: "viewer", perOwner: true },
  GetFlowDiagram: { role: "viewer", perOwner: false },
  SearchAudit: { role: "viewer", perOwner: true },
  Control: { role: "operator", perOwner: true },
  GetOverridables: { role: "admin", perOwner: false },
  GetPaths: { role: "viewer", perOwner: false },
  GetForm: { role: "admin", perOwner: false },
  GetConfig: { role: "admin", perOwner: false },
  SaveConfig: { role: "admin", perOwner: false },
  GetSource: { role: "admin", perOwner: false },
  ReviewConfig: { role: "admin", perOwner: false },
  PreviewConfig: { role: "admin", perOwner: false },
  GetTests: { role: "admin", perOwner: false },
  TestConnection: { role: "admin", perOwner: false },
  ExportYAML: { role: "admin", perOwner: false },
  ExportManifest: { role: "admin", perOwner: false },
  ImportConfig: { role: "admin", perOwner: false },
  RepublishDiscovery: { role: "admin", perOwner: false },
  ClearDiscovery: { role: "admin", perOwner: false },
  GetDiagnostics: { role: "admin", perOwner: false },
  GetPodLogs: { role: "admin", perOwner: false },
  GetPodEvents: { role: "admin", perOwner: false },
  Restart: { role: "admin", perOwner: false },
} as const;
