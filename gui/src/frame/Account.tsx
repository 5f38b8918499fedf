import { Icon } from "../components";
import { capitalised, listed } from "../format";
import { useEnding, useStatus } from "../live";

/** Who is signed in, with which role, and the way out. */
export function Account() {
  const status = useStatus();
  const ended = useEnding() !== undefined;
  if (!status || status.auth === "none" || ended) return null;
  const { user, role, owners } = status;
  return (
    <div className="account">
      <p>
        Signed in as <strong>{user}</strong>
      </p>
      <p>
        {capitalised(role)}
        {owners && ` for ${listed(owners)}`}
      </p>
      <a href="logout">
        <Icon name="logout" />
        Sign out
      </a>
    </div>
  );
}
