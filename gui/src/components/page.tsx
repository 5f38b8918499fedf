import { createContext, type ReactNode, use } from "react";
import { Icon, type IconName } from "./Icon";
import { useWaitingText } from "./Loaded";
import { Card } from "./surfaces";

/** What the menu, the header and the empty state of a page say about it. */
export interface PageInfo {
  /** The first part of its address. */
  id: string;
  title: string;
  icon: IconName;
  /** One sentence on what it is for. */
  purpose?: string;
  /** For the page of one outlet, device, node or owner, the entry of the menu that it belongs to. */
  parent?: PageInfo;
}

export const CurrentPage = createContext<PageInfo>({ id: "", title: "", icon: "info" });

/** The current page's title and purpose, unless others are given, with its actions as children. */
export function PageHeader({ title, lead, children }: { title?: string; lead?: ReactNode; children?: ReactNode }) {
  const page = use(CurrentPage);
  const below = lead ?? page.purpose;
  return (
    <header className="page-header">
      <div>
        {page.parent && (
          <a className="page-parent small" href={`#/${page.parent.id}`}>
            <Icon name="left" size={12} /> Back to {page.parent.title}
          </a>
        )}
        <h1>{title ?? page.title}</h1>
        {below && <p className="muted">{below}</p>}
      </div>
      {children && <div className="row">{children}</div>}
    </header>
  );
}

/** Stands for a page whose data has not come yet. */
export function PageLoading() {
  return (
    <>
      <PageHeader />
      <p className="empty">{useWaitingText()}</p>
    </>
  );
}

interface EmptyStateProps {
  title: string;
  /** The next step. Leave out one that the user's role does not allow. */
  action?: ReactNode;
  /** What would be here, and how it gets here. */
  children: ReactNode;
}

/** Takes the place of a page's content. */
export function EmptyState({ title, action, children }: EmptyStateProps) {
  return (
    <Card>
      <div className="empty-state">
        <Icon name={use(CurrentPage).icon} size={22} />
        <h2>{title}</h2>
        <p className="breakable muted">{children}</p>
        {action && <div className="row">{action}</div>}
      </div>
    </Card>
  );
}
