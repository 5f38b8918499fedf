import { readFileSync, writeFileSync } from "node:fs";
import type { TestContext } from "node:test";
import type { Page } from "playwright-core";
import { type OpenOptions, open } from "./browser";

export const passwordOf = (name: string) => `secret of ${name}`;

/** An entry of Gui.Users for each name. */
export function users(grants: Record<string, { Role: string; Owners?: string[] }>) {
  return Object.fromEntries(
    Object.entries(grants).map(([name, grant]) => [name, { Password: passwordOf(name), ...grant }]),
  );
}

/** Fills in the sign-in page and sends it. */
export async function signIn(page: Page, name: string, password = passwordOf(name)) {
  await page.getByLabel("Username").fill(name);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
}

/** Opens a page of the app in a browser of its own, by way of the sign-in page. */
export async function openAs(t: TestContext, name: string, url: string, options: OpenOptions = {}): Promise<Page> {
  const page = await open(t, url, { ...options, httpCredentials: undefined });
  await signIn(page, name);
  await page.getByRole("navigation", { name: "Pages" }).waitFor();
  return page;
}

/** Changes the Gui section in the file of a bridge from startBridge, as someone with an editor would. */
export function rewriteGui(bridge: { configPath: string; config: { Gui: object } }, change: object) {
  const line = `Gui: ${JSON.stringify({ ...bridge.config.Gui, ...change })}`;
  writeFileSync(
    bridge.configPath,
    readFileSync(bridge.configPath, "utf8").replace(/^Gui: .*/m, () => line),
  );
}
