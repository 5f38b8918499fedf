import { type GuiStatus, guiAccess } from "../../generated/ts/api";
import type { RouteName } from "./api";
import { currentStatus, useStatus } from "./live";

const roles = ["viewer", "operator", "admin"];

/** What the user may do. It only decides what the app shows: the bridge checks each request itself. */
export interface Access {
  may(route: RouteName): boolean;
  /** May switch outlets and equipment, and run automations. */
  operates: boolean;
  /** May change settings, on the bridge and on a PDU. */
  administers: boolean;
  /** Reaches only the equipment of some owners. */
  limited: boolean;
  /** May read about an owner. */
  reaches(owner: string): boolean;
}

/** Without a status, nothing is allowed. */
function accessOf(status?: GuiStatus): Access {
  const owners = status?.owners ?? [];
  const limited = owners.length > 0;
  function may(route: RouteName) {
    const { role, perOwner } = guiAccess[route];
    return roles.indexOf(status?.role ?? "") >= roles.indexOf(role) && (perOwner || !limited);
  }
  const reaches = (owner: string) => !limited || owners.includes(owner);
  return { may, operates: may("Control"), administers: may("SaveConfig"), limited, reaches };
}

export const useAccess = () => accessOf(useStatus());
export const currentAccess = () => accessOf(currentStatus());
