import type { Consumer, StorageInfo } from "../../../generated/ts/api";
import { useAccess } from "../access";
import { call } from "../api";
import { Card, Figures, Loaded } from "../components";
import { kilowattHours, money, unknown } from "../format";
import { Simulated } from "../history/storage";
import { useLoaded } from "../useFetched";
import { change, changeTitle, compare, refreshReports } from "./comparison";
import { Days } from "./Days";
import { addMonths, clockTime, monthName, monthOf, wholeMonths } from "./months";
import { Notes, unpriced } from "./notes";
import { byDate, caveats, counted, total } from "./usage";

async function load(month: string, by: Consumer, signal: AbortSignal) {
  // One request for each month keeps the replies of a large rack within the server's limit.
  const daysOf = async (of: string) =>
    byDate(counted(await call("GetEnergyReport", { params: { by, step: "day", ...wholeMonths(of) }, signal })));
  const [{ rows, before, until, ratio }, days, daysBefore] = await Promise.all([
    compare(month, { by }, signal),
    daysOf(month),
    daysOf(addMonths(month, -1)),
  ]);
  return {
    usage: total(counted(rows)),
    before: total(counted(before)),
    days: new Map([...days, ...daysBefore]),
    leavesOutUps: counted(rows).length < rows.length,
    until,
    ratio,
  };
}

/** What all devices, or a limited user's owners, have used in a month and on each of its days. */
export function MonthTotal({ month, storage }: { month: string; storage: StorageInfo }) {
  const { today, priced, timeZone } = storage;
  const by = useAccess().limited ? "owner" : "device";
  const report = useLoaded([month, by, today], (signal) => load(month, by, signal), refreshReports);
  const simulated = report.current && (report.reply?.usage?.simulated || report.reply?.before?.simulated);
  const previous = monthName(addMonths(month, -1));
  return (
    <Card
      title={month === monthOf(today) ? `${monthName(month)} so far` : monthName(month)}
      aside={simulated && <Simulated />}
    >
      <Loaded from={report}>
        {({ usage, before, days, leavesOutUps, until, ratio }) => {
          if (!usage) return <p className="empty">No energy was recorded in this month.</p>;
          const changed = change(usage, before, ratio);
          const figures = {
            ...(priced && { Cost: money(usage.cost, usage.currency) }),
            [until ? `Last month until ${clockTime(until)}` : previous]:
              kilowattHours(before?.kwh) +
              (typeof before?.cost === "number" ? `, ${money(before.cost, before.currency)}` : ""),
            [changeTitle(ratio)]: changed,
          };
          const notes = [
            ...caveats(usage),
            priced && usage.cost === null && unpriced,
            changed === unknown && `Too little of this month or of ${previous} is known to compare them.`,
            leavesOutUps && "The total leaves out UPSes, because their load may be the PDUs that it already counts.",
            `Days follow the time zone ${timeZone}.`,
          ];
          return (
            <div className="stack">
              <Figures main={kilowattHours(usage.kwh)} figures={figures} />
              <Days month={month} today={today} usage={days} priced={priced} />
              <Notes notes={notes} />
            </div>
          );
        }}
      </Loaded>
    </Card>
  );
}
