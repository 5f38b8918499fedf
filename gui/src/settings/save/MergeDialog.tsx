import { useState } from "react";
import { type Conflict, changes, merge, newSecret, wording } from "../draft/changes";
import { type Stored, setDraft, useEditor } from "../draft/editor";
import { at, same, startsWith } from "../draft/tree";
import { replacedSecrets } from "../draft/versions";
import { ChangeList } from "./ChangeList";
import { SaveStep } from "./SaveStep";

type Side = "mine" | "theirs";
const sides = [
  ["mine", "Yours"],
  ["theirs", "Theirs"],
] as const;
const idOf = ({ path }: Conflict) => JSON.stringify(path);

/** Moves the draft onto a version that someone else saved, asking about whatever both changed. */
export function MergeDialog(props: { theirs: Stored; onMerged: () => void; onClose: () => void }) {
  const { theirs, onMerged, onClose } = props;
  const { root, stored, draft } = useEditor();
  const [picks, setPicks] = useState<Record<string, Side>>({});
  const conflicts: Conflict[] = [];
  const replaced = replacedSecrets(stored, theirs);
  function settle(conflict: Conflict) {
    conflicts.push(conflict);
    return conflict[picks[idOf(conflict)] ?? "theirs"];
  }
  const merged = merge(root, stored.document, draft, theirs.document, settle, replaced.paths);

  const hidden = replaced.paths.filter((path) => same(at(stored.document, path), at(theirs.document, path)));
  const theirChanges = [
    ...changes(root, stored.document, theirs.document),
    ...(replaced.certain ? hidden.map((path) => ({ path, before: at(stored.document, path), after: newSecret })) : []),
  ];
  function offer(conflict: Conflict, side: Side) {
    const field = root.find(conflict.path);
    const words = wording(field, conflict[side]);
    if (side === "mine" || !hidden.some((path) => startsWith(path, conflict.path))) return words;
    if (field?.hints.secret) return replaced.certain ? "the new secret that they saved" : `${words}, which may be new`;
    return `${words}, ${replaced.certain ? "with" : "perhaps with"} a new secret`;
  }
  function accept() {
    setDraft(merged, theirs);
    onMerged();
  }
  return (
    <SaveStep
      title="Someone else has saved"
      verb="Merge and review"
      disabled={conflicts.some((conflict) => !picks[idOf(conflict)])}
      onProceed={accept}
      onClose={onClose}
    >
      <p className="muted">
        Your changes are still here, but are not saved yet.{" "}
        {conflicts.length > 0
          ? "Where you both changed the same setting, choose which value to keep."
          : "Your changes and theirs do not conflict."}
      </p>
      {conflicts.map((conflict) => (
        <fieldset key={idOf(conflict)} className="conflict">
          <legend>{root.describe(conflict.path)}</legend>
          {sides.map(([side, label]) => (
            <label key={side}>
              <input
                type="radio"
                name={idOf(conflict)}
                onChange={() => setPicks({ ...picks, [idOf(conflict)]: side })}
              />
              {label}: <strong>{offer(conflict, side)}</strong>
            </label>
          ))}
        </fieldset>
      ))}
      <h3>What they changed</h3>
      <ChangeList
        changes={theirChanges}
        none={replaced.certain ? "Only comments or layout." : "Nothing that is shown."}
      />
      {!replaced.certain && hidden.length > 0 && (
        <p className="muted">
          They may also have replaced secrets. The bridge cannot tell, since it has restarted or another replica has
          answered.
        </p>
      )}
    </SaveStep>
  );
}
