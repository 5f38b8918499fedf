import type { Schema as JsonSchema } from "@cfworker/json-schema";
import { at, isTree, type Path } from "./tree";

export type Schema = JsonSchema & { title?: string; description?: string };

/** The display hints of one field. Those of its children are under their keys. */
interface UiSchema {
  "ui:options"?: Hints;
  "ui:placeholder"?: string;
  [child: string]: unknown;
}

/** generated/gui/form.json, which the server sends so that a new setting needs no new bundle. */
export interface FormSchema {
  groups: { title: string; sections: string[] }[];
  schema: Schema;
  uiSchema: UiSchema;
}

/** A field's ui:options, as gen/internal/form writes them. */
interface Hints {
  default?: unknown;
  unit?: string;
  needed?: boolean;
  lenient?: boolean;
  advanced?: boolean;
  setup?: boolean;
  table?: boolean;
  folded?: boolean;
  item?: string;
  firstKey?: string;
  secret?: boolean;
  random?: boolean;
  keepsEmpty?: boolean;
  placeholders?: string[];
  showWhen?: { sibling: string; equals: unknown; orUnset: boolean; not?: boolean }[];
  scheme?: { oneOf: string[]; not?: boolean; setting: Path; url: Path };
  multiline?: boolean;
  choice?: string;
  with?: string[];
  refers?: string;
}

/** What the form schema says of one place in the document. */
export class Field {
  readonly hints: Hints;
  /** One object for each place, so that React can tell that a field is the same. */
  private readonly known = new Map<string, Field>();

  constructor(
    readonly schema: Schema,
    readonly ui: UiSchema,
    readonly path: Path = [],
    readonly parent?: Field,
  ) {
    this.hints = ui["ui:options"] ?? {};
  }

  get key(): string {
    return this.path.at(-1) ?? "";
  }

  get title(): string {
    if (this.parent?.isList) return `${this.parent.hints.item ?? "Item"} ${Number(this.key) + 1}`;
    return this.parent?.isMap ? this.key : (this.schema.title ?? this.key);
  }

  get isMap(): boolean {
    return isTree(this.schema.additionalProperties);
  }

  /** True for a list of blocks. Like any list, it is also a leaf: one value, as far as changes are counted. */
  get isList(): boolean {
    return at(this.schema, ["items", "type"]) === "object";
  }

  get isLeaf(): boolean {
    return this.schema.type !== "object";
  }

  get inTable(): boolean {
    return Boolean(this.hints.table || this.parent?.inTable);
  }

  /** True where a wrong value is only a warning, so that the document may hold anything. */
  get isLenient(): boolean {
    return Boolean(this.hints.lenient || this.parent?.isLenient);
  }

  /** True for an entry of a map that people add and remove, and which counts even while empty. */
  get isEntry(): boolean {
    return Boolean(this.parent?.isMap) && !this.inTable;
  }

  /** The fields of a block. */
  get children(): Field[] {
    return Object.keys(this.schema.properties ?? {}).flatMap((key) => this.child(key) ?? []);
  }

  /** Undefined for a legacy, carried or unknown key. */
  child(key: string): Field | undefined {
    const each = this.isMap ? "additionalProperties" : this.isList && /^\d+$/.test(key) ? "items" : undefined;
    const schema = at(this.schema, each ? [each] : ["properties", key]);
    const ui = this.ui[each ?? key];
    if (isTree(schema) && !this.known.has(key)) {
      this.known.set(key, new Field(schema, isTree(ui) ? ui : {}, [...this.path, key], this));
    }
    return this.known.get(key);
  }

  find(path: Path): Field | undefined {
    return path.reduce<Field | undefined>((field, key) => field?.child(key), this);
  }

  /** Names a path as the form does: "MQTT broker › Connection › Host". */
  describe(path: Path): string {
    return path.map((key, i) => this.find(path.slice(0, i + 1))?.title ?? key).join(" › ");
  }

  /** Whether the switches and choices beside this field make it matter. */
  appliesTo(document: unknown): boolean {
    return (this.hints.showWhen ?? []).every(({ sibling, equals, orUnset, not = false }) => {
      const value = at(document, [...this.path.slice(0, -1), sibling]) ?? "";
      return (value === "" ? orUnset : value === equals) !== not;
    });
  }

  /** Whether this field is for the protocol that the nearest connection uses. */
  suitsScheme(document: unknown): boolean {
    const { scheme } = this.hints;
    if (!scheme) return true;
    const text = (path: Path) => String(at(document, [...this.path.slice(0, -1), ...path]) ?? "").toLowerCase();
    const used = /^\s*(\w+):\/\//.exec(text(scheme.url))?.[1] ?? text(scheme.setting);
    return scheme.oneOf.includes(used) !== Boolean(scheme.not);
  }
}
