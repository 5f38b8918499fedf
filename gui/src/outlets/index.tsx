import "./outlets.css";
import { useState } from "react";
import { useAccess } from "../access";
import { EmptyState, NoReadings, PageHeader, PageLoading, Segmented } from "../components";
import { useRack } from "../live";
import { type Route, replaceRoute } from "../route";
import { ControlOffNotice } from "./ControlOffNotice";
import { FilterBar } from "./FilterBar";
import { type Filter, filterOf, groupScope, matcher, outletsHref } from "./filter";
import { Groups } from "./Groups";
import { OutletTable } from "./OutletTable";

const views = [
  ["", "Outlets"],
  ["groups", "Groups"],
] as const;

export function OutletsPage({ route }: { route: Route }) {
  const rack = useRack();
  const { limited } = useAccess();
  const filter = filterOf(route);
  const [page, setPage] = useState(0);
  if (!rack) return <PageLoading />;

  const { summary } = rack;
  const hasGroups = summary.groups.length > 0;
  const withOutlets = new Set(rack.outlets.map(({ instance }) => instance));
  const narrow = (change: Partial<Filter>) => {
    replaceRoute(outletsHref({ ...filter, view: "", ...change }));
    setPage(0);
  };
  return (
    <>
      <PageHeader>
        {hasGroups && (
          <Segmented label="View" choices={views} value={filter.view} onChange={(view) => narrow({ view })} />
        )}
      </PageHeader>
      <ControlOffNotice instances={summary.instances.filter(({ id }) => withOutlets.has(id))} />
      {hasGroups && filter.view === "groups" ? (
        <Groups rack={rack} onShow={(group) => narrow({ search: "", state: "", scope: groupScope(group) })} />
      ) : rack.outlets.length === 0 ? (
        limited ? (
          <EmptyState title="No outlets yet">
            No outlet is known to feed your equipment. Its outlets appear here once an admin has assigned them.
          </EmptyState>
        ) : (
          <NoReadings>The state, power and energy of each outlet appear here.</NoReadings>
        )
      ) : (
        <>
          <FilterBar summary={summary} filter={filter} onChange={narrow} />
          <OutletTable rack={rack} matches={matcher(filter, summary)} page={page} onPage={setPage} />
        </>
      )}
    </>
  );
}
