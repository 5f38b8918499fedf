import { useEffect, useState } from "react";
import { Icon, PageHeader } from "../components";
import { useLiveChecks } from "./draft/checks";
import { currentEditor, edit, useEditor } from "./draft/editor";
import type { Field } from "./draft/schema";
import { at, keysOf, same } from "./draft/tree";
import { Section } from "./form/Section";
import { ShowSection } from "./save/Problems";
import { SaveButton } from "./save/SaveBar";
import { WithEditor } from "./WithEditor";

/** Walks through the sections that the form schema marks for a first run, and saves them together. */
export function SetupGuide() {
  return (
    <div className="setup stack">
      <PageHeader title="Set up your bridge" lead="Nothing is saved or switched until you have reviewed it." />
      <WithEditor>
        <Steps />
      </WithEditor>
    </div>
  );
}

function Steps() {
  const { root, draft } = useEditor();
  const [wanted, setIndex] = useState(0);
  const steps = root.children.filter(({ hints }) => hints.setup);
  const [missing] = steps.flatMap((each) => missingFrom(each, draft));
  const furthest = missing ? steps.findIndex(({ key }) => key === missing.path[0]) : steps.length - 1;
  const index = Math.min(wanted, furthest);
  const step = steps[index];
  const stepKey = step?.key;
  useLiveChecks();
  useEffect(() => {
    const { root, draft } = currentEditor();
    const map = root.child(stepKey ?? "");
    if (map?.hints.firstKey && keysOf(at(draft, map.path)).length === 0) edit([...map.path, map.hints.firstKey], {});
    scrollTo(0, 0);
    document.querySelector<HTMLElement>(".setup input")?.focus({ preventScroll: true });
  }, [stepKey]);
  useEffect(() => dropUntouchedEntries, []);
  if (!step) return null;
  const blocker = index === furthest ? missing : undefined;
  function showSection(key: string) {
    const found = steps.findIndex((each) => each.key === key);
    if (found >= 0) setIndex(found);
    return found >= 0;
  }
  return (
    <ShowSection value={showSection}>
      <ol className="steps">
        {steps.map((each, i) => (
          <li key={each.key}>
            <button
              type="button"
              aria-current={i === index ? "step" : undefined}
              disabled={i > furthest}
              onClick={() => setIndex(i)}
            >
              <span>{i < index ? <Icon name="check" size={13} /> : i + 1}</span>
              {each.title}
            </button>
          </li>
        ))}
      </ol>
      <Section key={step.key} field={step} />
      <div className="save-bar row">
        {index > 0 ? (
          <button type="button" className="button" onClick={() => setIndex(index - 1)}>
            Back
          </button>
        ) : (
          <a href="#/transfer">Import settings instead</a>
        )}
        <p id="setup-blocker" className="muted small">
          {blocker && `Fill in ${root.describe(blocker.path)}.`}
        </p>
        {index === steps.length - 1 && !blocker ? (
          <SaveButton />
        ) : (
          <button
            type="button"
            className="button primary"
            disabled={blocker !== undefined}
            aria-describedby={blocker && "setup-blocker"}
            onClick={() => setIndex(index + 1)}
          >
            Continue <Icon name="right" />
          </button>
        )}
      </div>
    </ShowSection>
  );
}

/** The settings at and below a field that are needed and have no value. */
function missingFrom(field: Field, draft: unknown): Field[] {
  const value = at(draft, field.path);
  if (field.isLeaf) return field.hints.needed && String(value ?? "").trim() === "" ? [field] : [];
  const inner = field.isMap ? keysOf(value).flatMap((key) => field.child(key) ?? []) : field.children;
  if (field.hints.needed && inner.length === 0) return [field];
  return inner.flatMap((child) => missingFrom(child, draft));
}

/** Takes back the empty entry that the guide began, so that no other page saves it. */
function dropUntouchedEntries() {
  const { root, changes } = currentEditor();
  for (const { path, before, after } of changes) {
    const begun = root.find(path)?.parent?.hints.firstKey === path.at(-1);
    if (begun && before === undefined && same(after, {})) edit(path, undefined);
  }
}
