import { useState } from "react";
import type { Rack, RackGroup, RackOutlet } from "../../../generated/ts/api";
import { useAccess } from "../access";
import { Badge, Card, Icon } from "../components";
import { decimal, plural, watts } from "../format";
import { groupTarget, inFlight } from "./commands";
import { ConfirmGroup } from "./confirmations";
import { EditDialog, LabelField } from "./EditDialog";
import type { Intent } from "./OutletRow";
import { limitsOf, pduNames, scoped, takesCommands } from "./rack";
import { isPowered, StateLabel } from "./state";

const actions = [
  ["on", "On"],
  ["off", "Off"],
  ["reboot", "Reboot"],
] as const;

const idOf = ({ instance, key }: RackGroup) => scoped(instance, key);

/** How many of its outlets a group's card lists. */
const listed = 8;

/** An outlet whose state is unknown must not pass for one that is off. */
function tally(members: RackOutlet[]): string {
  const known = members.filter(({ state, stale }) => state !== "" && !stale);
  const on = known.filter(isPowered).length;
  if (known.length === members.length) return `${on} of ${members.length} outlets on`;
  const unknown = `${plural(members.length - known.length, "outlet")} unknown`;
  return known.length === 0 ? unknown : `${on} on, ${known.length - on} off, ${unknown}`;
}

function Members({ members, pduOf }: { members: RackOutlet[]; pduOf(outlet: RackOutlet): string }) {
  if (members.length === 0) return null;
  return (
    <ul className="members">
      {members.slice(0, listed).map((outlet) => (
        <li key={outlet.id}>
          <span>
            {outlet.name} <span className="muted small whole">{pduOf(outlet)}</span>
          </span>
          {outlet.state === "on" && !outlet.stale && !outlet.pending ? (
            <span className="unbroken">{watts(outlet.load.power)}</span>
          ) : (
            <StateLabel outlet={outlet} />
          )}
        </li>
      ))}
      {members.length > listed && <li className="muted">and {decimal(members.length - listed)} more</li>}
    </ul>
  );
}

export function Groups({ rack, onShow }: { rack: Rack; onShow(group: RackGroup): void }) {
  const [asked, setAsked] = useState<{ id: string; intent: Intent }>();
  const sending = inFlight.use();
  const { operates, administers } = useAccess();
  const outlets = new Map(rack.outlets.map((outlet) => [outlet.id, outlet]));
  const membersOf = (group: RackGroup) => group.outlets.flatMap((id) => outlets.get(id) ?? []);
  const pduOf = pduNames(rack.summary);
  const subject = asked && rack.summary.groups.find((group) => idOf(group) === asked.id);
  const close = () => setAsked(undefined);
  if (asked && !subject) close(); // or the question would return with the group

  return (
    <div className="groups">
      {rack.summary.groups.map((group) => {
        const members = membersOf(group);
        const stale = members.some((outlet) => outlet.stale);
        const busy = members.some(({ id }) => sending.has(id));
        const writable = takesCommands(rack.summary, group.instance);
        const ask = (intent: Intent) => () => setAsked({ id: idOf(group), intent });
        return (
          <Card key={idOf(group)} title={group.name} aside={<strong>{watts(group.power)}</strong>}>
            <div className="stack">
              <div className="row">
                {members.length === 0 ? (
                  <span className="muted">No outlets of its own</span>
                ) : (
                  <button type="button" className="text-button" onClick={() => onShow(group)}>
                    {tally(members)}
                  </button>
                )}
                {stale && <Badge tone="warn">Stale</Badge>}
                {(busy || members.some(({ pending, unconfirmed }) => pending && !unconfirmed)) && (
                  <Badge tone="info">Switching</Badge>
                )}
              </div>
              <Members members={members} pduOf={pduOf} />
              {operates && (
                <div className="row">
                  {members.length > 0 &&
                    actions.map(([action, title]) => (
                      <button
                        key={action}
                        type="button"
                        className="button small"
                        disabled={!writable || busy || !members.some((outlet) => outlet.switchable && !outlet.stale)}
                        onClick={ask(action)}
                      >
                        {title}
                      </button>
                    ))}
                  {administers && (
                    <button
                      type="button"
                      className="button quiet small square push"
                      aria-label={`Rename ${group.name}`}
                      title="Rename"
                      disabled={!writable}
                      onClick={ask("edit")}
                    >
                      <Icon name="edit" size={15} />
                    </button>
                  )}
                </div>
              )}
            </div>
          </Card>
        );
      })}
      {subject &&
        (asked.intent === "edit" ? (
          <EditDialog
            title={`Rename ${subject.name}`}
            target={groupTarget(subject)}
            stored={{ label: subject.label }}
            onClose={close}
          >
            {(initial) => <LabelField initial={initial.label} limits={limitsOf(rack.summary, subject)} hint="" />}
          </EditDialog>
        ) : (
          <ConfirmGroup
            group={subject}
            members={membersOf(subject)}
            pduOf={pduOf}
            controllable={takesCommands(rack.summary, subject.instance)}
            action={asked.intent}
            onClose={close}
          />
        ))}
    </div>
  );
}
