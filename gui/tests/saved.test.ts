import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import type { Page, Route } from "playwright-core";
import {
  brokerLogin,
  configFor,
  eventually,
  freePort,
  login,
  open,
  openRack,
  startBridge,
  startBroker,
  startPdu,
} from "./harness";
import { button, confirmSave, input, inspect, review, save, setting } from "./harness/settings";

async function replace(page: Page, path: string, secret: string) {
  await setting(page, path).getByRole("button", { name: "Replace" }).click();
  await page.keyboard.type(secret);
}

const section = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Sections" }).getByRole("link", { name }).click();

test("a save is followed by the state of what it changed, and a new primary can leave the names alone", async (t) => {
  const [broker, first, second] = await Promise.all([startBroker(t), startPdu(t), startPdu(t, "--number", "2")]);
  const bridge = await startBridge(t, configFor(broker, first, second));
  const page = await open(t, `${bridge.url}#/settings/MQTT`);
  const outcome = page.getByRole("list", { name: "What you changed" });

  await input(page, "MQTT.Credentials.Username").fill(brokerLogin.Username);
  await input(page, "MQTT.Credentials.Password").fill("mistyped");
  await save(page);
  await outcome.getByText(/MQTT broker is failing\..*not authorised/).waitFor();
  assert.equal(await outcome.getByRole("listitem").count(), 1);
  await inspect(page, "saved-failing");

  await replace(page, "MQTT.Credentials.Password", brokerLogin.Password);
  await section(page, "PDUs");
  await replace(page, "Pdus.default.Credentials.Password", "mistyped");
  await section(page, "EmonCMS");
  await input(page, "EmonCMS.Enabled").check();
  await input(page, "EmonCMS.Url").fill(new URL("/emoncms", first.url).href);
  await input(page, "EmonCMS.ApiKey").fill("key");
  await save(page);
  await outcome.getByText("MQTT broker works.").waitFor();
  await outcome.getByText(/PDU default has a problem\..*Commands would fail/).waitFor();
  await outcome.getByText("EmonCMS has a problem.").waitFor();
  assert.equal(await outcome.getByRole("listitem").count(), 3);
  await inspect(page, "saved-mixed");

  await section(page, "PDUs");
  await button(page, "Remove default").click();
  const dialog = await review(page);
  await dialog.getByText("take over the Prometheus series").waitFor();
  await inspect(page, "saved-primary");
  await button(page, "Keep the devices' names").click();
  await dialog.getByRole("list", { name: "Changes" }).getByText("Overrides").waitFor();
  await button(page, "Save and apply").and(page.locator(":enabled")).waitFor();
  assert.equal(await dialog.locator(".notice").count(), 0);
  await confirmSave(page);
  assert.match(readFileSync(bridge.configPath, "utf8"), /Overrides:[\s\S]*ID: \w+_9/);
});

test("a change of the sign-in or the port is no outage, and shows the way back in", async (t) => {
  const { page, bridge } = await openRack(t, "settings/Gui", { expectErrors: /status of 40[19]|net::ERR_/ });
  const outages: string[] = [];
  await page.exposeFunction("noteOutage", () => outages.push(page.url()));
  const watch = `new MutationObserver(() => document.body?.innerText.includes("not answering") && noteOutage())
    .observe(document, { childList: true, subtree: true })`;
  await page.addInitScript(watch);
  await page.evaluate(`void ${watch}`);
  const live = page.locator(".sidebar-foot").getByText("Live", { exact: true });

  await page.getByText("Advanced", { exact: true }).click();
  await input(page, "Gui.ShowProjectLink").uncheck();
  const reconnected = page.waitForResponse(/api\/events/);
  await save(page);
  await reconnected;

  await replace(page, "Gui.Password", "second");
  await save(page);
  await page.getByText("Sign in as admin with the new password.").waitFor();
  await inspect(page, "saved-password");
  await page.context().setHTTPCredentials({ ...login, password: "second" });
  await button(page, "Sign in").click();
  await live.waitFor();

  // Someone else changes it, while this tab has an edit.
  const port = await freePort();
  await input(page, "Gui.Port").fill(String(port));
  const yaml = readFileSync(bridge.configPath, "utf8");
  writeFileSync(bridge.configPath, yaml.replace("second", "third"));
  await page.getByText("Your sign-in has ended.").waitFor();
  await inspect(page, "saved-signed-out");
  await page.context().setHTTPCredentials({ ...login, password: "third" });
  const [tab] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: "Sign in" }).click(),
  ]);
  await input(tab, "Gui.Port").waitFor();
  await tab.close();
  await page.evaluate("dispatchEvent(new Event('focus'))");
  await live.waitFor();
  assert.equal(await input(page, "Gui.Port").inputValue(), String(port));

  await review(page);
  await button(page, "Save and apply").click();
  await button(page, "Merge and review").click();
  await confirmSave(page);
  const moved = page.getByRole("link", { name: `port ${port}` });
  assert.equal(await moved.getAttribute("href"), `http://127.0.0.1:${port}/#/settings/Gui`);
  await inspect(page, "saved-moved");
  assert.deepEqual(outages, []);
});

test("a save whose dialog was closed keeps later edits, and says if it fails", async (t) => {
  const { page, bridge } = await openRack(t, "settings/MQTT", { expectErrors: /status of 409/ });
  const topic = input(page, "MQTT.ParentTopic");
  const held: Route[] = [];
  await page.route("**/api/config", (route) =>
    route.request().method() === "POST" ? held.push(route) : route.continue(),
  );
  const saveAndLeave = async () => {
    await review(page);
    await button(page, "Save and apply").click();
    await button(page, "Keep editing").click();
    return eventually(() => held.pop() ?? assert.fail("no request"));
  };

  await topic.fill("one");
  const first = await saveAndLeave();
  await topic.fill("later");
  await first.continue();
  await page.getByText("Saved and applied.").waitFor();
  assert.equal(await topic.inputValue(), "later");

  const second = await saveAndLeave();
  writeFileSync(bridge.configPath, `${readFileSync(bridge.configPath, "utf8")}Debug: {PrintDiscovery: false}\n`);
  await second.continue();
  await page.getByText("Not saved: someone else has saved since.").waitFor();
  assert.equal(await topic.inputValue(), "later");
});

const certificate = process.env.GUI_TEST_CERTIFICATE;
const skip = !certificate && "needs the certificate that `go test ./tools/test/browser` makes";

test("turning HTTPS on or off offers the new address", { skip }, async (t) => {
  const bridge = await startBridge(t, {});
  const secure = new URL(bridge.url.replace("http:", "https:")).origin;
  const options = { ignoreHTTPSErrors: true, origins: [secure], expectErrors: /net::ERR_|status of 400/ };
  const page = await open(t, `${bridge.url}#/settings/Gui.Tls`, options);
  async function saveAndFollow(files: Record<string, string>, origin: string) {
    for (const key of ["CertFile", "KeyFile"]) await input(page, `Gui.Tls.${key}`).fill(files[key] ?? "");
    await save(page);
    await page.getByRole("link", { name: origin }).waitFor();
    await inspect(page, "saved-scheme");
    await page.getByRole("link", { name: origin }).click();
    await page.waitForURL(`${origin}/#/settings/Gui.Tls`);
    await page.getByText("Live", { exact: true }).waitFor();
  }
  await saveAndFollow(JSON.parse(certificate ?? ""), secure);
  await saveAndFollow({}, new URL(bridge.url).origin);
});
