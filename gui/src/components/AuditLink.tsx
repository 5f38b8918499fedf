import { hrefOf } from "../route";
import { Icon } from "./Icon";

/** The button in a card's actions that leads to the audit trail of its subject. */
export function AuditLink({ name, filter }: { name: string; filter: Record<string, string> }) {
  return (
    <a
      className="button quiet small square push"
      href={hrefOf("audit", "", filter)}
      aria-label={`Audit trail of ${name}`}
      title="Audit trail"
    >
      <Icon name="audit" size={15} />
    </a>
  );
}
