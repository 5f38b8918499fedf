import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import type { Rack } from "../../generated/ts/api";
import { assertPresentable, card, eventually, onBothFeeds, openFeeds, setFault } from "./harness";
import { button } from "./harness/settings";

const FeedPairs = { rack: { A: { Pdu: "a" }, B: { Pdu: "b" } } };
const part = (page: Page, name: string) => card(page, "Capacity").getByRole("region", { name });

test("without ratings, the Overview only hints at them", async (t) => {
  const { page } = await openFeeds(t, "", {});
  await page.getByRole("link", { name: "Enter the ratings" }).waitFor();
  assert.equal(await page.getByText(/Headroom|Continuous limit/).count(), 0);
  await assertPresentable(page, "overview-unrated");
});

test("each circuit is held against its rating, and each feed against the load of both", async (t) => {
  const Equipment = {
    db: { Outlets: onBothFeeds(5) },
    nas: { Name: "<b>NAS", Outlets: [1, 2].map((Outlet) => ({ Pdu: "a", Outlet })) },
  };
  const Circuits = [
    { Pdu: "a", Rating: 100 },
    { Pdu: "b", Rating: 1 },
  ];
  const { page, b } = await openFeeds(t, "", { Equipment, Capacity: { ContinuousLimit: 50, Circuits, FeedPairs } });
  const pair = part(page, "A and B feeds");
  await pair.getByText("One feed is not enough").waitFor();
  await pair.getByText("Feed A could carry both.").waitFor();
  await pair.getByText("Feed B could not carry both.").waitFor();
  await part(page, "Fullest circuits").getByText("over the limit of 0.5 A").waitFor();
  assert.match(
    await part(page, "Equipment with all cords on one feed").innerText(),
    /feed\s+<b>NAS 2 cords on feed A$/,
  );

  await page.setViewportSize({ width: 1440, height: 1200 });
  const phase = await card(page, "Rack-PDU-1")
    .getByRole("row", { name: /^Phase A/ })
    .innerText();
  const [rating, current = 0, peak = 0, headroom = 0] = [...phase.matchAll(/([\d.]+) A/g)].map(([, amps]) =>
    Number(amps),
  );
  assert.equal(rating, 100);
  assert.ok(current > 0 && peak >= current && Math.abs(current + headroom - 50) < 0.011, phase);
  await pair.getByText("Each circuit").click();
  await assertPresentable(page, "overview-capacity");

  await setFault(b, "html");
  await pair.getByText("Unknown", { exact: true }).waitFor();
  assert.equal(await pair.getByText("could carry both").count(), 0);
});

test("of 300 PDUs, the fullest circuits and the failing pairs come first", async (t) => {
  const Circuits = ["a", "b"].map((Pdu) => ({ Pdu, Rating: 100 }));
  const { page, bridge } = await openFeeds(t, "", { Capacity: { Circuits, FeedPairs } });
  await page.getByText("Either feed is enough").waitFor();
  const rack: Rack = await (await page.request.get(`${bridge.url}api/rack`)).json();
  const { devices, capacity } = rack.summary;
  const [device, pair, load] = [
    devices[0],
    capacity.feedPairs[0],
    capacity.circuits.find(({ ratingAmps }) => ratingAmps),
  ];
  assert.ok(device && pair && load);
  const ids = Array.from({ length: 300 }, (_, i) => `pdu${i}`);
  rack.summary.devices = ids.map((id) => ({ ...device, id, name: id }));
  capacity.circuits = ids.map((id, i) => ({
    ...load,
    deviceId: id,
    deviceName: id,
    currentAmps: i / 4,
    headroomAmps: 80 - i / 4,
  }));
  capacity.feedPairs = ids.slice(150).map((id) => ({ ...pair, id, fits: id !== "pdu222" }));
  await page.addInitScript(`window.EventSource = class extends EventTarget {
    timer = setInterval(() => this.dispatchEvent(new MessageEvent("rack", { data: ${JSON.stringify(JSON.stringify({ values: [rack] }))} })), 1000);
    close() { clearInterval(this.timer) }
  }`);
  await page.reload();

  const fullest = part(page, "Fullest circuits").getByText(/^on pdu/);
  await eventually(async () =>
    assert.deepEqual(
      await fullest.allInnerTexts(),
      [299, 298, 297, 296, 295].map((i) => `on pdu${i}`),
    ),
  );
  const pairs = part(page, "A and B feeds").getByRole("link");
  assert.deepEqual([await pairs.count(), await pairs.first().innerText()], [5, "pdu222"]);
  await button(page, "Show all 150").click();
  assert.equal(await pairs.count(), 150);
});
