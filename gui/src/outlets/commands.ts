import type { GuiReply, RackCommand, RackGroup, RackOutlet } from "../../../generated/ts/api";
import { call, messageOf } from "../api";
import { toast } from "../components";
import { currentRack, onRackChange } from "../live";
import { createStore } from "../store";

export type Switching = "on" | "off" | "reboot";
export type Target = Omit<RackCommand, "action" | "value">;

export const journeys: Record<string, string> = { on: "Turning on", off: "Turning off", reboot: "Rebooting" };

/** The commands that the rack does not show yet, by outlet id. From then on, the server says what is pending. */
export const inFlight = createStore<ReadonlyMap<string, Switching>>(new Map());

export function outletTarget({ instance, device, number }: RackOutlet): Target {
  return { instance, target: "outlet", device, number };
}

export function groupTarget({ instance, key }: RackGroup): Target {
  return { instance, target: "group", key };
}

export function send(target: Target, action: string, value?: string): Promise<GuiReply> {
  return call("Control", { body: { ...target, action, value } });
}

/** Shows why a command failed. The bridge's message may name the target already. */
export function reportFailure(name: string, error: unknown) {
  const message = messageOf(error);
  toast(message.startsWith(name) ? message : `${name}: ${message}`, "bad");
}

/** Why an outlet cannot be switched now, if it cannot. */
export function refusal(outlet: RackOutlet, controllable: boolean, action: Switching): string | undefined {
  if (!outlet.actions.includes(action)) return "The PDU does not have this command";
  if (!controllable) return "Control is off for this PDU";
  if (outlet.stale) return "No current readings";
  if (outlet.locked && action !== "on") return "Locked against off and reboot";
  return undefined;
}

/** The rack follows a command's reply by up to two seconds. It never shows it for an outlet that was skipped. */
function untilShown(ids: string[], action: Switching): Promise<void> {
  const shows = ({ id, state, pending, unconfirmed }: RackOutlet) =>
    !ids.includes(id) || (!unconfirmed && (pending ?? state) === action);
  return new Promise((resolve) => {
    const stop = () => {
      unsubscribe();
      resolve();
    };
    const check = () => currentRack()?.outlets.every(shows) && stop();
    const unsubscribe = onRackChange(check);
    setTimeout(stop, 5_000);
    check();
  });
}

/** Switches an outlet or a group, once. `outlets` look pending until the rack shows the command. */
export async function switchPower(target: Target, name: string, outlets: string[], action: Switching) {
  inFlight.set(new Map([...inFlight.get(), ...outlets.map((id) => [id, action] as const)]));
  try {
    await send(target, action);
    toast(`${journeys[action]} ${name}.`);
    await untilShown(outlets, action);
  } catch (error) {
    reportFailure(name, error);
  } finally {
    inFlight.set(new Map([...inFlight.get()].filter(([id]) => !outlets.includes(id))));
  }
}
