import { type ReactNode, useId } from "react";
import { Icon, Notice } from "../../components";
import { useProblems, useRefused } from "../draft/checks";
import { useEditor } from "../draft/editor";
import type { Field } from "../draft/schema";
import { at, dotted } from "../draft/tree";
import { ConnectionTester } from "./ConnectionTester";
import { useChoice } from "./useChoice";

interface BlockProps {
  field: Field;
  /** Inside another block, and so in need of a heading. */
  nested: boolean;
  renderChild: (child: Field) => ReactNode;
}

/** The settings of one object: those that apply, with the advanced ones folded away. */
export function Block({ field, nested, renderChild }: BlockProps) {
  const { draft } = useEditor();
  const { picker, belongs } = useChoice(field);
  const refused = useRefused();
  const shown = field.children.flatMap((child) => {
    // A setting that blocks the save shows even where it does not apply, or it could not be corrected.
    if (!(child.appliesTo(draft) || refused(child.path)) || !belongs(child)) return [];
    // What is set for another protocol is only folded away, so that it can still be removed.
    const suits = child.suitsScheme(draft);
    return suits || at(draft, child.path) !== undefined ? { child, folded: child.hints.advanced || !suits } : [];
  });
  const advanced = shown.filter(({ folded }) => folded);
  const set = advanced.filter(({ child }) => at(draft, child.path) !== undefined).length;
  const switchedOff = shown.every(({ child }) => child.schema.type === "boolean");
  const body = (
    <>
      {picker}
      {shown.filter(({ folded }) => !folded).map(({ child }) => renderChild(child))}
      {advanced.length > 0 && (
        <details className="advanced">
          <summary>
            <Icon name="right" size={14} /> {nested ? `${field.title}: advanced` : "Advanced"}{" "}
            {set > 0 && <span>· {set} set</span>}
          </summary>
          {advanced.map(({ child }) => renderChild(child))}
        </details>
      )}
      {!switchedOff && <ConnectionTester block={field} />}
    </>
  );
  // The picker above it names a chosen block already.
  if (field.hints.choice) {
    return (
      <div data-path={dotted(field.path)} className="chosen">
        {body}
        <Problem field={field} />
      </div>
    );
  }
  return nested ? <Nested field={field}>{body}</Nested> : <div className="block">{body}</div>;
}

/** A block, a map or a list inside a block, under its own heading. */
export function Nested({ field, children }: { field: Field; children: ReactNode }) {
  const id = useId();
  return (
    <fieldset className="nested" data-path={dotted(field.path)} aria-labelledby={id}>
      <header>
        <h3 id={id}>{field.title}</h3>
        <p className="muted small">{field.schema.description}</p>
      </header>
      {children}
      <Problem field={field} />
    </fieldset>
  );
}

/** The server's error or warning about a block as a whole. */
export function Problem({ field }: { field: Field }) {
  const { error, warning } = useProblems(field.path);
  if (!error && !warning) return null;
  return (
    <Notice tone={error ? "bad" : "warn"}>
      {field.title} {error ?? warning}
    </Notice>
  );
}
