import type { RackCheck } from "../../../generated/ts/api";
import { Badge, Card, SettingLink, usePaged } from "../components";
import { capitalised, plural } from "../format";

const levels = {
  off: { tone: "neutral", word: "Off" },
  good: { tone: "good", word: "Working" },
  warn: { tone: "warn", word: "Degraded" },
  bad: { tone: "bad", word: "Failing" },
} as const;

/** Past this many, the PDUs that work share one line. */
const mostPdus = 4;

const isFault = ({ level }: RackCheck) => level === "warn" || level === "bad";
const isWorkingPdu = ({ id, level }: RackCheck) => id.startsWith("pdu:") && level === "good";

function folded(checks: RackCheck[]): RackCheck[] {
  const working = checks.filter(isWorkingPdu);
  if (working.length <= mostPdus) return checks;
  return checks.flatMap((check) => {
    if (check !== working[0]) return isWorkingPdu(check) ? [] : [check];
    return [{ ...check, title: plural(working.length, "PDU"), detail: "Answering" }];
  });
}

function Verdict({ checks, lost }: { checks: RackCheck[]; lost: boolean }) {
  const faults = checks.filter(isFault);
  if (lost) return <Badge>Last known</Badge>;
  if (faults.length === 0) return <Badge tone="good">All working</Badge>;
  const tone = faults.some(({ level }) => level === "bad") ? "bad" : "warn";
  return <Badge tone={tone}>{plural(faults.length, "fault")}</Badge>;
}

export function Health({ checks, lost }: { checks: RackCheck[]; lost: boolean }) {
  const { shown, foot } = usePaged(folded(checks), 20, "check");
  return (
    <Card title="Health" flush aside={<Verdict checks={checks} lost={lost} />}>
      <ul className="ruled">
        {shown.map((check) => {
          const { tone, word } = levels[check.level];
          return (
            <li key={check.id}>
              <span className="dot" data-tone={lost ? "neutral" : tone} role="img" aria-label={word} />
              <div className="grow check">
                <div className="check-title">{check.title}</div>
                <div className="muted small">{capitalised(check.detail)}</div>
              </div>
              {check.level !== "good" && (
                <SettingLink className="small check-link" path={check.setting}>
                  {isFault(check) ? "Fix" : "Set up"}
                  <span className="visually-hidden"> {check.title}</span>
                </SettingLink>
              )}
            </li>
          );
        })}
      </ul>
      {foot}
    </Card>
  );
}
