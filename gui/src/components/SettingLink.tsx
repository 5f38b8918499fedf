import type { AnchorHTMLAttributes } from "react";
import { useAccess } from "../access";
import { settingHref } from "../route";

/** A link to the setting at a dotted path. A user who cannot open Settings sees nothing. */
export function SettingLink({ path, ...link }: { path: string } & AnchorHTMLAttributes<HTMLAnchorElement>) {
  return useAccess().administers && <a {...link} href={settingHref(path)} />;
}
