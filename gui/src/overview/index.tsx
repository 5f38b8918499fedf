import "./overview.css";
import { useAccess } from "../access";
import { NoReadings, Notice, PageHeader, PageLoading, SettingLink } from "../components";
import { plural } from "../format";
import { onDemand } from "../frame/onDemand";
import { StorageNotice, useStorage } from "../history/storage";
import { needsSetup, useAllCurrent, useLink, useRack } from "../live";
import { Capacity } from "./Capacity";
import { Health } from "./Health";
import { Loads } from "./Loads";
import { Alarms, LargestLoads, Sensors } from "./lists";
import { TotalPower } from "./TotalPower";

export function OverviewPage() {
  const rack = useRack();
  const lost = useLink() !== "live";
  const allCurrent = useAllCurrent();
  const storage = useStorage().reply;
  const { administers, limited } = useAccess();
  if (!rack) return <PageLoading />;

  const { summary, outlets } = rack;
  if (limited) return onDemand(({ OwnerOverview }) => <OwnerOverview rack={rack} storage={storage} />);
  if (needsSetup(summary) && !administers) {
    return (
      <>
        <PageHeader />
        <NoReadings>The total power, the load on each circuit and the alarms appear here.</NoReadings>
      </>
    );
  }
  if (needsSetup(summary)) {
    const fault = summary.checks.find(({ id }) => id === "config");
    return (
      <>
        {fault && <Notice tone="bad">{fault.detail}</Notice>}
        {onDemand(({ SetupGuide }) => (
          <SetupGuide />
        ))}
      </>
    );
  }

  if (summary.instances.length === 0) {
    return (
      <>
        <PageHeader />
        <Notice tone="neutral">
          This bridge runs an <a href="#/flow">energy flow</a>, and has no PDU.{" "}
          <SettingLink path="Pdus">Add a PDU</SettingLink>
        </Notice>
        <StorageNotice storage={storage} />
        <Health checks={summary.checks} lost={lost} />
      </>
    );
  }

  const pdus = summary.devices.filter(({ probe }) => !probe);
  const upses = pdus.filter(({ battery }) => battery).length;
  const counts = [
    plural(pdus.length - upses, "PDU"),
    upses > 0 && `${upses} ${upses === 1 ? "UPS" : "UPSes"}`,
    plural(outlets.length, "outlet"),
  ];
  const largest = <LargestLoads rack={rack} />;
  const roomBelow = pdus.length < 2;
  return (
    <>
      <PageHeader lead={counts.filter(Boolean).join(", ")} />
      <StorageNotice storage={storage} />
      <div className="overview">
        <div className="stack">
          <TotalPower rack={rack} storage={storage} />
          <Capacity summary={summary} />
          <Loads pdus={pdus} capacity={summary.capacity} />
          {roomBelow && largest}
        </div>
        <div className="stack">
          <Health checks={summary.checks} lost={lost} />
          <Alarms
            alarms={summary.alarms}
            equipment={summary.equipment}
            blind={!allCurrent || summary.devices.some(({ stale }) => stale)}
          />
          <Sensors devices={summary.devices} />
          {!roomBelow && largest}
        </div>
      </div>
    </>
  );
}
