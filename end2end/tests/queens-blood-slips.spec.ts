import type { Page } from "@playwright/test";
import { expectSaving, freshName, signIn, signUp } from "../support/account";
import { button, comeBackTo, press } from "../support/controls";
import { expect, test } from "../support/fixtures";
import { card, pass, place, prompt, startSelfPlay, tile, type } from "../support/queens-blood";

async function paste(page: Page, list: string): Promise<void> {
  if (!(await page.getByLabel("Deck list").isVisible())) await page.getByText("Paste or copy a list").click();
  await page.getByLabel("Deck list").fill(list);
}

test("a deck survives a careless paste, and an editor left open on another device", async ({
  page,
  device,
}) => {
  const name = freshName();
  await signUp(page, name);
  await page.goto("/queens-blood/decks");
  await press(page, "New deck");
  await paste(page, "Security Officer, 2");
  await press(page, "Done");
  await expect(page.getByText("Security Officer ×2", { exact: true })).toBeVisible();

  await press(page, "Edit New deck");
  for (const list of ["", "buy milk"]) {
    await paste(page, list);
    await press(page, "Use this list");
    await expect(page.getByText("Line 1:")).toBeVisible();
    await expect(page.getByText("2 of 15 cards")).toBeVisible();
  }
  await expectSaving(page, "Saved");

  const other = (await device(2)).page;
  await signIn(other, name);
  await expectSaving(other, "Saved");
  await other.goto("/queens-blood/decks");
  await press(other, "Edit New deck");
  await type(other, "tifa");
  await expect(other.getByText("3 of 15 cards")).toBeVisible();
  await expectSaving(other, "Saved");
  await comeBackTo(page);
  await expect(page.getByText("3 of 15 cards")).toBeVisible();
  await press(page, "Done");
  await expect(page.getByText(/^Security Officer ×2, Tifa$/)).toBeVisible();
});

test("a live match takes no draw, observed effects and a typed board, and replays only what can be played", async ({
  page,
}) => {
  await page.goto("/queens-blood");
  await press(page, "Start match");
  await type(page, "Levrikon, 001, grassl, elphadunk, Magic Pot");
  await press(page, "Done");
  await press(page, "Keep all");
  await card(page, "Levrikon").click();
  await place(page, "MID-1");

  await press(page, "More");
  await press(page, "Check the last play's effects");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Powers").fill("mid-1 2");
  await press(dialog, "Check");
  await expect(dialog).toContainText("That agrees with the engine.");
  await dialog.getByLabel("Powers").fill("mid-1 5");
  await press(dialog, "Check");
  await press(dialog, "Resync the board");
  await dialog.getByText("Edit it as text").click();
  const text = dialog.getByLabel("Text board");
  await text.fill((await text.inputValue()).replace("LEV(2)", "LEV(5)"));
  await press(dialog, "Use this board");
  await expect(dialog).toHaveCount(0);
  await expect(tile(page, "MID-1")).toHaveAccessibleName(/Levrikon at power 5/);

  await type(page, "flan");
  await place(page, "MID-5");
  await press(page, "I drew nothing");
  await pass(page);
  await pass(page);
  await press(page, "Replay in analysis");
  await card(page, "Security Officer").click();
  await place(page, "TOP-1");
  await expect(tile(page, "TOP-1")).toHaveAccessibleName(/your Security Officer/);

  await press(page, "Step back");
  await expect(button(page, "Undo")).toBeDisabled();
});

test("on the right, a retry keeps the enemy's hand hidden and is answered, and a resync keeps the sides", async ({
  page,
}) => {
  await startSelfPlay(page, "The right");
  await press(page, "More");
  await press(page, "Open in analysis");
  await press(page, "More");
  await press(page, "Resync the board");
  await expect(tile(page.getByRole("dialog"), "TOP-5")).toHaveAccessibleName(/your 1 pawn/);

  await startSelfPlay(page, "The right");
  const review = page.getByRole("region", { name: "Review" });
  for (;;) {
    await expect(review.or(prompt(page).getByText(/your move/))).toBeVisible();
    if (await review.isVisible()) break;
    await pass(page);
  }
  await button(review, "Try it again").first().click();
  await expect(prompt(page)).toContainText(/Turn \d+: your move/);
  const turn = Number((await prompt(page).innerText()).match(/Turn (\d+)/)?.[1]);
  await expect(page.getByRole("group", { name: /hand/i })).toHaveCount(1);
  await press(page, "Best");
  await press(page, "Confirm");
  await expect(prompt(page)).toContainText(`Turn ${turn + 1}: your move`);
});
