import { type ReactNode, useRef, useState } from "react";
import type { Params } from "../api";
import { Loaded, Pager } from "../components";
import { useFetched } from "../useFetched";
import { AuditTable } from "./AuditTable";

export type AuditFilter = Omit<Params<"SearchAudit">, "before" | "limit">;

/** The entries that pass a filter, a page at a time. */
export function Trail({ filter, pageSize, empty }: { filter: AuditFilter; pageSize: number; empty: ReactNode }) {
  const key = JSON.stringify(filter);
  // The id of the last entry of each page before this one. Another filter starts from its first page.
  const [paging, setPaging] = useState({ key, ends: [] as string[] });
  if (paging.key !== key) setPaging({ key, ends: [] });
  const { ends } = paging;
  const top = useRef<HTMLDivElement>(null);
  // One entry more than is shown tells whether there is another page.
  const fetched = useFetched("SearchAudit", 10_000, { ...filter, before: ends.at(-1), limit: String(pageSize + 1) });
  const end = fetched.current && fetched.reply?.[pageSize] && fetched.reply[pageSize - 1]?.id;
  function turn(page: number) {
    setPaging({ key, ends: end && page > ends.length ? [...ends, end] : ends.slice(0, page) });
    top.current?.scrollIntoView({ block: "nearest" });
  }
  return (
    <>
      <div ref={top} />
      <Loaded from={fetched}>
        {(entries) =>
          entries.length > 0 ? <AuditTable entries={entries.slice(0, pageSize)} /> : <p className="empty">{empty}</p>
        }
      </Loaded>
      {(ends.length > 0 || end) && (
        <footer className="row table-foot muted small">
          Page {ends.length + 1}, newest first
          <Pager page={ends.length} hasNext={Boolean(end)} onPage={turn} />
        </footer>
      )}
    </>
  );
}
