import "./equipment.css";
import { useState } from "react";
import type { EquipmentStatus, Rack } from "../../../generated/ts/api";
import { useAccess } from "../access";
import { messageOf } from "../api";
import { EmptyState, Icon, NoReadings, PageHeader, PageLoading, Pager, pageOf, SearchBox, toast } from "../components";
import { plural } from "../format";
import { useRack } from "../live";
import { ControlOffNotice } from "../outlets/ControlOffNotice";
import { pduNames, scoped } from "../outlets/rack";
import { hrefOf, type Route, replaceRoute } from "../route";
import { load } from "../settings/draft/editor";
import { SaveOutcome } from "../settings/save/SaveOutcome";
import type { Cord } from "./commands";
import { AddEquipment, EditEquipment } from "./EditEquipment";
import { EquipmentCard } from "./EquipmentCard";
import { NoOwnEquipment } from "./NoOwnEquipment";

const pageSize = 48;
const whatItIs = "Equipment is a server, a switch or anything else that is plugged into one outlet or several.";

function cordsIn({ outlets, summary }: Rack): (equipment: EquipmentStatus) => Cord[] {
  const live = new Map(outlets.map((outlet) => [scoped(outlet.instance, outlet.device) + outlet.number, outlet]));
  const pduOf = pduNames(summary);
  return ({ cords }) =>
    cords.map((cord) => ({
      ...cord,
      outlet: live.get(scoped(cord.instanceId, cord.deviceId) + cord.number),
      place: `Outlet ${cord.number} on ${pduOf({ instance: cord.instanceId, device: cord.deviceId }) || cord.instanceId}`,
    }));
}

function List({ rack, route, onEdit }: { rack: Rack; route: Route; onEdit(key: string): void }) {
  const [wanted, setPage] = useState(0);
  const [only, search] = [route.rest, route.query.get("search") ?? ""];
  const words = search.toLowerCase().split(/\s+/);
  const found = rack.summary.equipment.filter(({ id, name, owner }) =>
    only ? id === only : words.every((word) => `${id}\n${name}\n${owner}`.toLowerCase().includes(word)),
  );
  const { shown, range, ...paging } = pageOf(found, pageSize, wanted);
  const cordsOf = cordsIn(rack);
  function narrow(search: string) {
    replaceRoute(hrefOf("equipment", "", { search }));
    setPage(0);
  }
  function turn(to: number) {
    setPage(to);
    scrollTo(0, 0);
  }
  return (
    <>
      <div className="row">
        <SearchBox label="Search by name or owner" value={search} onChange={narrow} />
        {only && (
          <button type="button" className="button quiet" onClick={() => narrow("")}>
            <Icon name="close" size={14} /> Show all equipment
          </button>
        )}
      </div>
      {found.length === 0 && <p className="empty">Nothing matches.</p>}
      <div className="cards">
        {shown.map((each) => (
          <EquipmentCard
            key={each.id}
            equipment={each}
            cords={cordsOf(each)}
            summary={rack.summary}
            onEdit={() => onEdit(each.id)}
          />
        ))}
      </div>
      {range && (
        <footer className="row table-foot muted small">
          {range}
          {plural(found.length, "piece")} of equipment
          <Pager {...paging} onPage={turn} />
        </footer>
      )}
    </>
  );
}

export function EquipmentPage({ route }: { route: Route }) {
  const rack = useRack();
  const { administers, limited } = useAccess();
  // The settings are loaded only for an edit, so `editing` is undefined until the first.
  const [editing, setEditing] = useState<{ adding?: boolean; key?: string }>();
  if (!rack) return <PageLoading />;

  const { equipment, instances } = rack.summary;
  const begin = (next: typeof editing) =>
    load().then(
      () => setEditing(next),
      (error) => toast(messageOf(error), "bad"),
    );
  const close = () => setEditing({});
  const add = administers && (
    <button
      type="button"
      className={equipment.length === 0 ? "button primary" : "button"}
      onClick={() => begin({ adding: true })}
    >
      <Icon name="plus" /> Add equipment
    </button>
  );
  const used = new Set(equipment.flatMap(({ cords }) => cords.map(({ instanceId }) => instanceId)));
  return (
    <>
      <PageHeader>{equipment.length > 0 && add}</PageHeader>
      {editing && <SaveOutcome />}
      <ControlOffNotice instances={instances.filter(({ id }) => used.has(id))} />
      {equipment.length > 0 ? (
        <List rack={rack} route={route} onEdit={(key) => begin({ key })} />
      ) : limited ? (
        <NoOwnEquipment />
      ) : instances.length === 0 ? (
        <NoReadings>{whatItIs}</NoReadings>
      ) : (
        <EmptyState title="No equipment yet" action={add}>
          {whatItIs} {administers ? "Add it" : "An admin can add it"} to switch all its cords at once, to see whether it
          would outlast the loss of a feed, and to report its energy by owner.
        </EmptyState>
      )}
      {editing?.key ? (
        <EditEquipment key={editing.key} name={editing.key} isNew={editing.adding} rack={rack} onClose={close} />
      ) : (
        editing?.adding && <AddEquipment onAdded={(key) => setEditing({ adding: true, key })} onClose={close} />
      )}
    </>
  );
}
