import assert from "node:assert/strict";
import { test } from "node:test";
import { assertPresentable, phone, startBridge, visit } from "./harness";
import { openAs, users } from "./harness/users";

const Users = users({ boss: { Role: "admin" }, guest: { Role: "viewer" } });

test("without a PDU, each page says so, and offers only the steps that the role allows", async (t) => {
  const { url } = await startBridge(t, { Gui: { Users } });
  for (const user of ["guest", "boss"]) {
    const page = await openAs(t, user, url, { viewport: phone, expectErrors: /status of 404/ }); // there is no flow
    const state = page.locator(".empty-state");
    for (const name of ["Outlets", "Equipment", "Energy", "Energy flow", "Paths"]) {
      await visit(page, name);
      await page.getByRole("heading", { name, exact: true }).waitFor();
      await state.getByText(user === "boss" ? "Add a PDU to begin." : "An admin can add a PDU").waitFor();
      assert.equal(await state.getByRole("link", { name: "set-up guide" }).count(), user === "boss" ? 1 : 0, name);
    }
    if (user === "guest") continue;
    await assertPresentable(page, "no-pdu");
    await state.getByRole("link", { name: "Open the set-up guide" }).click();
    await page.getByRole("heading", { name: "Set up your bridge" }).waitFor();
  }
});
