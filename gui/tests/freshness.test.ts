import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { assertAccessible, awaitWrites, openRack, outletRow, screenshot, setFault } from "./harness";

const visit = (page: Page, name: string) => page.getByRole("navigation").getByRole("link", { name }).click();
const card = (page: Page, name: string) => page.getByRole("region", { name });

/** Headless Chromium has no hidden tabs, so the page is told that it is one. */
function setHidden(page: Page, hidden: boolean) {
  return page.evaluate(`Object.defineProperty(document, "hidden", { value: ${hidden}, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"))`);
}

test("no page shows the readings of a frozen bridge as current", async (t) => {
  const { page, bridge } = await openRack(t, "diagnostics");
  const ages = card(page, "Age of the readings");
  await ages.getByText("Current").waitFor();

  bridge.signal("SIGSTOP");
  await page.getByText("The bridge is not answering.").waitFor();
  await ages.getByText("Unknown").waitFor();
  assert.doesNotMatch(await ages.innerText(), /\d s/);
  await screenshot(page, "frozen-diagnostics");
  await visit(page, "Overview");
  await card(page, "Health").getByText("Last known").waitFor();
  assert.match(await card(page, "Total power").innerText(), /^–$/m);
  assert.doesNotMatch(await page.locator("body").innerText(), /All working|None active|Live/);
  await screenshot(page, "frozen-overview");

  bridge.signal("SIGCONT");
  await page.getByText("All working").waitFor();
  await page.getByText("Live", { exact: true }).waitFor();

  // A tab that the browser has put to sleep runs no timer, and must not open on old readings.
  await setHidden(page, true);
  bridge.signal("SIGSTOP");
  const shownOnReturn = await page.evaluate<string>(`(async () => {
    const now = Date.now;
    Date.now = () => now() + 60_000;
    Object.defineProperty(document, "hidden", { value: false });
    document.dispatchEvent(new Event("visibilitychange"));
    await null;
    return document.body.innerText;
  })()`);
  assert.match(shownOnReturn, /Last known/);
  assert.doesNotMatch(shownOnReturn, /Largest loads|Live/);
  bridge.signal("SIGCONT");
  await page.getByText("All working").waitFor();
});

test("every page warns of a hung PDU before its poll times out", async (t) => {
  const { page, pdu } = await openRack(t, "");
  await page.getByText("All working").waitFor();
  await setFault(pdu, "hang");
  await page.getByText(/^No answer from PDU “default” since .*the readings shown are old/).waitFor();
  await card(page, "Health").getByText("1 fault").waitFor();
  await screenshot(page, "late");
  for (const name of ["Outlets", "Paths", "Settings", "Export", "Diagnostics"]) {
    await visit(page, name);
    await page.getByRole("link", { name: "See why" }).waitFor();
  }
  await card(page, "Age of the readings")
    .getByText(/^(Late|Stale)$/)
    .waitFor();
  await page.getByText("Not all live").waitFor();
});

test("every page tells of a dead cluster member", async (t) => {
  const flags = ["--model", "oneview", "--members", "1"];
  const { page, pdu } = await openRack(t, "", { flags, expectErrors: /status of 502/ });
  await card(page, "Alarms").getByText("None active.").waitFor();
  await setFault(pdu, "dead-member");
  await card(page, "Alarms").getByText("not every device is reporting").waitFor();
  await visit(page, "Diagnostics");
  await card(page, "Age of the readings").getByText("Incomplete").waitFor();
  await visit(page, "Outlets");
  await page.getByText("No current readings from Rack-PDU-1-1.").waitFor();
  await page.getByRole("button", { name: "Groups" }).click();
  assert.equal(await card(page, "Storage").locator("header strong").innerText(), "–");
  await card(page, "Storage").getByRole("button", { name: "Off", exact: true }).click();
  await page.getByRole("button", { name: "Turn off 2 outlets" }).waitFor();
  assert.equal(await page.getByText("Offline, will fail").count(), 2);
  await assertAccessible(page);
  await screenshot(page, "dead-member");
  await page.getByRole("button", { name: "Turn off 2 outlets" }).click();
  await page.getByText(/2 of 4 outlets of group Storage.*Rack-PDU-1-1 is offline/).waitFor();
  await card(page, "Storage").getByText("0 on, 2 off, 2 outlets unknown").waitFor();
});

test("a row follows a command without a flicker, and says when the PDU does not show it", async (t) => {
  const { page, pdu } = await openRack(t, "outlets", { flags: ["--lag", "1h"] });
  const [nas, kvm] = [outletRow(page, "NAS"), outletRow(page, "KVM")];
  const confirm = (name: string) => page.getByRole("dialog").getByRole("button", { name }).click();
  await nas.evaluate((row) => {
    row.dataset.seen = "On";
    new MutationObserver(() => {
      const badge = row.querySelector(".badge")?.textContent ?? "";
      if (!row.dataset.seen?.endsWith(badge)) row.dataset.seen += `/${badge}`;
    }).observe(row, { subtree: true, childList: true, characterData: true });
  });

  await nas.getByRole("switch").click();
  await confirm("Turn off");
  await kvm.getByRole("button", { name: "Reboot" }).click();
  await confirm("Reboot");
  await awaitWrites(pdu, ["outlet 4: action=off", "outlet 9: action=reboot"]);
  await kvm.getByRole("cell", { name: "Reboot sent" }).waitFor();
  await nas.getByRole("cell", { name: "Still on" }).waitFor();
  assert.doesNotMatch((await nas.getAttribute("data-seen")) ?? "", /Turning off\/On/);
  assert.ok(await nas.getByRole("switch").isChecked());
  await screenshot(page, "unconfirmed");

  await kvm.getByRole("button", { name: "Reboot" }).click();
  await page.getByText("The PDU has just accepted a reboot").waitFor();
  await screenshot(page, "second-reboot");
});
