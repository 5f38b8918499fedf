import { Fragment, type MouseEvent, useState } from "react";
import type { AutomationAction, AutomationStatus, RunReport, RunResult } from "../../../generated/ts/api";
import { useAccess } from "../access";
import { AuditLink, Badge, Card, Confirm, Icon, Notice, SettingLink, type Tone } from "../components";
import { command } from "../equipment/commands";
import { capitalised, moment, sentence } from "../format";
import { keyed } from "../keyed";
import { useLink } from "../live";
import { equipmentHref } from "../route";

const tones: Record<RunResult, Tone> = {
  running: "info",
  done: "good",
  observed: "neutral",
  failed: "bad",
  cancelled: "warn",
  interrupted: "warn",
  skipped: "warn",
};

/** `current` is the step under way, counted from 1. */
function Steps({ steps, current }: { steps: string[]; current?: number }) {
  return (
    <ol className="automation-steps" aria-label="Steps">
      {keyed(steps, (step) => [step]).map(([key, step], i) => (
        <li key={key} aria-current={i + 1 === current ? "step" : undefined}>
          {capitalised(step)} {i + 1 === current && <span className="spinner" />}
        </li>
      ))}
    </ol>
  );
}

function Run({ run: { result, started, reason, message } }: { run: RunReport }) {
  return (
    <>
      <Badge tone={tones[result]}>{capitalised(result)}</Badge> <span className="whole">{moment(started)}</span>
      <div className="muted small">Why: {sentence(reason)}</div>
      {message && result !== "running" && <div className="muted small">{sentence(message)}</div>}
    </>
  );
}

export function AutomationCard({
  automation,
  names,
}: {
  automation: AutomationStatus;
  /** The names of PDUs and equipment, by key. */
  names: Map<string, string>;
}) {
  const { id, trigger, steps, observeOnly, paused, blocked, detail, nextRun, attempts, holding, lastRun } = automation;
  const [asking, setAsking] = useState(false);
  const [sending, setSending] = useState(false);
  const { operates } = useAccess();
  const live = useLink() === "live";
  const running = lastRun?.result === "running";

  async function send(action: AutomationAction) {
    setSending(true);
    await command("automation", id, id, action);
    setSending(false);
  }
  // The buttons swap their meaning, so the rest of a double click would undo its start.
  const button = (title: string, act: () => void) =>
    operates && (
      <button
        type="button"
        className="button small"
        aria-label={`${title} ${id}`}
        aria-disabled={!live || sending}
        onClick={(event: MouseEvent) => live && !sending && event.detail < 2 && act()}
      >
        {title}
      </button>
    );
  const badges = (
    <span className="row">
      {!live && <Badge>Last known</Badge>}
      {observeOnly && <Badge>Observe only</Badge>}
      {paused && <Badge tone="warn">Paused</Badge>}
      {blocked && !paused && <Badge tone="warn">Cannot trigger</Badge>}
    </span>
  );
  return (
    <Card title={id} aside={badges}>
      <dl className="facts">
        <dt>Trigger</dt>
        <dd>{capitalised(trigger)}</dd>
        {live && detail && (
          <>
            <dt>Now</dt>
            <dd>{names.has(detail.replace(/ .*/s, "")) ? detail : capitalised(detail)}</dd>
          </>
        )}
        {nextRun && (
          <>
            <dt>Next run</dt>
            <dd>{moment(nextRun)}</dd>
          </>
        )}
        {attempts > 0 && (
          <>
            <dt>Attempts</dt>
            <dd>{attempts} since the address last answered</dd>
          </>
        )}
        <dt>Steps</dt>
        <dd>
          <Steps steps={steps} current={live && running ? lastRun.step : undefined} />
        </dd>
        <dt>{running ? "This run" : "Last run"}</dt>
        <dd>{lastRun ? <Run run={lastRun} /> : <span className="muted">None yet</span>}</dd>
        {holding.length > 0 && (
          <>
            <dt>Holds off</dt>
            <dd>
              {holding.map((key, i) => (
                <Fragment key={key}>
                  {i > 0 && ", "}
                  <a className="plain" href={equipmentHref(key)}>
                    {names.get(key) ?? key}
                  </a>
                </Fragment>
              ))}
            </dd>
          </>
        )}
      </dl>
      <div className="row card-actions">
        {running ? button("Cancel", () => send("cancel")) : button("Run", () => setAsking(true))}
        {paused ? button("Resume", () => send("resume")) : button("Pause", () => send("pause"))}
        <AuditLink name={id} filter={{ automation: id }} />
        <SettingLink
          className="button quiet small square"
          path={`Automations.${id}`}
          aria-label={`Settings of ${id}`}
          title="Settings"
        >
          <Icon name="edit" size={15} />
        </SettingLink>
      </div>
      {asking && (
        <Confirm
          title={`Run ${id}?`}
          verb="Run"
          harmless={observeOnly}
          refusal={!live ? "The bridge is out of reach" : running ? "It is already running" : undefined}
          onConfirm={() => send("run")}
          onClose={() => setAsking(false)}
        >
          {observeOnly ? (
            <Notice>It only reports what it would do. It switches nothing and calls no webhook.</Notice>
          ) : (
            <p>It takes these steps now, whatever its trigger sees.</p>
          )}
          <Steps steps={steps} />
        </Confirm>
      )}
    </Card>
  );
}
