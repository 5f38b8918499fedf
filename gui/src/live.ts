import type { CapacityReport, EquipmentStatus, GuiStatus, Rack, RackSummary, SaveReply } from "../../generated/ts/api";
import { call, signIn, urlOf } from "./api";
import { fromColumns, patched } from "./compact";
import { createStore } from "./store";

const retryAfter = 2_000;
/** After three of the server's pings have not come, the readings count as old. */
const staleAfter = 6_000;
/** A connection can die without an error, but a large rack may take this long on a slow one. */
const reconnectAfter = 40_000;

const rack = createStore<Rack | undefined>(undefined);
const status = createStore<GuiStatus | undefined>(undefined);
type Link = "connecting" | "live" | "lost" | "signedOut" | "moved";
const link = createStore<Link>("connecting");

/** Why this page can go no further, as far as the user's own save has told it. */
interface Ending extends Pick<SaveReply, "signInAgain" | "movedToPort"> {
  movedToScheme?: "http" | "https";
}
const ending = createStore<Ending | undefined>(undefined);

/** The rack as last reported. While the bridge is out of reach, all of it is stale. */
export const useRack = rack.use;
export const currentRack = rack.get;
export const onRackChange = rack.subscribe;
/** The status as last reported. It outlasts the sign-in, so that the page stays as it was. */
export const useStatus = status.use;
export const currentStatus = status.get;
export const useLink = link.use;
export const useEnding = ending.use;

export const needsSetup = ({ instances, hasFlow }: RackSummary) => instances.length === 0 && !hasFlow;

/** Whether every PDU's readings are current and complete. */
export function useAllCurrent(): boolean {
  const live = link.use() === "live";
  return (rack.use()?.summary.instances.every(({ freshness }) => freshness === "current") ?? false) && live;
}

export async function refreshStatus() {
  // The stream's own failure is what tells the user that the bridge is gone.
  await call("GetStatus").then(status.set, () => {});
}

function unknownEquipment(old: EquipmentStatus): EquipmentStatus {
  const cords = old.cords.map((cord) => ({ ...cord, on: null, powerWatts: null, problem: undefined }));
  return {
    ...old,
    state: "unknown",
    redundant: null,
    powerWatts: null,
    energyKwh: null,
    rebootingSince: undefined,
    cords,
  };
}

function unknownCapacity(old: CapacityReport): CapacityReport {
  const feedPairs = old.feedPairs.map(({ id }) => ({ id, fits: null, circuits: [] }));
  return { ...old, circuits: [], feedPairs };
}

function withoutReadings({ summary, outlets }: Rack): Rack {
  return {
    summary: {
      ...summary,
      power: undefined,
      powerPartial: false,
      devices: summary.devices.map((old) => ({
        ...old,
        stale: true,
        power: undefined,
        battery: old.battery && {},
        circuits: [],
        sensors: [],
      })),
      groups: summary.groups.map((old) => ({ ...old, power: undefined })),
      equipment: summary.equipment.map(unknownEquipment),
      capacity: unknownCapacity(summary.capacity),
    },
    outlets: outlets.map((old) => ({ ...old, stale: true, pending: undefined, alarm: false, load: {} })),
  };
}

let stream: EventSource | undefined;
let retry: number | undefined;
let probe: AbortController | undefined;
/** The rack as the bridge last sent it. */
let reported: Rack | undefined;
let heardAt = 0;
let connectedAt = 0;

function heard(next: Rack | undefined) {
  heardAt = Date.now();
  reported = next;
  if (rack.get() !== next) rack.set(next);
  if (ending.get()) ending.set(undefined);
  link.set("live");
}

function markStale(state: Exclude<Link, "live">) {
  if (link.get() === "live" && reported) rack.set(withoutReadings(reported));
  link.set(state);
}

function disconnect() {
  stream?.close();
  stream = undefined;
  probe?.abort();
  clearTimeout(retry);
}

function lose() {
  disconnect();
  ending.set(undefined);
  markStale("lost");
  retry = window.setTimeout(() => diagnose(connect), retryAfter); // EventSource would give up for good on a proxy's 502
}

/** Stops trying, since only the user can get the page back in. */
export function end(why: Ending) {
  disconnect();
  ending.set(why);
  markStale(why.movedToPort || why.movedToScheme ? "moved" : "signedOut");
}

/**
 * Tells an outage from an ended sign-in, which look the same to an EventSource. It comes before every connection, so
 * that the pages know of a changed role before they load anything.
 */
async function diagnose(ifAnswered: () => void) {
  disconnect();
  probe = new AbortController();
  const { signal } = probe;
  const inTime = AbortSignal.any([signal, AbortSignal.timeout(staleAfter)]);
  const answer = await call("GetStatus", { signal: inTime }).catch(() => undefined);
  if (signal.aborted) return;
  if (!answer) return lose();
  status.set(answer);
  ifAnswered();
}

/** The bridge ends a healthy stream at each change of the web interface's settings, which is no outage. */
function interrupted() {
  const wasLive = link.get() === "live";
  if (wasLive) markStale("connecting");
  void diagnose(wasLive ? connect : lose);
}

/** The user may have signed in from another tab. */
function recheckSignIn() {
  if (link.get() === "signedOut") void diagnose(connect);
}

function connect() {
  disconnect();
  connectedAt = Date.now();
  stream = new EventSource(urlOf("GetCompactEvents"));
  stream.addEventListener("error", interrupted);
  stream.addEventListener("ping", () => heard(reported));
  stream.addEventListener("rack", ({ data }) => {
    heard(fromColumns<Rack>(JSON.parse(data)));
    void refreshStatus();
  });
  stream.addEventListener("change", ({ data }: MessageEventInit<string>) => {
    if (reported && data) heard(patched(reported, JSON.parse(data)));
  });
}

/** Goes by the clock, since timers stand still while a tab is frozen or the computer sleeps. */
function checkSilence() {
  const silence = Date.now() - Math.max(heardAt, connectedAt);
  if (stream && silence > reconnectAfter) lose();
  else if (stream && silence > staleAfter) markStale("lost");
  else if (link.get() === "live" && Date.now() - heardAt > staleAfter) markStale("connecting");
}

/** Follows the bridge while the tab shows. Hidden tabs let go, as browsers allow six connections to a host. */
export function follow() {
  void diagnose(connect);
  setInterval(checkSilence, 500);
  signIn.addEventListener("refused", () => end(ending.get() ?? {}));
  addEventListener("focus", recheckSignIn);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return disconnect();
    if (ending.get()) return recheckSignIn();
    void diagnose(connect);
    checkSilence();
  });
}
