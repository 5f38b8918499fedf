import "./flow.css";
import { useMemo } from "react";
import type { Flow } from "../../../generated/ts/api";
import { useAccess } from "../access";
import { ApiError, call, type Params } from "../api";
import { Card, Loaded, NoReadings, Notice, PageHeader, Segmented, SettingLink } from "../components";
import { kilowattHours, sentence, watts } from "../format";
import { Simulated, WithStorage } from "../history/storage";
import { useRack } from "../live";
import { replaceQuery } from "../route";
import { useLoaded } from "../useFetched";
import { Diagram } from "./Diagram";
import { inFeedOrder, withoutHidden } from "./graph";
import { NodeTable } from "./NodeTable";
import { datesOf, periods } from "./periods";
import { Unaccounted } from "./Unaccounted";

const quantities = [
  ["power", "Power"],
  ["energy", "Energy"],
] as const;

const NoFlow = () => <NoReadings>A diagram of the readings appears here, from each PDU to its outlets.</NoReadings>;

function Problems({ problems }: { problems: string[] }) {
  if (problems.length === 0) return null;
  return (
    <Notice tone="warn">
      <strong>A part of the flow is left out.</strong> <SettingLink path="EnergyFlow">Correct its settings</SettingLink>
      <ul className="flow-problems" aria-label="Problems">
        {[...new Set(problems)].map((problem) => (
          <li key={problem}>{sentence(problem)}</li>
        ))}
      </ul>
    </Notice>
  );
}

function Report({ flow, title }: { flow: Flow; title: string }) {
  const graph = useMemo(() => inFeedOrder(withoutHidden(flow)), [flow]);
  const [quantity, format] = flow.metric === "realpower" ? ["Power", watts] : ["Energy", kilowattHours];
  return (
    <div className="stack">
      <Problems problems={flow.problems} />
      {graph.nodes.length === 0 ? (
        <NoFlow />
      ) : (
        <>
          <Card title={title} aside={flow.simulated && <Simulated />}>
            <Diagram graph={graph} format={format} />
          </Card>
          <Unaccounted graph={graph} format={format} />
          <NodeTable graph={graph} quantity={quantity} format={format} />
        </>
      )}
    </div>
  );
}

/** Keeps a flow loaded. Like all polling, it stops once the tab is hidden. */
function Polled({ title, params, refresh }: { title: string; params: Params<"GetFlowDiagram">; refresh: number }) {
  const load = (signal: AbortSignal) =>
    call("GetFlowDiagram", { params, signal }).catch((error) => {
      if (error instanceof ApiError && error.status === 404) return null;
      throw error;
    });
  return (
    <Loaded from={useLoaded([params], load, refresh)}>
      {(flow) => (flow ? <Report flow={flow} title={title} /> : <NoFlow />)}
    </Loaded>
  );
}

export function FlowPage({ query }: { query: URLSearchParams }) {
  const rack = useRack();
  const { administers } = useAccess();
  const period = periods.find(([id]) => id === query.get("period"));
  // The flow of a large rack is a long reply.
  const refresh = rack && rack.outlets.length > 500 ? 10_000 : 2_000;
  return (
    <>
      <PageHeader>
        {period && (
          <select
            aria-label="Period"
            value={period[0]}
            onChange={({ target }) => replaceQuery({ period: target.value })}
          >
            {periods.map(([id, name]) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        )}
        <Segmented
          label="Quantity"
          choices={quantities}
          value={period ? "energy" : "power"}
          onChange={(quantity) => replaceQuery({ period: quantity === "energy" ? (period?.[0] ?? "today") : "" })}
        />
      </PageHeader>
      {rack && rack.outlets.length > 0 && !rack.summary.hasFlow && administers && (
        <Notice tone="neutral">
          This is the flow from your PDUs to their outlets. To see the grid, solar, batteries and panels too,{" "}
          <SettingLink path="EnergyFlow">add nodes and links</SettingLink>.
        </Notice>
      )}
      {period ? (
        <WithStorage>
          {({ today }) => (
            <Polled
              title={`Energy: ${period[1].toLowerCase()}`}
              params={{ metric: "energy", ...datesOf(period[0], today) }}
              refresh={60_000}
            />
          )}
        </WithStorage>
      ) : (
        <Polled title="Power now" params={{}} refresh={refresh} />
      )}
    </>
  );
}
