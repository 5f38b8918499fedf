import type { ReactNode } from "react";
import { useAccess } from "../access";
import { needsSetup, useRack } from "../live";
import { EmptyState } from "./page";
import { SettingLink } from "./SettingLink";

/** The empty state of a page that needs a PDU's readings. Its children say what the page would show. */
export function NoReadings({ children, also }: { children: ReactNode; also?: ReactNode }) {
  const summary = useRack()?.summary;
  const { administers } = useAccess();
  if (!summary || summary.instances.length > 0) {
    const check = (
      <a className="button primary" href="#/overview">
        Check the PDUs
      </a>
    );
    return (
      <EmptyState title="No readings yet" action={check}>
        {children} No PDU has reported any.
      </EmptyState>
    );
  }
  const add = needsSetup(summary) ? (
    <a className="button primary" href="#/overview">
      Open the set-up guide
    </a>
  ) : (
    <SettingLink className="button primary" path="Pdus">
      Add a PDU
    </SettingLink>
  );
  return (
    <EmptyState
      title="No PDU yet"
      action={
        (administers || also) && (
          <>
            {administers && add}
            {also}
          </>
        )
      }
    >
      {children} {administers ? "Add" : "An admin can add"} a PDU to begin.
    </EmptyState>
  );
}
