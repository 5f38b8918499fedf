import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { type TestContext, test } from "node:test";
import type { Page } from "playwright-core";
import {
  assertPresentable,
  eventually,
  freePort,
  login,
  open,
  overPlainHttp,
  screenshot,
  startBridge,
  startPdu,
} from "./harness";
import { button, confirmSave, input, inspect, review, save, setting } from "./harness/settings";
import { openAs, passwordOf, signIn, users } from "./harness/users";

const Users = users({ boss: { Role: "admin" }, guest: { Role: "viewer" } });

async function startRack(t: TestContext, sections: Record<string, object> = {}) {
  const pdu = await startPdu(t);
  const Equipment = {
    storage: { Owner: "Acme", Outlets: [{ Pdu: "default", Outlet: 5 }] },
    router: { Owner: "Globex", Outlets: [{ Pdu: "default", Outlet: 1 }] },
    spare: { Owner: "Acme", Outlets: [{ Pdu: "default", Outlet: 2 }] },
  };
  return startBridge(t, {
    Pdus: { default: pdu.settings },
    Equipment,
    Gui: { Password: undefined, Users },
    ...sections,
  });
}

async function add(page: Page, item: string, name: string) {
  await page.getByLabel(`Name of the new ${item}`).fill(name);
  await button(page, `Add ${item}`).click();
}

const entry = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const unfold = (page: Page, name: string) => entry(page, name).getByRole("button", { expanded: false }).click();

test("a wrong password is refused, the right one leads to the link, and signing out ends it", async (t) => {
  const bridge = await startRack(t);
  const link = `${bridge.url}#/equipment?search=acme`;
  const page = await open(t, link, { httpCredentials: undefined, expectErrors: /status of 40[13]/ });
  await page.getByLabel("Username").waitFor();
  await inspect(page, "sign-in");
  await signIn(page, "guest", "wrong");
  await page.getByRole("alert").waitFor();
  await inspect(page, "sign-in-wrong");
  await signIn(page, "guest");
  await page.getByText("Signed in as guest").waitFor();
  assert.equal(page.url(), link);

  await page.getByRole("link", { name: "Sign out" }).click();
  await page.getByLabel("Username").waitFor();
  assert.equal((await page.request.get(`${bridge.url}api/status`)).status(), 401);
  await page.goto(link);
  await page.getByLabel("Username").waitFor();
});

test("the one password can be signed out of too, although the browser remembers it", async (t) => {
  const bridge = await startRack(t, { Gui: {} });
  const page = await open(t, bridge.url);
  await page.getByRole("link", { name: "Sign out" }).click();
  await page.getByLabel("Username").waitFor();
  await page.goto(bridge.url);
  await signIn(page, login.username, login.password);
  await page.getByText("Signed in as admin").waitFor();
});

test("a new user signs in, gets another password, and is removed", async (t) => {
  const bridge = await startRack(t);
  const expectErrors = /status of 400/; // the preview of a draft that limits an admin
  const page = await openAs(t, "boss", `${bridge.url}#/settings/Gui`, { expectErrors });
  const name = "guest.b@example.com"; // which begins as another user's path does
  const path = `Gui.Users.${name}`;
  await add(page, "User", name);
  const dialog = await review(page);
  await dialog.getByRole("link", { name: new RegExp(`Users › ${name} › Password`) }).click();
  await eventually(async () =>
    assert.equal(await input(page, `${path}.Password`).and(page.locator(":focus")).count(), 1),
  );
  await page.keyboard.type(passwordOf(name));
  await input(page, `${path}.Role`).selectOption("operator");
  const suggested = setting(page, `${path}.Owners`).locator("option");
  assert.deepEqual(await suggested.evaluateAll((all) => all.map((each) => each.getAttribute("value")).sort()), [
    "Acme",
    "Globex",
  ]);
  await input(page, `${path}.Owners`).fill("acme");
  await button(page, "Add to Owners").click();
  await setting(page, `${path}.Owners`).getByText("upper and lower case must match").waitFor();
  await button(page, "Remove acme").click();
  await input(page, `${path}.Owners`).fill("Acme");
  await page.keyboard.press("Enter");
  await assertPresentable(page, "settings-users");
  await save(page);
  await setting(page, `${path}.Password`).getByText("Set in").waitFor();
  assert.ok(!readFileSync(bridge.configPath, "utf8").includes(passwordOf(name)));

  const theirs = await openAs(t, name, bridge.url, { expectErrors: /status of 401/ });
  await theirs.getByText("Operator for Acme").waitFor();

  await page.goto(`${bridge.url}#/settings/Gui`);
  await page.reload();
  await entry(page, name).getByText("operator · Acme").waitFor();
  await screenshot(page, "settings-users-folded");
  await unfold(page, name);
  await setting(page, `${path}.Password`).getByRole("button", { name: "Replace" }).click();
  await page.keyboard.type("another secret");
  await input(page, `${path}.Role`).focus(); // no review runs while a text is being typed
  await input(page, `${path}.Role`).selectOption("admin");
  await setting(page, `${path}.Owners`).getByText("cannot limit an admin").waitFor();
  await button(page, "Remove Acme").click();
  await save(page);
  await button(theirs, "Sign in").click();
  await signIn(theirs, name, "another secret");
  await theirs.getByText("Admin", { exact: true }).waitFor();

  await button(page, `Remove ${name}`).click();
  await save(page);
  await theirs.getByText("Your sign-in has ended.").waitFor();
});

test("the last admin stays, and one of two can step down", async (t) => {
  const bridge = await startRack(t);
  const page = await openAs(t, "boss", `${bridge.url}#/settings/Gui`, { expectErrors: /status of 400/ });
  await button(page, "Remove boss").click();
  const dialog = await review(page);
  await dialog.getByRole("alert").getByText(/admin/).waitFor();
  assert.ok(await button(page, "Save and apply").isDisabled());
  await inspect(page, "settings-last-admin");
  await button(page, "Keep editing").click();
  await setting(page, "Gui.Users").getByRole("alert").getByText(/admin/).waitFor();
  await button(page, "Keep boss").click();

  for (const [name, role] of Object.entries({ guest: "admin", boss: "viewer" })) {
    await unfold(page, name);
    await input(page, `Gui.Users.${name}.Role`).selectOption(role);
  }
  await save(page);
  await page.getByText("Your account does not have access to this page.").waitFor();
});

test("a token is shown until it is saved, works on the REST API, and can be made anew", async (t) => {
  const Api = { Enabled: true, Port: await freePort(), RequireKey: true, ApiKey: "the first key" };
  const bridge = await startRack(t, { Api });
  const options = { permissions: ["clipboard-read"], origins: [new URL(bridge.url).origin] };
  const page = await openAs(t, "boss", `${overPlainHttp(bridge.url)}#/settings/Api`, options);
  assert.equal(await page.evaluate("isSecureContext"), false);
  const reader = await page.context().newPage(); // only a secure page can read the clipboard
  await reader.goto(bridge.url);
  const statusWith = async (key: string) =>
    (await fetch(`http://127.0.0.1:${Api.Port}/api/v1/equipment`, { headers: { Authorization: `Bearer ${key}` } }))
      .status;
  const clipboard = () => reader.evaluate<string>("navigator.clipboard.readText()");
  const field = input(page, "Api.Tokens.backup.Key");

  await add(page, "Token", "backup");
  const first = await field.inputValue();
  assert.match(first, /^[0-9a-f]{64}$/);
  await button(page, "Copy the key").click();
  await eventually(async () => assert.equal(await clipboard(), first));
  await assertPresentable(page, "settings-token");
  assert.equal(await statusWith(first), 401);
  await (await review(page)).getByText(first).waitFor();
  await inspect(page, "settings-token-review");
  await confirmSave(page);
  await setting(page, "Api.Tokens.backup.Key").getByText("Set in").waitFor();
  assert.ok(!(await page.content()).includes(first));
  assert.equal(await statusWith(first), 200);

  // The review shows a key whose field is out of sight.
  await button(page, "Make a new key").click();
  await page.getByText("The old key then stops working.").waitFor();
  await page.getByRole("navigation", { name: "Sections" }).getByRole("link").first().click();
  await review(page);
  await button(page, "Copy the key of backup").click();
  await eventually(async () => assert.notEqual(await clipboard(), first));
  await confirmSave(page);
  assert.deepEqual([await statusWith(first), await statusWith(await clipboard())], [401, 200]);
});
