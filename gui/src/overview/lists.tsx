import type { EquipmentStatus, Rack, RackAlarm, RackDevice, RackOutlet, RackSensor } from "../../../generated/ts/api";
import { Badge, Card, usePaged } from "../components";
import { capitalised, decimal, quantity, sentence, watts } from "../format";
import { keyed } from "../keyed";
import { pduNames } from "../outlets/rack";
import { deviceHref, equipmentHref, outletHref } from "../route";

interface AlarmsProps {
  alarms: RackAlarm[];
  equipment: EquipmentStatus[];
  /** Some PDU or probe is not answering, so no alarm is not the same as all clear. */
  blind: boolean;
}

export function Alarms({ alarms, equipment, blind }: AlarmsProps) {
  const alarmed = equipment.filter(({ alarm }) => alarm);
  const { shown, foot } = usePaged(alarms, 20, "PDU alarm");
  const count = alarms.length + alarmed.length;
  return (
    <Card title="Alarms" flush aside={count > 0 && <Badge tone="bad">{decimal(count)} active</Badge>}>
      {count === 0 && (
        <p className="muted card-note">
          {blind ? "No alarms are known, but not every device is reporting." : "None active."}
        </p>
      )}
      <ul className="ruled">
        {alarmed.map(({ id, name, alarm = "" }) => (
          <li key={id}>
            <span className="dot" data-tone="bad" />
            <div className="grow">
              <a className="plain" href={equipmentHref(id)}>
                {name}
              </a>
              <div className="muted small">{sentence(alarm)}</div>
            </div>
          </li>
        ))}
        {keyed(shown, (a) => [a.instance, a.device, a.source, a.measurement]).map(([key, alarm]) => (
          <li key={key}>
            <span className="dot" data-tone={alarm.severity === "warning" ? "warn" : "bad"} />
            <div className="grow">
              <div>{[alarm.source || alarm.device, alarm.measurement].filter(Boolean).join(" · ")}</div>
              <div className="muted small">
                {capitalised(`${alarm.severity || "alarm"} ${alarm.state}`)} on {alarm.device}
              </div>
            </div>
            <span className="figure">{alarm.reading}</span>
          </li>
        ))}
      </ul>
      {foot}
    </Card>
  );
}

function reading({ value, units }: RackSensor): string {
  return quantity(value, units === "C" || units === "F" ? `°${units}` : units, units === "" ? 0 : 1);
}

export function Sensors({ devices }: { devices: RackDevice[] }) {
  const probes = devices.filter(({ probe, sensors }) => probe || sensors.length > 0);
  const { shown, foot } = usePaged(probes, 12, "device");
  if (probes.length === 0) return null;
  return (
    <Card title="Sensors" flush>
      <ul className="ruled">
        {shown.map(({ instance, id, name, stale, sensors }) => (
          <li key={`${instance}/${id}`}>
            <div className="grow">
              <a className="plain" href={deviceHref(id)}>
                {name}
              </a>{" "}
              {stale && <Badge tone="warn">Stale</Badge>}
              <dl className="sensors">
                {keyed(sensors, ({ source, type }) => [source, type]).map(([key, sensor]) => (
                  <div key={key}>
                    <dt className="muted small">
                      {sensors.some(({ source }) => source !== sensor.source) && `${sensor.source}: `}
                      {sensor.name}
                    </dt>
                    <dd className="figure">
                      {reading(sensor)} {sensor.alarm && <Badge tone="bad">Alarm</Badge>}
                    </dd>
                  </div>
                ))}
              </dl>
            </div>
          </li>
        ))}
      </ul>
      {foot}
    </Card>
  );
}

export function LargestLoads({ rack: { outlets, summary } }: { rack: Rack }) {
  const pduOf = pduNames(summary);
  const power = ({ load }: RackOutlet) => load.power ?? 0;
  const largest = outlets.filter(power).sort((a, b) => power(b) - power(a));
  if (!largest[0]) return null;
  const most = power(largest[0]);
  return (
    <Card title="Largest loads" flush>
      <ol className="ruled largest">
        {largest.slice(0, 5).map((outlet) => (
          <li key={outlet.id}>
            <div className="grow">
              <a className="plain" href={outletHref(outlet.device, outlet.number)}>
                {outlet.name}
              </a>
              <div className="muted small">
                Outlet {outlet.number} on <span className="whole">{pduOf(outlet)}</span>
              </div>
            </div>
            <div className="bar" data-tone="info">
              <div style={{ width: `${(100 * power(outlet)) / most}%` }} />
            </div>
            <span className="figure">{watts(outlet.load.power)}</span>
          </li>
        ))}
      </ol>
    </Card>
  );
}
