import "./statement.css";
import { useEffect } from "react";
import type { EnergyRow, StorageInfo } from "../../../generated/ts/api";
import { useAccess } from "../access";
import { Card, EmptyState, Icon, Loaded, Notice, PageHeader } from "../components";
import { capitalised, listed, money, quantity } from "../format";
import { WithStorage } from "../history/storage";
import { useRack } from "../live";
import { hrefOf, type Route } from "../route";
import { useFetched } from "../useFetched";
import { CsvButton } from "./CsvButton";
import { refreshReports } from "./comparison";
import { printedLines } from "./lines";
import { MonthPicker, monthIn } from "./MonthPicker";
import { dateIn, daysIn, firstOf, monthName, monthOf, wholeMonths } from "./months";
import { Notes, TariffHint, unpriced } from "./notes";
import { consumerOf, glossary, remarks, total } from "./usage";

interface SheetProps {
  owner: string;
  month: string;
  rows: EnergyRow[];
  storage: StorageInfo;
}

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "long", timeZone: "UTC" });

function Sheet({ owner, month, rows, storage: { today, timeZone, priced } }: SheetProps) {
  const owned = useRack()?.summary.equipment.filter((each) => each.owner === owner) ?? [];
  const lines = printedLines(rows);
  const sum = total(lines);
  if (!sum)
    return (
      <p className="empty breakable">
        No energy was recorded for {owner} in {monthName(month)}.
      </p>
    );

  const running = month === monthOf(today);
  const unrecorded = owned.filter(({ id }) => running && !rows.some(({ equipment }) => equipment === id));
  const notes = [
    ...glossary(rows),
    unrecorded.length > 0 && `No energy was recorded for ${listed(unrecorded.map(({ name }) => name))}.`,
    priced && sum.cost === null && unpriced,
    "Equipment counts for the time that it had this owner. Each line is rounded, and the total is the sum of the lines.",
  ];
  const figures = ({ kwh, cost, currency }: typeof sum) => (
    <>
      <td className="number">{quantity(kwh, "kWh", 2)}</td>
      {priced && <td className="number">{money(cost, currency)}</td>}
    </>
  );
  return (
    <article className="statement stack" aria-label="Statement">
      <header>
        <p className="muted">Energy statement for {monthName(month)}</p>
        <h2>{owner}</h2>
      </header>
      <dl className="facts">
        <dt>Period</dt>
        <dd>{dates.formatRange(new Date(firstOf(month)), new Date(running ? today : dateIn(month, daysIn(month))))}</dd>
        <dt>Time zone</dt>
        <dd>{timeZone}</dd>
        <dt>Issued</dt>
        <dd>{dates.format(new Date(today))}</dd>
      </dl>
      {sum.simulated && (
        <Notice tone="warn">
          <strong>Simulated data.</strong> These figures include the demo’s made-up history.
        </Notice>
      )}
      {running && (
        <Notice tone="neutral">
          <strong>Provisional.</strong> The month has not ended.
        </Notice>
      )}
      <table className="table usage">
        <thead>
          <tr>
            <th>Equipment</th>
            <th className="number">Energy</th>
            {priced && <th className="number">Cost</th>}
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <tr key={consumerOf(line)}>
              <th scope="row">
                {line.name} {line.name !== line.equipment && <span className="muted small">{line.equipment}</span>}
                <div className="muted small">{capitalised(remarks(line).join(", "))}</div>
              </th>
              {figures(line)}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Total</th>
            {figures(sum)}
          </tr>
        </tfoot>
      </table>
      <Notes notes={notes} />
    </article>
  );
}

function Statement({ owner, query, storage }: { owner: string; query: URLSearchParams; storage: StorageInfo }) {
  const latest = monthOf(storage.today);
  const month = monthIn(query, latest);
  const params = { by: "equipment", owner, ...wholeMonths(month) } as const;
  const report = useFetched("GetEnergyReport", refreshReports, params);
  // A browser names the PDF file after the title.
  useEffect(() => {
    document.title = `Energy statement ${month} ${owner}`;
  }, [month, owner]);
  return (
    <>
      <TariffHint storage={storage} />
      <div className="row spread">
        <MonthPicker month={month} latest={latest} />
        <div className="row">
          <CsvButton label="CSV" name={`energy-${month}-${owner}`} params={params} />
          <button
            type="button"
            className="button primary"
            disabled={!report.current || !report.reply?.length}
            onClick={() => print()}
          >
            <Icon name="print" size={14} /> Print
          </button>
        </div>
      </div>
      <Card>
        <Loaded from={report}>{(rows) => <Sheet owner={owner} month={month} rows={rows} storage={storage} />}</Loaded>
      </Card>
    </>
  );
}

/** One owner's month, laid out for printing. */
export function StatementPage({ route: { query } }: { route: Route }) {
  const owner = query.get("owner");
  const { limited, reaches } = useAccess();
  const owners = hrefOf("energy", "", { month: query.get("month") ?? "", by: "owner" });
  return (
    <>
      <PageHeader lead={<a href={owners}>All owners</a>} />
      {owner && reaches(owner) ? (
        <WithStorage>{(storage) => <Statement owner={owner} query={query} storage={storage} />}</WithStorage>
      ) : (
        <EmptyState
          title="No such owner"
          action={
            <a className="button primary" href={owners}>
              Choose an owner
            </a>
          }
        >
          This address names no owner{limited && " whose energy you can see"}.
        </EmptyState>
      )}
    </>
  );
}
