import assert from "node:assert/strict";
import { join } from "node:path";
import { after, type TestContext } from "node:test";
import axe from "axe-core";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { defer, patience } from "./process";
import { login } from "./rig";

export const desktop = { width: 1360, height: 860 };
export const phone = { width: 360, height: 844 };
export const smallPhone = { width: 320, height: 640 };

/** Browsers count 127.0.0.1 as secure. Under this name, it is what a bridge on a LAN is. */
const insecureHost = "bridge.test";
export const overPlainHttp = (url: string) => url.replace("127.0.0.1", insecureHost);

let browser: Promise<Browser> | undefined;
after(async () => (await browser)?.close());

export interface OpenOptions extends BrowserContextOptions {
  /** Console errors that the test provokes. Chromium logs one for each failed request, as in /status of 409/. */
  expectErrors?: RegExp;
  /** Other origins that the page may visit, such as a sign-in provider. */
  origins?: string[];
}

/** Opens a page, signed in. The test fails on a console error, a CSP violation or a request to another origin. */
export async function open(t: TestContext, url: string, options: OpenOptions = {}): Promise<Page> {
  const { expectErrors, origins = [], ...rest } = options;
  browser ??= chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: [`--host-resolver-rules=MAP ${insecureHost} 127.0.0.1`],
  });
  const defaults = { viewport: desktop, httpCredentials: login, locale: "en-US" };
  const context = await (await browser).newContext({ ...defaults, ...rest });
  context.setDefaultTimeout(patience);

  const problems: string[] = [];
  const allowed = [new URL(url).origin, ...origins];
  await context.route(
    (target) => !allowed.includes(target.origin),
    (route) => {
      problems.push(`request to ${route.request().url()}`);
      return route.abort();
    },
  );
  await context.addInitScript(
    `addEventListener("securitypolicyviolation", (e) => console.error("CSP", e.violatedDirective, e.blockedURI))`,
  );
  context.on("weberror", (error) => problems.push(String(error.error())));
  context.on("console", (message) => {
    if (message.type() === "error" && !expectErrors?.test(message.text())) problems.push(message.text());
  });
  defer(t, async () => {
    const seen = [...problems];
    await context.close();
    assert.deepEqual(seen, []);
  });

  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** Fails on a serious or critical axe-core finding, in light or in dark. */
export async function assertAccessible(page: Page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate<axe.AxeResults>(`axe.run({ resultTypes: ["violations"] })`);
    const findings = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map((node) => `${colorScheme}: ${id}: ${node.html}`));
    assert.deepEqual(findings, []);
  }
}

/** Saves the page at both widths and in both themes, if GUI_SCREENSHOTS names a folder. */
export async function screenshot(page: Page, name: string) {
  const folder = process.env.GUI_SCREENSHOTS;
  if (!folder) return;
  const before = page.viewportSize() ?? desktop;
  for (const [size, viewport] of Object.entries({ phone, desktop })) {
    await page.setViewportSize(viewport);
    for (const colorScheme of ["dark", "light"] as const) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({ path: join(folder, `${name}-${size}-${colorScheme}.png`), caret: "initial" });
    }
  }
  await page.setViewportSize(before);
}
