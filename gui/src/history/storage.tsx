import type { ReactNode } from "react";
import type { StorageInfo } from "../../../generated/ts/api";
import { Badge, Loaded, Notice, SettingLink } from "../components";
import { capitalised } from "../format";
import { useFetched } from "../useFetched";

export const useStorage = () => useFetched("GetStorage", 10_000);

export function StorageNotice({ storage }: { storage?: StorageInfo }) {
  if (!storage?.notice) return null;
  return (
    <Notice tone={storage.kind === "off" ? "neutral" : "warn"}>
      {capitalised(storage.notice)}{" "}
      <SettingLink className="unbroken" path="Storage">
        Set up storage
      </SettingLink>
    </Notice>
  );
}

/** Wraps the part of a page that needs stored history. */
export function WithStorage({ children }: { children(storage: StorageInfo): ReactNode }) {
  const fetched = useStorage();
  const storage = fetched.reply;
  if (!storage) return <Loaded from={fetched}>{() => null}</Loaded>;
  return (
    <>
      <StorageNotice storage={storage} />
      {storage.kind !== "off" && children(storage)}
    </>
  );
}

export const Simulated = () => <Badge tone="warn">Simulated history</Badge>;
