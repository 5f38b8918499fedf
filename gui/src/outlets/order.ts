import { useState } from "react";
import type { RackOutlet } from "../../../generated/ts/api";

const keys = {
  name: ({ name }: RackOutlet) => name,
  state: ({ state }: RackOutlet) => state || undefined,
  power: ({ load }: RackOutlet) => load.power,
  current: ({ load }: RackOutlet) => load.current,
  energy: ({ load }: RackOutlet) => load.energy,
};

export type Column = "number" | keyof typeof keys;

export interface Sort {
  column: Column;
  descending: boolean;
}

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/** Unknown values come last in both directions. By number, each PDU's outlets stay together, as the server lists them. */
function sorted(outlets: RackOutlet[], { column, descending }: Sort): RackOutlet[] {
  if (column === "number") return descending ? outlets.toReversed() : outlets;
  return outlets.toSorted((first, second) => {
    const [a, b] = [keys[column](first), keys[column](second)];
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    const order = typeof a === "number" && typeof b === "number" ? a - b : collator.compare(`${a}`, `${b}`);
    return descending ? -order : order;
  });
}

function orderOf(outlets: RackOutlet[], sort: Sort) {
  const placeOf = new Map(outlets.map((outlet, place) => [outlet, place]));
  const places = sorted(outlets, sort).flatMap((outlet) => placeOf.get(outlet) ?? []);
  return { sort, ids: outlets.map(({ id }) => id), places };
}

/** Sorts when asked to, or when outlets come or go, and never as readings change: rows must not move under the pointer. */
export function useSteadyOrder(outlets: RackOutlet[], sort: Sort): RackOutlet[] {
  const [steady, setSteady] = useState(() => orderOf(outlets, sort));
  const { ids } = steady;
  const holds = steady.sort === sort && ids.length === outlets.length && outlets.every(({ id }, i) => id === ids[i]);
  const order = holds ? steady : orderOf(outlets, sort);
  if (!holds) setSteady(order);
  return order.places.map((place) => outlets[place]).filter((outlet) => outlet !== undefined);
}
