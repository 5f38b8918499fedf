import "./frame.css";
import { useEffect, useLayoutEffect, useRef } from "react";
import { useAccess } from "../access";
import { CurrentPage, EmptyState, Notice, PageHeader, PageLoading, Toasts } from "../components";
import { refreshStatus, useEnding, useStatus } from "../live";
import { settingHref, useRoute } from "../route";
import { Boundary } from "./Boundary";
import { EndingNotice } from "./EndingNotice";
import { FreshnessNotice } from "./FreshnessNotice";
import { home, isOpenTo, pages } from "./pages";
import { Sidebar } from "./Sidebar";

export function App() {
  const route = useRoute();
  const page = pages.find(({ id }) => id === route.page) ?? home;
  const status = useStatus();
  const access = useAccess();
  const ended = useEnding() !== undefined;
  const main = useRef<HTMLElement>(null);
  const shown = useRef(page);

  // Before the page's own effects, which may know a better title.
  useLayoutEffect(() => {
    document.title = `${page.title} · rpdu2mqtt`;
  }, [page]);

  useEffect(() => {
    if (shown.current === page) return;
    shown.current = page;
    void refreshStatus();
    if (main.current?.contains(document.activeElement)) return; // the page has placed the focus itself
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [page]);

  return (
    <div className="frame">
      <button type="button" className="button skip" onClick={() => main.current?.focus()}>
        Skip to content
      </button>
      <Sidebar current={page.parent ?? page} />
      <main ref={main} className="stack" tabIndex={-1}>
        <EndingNotice />
        <FreshnessNotice explained={page === home || access.limited} />
        {status?.auth === "none" && !ended && (
          <Notice tone="warn">
            <strong>Sign-in is off.</strong> Anyone who can reach this page can change settings and switch outlets.{" "}
            <a href={settingHref("Gui.AuthType")}>Set up sign-in</a>
          </Notice>
        )}
        <CurrentPage value={page}>
          {!status ? (
            ended ? (
              <PageHeader />
            ) : (
              <PageLoading />
            )
          ) : isOpenTo(page, access) ? (
            // A change of role starts the page afresh, which closes its dialogs and drops what it had loaded.
            <Boundary key={JSON.stringify([page.id, page.parent && route.rest, status.role, status.owners])}>
              {page.render(route)}
            </Boundary>
          ) : (
            <>
              <PageHeader />
              <EmptyState
                title="No access"
                action={
                  <a className="button primary" href="#/overview">
                    Go to Overview
                  </a>
                }
              >
                Your account does not have access to this page. An admin can change that.
              </EmptyState>
            </>
          )}
        </CurrentPage>
      </main>
      <Toasts />
    </div>
  );
}
