import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import {
  assertPresentable,
  awaitWrites,
  card,
  deviceId,
  eventually,
  onBothFeeds,
  openFeeds,
  openRack,
  outletRow,
  setFault,
  storedSection,
  visit,
  writesTo,
} from "./harness";
import { button, confirmSave, input, inspect, review } from "./harness/settings";

const markup = "<img src=x> & Co";
const dialog = (page: Page) => page.getByRole("dialog");
const outletBox = (page: Page, name: RegExp) => dialog(page).getByRole("checkbox", { name });

test("equipment is switched as one after a question, and shows its cords on every page", async (t) => {
  const Equipment = { db: { Name: markup, Owner: "<b>acme", Outlets: onBothFeeds(5), OffSeconds: 600 } };
  const { page, a, b } = await openFeeds(t, "equipment", { Equipment });
  const db = card(page, markup);
  await db.getByText("Redundant", { exact: true }).waitFor();
  await db.getByText("kWh").waitFor();
  assert.match(await db.innerText(), /Power\s+\d+ W\s+Energy\s+[\d,.]+ kWh\s+Owner\s+<b>acme/);
  await assertPresentable(page, "equipment");

  await button(page, `Reboot ${markup}`).click();
  await dialog(page).getByText("It returns 600 s after").waitFor();
  await inspect(page, "equipment-confirm");
  assert.deepEqual(await writesTo(a), []);
  await dialog(page).getByRole("button", { name: "Reboot" }).click();
  await db.getByText("The reboot began on").waitFor();
  for (const pdu of [a, b]) await awaitWrites(pdu, ["outlet 4: action=off"]);
  await eventually(async () =>
    assert.equal(await button(page, `Turn off ${markup}`).getAttribute("title"), "It is being rebooted"),
  );
  await button(page, `Turn on ${markup}`).click();
  await db.getByText("Redundant", { exact: true }).waitFor();
  await db.getByText("Rebooting").waitFor({ state: "detached" });

  await db.getByRole("link", { name: "Audit trail" }).click();
  await page.getByText("Only the equipment db").waitFor();
  await page.getByRole("row", { name: /Reboot .+ equipment admin · Web interface Accepted/ }).waitFor();
  await page.getByRole("row", { name: /Finish a reboot .+ has power again/ }).waitFor();
  await assertPresentable(page, "audit-equipment");

  await visit(page, "Outlets");
  await page.getByRole("searchbox").fill("& co");
  await page.getByText("2 outlets").waitFor();
  await assertPresentable(page, "outlets-equipment");
  await outletRow(page, "NAS").first().getByRole("switch").click();
  await dialog(page).getByText(`${markup}, which has another cord that is on`).waitFor();
  await dialog(page).getByRole("button", { name: "Turn off" }).click();
  await outletRow(page, "NAS").first().getByRole("link", { name: markup }).click();
  await db.getByText("Partly on").waitFor();
  await db.getByText("Not redundant").waitFor();
});

test("the buttons say why they would be refused, and what is unknown is not shown as a reading", async (t) => {
  const { page, a, b, bridge } = await openFeeds(
    t,
    "equipment",
    {
      Equipment: {
        router: { Outlets: [{ Pdu: "a", Outlet: 1 }], FeedsNetwork: true },
        locked: { Outlets: onBothFeeds(2), Protected: true },
        db: { Outlets: onBothFeeds(5) },
        typo: { Outlets: [{ Pdu: "a", Outlet: 99 }] },
      },
      Overrides: { Devices: { [deviceId]: { Outlets: { 2: { Locked: true } } } } },
    },
    { expectErrors: /net::ERR_|status of 503/ },
  );
  async function assertRefused(name: string, why: RegExp) {
    await eventually(async () => assert.match((await button(page, name).getAttribute("title")) ?? "", why));
    await button(page, name).click({ force: true });
    await page.locator(".toasts").getByText(why).waitFor();
    await button(page, "Dismiss").click();
    assert.equal(await dialog(page).count(), 0);
  }
  await card(page, "typo").getByText("Pdus.a reports no outlet 99.").waitFor();
  await assertRefused("Turn off router", /The bridge depends on it, and/);
  await assertRefused("Reboot locked", /Outlet 2 on .+ is locked/);
  await assertRefused("Turn on typo", /Outlet 99 on .+ is not reported/);

  await button(page, "Turn off db").click();
  await setFault(b, "html");
  await dialog(page).getByText("has no current readings").waitFor();
  assert.ok(await dialog(page).getByRole("button", { name: "Turn off" }).isDisabled());
  await button(page, "Cancel").click();
  assert.match(
    await card(page, "db").innerText(),
    /Unknown\s+Not redundant\s+Power\s+–\s+Energy\s+–.+Pdus\.b is not answering/s,
  );
  await assertPresentable(page, "equipment-faults");
  assert.deepEqual(await writesTo(a), []);

  await button(page, "Reboot router").click();
  await dialog(page).getByRole("button", { name: "Reboot" }).click();
  await awaitWrites(a, ["outlet 0: action=reboot"]);

  await bridge.stop();
  await page.getByText("The bridge is not answering.").waitFor();
  assert.doesNotMatch(await page.locator(".cards").innerText(), /\d W|Redundant|Rebooting/);
});

test("a reboot that leaves the power off is an alarm here and on the Overview", async (t) => {
  const { page, a } = await openFeeds(t, "equipment", {
    Equipment: { nas: { Outlets: [{ Pdu: "a", Outlet: 5 }], OffSeconds: 5 } },
  });
  await card(page, "nas").getByText(/\d W/).first().waitFor();
  await button(page, "Reboot nas").click();
  await dialog(page).getByRole("button", { name: "Reboot" }).click();
  await awaitWrites(a, ["outlet 4: action=off"]);
  await setFault(a, "html");
  await card(page, "nas").getByRole("alert").getByText("The power was cut and is not back").waitFor();
  await assertPresentable(page, "equipment-alarm");
  await visit(page, "Overview");
  await card(page, "Alarms").getByText("1 active").waitFor();
  await card(page, "Alarms").getByRole("link", { name: "nas" }).click();
  await card(page, "nas").getByRole("alert").waitFor();
});

test("equipment is added, merged with another save and removed, with outlets from a list", async (t) => {
  const { page, bridge } = await openFeeds(t, "equipment", {}, { expectErrors: /status of 409/ });
  await page.getByText("No equipment yet").waitFor();
  await assertPresentable(page, "equipment-empty");
  async function add(key: string) {
    await button(page, "Add equipment").click();
    await dialog(page).getByRole("textbox").fill(key);
    await page.keyboard.press("Enter");
  }
  await add("db 1");
  await dialog(page).getByText("The name cannot hold a space.").waitFor();
  await button(page, "Close").click();
  await add("db");
  assert.ok(await button(page, "Review and save").isDisabled());
  await dialog(page).getByRole("searchbox").fill("nas");
  for (const pdu of [/NAS.+PDU-1/, /NAS.+PDU-2/]) await outletBox(page, pdu).check();
  await input(page, "Equipment.db.Name").fill(markup);
  await inspect(page, "equipment-edit");
  await (await review(page)).getByText("PDU: b, Outlet: 5").waitFor();
  await confirmSave(page);
  await card(page, markup).getByText("Redundant", { exact: true }).waitFor();
  const db = { Outlets: onBothFeeds(5), Name: markup };
  assert.deepEqual(await storedSection(bridge, "Equipment"), { db });

  await add("other");
  await outletBox(page, /NAS.+PDU-1 Feeds <img/).waitFor();
  await button(page, "Cancel").click();
  assert.equal(await page.getByRole("img", { name: "Unsaved changes" }).count(), 0);

  await button(page, `Edit ${markup}`).click();
  await outletBox(page, /NAS.+PDU-1/).uncheck();
  writeFileSync(bridge.configPath, readFileSync(bridge.configPath, "utf8").replace(markup, "Theirs"));
  await review(page);
  await button(page, "Save and apply").click();
  await button(page, "Merge and review").click();
  await confirmSave(page);
  assert.deepEqual(await storedSection(bridge, "Equipment"), { db: { Name: "Theirs", Outlets: db.Outlets.slice(1) } });

  await button(page, "Edit Theirs").click();
  await button(page, "Remove").click();
  await button(page, "Keep editing").click();
  assert.equal(await input(page, "Equipment.db.Name").inputValue(), "Theirs");
  await button(page, "Remove").click();
  await confirmSave(page);
  await page.getByText("No equipment yet").waitFor();
});

test("a cord in a cluster names its device, and without control nothing can be switched", async (t) => {
  const flags = ["--model", "oneview", "--members", "1"];
  const { page, bridge } = await openRack(t, "outlets", { flags, instance: { ActionsEnabled: false } });
  await outletRow(page, "NAS").first().waitFor();
  await visit(page, "Equipment");
  await button(page, "Add equipment").click();
  await dialog(page).getByRole("textbox").fill("nas");
  await page.keyboard.press("Enter");
  await outletBox(page, /^NAS/).first().check();
  await review(page);
  await confirmSave(page);
  assert.deepEqual(await storedSection(bridge, "Equipment"), {
    nas: { Outlets: [{ Pdu: "default", Device: deviceId, Outlet: 5 }] },
  });
  await card(page, "nas").getByText("On", { exact: true }).first().waitFor();
  await page.getByRole("link", { name: "Turn it on in Settings" }).waitFor();
  for (const verb of ["Turn on", "Turn off", "Reboot"]) {
    await eventually(async () =>
      assert.equal(await button(page, `${verb} nas`).getAttribute("title"), "Control is off for PDU “default”"),
    );
  }

  writeFileSync(bridge.configPath, "Pdus: [");
  await button(page, "Edit nas").click();
  await dialog(page).getByText("Saving is off:").waitFor();
  await input(page, "Equipment.nas.Owner").fill("acme");
  assert.ok(await button(page, "Review and save").isDisabled());
  assert.ok(await button(page, "Remove").isDisabled());
});
