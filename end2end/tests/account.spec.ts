import { readFileSync } from "node:fs";
import { expectAccessible } from "../support/access";
import {
  expectSaving,
  freshName,
  openAccount,
  PASSWORD,
  savedHands,
  signIn,
  signUp,
} from "../support/account";
import { expect, test } from "../support/fixtures";

test("a player changes, loses and recovers their password, exports, and deletes it all", async ({
  page,
  table,
  device,
  quietConsole,
}) => {
  quietConsole.allow(/status of 401/);
  const name = `<i>${freshName()}</i>`;
  const code = await signUp(page, name);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  await expectAccessible(page);

  const other = await device(5);
  await other.sit();
  await other.playHands(2);
  await signIn(other.page, name, "not the password");
  await expect(other.page.getByRole("alert")).toHaveText("The name or the password is wrong.");
  await expectAccessible(other.page);
  await signIn(other.page, ` ${name.toUpperCase()} `);
  await expect(other.page.getByText("Your account holds 0 hands")).toBeVisible();
  await other.page.getByRole("button", { name: "Add them to my account" }).click();
  await expect(other.page.getByText(/Your account holds [23] hands/)).toBeVisible();
  const hands = await savedHands(page);

  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("one that I will forget");
  await page.getByRole("button", { name: "Change password" }).click();
  await expect(page.getByText("Your password is changed")).toBeVisible();
  await other.page.reload();
  await expect(other.page.getByText("Your sign-in has ended")).toBeVisible();

  await other.page.getByLabel("Lost password").check();
  await other.page.getByLabel("Recovery code").fill(code);
  await other.page.getByLabel("New password").fill(PASSWORD);
  await other.page.getByRole("button", { name: "Set new password" }).click();
  await other.page.getByRole("button", { name: "I have kept it" }).click();
  const [download] = await Promise.all([
    other.page.waitForEvent("download"),
    other.page.getByRole("link", { name: "Export everything" }).click(),
  ]);
  await other.page.getByText("Delete my account").click();
  await other.page.getByLabel("Your password").fill(PASSWORD);
  await other.page.getByRole("button", { name: "Delete everything for good" }).click();
  await expectSaving(other.page, "Sign in");
  await signIn(other.page, name);
  await expect(other.page.getByRole("alert")).toBeVisible();

  // The file brings the hands back, even saved again by a Windows editor.
  await page.reload();
  await page.getByRole("button", { name: "Play as a guest instead" }).click();
  await expect(page.getByText("With an account")).toBeVisible();
  const text = readFileSync(await download.path(), "utf8").replaceAll("\n", "\r\n");
  const restore = (buffer: Buffer): Promise<void> =>
    page.getByLabel("Restore from a file").setInputFiles({ name: "mine.json", mimeType: "", buffer });
  await restore(Buffer.from(text.slice(0, -20)));
  await expect(page.getByRole("alert")).toContainText("mine.json was not restored");
  await restore(Buffer.from(`\uFEFF${text}`, "utf16le"));
  await expect(page.getByText(`Restored, with ${hands.length} new hands`)).toBeVisible();
  await restore(Buffer.from(text));
  await expect(page.getByText("Restored, with 0 new hands")).toBeVisible();
  expect(await table.stored("hands")).toHaveLength(hands.length);
});

test("a closed coach explains itself, and an admin's revoking applies at once", async ({
  device,
  ownServer,
  quietConsole,
}) => {
  quietConsole.allow(/status of 40[13]/);
  const server = await ownServer("--guest-coach", "closed");
  const [player, admin] = [await device(3, server), await device(4, server)];
  await player.sit();
  await player.reachTurn();
  await expect(player.caddy).toContainText("the coach is for players with an account");
  await player.page.getByRole("button", { name: "Why?" }).click();
  await player.page.getByRole("dialog").getByRole("link", { name: "How to get it" }).click();
  await player.page.getByRole("link", { name: "Sign in or create an account" }).click();
  await signUp(player.page, "Ann");
  await player.visit("Play");
  await player.playHands(6);
  await expect(player.page.locator(".no-coach")).toHaveCount(0);
  await expectSaving(player.page, "Saved");

  await signUp(admin.page, "Root");
  await admin.page.goto("/admin");
  await expect(admin.page.getByText("This page is for admins")).toBeVisible();
  server.admin("grant", "Root", "admin");
  await admin.page.reload();
  const hands = (await savedHands(player.page)).length;
  await expect(admin.page.getByRole("region", { name: "Hands per game" })).toContainText(/Coached\s*\d+\.\d/);
  await expect(admin.page.getByRole("region", { name: "Dismiss and mute" })).toContainText(`of ${hands}`);
  const membership = admin.page.getByRole("listitem").filter({ hasText: "Ann" }).getByLabel("user");
  await Promise.all([admin.page.waitForResponse("**/admin_directory"), membership.uncheck()]);
  await expectAccessible(admin.page);

  await player.reachTurn();
  await player.playHands(1);
  await expectSaving(player.page, "Not saved");
  await player.page.getByRole("link", { name: "How to get it" }).first().click();
  await expect(player.page.getByRole("status")).toHaveText("This account does not have access to the coach.");
  await expectAccessible(player.page);
  expect(await savedHands(player.page)).toHaveLength(hands);

  await Promise.all([admin.page.waitForResponse("**/admin_directory"), membership.check()]);
  await player.page.reload();
  await openAccount(player.page);
  await expectSaving(player.page, "Saved");
  expect((await savedHands(player.page)).length).toBeGreaterThan(hands);
});

test("a recovery code that was lost with its dialog can be replaced", async ({ page, device }) => {
  const name = freshName();
  await signUp(page, name);
  await page.getByText("Lost your recovery code?").click();
  await page.getByLabel("Confirm with the password").fill(PASSWORD);
  await page.getByRole("button", { name: "Make a new code" }).click();
  const code = await page.locator(".recovery-code").innerText();

  const other = (await device(2)).page;
  await other.goto("/account");
  await other.getByLabel("Lost password").check();
  await other.getByLabel("Name").fill(name);
  await other.getByLabel("Recovery code").fill(code);
  await other.getByLabel("New password").fill("a new password");
  await other.getByRole("button", { name: "Set new password" }).click();
  await expectSaving(other, "Saved");
});

test("an open tab keeps to what the server last said of its access", async ({
  device,
  ownServer,
  quietConsole,
}) => {
  quietConsole.allow(/status of 403|ERR_INTERNET_DISCONNECTED/);
  const server = await ownServer();
  const table = await device(3, server);
  const { page } = table;
  await signUp(page, "Ann");
  await table.sit();
  server.admin("revoke", "Ann", "user");
  await table.playHands(1);
  await expectSaving(page, "Not saved");
  await page.context().setOffline(true);
  for (let hand = 0; hand < 2; hand++) {
    await table.nextHand.click();
    await table.finishHand(() => table.press(".move.call"));
  }
  await expect(page.locator(".no-coach")).toBeVisible();

  server.admin("grant", "Ann", "user");
  await page.context().setOffline(false);
  await expectSaving(page, "Saved");
  await page.route("**/api/sync", () => {});
  await table.playHands(1);
  await expect(page.getByRole("link", { name: "Account: Saving" })).toBeVisible();
  await expect(page.locator(".no-coach")).toHaveCount(0);
});
