// Hands outlast a failing network, browser, sign-in or database.

import { mkdirSync } from "node:fs";
import {
  expectSaving,
  freshName,
  localHands,
  openAccount,
  savedHands,
  signIn,
  signUp,
} from "../support/account";
import { comeBackTo, downloadFrom } from "../support/controls";
import { expect, test } from "../support/fixtures";
import { Gateway } from "../support/gateway";

test("an export holds the hands that still wait, and says when the server's part is missing", async ({
  page,
  table,
  quietConsole,
}) => {
  quietConsole.allow(/Failed to load resource/);
  await signUp(page, freshName());
  await table.sit();
  await table.playHands(1);
  await expectSaving(page, "Saved");
  await page.route("**/api/sync", (route) => route.abort());
  await table.playHands(2);
  await openAccount(page);
  const played = await localHands(table);
  expect((await savedHands(page)).length).toBeLessThan(played.length);
  const exported = async (): Promise<string[]> => {
    const file = await downloadFrom(page.getByRole("link", { name: "Export everything" }));
    const items: { logged?: { record?: { context: { id: string } } } }[] = JSON.parse(file).items;
    return items.flatMap(({ logged }) => logged?.record?.context.id ?? []).sort();
  };
  expect(await exported()).toEqual(played);
  await page.route("**/api/export", (route) => route.abort());
  expect(await exported()).toEqual(played);
  await expect(page.getByRole("alert")).toContainText("only what is in this browser");
});

test("storage is reopened after the browser has closed it", async ({ page, table }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    const used = new Set<IDBDatabase>();
    IDBDatabase.prototype.transaction = function (...given) {
      used.add(this);
      return transaction.apply(this, given);
    };
    addEventListener("close-storage", () => {
      for (const connection of used) connection.close();
    });
  });
  await signUp(page, freshName());
  await table.sit();
  for (let hand = 0; hand < 4; hand++) {
    await table.playHands(1);
    await page.evaluate(() => dispatchEvent(new Event("close-storage")));
  }
  const played = await table.handNumber();
  await expect.poll(() => savedHands(page)).toHaveLength(played);
  expect(await localHands(table)).toHaveLength(played);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a guest is warned, and lasting storage asked for, once there is something to lose", async ({
  page,
  table,
}) => {
  let asked = 0;
  await page.exposeFunction("notePersist", () => ++asked > 0);
  await page.addInitScript("navigator.storage.persist = () => notePersist()");
  const warning = page.getByText(/Safari clears it after seven days away.*installed app starts empty/);
  await page.goto("/");
  await expect(warning).toBeHidden();
  expect(asked).toBe(0);
  await table.sit();
  await table.playHands(1);
  await expect.poll(() => asked).toBe(1);
  await page.goto("/");
  await expect(warning).toBeVisible();
  await signUp(page, freshName());
  await page.goto("/");
  await expect(warning).toBeHidden();
});

test("a new account after an ended sign-in takes the hands that waited", async ({
  page,
  context,
  table,
  quietConsole,
}) => {
  quietConsole.allow(/status of 401/);
  await signUp(page, freshName());
  await table.sit();
  await context.clearCookies();
  await table.playHands(2);
  await expectSaving(page, "Sign in");
  const played = await localHands(table);
  await openAccount(page);
  await page.getByLabel("I'm new").check();
  await signUp(page, freshName());
  await expect.poll(() => savedHands(page)).toEqual(played);
});

test("two devices end the same after a restore, however far the log has moved since", async ({
  device,
  ownServer,
}, { outputDir }) => {
  const server = await ownServer();
  const gateway = new Gateway(server.url);
  const address = { ...server, url: await gateway.start() };
  const [laptop, phone] = [await device(1, address), await device(2, address)];
  await signUp(laptop.page, "Ann");
  await laptop.sit();
  await laptop.playHands(2);
  await expectSaving(laptop.page, "Saved");
  await signIn(phone.page, "Ann");
  await expectSaving(phone.page, "Saved");
  mkdirSync(outputDir, { recursive: true });
  server.admin("backup", `${outputDir}/backup.db`);
  await phone.visit("Play");
  await phone.playHands(4);
  await expectSaving(phone.page, "Saved");

  gateway.target = (await ownServer("--database-url", `sqlite://${outputDir}/backup.db`)).url;
  await laptop.playHands(8);
  await expectSaving(laptop.page, "Saved");
  const played = [...new Set([...(await localHands(laptop)), ...(await localHands(phone))])].sort();
  await comeBackTo(phone.page);
  await expect.poll(() => savedHands(phone.page)).toEqual(played);
  await comeBackTo(laptop.page);
  for (const table of [laptop, phone]) await expect.poll(() => localHands(table)).toEqual(played);
  await Promise.all([laptop.page.close(), phone.page.close()]);
  gateway.stop();
});
