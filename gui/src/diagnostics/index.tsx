import "./diagnostics.css";
import { useState } from "react";
import type { AuditEntry, DataAge, Diagnostics } from "../../../generated/ts/api";
import { AuditTable } from "../audit/AuditTable";
import { act, Badge, Card, Confirm, Icon, Notice, PageHeader, usePaged } from "../components";
import { duration, moment, unknown } from "../format";
import { settingHref } from "../route";
import { useFetched } from "../useFetched";
import { Facts } from "./Facts";
import { Log } from "./Log";
import { Pod } from "./Pod";
import { Scroller } from "./Scroller";
import { Updates } from "./Updates";

function Restart() {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" className="button" onClick={() => setAsking(true)}>
        <Icon name="reboot" size={14} /> Restart the bridge
      </button>
      {asking && (
        <Confirm
          title="Restart the bridge?"
          verb="Restart"
          onConfirm={() => act("Restart")}
          onClose={() => setAsking(false)}
        >
          <p>
            No outlet is switched. The process exits with code 75, and comes back only if Kubernetes, Docker or systemd
            is set to start it again.
          </p>
        </Confirm>
      )}
    </>
  );
}

function Process({ diagnostics, current }: { diagnostics: Diagnostics; current?: boolean }) {
  const { version, runtime, uptimeSeconds, started, configSource, pod } = diagnostics;
  const facts = {
    Version: version,
    Runtime: runtime,
    Running: current ? `${duration(uptimeSeconds)}, since ${moment(started)}` : unknown,
    Configuration: configSource,
    Pod: pod,
  };
  return (
    <Card title="Process">
      <Facts facts={facts} />
    </Card>
  );
}

const degrees = {
  current: { tone: "good", word: "Current" },
  partial: { tone: "warn", word: "Incomplete" },
  late: { tone: "warn", word: "Late" },
  stale: { tone: "warn", word: "Stale" },
  unknown: { tone: "neutral", word: "Unknown" },
} as const;

function Ages({ data, current }: { data: DataAge[]; current?: boolean }) {
  const { shown, foot } = usePaged(
    data.toSorted((a, b) => Number(a.freshness === "current") - Number(b.freshness === "current")),
    12,
    "PDU",
  );
  return (
    <Card title="Age of the readings" flush>
      {data.length === 0 && <p className="empty">No PDU yet.</p>}
      <ul className="ruled ages">
        {shown.map(({ instance, ageSeconds, freshness, fault }) => {
          const { tone, word } = degrees[current ? freshness : "unknown"];
          const age = ageSeconds === undefined ? "Never answered" : duration(ageSeconds);
          return (
            <li key={instance}>
              <a className="grow" href={settingHref(`Pdus.${instance}`)}>
                {instance}
              </a>
              <span className="figure">{current ? age : unknown}</span>
              <Badge tone={tone}>{word}</Badge>
              {current && fault && <div className="muted small">{fault}</div>}
            </li>
          );
        })}
      </ul>
      {foot}
    </Card>
  );
}

function Commands({ entries }: { entries: AuditEntry[] }) {
  return (
    <Card
      title="Latest commands"
      flush
      aside={
        <a className="small" href="#/audit">
          Search the audit trail
        </a>
      }
    >
      {entries.length === 0 ? (
        <p className="empty">No command since the bridge started.</p>
      ) : (
        <Scroller aria-label="Commands">
          <AuditTable entries={entries} />
        </Scroller>
      )}
    </Card>
  );
}

export function DiagnosticsPage() {
  const { reply, error, current } = useFetched("GetDiagnostics", 2_000);
  return (
    <>
      <PageHeader>
        <Restart />
      </PageHeader>
      {error && <Notice tone="bad">{error}</Notice>}
      {reply?.configFault && (
        <Notice tone="bad">
          <strong>The stored configuration is not the one running.</strong> {reply.configFault}
        </Notice>
      )}
      {reply && (
        <>
          <div className="diagnostics-top">
            <Process diagnostics={reply} current={current} />
            <Ages data={reply.data} current={current} />
          </div>
          {reply.update && <Updates report={reply.update} />}
          <Commands entries={reply.audit} />
          <Log title="Recent log" lines={reply.log} />
          {reply.pod && <Pod />}
        </>
      )}
    </>
  );
}
