import { EmptyState } from "../components";
import { listed } from "../format";
import { useStatus } from "../live";

/** For a limited user whose owners have no equipment. */
export function NoOwnEquipment() {
  const owners = useStatus()?.owners ?? [];
  return (
    <EmptyState title="No equipment yet">
      Your account shows the equipment of {listed(owners)}. It appears here once an admin has assigned some.
    </EmptyState>
  );
}
