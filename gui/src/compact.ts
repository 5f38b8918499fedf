// Reads the events of GetCompactEvents. The Go package runtime/internal/web/gui/compact writes and describes them.

export interface Column {
  fields?: Record<string, Column>;
  lengths?: number[];
  items?: Column;
  values?: unknown[];
  runs?: number[];
  shared?: number[];
}

/** Returns a function that gives the column's next value at each call. */
function readerOf({ fields, lengths, items, values = [], runs, shared }: Column): () => unknown {
  let at = 0;
  if (fields) {
    const readers = Object.entries(fields).map(([name, column]) => [name, readerOf(column)] as const);
    return () => {
      const row: Record<string, unknown> = {};
      for (const [name, next] of readers) {
        const value = next();
        if (value !== undefined) row[name] = value;
      }
      return row;
    };
  }
  if (lengths && items) {
    const next = readerOf(items);
    return () => Array.from({ length: lengths[at++] ?? 0 }, next);
  }
  let [left, texts, text] = [0, 0, ""];
  let value: unknown;
  return () => {
    if (left === 0) {
      const run = runs?.[at] ?? 1;
      value = run < 0 ? undefined : values[at];
      if (shared && run > 0) value = text = text.slice(0, shared[texts++]) + value;
      left = Math.abs(run);
      at++;
    }
    left--;
    return value;
  };
}

export const fromColumns = <Value>(column: Column) => readerOf(column)() as Value;

export type Patch = [value?: unknown] | { [fieldOrIndex: string]: Patch };

/** Returns a changed copy. What the patch leaves alone keeps its identity, and so needs no render. */
export function patched<Value>(old: Value, patch: Patch): Value {
  if (Array.isArray(patch)) return patch[0] as Value;
  const copy = (Array.isArray(old) ? old.slice() : { ...old }) as Record<string, unknown>;
  for (const [key, part] of Object.entries(patch)) copy[key] = patched(copy[key], part);
  return copy as Value;
}
