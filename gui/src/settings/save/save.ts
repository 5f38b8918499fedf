import type { SaveReply } from "../../../../generated/ts/api";
import { ApiError, callWithETag } from "../../api";
import { toast } from "../../components";
import { schemeOf } from "../../frame/scheme";
import { end, refreshStatus } from "../../live";
import { createStore } from "../../store";
import { changes as changesBetween, mask } from "../draft/changes";
import { currentEditor, fetchStored, reload, type Stored, setDraft } from "../draft/editor";
import { forgetSupplied } from "../draft/missing";
import { dotted, put, type Tree } from "../draft/tree";

/** The last save, if there is more to say of it than a toast can. */
export const lastSave = createStore<SaveReply | undefined>(undefined);

/** The dotted paths of the sections and PDUs that the last save changed. */
export const savedBlocks = createStore<string[]>([]);

/** Saves the draft. If someone else has saved since it was read, returns their version instead. */
export async function save(): Promise<Stored | undefined> {
  const { root, stored, draft, changes } = currentEditor();
  let saved: { reply: SaveReply; etag: string };
  try {
    saved = await callWithETag("SaveConfig", { body: draft, headers: { "If-Match": stored.etag } });
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 409) throw error;
    const theirs = await fetchStored();
    if (theirs.source.writable && theirs.etag !== stored.etag) return theirs;
    setDraft(currentEditor().draft, { ...stored, source: theirs.source, unreadable: theirs.unreadable });
    throw error;
  }
  const { reply, etag } = saved;

  // Reloading fails after a save that changes the port or the sign-in, so the secrets are forgotten here.
  const document = changes
    .filter(({ path, after }) => after && root.find(path)?.hints.secret)
    .reduce((tree, { path }) => put(tree, path, mask) as Tree, draft);
  // The user may have closed the dialog and gone on editing meanwhile.
  const later = changesBetween(root, draft, currentEditor().draft);
  const next = later.reduce((tree, { path, after }) => put(tree, path, after) as Tree, document);
  setDraft(next, { ...stored, document, etag });
  forgetSupplied();
  const movedToScheme = reply.applied && schemeOf(draft) !== schemeOf(stored.document) ? schemeOf(draft) : undefined;
  if (reply.movedToPort || reply.signInAgain || movedToScheme) end({ ...reply, movedToScheme });
  else void refreshStatus().then(reload); // in this order, since the user may have lowered their own role

  lastSave.set(reply.gitops || !reply.applied ? reply : undefined);
  const blocks = changes.flatMap(({ path }) => [dotted(path.slice(0, 1)), dotted(path.slice(0, 2))]);
  savedBlocks.set(reply.applied ? [...new Set(blocks)] : []);
  if (reply.applied) toast("Saved and applied.");
  else toast(reply.message, "bad");
  scrollTo(0, 0); // to the notices of what came of it
  return undefined;
}
