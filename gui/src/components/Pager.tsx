import { useState } from "react";
import { decimal, plural } from "../format";
import { Icon, type IconName } from "./Icon";

/** A button with only an icon. Without an action it is disabled, but keeps the keyboard's place. */
export function IconButton({ label, icon, onClick }: { label: string; icon: IconName; onClick?: () => void }) {
  return (
    <button
      type="button"
      className="button small square"
      aria-label={label}
      title={label}
      aria-disabled={!onClick}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

/** Turns the pages of a table, which are counted from 0. */
export function Pager({ page, hasNext, onPage }: { page: number; hasNext: boolean; onPage(page: number): void }) {
  if (page === 0 && !hasNext) return null;
  return (
    <span className="row push">
      <IconButton label="Previous page" icon="left" onClick={page > 0 ? () => onPage(page - 1) : undefined} />
      <IconButton label="Next page" icon="right" onClick={hasNext ? () => onPage(page + 1) : undefined} />
    </span>
  );
}

/** One page of a list, or the last if there are fewer. Where there are several, `range` reads "1–50 of ". */
export function pageOf<Item>(items: Item[], size: number, wanted: number) {
  const last = Math.max(0, Math.ceil(items.length / size) - 1);
  const page = Math.min(wanted, last);
  const shown = items.slice(page * size, (page + 1) * size);
  const range = last > 0 ? `${decimal(page * size + 1)}–${decimal(page * size + shown.length)} of ` : "";
  return { shown, range, page, hasNext: page < last };
}

/** Cuts a list into pages. `foot` says which part is shown and turns the pages, if there are several. */
export function usePaged<Item>(items: Item[], size: number, noun: string) {
  const [wanted, setPage] = useState(0);
  const { shown, range, ...paging } = pageOf(items, size, wanted);
  const foot = range && (
    <footer className="row table-foot muted small">
      {range + plural(items.length, noun)}
      <Pager {...paging} onPage={setPage} />
    </footer>
  );
  return { shown, foot };
}
