import assert from "node:assert/strict";
import { pbkdf2Sync, randomBytes } from "node:crypto";
import { userInfo } from "node:os";
import type { TestContext } from "node:test";
import mqtt from "mqtt";
import { defer, eventually, freePort, run, tempFile } from "./process";

const host = "127.0.0.1";

export function binary(): string {
  assert.ok(
    process.env.RPDU2MQTT_BINARY,
    "set RPDU2MQTT_BINARY, or run these tests with `go test ./tools/test/browser`",
  );
  return process.env.RPDU2MQTT_BINARY;
}

export type Broker = Awaited<ReturnType<typeof startBroker>>;

/** The one login that the broker knows. It takes anonymous clients too. */
export const brokerLogin = { Username: "me", Password: "broker-secret" };

function passwordFile(t: TestContext): string {
  const salt = randomBytes(12);
  const hash = pbkdf2Sync(brokerLogin.Password, salt, 101, 64, "sha512");
  return tempFile(
    t,
    "passwords",
    `${brokerLogin.Username}:$7$101$${salt.toString("base64")}$${hash.toString("base64")}\n`,
  );
}

/** Starts Mosquitto, and a subscriber to everything. */
export async function startBroker(t: TestContext) {
  const port = await freePort();
  const logins = `user ${userInfo().username}\npassword_file ${passwordFile(t)}\nallow_anonymous true\n`;
  const config = tempFile(t, "mosquitto.conf", `listener ${port} ${host}\n${logins}`);
  const { stop } = run(t, process.env.MOSQUITTO ?? "mosquitto", ["-c", config]);
  const client = await eventually(() => mqtt.connectAsync(`mqtt://${host}:${port}`, { reconnectPeriod: 0 }, false));
  defer(t, () => client.endAsync(true));
  /** The newest payload of each topic. */
  const latest = new Map<string, string>();
  client.on("message", (topic, payload) => latest.set(topic, payload.toString()));
  await client.subscribeAsync("#");
  return { host, port, latest, stop, publish: (topic: string, payload: string) => client.publishAsync(topic, payload) };
}

export type Pdu = Awaited<ReturnType<typeof startPdu>>;

/** Starts `rpdu2mqtt simulate` with the given flags. */
export async function startPdu(t: TestContext, ...flags: string[]) {
  const credentials = { Username: "tester", Password: "pdu-secret" };
  const login = ["--username", credentials.Username, "--password", credentials.Password];
  const { output, stop } = run(t, binary(), ["simulate", "--listen", host, ...login, ...flags]);
  const url = await eventually(() => /^(http\S+)\n/.exec(output())?.[1] ?? assert.fail(`no URL in: ${output()}`));
  const port = Number(new URL(url).port);
  /** Its entry under Pdus, with control on. */
  const settings = {
    Connection: { Host: host, Port: port },
    Credentials: credentials,
    PollInterval: 1,
    ActionsEnabled: true,
  };
  return { url, host, port, credentials, settings, stop };
}

/** Starts a simulated SNMP device. `url` is where it takes /sim requests. */
export async function startAgent(t: TestContext, ...flags: string[]) {
  const { output } = run(t, binary(), ["simulate", "--listen", host, ...flags]);
  const address = await eventually(() => /^(snmp:\S+)\n/.exec(output())?.[1] ?? assert.fail(`no URL in: ${output()}`));
  const settings = {
    Connection: { Host: address },
    Snmp: { WriteCommunity: "private" },
    PollInterval: 1,
    ActionsEnabled: true,
  };
  return { address, url: address.replace("snmp:", "http:"), settings };
}

/** A config with discovery and metrics on. The PDUs are the instances "default", "pdu2" and so on. */
export function configFor(broker: Broker, ...pdus: Pdu[]) {
  return {
    MQTT: { Connection: { Host: broker.host, Port: broker.port } },
    Pdus: Object.fromEntries(pdus.map((pdu, i) => [i === 0 ? "default" : `pdu${i + 1}`, pdu.settings])),
    HomeAssistant: { DiscoveryEnabled: true },
    Prometheus: { Exporter: true },
  };
}

export const login = { username: "admin", password: "gui-secret" };

type Sections = Record<string, object>;

/** Starts the bridge with the GUI on, behind `login`, and every listener on a free port. */
export async function startBridge(t: TestContext, sections: Sections, env: Record<string, string> = {}) {
  const config = {
    ...sections,
    Gui: { Enabled: true, Password: login.password, ...sections.Gui, Port: await freePort() },
    Health: { ...sections.Health, Port: await freePort() },
    Prometheus: { ...sections.Prometheus, Port: await freePort() },
  };
  // One block-style line per section keeps the file YAML without a library for it.
  const lines = Object.entries(config).map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`);
  return { ...(await startBridgeFrom(t, lines.join(""), config.Gui.Port, env)), config };
}

/** Starts `rpdu2mqtt demo`, which has simulated history and no sign-in, and returns the address of its GUI. */
export async function startDemo(t: TestContext): Promise<string> {
  const ports = ["gui", "api", "mqtt", "metrics", "health"].map((name) => `--${name}-port=0`);
  const demo = run(t, binary(), ["demo", ...ports]);
  const url = await eventually(() => /Open +(\S+)\n/.exec(demo.output())?.[1] ?? assert.fail(demo.output()));
  await eventually(async () => {
    const reply = await fetch(url).catch(() => assert.fail(`no GUI: ${demo.output()}`)); // it opens before its settings apply
    assert.ok(reply.ok, `${reply.status} ${await reply.text()}\n${demo.output()}`);
  });
  return url;
}

/** Changes sections of the config of a bridge that has no sign-in. */
export async function reconfigure(url: string, change: (config: Sections) => Sections) {
  const config = await (await fetch(`${url}api/config`)).json();
  const body = JSON.stringify({ ...config, ...change(config) });
  const saved = await fetch(`${url}api/config`, {
    method: "POST",
    body,
    headers: { "Content-Type": "application/json" },
  });
  assert.ok(saved.ok, await saved.text());
}

/** Starts the bridge on a config file as given, and waits for its GUI on port. */
export async function startBridgeFrom(t: TestContext, yaml: string, port: number, env: Record<string, string> = {}) {
  const configPath = tempFile(t, "config.yaml", yaml);
  const bridge = run(t, binary(), ["--config", configPath], { RPDU2MQTT_BIND_ADDRESS: host, ...env });
  const url = `http://${host}:${port}/`;
  await eventually(() => fetch(url, { redirect: "manual" }).catch(() => assert.fail(`no GUI: ${bridge.output()}`)));
  return { ...bridge, url, configPath };
}
