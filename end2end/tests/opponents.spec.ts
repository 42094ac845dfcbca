import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import type { Table } from "../support/table";

const TYPES = /\bNit\b|\bTAG\b|\bLAG\b|Maniac|Calling Station|Loose Fish|Old Man/;

async function setUp(table: Table, change: (page: Page) => Promise<void>): Promise<void> {
  await table.sit();
  await table.visit("Table");
  await table.page.getByText("Change the seats").click();
  await change(table.page);
  await table.page.getByRole("button", { name: "Start game" }).click();
  await table.myCards.first().waitFor();
}

async function foldHands(table: Table, count: number): Promise<void> {
  for (let hand = 0; hand < count; hand++) await table.goOn(await table.finishHand(() => table.giveUp()));
}

test("a table is set up, explained when invalid, and remembered @both", async ({ page, table }) => {
  await setUp(table, async () => {
    await page.getByRole("button", { name: "High Stakes" }).click();
    await expect(page.getByLabel("Seat 1 type").locator(":checked")).toHaveText("Monster TAG");
    for (const seat of [1, 2, 3, 4, 5]) await page.getByLabel(`Seat ${seat} type`).selectOption("Empty");
    await expect(page.getByText("Seat at least one opponent.")).toBeVisible();
    await page.getByLabel("Seat 3 type").selectOption("Maniac");
    await page.getByLabel("Seat 3 level").selectOption("Novice");
    await page.getByLabel("Big blind", { exact: true }).fill("200");
    await expect(page.getByLabel("Starting stack")).toHaveAccessibleDescription(
      /Choose from 2,000 to 200,000/,
    );
    await page.getByLabel("Small blind").fill("a hundred");
    await expect(page.getByLabel("Small blind")).toHaveAccessibleDescription("Write a whole number.");
    await expect(page.getByRole("button", { name: "Start game" })).toBeDisabled();
    await page.getByLabel("Small blind").fill("100");
    await page.getByLabel("Starting stack").fill("20,000");
  });
  await expect(page.locator(".stakes")).toHaveText("Hand 1 · 100/200");
  await expect(page.locator(".seat")).toHaveCount(2);
  await page.locator('[data-chair="3"] .open-card').click({ position: { x: 12, y: 8 } });
  await expect(page.locator(".truth")).toContainText("Maniac, Novice");

  await page.goto("/setup");
  await expect(page.getByLabel("Starting stack")).toHaveValue("20000");
  await expect(page.getByLabel("Seat 3 level").locator(":checked")).toHaveText("Novice");
});

for (const [level, hints, stats, truth] of [
  ["None", false, false, false],
  ["Hints", true, false, false],
  ["Stats", true, true, false],
  ["Full reveal", true, true, true],
] as const) {
  test(`the ${level} info level shows its share and no more`, async ({ page, table }) => {
    await setUp(table, async () => {
      await page.getByRole("button", { name: "Fish Table" }).click();
      await page.getByLabel("Top up").check();
      await page.getByLabel(level, { exact: true }).check();
    });
    await foldHands(table, 14);
    await table.waiting();
    let seen = await page.locator(".play").innerHTML();
    for (const chair of [1, 2, 3, 4, 5]) {
      await page.locator(`[data-chair="${chair}"] .open-card`).press("Enter");
      // The buttons for calling a read list every type, and so give none away.
      seen += (await page.locator(".dialog-body > :not(:has(.types))").allInnerTexts()).join("\n");
      await table.closeDialog();
    }
    const shown = [/Plays a lot of hands: \d+ of \d+/, /VPIP/, TYPES, /How to beat it/].map((text) =>
      text.test(seen),
    );
    expect(shown).toEqual([hints, stats, stats, truth]);
  });
}

test("a read is called, checked on asking or at the end, and remembered @both", async ({ page, table }) => {
  await setUp(table, async () => {
    await page.getByRole("button", { name: "Fish Table" }).click();
    await page.getByLabel("Top up").check();
  });
  await foldHands(table, 10);
  const call = async (chair: number, type: string): Promise<void> => {
    await page.locator(`[data-chair="${chair}"] .open-card`).press("Enter");
    await page.getByRole("button", { name: type, exact: true }).click();
  };
  await call(1, "Nit");
  await page.getByRole("button", { name: "Was I right?" }).click();
  await expect(page.locator(".truth")).toContainText("You said Nit.");
  await expect(page.locator(".truth")).toContainText(/The evidence that was there.*: \d+ of \d+/);
  await table.closeDialog();
  await call(2, "Old Man");
  await table.closeDialog();

  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("button", { name: "End this game" }).click();
  await page.getByRole("button", { name: "Yes, end this game" }).click();
  await expect(table.result).toContainText("You said Old Man.");
  await expect(table.result.getByText("Call your read")).toHaveCount(3);
  await page.goto("/skills");
  await expect(page.getByText("You have read 0 of 2 opponents right so far.")).toBeVisible();
});

test("the player's timer counts down, stops for a dialog, and acts once", async ({ page, table }) => {
  await page.clock.install();
  await setUp(table, async () => {
    await page.getByLabel("Seconds to act").fill("30");
    await page.getByLabel("Time me").check();
  });
  await table.reachTurn();
  const seconds = async (): Promise<number> =>
    Number(await page.locator('[data-chair="0"] .seconds').innerText());
  await expect(page.locator(".timed")).toHaveCount(1);
  await page.clock.runFor(10_000);
  await expect.poll(seconds).toBeLessThanOrEqual(20);

  await page.getByRole("button", { name: "Hand rankings" }).click();
  await page.clock.runFor(60_000);
  await table.closeDialog();
  await expect(page.getByRole("log")).not.toContainText("You ran out");
  expect(await seconds()).toBeLessThanOrEqual(20);

  await page.clock.runFor(20_000);
  await expect(page.getByRole("log").getByText(/^You ran out of time and (folded|checked)/)).toHaveCount(1);
});
