import { type MouseEvent, useState } from "react";
import type { EquipmentStatus, RackSummary } from "../../../generated/ts/api";
import { useAccess } from "../access";
import { commandNames } from "../actions";
import { AuditLink, Badge, Card, Icon, Notice, toast } from "../components";
import { kilowattHours, moment, sentence, watts } from "../format";
import { useLink } from "../live";
import { journeys, type Switching } from "../outlets/commands";
import { isUndone } from "../outlets/managed";
import { hrefOf } from "../route";
import { ConfirmEquipment } from "./ConfirmEquipment";
import { CordList } from "./CordList";
import { type Cord, command, refusal } from "./commands";

const states = {
  on: ["good", "On"],
  off: ["neutral", "Off"],
  partlyOn: ["warn", "Partly on"],
  unknown: ["warn", "Unknown"],
} as const;

const buttons = [
  ["on", "On"],
  ["off", "Off"],
  ["reboot", "Reboot"],
] as const;

export function EquipmentState({ equipment, sending }: { equipment: EquipmentStatus; sending?: Switching }) {
  const underWay = sending ?? (equipment.rebootingSince && "reboot");
  const [tone, word] = states[equipment.state];
  if (!underWay) return <Badge tone={tone}>{word}</Badge>;
  return (
    <Badge tone="info">
      <span className="spinner" />
      {journeys[underWay]}
    </Badge>
  );
}

function Redundancy({ equipment: { cords, singleFeed, redundant, state } }: { equipment: EquipmentStatus }) {
  if (cords.length < 2) return <Badge>One cord</Badge>;
  if (singleFeed) return <Badge tone="warn">All cords on one feed</Badge>;
  if (redundant === null) return <Badge>Redundancy unknown</Badge>;
  if (redundant) return <Badge tone="good">Redundant</Badge>;
  return <Badge tone={state === "off" ? "neutral" : "warn"}>Not redundant</Badge>;
}

interface CardProps {
  equipment: EquipmentStatus;
  cords: Cord[];
  summary: RackSummary;
  onEdit(): void;
}

export function EquipmentCard({ equipment, cords, summary, onEdit }: CardProps) {
  const { id, name, owner, alarm, rebootingSince } = equipment;
  const [asked, setAsked] = useState<Switching>();
  const [sending, setSending] = useState<Switching>();
  const { operates, administers } = useAccess();
  const live = useLink() === "live";
  const whyNot = (action: Switching) =>
    live ? refusal(equipment, cords, summary, action) : "The bridge is out of reach";

  async function send(action: Switching) {
    setSending(action);
    await command("equipment", id, name, action);
    setSending(undefined);
  }
  function press(event: MouseEvent, action: Switching) {
    const why = whyNot(action);
    if (event.detail > 1 || sending) return;
    // A touch screen shows no title.
    if (why) toast(`${name}: ${why}.`, "warn");
    else if (action === "on" && !cords.some(({ outlet }) => outlet && isUndone(outlet, action))) void send(action);
    else setAsked(action);
  }

  return (
    <Card title={name} aside={<EquipmentState equipment={equipment} sending={sending} />}>
      <div className="row">
        <Redundancy equipment={equipment} />
        {equipment.protected && <Badge>Protected</Badge>}
        {equipment.feedsNetwork && <Badge>The bridge depends on it</Badge>}
      </div>
      {alarm && <Notice tone="bad">{sentence(alarm)}</Notice>}
      {rebootingSince && <Notice>The reboot began on {moment(rebootingSince)}.</Notice>}
      <dl className="sensors">
        <div>
          <dt className="muted small">Power</dt>
          <dd>{watts(equipment.powerWatts)}</dd>
        </div>
        <div>
          <dt className="muted small">Energy</dt>
          <dd>
            <a className="plain" href={hrefOf("energy", "", { by: "equipment", equipment: id })}>
              {kilowattHours(equipment.energyKwh)}
            </a>
          </dd>
        </div>
        {owner && (
          <div>
            <dt className="muted small">Owner</dt>
            <dd>
              <a className="plain" href={hrefOf("energy", "", { by: "equipment", owner })}>
                {owner}
              </a>
            </dd>
          </div>
        )}
      </dl>
      <CordList cords={cords} />
      <div className="row card-actions">
        {operates &&
          buttons.map(([action, title]) => (
            <button
              key={action}
              type="button"
              className="button small"
              aria-label={`${commandNames[action]} ${name}`}
              aria-disabled={Boolean(sending ?? whyNot(action))}
              title={whyNot(action)}
              onClick={(event) => press(event, action)}
            >
              {title}
            </button>
          ))}
        <AuditLink name={name} filter={{ equipment: id }} />
        {administers && (
          <button
            type="button"
            className="button quiet small square"
            aria-label={`Edit ${name}`}
            title="Edit or remove"
            onClick={onEdit}
          >
            <Icon name="edit" size={15} />
          </button>
        )}
      </div>
      {asked && (
        <ConfirmEquipment
          equipment={equipment}
          cords={cords}
          action={asked}
          refusal={whyNot(asked)}
          onConfirm={() => send(asked)}
          onClose={() => setAsked(undefined)}
        />
      )}
    </Card>
  );
}
