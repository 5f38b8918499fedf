import { useEffect } from "react";
import type { DraftPreview, DraftReview, SettingProblem } from "../../../../generated/ts/api";
import { ApiError, call } from "../../api";
import { createStore } from "../../store";
import { currentEditor, useEditor } from "./editor";
import { at, dotted, isWithin, leadsInto, type Path, same, type Tree } from "./tree";

const typingPause = 300;

const reviewed = createStore<(DraftReview & { draft: Tree }) | undefined>(undefined);
export const previews = createStore<DraftPreview["templates"]>({});

/** Asks the server what a save would say, and shows the answer beside the settings. */
export async function review(draft: Tree, signal?: AbortSignal): Promise<DraftReview> {
  const headers = { "If-Match": currentEditor().stored.etag };
  const verdict = await call("ReviewConfig", { body: draft, headers, signal });
  reviewed.set({ ...verdict, draft });
  return verdict;
}

/** The settings that a failed request blames. */
export function blamed(error: unknown): SettingProblem[] {
  return (error instanceof ApiError && error.body?.errors) || [];
}

/** What the server said of a setting, unless the setting has changed since. `whole` includes the items of a list. */
export function useProblems(path: Path, whole = false): { error?: string; warning?: string } {
  const { draft } = useEditor();
  const last = reviewed.use();
  if (!last || !same(at(last.draft, path), at(draft, path))) return {};
  const about = (problem: SettingProblem) =>
    whole ? isWithin(problem.path, dotted(path)) : problem.path === dotted(path);
  return { error: last.errors.find(about)?.message, warning: last.warnings.find(about)?.message };
}

/** Whether the server last found fault with anything at or below a path. */
export function useHasProblem(path: Path): boolean {
  const { errors = [], warnings = [], draft } = reviewed.use() ?? {};
  return [...errors, ...warnings].some((problem) => leadsInto(problem.path, path, draft));
}

/** Tells whether the server last gave an error for exactly the setting at a path. */
export function useRefused(): (path: Path) => boolean {
  const errors = reviewed.use()?.errors ?? [];
  return (path) => errors.some((error) => error.path === dotted(path));
}

/** Keeps the server's review and previews up with the draft. A failure here is left for Save to report. */
export function useLiveChecks() {
  const { draft, stored } = useEditor();
  useEffect(() => {
    const outdated = new AbortController();
    const { signal } = outdated;
    const check = () => {
      if (stored.source.writable) review(draft, signal).catch(() => {});
    };
    const timer = setTimeout(() => {
      call("PreviewConfig", { params: { limit: "1" }, body: draft, signal }).then(
        ({ templates }) => previews.set(templates),
        () => signal.aborted || previews.set({}),
      );
      // A review may contact an address in the draft, which must not be a half-typed one.
      const typing = document.activeElement?.matches("input[type=text], input[type=password]");
      if (typing && draft !== stored.document) addEventListener("focusout", check, { once: true, signal });
      else check();
    }, typingPause);
    return () => {
      clearTimeout(timer);
      outdated.abort();
    };
  }, [draft, stored]);
}
