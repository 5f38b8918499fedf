import { type ReactNode, useState } from "react";
import type { CircuitLoad, FailoverLoad, FeedPairLoad, RackSummary } from "../../../generated/ts/api";
import { useAccess } from "../access";
import { Badge, Card, Notice } from "../components";
import { decimal, plural, sentence } from "../format";
import { deviceHref, equipmentHref, settingHref } from "../route";
import { amperes, circuitId, headroomInWords, isOver, isRated, LoadBar, shareOfRating } from "./LoadBar";

/** How many rows of a list show until the user asks for all. */
const listed = 5;

function Part<Item>({
  title,
  items,
  className = "",
  row,
}: {
  title: string;
  items: Item[];
  className?: string;
  row(item: Item): ReactNode;
}) {
  const [all, setAll] = useState(false);
  if (items.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul className={`ruled ${className}`}>{(all ? items : items.slice(0, listed)).map(row)}</ul>
      {items.length > listed && (
        <p className="card-note small">
          <button type="button" className="text-button" aria-expanded={all} onClick={() => setAll(!all)}>
            {all ? "Show fewer" : `Show all ${decimal(items.length)}`}
          </button>
        </p>
      )}
    </section>
  );
}

function circuitRow(load: CircuitLoad | FailoverLoad) {
  return (
    <li key={circuitId(load)}>
      <div className="grow">
        <a className="plain" href={deviceHref(load.deviceId, load.key)}>
          {load.name}
        </a>{" "}
        <span className="muted small whole">on {load.deviceName}</span>
        <div className="muted small">
          {load.currentAmps === null ? "The current is unknown" : amperes(load.currentAmps)}
          {isRated(load) && (
            <>
              {" · "}
              <span data-over={isOver(load)}>{headroomInWords(load)}</span>
            </>
          )}
          {load.ratingAmps === null && ", and it has no rating"}
        </div>
      </div>
      <div>{isRated(load) && <LoadBar load={load} />}</div>
    </li>
  );
}

const fullestFirst = <Any extends CircuitLoad | FailoverLoad>(loads: Any[]) =>
  loads.filter(isRated).sort((a, b) => shareOfRating(b) - shareOfRating(a));

/** What one feed would carry alone. */
function Side({ feed, circuits }: { feed: string; circuits: FailoverLoad[] }) {
  const [fullest] = fullestFirst(circuits);
  if (!fullest) return null;
  const known = circuits.every(isRated);
  const verdict = isOver(fullest) ? "could not carry both" : known ? "could carry both" : "is not fully known";
  return (
    <p className="muted small">
      <span data-over={isOver(fullest)}>
        Feed {feed} {verdict}.
      </span>{" "}
      {fullest.name} would be at {decimal(100 * shareOfRating(fullest))}% of its rating.
    </p>
  );
}

function Pair({ pair: { id, fits, problem, circuits } }: { pair: FeedPairLoad }) {
  const [open, setOpen] = useState(false);
  const { administers } = useAccess();
  return (
    <li className="pair">
      <div className="grow">
        <div className="row spread">
          {administers ? (
            <a className="plain" href={settingHref(`Capacity.FeedPairs.${id}`)}>
              {id}
            </a>
          ) : (
            <span>{id}</span>
          )}
          {fits === null ? (
            <Badge>Unknown</Badge>
          ) : (
            <Badge tone={fits ? "good" : "bad"}>{fits ? "Either feed is enough" : "One feed is not enough"}</Badge>
          )}
        </div>
        {["A", "B"].map((feed) => (
          <Side key={feed} feed={feed} circuits={circuits.filter((load) => load.feed === feed)} />
        ))}
        {problem && <p className="muted small">{sentence(problem)}</p>}
        {circuits.length > 0 && (
          <details onToggle={(event) => setOpen(event.currentTarget.open)}>
            <summary className="small">Each circuit, if the other feed failed</summary>
            {open && <ul className="ruled loads">{circuits.map(circuitRow)}</ul>}
          </details>
        )}
      </div>
    </li>
  );
}

const urgency = ({ fits }: FeedPairLoad) => (fits === null ? 1 : fits ? 0 : 2);

/** What no single PDU's card shows: the fullest circuits, the loss of a feed, and equipment that would not outlast it. */
export function Capacity({ summary: { capacity, equipment, devices } }: { summary: RackSummary }) {
  const rated = fullestFirst(capacity.circuits);
  const over = rated.filter(isOver);
  // With few PDUs, their own cards are all in view.
  const many = new Set(rated.map(({ deviceId }) => deviceId)).size > listed;
  const fullest = many ? rated.slice(0, Math.max(listed, over.length)) : over;
  const singleFeed = equipment.filter(({ singleFeed }) => singleFeed);
  const { administers } = useAccess();
  const unrated =
    capacity.circuits.length > 0 &&
    capacity.circuits.every(({ ratingAmps }) => ratingAmps === null) &&
    !devices.some(({ circuits }) => circuits.some(({ rating }) => rating));
  return (
    <>
      {unrated && administers && (
        <Notice tone="neutral">
          No phase or breaker has a rating. <a href={settingHref("Capacity.Circuits")}>Enter the ratings</a> to see how
          much more they can carry.
        </Notice>
      )}
      {fullest.length + capacity.feedPairs.length + singleFeed.length > 0 && (
        <Card
          title="Capacity"
          flush
          aside={
            <span className="row">
              {over.length > 0 && <Badge tone="warn">{plural(over.length, "circuit")} over the limit</Badge>}
              <span className="muted small">Continuous limit {capacity.continuousLimitPercent}%</span>
            </span>
          }
        >
          <div className="capacity">
            <Part title="Fullest circuits" className="loads" items={fullest} row={circuitRow} />
            <Part
              title="A and B feeds"
              items={capacity.feedPairs.toSorted((a, b) => urgency(b) - urgency(a))}
              row={(pair) => <Pair key={pair.id} pair={pair} />}
            />
            <Part
              title="Equipment with all cords on one feed"
              items={singleFeed}
              row={({ id, name, cords }) => (
                <li key={id}>
                  <span className="dot" data-tone="warn" />
                  <div className="grow">
                    <a className="plain" href={equipmentHref(id)}>
                      {name}
                    </a>{" "}
                    <span className="muted small whole">
                      {plural(cords.length, "cord")} on {cords[0]?.feed ? `feed ${cords[0].feed}` : "one PDU"}
                    </span>
                  </div>
                </li>
              )}
            />
          </div>
        </Card>
      )}
    </>
  );
}
