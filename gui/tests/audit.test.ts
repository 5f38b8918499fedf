import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import {
  assertPresentable,
  awaitWrites,
  card,
  deviceId,
  eventually,
  login,
  openRack,
  outletRow,
  startBridgeFrom,
  visit,
} from "./harness";
import { button, input, save } from "./harness/settings";

const rows = (page: Page) => page.locator(".records tbody tr:visible");
const awaitRows = (page: Page, count: number) => eventually(async () => assert.equal(await rows(page).count(), count));

test("commands, sign-ins and changes of settings can be found, also after a restart", async (t) => {
  const { page, pdu, bridge } = await openRack(t, "outlets", { expectErrors: /net::ERR_|status of 503/ });
  await outletRow(page, "NAS").getByRole("switch").click();
  await page.getByRole("dialog").getByRole("button", { name: "Turn off" }).click();
  await awaitWrites(pdu, ["outlet 4: action=off"]);
  await fetch(`${bridge.url}api/status`, { headers: { Authorization: `Basic ${btoa("admin:wrong")}` } });
  await page.goto(`${bridge.url}#/settings/Tariff`);
  await input(page, "Tariff.Price").fill("0.3");
  await save(page);

  await bridge.stop();
  await startBridgeFrom(t, readFileSync(bridge.configPath, "utf8"), bridge.config.Gui.Port, {
    RPDU2MQTT_DATA_DIRECTORY: dirname(bridge.configPath),
  });
  await visit(page, "Audit");
  await page.getByRole("row", { name: /Change settings Tariff\.Price admin · Web interface Accepted/ }).waitFor();
  await page.getByRole("row", { name: /Sign in.*Refused/ }).waitFor();
  await assertPresentable(page, "audit");

  await page.getByRole("searchbox").fill("nas ADMIN");
  await awaitRows(page, 1);
  await page.getByLabel("Result").selectOption("Refused");
  await page.getByText("Nothing matches.").waitFor();
  await button(page, "Clear the filters").click();
  await page.getByLabel("Kind").selectOption("Commands");
  await page.reload();
  await awaitRows(page, 1);

  const today = new Date().toLocaleDateString("sv"); // which writes 2026-11-30
  await page.getByLabel("Last day").fill("2020-01-01");
  await page.getByText("Nothing matches.").waitFor();
  await page.getByLabel("Last day").fill(today);
  await page.getByRole("link", { name: "NAS" }).click();
  await card(page, "Commands")
    .getByRole("row", { name: /Turn off.*admin.*Accepted/ })
    .waitFor();
  await page.goto(`${bridge.url}#/outlet/${deviceId}/1`);
  await page.getByText("No command has been recorded.").waitFor();
});

test("a long trail is shown a page at a time", async (t) => {
  const { page, bridge } = await openRack(t, "outlets");
  await outletRow(page, "NAS").waitFor();
  const headers = {
    Authorization: `Basic ${btoa(`${login.username}:${login.password}`)}`,
    "Content-Type": "application/json",
  };
  const labels = Array.from({ length: 55 }, (_, i) => `<i>${i}`);
  for (const value of labels) {
    const body = JSON.stringify({
      instance: "default",
      target: "outlet",
      device: deviceId,
      number: 1,
      action: "label",
      value,
    });
    await fetch(`${bridge.url}api/control`, { method: "POST", headers, body });
  }
  const newestFirst = labels.toReversed().map((label) => `Set “Label” to “${label}”`);
  const awaitActions = (want: string[]) =>
    eventually(async () => assert.deepEqual(await rows(page).locator("strong").allInnerTexts(), want));

  await page.goto(`${bridge.url}#/outlet/${deviceId}/1`);
  await awaitActions(newestFirst.slice(0, 10));
  await page.getByRole("link", { name: "Search them" }).click();
  await page.getByText("Only outlet 1 on").waitFor();
  await awaitActions(newestFirst.slice(0, 50));
  await button(page, "Next page").click();
  await awaitActions(newestFirst.slice(50));
  assert.ok(await button(page, "Next page").isDisabled());
  await button(page, "Previous page").click();
  await awaitActions(newestFirst.slice(0, 50));
  await button(page, "Next page").click();
  await page.getByLabel("Source").selectOption("Web interface");
  await awaitActions(newestFirst.slice(0, 50));
});
