import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { expectAccessible } from "../support/access";
import { expect, test } from "../support/fixtures";

const HAND = `variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [0.25, 0.5, 0]
min_bet = 0.5
starting_stacks = [50, 50, 50]
players = ['Ines', 'Otto', 'Ruth']
actions = ['d dh p1 ????', 'd dh p2 ????', 'd dh p3 AsKs', 'p3 cbr 1.25', 'p1 f', 'p2 cc', 'd db Kd8s2s', 'p2 cbr 2', 'p3 f']
`;

function press(within: Page | Locator, name: string): Promise<void> {
  return within.getByRole("button", { name, exact: true }).click();
}

test("a hand is replayed, branched, played out and shared @both", async ({ page }) => {
  const controls = page.getByRole("region", { name: "Controls" });
  const events = page.getByRole("region", { name: "The hand" }).getByRole("button");
  await page.goto("/study");
  await expect(page.getByRole("button", { name: "Open", exact: true })).toBeEnabled();
  await expectAccessible(page);
  await page.getByLabel("A link or a hand to open").fill(HAND);
  await press(page, "Open");
  await expect(page.getByRole("region", { name: "Verdict" })).toContainText(/Mistake.*Folding gave up/);
  await expect(page.getByRole("group", { name: "Flop", exact: true })).toContainText(
    /Otto a range.*Ruth A♠ K♠≈ \d+%/,
  );
  await expectAccessible(page);

  await press(controls, "Back");
  await press(controls, "Call 2.00");
  await expect(events.nth(5)).toContainText("Ruth called 2.00.");
  await expect(events.nth(6)).toContainText("Turn:");
  await expect(page.getByText("drawn from a likely range for Otto")).toBeVisible();
  await press(page, "Play it out");
  await expect(page.getByRole("status").filter({ hasText: /wins|split/ })).toBeVisible();

  await page.reload();
  await expect(events.nth(5)).toContainText("Ruth called 2.00.");
  await page.getByLabel("Hand or branch").selectOption({ index: 0 });
  await expect(events).toHaveCount(6);

  await press(page, "Share or save");
  const download = page.waitForEvent("download");
  await press(page, "Export PHH");
  expect(readFileSync(await (await download).path(), "utf8")).toContain("'p2 cbr 2.00', 'p3 f'");
  await page.getByLabel("Stop here, with only my cards").check();
  const link = await page.getByLabel("Link to this hand").inputValue();
  await page.goto("/study");
  await page.goto(link);
  await expect(events.last()).toHaveText("BB bet 2.00.");
  await page.goto(link.slice(0, -5));
  await expect(page.getByRole("alert")).toContainText("cut off or damaged");
});

test("a spot is built by hand, advised on and saved", async ({ page }) => {
  await page.goto("/study/spot");
  for (let seats = 6; seats > 2; seats--) await press(page, "One seat fewer");
  await expect(page.getByRole("button", { name: /^Seat \d: Cards/ })).toHaveCount(2);
  await page.getByRole("button", { name: "Seat 0: Cards" }).click();
  await page.getByLabel("Type the cards").fill("A♥ A♦");
  await page.keyboard.press("Enter");
  await expectAccessible(page);
  await press(page, "Go to the table");
  await press(page, "Raise to 25");
  await press(page, "Call 15");
  await press(page, "Choose the cards");
  for (const card of ["ace of clubs", "nine of spades", "four of hearts"]) await press(page, card);
  await press(page, "Check");
  await page.getByText("What would the coach do?").click();
  await expect(page.getByRole("region", { name: "Advice" })).toContainText("You have a set");
  await press(page, "Share or save");
  await press(page, "Save");
  await expect(page.getByText("Saved under Study.")).toBeVisible();
  await page.goto("/study");
  await page.getByRole("link", { name: /A hand with A♥ A♦/ }).click();
  await expect(page.getByText("Pot 50")).toBeVisible();
});

test("self-play is watched through one seat's eyes", async ({ page }) => {
  const faces = page.getByRole("region", { name: "Table" }).getByRole("img", { name: / of / });
  await page.goto("/study/self-play");
  await press(page, "Fish Table");
  await page.getByLabel("Seed").fill("7");
  await press(page, "Watch");
  await press(page, "To my turn");
  await expect(faces).toHaveCount(2);
  await press(page, "Step");
  await expect(page.getByRole("status").filter({ hasText: /^Coach/ })).toContainText("this was the top move");
  await expectAccessible(page);
  await press(page, "100 hands");
  await expect(page.getByRole("columnheader", { name: /After \d+0 hands/ })).toBeVisible();
  await page.getByRole("button", { name: /^Stop/ }).click();
  await page.getByRole("link", { name: /Analyse this hand/ }).click();
  await expect(faces).toHaveCount(12);
});

test("equity follows the range picker", async ({ page }) => {
  await page.goto("/study/equity");
  await expect(page.getByLabel("Player 1: equity")).toHaveText(/%/);
  await page.getByLabel("Player 1: hand or range").fill("AsAh, KsKh");
  await page.getByLabel("Board").fill("2c 3d 7h 8s Jc");
  await page.getByLabel("Player 2: hand or range").fill("AsAd, QsQh");
  await expect(page.getByLabel("Player 1: equity")).toHaveText("66.7%");
  await press(page, "Clear");
  await page.getByRole("button", { name: "JJ" }).click();
  await page.getByRole("button", { name: "AKs" }).dragTo(page.getByRole("button", { name: "AQs" }));
  await expect(page.getByLabel("Player 2: hand or range")).toHaveValue("JJ, AQs+");
  await expect(page.getByText("Exact: every deal was counted.")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Player 2: hand or range").fill("AXs");
  await expect(page.getByText(/Player 2: "AXs" is not/)).toBeVisible();
});
