import { useEffect } from "react";
import type { SourceInfo, StoredConfig } from "../../../../generated/ts/api";
import { currentAccess } from "../../access";
import { call, messageOf } from "../../api";
import { capitalised } from "../../format";
import { unsaved } from "../../frame/unsaved";
import { createStore } from "../../store";
import { type Change, changes, edited } from "./changes";
import { Field, type FormSchema } from "./schema";
import type { Path, Tree } from "./tree";

/** The stored document at one version. */
export interface Stored extends StoredConfig {
  document: Tree;
  source: Omit<SourceInfo, "stored">;
  /** The source now holds no configuration at all, so the document is the last one that could be read. */
  unreadable?: boolean;
}

export interface Editor {
  root: Field;
  groups: FormSchema["groups"];
  /** The dotted paths of the blocks that have a connection test. */
  testable: string[];
  /** The version that the draft was made from. */
  stored: Stored;
  /** The version that was last read. It is newer than stored if someone has saved since the draft was begun. */
  newest: Stored;
  draft: Tree;
  changes: Change[];
}

// Outside React, so that unsaved edits outlast the page that made them.
const editor = createStore<Editor | undefined>(undefined);
const failure = createStore("");

addEventListener("beforeunload", (event) => {
  if (editor.get()?.changes.length && currentAccess().administers) event.preventDefault();
});

function loaded(state: Editor | undefined): Editor {
  if (!state) throw new Error("the settings are used before they are loaded");
  return state;
}

export const currentEditor = () => loaded(editor.get());

/** For components inside WithEditor. */
export const useEditor = () => loaded(editor.use());

function publish(next: Omit<Editor, "changes">) {
  const pending = changes(next.root, next.stored.document, next.draft);
  editor.set({ ...next, changes: pending });
  unsaved.set(pending.length > 0);
}

export function setDraft(draft: Tree, stored = currentEditor().stored) {
  const now = currentEditor();
  publish({ ...now, stored, draft, newest: stored.etag === now.stored.etag ? now.newest : stored });
}

/** Sets one setting of the draft, or unsets it with undefined. */
export function edit(path: Path, value: unknown) {
  const { root, stored, draft } = currentEditor();
  setDraft(edited(root, stored.document, draft, path, value));
}

export async function fetchStored(): Promise<Stored> {
  const { stored, ...source } = await call("GetSource");
  if (stored) return { ...stored, document: stored.document as Tree, source };
  const last = editor.get()?.stored;
  if (!last) throw new Error(capitalised(source.reason ?? ""));
  return { ...last, source: { ...source, secrets: last.source.secrets }, unreadable: true };
}

/** Catches up with the source. Unsaved edits stay on the version they were made to, for a save to merge. */
export async function reload() {
  if (!currentAccess().administers) return;
  const known = editor.get()?.stored.etag;
  try {
    const [form, tests, stored] = await Promise.all([
      call("GetForm") as Promise<FormSchema>,
      call("GetTests"),
      fetchStored(),
    ]);
    const now = editor.get();
    failure.set("");
    if (now?.stored.etag !== known) return; // a save overtook this
    if (now?.changes.length) {
      const { source, unreadable } = stored;
      const base = stored.etag === now.stored.etag ? stored : { ...now.stored, source, unreadable };
      return publish({ ...now, stored: base, newest: unreadable ? now.newest : stored });
    }
    const root = now?.root ?? new Field(form.schema, form.uiSchema);
    publish({ root, groups: form.groups, testable: tests.settings, stored, newest: stored, draft: stored.document });
  } catch (error) {
    failure.set(messageOf(error));
  }
}

/** Reloads for a page that needs the settings only now and then. Throws if they cannot be read. */
export async function load() {
  await reload();
  if (failure.get()) throw new Error(`The settings could not be read. ${failure.get()}`);
}

/** Reloads when a page opens, and when the user comes back to it from an editor or another tab. */
export function useLoading(): { ready: boolean; error: string } {
  useEffect(() => {
    void reload();
    addEventListener("focus", reload);
    return () => removeEventListener("focus", reload);
  }, []);
  return { ready: editor.use() !== undefined, error: failure.use() };
}
