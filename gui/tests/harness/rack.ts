import assert from "node:assert/strict";
import type { TestContext } from "node:test";
import type { Page } from "playwright-core";
import { assertAccessible, desktop, type OpenOptions, open, screenshot, smallPhone } from "./browser";
import { eventually } from "./process";
import { configFor, login, type Pdu, startBridge, startBroker, startPdu } from "./rig";

/** The id of the simulator's first PDU. */
export const deviceId = "9E010000851900C3";

interface RackOptions extends OpenOptions {
  /** For `rpdu2mqtt simulate`. */
  flags?: string[];
  /** Merged into the PDU's entry. */
  instance?: object;
  sections?: Record<string, object>;
}

/** Starts a broker, a PDU and the bridge, and opens a page of the app, such as "outlets". */
export async function openRack(t: TestContext, route: string, options: RackOptions = {}) {
  const { flags = [], instance, sections, ...browser } = options;
  const [broker, pdu] = await Promise.all([startBroker(t), startPdu(t, ...flags)]);
  const Pdus = { default: { ...pdu.settings, ...instance } };
  const bridge = await startBridge(t, { ...configFor(broker), Pdus, ...sections });
  return { broker, pdu, bridge, page: await open(t, `${bridge.url}#/${route}`, browser) };
}

/** Starts the bridge with the PDUs "a" and "b", and opens a page of the app. */
export async function openFeeds(
  t: TestContext,
  route: string,
  sections: Record<string, object>,
  browser: OpenOptions = {},
) {
  const [a, b] = await Promise.all([startPdu(t), startPdu(t, "--number", "2")]);
  const bridge = await startBridge(t, { Pdus: { a: a.settings, b: b.settings }, ...sections });
  return { a, b, bridge, page: await open(t, `${bridge.url}#/${route}`, browser) };
}

/** The cords of equipment that is plugged into the same outlet of both PDUs of openFeeds. */
export const onBothFeeds = (Outlet: number) => ["a", "b"].map((Pdu) => ({ Pdu, Outlet }));

/** A section of the stored configuration. */
export async function storedSection(bridge: { url: string }, section: string): Promise<unknown> {
  const headers = { Authorization: `Basic ${btoa(`${login.username}:${login.password}`)}` };
  return (await (await fetch(`${bridge.url}api/config`, { headers })).json())[section];
}

export const card = (page: Page, name: string | RegExp) => page.getByRole("region", { name, exact: true });

/** Opens a page from the menu. On a phone, some pages are under More. */
export async function visit(page: Page, name: string) {
  const menu = page.getByRole("navigation", { name: "Pages" });
  const link = menu.getByRole("link", { name }).first(); // "Energy" also matches "Energy flow"
  await menu.waitFor();
  if (!(await link.isVisible())) await menu.getByRole("button", { name: "More" }).click();
  await link.click();
}

export function outletRow(page: Page, name: string) {
  return page.getByRole("row").filter({ has: page.getByRole("button", { name: `Edit ${name}`, exact: true }) });
}

export async function setFault(pdu: { url: string }, fault: string) {
  // The simulator may close an idle connection just as it is used again.
  assert.ok((await eventually(() => fetch(new URL("/sim/fault", pdu.url), { method: "PUT", body: fault }))).ok);
}

/** What the PDU has been told, as "OUTLET INDEX OR PATH: VALUES". */
export async function writesTo(pdu: Pdu): Promise<string[]> {
  const writes: { path: string; data: Record<string, unknown> }[] | null = await (
    await fetch(new URL("/sim/writes", pdu.url))
  ).json();
  return (writes ?? []).map(({ path, data: { delay: _, ...data } }) => {
    const values = Object.entries(data).map(([key, value]) => `${key}=${value}`);
    return `${path.split("/").slice(-2).join(" ")}: ${values.join(" ")}`;
  });
}

export function awaitWrites(pdu: Pdu, want: string[]) {
  return eventually(async () => assert.deepEqual(await writesTo(pdu), want));
}

/** Fails if the page is wider than the screen. */
export async function assertFits(page: Page) {
  await eventually(async () =>
    assert.equal(await page.evaluate("document.documentElement.scrollWidth - innerWidth"), 0),
  );
}

/** Checks a page that has finished loading, on a desktop and on a small phone. */
export async function assertPresentable(page: Page, name: string) {
  await eventually(async () => assert.equal(await page.locator("[aria-busy=true]").count(), 0));
  await screenshot(page, name);
  const before = page.viewportSize() ?? desktop;
  for (const size of [smallPhone, desktop]) {
    await page.setViewportSize(size);
    await assertFits(page);
    await assertWordsWhole(page);
    await assertAccessible(page);
  }
  await page.setViewportSize(before);
}

/** Fails if a word is broken over two lines or a text is cut short. Topics, paths and the log may break anywhere. */
export async function assertWordsWhole(page: Page) {
  const broken = await page.locator("main").evaluate((main) => {
    const found: string[] = [];
    const texts = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text?.parentElement; text = texts.nextNode()) {
      const parent = text.parentElement;
      if (!parent.checkVisibility() || parent.closest(".mono, .log, .visually-hidden, textarea")) continue;
      if (getComputedStyle(parent).textOverflow === "ellipsis" && parent.scrollWidth > parent.clientWidth) {
        found.push(`${text.textContent}…`);
      }
      for (const { 0: word, index } of text.textContent?.matchAll(/(?<![\w./])\p{L}{2,20}(?![\w/]|\.\w)/gu) ?? []) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (range.getClientRects().length > 1) found.push(word);
      }
    }
    return found;
  });
  assert.deepEqual(broken, []);
}
