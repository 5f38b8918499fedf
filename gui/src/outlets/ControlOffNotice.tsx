import type { RackInstance } from "../../../generated/ts/api";
import { Notice, SettingLink } from "../components";
import { plural } from "../format";

/** Says which of some instances take no commands. */
export function ControlOffNotice({ instances }: { instances: RackInstance[] }) {
  const [first, ...others] = instances.filter(({ actionsEnabled }) => !actionsEnabled);
  if (!first) return null;
  return (
    <Notice tone="neutral">
      Control is off for {others.length === 0 ? `PDU “${first.id}”` : plural(others.length + 1, "PDU")}.{" "}
      <SettingLink path={`Pdus.${first.id}.ActionsEnabled`}>Turn it on in Settings</SettingLink>
    </Notice>
  );
}
