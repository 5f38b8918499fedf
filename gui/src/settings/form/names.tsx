import { useId, useState } from "react";
import { Icon, IconButton } from "../../components";
import { useBuiltInNodes } from "../../flow/names";
import { useEditor } from "../draft/editor";
import { at, itemsOf, keysOf, same } from "../draft/tree";
import type { ControlProps } from "./Control";

interface Name {
  value: string;
  label: string;
  /** Another spelling, which is accepted but not offered. */
  alias?: string;
}

/**
 * What a refers tag offers, the unsaved too: the keys of a map, one field of its entries, or the first field of each
 * item of a list.
 */
function useNames(refers: string) {
  const { root, draft } = useEditor();
  const [container = "", inEntry] = refers.split(".*.");
  const path = container.split(".");
  const source = root.find(path);
  const [id, label] = (source?.isList && source.child("0")?.children) || [];
  const text = (item: unknown, key = "") => String(at(item, [key]) ?? "");
  const builtIn = useBuiltInNodes(refers);
  const labelOfNode = new Map(builtIn.map((node) => [node.id, node.label]));
  // Outlets of different PDUs often have the same label.
  const place = (id: string) => labelOfNode.get(id.replace(/^outlet:(.*):\d+$|.*/, "pdu:$1"));
  const names: Name[] = [
    ...(id
      ? itemsOf(at(draft, path)).map((item) => ({ value: text(item, id.key), label: text(item, label?.key) }))
      : keysOf(at(draft, path)).map((key) => ({
          value: inEntry ? text(at(draft, [...path, key]), inEntry) : key,
          label: "",
        }))),
    ...builtIn.map(({ id, stableId, label }) => ({
      value: stableId ?? id,
      alias: id,
      label: [label, place(id)].filter(Boolean).join(" on "),
    })),
  ].filter(({ value }) => value !== "");
  const labelOf = (wanted: string) =>
    names.find(({ value, alias }) => [value, alias].some((each) => each?.toLowerCase() === wanted.toLowerCase()))
      ?.label;
  return { names, labelOf };
}

function Suggestions({ id, names }: { id: string; names: Name[] }) {
  return (
    <datalist id={id}>
      {[...new Map(names.map(({ value, label }) => [value, label]))].map(([value, label]) => (
        <option key={value} value={value} label={label || undefined} />
      ))}
    </datalist>
  );
}

/** The suggestions of a text input, and the label of the one that it holds. */
export function Names({ id, refers, value }: { id: string; refers: string; value: string }) {
  const { names, labelOf } = useNames(refers);
  const label = labelOf(value);
  return (
    <>
      {label && <span className="muted small name-label">{label}</span>}
      <Suggestions id={id} names={names} />
    </>
  );
}

/** A list of names, with a field that suggests more. */
export function NameList({ setting: { field, value, saved, set }, input }: ControlProps) {
  const { names, labelOf } = useNames(field.hints.refers ?? "");
  const [typed, setTyped] = useState("");
  const id = useId();
  const items = itemsOf(value);
  const chosen = items.map(String);
  const change = (next: unknown[]) => set(next.length > 0 || same(saved, []) ? next : undefined);
  function add() {
    const name = typed.trim();
    if (name && !chosen.includes(name)) change([...items, name]);
    setTyped("");
  }
  function remove(name: string) {
    change(items.filter((item) => String(item) !== name));
    document.getElementById(input.id ?? "")?.focus();
  }
  return (
    <>
      <div className="text-input">
        <input
          {...input}
          type="text"
          autoComplete="off"
          autoCapitalize="off"
          list={id}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={(event) => event.key === "Enter" && add()}
          onBlur={add}
        />
        <button type="button" className="button" aria-label={`Add to ${field.title}`} onClick={add}>
          <Icon name="plus" /> Add
        </button>
        <Suggestions id={id} names={names.filter(({ value }) => !chosen.includes(value))} />
      </div>
      {[...new Set(chosen)].map((name) => (
        <div key={name} className="text-input">
          <IconButton label={`Remove ${name}`} icon="close" onClick={() => remove(name)} />
          <span className="breakable">
            {name} <span className="muted small">{labelOf(name)}</span>
          </span>
        </div>
      ))}
    </>
  );
}
