import type { Page } from "@playwright/test";
import { expectAccessible } from "../support/access";
import { press } from "../support/controls";
import { expect, test } from "../support/fixtures";

async function type(page: Page, text: string): Promise<void> {
  await page.getByLabel("Type cards or actions").fill(text);
  await page.keyboard.press("Enter");
}

test("a whole live hand, with a slip and a resync @both", async ({ page }) => {
  const controls = page.getByRole("region", { name: "Report" });
  const otto = page.getByRole("group", { name: "Otto", exact: true });
  await page.goto("/live");
  await expect(page.getByText("forbid real-time help")).toBeVisible();
  await page.getByLabel("Seat 3: name").fill("Otto");
  await expectAccessible(page);
  await press(page, "Start");

  await type(page, "ace of hearts, king");
  await expect(page.getByRole("alert")).toContainText("Which king is it?");
  await press(page.getByRole("alert"), "king of hearts");
  await expect(page.getByRole("group", { name: "You" }).getByRole("img", { name: /hearts/ })).toHaveCount(2);

  await press(controls, "Fold");
  await expect(otto).toContainText("folded");
  await press(controls, "Undo");
  await type(page, "Otto raises to 15");
  await expect(page.getByRole("alert")).toContainText("the least bet or raise here is to 20");
  await type(page, "Otto raises to 30");
  await press(page.getByRole("group", { name: "Folds to" }), "You");

  await expect(page.getByRole("list", { name: "Top moves" }).getByRole("button")).toHaveText([
    /^Raise to \d+ Best$/,
    /^Call 30 −\d\.\d BB$/,
    /^Fold −\d\.\d BB$/,
  ]);
  await expect(page.getByRole("region", { name: "Advice" })).toContainText("If Otto raises to");
  await expect(page.getByRole("region", { name: "Ranges and responses" })).toContainText(/Otto.*fold \d+%/);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(true);
  await press(controls, "Call 30");
  await press(controls, "Fold");
  await press(controls, "Fold");

  await expect(page.getByRole("button", { name: "ace of hearts" })).toBeDisabled();
  for (const card of ["queen of hearts", "seven of diamonds", "two of clubs"]) await press(page, card);

  // The seven was a heart, and a bet and a call went by unreported.
  await press(controls, "Resync");
  const resync = page.getByRole("dialog");
  await resync.getByLabel("Board").fill("Q♥ 7♥ 2♣ 9♥");
  await resync.getByLabel("Pot").fill("175");
  await press(resync, "Resync");
  await expect(page.getByText("The board was Q♥ 7♦ 2♣, and is now Q♥ 7♥ 2♣ 9♥.")).toBeVisible();
  await expect(otto).toContainText("920");

  await page.reload();
  await expect(page.getByText("Pot 175")).toBeVisible();
  await expect(page.getByText("forbid real-time help")).toHaveCount(0);
  await type(page, "check, I bet 100, call, river 3s");
  await press(controls, "Check");
  await press(controls, "Check");
  await press(page.getByRole("group", { name: "Otto at the showdown" }), "Shows");
  for (const card of ["queen of spades", "queen of diamonds"]) await press(page.getByRole("dialog"), card);
  await expect(page.getByText("You win 375 with a flush, ace high.", { exact: true })).toBeVisible();
  await press(controls, "Next hand");
  await expect(page.getByRole("group", { name: "You" })).toContainText("1,195");

  // The resynced hand does not count towards a read, and this one does.
  await type(page, "f f f f f");
  await press(page, "More");
  await press(page, "End the game");
  await expect(page.getByText("Otto: 1 hand")).toBeVisible();
  await page.goto("/study");
  await page.getByRole("link", { name: /Live game/ }).click();
  await expect(page.getByText("You win 375 with a flush, ace high.")).toBeVisible();
});

test("two tabs follow one live game, and neither overwrites the other", async ({ page, context }) => {
  await page.goto("/live");
  await press(page, "Start");
  await type(page, "AhKh");
  const other = await context.newPage();
  await other.goto("/live");
  await type(other, "raise to 30, call");
  await expect(page.getByText("Pot 75")).toBeVisible();
  await type(page, "call");
  await expect(other.getByText("Pot 105")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Pot 105")).toBeVisible();
});

test("a resync works out who folded, keeps the raise, and takes a stack as it is seen", async ({ page }) => {
  const [controls, resync] = [page.getByRole("region", { name: "Report" }), page.getByRole("dialog")];
  await page.goto("/live");
  await page.getByLabel("Small blind").fill("1");
  await page.getByLabel("Big blind").fill("2");
  await press(page, "Start");
  await type(page, "I have 9h9d, raise to 7.50, fold, fold, call");
  await press(controls, "Resync");
  await resync.getByLabel("Board").fill("Qh 7h 2c");
  await resync.getByLabel("Pot").fill("18");
  await press(resync, "Resync");
  await expect(page.getByText(/^Taken as played: Seat 1 folded and Seat 2 folded\./)).toBeVisible();
  await expect(page.getByText("Pot 18.00")).toBeVisible();

  await type(page, "check, I bet 10, fold");
  await press(controls, "Resync");
  await resync.getByLabel("You: chips behind").fill("70");
  await press(resync, "Resync");
  await press(controls, "Next hand");
  await expect(page.getByRole("group", { name: "You" })).toContainText("70.00");
});
