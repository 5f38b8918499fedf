import "./paths.css";
import { Fragment, useState } from "react";
import type { ExportedPath } from "../../../generated/ts/api";
import { useAccess } from "../access";
import { commandNames } from "../actions";
import { act, Card, Confirm, copy, Icon, NoReadings, Notice, PageHeader, SearchBox, SettingLink } from "../components";
import { decimal, plural } from "../format";
import { keyed } from "../keyed";
import { useRack } from "../live";
import { hrefOf, replaceRoute } from "../route";
import { useFetched } from "../useFetched";
import { useSettled } from "../useSettled";

const pageSize = 200;

function Name({ kind, text }: { kind: string; text?: string }) {
  if (!text) return null;
  return (
    <>
      <span className="muted small">{kind}</span>
      <button type="button" className="path mono" title="Copy" onClick={() => copy(text)}>
        <span>
          {keyed(text.split(/(?<=[/{,])/), (part) => [part]).map(([key, part]) => (
            <Fragment key={key}>
              {part}
              <wbr />
            </Fragment>
          ))}
        </span>
        <Icon name="copy" size={13} />
      </button>
    </>
  );
}

function Row({ row }: { row: ExportedPath }) {
  return (
    <li>
      <div className="path-reading">
        <strong>{row.source || row.device}</strong> {row.type}
        <div className="muted small">
          {row.number ? `Outlet ${row.number} on ${row.device}` : row.device || "Group"}
        </div>
      </div>
      <div className="path-names">
        <Name kind="MQTT" text={row.mqtt} />
        <Name kind="Command" text={row.command} />
        {row.command && <span className="payloads muted small">Payload: {row.payloads?.join(", ")}</span>}
        <Name kind="Reboot" text={row.reboot} />
        {row.reboot && <span className="payloads muted small">Payload: any text</span>}
        <Name kind="Prometheus" text={row.prometheus} />
        <Name kind="EmonCMS" text={row.emoncms} />
      </div>
    </li>
  );
}

function DiscoveryActions() {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" className="button" onClick={() => act("RepublishDiscovery")}>
        <Icon name="reboot" size={14} /> {commandNames.republishDiscovery}
      </button>
      <button type="button" className="button" onClick={() => setAsking(true)}>
        <Icon name="trash" size={14} /> {commandNames.clearDiscovery}
      </button>
      {asking && (
        <Confirm
          title="Clear Home Assistant discovery?"
          verb="Clear"
          onConfirm={() => act("ClearDiscovery")}
          onClose={() => setAsking(false)}
        >
          <p>
            Home Assistant removes this bridge’s devices and entities, and automations that use them stop working until
            discovery is published again. No outlet is switched.
          </p>
        </Confirm>
      )}
    </>
  );
}

export function PathsPage({ search }: { search: string }) {
  const [limit, setLimit] = useState(pageSize);
  const { may } = useAccess();
  const params = { search: useSettled(search), limit: String(limit), controls: "true" };
  const { reply, error, current } = useFetched("GetPaths", 10_000, params);
  const hasBroker = useRack()?.summary.hasBroker;
  const header = (
    <>
      <PageHeader>{may("RepublishDiscovery") && <DiscoveryActions />}</PageHeader>
      {error && <Notice tone="bad">{error}</Notice>}
    </>
  );
  if (current && reply?.count === 0 && !search && !params.search) {
    return (
      <>
        {header}
        <NoReadings>The MQTT topic, Prometheus metric and EmonCMS key of each reading appear here.</NoReadings>
      </>
    );
  }
  return (
    <>
      {header}
      {hasBroker === false && (
        <Notice tone="neutral">
          The bridge has no broker, so these topics are not in use. <SettingLink path="MQTT">Add a broker</SettingLink>
        </Notice>
      )}
      <div className="row">
        <SearchBox
          label="Search paths"
          value={search}
          onChange={(text) => {
            replaceRoute(hrefOf("paths", text));
            setLimit(pageSize);
          }}
        />
        <span className="muted small" role="status">
          {reply && plural(reply.count, "row")}
        </span>
      </div>
      {reply && (
        <Card flush>
          {reply.count === 0 && <p className="empty">Nothing matches.</p>}
          <ul className="ruled paths">
            {keyed(reply.rows, ({ instance, source, mqtt }) => [instance, source, mqtt]).map(([key, row]) => (
              <Row key={key} row={row} />
            ))}
          </ul>
        </Card>
      )}
      {reply && reply.rows.length < reply.count && (
        <div className="row">
          <button type="button" className="button" onClick={() => setLimit(limit + pageSize)}>
            Show more
          </button>
          <span className="muted small">
            {decimal(reply.rows.length)} of {decimal(reply.count)}
          </span>
        </div>
      )}
    </>
  );
}
