import { useProblems } from "../draft/checks";
import { edit, useEditor } from "../draft/editor";
import { storedValue } from "../draft/lists";
import type { Field } from "../draft/schema";
import { at, same } from "../draft/tree";
import { complaint } from "./validator";

export type SettingState = ReturnType<typeof useSetting>;

/** One setting of the draft. */
export function useSetting(field: Field) {
  const { draft, stored } = useEditor();
  const { error, warning } = useProblems(field.path, field.schema.type === "array");
  const value = at(draft, field.path);
  const saved = storedValue(stored.document, draft, field.path);
  const fault = complaint(field, value);
  return {
    field,
    value,
    saved,
    changed: !same(value, saved),
    error: field.isLenient ? error : (fault ?? error),
    warning: warning ?? fault,
    set: (next: unknown) => edit(field.path, next),
    undo: () => edit(field.path, saved),
  };
}
