import type { ReactNode } from "react";
import type { StorageInfo } from "../../../generated/ts/api";
import { useAccess } from "../access";
import { Badge, EmptyState, Loaded, Notice, SettingLink } from "../components";
import { capitalised } from "../format";
import { useFetched } from "../useFetched";

export const useStorage = () => useFetched("GetStorage", 10_000);

export function StorageNotice({ storage }: { storage?: StorageInfo }) {
  if (!storage?.notice || storage.kind === "off") return null;
  return (
    <Notice tone="warn">
      {capitalised(storage.notice)}{" "}
      <SettingLink className="unbroken" path="Storage">
        Set up storage
      </SettingLink>
    </Notice>
  );
}

function StorageOff() {
  const { administers } = useAccess();
  const setUp = administers && (
    <SettingLink className="button primary" path="Storage">
      Set up storage
    </SettingLink>
  );
  return (
    <EmptyState title="No history is kept" action={setUp}>
      Charts, energy reports and the audit trail need storage, which is off.{" "}
      {!administers && "An admin can turn it on."}
    </EmptyState>
  );
}

/** Wraps the part of a page that needs stored history. */
export function WithStorage({ children }: { children(storage: StorageInfo): ReactNode }) {
  const fetched = useStorage();
  const storage = fetched.reply;
  if (!storage) return <Loaded from={fetched}>{() => null}</Loaded>;
  if (storage.kind === "off") return <StorageOff />;
  return (
    <>
      <StorageNotice storage={storage} />
      {children(storage)}
    </>
  );
}

export const Simulated = () => <Badge tone="warn">Simulated history</Badge>;
