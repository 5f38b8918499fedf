import { type ReactNode, useEffect } from "react";
import { Notice, PageHeader, PageLoading } from "../components";
import { useLink } from "../live";
import { createStore } from "../store";

type Pages = typeof import("./laterPages");

const loaded = createStore<Pages | "failed" | undefined>(undefined);

function OnDemand({ render }: { render(pages: Pages): ReactNode }) {
  const pages = loaded.use();
  const link = useLink();
  // A browser does not try a failed import again, so none is begun while the bridge is out of reach.
  const reachable = link === "live" || link === "connecting";
  useEffect(() => {
    if (reachable) import("./laterPages").then(loaded.set, () => loaded.set("failed"));
  }, [reachable]);
  if (pages !== "failed") return pages ? render(pages) : <PageLoading />;
  return (
    <>
      <PageHeader />
      <Notice tone="bad">
        <div className="row">
          This page could not be loaded. The bridge may have been updated.
          <button type="button" className="button small push" onClick={() => location.reload()}>
            Reload
          </button>
        </div>
      </Notice>
    </>
  );
}

/** Shows something from laterPages, once that has loaded. */
export const onDemand = (render: (pages: Pages) => ReactNode) => <OnDemand render={render} />;
