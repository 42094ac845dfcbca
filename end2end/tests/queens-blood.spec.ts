import { readFile } from "node:fs/promises";
import { expectAccessible } from "../support/access";
import { expectSaving, freshName, signIn, signUp } from "../support/account";
import { button } from "../support/controls";
import { expect, test } from "../support/fixtures";
import { card, pass, place, prompt, tile, type } from "../support/queens-blood";

test("a whole live match, with a misspelt card, an illegal move and a resync @both", async ({ page }) => {
  await page.goto("/queens-blood");
  await expect(page.getByText(/unaffiliated fan tool/)).toBeVisible();
  await page.getByLabel("Opponent profile").selectOption({ label: "Ned" });
  await expectAccessible(page);
  await button(page, "Start match").click();
  await expect(page.getByText("Strict voice, locked")).toBeVisible();

  await type(page, "Levikron");
  await expect(page.getByText("Did you mean Levrikon?")).toBeVisible();
  await expect(button(page, "0 of 5")).toBeDisabled();
  await card(page, "Levrikon").click();
  await type(page, "001, grassl, elphadunk, Magic Pot");
  await button(page, "Done").click();
  await expect(page.getByRole("heading", { name: "Return Magic Pot." })).toBeVisible();
  await button(page, "Send back 1").click();
  await card(page, "Mu").click();
  await button(page, "Done").click();

  await expect(page.getByRole("list", { name: "Ranked moves" }).getByRole("button")).toHaveCount(3);
  await card(page, "Elphadunk").click();
  await tile(page, "MID-1").click();
  await expect(prompt(page)).toContainText("Illegal moveElphadunk costs 2, and MID-1 has 1 pawn.");
  await card(page, "Grasslands Wolf").click();
  await expect(prompt(page)).toContainText("Claims MID-2. Ranks up TOP-1.");
  await expect(tile(page, "TOP-1")).toHaveAccessibleName(/your 2 pawns/);
  await expectAccessible(page);
  await button(page, "Confirm").click();

  await card(page, "Levrikon").click();
  await place(page, "MID-5");
  await expect(prompt(page)).toContainText("What card did you draw?");
  await card(page, "Queen Bee").click();
  await card(page, "Levrikon").click();
  await place(page, "MID-2");

  // The enemy's play is skipped, as if the player had looked away, and then put right.
  await button(page, "More").click();
  await button(page, "Resync the board").click();
  const resync = page.getByRole("dialog", { name: "Resync the board" });
  await tile(resync, "MID-3").click();
  await button(resync, "the enemy's 1 pawn").click();
  await tile(resync, "MID-4").click();
  await resync.getByRole("searchbox").fill("spear");
  await button(resync, /^Spearhawk:/).click();
  await resync.getByRole("group", { name: "Next to move" }).getByLabel("You").check();
  await expect(resync).toContainText("MID-3: you see the enemy's 1 pawn, and the engine had your 1 pawn.");
  await expectAccessible(page);
  await button(resync, "Use this board").click();

  await page.reload();
  await expect(tile(page, "MID-4")).toHaveAccessibleName("MID-4: the enemy's Spearhawk at power 1");
  await card(page, "Mu").click();
  await card(page, "Elphadunk").click();
  await place(page, "TOP-1");
  await type(page, "archd");
  await place(page, "MID-3");
  await button(page.getByRole("group", { name: "What MID-2 shows" }), "the enemy's 2 pawns").click();
  await expect(tile(page, "MID-2")).toHaveAccessibleName("MID-2: the enemy's 2 pawns");
  await button(page, "Undo").click();
  await expect(tile(page, "MID-2")).toHaveAccessibleName("MID-2: the enemy's 1 pawn");

  await card(page, "J-Unit Sweeper").click();
  await page.getByLabel("Your question").fill("Should I pass?");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("region", { name: "Questions" })).toContainText("The engine ranks Pass");
  await pass(page);
  await pass(page);
  await expect(prompt(page)).toContainText("You lost, 4 to 6");
  await expect(page.getByRole("region", { name: "Review" })).toContainText(/of 4 decisions .* cost most/);
});

test("a pasted deck plays the engine, branches in analysis, and follows the account", async ({
  page,
  device,
}) => {
  const name = freshName();
  await signUp(page, name);
  await page.goto("/queens-blood/decks");
  await button(page, "New deck").click();
  await page.getByLabel("Name").fill("Cheap");
  await page.getByText("Paste or copy a list").click();
  await page
    .getByLabel("Deck list")
    .fill("2 Levikron\n2 Flan\n2 Archdragon\n2 Crawler\n2 Cactuar\n2 Fleetwing\n2 001");
  await button(page, "Use this list").click();
  await button(page, "Use Levrikon").click();
  await type(page, "tifa");
  await expect(page.getByText("15 of 15 cards")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Done").click();

  await page.getByRole("link", { name: "Back to matches" }).click();
  await page.getByLabel("Self-play").check();
  await page.getByLabel("Your deck").selectOption({ label: "Cheap" });
  await page.getByLabel("The right").check();
  await button(page, "Start match").click();
  await button(page, "Keep all").click();
  await button(page, "Best").click();
  await button(page, "Confirm").click();
  await expect(prompt(page)).toContainText("Turn 2: your move");
  await expect(page.getByRole("group", { name: /hand/i })).toHaveCount(1);
  await expect(
    page.getByRole("group", { name: "Board" }).getByRole("button", { name: /-5: your .* at power/ }),
  ).toHaveCount(1);

  await button(page, "More").click();
  const downloading = page.waitForEvent("download");
  await button(page, "Export the episode").click();
  const episode = await readFile(await (await downloading).path());
  await page.goto("/queens-blood");
  await page.getByLabel("Analysis").check();
  await page
    .getByLabel("Episode or snapshot file")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: episode });
  await expect(page.getByLabel(/Or load an episode/)).toHaveValue(/self_play/);
  await button(page, "Start match").click();
  await expect(page.getByRole("group", { name: /hand/i })).toHaveCount(2);
  await button(page, "Step back").click();
  await pass(page);
  await expect(page.getByLabel("Line", { exact: true }).getByRole("option")).toHaveText([
    /^Line 1/,
    "Line 2, to Pass",
  ]);
  await expectAccessible(page);

  await expectSaving(page, "Saved");
  const other = (await device(2)).page;
  await signIn(other, name);
  await expectSaving(other, "Saved");
  await other.goto("/queens-blood");
  await expect(other.getByLabel("Your deck")).toContainText("Cheap");
  await other.getByRole("link", { name: /Self-play/ }).click();
  await expect(prompt(other)).toContainText("Turn 2: your move");
});
