import type { ReactNode } from "react";
import type { Access } from "../access";
import type { RouteName } from "../api";
import type { IconName } from "../components";
import { OutletsPage } from "../outlets";
import { OverviewPage } from "../overview";
import type { Route } from "../route";
import { onDemand } from "./onDemand";

export interface Page {
  /** The first part of its address. */
  id: string;
  title: string;
  icon: IconName;
  /** For the page of one outlet, device, node or owner, the entry of the menu that it belongs to. */
  parent?: Page;
  /** Who may open it. Without this, everyone who is signed in may. */
  allows?(access: Access): boolean;
  render(route: Route): ReactNode;
}

const calling = (route: RouteName) => (access: Access) => access.may(route);
const wholeRack = ({ limited }: Access) => !limited;

export const isOpenTo = (page: Page, access: Access) => page.allows?.(access) ?? true;

export const home: Page = { id: "overview", title: "Overview", icon: "overview", render: () => <OverviewPage /> };

const outlets: Page = {
  id: "outlets",
  title: "Outlets",
  icon: "outlets",
  render: (route) => <OutletsPage route={route} />,
};

const energy: Page = {
  id: "energy",
  title: "Energy",
  icon: "energy",
  render: ({ query }) => onDemand(({ EnergyPage }) => <EnergyPage query={query} />),
};

/** The pages that a phone's menu always shows. */
export const mainPages: Page[] = [
  home,
  outlets,
  {
    id: "equipment",
    title: "Equipment",
    icon: "equipment",
    render: (route) => onDemand(({ EquipmentPage }) => <EquipmentPage route={route} />),
  },
  {
    id: "flow",
    title: "Flow",
    icon: "flow",
    allows: calling("GetFlowDiagram"),
    render: ({ query }) => onDemand(({ FlowPage }) => <FlowPage query={query} />),
  },
  energy,
];

export const morePages: Page[] = [
  {
    id: "automations",
    title: "Automations",
    icon: "automations",
    allows: wholeRack,
    render: () => onDemand(({ AutomationsPage }) => <AutomationsPage />),
  },
  {
    id: "audit",
    title: "Audit",
    icon: "audit",
    render: (route) => onDemand(({ AuditPage }) => <AuditPage route={route} />),
  },
  {
    id: "paths",
    title: "Paths",
    icon: "paths",
    allows: calling("GetPaths"),
    render: ({ rest }) => onDemand(({ PathsPage }) => <PathsPage search={rest} />),
  },
  {
    id: "settings",
    title: "Settings",
    icon: "settings",
    allows: calling("GetSource"),
    render: ({ rest }) => onDemand(({ SettingsPage }) => <SettingsPage path={rest} />),
  },
  {
    id: "transfer",
    title: "Export and import",
    icon: "transfer",
    allows: calling("ExportYAML"),
    render: () => onDemand(({ TransferPage }) => <TransferPage />),
  },
  {
    id: "diagnostics",
    title: "Diagnostics",
    icon: "diagnostics",
    allows: calling("GetDiagnostics"),
    render: () => onDemand(({ DiagnosticsPage }) => <DiagnosticsPage />),
  },
];

export const pages: Page[] = [
  ...mainPages,
  ...morePages,
  {
    id: "outlet",
    title: "Outlet",
    icon: "outlets",
    parent: outlets,
    render: ({ rest }) => onDemand(({ OutletPage }) => <OutletPage path={rest} />),
  },
  {
    id: "node",
    title: "Node",
    icon: "energy",
    parent: energy,
    allows: wholeRack,
    render: ({ rest }) => onDemand(({ NodePage }) => <NodePage id={rest} />),
  },
  {
    id: "statement",
    title: "Statement",
    icon: "energy",
    parent: energy,
    render: (route) => onDemand(({ StatementPage }) => <StatementPage route={route} />),
  },
  {
    id: "device",
    title: "Device",
    icon: "overview",
    parent: home,
    allows: wholeRack,
    render: (route) => (route.rest ? onDemand(({ DevicePage }) => <DevicePage route={route} />) : <OverviewPage />),
  },
];
