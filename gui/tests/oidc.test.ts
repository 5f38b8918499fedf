import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { configFor, open, startBridge, startBridgeFrom, startBroker, startPdu } from "./harness";
import { button, input, inspect, review, save } from "./harness/settings";

const provider = process.env.GUI_TEST_OIDC;
const skip = !provider && "needs the provider that `go test ./tools/test/browser` starts";

test("a user signs in with OIDC, stays so through a restart, and signs out", { skip }, async (t) => {
  const { Issuer, ClientID, ClientSecret } = JSON.parse(provider ?? "");
  const [broker, pdu] = await Promise.all([startBroker(t), startPdu(t)]);
  const Oidc = { Authority: Issuer, ClientId: ClientID, ClientSecret, AllowedUsers: ["jane.doe"] };
  const bridge = await startBridge(t, { ...configFor(broker, pdu), Gui: { AuthType: "Oidc", Oidc } });
  const page = await open(t, `${bridge.url}#/settings/Gui`, {
    httpCredentials: undefined,
    origins: [new URL(Issuer).origin],
    expectErrors: /net::ERR_|status of 401/, // while the bridge is down, and once the session has ended
  });

  await input(page, "Gui.Oidc.AllowedUsers").fill("someone.else");
  await (await review(page)).getByText("would lock you out").waitFor();
  await button(page, "Keep editing").click();
  await button(page, "Undo Allowed users").click();

  const status = () => page.request.get(`${bridge.url}api/status`);
  await bridge.stop();
  await startBridgeFrom(t, readFileSync(bridge.configPath, "utf8"), bridge.config.Gui.Port);
  assert.equal((await (await status()).json()).user, "jane.doe");

  await page.context().clearCookies();
  await page.getByRole("link", { name: "Diagnostics" }).click();
  await page.getByText("Your sign-in has ended.").waitFor();
  await button(page, "Sign in").click();
  await page.getByText("Signed in as jane.doe").waitFor();
  assert.equal(page.url(), `${bridge.url}#/diagnostics`);

  await page.getByRole("link", { name: "Sign out" }).click();
  await page.getByText("You are signed out.").waitFor();
  await inspect(page, "signed-out");
  assert.equal((await status()).status(), 401);
});

test("a group of any name is given a role", { skip }, async (t) => {
  const { Issuer, ClientID, ClientSecret } = JSON.parse(provider ?? "");
  const Oidc = { Authority: Issuer, ClientId: ClientID, ClientSecret, AllowedUsers: ["jane.doe"] };
  const bridge = await startBridge(t, { Gui: { AuthType: "Oidc", Oidc } });
  const options = { httpCredentials: undefined, origins: [new URL(Issuer).origin] };
  const page = await open(t, `${bridge.url}#/settings/Gui`, options);
  const names = ["/rack/admins", 'cn=a.b, ou="c" #1?', "__proto__"];
  for (const name of names) {
    await page.getByLabel("Name of the new Group").fill(name);
    await button(page, "Add Group").click();
    await page.getByRole("region", { name }).getByLabel("Role", { exact: true }).selectOption("operator");
  }
  await save(page);

  for (const name of names) {
    await page.goto(`${bridge.url}#/settings/${encodeURIComponent(`Gui.Oidc.GroupRoles.${name}.Role`)}`);
    await page.reload();
    const role = page.getByRole("region", { name }).locator("select:focus");
    assert.equal(await role.inputValue(), "operator");
  }
  await inspect(page, "settings-groups");
});
