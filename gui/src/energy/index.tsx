import "./energy.css";
import type { StorageInfo } from "../../../generated/ts/api";
import { useAccess } from "../access";
import { NoReadings, PageHeader } from "../components";
import { WithStorage } from "../history/storage";
import { needsSetup, useRack } from "../live";
import { hrefOf } from "../route";
import { Consumers } from "./Consumers";
import { CsvButton } from "./CsvButton";
import { MonthPicker, monthIn } from "./MonthPicker";
import { MonthTotal } from "./MonthTotal";
import { monthOf, wholeMonths } from "./months";
import { TariffHint } from "./notes";
import { plurals, scopeIn } from "./scope";

function Report({ query, storage }: { query: URLSearchParams; storage: StorageInfo }) {
  const latest = monthOf(storage.today);
  const month = monthIn(query, latest);
  const scope = scopeIn(query, useAccess());
  const { by } = scope;
  const params = { ...scope, ...wholeMonths(month) };
  const file = ["energy", month, plurals[by], scope.owner, scope.equipment].filter(Boolean).join("-");
  return (
    <>
      <TariffHint storage={storage} />
      <div className="row spread">
        <MonthPicker month={month} latest={latest} />
        <div className="row">
          <CsvButton label={`CSV by ${by}`} name={file} params={params} />
          <CsvButton label={`CSV by ${by} and day`} name={`${file}-daily`} params={{ ...params, step: "day" }} />
        </div>
      </div>
      {!scope.owner && !scope.equipment && <MonthTotal month={month} storage={storage} />}
      <Consumers key={month} month={month} scope={scope} search={query.get("search") ?? ""} priced={storage.priced} />
    </>
  );
}

export function EnergyPage({ query }: { query: URLSearchParams }) {
  const summary = useRack()?.summary;
  const { limited } = useAccess();
  // The PDUs may have been removed, and have left their history.
  const unused = summary && needsSetup(summary) && !limited && !query.has("month");
  const earlier = ({ today }: StorageInfo) => (
    <a className="button" href={hrefOf("energy", "", { month: monthOf(today) })}>
      Show what was recorded
    </a>
  );
  return (
    <>
      <PageHeader />
      <WithStorage>
        {(storage) =>
          unused ? (
            <NoReadings also={earlier(storage)}>
              The energy and cost of each outlet, device and owner appear here.
            </NoReadings>
          ) : (
            <Report query={query} storage={storage} />
          )
        }
      </WithStorage>
    </>
  );
}
