import { useAccess } from "../access";
import { Card, EmptyState, Figures, Notice, PageHeader, PageLoading } from "../components";
import { RecentUsage } from "../energy/RecentUsage";
import { useFed } from "../equipment/cords";
import { quantity, watts } from "../format";
import { Charts } from "../history/Charts";
import { WithStorage } from "../history/storage";
import { useRack } from "../live";
import { deviceScope, outletsHref } from "../outlets/filter";
import { useDeviceName } from "../outlets/rack";
import { StateLabel } from "../outlets/state";
import { deviceHref, equipmentHref } from "../route";
import { Commands } from "./Commands";
import { useTitle } from "./useTitle";

function Outlet({ device, number }: { device: string; number: number }) {
  const rack = useRack();
  const { operates, administers, limited } = useAccess();
  // Where two instances reach the same device, one of them may have stopped answering.
  const listed = rack?.outlets.filter((outlet) => outlet.device === device && outlet.number === number) ?? [];
  const outlet = listed.find(({ stale }) => !stale) ?? listed[0];
  const target = { deviceId: device, index: String(number - 1) };
  const title = useTitle(outlet?.name, target) ?? `Outlet ${number}`;
  const deviceName = useDeviceName(device);
  const fed = useFed({ device, number });
  const lead = (
    <>
      Outlet {number} on {limited ? deviceName : <a href={deviceHref(device)}>{deviceName}</a>}
      {fed && (
        <>
          , which feeds <a href={equipmentHref(fed.id)}>{fed.name}</a>
        </>
      )}
    </>
  );
  return (
    <>
      <PageHeader title={title} lead={lead}>
        {outlet && (administers || (operates && outlet.switchable)) && (
          <a className="button" href={outletsHref({ search: `outlet ${number}`, scope: deviceScope(device) })}>
            {!administers ? "Switch" : outlet.switchable ? "Switch or edit" : "Edit"}
          </a>
        )}
      </PageHeader>
      {rack && !outlet && <Notice tone="neutral">No PDU reports this outlet now.</Notice>}
      {outlet && (
        <Card title="Now" aside={<StateLabel outlet={outlet} />}>
          <Figures
            main={watts(outlet.load.power)}
            figures={{
              Current: quantity(outlet.load.current, "A", 2),
              "Energy counter": quantity(outlet.load.energy, "kWh", 1),
            }}
          />
        </Card>
      )}
      <WithStorage>
        {(storage) => (
          <>
            <Charts target={target} />
            <RecentUsage scope={{ by: "outlet", ...target }} storage={storage} />
            <Commands device={device} number={number} />
          </>
        )}
      </WithStorage>
    </>
  );
}

/** `path` is the device's id, a slash and the outlet's number. */
export function OutletPage({ path }: { path: string }) {
  const [, device, number] = /^(.+)\/([1-9]\d{0,5})$/s.exec(path) ?? [];
  const rack = useRack();
  const { limited } = useAccess();
  if (limited && !rack) return <PageLoading />;
  // The bridge refuses a limited user the history of any outlet but their own.
  const reachable = !limited || rack?.outlets.some((each) => each.device === device && each.number === Number(number));
  if (device && reachable) return <Outlet device={device} number={Number(number)} />;
  return (
    <>
      <PageHeader />
      <EmptyState
        title="No such outlet"
        action={
          <a className="button primary" href="#/outlets">
            Choose an outlet
          </a>
        }
      >
        This address names no outlet{limited && " that feeds your equipment now"}.
      </EmptyState>
    </>
  );
}
