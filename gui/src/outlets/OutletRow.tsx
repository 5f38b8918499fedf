import { type MouseEvent, memo } from "react";
import type { RackOutlet } from "../../../generated/ts/api";
import { useAccess } from "../access";
import { Badge, Icon, toast } from "../components";
import { quantity, watts } from "../format";
import { equipmentHref, outletHref } from "../route";
import { refusal, type Switching } from "./commands";
import { hasDelayedCommands } from "./DelayedCommands";
import { ManagedBadge } from "./managed";
import { type Samples, Sparkline } from "./Sparkline";
import { isPowered, StateLabel } from "./state";

export type Intent = Switching | "edit";

interface RowProps {
  outlet: RackOutlet;
  /** The name of its PDU, where there are several. */
  pdu?: string;
  /** The equipment that it feeds, as two texts so that an unchanged row needs no render. */
  feedsKey?: string;
  feedsName?: string;
  controllable: boolean;
  sending?: Switching;
  trend?: Samples;
  onIntent(outlet: RackOutlet, intent: Intent): void;
}

export const OutletRow = memo(
  ({ outlet, pdu, feedsKey, feedsName, controllable, sending, trend, onIntent }: RowProps) => {
    const { name, load } = outlet;
    const { operates, administers, may } = useAccess();
    // A delay can last minutes, and the switch must not move before the relay does.
    const waiting = outlet.state === "on2off" || outlet.state === "off2on" || outlet.unconfirmed;
    const heading = sending ?? (waiting ? undefined : outlet.pending);
    const on = heading === "on" || (heading !== "off" && isPowered(outlet));
    const offers = (action: Switching) => outlet.actions.includes(action);
    // aria-disabled, unlike disabled, keeps the keyboard's place while a command is sent.
    const control = (action: Switching, hint: string) => {
      const why = sending ? "A command is on its way" : refusal(outlet, controllable, action);
      return {
        "aria-disabled": why !== undefined,
        title: why ?? hint,
        onClick: (event: MouseEvent) => {
          const repeated = event.detail > 1; // under a filter, the second click could meet another row
          if (repeated || sending) return;
          // A touch screen shows no title.
          if (why) toast(`${name}: ${why}.`, "warn");
          else onIntent(outlet, action);
        },
      };
    };
    return (
      <tr data-dim={outlet.stale || outlet.state === "off"}>
        <td className="number muted">{outlet.number}</td>
        <th scope="row">
          <div className="outlet-name">
            <a className="plain" href={outletHref(outlet.device, outlet.number)}>
              {name}
            </a>
            {outlet.locked && (
              <Badge>
                <Icon name="lock" size={12} />
                <span className="narrow-hidden">Locked</span>
              </Badge>
            )}
            <ManagedBadge outlet={outlet} />
            {outlet.alarm && <Badge tone="bad">Alarm</Badge>}
          </div>
          {feedsKey && (
            <div className="muted small">
              Feeds{" "}
              <a className="plain" href={equipmentHref(feedsKey)}>
                {feedsName}
              </a>
            </div>
          )}
          <div className="outlet-sub phone-only muted small">
            <StateLabel outlet={outlet} sending={sending} />
            <span>{pdu}</span>
          </div>
        </th>
        {pdu !== undefined && <td className="muted desktop-only">{pdu}</td>}
        <td className="desktop-only">
          <StateLabel outlet={outlet} sending={sending} />
        </td>
        <td className="number outlet-power">{watts(load.power)}</td>
        {may("GetTrends") && (
          <td className="wide-only">{trend && <Sparkline recent={[...trend, load.power ?? null]} />}</td>
        )}
        <td className="number muted wide-only">{quantity(load.current, "A", 2)}</td>
        <td className="number muted desktop-only">{quantity(load.energy, "kWh", 1)}</td>
        {operates && (
          <td className="by-controls">
            <div className="outlet-controls">
              {(offers("on") || offers("off")) && (
                <button
                  type="button"
                  className="switch"
                  role="switch"
                  aria-checked={on}
                  aria-label={`Power of ${name}`}
                  {...(on ? control("off", "Turn off") : control("on", "Turn on"))}
                />
              )}
              {offers("reboot") ? (
                <button
                  type="button"
                  className="button quiet small square"
                  aria-label={`Reboot ${name}`}
                  {...control("reboot", "Reboot")}
                >
                  <Icon name="reboot" size={15} />
                </button>
              ) : (
                outlet.switchable && <span className="button quiet small square absent" />
              )}
              {administers && (
                <button
                  type="button"
                  className="button quiet small square"
                  aria-label={`Edit ${name}`}
                  title={
                    outlet.actions.includes("onDelay")
                      ? "Name, delays and lock"
                      : outlet.switchable
                        ? "Name and lock"
                        : "Name"
                  }
                  onClick={() => onIntent(outlet, "edit")}
                >
                  <Icon name="edit" size={15} />
                </button>
              )}
              {!administers && hasDelayedCommands(outlet) && (
                <button
                  type="button"
                  className="button quiet small square"
                  aria-label={`Switch ${name} after a delay`}
                  title="Switch after a delay"
                  onClick={() => onIntent(outlet, "edit")}
                >
                  <Icon name="clock" size={15} />
                </button>
              )}
            </div>
          </td>
        )}
      </tr>
    );
  },
);
