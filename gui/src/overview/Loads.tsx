import { Fragment } from "react";
import type { CapacityReport, CircuitKind, RackBattery, RackCircuit, RackDevice } from "../../../generated/ts/api";
import { Badge, Card, usePaged } from "../components";
import { duration, quantity, unknown, watts } from "../format";
import { deviceHref } from "../route";
import { amperes, circuitId, isOver, isRated, LoadBar, nominal, ownLoad, type RatedLoad } from "./LoadBar";

const kinds: CircuitKind[] = ["total", "inlet", "phase", "line", "breaker"];

/** A circuit's current against that of all circuits of its kind. */
function ShareBar({ circuit: { current = 0, alarm }, peers }: { circuit: RackCircuit; peers: RackCircuit[] }) {
  if (peers.length < 2) return null;
  const whole = peers.reduce((sum, peer) => sum + (peer.current ?? 0), 0);
  return (
    <div className="bar" data-tone={alarm ? "bad" : "info"}>
      <div style={{ width: `${whole > 0 ? (100 * current) / whole : 0}%` }} />
    </div>
  );
}

/** A circuit, with its load if it has a rating. */
type Loaded = RackCircuit & { load?: RatedLoad };

function Circuits({ device, circuits, rated }: { device: string; circuits: Loaded[]; rated: boolean }) {
  return (
    <tbody>
      {circuits.map(({ load, ...circuit }) => (
        <Fragment key={circuit.key}>
          <tr>
            <th scope="row">
              <a className="plain" href={deviceHref(device, circuit.key)}>
                {circuit.name}
              </a>{" "}
              {circuit.alarm && <Badge tone="bad">Alarm</Badge>}
            </th>
            <td className="share">
              {load && <LoadBar load={load} alarm={circuit.alarm} />}
              {!rated && <ShareBar circuit={circuit} peers={circuits} />}
            </td>
            <td className="number">{amperes(circuit.current)}</td>
            {rated && (
              <>
                <td className="number muted roomy">{amperes(load?.peakAmps)}</td>
                <td className="number roomy" data-over={load && isOver(load)}>
                  {amperes(load?.headroomAmps)}
                </td>
              </>
            )}
            <td className="number">{watts(circuit.power)}</td>
            <td className="number muted desktop-only">{quantity(circuit.voltage, "V")}</td>
          </tr>
          {load && (
            <tr className="cramped">
              <td colSpan={4} className="muted small">
                Peak {amperes(load.peakAmps)} · Limit {nominal(load.limitAmps)} ·{" "}
                <span className="unbroken" data-over={isOver(load)}>
                  Headroom {amperes(load.headroomAmps)}
                </span>
              </td>
            </tr>
          )}
        </Fragment>
      ))}
    </tbody>
  );
}

function Battery({ battery: { charge, runtime, onBattery } }: { battery: RackBattery }) {
  const supply = onBattery ? <Badge tone="bad">On battery</Badge> : "Not on battery";
  const facts = [
    ["Supply", onBattery === undefined ? unknown : supply],
    ["Battery charge", quantity(charge, "%")],
    [onBattery ? "Time left" : "Battery would last", runtime === undefined ? unknown : duration(runtime)],
  ] as const;
  return (
    <dl className="sensors card-note">
      {facts.map(([name, fact]) => (
        <div key={name}>
          <dt className="muted small">{name}</dt>
          <dd className="figure">{fact}</dd>
        </div>
      ))}
    </dl>
  );
}

function PduLoad({ pdu, loadOf }: { pdu: RackDevice; loadOf(circuit: RackCircuit): RatedLoad | undefined }) {
  // The total's power is in the heading, so it gets a row only for a rating, or if there is no other.
  const parted = pdu.circuits.some(({ kind }) => kind !== "total");
  const loaded = ({ load, current }: Loaded) => current !== undefined && (load !== undefined || !parted);
  const circuits = pdu.circuits
    .map((circuit) => ({ ...circuit, load: loadOf(circuit) }))
    .filter((circuit) => circuit.kind !== "total" || loaded(circuit))
    .map((c) => (pdu.battery && c.kind === "phase" ? { ...c, name: `Output: ${c.name}` } : c));
  const sets = kinds.map((kind) => circuits.filter((c) => c.kind === kind)).filter((set) => set.length > 0);
  // Two scales in one table would mislead, so where a PDU has ratings, there are no shares.
  const rated = circuits.some(({ load }) => load);
  const shared = sets.some((set) => set.length > 1);
  const aside = (
    <span className="row">
      <span className="muted small">{pdu.model}</span>
      {pdu.stale ? <Badge tone="warn">Stale</Badge> : <strong className="pdu-power">{watts(pdu.power)}</strong>}
    </span>
  );
  return (
    <Card title={pdu.name} href={deviceHref(pdu.id)} aside={aside} flush>
      {pdu.battery && <Battery battery={pdu.battery} />}
      {sets.length === 0 ? (
        <p className="muted card-note">
          {pdu.stale ? "No current readings." : "This PDU does not meter phases or breakers."}
        </p>
      ) : (
        <div className="circuits-room">
          <table className="table circuits" data-rated={rated}>
            <thead>
              <tr>
                <th>Circuit</th>
                <th className="share">
                  {rated ? "Load" : shared ? "Share" : <span className="visually-hidden">Share</span>}
                </th>
                <th className="number">Current</th>
                {rated && (
                  <>
                    <th className="number roomy" title="The highest current of the last 24 hours">
                      Peak
                    </th>
                    <th className="number roomy" title="What is left below the continuous limit">
                      Headroom
                    </th>
                  </>
                )}
                <th className="number">Power</th>
                <th className="number desktop-only">Voltage</th>
              </tr>
            </thead>
            {sets.map((set) => (
              <Circuits key={set[0]?.kind} device={pdu.id} circuits={set} rated={rated} />
            ))}
          </table>
        </div>
      )}
    </Card>
  );
}

export function Loads({ pdus, capacity }: { pdus: RackDevice[]; capacity: CapacityReport }) {
  const loads = new Map(capacity.circuits.map((load) => [circuitId(load), load]));
  const { shown, foot } = usePaged(pdus, 12, "device");
  const cards = shown.map((pdu) => {
    const loadOf = (circuit: RackCircuit) => {
      const reported = loads.get(circuitId({ instanceId: pdu.instance, deviceId: pdu.id, key: circuit.key }));
      return [reported, ownLoad(circuit, capacity)].find(isRated);
    };
    return <PduLoad key={`${pdu.instance}/${pdu.id}`} pdu={pdu} loadOf={loadOf} />;
  });
  return (
    <>
      {cards}
      {foot}
    </>
  );
}
