import type { Config } from "../../../generated/ts/model";

/** The scheme that the web interface is served with under a configuration. */
export const schemeOf = ({ Gui }: Config) => (Gui?.Tls?.CertFile ? "https" : "http");
