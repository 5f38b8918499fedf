import { Card } from "../components";
import { listed } from "../format";
import { useStatus } from "../live";

/** For a limited user whose owners have no equipment. */
export function NoOwnEquipment() {
  const owners = useStatus()?.owners ?? [];
  return (
    <Card>
      <div className="empty introduction">
        <h2>No equipment yet</h2>
        <p className="breakable">
          Your account shows the equipment of {listed(owners)}. It appears here once an admin has assigned some.
        </p>
      </div>
    </Card>
  );
}
