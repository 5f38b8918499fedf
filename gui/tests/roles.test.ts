import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import type { Page } from "playwright-core";
import {
  assertPresentable,
  awaitWrites,
  card,
  deviceId,
  eventually,
  onBothFeeds,
  phone,
  screenshot,
  startBridge,
  startPdu,
} from "./harness";
import { button } from "./harness/settings";
import { openAs, rewriteGui, users } from "./harness/users";

const Users = users({
  boss: { Role: "admin" },
  oncall: { Role: "operator" },
  guest: { Role: "viewer" },
  customer: { Role: "operator", Owners: ["Acme"] },
  newcomer: { Role: "viewer", Owners: ["Initech"] },
});

async function startRack(t: TestContext) {
  const [a, b] = await Promise.all([startPdu(t), startPdu(t, "--number", "2")]);
  const bridge = await startBridge(t, {
    Pdus: { a: a.settings, b: b.settings },
    Gui: { Users },
    Equipment: {
      storage: { Name: "Acme storage", Owner: "Acme", Outlets: onBothFeeds(5) },
      router: { Name: "Globex router", Owner: "Globex", Outlets: onBothFeeds(1) },
    },
    Automations: { wake: { Steps: [{ Equipment: "storage", Action: "on" }] } },
    Capacity: { FeedPairs: { rack: { A: { Pdu: "a" }, B: { Pdu: "b" } } } },
  });
  return { a, bridge };
}

/** Every page by its address, with a text that shows once it has loaded. */
const pages = {
  overview: /Total power|Power now/,
  outlets: /\d outlets · /,
  equipment: "Acme storage",
  flow: "Power now",
  energy: "Consumers",
  automations: "Last run",
  audit: /Nothing has been recorded|· Web interface/,
  paths: /\d rows/,
  settings: "No unsaved",
  transfer: "No unsaved",
  diagnostics: "Age of the readings",
  [`outlet/${deviceId}/5`]: "No command has been recorded.",
  [`device/${deviceId}`]: "No command has been recorded.",
  "node/flow:grid": "No readings have been recorded.",
  "statement?owner=Acme": /Energy statement|No energy was recorded/,
};

const nameOf = (address: string) => address.replace(/\W.*/, "");
const refusal = "Your account does not have access to this page.";
const adminPages = ["settings", "transfer", "diagnostics"];
const switching = /^(Power of|Reboot|Turn o|Switch|Run|Pause)/;
const editing = /^(Edit|Rename|Add|Republish|Clear discovery|Restart)/;

async function go(page: Page, address: string) {
  await page.evaluate((address) => location.assign(`#/${address}`), address);
}

const controls = (page: Page, name: RegExp) =>
  page
    .getByRole("button", { name })
    .or(page.getByRole("switch", { name }))
    .or(page.getByRole("link", { name }).and(page.locator(".button")));

const walks = [
  { user: "boss", role: "Admin", hidden: [], switches: true, edits: true },
  { user: "oncall", role: "Operator", hidden: adminPages, switches: true, edits: false },
  { user: "guest", role: "Viewer", hidden: adminPages, switches: false, edits: false },
  {
    user: "customer",
    role: "Operator for Acme",
    hidden: [...adminPages, "flow", "automations", "paths", "device", "node"],
    switches: true,
    edits: false,
  },
];

for (const { user, role, hidden, switches, edits } of walks) {
  test(`every page shows what the role “${role}” can do, and no more`, async (t) => {
    const { bridge } = await startRack(t);
    const page = await openAs(t, user, bridge.url, { expectErrors: /status of 404/ }); // the node has no history
    const menu = page.getByRole("navigation", { name: "Pages" });
    await menu.getByText(`Signed in as ${user}`).waitFor();
    await menu.getByText(role, { exact: true }).waitFor();

    const offered = { switches: [] as string[], edits: [] as string[] };
    for (const [address, loaded] of Object.entries(pages)) {
      const name = nameOf(address);
      const allowed = !hidden.includes(name);
      const before = await page.locator("main h1").innerText();
      await go(page, address);
      if (name !== "overview")
        await eventually(async () => assert.notEqual(await page.locator("main h1").innerText(), before));
      await page
        .locator("main")
        .getByText(allowed ? loaded : refusal)
        .first()
        .waitFor();
      if (!allowed) {
        assert.equal(await page.locator(`a[href^="#/${name}"]`).count(), 0, name);
        continue;
      }
      await assertPresentable(page, `${user}-${name}`);
      for (const other of hidden) {
        assert.equal(await page.locator(`a[href^="#/${other}"]`).count(), 0, `${name} links to ${other}`);
      }
      if (user === "customer") assert.doesNotMatch(await page.locator("body").innerText(), /Globex/, name);
      if (await controls(page, switching).count()) offered.switches.push(name);
      if (await controls(page, editing).count()) offered.edits.push(name);
    }
    const withSwitches = ["outlets", "equipment", "automations", "outlet"].filter((name) => !hidden.includes(name));
    assert.deepEqual(offered.switches, switches ? withSwitches : []);
    if (edits) assert.deepEqual(offered.edits.slice(0, 4), ["outlets", "equipment", "automations", "paths"]);
    else assert.deepEqual(offered.edits, []);
  });
}

test("nothing shows before the role is known", async (t) => {
  const { bridge } = await startRack(t);
  const page = await openAs(t, "guest", `${bridge.url}#/settings`);
  await page.getByText(refusal).waitFor();
  await assertPresentable(page, "guest-refused");
  const held = new Promise<() => void>((resolve) => {
    void page.route("**/api/status", (route) => resolve(() => route.continue()), { times: 1 });
  });
  await page.reload();
  const release = await held;
  await page.getByText("Loading…").waitFor();
  assert.equal(await page.getByRole("navigation").count(), 0);
  assert.equal(await page.locator("main").locator("a, button, input, .notice").count(), 0);
  release();
  await page.getByText(refusal).waitFor();
});

test("a customer switches their own outlet, also after a delay, and no address leads to another's", async (t) => {
  const { a, bridge } = await startRack(t);
  const page = await openAs(t, "customer", bridge.url, { viewport: phone });
  await eventually(async () => assert.match(await card(page, "Power now").innerText(), /\d W[\s\S]*2 of 2/));
  await card(page, "Your equipment").getByText("Acme storage").waitFor();
  await button(page, "More").click();
  await page.getByText("Operator for Acme").waitFor();
  await page.getByRole("link", { name: "Sign out" }).waitFor();
  await screenshot(page, "customer-more");

  await go(page, "outlets");
  await page.keyboard.press("Escape");
  await page.getByRole("switch").first().click();
  await page.getByRole("dialog").getByRole("button", { name: "Turn off" }).click();
  await awaitWrites(a, ["outlet 4: action=off"]);
  await page
    .getByRole("button", { name: /after a delay/ })
    .first()
    .click();
  await assertPresentable(page, "customer-delayed");
  assert.equal(await page.getByRole("dialog").locator("input, select, a").count(), 0);
  await page.getByRole("dialog").getByRole("button", { name: /^On / }).click();
  await awaitWrites(a, ["outlet 4: action=off", "outlet 4: action=on"]);

  for (const [address, text] of Object.entries({
    audit: "customer · Web interface",
    [`outlet/${deviceId}/1`]: "names no outlet that feeds your equipment",
    "audit?kind=signIn": "customer · Web interface",
    "statement?owner=Globex": "names no owner whose energy you can see",
    "energy?by=device": "CSV by equipment",
    [`audit?device=${deviceId}&outlet=1`]: "Nothing matches.",
    "energy?by=owner&owner=Globex": "CSV by owner",
    "audit?equipment=router": "Nothing matches.",
    "energy?by=equipment&equipment=router": "No equipment has a record",
  })) {
    await go(page, address);
    await page.getByText(text).first().waitFor();
    await eventually(async () => assert.equal(await page.locator("[aria-busy=true]").count(), 0));
  }
});

test("an owner without equipment is told so", async (t) => {
  const { bridge } = await startRack(t);
  const page = await openAs(t, "newcomer", bridge.url);
  for (const [address, text] of Object.entries({
    overview: "Your account shows the equipment of Initech.",
    outlets: "No outlet is known to feed your equipment.",
    equipment: "Your account shows the equipment of Initech.",
    energy: "No energy was recorded in this month.",
    audit: "Nothing has been recorded yet.",
  })) {
    await go(page, address);
    await page.getByText(text).waitFor();
    await assertPresentable(page, `newcomer-${address}`);
  }
});

test("a viewer sees groups, an operator switches them, and only an admin renames them", async (t) => {
  const pdu = await startPdu(t, "--model", "oneview", "--members", "1");
  const bridge = await startBridge(t, { Pdus: { default: pdu.settings }, Gui: { Users } });
  for (const [user, want] of Object.entries({ guest: [0, 0], oncall: [1, 0], boss: [1, 1] })) {
    const page = await openAs(t, user, `${bridge.url}#/outlets`);
    await button(page, "Groups").click();
    const group = card(page, "Storage");
    await group.getByText(/outlets on/).waitFor();
    const counts = ["Off", "Rename Storage"].map((name) => group.getByRole("button", { name, exact: true }).count());
    assert.deepEqual(await Promise.all(counts), want, user);
    await screenshot(page, `${user}-groups`);
  }
});

test("only an admin gets the set-up guide", async (t) => {
  const bridge = await startBridge(t, { Gui: { Users } });
  await (await openAs(t, "oncall", bridge.url)).getByText("An admin can add a PDU").waitFor();
  await (await openAs(t, "boss", bridge.url)).getByText("Set up your bridge").waitFor();
});

test("an open page follows a change of role, and ends with its user", async (t) => {
  const { bridge } = await startRack(t);
  const page = await openAs(t, "oncall", `${bridge.url}#/outlets`, { expectErrors: /status of 401/ });
  const become = (grant: { Role: string; Owners?: string[] }) =>
    rewriteGui(bridge, { Users: { ...Users, ...users({ oncall: grant }) } });

  await page.getByRole("switch").first().click();
  await page.getByRole("dialog").waitFor();
  become({ Role: "viewer" });
  await page.getByText("Viewer", { exact: true }).waitFor();
  assert.equal(await page.getByRole("dialog").or(page.getByRole("switch")).count(), 0);
  await page.getByRole("cell", { name: "On", exact: true }).first().waitFor();

  become({ Role: "viewer", Owners: ["Acme"] });
  await page.getByText(/^2 outlets · /).waitFor();

  become({ Role: "admin" });
  const checked = ["review", "preview"].map((check) => page.waitForResponse(new RegExp(`config/${check}`)));
  await page.getByRole("link", { name: "Settings" }).click();
  await Promise.all(checked);
  become({ Role: "operator" });
  await page.getByText(refusal).waitFor();

  rewriteGui(bridge, { Users: { ...Users, oncall: undefined } });
  await page.getByText("Your sign-in has ended.").waitFor();
  assert.equal(await page.getByText("Signed in as").count(), 0);
  await button(page, "Sign in").click();
  await page.getByLabel("Username").waitFor();
});
