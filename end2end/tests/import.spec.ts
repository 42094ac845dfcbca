import { readFileSync } from "node:fs";
import { expectAccessible } from "../support/access";
import { expect, test } from "../support/fixtures";
import { fixture, Importer, manyHands, pokerNowLog, sample } from "../support/histories";

/** The tournament hand with deeper stacks, so that limping 7-2 and calling a raise with it count as mistakes. */
const LOOSE = fixture("pokerstars.txt").replace("Hero (1500", "Hero (9500").replace("Zoë (2400", "Zoë (9400");

test("an import ends in a leak report that leads to practice @both", async ({ page, table }) => {
  const importer = new Importer(page);
  await page.goto("/study/import");
  await importer.choose({
    "stars.txt": Buffer.from(`\uFEFF${LOOSE.replaceAll("\n", "\r\n")}`, "utf16le"),
    "gg.zip": readFileSync("fixtures/ggpoker.zip"),
    "<b>broken.txt": LOOSE.replace("Hero: calls €1.50", "Hero: calls €1.40"),
    "party.txt": sample("faults/party-nul.txt"),
  });
  await expect(importer.result).toContainText(
    "Imported 5 hands from 4 files. Skipped 2 duplicates. Refused 1 hand and 1 file.",
  );
  await expect(importer.result).toContainText("<b>broken.txt, line 22: Hero puts in 1.40 with 1.50 to call.");
  await expect(importer.result).toContainText("histories from partypoker are not supported");
  await expect(importer.report).toContainText("Cash games: +€0.70 and +$40.35 (+$3.85 with cash-outs).");
  await page.getByText("Skill by skill").click();
  await expect(page.getByRole("region", { name: "The skills" }).getByRole("rowheader")).toHaveCount(15);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  expect(await table.stored("events")).toEqual([]);

  await page.reload();
  await page.getByText("Skill by skill").click();
  const leak = importer.report.getByRole("listitem").filter({ hasText: "Fold trash hands" });
  await expect(leak).toContainText("2 mistakes in 2 decisions");
  await leak.getByRole("link", { name: "Practise this" }).click();
  await page.getByRole("button", { name: "Intermediate" }).click();
  await expect(page.locator(".stakes")).toHaveText("Drill");
});

test("played and imported hands are searched, exported and known again", async ({ page, table }) => {
  const importer = new Importer(page);
  const hands = page.getByRole("list", { name: "Hands" }).getByRole("link");
  await table.sit();
  await table.playHands(1);
  await page.goto("/study/import");
  await importer.drop("stars.txt", fixture("pokerstars.txt"));
  await page.getByRole("link", { name: "Browse your hands" }).click();
  await expect(hands).toHaveCount(4);
  await expectAccessible(page);

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export as PHH" }).click();
  const exported = readFileSync(await (await download).path(), "utf8");

  await page.getByRole("searchbox").pressSequentially("zoë QQ+");
  await expect(page.getByRole("status")).toHaveText("1 of 4 hands, +7.0 big blinds");
  await hands.click();
  await expect(page).toHaveURL(/study\/hand\?id=pokerstars-250000000001$/);
  await page.goBack();
  await expect(page.getByRole("searchbox")).toHaveValue("zoë QQ+");
  await page.getByLabel("Source").selectOption("Played here");
  await page.getByRole("button", { name: "Clear the search" }).click();

  await page.getByRole("link", { name: "Import hands" }).click();
  await importer.paste(exported);
  await expect(importer.result).toContainText("Imported 0 hands from 1 file. Skipped 4 duplicates.");

  await importer.choose({ "three.phhs": fixture("three-hands.phhs") });
  await importer.result.getByRole("button", { name: "Three (1 hand)" }).click();
  await expect(importer.report).toContainText("Leak report for Three");

  await page.getByRole("link", { name: "Browse your hands" }).click();
  await page.getByRole("button", { name: "Delete imported hands" }).click();
  await page.getByRole("button", { name: "Delete", exact: true }).click();
  await expect(hands).toHaveCount(1);
});

test("a 10,000-hand import keeps the page responsive, and resumes after a cancel", async ({
  page,
  table,
}) => {
  const importer = new Importer(page);
  const files = { "many.txt": manyHands(10_000) };
  await page.goto("/study/import");
  await importer.choose(files);
  await expect(importer.progress).toContainText("Reading");
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(importer.result).toContainText("Cancelled");
  const kept = (await table.stored("imported")).length;
  expect(kept).toBeLessThan(10_000);

  await importer.choose(files);
  await expect(importer.progress).toBeVisible();
  const pauses = await page.evaluateHandle(() => {
    const pauses: number[] = [];
    let last = performance.now();
    setInterval(() => {
      pauses.push(performance.now() - last);
      last = performance.now();
    }, 10);
    return pauses;
  });
  const began = Date.now();
  await expect(importer.progress).toContainText("Grading", { timeout: 120_000 });
  const [longest, seconds] = [await pauses.evaluate((all) => Math.max(...all)), (Date.now() - began) / 1000];
  await page.getByRole("button", { name: "Cancel" }).click();
  const [imported, skipped] = [10_000 - kept, kept].map((count) => count.toLocaleString("en"));
  await expect(importer.result).toContainText(
    `Imported ${imported} hands from 1 file. Skipped ${skipped} duplicates.`,
  );
  // On the page's own thread the whole reading would be one pause, however fast the machine.
  expect(longest).toBeLessThan((1000 * seconds) / 4);
  console.log(`Read in ${seconds.toFixed(1)} s; the longest pause was ${Math.round(longest)} ms.`);
});

test("the report on every stored hand is on the player who was chosen", async ({ page }) => {
  const importer = new Importer(page);
  // A hand of its own for every stack, none of which says whose cards are the player's.
  const hand = (stack: number): string => `[${stack}]
variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [${stack}, 200]
players = ['Ines', 'Otto']
actions = ['d dh p1 AcAd', 'd dh p2 8c3d', 'p2 cbr 6', 'p1 f']
`;
  await page.goto("/study/import");
  await importer.choose({
    "many.phhs": Array.from({ length: 80 }, (_, number) => hand(100 + number)).join(""),
  });
  await importer.result.getByRole("button", { name: "Ines (80 hands)" }).click();
  await expect(importer.report).toContainText("Leak report for Ines");
  await page.reload();
  const earlier = await importer.report.elementHandle();
  await page.getByRole("button", { name: /^Report on all/ }).click();
  await earlier?.waitForElementState("hidden");
  await expect(importer.progress).toBeHidden();
  await expect(importer.report).toContainText(/Leak report for Ines.*80 hands/);
  await importer.choose({ "more.phhs": hand(300) });
  await expect(importer.report).toContainText(/Leak report for Ines.*81 hands/);
});

test("a Poker Now log leads to what costs most, its hands, its drill and its regulars @both", async ({
  page,
}) => {
  const importer = new Importer(page);
  await page.goto("/study/import");
  await importer.choose({ "poker_now_log.csv": pokerNowLog(120) });
  await expect(importer.result).toContainText("Imported 120 hands from 1 file.");
  const findings = page.getByRole("region", { name: "What costs you most" }).locator(".report-leak");
  const costliest = findings.first();
  await expect(costliest).toContainText("120 such mistakes in 120 graded hands");
  await expect(page.getByRole("region", { name: "Your stats" })).toContainText(
    "You play 100% of your hands. Sound play is 30% to 55%.",
  );
  await expect(importer.report.getByRole("img", { name: /^As it fell/ })).toBeVisible();
  await costliest.getByText("Your hands", { exact: true }).click();
  await expect(costliest.locator(".hand-link")).toHaveCount(5);
  await page.getByText("Filters", { exact: true }).click();
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);

  const summary = importer.report.locator(".lead");
  await page.getByLabel("Position", { exact: true }).selectOption("Big blind");
  await expect(summary).toHaveText("No hand matches.");
  await page.getByRole("button", { name: "Clear" }).click();
  await page.getByLabel("From", { exact: true }).fill("2025-08-10");
  await expect(summary).toContainText(/^[1-9]\d hands/);

  await page.reload();
  await costliest.getByRole("link", { name: "Drill this" }).click();
  await page.getByRole("button", { name: "Intermediate" }).click();
  await expect(page.locator(".stakes")).toHaveText("Drill");

  await page.goto("/study/import");
  await page.getByRole("link", { name: "Play against my regulars" }).click();
  await expect(page.locator(".seat")).toHaveText([/You/, /Ines/, /Otto/]);
});

test("a hand is logged from memory, reviewed and listed, as are Live's @both", async ({ page }) => {
  await page.goto("/study");
  await page.getByRole("link", { name: /^Log a hand/ }).click();
  await page.getByLabel("Your cards").fill("7c 2d");
  await page.getByLabel("What happened").fill("UTG raises to 6, I call");
  await page.getByRole("button", { name: "Save and review" }).click();
  await expect(page.getByRole("status")).toContainText("The flop comes next.");
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByLabel("Your cards")).toHaveValue("7c 2d");
  await page.getByLabel("What happened").fill("UTG raises to 6, I call\nflop Ah Kh 9s, he bets 10, I fold");
  await expect(page.getByRole("status")).toContainText("Your result: −6");
  await page.getByRole("button", { name: "Save and review" }).click();
  await expect(page).toHaveURL(/study\/hand\?id=/);
  await expect(page.getByRole("main")).toContainText(/mistake/i);

  await page.goto("/live");
  await page.getByRole("button", { name: "Start" }).click();
  await page.getByLabel("Type cards or actions").fill("I have Qs Qd, f f f, I fold");
  await page.keyboard.press("Enter");
  await page.getByLabel("Type cards or actions").blur();
  await page.keyboard.press("n");
  await expect(page.getByRole("banner")).toContainText("Hand 2");
  await page.goto("/study/history");
  await expect(page.getByRole("list", { name: "Hands" }).getByRole("link")).toHaveText([
    /Live/,
    /From memory/,
  ]);
});
