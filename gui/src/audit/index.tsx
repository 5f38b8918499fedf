import type { AuditKind } from "../../../generated/ts/api";
import { useAccess } from "../access";
import { Card, Icon, PageHeader, SearchBox } from "../components";
import { WithStorage } from "../history/storage";
import { useDeviceName } from "../outlets/rack";
import { type Route, replaceQuery, replaceRoute } from "../route";
import { useSettled } from "../useSettled";
import { sources } from "./AuditTable";
import { Trail } from "./Trail";

const kinds: Record<AuditKind, string> = { command: "Commands", signIn: "Sign-ins", config: "Changes of settings" };
const results = {
  accepted: "Accepted",
  refused: "Refused",
  dropped: "Dropped",
  failed: "Failed",
  unknown: "Unknown",
  partial: "Partial",
};

const lists = [
  { name: "kind", label: "Kind", all: "All kinds", choices: kinds },
  { name: "source", label: "Source", all: "All sources", choices: sources },
  { name: "result", label: "Result", all: "All results", choices: results },
];

/** A date input also reports the years 0002 and 0020 on the way to 2026. */
const isDate = (text: string) => /^[2-8]\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));
const dayAfter = (date: string) => new Date(Date.parse(date) + 86_400_000).toISOString().slice(0, 10);

function Search({ query, timeZone }: { query: URLSearchParams; timeZone: string }) {
  const part = (name: string) => query.get(name) ?? "";
  const [device, number, first, last] = [part("device"), part("outlet"), part("first"), part("last")];
  const deviceName = useDeviceName(device);
  const { administers, operates } = useAccess();
  const filter = {
    search: useSettled(part("search")),
    kind: administers ? (part("kind") as AuditKind) : undefined,
    source: part("source"),
    result: part("result"),
    from: isDate(first) ? first : "",
    to: isDate(last) ? dayAfter(last) : "",
    equipment: part("equipment"),
    automation: part("automation"),
    deviceId: device,
    index: number && String(Number(number) - 1),
  };
  const narrowed = Object.values(filter).some(Boolean);
  const nothingYet = (
    <>
      Nothing has been recorded yet. Each command appears here, with who sent it and how it ended.{" "}
      {operates && <a href="#/outlets">Go to Outlets</a>}
    </>
  );
  const date = (name: string, label: string) => (
    <label className="row muted small" title={`In the time zone ${timeZone}`}>
      {label}
      <input type="date" value={part(name)} onChange={(event) => replaceQuery({ [name]: event.target.value })} />
    </label>
  );
  return (
    <>
      <div className="row audit-filters">
        <SearchBox
          label="Search the audit trail"
          value={part("search")}
          onChange={(search) => replaceQuery({ search })}
        />
        {lists
          .filter(({ name }) => administers || name !== "kind")
          .map(({ name, label, all, choices }) => (
            <select
              key={name}
              aria-label={label}
              value={part(name)}
              onChange={(event) => replaceQuery({ [name]: event.target.value })}
            >
              {Object.entries({ "": all, ...choices }).map(([value, title]) => (
                <option key={value} value={value}>
                  {title}
                </option>
              ))}
            </select>
          ))}
        <div className="row audit-dates">
          {date("first", "First day")}
          {date("last", "Last day")}
        </div>
        {device && <strong>Only {number ? `outlet ${number} on ${deviceName}` : deviceName}</strong>}
        {filter.equipment && <strong>Only the equipment {filter.equipment}</strong>}
        {filter.automation && <strong>Only the automation {filter.automation}</strong>}
        {narrowed && (
          <button type="button" className="button quiet" onClick={() => replaceRoute("#/audit")}>
            <Icon name="close" size={14} /> Clear the filters
          </button>
        )}
      </div>
      <Card flush>
        <Trail filter={filter} pageSize={50} empty={narrowed ? "Nothing matches." : nothingYet} />
      </Card>
    </>
  );
}

export function AuditPage({ route }: { route: Route }) {
  const { administers, limited } = useAccess();
  const entries = administers
    ? "command, sign-in and change of settings"
    : limited
      ? "command to your equipment"
      : "command";
  return (
    <>
      <PageHeader lead={`Every ${entries}, from every source.`} />
      <WithStorage>{({ timeZone }) => <Search query={route.query} timeZone={timeZone} />}</WithStorage>
    </>
  );
}
