import {
  expectSaving,
  freshName,
  localHands,
  openAccount,
  savedHands,
  signIn,
  signUp,
} from "../support/account";
import { expect, test } from "../support/fixtures";
import { Importer, pokerNowLog } from "../support/histories";
import { Table } from "../support/table";

async function skillsPage(table: Table): Promise<string> {
  await table.visit("Progress");
  await table.page.getByText(/hands played/).waitFor();
  return table.page.getByRole("main").ariaSnapshot();
}

test("a guest signs up and keeps everything @both", async ({ page, table }) => {
  await table.sit("Experienced");
  await table.playHands(4);
  await table.reachTurn();
  const [game, hands, skills] = [await table.snapshot(), await localHands(table), await skillsPage(table)];

  await signUp(page, freshName());
  await expect(page.getByText(`Your account holds ${hands.length} hands`)).toBeVisible();
  expect(await savedHands(page)).toEqual(hands);
  expect(await skillsPage(table)).toBe(skills);
  await page.goto("/play");
  await expect.poll(() => table.snapshot()).toBe(game);
  await table.inSettings((settings) => expect(settings.getByLabel("Instant")).toBeChecked());

  await openAccount(page);
  await page.getByRole("button", { name: "Sign out" }).click();
  await expectSaving(page, "Sign in");
  expect(await localHands(table)).toEqual([]);
});

test("the server grades each hand just as the browser did", async ({ page, table }) => {
  type Graded = { id: string; happening: { hand?: { outcomes: { at: { street: string } }[] } } };
  const gradesOf = (events: Graded[]) =>
    Object.fromEntries(events.flatMap(({ id, happening: { hand } }) => (hand ? [[id, hand] as const] : [])));
  await table.sit("Experienced");
  for (let hand = 0; hand < 14; hand++) {
    await table.reachTurn();
    await table.finishHand(() => table.press(".move.call"));
  }
  const inBrowser = gradesOf(await table.stored<Graded>("events"));
  const outcomes = Object.values(inBrowser).flatMap(({ outcomes }) => outcomes);
  expect(outcomes.filter(({ at }) => at.street !== "preflop")).not.toEqual([]);

  await signUp(page, freshName());
  await expectSaving(page, "Saved");
  const { items } = await (await page.request.get("/api/export")).json();
  const events = (items as { logged?: { event: Graded } }[]).flatMap(({ logged }) => logged?.event ?? []);
  expect(gradesOf(events)).toEqual(inBrowser);
});

test("two devices, one offline for ten hands, end with the same progress", async ({
  table: laptop,
  device,
}) => {
  const name = freshName();
  await signUp(laptop.page, name);
  await laptop.sit();
  await laptop.playHands(2);
  await expectSaving(laptop.page, "Saved");

  const phone = await device(77);
  await signIn(phone.page, name);
  await expectSaving(phone.page, "Saved");
  await phone.page.context().setOffline(true);
  // The starting level and the settings have come with the account.
  await phone.visit("Play");
  await phone.playHands(10);
  await phone.inSettings((settings) => settings.getByLabel("Post-hand").check());
  await expectSaving(phone.page, "Offline");

  await laptop.playHands(3);
  await laptop.inSettings((settings) => settings.getByLabel("Finish the hand at once").uncheck());
  await expectSaving(laptop.page, "Saved");
  const played = [...new Set([...(await localHands(laptop)), ...(await localHands(phone))])].sort();
  expect(played.length).toBeGreaterThanOrEqual(15);

  await phone.page.context().setOffline(false);
  await expectSaving(phone.page, "Saved");
  await laptop.page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect.poll(() => localHands(laptop)).toEqual(played);
  expect(await localHands(phone)).toEqual(played);
  expect(await savedHands(phone.page)).toEqual(played);
  for (const table of [laptop, phone]) {
    await table.inSettings(async (settings) => {
      await expect(settings.getByLabel("Post-hand")).toBeChecked();
      await expect(settings.getByLabel("Finish the hand at once")).not.toBeChecked();
    });
  }
  const skills = await skillsPage(phone);
  expect(skills).toContain(`${played.length} hands played`);
  expect(await skillsPage(laptop)).toBe(skills);
});

test("an outbox survives every kind of refusal, and never reaches the next account", async ({
  page,
  table,
  quietConsole,
}) => {
  quietConsole.allow(/Failed to load resource/);
  const [first, second] = [freshName(), freshName()];
  await signUp(page, first);
  await table.sit();
  for (const status of [401, 403, 429, 502]) {
    await page.route("**/api/sync", (route) => route.fulfill({ status, body: "<h1>No</h1>" }));
    await table.playHands(1);
  }
  await expectSaving(page, "Offline");
  const waiting = await localHands(table);

  await openAccount(page);
  await page.getByRole("button", { name: "Sign out" }).click();
  await expectSaving(page, "Sign in");
  await page.unrouteAll();
  await signUp(page, second);
  expect(await savedHands(page)).toEqual([]);

  await page.getByRole("button", { name: "Sign out" }).click();
  await signIn(page, first);
  await expectSaving(page, "Saved");
  expect(await savedHands(page)).toEqual(waiting);
});

test("a hand that the server refuses is set aside, and the rest are saved", async ({ page, table }) => {
  await signUp(page, freshName());
  await table.sit();
  await table.playHands(1);
  await expectSaving(page, "Saved");
  const damage = (body: string): string => body.replace(/\\"big_blind\\":10/, '\\"big_blind\\":0');
  await page.route(
    "**/api/sync",
    (route) => route.continue({ postData: damage(route.request().postData() ?? "") }),
    {
      times: 1,
    },
  );
  await table.playHands(2);
  await expect(page.getByRole("alert")).toContainText("set aside: the hand breaks the rules");
  await expectSaving(page, "Saved");
  expect(await savedHands(page)).toEqual(await localHands(table));
  expect(await table.stored("set-aside")).toHaveLength(1);
});

test("two tabs add up, and sign out together", async ({ page, context, table }) => {
  await signUp(page, freshName());
  await table.sit();
  await table.reachTurn();
  const other = new Table(await context.newPage());
  await other.page.goto("/play");
  await other.page.evaluate(() => sessionStorage.setItem("entropy", "99"));
  await Promise.all([table.playHands(3), other.playHands(3)]);
  for (const tab of [table, other]) {
    await tab.page.evaluate(() => dispatchEvent(new Event("focus")));
    await expectSaving(tab.page, "Saved");
  }
  const hands = await savedHands(page);
  expect(hands.length).toBeGreaterThanOrEqual(5);
  for (const tab of [table, other]) {
    await tab.visit("Progress");
    await expect(tab.page.getByText(`${hands.length} hands played`)).toBeVisible();
  }
  await openAccount(page);
  await page.getByRole("button", { name: "Sign out" }).click();
  await expect(other.page.getByText("No hands yet")).toBeVisible();
});

for (const [trouble, method] of [
  ["blocked", "open"],
  ["full", "put"],
] as const) {
  test(`with storage ${trouble} there is a notice, play goes on, and hands reach the account`, async ({
    page,
    table,
  }) => {
    await page.addInitScript((name) => {
      const refuse = (): never => {
        throw new DOMException("No", name === "open" ? "SecurityError" : "QuotaExceededError");
      };
      Object.assign(name === "open" ? IDBFactory.prototype : IDBObjectStore.prototype, { [name]: refuse });
    }, method);
    await table.sit();
    await expect(page.getByRole("alert")).toContainText("Storage is not working");
    await page.getByRole("button", { name: "Dismiss notice" }).click();
    await table.playHands(2);
    await signUp(page, freshName());
    await table.visit("Play");
    await table.playHands(1);
    const played = await table.handNumber();
    await expect.poll(() => savedHands(page)).toHaveLength(played);
  });
}

test("imported hands follow the account only if the player chooses", async ({ page, device }) => {
  const [name, importer] = [freshName(), new Importer(page)];
  const exported = async (): Promise<string> => (await page.request.get("/api/export")).text();
  await signUp(page, name);
  await page.goto("/study/import");
  await importer.choose({ "log.csv": pokerNowLog(3) });
  await expect(importer.report).toBeVisible();
  expect(await exported()).not.toContain("imported-hands");
  await page.getByLabel("Keep imported hands with my account").check();
  await expect(page.getByText("Your account has 3 of the 20,000")).toBeVisible();
  await importer.choose({ "log.csv": pokerNowLog(5) });
  await expect(page.getByText("Your account has 5 of the 20,000")).toBeVisible();
  await expectSaving(page, "Saved");
  expect(await exported()).toContain("imported-hands");

  const phone = (await device(77)).page;
  await signIn(phone, name);
  await phone.goto("/study/history");
  await expect(phone.getByRole("list", { name: "Hands" }).getByRole("link")).toHaveCount(5);
  await page.getByLabel("Keep imported hands with my account").uncheck();
  await expect.poll(exported).not.toContain("records");
});
