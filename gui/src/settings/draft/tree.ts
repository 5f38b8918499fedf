/** A config document, or a block of one. Trees are never changed in place. */
export type Tree = Record<string, unknown>;
export type Path = readonly string[];

export function isTree(value: unknown): value is Tree {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The spelling of a path in links and in the server's replies. */
export function dotted(path: Path): string {
  return path.join(".");
}

export function isWithin(path: string, outer: string): boolean {
  return path === outer || path.startsWith(`${outer}.`);
}

export function startsWith(path: Path, outer: Path): boolean {
  return outer.every((key, i) => path[i] === key);
}

/** Undoes dotted. A key may hold dots itself, so the document says where it ends. */
export function undotted(path: string, document: unknown): Path {
  if (path === "") return [];
  const longestFirst = keysOf(document).sort((a, b) => b.length - a.length);
  const key = longestFirst.find((each) => isWithin(path, each)) ?? path.replace(/\..*/s, "");
  return [key, ...undotted(path.slice(key.length + 1), at(document, [key]))];
}

/** Whether a dotted path leads to or into a place. The path of the key "a.b" does not lead into its sibling "a". */
export function leadsInto(path: string, place: Path, document: unknown): boolean {
  return isWithin(path, dotted(place)) && startsWith(undotted(path, document), place);
}

/** In a path, the key of a list's item is its index. */
export function at(value: unknown, path: Path): unknown {
  return path.reduce((tree, key) => {
    if (Array.isArray(tree)) return tree[Number(key)];
    return isTree(tree) && Object.hasOwn(tree, key) ? tree[key] : undefined;
  }, value);
}

export const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** The keys of all the values that are trees, each once. */
export function keysOf(...values: unknown[]): string[] {
  return [...new Set(values.flatMap((value) => (isTree(value) ? Object.keys(value) : [])))];
}

/** Returns a tree with a value put in, or taken out if it is undefined. */
export function put(tree: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const child = put(at(tree, [key]), rest, value);
  if (child === at(tree, [key])) return tree;
  if (Array.isArray(tree)) return tree.toSpliced(Number(key), 1, ...(child === undefined ? [] : [child]));
  const next = { ...(isTree(tree) ? tree : {}), [key]: child };
  if (child === undefined) delete next[key];
  return next;
}

export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => same(item, b[i]));
  return isTree(a) && isTree(b) && keysOf(a, b).every((key) => same(at(a, [key]), at(b, [key])));
}
