import "./automations.css";
import { useAccess } from "../access";
import { EmptyState, Icon, PageHeader, PageLoading, SettingLink } from "../components";
import { useRack } from "../live";
import { AutomationCard } from "./AutomationCard";

export function AutomationsPage() {
  const summary = useRack()?.summary;
  const { administers } = useAccess();
  if (!summary) return <PageLoading />;

  const { automations, equipment, instances } = summary;
  const names = new Map([
    ...instances.map(({ id }) => [id, id] as const),
    ...equipment.map(({ id, name }) => [id, name] as const),
  ]);
  const add = (primary: boolean) => (
    <SettingLink className={primary ? "button primary" : "button"} path="Automations">
      <Icon name="plus" /> Add automation
    </SettingLink>
  );
  const firstSteps = administers && (
    <>
      {equipment.length === 0 && (
        <a className="button primary" href="#/equipment">
          Go to Equipment
        </a>
      )}
      {add(equipment.length > 0)}
    </>
  );
  return (
    <>
      <PageHeader>{automations.length > 0 && administers && add(false)}</PageHeader>
      {automations.length > 0 ? (
        <div className="cards automations">
          {automations.map((automation) => (
            <AutomationCard key={automation.id} automation={automation} names={names} />
          ))}
        </div>
      ) : (
        <EmptyState title="No automations yet" action={firstSteps}>
          An automation is a trigger and some steps. It can start a rack in order, switch equipment on a schedule,
          reboot a modem that has hung, or shed load while a UPS is on battery.{" "}
          {administers
            ? equipment.length === 0 && "Its steps switch equipment, so add your equipment first."
            : "An admin can add one."}
        </EmptyState>
      )}
    </>
  );
}
