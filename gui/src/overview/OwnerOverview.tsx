import type { EquipmentStatus, Rack, StorageInfo } from "../../../generated/ts/api";
import { Badge, Card, Figures, PageHeader } from "../components";
import { MonthTotal } from "../energy/MonthTotal";
import { monthOf } from "../energy/months";
import { EquipmentState } from "../equipment/EquipmentCard";
import { NoOwnEquipment } from "../equipment/NoOwnEquipment";
import { decimal, listed, sentence, watts } from "../format";
import { useStatus } from "../live";
import { equipmentHref } from "../route";
import { outletsOn } from "./TotalPower";

const mostListed = 12;

/** Equipment with an alarm comes first, so that a long list cannot hide it. */
function EquipmentList({ equipment }: { equipment: EquipmentStatus[] }) {
  const shown = equipment.toSorted((a, b) => Number(!a.alarm) - Number(!b.alarm)).slice(0, mostListed);
  const all = (
    <a className="small" href="#/equipment">
      Show all {equipment.length > mostListed && decimal(equipment.length)}
    </a>
  );
  return (
    <Card title="Your equipment" flush aside={all}>
      <ul className="ruled">
        {shown.map((each) => (
          <li key={each.id}>
            <div className="grow breakable">
              <a className="plain" href={equipmentHref(each.id)}>
                {each.name}
              </a>
              {each.alarm && <div className="cord-problem small">{sentence(each.alarm)}</div>}
            </div>
            <span className="figure">{watts(each.powerWatts)}</span>
            <EquipmentState equipment={each} />
          </li>
        ))}
      </ul>
    </Card>
  );
}

/** The home of a user who is limited to some owners. */
export function OwnerOverview({ rack: { summary, outlets }, storage }: { rack: Rack; storage?: StorageInfo }) {
  const owners = useStatus()?.owners ?? [];
  const partial = summary.powerPartial && <Badge tone="warn">Leaves out a PDU that is not answering</Badge>;
  return (
    <>
      <PageHeader lead={<span className="breakable">The equipment of {listed(owners)}</span>} />
      {summary.equipment.length === 0 ? (
        <NoOwnEquipment />
      ) : (
        <div className="overview">
          <div className="stack">
            <Card title="Power now" aside={partial}>
              <Figures main={watts(summary.power)} figures={{ "Outlets on": outletsOn(outlets) }} />
            </Card>
            {storage && storage.kind !== "off" && <MonthTotal month={monthOf(storage.today)} storage={storage} />}
          </div>
          <div className="stack">
            <EquipmentList equipment={summary.equipment} />
          </div>
        </div>
      )}
    </>
  );
}
