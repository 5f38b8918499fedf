import { useEffect, useEffectEvent, useState } from "react";
import type { RackOutlet } from "../../../generated/ts/api";
import { useAccess } from "../access";
import { call } from "../api";
import { useLoaded } from "../useFetched";

export type Samples = (number | null)[];

const kept = 30;
const [width, height] = [96, 22];

/** The recent power of some outlets: fetched once, then extended from the live readings. */
export function useTrends(outlets: RackOutlet[]): Record<string, Samples> {
  const ids = outlets.map(({ id }) => id);
  const wanted = useAccess().may("GetTrends") && ids.length > 0;
  const load = (signal: AbortSignal) => call("GetTrends", { body: { outlets: ids }, signal });
  const { reply } = useLoaded(wanted ? ids : undefined, load);
  const [trends, setTrends] = useState<Record<string, Samples>>({});
  const extend = useEffectEvent(() => {
    const extended = ({ id, load }: RackOutlet) => [id, [...(trends[id] ?? []), load.power ?? null].slice(-kept)];
    setTrends(Object.fromEntries(outlets.map(extended)));
  });
  useEffect(() => {
    if (!reply) return;
    setTrends(reply.outlets);
    const timer = setInterval(extend, reply.step * 1000);
    return () => clearInterval(timer);
  }, [reply]);
  return trends;
}

export function Sparkline({ recent }: { recent: Samples }) {
  // Leading gaps are the time before the bridge started.
  const samples = recent.slice(recent.findIndex((sample) => sample !== null));
  const known = samples.filter((sample) => sample !== null);
  if (known.length === 0) return null;
  const [least, most] = [Math.min(...known), Math.max(...known)];
  // At least a fifth of the load, so that a steady one looks steady.
  const span = Math.max(most - least, most / 5, 1);
  const floor = Math.max(0, (least + most - span) / 2);
  const path = samples.map((sample, i) => {
    if (sample === null) return "";
    const x = 1 + ((width - 2) * i) / Math.max(samples.length - 1, 1);
    const y = height - 2 - ((height - 4) * (sample - floor)) / span;
    const point = `${x.toFixed(1)} ${y.toFixed(1)}`;
    return typeof samples[i - 1] === "number" ? `L${point}` : `M${point}h0`;
  });
  return (
    <svg className="sparkline" data-idle={most === 0} viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path d={path.join("")} />
    </svg>
  );
}
