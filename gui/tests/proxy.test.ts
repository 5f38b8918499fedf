import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { awaitWrites, eventually, freePort, open, outletRow, screenshot, startBridgeFrom, startPdu } from "./harness";
import { button, input, save } from "./harness/settings";
import { signIn, users } from "./harness/users";

const { GUI_TEST_PROXY_PORT: proxyPort, GUI_TEST_PROXIED_PORT: guiPort } = process.env;
const skip = !proxyPort && "needs the nginx that `go test ./tools/test/browser` starts";

test("the app works behind the example's nginx, under a sub-path", { skip }, async (t) => {
  const pdu = await startPdu(t);
  const config = {
    Pdus: { default: pdu.settings },
    Equipment: { storage: { Owner: "Acme", Outlets: [{ Pdu: "default", Outlet: 5 }] } },
    EnergyFlow: { Nodes: [{ Id: "grid" }] },
    Health: { Port: await freePort() },
    Gui: { Enabled: true, Port: Number(guiPort), Users: users({ boss: { Role: "admin" } }) },
  };
  const lines = Object.entries(config).map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`);
  const bridge = await startBridgeFrom(t, lines.join(""), config.Gui.Port);
  const root = `https://127.0.0.1:${proxyPort}/rack`;

  // nginx answers 404 outside the sub-path, which is a console error and so fails the test.
  const page = await open(t, `${root}#/outlets?search=nas`, { httpCredentials: undefined, ignoreHTTPSErrors: true });
  await signIn(page, "boss");
  const row = outletRow(page, "NAS");
  await row.waitFor();
  assert.equal(page.url(), `${root}/#/outlets?search=nas`);

  await page.reload();
  await row.getByRole("switch").click();
  await page.getByRole("dialog").getByRole("button", { name: "Turn off" }).click();
  await awaitWrites(pdu, ["outlet 4: action=off"]);
  await row.getByRole("cell", { name: "0 W", exact: true }).waitFor(); // only the event stream brings this

  for (const link of await page.getByRole("navigation", { name: "Pages" }).locator("a[href^='#']:visible").all()) {
    const name = await link.innerText();
    await link.click();
    await eventually(async () => {
      assert.equal(await page.title(), `${name} · rpdu2mqtt`);
      assert.equal(await page.locator("[aria-busy=true]").count(), 0);
    });
    await screenshot(page, `proxy-${name}`);
  }

  await page.goto(`${root}/#/energy`);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "CSV by outlet").click()]);
  assert.match(readFileSync(await download.path(), "utf8"), /kwh/i);

  await page.goto(`${root}/#/settings/Pdus.default`);
  await input(page, "Pdus.default.PollInterval").fill("2");
  await save(page);
  assert.match(readFileSync(bridge.configPath, "utf8"), /"PollInterval": ?2/);

  await page.getByRole("link", { name: "Sign out" }).click();
  await page.getByLabel("Username").waitFor();
  assert.equal(page.url(), `${root}/login`);
  assert.equal((await page.request.get(`${root}/api/status`)).status(), 401);
});
