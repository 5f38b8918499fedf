import type { StorageInfo } from "../../../generated/ts/api";
import { useAccess } from "../access";
import { Notice } from "../components";
import { settingHref } from "../route";

export function TariffHint({ storage }: { storage: StorageInfo }) {
  const { administers } = useAccess();
  if (storage.priced || !administers) return null;
  return (
    <Notice tone="neutral">
      Energy has no price yet. <a href={settingHref("Tariff.Price")}>Set a tariff</a> to see what it costs.
    </Notice>
  );
}

/** The small print of a report. It leaves out a note that is false. */
export function Notes({ notes }: { notes: (string | false | undefined)[] }) {
  return (
    <ul className="notes muted small" aria-label="Notes">
      {notes.map((note) => note && <li key={note}>{note}</li>)}
    </ul>
  );
}

export const unpriced = "Some of this energy has no price in the tariff, so its cost is unknown.";
