import type { MouseEvent } from "react";
import { flushSync } from "react-dom";
import { isWithin } from "./draft/tree";

/** Unfolds and focuses the setting at a dotted path, or the closest block around it. A section shows from its top. */
export function reveal(path: string) {
  if (!path.includes(".")) return void scrollTo(0, 0);
  const pathOf = ({ dataset }: HTMLElement) => dataset.path ?? "";
  const target = [...document.querySelectorAll<HTMLElement>("[data-path]")]
    .filter((element) => isWithin(path, pathOf(element)))
    .sort((a, b) => pathOf(a).length - pathOf(b).length)
    .at(-1);
  for (let fold = target?.closest("details"); fold; fold = fold.parentElement?.closest("details")) fold.open = true;
  target?.scrollIntoView({ block: "center" });
  target?.querySelector<HTMLElement>("input, select, textarea, [data-focus]")?.focus();
}

/** For a button that its own click may remove: the keyboard's place moves to the first control left in its setting. */
export function keepingFocus(act: () => void) {
  return ({ currentTarget, detail }: MouseEvent) => {
    const setting = currentTarget.closest("[data-path]");
    flushSync(act);
    if (detail === 0 && !currentTarget.isConnected)
      setting?.querySelector<HTMLElement>("input, select, textarea, button")?.focus();
  };
}
