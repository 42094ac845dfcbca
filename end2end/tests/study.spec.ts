import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expectAccessible } from "../support/access";
import { button, downloadFrom, press } from "../support/controls";
import { expect, test } from "../support/fixtures";
import { fixture, Importer } from "../support/histories";

const HAND = `variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [0.25, 0.5, 0]
min_bet = 0.5
starting_stacks = [50, 50, 50]
players = ['Ines', 'Otto', 'Ruth']
actions = ['d dh p1 ????', 'd dh p2 ????', 'd dh p3 AsKs', 'p3 cbr 1.25', 'p1 f', 'p2 cc', 'd db Kd8s2s', 'p2 cbr 2', 'p3 f']
`;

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
  await expect(page.getByText(/real cards of .*Otto are unknown/)).toBeVisible();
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
  await page.getByLabel("Player 2: hand or range").fill("AZs");
  await expect(page.getByText(/Player 2: "AZs" is not/)).toBeVisible();
});

async function openHand(page: Page): Promise<void> {
  await page.goto("/study");
  await page.getByLabel("A link or a hand to open").fill(HAND);
  await press(page, "Open");
  await page.getByRole("region", { name: "Verdict" }).waitFor();
}

test("a shared branch owns up to its drawn cards, and keeps names and cards hidden as asked", async ({
  page,
}) => {
  const faces = page
    .getByRole("region", { name: "Table" })
    .getByRole("group", { name: "Otto" })
    .getByRole("img", { name: / of / });
  await openHand(page);
  await press(page, "Back");
  await press(page, "Branch here");
  await page.getByLabel("Hide their cards").check();
  await press(page, "Start the branch");
  await press(page, "Call 2.00");
  await page.reload();
  await expect(page.getByText(/real cards of .*Otto are unknown/)).toBeVisible();
  await expect(faces).toHaveCount(0);
  await page.getByLabel("Show every known card").check();
  await expect(faces).toHaveCount(2);

  await press(page, "Share or save");
  await expect(page.getByLabel("Leave out the names")).toBeChecked();
  expect(await downloadFrom(button(page, "Export PHH"))).not.toMatch(/Otto|Ines|Ruth/);
  const link = await page.getByLabel("Link to this hand").inputValue();
  await page.goto("/study");
  await page.goto(link);
  await expect(page.getByText(/real cards of .*BB are unknown/)).toBeVisible();
});

test("a built spot is still there after another hand is opened", async ({ page }) => {
  await page.goto("/study/spot");
  await page.getByRole("button", { name: "Seat 0: Cards" }).click();
  await page.getByLabel("Type the cards").fill("9♥ 9♦");
  await page.keyboard.press("Enter");
  await press(page, "Go to the table");
  await press(page, "Call 10");
  await openHand(page);
  await page.goto("/study");
  await page.getByRole("link", { name: /A spot with 9♥ 9♦/ }).click();
  await expect(page.getByText("Pot 25")).toBeVisible();
});

test("importing a branch leaves the real hand as it was", async ({ page, table }) => {
  const importer = new Importer(page);
  await page.goto("/study/import");
  await importer.choose({ "stars.txt": fixture("pokerstars.txt") });
  await importer.report.waitFor();
  const real = await table.stored<{ events: unknown }>("imported");
  await page.goto("/study/hand?id=pokerstars-250000000001&decision=0");
  await press(page, "Back");
  await press(page, "Fold");
  await press(page, "Share or save");
  await page.getByLabel("Leave out the names").uncheck();
  const branch = await downloadFrom(button(page, "Export PHH"));

  await page.goto("/study/import");
  // As the first release wrote it, with the real hand's id.
  const underRealId = `${branch.replace(/^_id = .*$/m, "")}\n_id = "pokerstars-250000000001"\n`;
  await importer.choose({ "branch.phh": branch, "older.phh": underRealId });
  await expect(importer.result).toContainText("Imported 1 hand from 2 files. Skipped 1 duplicate.");
  await expect(importer.progress).toBeHidden();
  const stored = await table.stored<{ events: unknown }>("imported");
  expect(stored.map(({ events }) => events)).toEqual(
    expect.arrayContaining(real.map(({ events }) => events)),
  );
});

test("a seed gives one line-up", async ({ page }) => {
  const lineUps = new Set<string>();
  for (let visit = 0; visit < 3; visit++) {
    await page.goto("/study/self-play");
    await page.getByLabel("Seed").fill("7");
    const seats = page.getByRole("main").getByRole("combobox");
    lineUps.add(
      (await seats.evaluateAll((all) => all.map((one) => (one as HTMLSelectElement).value))).join(),
    );
  }
  expect(lineUps.size).toBe(1);
});

test("a turn is solved against a sound opponent and as read, and can be cancelled @both", async ({
  page,
}) => {
  const read =
    "_cardcaddy = 1\n_hero = 3\n_reads = [{ seat = 1, hands_observed = 200, per_mille = { station = 1000 } }]\n";
  await page.goto("/study");
  await page
    .getByLabel("A link or a hand to open")
    .fill(HAND.replace("'p3 f']", "'p3 cc', 'd db 7s', 'p2 cbr 4.10', 'p3 f']") + read);
  await press(page, "Open");
  const review = page.getByRole("dialog", { name: "Deep review" });
  await press(page, "Deep review: solve this decision");
  await press(review, "Cancel");
  await expect(review).toHaveCount(0);

  // Leaving in the middle of a solve stops it, and the hand is still there on coming back.
  await press(page, "Deep review: solve this decision");
  await page.reload();
  await expect(review).toHaveCount(0);

  await press(page, "Deep review: solve this decision");
  const [sound, asRead] = [
    review.getByRole("region", { name: "Against a sound opponent" }),
    review.getByRole("region", { name: "Against Otto, as read" }),
  ];
  await expect(asRead).toBeVisible({ timeout: 120_000 });
  await expect(review.getByRole("progressbar")).toBeHidden();
  // Folding the nut flush.
  await expect(sound.getByRole("row", { name: /^Fold/ })).toHaveAccessibleName(/Played 0\.0 0% \d+%/);
  await press(sound, "QQ");
  await expect(asRead.getByRole("columnheader").first()).toHaveText("Ruth, with QQ");
  await expectAccessible(page);
});
