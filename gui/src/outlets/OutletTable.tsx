import { useCallback, useState } from "react";
import type { Rack, RackOutlet } from "../../../generated/ts/api";
import { useAccess } from "../access";
import { Card, Icon, Pager, pageOf } from "../components";
import { fedBy } from "../equipment/cords";
import { plural, watts } from "../format";
import { inFlight, outletTarget, switchPower } from "./commands";
import { ConfirmOutlet } from "./confirmations";
import { DelayedDialog } from "./DelayedCommands";
import { EditOutlet } from "./EditOutlet";
import { isUndone } from "./managed";
import { type Intent, OutletRow } from "./OutletRow";
import { type Column, type Sort, useSteadyOrder } from "./order";
import { limitsOf, pduNames, takesCommands, totalPower } from "./rack";
import { useTrends } from "./Sparkline";

const pageSize = 100;

interface TableProps {
  rack: Rack;
  matches(outlet: RackOutlet): boolean;
  /** From 0. One past the end shows the last page. */
  page: number;
  onPage(page: number): void;
}

export function OutletTable({ rack, matches, page: wanted, onPage }: TableProps) {
  const [sort, setSort] = useState<Sort>({ column: "number", descending: false });
  const [asked, setAsked] = useState<{ id: string; intent: Intent }>();
  const sending = inFlight.use();
  const { operates, administers, may } = useAccess();
  const Details = administers ? EditOutlet : DelayedDialog;
  const onIntent = useCallback((outlet: RackOutlet, intent: Intent) => {
    if (intent === "on" && !isUndone(outlet, intent))
      switchPower(outletTarget(outlet), outlet.name, [outlet.id], intent);
    else setAsked({ id: outlet.id, intent });
  }, []);

  const outlets = useSteadyOrder(rack.outlets, sort).filter(matches);
  const { shown, range, ...paging } = pageOf(outlets, pageSize, wanted);
  const trends = useTrends(shown);
  const pduOf = pduNames(rack.summary);
  const equipmentOf = fedBy(rack.summary);
  const several = rack.summary.devices.filter(({ probe, battery }) => !probe && !battery).length > 1;
  const subject = asked && rack.outlets.find(({ id }) => id === asked.id);
  const close = () => setAsked(undefined);
  if (asked && !subject) close(); // or the question would return with the outlet, long after it was asked

  const heading = (column: Column, title: string, className: string, largestFirst = false) => {
    const active = sort.column === column;
    const direction = sort.descending ? "descending" : "ascending";
    const choose = () => {
      setSort({ column, descending: active ? !sort.descending : largestFirst });
      onPage(0);
    };
    return (
      <th className={`${className} by-${column}`} aria-sort={active ? direction : undefined}>
        <button type="button" className="sort" onClick={choose}>
          {title}
          {active && <Icon name={sort.descending ? "down" : "up"} size={12} />}
        </button>
      </th>
    );
  };
  const turn = (to: number) => {
    onPage(to);
    scrollTo(0, 0);
  };

  return (
    <Card flush>
      <table className="table outlets" aria-label="Outlets">
        <thead>
          <tr>
            {heading("number", "No.", "number")}
            {heading("name", "Name", "")}
            {several && <th className="by-pdu desktop-only">PDU</th>}
            {heading("state", "State", "desktop-only")}
            {heading("power", "Power", "number", true)}
            {may("GetTrends") && <th className="by-trend wide-only">Trend</th>}
            {heading("current", "Current", "number wide-only", true)}
            {heading("energy", "Energy", "number desktop-only", true)}
            {operates && (
              <th className="by-controls">
                <span className="visually-hidden">Controls</span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {shown.map((outlet) => (
            <OutletRow
              key={outlet.id}
              outlet={outlet}
              pdu={several ? pduOf(outlet) : undefined}
              controllable={takesCommands(rack.summary, outlet.instance)}
              sending={sending.get(outlet.id)}
              feedsKey={equipmentOf(outlet)?.id}
              feedsName={equipmentOf(outlet)?.name}
              trend={trends[outlet.id]}
              onIntent={onIntent}
            />
          ))}
        </tbody>
      </table>
      {outlets.length === 0 ? (
        <p className="empty">Nothing matches.</p>
      ) : (
        <footer className="row outlets-foot muted small">
          <span>
            {range}
            {plural(outlets.length, "outlet")} · {watts(totalPower(outlets))}
          </span>
          <Pager {...paging} onPage={turn} />
        </footer>
      )}
      {subject &&
        (asked.intent === "edit" ? (
          <Details
            outlet={subject}
            pdu={pduOf(subject)}
            limits={limitsOf(rack.summary, subject)}
            controllable={takesCommands(rack.summary, subject.instance)}
            onClose={close}
          />
        ) : (
          <ConfirmOutlet
            outlet={subject}
            pdu={pduOf(subject)}
            controllable={takesCommands(rack.summary, subject.instance)}
            action={asked.intent}
            onClose={close}
          />
        ))}
    </Card>
  );
}
