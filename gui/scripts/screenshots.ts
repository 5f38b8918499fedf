// Photographs the demo for the README. Run it with `make screenshots`.
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { login, open, outletRow, reconfigure, startDemo } from "../tests/harness";

/** Long enough to fill the sparklines, which show only what the bridge has seen. */
const warmUp = 5 * 60_000;

test("screenshots", async (t) => {
  const url = await startDemo(t);
  // With a password, no page warns that sign-in is off.
  await reconfigure(url, ({ Gui }) => ({ Gui: { ...Gui, AuthType: "Basic", Password: login.password } }));

  const page = await open(t, `${url}#/outlets`, { viewport: { width: 1280, height: 800 } });
  const confirm = () => page.getByRole("dialog").getByRole("button", { name: /^Turn/ }).click();
  await outletRow(page, "Backup Server").first().getByRole("switch").click();
  await confirm();
  await page.getByRole("button", { name: "Groups" }).click();
  for (const name of ["Off", "On"]) {
    await setTimeout(warmUp / 3);
    await page.getByRole("region", { name: "Compute" }).getByRole("button", { name, exact: true }).click();
    await confirm();
  }
  await setTimeout(warmUp / 3);

  await page.mouse.move(0, 0);
  await page.goto(`${url}#/overview?range=week`);
  await page.getByText("All working").waitFor();
  await page.locator(".chart canvas").waitFor();
  await page.getByText("Simulated history").waitFor();
  await page.screenshot({ path: "../docs/images/overview.png" });

  await page.goto(`${url}#/energy`);
  await page.getByRole("button", { name: "Previous month" }).click(); // a whole month, whatever the day
  await page.locator("[aria-busy=true]").first().waitFor({ state: "detached" });
  await page.getByRole("table", { name: "Consumers" }).waitFor();
  await page.getByRole("img", { name: "Energy by day" }).waitFor();
  await page.screenshot({ path: "../docs/images/energy.png" });

  await page.goto(`${url}#/flow`);
  await page.getByRole("region", { name: "Diagram" }).getByText("Solar").filter({ visible: true }).first().waitFor();
  await page.screenshot({ path: "../docs/images/flow.png" });

  await page.goto(`${url}#/equipment`);
  await page.getByText("Redundant", { exact: true }).first().waitFor();
  await page.screenshot({ path: "../docs/images/equipment.png" });

  await page.goto(`${url}#/automations`);
  await page.getByText("Next run").first().waitFor();
  await page.screenshot({ path: "../docs/images/automations.png" });

  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(`${url}#/outlets`);
  await outletRow(page, "NAS").first().locator(".sparkline").waitFor();
  await page.screenshot({ path: "../docs/images/outlets.png" });
});
