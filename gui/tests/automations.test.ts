import assert from "node:assert/strict";
import { test } from "node:test";
import { assertPresentable, awaitWrites, card, onBothFeeds, openFeeds, visit, writesTo } from "./harness";
import { button, input, inspect } from "./harness/settings";

const markup = "<img src=x> & Co";
const off = { Equipment: "db", Action: "off" };
const sections = {
  Equipment: { db: { Name: markup, Outlets: onBothFeeds(5) } },
  Automations: {
    shed: { Steps: [off, { Wait: 3600 }, { Notify: "<b>done" }] },
    night: { When: { Schedule: { Cron: "0 22 29 2 *", TimeZone: "UTC" } }, Steps: [off], ObserveOnly: true },
  },
};

test("an automation is run after a question, shows its step, and is cancelled", async (t) => {
  const { page, a, b, bridge } = await openFeeds(t, "equipment", sections, { expectErrors: /net::ERR_|status of 503/ });
  await card(page, markup).getByText("Redundant", { exact: true }).waitFor();
  await visit(page, "Automations");
  const shed = card(page, "shed");
  await shed.getByText("<b>done").waitFor();
  await button(page, "Run shed").click();
  await inspect(page, "automations-confirm");
  assert.deepEqual(await writesTo(a), []);
  await button(page, "Run").click();
  await shed.locator("li:nth-child(2)[aria-current=step]").waitFor();
  for (const pdu of [a, b]) await awaitWrites(pdu, ["outlet 4: action=off"]);
  await shed.getByRole("link", { name: markup }).waitFor();
  assert.match(await shed.innerText(), /Why: A user of the web interface asked for it/);
  await assertPresentable(page, "automations");

  await button(page, "Cancel shed").click();
  await shed.getByText("It was cancelled at step 2").waitFor();
  await shed.getByRole("link", { name: "Audit trail" }).click();
  await page.getByText("Only the automation shed").waitFor();
  await page.getByRole("row", { name: /Cancel the run shed automation admin · Web interface/ }).waitFor();
  await assertPresentable(page, "audit-automation");
  await button(page, "Clear the filters").click();
  await page.getByLabel("Source").selectOption("Automation");
  await page.getByRole("row", { name: /Turn off .+ equipment shed · Automation/ }).waitFor();
  assert.equal(await page.getByRole("row", { name: /· Web interface/ }).count(), 0);

  await visit(page, "Diagnostics");
  await page.getByRole("row", { name: /Cancel the run shed automation/ }).waitFor();

  await visit(page, "Automations");
  await bridge.stop();
  await shed.getByText("Last known").waitFor();
  assert.ok(await button(page, "Run shed").isDisabled());
});

test("a schedule shows its next run, is paused and resumed, and only observes", async (t) => {
  const { page, a } = await openFeeds(t, "automations", sections, { timezoneId: "UTC" });
  const night = card(page, "night");
  await night.getByText(/^Feb 29, \d{4}, 10:00:00\sPM$/).waitFor();
  await night.getByText("Observe only").waitFor();
  await button(page, "Pause night").click();
  await night.getByText("Paused", { exact: true }).first().waitFor();
  await button(page, "Resume night").click();
  await button(page, "Pause night").waitFor();

  await button(page, "Run night").click();
  await page.getByRole("dialog").getByText("It only reports what it would do.").waitFor();
  await button(page, "Run").click();
  await night.getByText("Observed", { exact: true }).waitFor();
  assert.deepEqual(await writesTo(a), []);
  await night.getByRole("link", { name: "Settings of night" }).click();
  assert.equal(await input(page, "Automations.night.When.Schedule.Cron").inputValue(), "0 22 29 2 *");
});
