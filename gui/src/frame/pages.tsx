import type { ReactNode } from "react";
import type { Access } from "../access";
import type { RouteName } from "../api";
import type { PageInfo } from "../components";
import { OutletsPage } from "../outlets";
import { OverviewPage } from "../overview";
import type { Route } from "../route";
import { onDemand } from "./onDemand";

export interface Page extends PageInfo {
  /** Who may open it. Without this, everyone who is signed in may. */
  allows?(access: Access): boolean;
  render(route: Route): ReactNode;
}

const calling = (route: RouteName) => (access: Access) => access.may(route);
const wholeRack = ({ limited }: Access) => !limited;

export const isOpenTo = (page: Page, access: Access) => page.allows?.(access) ?? true;

export const home: Page = {
  id: "overview",
  title: "Overview",
  icon: "overview",
  purpose: "The power, load and health of the rack.",
  render: () => <OverviewPage />,
};

const outlets: Page = {
  id: "outlets",
  title: "Outlets",
  icon: "outlets",
  purpose: "What each outlet is doing now.",
  render: (route) => <OutletsPage route={route} />,
};

const equipment: Page = {
  id: "equipment",
  title: "Equipment",
  icon: "equipment",
  purpose: "What is plugged in, with all its cords.",
  render: (route) => onDemand(({ EquipmentPage }) => <EquipmentPage route={route} />),
};

const automations: Page = {
  id: "automations",
  title: "Automations",
  icon: "automations",
  purpose: "What the bridge does by itself, and when.",
  allows: wholeRack,
  render: () => onDemand(({ AutomationsPage }) => <AutomationsPage />),
};

const energy: Page = {
  id: "energy",
  title: "Energy",
  icon: "energy",
  purpose: "What was used in each month, and by what.",
  render: ({ query }) => onDemand(({ EnergyPage }) => <EnergyPage query={query} />),
};

const flow: Page = {
  id: "flow",
  title: "Energy flow",
  icon: "flow",
  purpose: "Where the power comes from, and where it goes.",
  allows: calling("GetFlowDiagram"),
  render: ({ query }) => onDemand(({ FlowPage }) => <FlowPage query={query} />),
};

const audit: Page = {
  id: "audit",
  title: "Audit",
  icon: "audit",
  purpose: "Who did what, and with which result.",
  render: (route) => onDemand(({ AuditPage }) => <AuditPage route={route} />),
};

const settings: Page = {
  id: "settings",
  title: "Settings",
  icon: "settings",
  purpose: "How the bridge is set up. A change applies once you save it.",
  allows: calling("GetSource"),
  render: ({ rest }) => onDemand(({ SettingsPage }) => <SettingsPage path={rest} />),
};

const transfer: Page = {
  id: "transfer",
  title: "Export and import",
  icon: "transfer",
  purpose: "The settings as text, to keep or to take to another bridge.",
  allows: calling("ExportYAML"),
  render: () => onDemand(({ TransferPage }) => <TransferPage />),
};

const paths: Page = {
  id: "paths",
  title: "Paths",
  icon: "paths",
  purpose: "The topics and metrics of each reading and outlet. Select one to copy it.",
  allows: calling("GetPaths"),
  render: ({ rest }) => onDemand(({ PathsPage }) => <PathsPage search={rest} />),
};

const diagnostics: Page = {
  id: "diagnostics",
  title: "Diagnostics",
  icon: "diagnostics",
  purpose: "What to look at when something does not work.",
  allows: calling("GetDiagnostics"),
  render: () => onDemand(({ DiagnosticsPage }) => <DiagnosticsPage />),
};

/** The menu, below the home page. */
export const groups = [
  { title: "Rack", pages: [outlets, equipment, automations] },
  { title: "Reports", pages: [energy, flow, audit] },
  { title: "Bridge", pages: [settings, transfer, paths, diagnostics] },
];

/** The pages that a phone's menu shows beside the home page. The others are under More. */
export const tabs = [outlets, equipment, energy];

export const pages: Page[] = [
  home,
  ...groups.flatMap(({ pages }) => pages),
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
