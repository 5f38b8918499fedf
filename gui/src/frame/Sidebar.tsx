import { Fragment, useId, useRef } from "react";
import { useAccess } from "../access";
import { Icon, type PageInfo, type Tone } from "../components";
import { needsSetup, useAllCurrent, useLink, useRack, useStatus } from "../live";
import logo from "../logo.svg";
import { Account } from "./Account";
import { groups, home, isOpenTo, type Page, tabs } from "./pages";
import { ThemePicker } from "./ThemePicker";
import { unsaved } from "./unsaved";

const links = {
  connecting: { tone: "neutral", text: "Connecting" },
  live: { tone: "good", text: "Live" },
  partial: { tone: "warn", text: "Not all live" },
  lost: { tone: "bad", text: "Offline" },
  signedOut: { tone: "warn", text: "Signed out" },
  moved: { tone: "warn", text: "Moved" },
} as const;

function Mark({ tone, label }: { tone: Tone; label: string }) {
  return <span className="dot" data-tone={tone} role="img" aria-label={label} title={label} />;
}

export function Sidebar({ current }: { current: PageInfo }) {
  const status = useStatus();
  const summary = useRack()?.summary;
  const [state, allCurrent] = [useLink(), useAllCurrent()];
  const link = links[state === "live" && !allCurrent ? "partial" : state];
  const access = useAccess();
  const edited = unsaved.use() && access.administers;
  const troubled =
    summary &&
    !needsSetup(summary) &&
    (summary.alarms.length > 0 ||
      summary.equipment.some(({ alarm }) => alarm) ||
      summary.checks.some(({ level }) => level === "bad"));
  const [more, moreId] = [useRef<HTMLDivElement>(null), useId()];
  const unsavedMark = edited && <Mark tone="warn" label="Unsaved changes" />;
  const entry = (page: Page, className?: string) =>
    isOpenTo(page, access) && (
      <a
        key={page.id}
        className={className}
        href={`#/${page.id}`}
        aria-current={page === current ? "page" : undefined}
        onClick={() => more.current?.hidePopover()}
      >
        <Icon name={page.icon} />
        {page.title}
        {page === home && troubled && <Mark tone="bad" label="Needs attention" />}
        {page.id === "settings" && unsavedMark}
      </a>
    );
  return (
    <header className="sidebar">
      <a className="brand" href="#/">
        <img src={logo} alt="" width="24" height="24" />
        rpdu2mqtt
      </a>
      {status && (
        <nav className="menu" aria-label="Pages">
          {entry(home)}
          {tabs.map((page) => entry(page, "phone-only"))}
          <button
            type="button"
            popoverTarget={moreId}
            aria-current={![home, ...tabs].some((page) => page === current) || undefined}
          >
            <Icon name="more" />
            More
            {unsavedMark}
          </button>
          <div ref={more} id={moreId} popover="auto">
            {groups.map(({ title, pages }) => {
              const open = pages.filter((page) => isOpenTo(page, access));
              const allTabs = open.every((page) => tabs.includes(page));
              return (
                open.length > 0 && (
                  <Fragment key={title}>
                    <p className={allTabs ? "menu-title desktop-only" : "menu-title"}>{title}</p>
                    {open.map((page) => entry(page, tabs.includes(page) ? "desktop-only" : undefined))}
                  </Fragment>
                )
              );
            })}
            <Account />
          </div>
        </nav>
      )}
      <div className="sidebar-foot">
        <span className="row">
          <span className="dot" data-tone={link.tone} />
          {link.text}
        </span>
        {status && (
          <span className="truncate desktop-only" title={status.version}>
            {status.showProjectLink ? (
              <a href="https://github.com/rpdu2mqtt/rpdu2mqtt" target="_blank" rel="noreferrer">
                Version {status.version}
              </a>
            ) : (
              `Version ${status.version}`
            )}
          </span>
        )}
        <ThemePicker />
      </div>
    </header>
  );
}
