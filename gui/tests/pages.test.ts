import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { test } from "node:test";
import {
  assertAccessible,
  assertFits,
  assertWordsWhole,
  awaitWrites,
  defer,
  deviceId,
  eventually,
  open,
  openRack,
  outletRow,
  screenshot,
  setFault,
  smallPhone,
  startBridgeFrom,
  visit,
} from "./harness";

test("the overview shows power, phases and probes, and links a fault to its setting", async (t) => {
  const { page, pdu, broker } = await openRack(t, "", { flags: ["--model", "probes"] });
  const card = (name: string) => page.getByRole("region", { name });
  await card("Health").getByText("All working").waitFor();
  assert.match(await card("Total power").innerText(), /^[\d,]{3,} W$/m);
  assert.match(await card("Sensors").innerText(), /\d\.\d °[CF]/);
  await page.getByRole("row", { name: /Phase A.*\d\.\d\d A/ }).waitFor();
  await assertAccessible(page);
  await screenshot(page, "overview");

  await setFault(pdu, "html");
  await broker.stop();
  await card("Health")
    .getByText(/\d faults/)
    .waitFor();
  await eventually(async () => {
    const links = await card("Health").getByRole("link", { name: "Fix" }).all();
    const targets = await Promise.all(links.map((link) => link.getAttribute("href")));
    assert.deepEqual(targets.slice(0, 2), ["#/settings/MQTT", "#/settings/Pdus.default"]);
    assert.match(await card("Total power").innerText(), /^–$/m);
  });
  await assertAccessible(page);
  await screenshot(page, "overview-faults");
});

test("paths are those on the broker, and discovery is cleared and republished", async (t) => {
  const { page, pdu, broker } = await openRack(t, "paths", { permissions: ["clipboard-read", "clipboard-write"] });
  await page.getByRole("listitem").first().waitFor();
  await assertAccessible(page);
  await screenshot(page, "paths");
  await page.getByRole("searchbox").fill("NAS realPower");
  await page.getByText("1 row", { exact: true }).waitFor();
  await page.getByRole("button", { name: "rPDU2MQTT/" }).click();
  await page.getByText("Copied.").waitFor();
  const topic = await page.evaluate<string>("navigator.clipboard.readText()");
  await eventually(() => assert.ok(Number(broker.latest.get(topic)) > 0, topic));

  await page.getByRole("searchbox").fill("outlet 5 state");
  await page.reload();
  const command = await page.getByRole("button", { name: /\/set$/ }).innerText();
  const state = await page.getByRole("button", { name: /\/state$/ }).innerText();
  await page.getByText(/^Payload: on, off/).waitFor();
  await screenshot(page, "paths-commands");
  await broker.publish(command, "off");
  await awaitWrites(pdu, ["outlet 4: action=off"]);
  await eventually(() => assert.equal(broker.latest.get(state), "off"));

  const announced = (want: boolean) =>
    eventually(() =>
      assert.equal(Boolean(broker.latest.get(`homeassistant/device/rPDU2MQTT_${deviceId}/config`)), want),
    );
  await announced(true);
  await page.getByRole("button", { name: "Clear discovery" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Clear" }).click();
  await announced(false);
  await page.getByRole("button", { name: "Republish discovery" }).click();
  await announced(true);
  await page.getByRole("link", { name: "Diagnostics" }).click();
  await page.getByRole("row", { name: /Clear discovery.*admin.*Accepted/ }).waitFor();
  await page.getByRole("row", { name: /Republish discovery.*admin.*Accepted/ }).waitFor();
});

test("a restart exits with 75, and the page is stale until the bridge is back", async (t) => {
  const { page, bridge } = await openRack(t, "diagnostics", { expectErrors: /net::ERR_|status of 503/ });
  await page.getByText(bridge.configPath).first().waitFor();
  await page.getByRole("region", { name: "Age of the readings" }).getByText("Current", { exact: true }).waitFor();
  await page.getByText("Connected to the broker").waitFor();
  await assertAccessible(page);
  await screenshot(page, "diagnostics");

  await page.getByRole("button", { name: "Restart the bridge" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Restart" }).click();
  await eventually(() => assert.equal(bridge.exitCode(), 75));
  await page.getByText("The bridge is not answering.").waitFor();
  await page.getByRole("link", { name: "Outlets" }).click();
  await outletRow(page, "NAS").getByRole("cell", { name: "Stale" }).waitFor();

  await startBridgeFrom(t, readFileSync(bridge.configPath, "utf8"), bridge.config.Gui.Port);
  await outletRow(page, "NAS").getByRole("cell", { name: "On", exact: true }).waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("every page fits a phone, warns of open access and keeps the chosen theme", async (t) => {
  const flags = ["--model", "oneview", "--members", "1"];
  const { page } = await openRack(t, "", { flags, viewport: smallPhone, sections: { Gui: { AuthType: "None" } } });
  const signs = {
    Overview: "Largest loads",
    Outlets: "GPU Node",
    Equipment: "No equipment yet",
    "Energy flow": "Power now",
    Energy: "Consumers",
    Automations: "No automations yet",
    Audit: "First day",
    Paths: "realPower",
    Settings: "Home Assistant",
    Export: "config.yaml",
    Diagnostics: "Recent log",
  };
  for (const [name, sign] of Object.entries(signs)) {
    await visit(page, name);
    await page.getByText(sign).first().waitFor();
    await page.getByText("Sign-in is off.").first().waitFor();
    await screenshot(page, `cluster-${name}`);
    await assertFits(page);
    await assertWordsWhole(page);
    await assertAccessible(page);
  }
  const background = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
  const light = await background();
  await page.getByRole("button", { name: "Dark theme" }).click();
  await page.reload();
  await page.getByRole("button", { name: "Dark theme", pressed: true }).waitFor();
  assert.notEqual(await background(), light);
});

test("the app works behind a proxy that strips a path prefix", async (t) => {
  const { bridge, pdu } = await openRack(t, "");
  const proxy = createServer((incoming, outgoing) => {
    const { url = "", method, headers } = incoming;
    if (!url.startsWith("/rack/")) return void outgoing.writeHead(404).end();
    const forwarded = request(bridge.url + url.slice("/rack/".length), { method, headers }, (reply) => {
      reply.pipe(outgoing.writeHead(reply.statusCode ?? 502, reply.headers));
    });
    incoming.pipe(forwarded.on("error", () => outgoing.destroy()));
    outgoing.on("close", () => forwarded.destroy());
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  defer(t, () => proxy.close().closeAllConnections());

  const page = await open(t, `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/rack/#/outlets`);
  await outletRow(page, "NAS").getByRole("switch").click();
  await page.getByRole("dialog").getByRole("button", { name: "Turn off" }).click();
  await awaitWrites(pdu, ["outlet 4: action=off"]);
});
