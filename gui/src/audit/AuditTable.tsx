import "./audit.css";
import type { AuditEvent } from "../../../generated/ts/api";
import { automationCommandNames, commandNames, powerOnChoices, settingNames } from "../actions";
import { Badge, type Tone } from "../components";
import { capitalised, moment } from "../format";
import { keyed } from "../keyed";
import { useDeviceName } from "../outlets/rack";
import { equipmentHref, outletHref } from "../route";

export const sources: Record<string, string> = {
  gui: "Web interface",
  api: "REST API",
  mqtt: "MQTT",
  operator: "Operator",
  automation: "Automation",
  config: "File or resource",
};

/** An entry of the stored trail, or one of the latest commands. */
type Entry = Omit<AuditEvent, "id" | "kind" | "group"> & { group?: string | boolean };

const tones: Record<string, Tone> = { accepted: "good", failed: "bad", unknown: "bad" };
const actionNames = new Map(Object.entries({ ...commandNames, signIn: "Sign in", changeConfig: "Change settings" }));

const automationActionNames = new Map(Object.entries(automationCommandNames));

/** An accepted command to one outlet says nothing new. One to many, or a run, says how it went. */
function needsMessage(entry: Entry): boolean {
  if (entry.result !== "accepted" || entry.automation) return true;
  return entry.group ? entry.action !== "label" : entry.action === "finishReboot";
}

function actionInWords(entry: Entry): string {
  const { action = "", value = "", result } = entry;
  if (entry.automation) return automationActionNames.get(action) ?? (capitalised(action) || "Invalid command");
  if (Object.hasOwn(settingNames, action)) {
    const choice = action === "poaAction" && Object.hasOwn(powerOnChoices, value) ? powerOnChoices[value] : value;
    return `Set “${settingNames[action]}” to ${action.endsWith("Delay") ? `${value} s` : `“${choice}”`}`;
  }
  const name = actionNames.get(action) ?? (action || "Invalid command");
  return action === "resetStats" && result === "accepted" && value ? `${name}, wiping ${value}` : name;
}

function Subject({ entry }: { entry: Entry }) {
  const { action, value, name, device, number, entity, group, equipment, automation } = entry;
  const deviceName = useDeviceName(device);
  if (action === "changeConfig") return value;
  if (equipment || automation) {
    return (
      <>
        <a className="plain" href={equipment ? equipmentHref(equipment) : "#/automations"}>
          {name || equipment || automation}
        </a>{" "}
        <span className="muted small whole">{equipment ? "equipment" : "automation"}</span>
      </>
    );
  }
  if (!device || !number) return name || entity || group || deviceName;
  return (
    <>
      <a className="plain" href={outletHref(device, number)}>
        {name || `Outlet ${number}`}
      </a>{" "}
      <span className="muted small whole">
        outlet {number} on {deviceName}
      </span>
    </>
  );
}

export function AuditTable({ entries }: { entries: Entry[] }) {
  return (
    <table className="table records">
      <thead>
        <tr>
          <th>Time</th>
          <th>Action</th>
          <th>From</th>
          <th>Result</th>
        </tr>
      </thead>
      <tbody>
        {keyed(entries, ({ time }) => [time]).map(([key, entry]) => (
          <tr key={key}>
            <td className="muted record-time">{moment(entry.time)}</td>
            <td>
              <strong>{actionInWords(entry)}</strong>
              <div>
                <Subject entry={entry} />
              </div>
            </td>
            <td>
              {entry.who} <span className="muted">· {sources[entry.source] ?? entry.source}</span>
            </td>
            <td>
              <Badge tone={tones[entry.result] ?? "warn"}>{capitalised(entry.result)}</Badge>{" "}
              {needsMessage(entry) && capitalised(entry.message)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
