import { Icon } from "../../components";
import { useHasProblem } from "../draft/checks";
import { useEditor } from "../draft/editor";
import type { Field } from "../draft/schema";
import { at } from "../draft/tree";

interface ItemSummaryProps {
  item: Field;
  value: unknown;
  open: boolean;
  onToggle(): void;
}

/** The heading of an item or entry that folds. It shows an item's first two fields, and all of an entry's but its secrets. */
export function ItemSummary({ item, value, open, onToggle }: ItemSummaryProps) {
  const { draft } = useEditor();
  const telling = item.isEntry
    ? item.children.filter((child) => !child.hints.secret && child.appliesTo(draft))
    : item.children.slice(0, 2);
  const words = telling
    .map(({ key, hints }) => at(value, [key]) ?? hints.default ?? "")
    .map((word) => (item.isEntry && Array.isArray(word) ? word.join(", ") : word))
    .filter((word) => word !== "" && typeof word !== "object");
  return (
    <button type="button" className="item-summary" aria-expanded={open} onClick={onToggle}>
      <Icon name={open ? "down" : "right"} size={14} />
      <span className="breakable">
        {item.title} <span className="muted">{words.join(" · ")}</span>
      </span>
      {useHasProblem(item.path) && <span className="dot" data-tone="warn" role="img" aria-label="(has a problem)" />}
    </button>
  );
}
