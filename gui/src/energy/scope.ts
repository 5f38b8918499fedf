import type { Consumer, EnergyRow } from "../../../generated/ts/api";
import type { Access } from "../access";
import { plural } from "../format";

/** What a user can have reports by, the default first. Devices and nodes have no owner. */
export const consumersFor = ({ limited }: Access): [Consumer, ...Consumer[]] =>
  limited ? ["equipment", "outlet", "owner"] : ["outlet", "device", "equipment", "owner", "node"];

export const plurals: Record<Consumer, string> = {
  outlet: "outlets",
  device: "devices",
  equipment: "equipment",
  owner: "owners",
  node: "nodes",
};

export const isOfEquipment = (by: Consumer) => by === "equipment" || by === "owner";

/** What the table of consumers and the CSV files hold. */
export interface ConsumerScope {
  by: Consumer;
  owner?: string;
  equipment?: string;
}

export function scopeIn(query: URLSearchParams, access: Access): ConsumerScope {
  const consumers = consumersFor(access);
  const by = consumers.find((sort) => sort === query.get("by")) ?? consumers[0];
  const owner = query.get("owner") ?? "";
  return isOfEquipment(by)
    ? { by, owner: access.reaches(owner) ? owner : "", equipment: query.get("equipment") ?? "" }
    : { by };
}

/** Equipment has a row for each owner that it had, and one row of owners may be that of no owner. */
export function countOf(rows: EnergyRow[], by: Consumer): string {
  if (by === "equipment")
    return `${plural(new Set(rows.map(({ equipment }) => equipment)).size, "piece")} of equipment`;
  const owners = rows.filter(({ owner }) => owner).length;
  return by === "owner" && owners < rows.length
    ? `${plural(owners, by)} and equipment without one`
    : plural(rows.length, by);
}
