import assert from "node:assert/strict";
import { test } from "node:test";
import type { Rack } from "../../generated/ts/api";
import { fromColumns, patched } from "../src/compact";
import { defer, eventually, open, setFault, startBridge, startPdu } from "./harness";

/** Leaves out what the compact stream rounds, and makes a field that is undefined absent. */
const comparable = (rack: unknown) =>
  JSON.parse(JSON.stringify(rack, (key, value) => (key === "energy" || key === "lastPoll" ? undefined : value)));

test("the compact stream adds up to the rack, through polls and an outage", async (t) => {
  const [a, b] = await Promise.all([
    startPdu(t, "--model", "oneview"),
    startPdu(t, "--number", "9", "--model", "probes"),
  ]);
  const { url } = await startBridge(t, {
    Gui: { AuthType: "None" },
    Pdus: { "räck😀a": { ...a.settings, PollInterval: 3 }, "räck😀b": { ...b.settings, PollInterval: 3 } },
    Equipment: { web: { Outlets: [{ Pdu: "räck😀b", Outlet: 1 }] } },
  });
  const get = async (): Promise<Rack> => (await fetch(`${url}api/rack`)).json();
  await eventually(async () => assert.ok((await get()).summary.instances.every(({ stale }) => !stale)));

  const response = await fetch(`${url}api/events/compact`);
  assert.equal(response.headers.get("Content-Encoding"), "gzip");
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader() ?? assert.fail("no body");
  defer(t, () => reader.cancel());
  let rack: Rack | undefined;
  let changes = 0;
  void (async () => {
    let unread = "";
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      const events = (unread + next.value).split("\n\n");
      unread = events.pop() ?? "";
      for (const event of events) {
        const [, name, data = ""] = /^event: (\w+)\ndata: (.*)$/.exec(event) ?? [];
        if (name === "rack") rack = fromColumns<Rack>(JSON.parse(data));
        if (name === "change") [rack, changes] = [patched(rack, JSON.parse(data)), changes + 1];
      }
    }
  })();
  const agreesOnce = (reached: () => unknown) =>
    eventually(async () => {
      assert.ok(reached());
      assert.deepEqual(comparable(rack), comparable(await get()));
    });

  await agreesOnce(() => changes > 0);
  await setFault(b, "html");
  await agreesOnce(() => rack?.outlets.some(({ stale }) => stale));
  await setFault(b, "none");
  await agreesOnce(() => rack?.outlets.every(({ stale }) => !stale));
});

test("a large fleet's first pages load only what they show", async (t) => {
  const pdu = await startPdu(t, "--model", "oneview", "--members", "13");
  const { url } = await startBridge(t, { Pdus: { default: { ...pdu.settings, PollInterval: 10 } } });
  const page = await open(t, url);
  await page.getByText("1–12 of 14 devices").waitFor();
  await page.getByRole("button", { name: "Next page" }).click();
  await page.getByText("13–14 of 14 devices").waitFor();

  // A set, because a page asks again whenever its connection to the bridge returns.
  const asked = new Set<number>();
  page.on("request", (request) => {
    if (request.url().endsWith("/api/history/trends")) asked.add(request.postDataJSON().outlets.length);
  });
  await page.goto(`${url}#/outlets`);
  await eventually(() => assert.deepEqual([...asked], [100]));
  await page.getByRole("button", { name: "Next page" }).click();
  await eventually(() => assert.deepEqual([...asked], [100, 68]));
  await page.locator(".sparkline").first().waitFor();

  const loaded = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  assert.doesNotMatch(await loaded(), /laterPages/);
  await page.goto(`${url}#/audit`);
  await page.getByRole("searchbox", { name: "Search the audit trail" }).waitFor();
  assert.match(await loaded(), /laterPages/);
});
