// All but Overview and Outlets. They are one file of the bundle, which loads when the first of them is opened.
export { AuditPage } from "../audit";
export { AutomationsPage } from "../automations";
export { DevicePage } from "../details/DevicePage";
export { NodePage } from "../details/NodePage";
export { OutletPage } from "../details/OutletPage";
export { DiagnosticsPage } from "../diagnostics";
export { EnergyPage } from "../energy";
export { StatementPage } from "../energy/Statement";
export { EquipmentPage } from "../equipment";
export { FlowPage } from "../flow";
export { OwnerOverview } from "../overview/OwnerOverview";
export { PathsPage } from "../paths";
export { SettingsPage, SetupGuide } from "../settings";
export { TransferPage } from "../transfer";
