import { useEffect, useState } from "react";
import type { DraftReview, SettingValue } from "../../../../generated/ts/api";
import { messageOf } from "../../api";
import { Notice, toast } from "../../components";
import { useMounted } from "../../useMounted";
import { blamed, review } from "../draft/checks";
import { edit, type Stored, useEditor } from "../draft/editor";
import { isLacking, useMissing } from "../draft/missing";
import { dotted } from "../draft/tree";
import { ChangeList } from "./ChangeList";
import { MergeDialog } from "./MergeDialog";
import { NewKeys } from "./NewKeys";
import { Problems } from "./Problems";
import { SaveStep } from "./SaveStep";
import { save } from "./save";

const nothingAgainst: DraftReview = { errors: [], warnings: [] };

function apply(values: SettingValue[]) {
  for (const { path, value } of values) edit(path, value);
}

/** Shows what a save would change and what the server thinks of it, and then saves. */
export function ReviewDialog({ onClose }: { onClose: () => void }) {
  const { draft, changes, stored } = useEditor();
  const missing = useMissing();
  const [verdict, setVerdict] = useState<DraftReview>();
  const [failure, setFailure] = useState("");
  const [saving, setSaving] = useState(false);
  const [theirs, setTheirs] = useState<Stored>();
  const open = useMounted();

  useEffect(() => {
    const outdated = new AbortController();
    setVerdict(undefined);
    // The save checks again, and is the one to say if the server cannot be reached or the draft is outdated.
    review(draft, outdated.signal).then(setVerdict, () => outdated.signal.aborted || setVerdict(nothingAgainst));
    return () => outdated.abort();
  }, [draft]);

  async function submit() {
    setSaving(true);
    setFailure("");
    try {
      const newer = await save();
      if (newer) setTheirs(newer);
      if (newer && !open.current) toast("Not saved: someone else has saved since. Save again to merge.", "bad");
      if (!newer && open.current) onClose();
    } catch (error) {
      if (!open.current) toast(`Saving the settings failed. ${messageOf(error)}`, "bad");
      const errors = blamed(error);
      if (errors.length > 0) setVerdict({ errors, warnings: [] });
      else setFailure(messageOf(error));
    }
    setSaving(false);
  }

  if (theirs) return <MergeDialog theirs={theirs} onMerged={() => setTheirs(undefined)} onClose={onClose} />;
  const { errors, warnings: all, keepNames } = verdict ?? nothingAgainst;
  const stillMissing = missing
    .filter((secret) => isLacking(draft, secret))
    .map(({ path }) => ({ path: dotted(path), message: "was left out of the import, and is still missing" }))
    .filter(({ path }) => !all.some((warning) => warning.path === path));
  const warnings = [...stillMissing, ...all].filter(({ path }) => !errors.some((error) => error.path === path));
  return (
    <SaveStep
      title="Review your changes"
      verb={saving ? "Saving…" : "Save and apply"}
      disabled={!verdict || saving || errors.length > 0 || changes.length === 0}
      onProceed={submit}
      onClose={onClose}
    >
      <p className="muted destination">Your changes apply at once, and are stored in the {stored.source.name}.</p>
      {failure && <Notice tone="bad">{failure}</Notice>}
      {errors.length > 0 && (
        <Notice tone="bad">
          <strong>Fix these before saving</strong>
          <Problems problems={errors} onFollow={onClose} />
        </Notice>
      )}
      {warnings.length > 0 && (
        <Notice tone="warn">
          <Problems problems={warnings} onFollow={onClose} />
          {keepNames && (
            <button type="button" className="button small remedy" onClick={() => apply(keepNames)}>
              Keep the devices' names
            </button>
          )}
        </Notice>
      )}
      <NewKeys />
      <ChangeList changes={changes} />
    </SaveStep>
  );
}
