import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import {
  assertAccessible,
  assertFits,
  card,
  configFor,
  desktop,
  eventually,
  open,
  openRack,
  phone,
  screenshot,
  startBridge,
  startBroker,
  startDemo,
  storedSection,
  visit,
} from "./harness";
import { button, input, inspect, save, setting } from "./harness/settings";

/** The flow answers 404 until a PDU has been read. */
const expectErrors = /status of 404/;

const drawn = (page: Page, id: string) => page.locator(`[data-node="${id}"]`);
const row = (page: Page, name: string) =>
  page.getByRole("row").filter({ has: page.getByRole("rowheader").getByText(name, { exact: true }) });
const unfold = (page: Page, name: RegExp) => page.getByRole("button", { name, expanded: false }).click();

/** The diagram cuts long labels short, which assertPresentable would refuse. */
async function inspectAtBothWidths(page: Page, name: string) {
  await screenshot(page, name);
  for (const size of [phone, desktop]) {
    await page.setViewportSize(size);
    await assertFits(page);
    await assertAccessible(page);
  }
}

test("without settings, the flow has the PDUs, whose outlets unfold", async (t) => {
  const { page } = await openRack(t, "flow", { flags: ["--model", "oneview", "--members", "3"], expectErrors });
  const pdus = card(page, "Diagram").getByRole("button");
  const outlets = page.locator("[data-node^=outlet]");
  await page.getByRole("link", { name: "add nodes and links" }).waitFor();
  await eventually(async () => assert.ok((await pdus.count()) > 2));
  assert.equal(await outlets.count(), 0);
  await pdus.first().press("Enter");
  await outlets.getByText("NAS").waitFor();
  assert.match(await row(page, "NAS").first().innerText(), /\d W\s+Measured/);
  await inspectAtBothWidths(page, "flow-plain");
  await pdus.first().click();
  await outlets.first().waitFor({ state: "detached" });
});

test("a flow without a PDU is live, and says how each value is known", async (t) => {
  const broker = await startBroker(t);
  const markup = "<img src=x> & Shed";
  const EnergyFlow = {
    Nodes: [
      { Id: "solar", Label: "Solar", Kind: "solar", Sources: [{ Topic: "solar" }] },
      { Id: "battery", Label: "Battery", Kind: "battery", Sources: [{ Topic: "battery", Direction: "split" }] },
      { Id: "grid", Label: "Grid", Kind: "grid", Mode: "residual" },
      { Id: "panel", Label: "Panel", Kind: "panel", Value: 1000 },
      { Id: "oven", Label: "Oven", Value: 600 },
      { Id: "shed", Label: markup, Value: 100 },
      { Id: "pump", Label: "Pump", Value: 150 },
      { Id: "motor", Label: "Motor", Value: 150 },
      { Id: "well", Label: "Well", Sources: [{ Topic: "silent" }] },
      { Id: "light", Label: "Light" },
      { Id: "secret", Label: "Secret", Value: 5, Hidden: true },
    ],
    Links: [
      "solar panel",
      "battery panel",
      "grid panel",
      "panel oven",
      "panel shed",
      "shed pump",
      "pump motor",
      "well light",
      "panel nowhere",
    ]
      .map((ends) => ends.split(" "))
      .map(([From, To]) => ({ From, To })),
  };
  const bridge = await startBridge(t, { ...configFor(broker), EnergyFlow });
  const page = await open(t, bridge.url, { expectErrors: /status of 404|net::ERR_/ });
  await page.getByRole("link", { name: "energy flow", exact: true }).click();
  await drawn(page, "solar").getByText("unknown").waitFor();
  await eventually(async () => {
    await Promise.all([broker.publish("solar", "400"), broker.publish("battery", "-50")]);
    assert.match(await row(page, "Solar").innerText(), /400 W\s+Measured/);
    assert.match(await row(page, "Battery (charging)").innerText(), /50 W\s+Measured, flows back/);
  });
  await drawn(page, "grid").filter({ hasText: "600 W inferred" }).waitFor();
  assert.match(await row(page, "Well").innerText(), /–\s+Unknown/);
  await drawn(page, "shed").getByText(markup).waitFor();
  await card(page, "Unaccounted for")
    .getByRole("listitem")
    .filter({ hasText: /^Panel passes on.*\d W$/ })
    .waitFor();
  await card(page, "Unaccounted for")
    .getByRole("listitem")
    .filter({ hasText: /^Pump sends out more.*\D50 W$/ })
    .waitFor();
  await page.getByRole("list", { name: "Problems" }).getByText("nowhere").waitFor();
  assert.equal(await page.getByText("Secret").count(), 0);
  await inspectAtBothWidths(page, "flow-marks");

  await bridge.stop();
  await page.getByText("Not shown while the bridge is out of reach.").waitFor();
  assert.equal(await drawn(page, "solar").isVisible(), false);
});

test("the demo has the energy of a period, and its nodes are not added up", async (t) => {
  const page = await open(t, `${await startDemo(t)}#/flow`, { expectErrors });
  await drawn(page, "solar")
    .getByText(/\d k?W/)
    .waitFor();
  await inspectAtBothWidths(page, "flow-demo");
  await button(page, "Energy").click();
  await page.getByLabel("Period").selectOption("Yesterday");
  await card(page, "Energy: yesterday")
    .locator("[data-node^=pdu]")
    .getByText(/\d kWh/)
    .first()
    .waitFor();
  await screenshot(page, "flow-energy");

  await visit(page, "Energy");
  await button(page, "Nodes").click();
  await page.getByText(/^\d+ nodes? · Not added up/).waitFor();
  await inspectAtBothWidths(page, "energy-nodes");
  await page.getByRole("link", { name: "Solar" }).click();
  await page.getByRole("heading", { name: "Solar", level: 1 }).waitFor();
  await page.locator(".chart canvas").first().waitFor();
  await inspect(page, "node");
});

test("settings that were written loosely are shown, and a save changes only what was edited", async (t) => {
  const solar = {
    id: "solar",
    label: "Roof",
    KIND: "Solar",
    Value: "250",
    Hidden: "no",
    StorageKwh: 5,
    Tags: { not: "a list" },
    sources: [{ type: "Modbus", connection: "inverter", Register: "12", Scale: "many" }],
  };
  const EnergyFlow = { Nodes: [solar, "stray"], Links: "none yet", Sites: [{ Id: "home" }] };
  const { page, bridge } = await openRack(t, "settings/EnergyFlow", { sections: { EnergyFlow }, expectErrors });
  const before = readFileSync(bridge.configPath, "utf8");
  await unfold(page, /^Node 1 solar · Roof/);
  await unfold(page, /^Source 1 Modbus/i);
  const shown = ["Kind", "Value", "Sources.0.Type", "Sources.0.Register", "Sources.0.Scale"];
  const values = await Promise.all(shown.map((key) => input(page, `EnergyFlow.Nodes.0.${key}`).inputValue()));
  assert.deepEqual(values, ["solar", "250", "modbus", "12", "many"]);
  await setting(page, "EnergyFlow.Nodes.0.Tags").getByText('{"not":"a list"}').waitFor();
  await setting(page, "EnergyFlow.Links").getByText("This should be a list.").waitFor();
  await page.getByText("No unsaved changes").waitFor();
  await inspectAtBothWidths(page, "flow-settings-loose");

  await input(page, "EnergyFlow.Nodes.0.Label").fill("Garage");
  await save(page);
  const written = (text: string) => text.replace(/["\s]/g, "");
  assert.equal(written(readFileSync(bridge.configPath, "utf8")), written(before.replace("Roof", "Garage")));
});

test("a link is made with the pickers, and a source is tested before it is saved", async (t) => {
  const { page, bridge, broker } = await openRack(t, "flow", { expectErrors });
  await row(page, "NAS").waitFor();
  await page.getByRole("link", { name: "add nodes and links" }).click();
  await button(page, "Add Node").click();
  await input(page, "EnergyFlow.Nodes.0.Id").fill("ups");
  await input(page, "EnergyFlow.Nodes.0.Label").fill("Small UPS");
  await button(page, "Add Source").click();
  await input(page, "EnergyFlow.Nodes.0.Sources.0.Topic").fill("ups/watts");
  await button(page, "Test source").click();
  await eventually(async () => {
    await broker.publish("ups/watts", "321");
    assert.match(await page.locator(".tester").innerText(), /321 W/);
  });

  const offered = (path: string, label: string) =>
    setting(page, path).locator(`option[label^="${label}"]`).getAttribute("value");
  await button(page, "Add Link").click();
  const [From, To] = [
    await offered("EnergyFlow.Links.0.From", "Small UPS"),
    await offered("EnergyFlow.Links.0.To", "NAS on "),
  ];
  assert.ok(From && To);
  await input(page, "EnergyFlow.Links.0.From").fill(From);
  await input(page, "EnergyFlow.Links.0.To").fill(To);
  await button(page, "Add Group").click();
  await input(page, "EnergyFlow.Groups.0.Id").fill("backed");
  await input(page, "EnergyFlow.Groups.0.Members").fill(To);
  await button(page, "Add to Members").click();
  await setting(page, "EnergyFlow.Groups.0.Members")
    .getByText(/^NAS on /)
    .waitFor();
  await inspectAtBothWidths(page, "flow-settings");
  await save(page);
  assert.deepEqual(await storedSection(bridge, "EnergyFlow"), {
    Nodes: [{ Id: "ups", Label: "Small UPS", Sources: [{ Topic: "ups/watts" }] }],
    Links: [{ From: "ups", To }],
    Groups: [{ Id: "backed", Members: [To] }],
  });
  await visit(page, "Energy flow");
  await row(page, "NAS").getByText("Small UPS").waitFor();
  assert.notEqual(await row(page, "NAS").locator(".mono").innerText(), To, "the link should hold the stable ID");
});
