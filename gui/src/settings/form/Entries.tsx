import { type FormEvent, type ReactNode, useId, useState } from "react";
import { Badge, Icon } from "../../components";
import { useRoute } from "../../route";
import { edit, useEditor } from "../draft/editor";
import { freshKeys } from "../draft/keys";
import type { Field } from "../draft/schema";
import { at, dotted, keysOf, leadsInto, same } from "../draft/tree";
import { Control } from "./Control";
import { ItemSummary } from "./ItemSummary";
import { useSetting } from "./useSetting";

/** The entries of a map, which can be added and removed. */
export function Entries({ map, renderEntry }: { map: Field; renderEntry: (entry: Field) => ReactNode }) {
  const { draft, stored } = useEditor();
  const keys = keysOf(at(stored.document, map.path), at(draft, map.path));
  const entries = keys.flatMap((key) => map.child(key) ?? []);
  return (
    <div className="stack">
      {entries.map((entry) => (
        <Entry key={entry.key} entry={entry} render={renderEntry} />
      ))}
      <AddEntry key={keys.length} map={map} taken={keys} />
    </div>
  );
}

function Entry({ entry, render }: { entry: Field; render: (entry: Field) => ReactNode }) {
  const { draft, stored } = useEditor();
  const [before, value] = [at(stored.document, entry.path), at(draft, entry.path)];
  const removed = value === undefined;
  const folds = Boolean(entry.parent?.hints.folded) && !removed;
  const linked = leadsInto(useRoute().rest, entry.path, draft);
  // An entry with unsaved changes starts open, and so does one that a link leads into.
  const [open, setOpen] = useState(linked || !same(before, value));
  const [wasLinked, setWasLinked] = useState(linked);
  if (linked !== wasLinked) {
    setWasLinked(linked);
    if (linked) setOpen(true);
  }
  return (
    <section className="entry" data-path={dotted(entry.path)} aria-label={entry.key}>
      <header className="row">
        <h3>
          {folds ? <ItemSummary item={entry} value={value} open={open} onToggle={() => setOpen(!open)} /> : entry.key}
        </h3>
        {before === undefined && <Badge tone="info">New</Badge>}
        {removed && <Badge tone="bad">Removed when you save</Badge>}
        <button
          type="button"
          className="button quiet small push"
          aria-label={`${removed ? "Keep" : "Remove"} ${entry.key}`}
          onClick={() => edit(entry.path, removed ? before : undefined)}
        >
          <Icon name={removed ? "reboot" : "trash"} size={14} /> {removed ? "Keep" : "Remove"}
        </button>
      </header>
      {!removed && (open || !folds) && (entry.isLeaf ? <TextEntry entry={entry} /> : render(entry))}
    </section>
  );
}

/** An entry that is one text. Its heading names it, so the control has the whole width. */
function TextEntry({ entry }: { entry: Field }) {
  const setting = useSetting(entry);
  const id = useId();
  const problem = setting.error ?? setting.warning;
  return (
    <div className="field text-entry">
      <Control setting={setting} input={{ "aria-label": `Text of ${entry.key}`, "aria-describedby": id }} />
      <p id={id} className={setting.error ? "error" : "warning"} aria-live="polite">
        {problem && `${entry.title} ${problem}`}
      </p>
    </div>
  );
}

/** Says what a pattern has against a name, by trying each of its characters. */
function objection(name: string, allows: (name: string) => boolean): string {
  const [first = "", ...rest] = name;
  if (!allows(first)) return `The name cannot begin with “${first}”.`;
  const refused = rest.find((character) => !allows(first + character));
  if (refused === undefined) return "The name is too long.";
  return `The name cannot hold ${refused === " " ? "a space" : `“${refused}”`}.`;
}

export function AddEntry({ map, taken, onAdded }: { map: Field; taken: string[]; onAdded?: (key: string) => void }) {
  const { item = "entry", firstKey = "" } = map.hints;
  const [text, setText] = useState(taken.length === 0 ? firstKey : "");
  const id = useId();
  const key = text.trim();
  const duplicate = taken.some((other) => other.toLowerCase() === key.toLowerCase());
  const pattern = at(map.schema, ["propertyNames", "pattern"]);
  const allows = (name: string) => typeof pattern !== "string" || new RegExp(pattern).test(name);
  const dated = allows("2027-01-01") && !allows("2027");
  const malformed = key !== "" && !allows(key);
  function add(event: FormEvent) {
    event.preventDefault();
    const path = [...map.path, key];
    edit(path, map.child(key)?.isLeaf ? "" : freshKeys(map.child(key)));
    onAdded?.(key);
    requestAnimationFrame(() => {
      document.querySelector<HTMLElement>(`[data-path="${CSS.escape(dotted(path))}"] :is(input, textarea)`)?.focus();
    });
  }
  return (
    <form className="field add-entry" onSubmit={add}>
      <label htmlFor={id}>{dated ? `Date of the new ${item}` : `Name of the new ${item}`}</label>
      <div className="row">
        <input
          id={id}
          type={dated ? "date" : "text"}
          value={text}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          data-autofocus
          aria-invalid={duplicate || malformed}
          onChange={(e) => setText(e.target.value)}
        />
        <button type="submit" className="button" disabled={!key || duplicate || malformed}>
          <Icon name="plus" /> Add {item}
        </button>
      </div>
      {duplicate && <p className="error">That {dated ? "date" : "name"} is taken.</p>}
      {malformed && <p className="error">{dated ? "That is no date." : objection(key, allows)}</p>}
    </form>
  );
}
