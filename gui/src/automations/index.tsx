import "./automations.css";
import { useAccess } from "../access";
import { Card, Icon, PageHeader, SettingLink } from "../components";
import { useRack } from "../live";
import { AutomationCard } from "./AutomationCard";

export function AutomationsPage() {
  const summary = useRack()?.summary;
  const { administers } = useAccess();
  if (!summary) return <PageHeader title="Automations" lead="Loading…" />;

  const { automations, equipment, instances } = summary;
  const names = new Map([
    ...instances.map(({ id }) => [id, id] as const),
    ...equipment.map(({ id, name }) => [id, name] as const),
  ]);
  return (
    <>
      <PageHeader title="Automations">
        <SettingLink className={automations.length === 0 ? "button primary" : "button"} path="Automations">
          <Icon name="plus" /> Add in Settings
        </SettingLink>
      </PageHeader>
      {automations.length > 0 ? (
        <div className="cards automations">
          {automations.map((automation) => (
            <AutomationCard key={automation.id} automation={automation} names={names} />
          ))}
        </div>
      ) : (
        <Card>
          <div className="empty introduction">
            <h2>No automations yet</h2>
            <p>
              An automation is a trigger and some steps. It can start a rack in order, switch equipment on a schedule,
              reboot a modem that has hung, or shed load while a UPS is on battery.
            </p>
            {equipment.length === 0 && administers && (
              <p>
                Its steps switch equipment, so <a href="#/equipment">add your equipment</a> first.
              </p>
            )}
          </div>
        </Card>
      )}
    </>
  );
}
