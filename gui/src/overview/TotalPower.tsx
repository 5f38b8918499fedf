import { useMemo } from "react";
import type { Rack, RackOutlet, StorageInfo } from "../../../generated/ts/api";
import { Badge, Card, Figures, Notice } from "../components";
import { useWaitingText } from "../components/Loaded";
import { capitalised, decimal, unknown, watts } from "../format";
import { Plot } from "../history/Plot";
import { Simulated } from "../history/storage";
import { livePoints, type Point, pointsOf, power, summarise } from "../history/trace";
import { useHistory } from "../history/useHistory";
import { ViewControls } from "../history/ViewControls";
import { hour, lengthOf, type Span, spanOf, useView, type View } from "../history/view";
import { useFetched } from "../useFetched";

/** The live samples are finer, but go back only an hour, and not past a restart. Stored points fill in before them. */
function joined(stored: Point[], live: Point[], span: Span): Point[] {
  const liveFrom = live[0]?.from ?? Number.POSITIVE_INFINITY;
  const earlier = stored
    .filter(({ from }) => from < liveFrom)
    .map((point) => ({ ...point, to: Math.min(point.to, liveFrom) }));
  return [...earlier, ...live].filter(({ from, to }) => to > span.from && from < span.to);
}

/** The total power in a view. `now` is the newest reading, and `keeps` whether history is stored. */
function useTotal(view: View, now: number | null, keeps: boolean) {
  const live = useFetched("GetHistory", 5_000);
  const stored = useHistory(keeps ? {} : undefined, view);
  const recent = live.current && (!keeps || lengthOf(spanOf(view)) <= hour) ? live.reply : undefined;
  const history = stored.current ? stored.reply?.history : undefined;
  const chart = useMemo(() => {
    // The newest reading takes the next slot, which may end just after the present.
    const samples = recent ? livePoints({ ...recent, power: [...recent.power, now] }) : [];
    const wanted = spanOf(view);
    const span = view.zoom ?? { ...wanted, to: samples.at(-1)?.to ?? wanted.to };
    const points = joined(history ? pointsOf(history, history.series[0]) : [], samples, span);
    if (view.zoom || !recent) return { span, points };
    // A new bridge has less than an hour to show.
    const first = points.find(({ mean }) => mean !== null)?.from ?? span.from;
    return { span: { ...span, from: Math.max(span.from, first) }, points: points.filter(({ to }) => to > first) };
  }, [history, recent, now, view]);
  return {
    ...chart,
    simulated: history?.simulated,
    current: keeps ? stored.current : live.current,
    error: (keeps && stored.error) || live.error,
  };
}

/** Counts only the outlets whose state is known. */
export function outletsOn(outlets: RackOutlet[]): string {
  const current = outlets.filter(({ stale, state }) => !stale && state !== "");
  const on = current.filter(({ state }) => state === "on");
  return current.length > 0 ? `${decimal(on.length)} of ${decimal(current.length)}` : unknown;
}

export function TotalPower({ rack: { summary, outlets }, storage }: { rack: Rack; storage?: StorageInfo }) {
  const off = storage?.kind === "off";
  const view = useView("hour", off);
  const now = summary.powerPartial ? null : (summary.power ?? null);
  const total = useTotal(view, now, storage !== undefined && !off);
  const waiting = useWaitingText();
  const inView = summarise(total.points);
  const figures = {
    Average: watts(inView?.mean),
    Peak: watts(inView?.peak),
    "Outlets on": outletsOn(outlets),
  };
  const aside = (
    <span className="row">
      {summary.powerPartial && <Badge tone="warn">Leaves out a PDU that is not answering</Badge>}
      {total.simulated && <Simulated />}
      {off && <span className="muted small">Up to the last hour, since storage is off</span>}
    </span>
  );
  return (
    <Card title="Total power" aside={aside}>
      <div className="stack">
        <Figures main={watts(summary.power)} figures={figures} />
        <ViewControls view={view} stored={!off} />
        {total.error && <Notice tone="bad">{capitalised(total.error)}</Notice>}
        <Plot
          label="Total power"
          measure={power}
          span={total.span}
          points={total.points}
          empty={total.error ? "" : total.current ? undefined : waiting}
        />
      </div>
    </Card>
  );
}
