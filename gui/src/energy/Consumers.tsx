import { useMemo, useRef, useState } from "react";
import type { Consumer, EnergyRow } from "../../../generated/ts/api";
import { useAccess } from "../access";
import { call } from "../api";
import { Card, Icon, Loaded, Pager, pageOf, SearchBox, Segmented } from "../components";
import { capitalised, kilowattHours, money, watts } from "../format";
import { useRack } from "../live";
import { searchFor } from "../outlets/search";
import { replaceQuery } from "../route";
import { useLoaded } from "../useFetched";
import { ConsumerName, statementHref } from "./ConsumerName";
import { type Comparison, change, changeTitle, compare, refreshReports } from "./comparison";
import { wholeMonths } from "./months";
import { type ConsumerScope, consumersFor, countOf, isOfEquipment, plurals } from "./scope";
import { consumerOf, counted, remarks, total } from "./usage";

const pageSize = 50;

/** Searches as the Outlets page does. */
function matching(rows: EnergyRow[], search: string): EnergyRow[] {
  const found = searchFor(search);
  return rows.filter(({ name, number = 0, deviceId, instanceId, deviceName, equipment = "", owner = "" }) =>
    found({ name, label: `${equipment}\n${owner}`, number, device: deviceId, instance: instanceId }, deviceName),
  );
}

interface RowProps {
  row: EnergyRow;
  before?: EnergyRow;
  month: string;
  ratio: number;
  priced: boolean;
}

function Row({ row, before, month, ratio, priced }: RowProps) {
  return (
    <tr>
      <th scope="row">
        <ConsumerName row={row} month={month} />
        <div className="muted small">{capitalised(remarks(row).join(", "))}</div>
      </th>
      <td className="number">
        {kilowattHours(row.kwh)}
        {priced && <div className="phone-only">{money(row.cost, row.currency)}</div>}
      </td>
      {priced && <td className="number desktop-only">{money(row.cost, row.currency)}</td>}
      {row.deviceId && <td className="number muted desktop-only">{watts(row.peakWatts)}</td>}
      <td className="number muted desktop-only">{kilowattHours(before?.kwh)}</td>
      <td className="number muted">{change(row, before, ratio)}</td>
    </tr>
  );
}

interface TableProps {
  report: Comparison;
  month: string;
  by: Consumer;
  search: string;
  priced: boolean;
  page: number;
  onPage(page: number): void;
}

function Table({ report, month, by, search, priced, page: wanted, onPage }: TableProps) {
  const before = useMemo(() => new Map(report.before.map((row) => [consumerOf(row), row])), [report]);
  const largestFirst = useMemo(() => report.rows.toSorted((a, b) => b.kwh - a.kwh), [report]);
  const rows = useMemo(() => matching(largestFirst, search), [largestFirst, search]);
  const added = counted(rows);
  const sum = total(added);
  if (!sum)
    return (
      <p className="empty">{search ? "Nothing matches." : `No ${by} has a record of its energy in this month.`}</p>
    );

  const cost = priced ? ` · ${money(sum.cost, sum.currency)}` : "";
  const figures = kilowattHours(sum.kwh) + cost + (added.length < rows.length ? " without UPSes" : "");
  const { shown, range, ...paging } = pageOf(rows, pageSize, wanted);
  return (
    <>
      <table className="table usage" aria-label="Consumers">
        <thead>
          <tr>
            <th>Name</th>
            <th className="number" aria-sort="descending">
              Energy
            </th>
            {priced && <th className="number desktop-only">Cost</th>}
            {!isOfEquipment(by) && <th className="number desktop-only">Peak</th>}
            <th className="number desktop-only">{report.until ? "Last month by now" : "Month before"}</th>
            <th className="number wrapping">{changeTitle(report.ratio)}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <Row
              key={consumerOf(row)}
              row={row}
              before={before.get(consumerOf(row))}
              month={month}
              ratio={report.ratio}
              priced={priced}
            />
          ))}
        </tbody>
      </table>
      <footer className="row table-foot muted small">
        <span role="status">
          {range}
          {countOf(rows, by)} · {by === "node" ? "Not added up, because one node may feed another" : figures}
        </span>
        <Pager {...paging} onPage={onPage} />
      </footer>
    </>
  );
}

interface ConsumersProps {
  month: string;
  scope: ConsumerScope;
  search: string;
  priced: boolean;
}

/** A month by outlet, device, equipment, owner or node, the largest first. */
export function Consumers({ month, scope, search, priced }: ConsumersProps) {
  const { by, owner, equipment } = scope;
  const report = useLoaded([month, scope], (signal) => compare(month, scope, signal), refreshReports);
  const hasEquipment = Boolean(useRack()?.summary.equipment.length) || isOfEquipment(by);
  const params = { by: "node", ...wholeMonths(month) } as const;
  const consumers = consumersFor(useAccess());
  const loadNodes = (signal: AbortSignal) => call("GetEnergyReport", { params, signal });
  const nodes = useLoaded(consumers.includes("node") ? [params] : undefined, loadNodes, refreshReports);
  const hasNodes = Boolean(nodes.reply?.length) || by === "node";
  const sorts = consumers
    .filter((sort) => (sort === "node" ? hasNodes : hasEquipment || !isOfEquipment(sort)))
    .map((sort) => [sort, capitalised(plurals[sort])] as const);
  const [page, setPage] = useState(0);
  const card = useRef<HTMLDivElement>(null);
  const narrow = (change: Record<string, string>) => {
    replaceQuery(change);
    setPage(0);
  };
  const turn = (to: number) => {
    setPage(to);
    card.current?.scrollIntoView();
  };
  return (
    <Card
      title="Consumers"
      flush
      aside={
        <Segmented
          label="Consumers"
          choices={sorts}
          value={by}
          onChange={(by) => narrow({ by, owner: "", equipment: "" })}
        />
      }
    >
      <div ref={card} className="row card-note">
        <SearchBox label={`Search ${plurals[by]}`} value={search} onChange={(search) => narrow({ search })} />
        {(owner || equipment) && (
          <>
            <strong className="breakable">
              Only {[equipment, owner && `what ${owner} owns`].filter(Boolean).join(", and only ")}
            </strong>
            {owner && <a href={statementHref(owner, month)}>Statement</a>}
            <button type="button" className="button quiet" onClick={() => narrow({ owner: "", equipment: "" })}>
              <Icon name="close" size={14} /> Show all
            </button>
          </>
        )}
      </div>
      <Loaded from={report}>
        {(reply) => (
          <Table report={reply} month={month} by={by} search={search} priced={priced} page={page} onPage={turn} />
        )}
      </Loaded>
    </Card>
  );
}
