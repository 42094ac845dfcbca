import type { Page } from "@playwright/test";
import { expectAccessible } from "../support/access";
import { expectSaving, freshName, signIn, signUp } from "../support/account";
import { expect, test } from "../support/fixtures";
import type { Table } from "../support/table";

const DAY_MS = 86_400_000;

async function expectAccessibleInBothThemes(page: Page): Promise<void> {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
}

const call = (table: Table) => () => table.press(".move.call");

test("a round ends on a card, whose hands can be retried and whose advice the front page repeats @both", async ({
  page,
  table,
}) => {
  await table.sit();
  await table.inSettings((settings) => settings.getByLabel("Pause for a summary").check());
  await table.chooseGame("Home Game");
  for (let hand = 1; hand <= 20; hand++) {
    await table.finishHand(hand % 4 === 0 ? call(table) : undefined);
    if (hand < 20) await table.goOn("hand over");
  }
  await page.getByRole("button", { name: "See your round" }).click();
  const card = page.getByRole("dialog", { name: "Round 1" });
  await expect(card).toContainText(/Accuracy\s*\d+%\s*\d+ of \d+ sound\s*Rating\s*\d+ ± \d+/);
  await expect(card.locator(".key-hand")).toHaveCount(3);
  await expectAccessibleInBothThemes(page);

  const key = card.locator(".key-hand").first();
  const held = await key.locator(".card").first().getAttribute("aria-label");
  await key.getByRole("button", { name: "Retry" }).click();
  await table.myTurn.waitFor();
  await expect(table.myCards.first()).toHaveAttribute("aria-label", String(held));
  await page.getByRole("button", { name: "Done", exact: true }).click();

  const advice = await card.locator(".work-on p").innerText();
  await card.getByRole("link", { name: "Done for today" }).click();
  await expect(page.locator(".work-on p")).toHaveText(advice);
  await expectAccessibleInBothThemes(page);
  await page.getByRole("link", { name: "Resume game" }).click();
  await table.nextHand.click();
  await expect(page.locator(".stakes")).toContainText("Hand 21");
  await table.visit("Progress");
  await expect(page.getByRole("img", { name: /^Rating: from/ })).toBeVisible();
  await expect(page.getByRole("img", { name: /over 21 hands/ })).toBeVisible();
  await expectAccessibleInBothThemes(page);
});

test("a drill is ten spots with a verdict each, outlasts a reload, and gives the game back @both", async ({
  page,
  table,
}) => {
  await table.sit();
  await table.reachTurn();
  const parked = await table.snapshot();
  await table.visit("Drills");
  await page.getByRole("region", { name: "By seat" }).waitFor();
  await expectAccessibleInBothThemes(page);
  await page.getByRole("link", { name: /^Big blind/ }).click();
  await expect(table.caddy).toContainText("Spot 1 of 10");

  const verdicts: string[] = [];
  const score = await table.finishDrill(
    async () => {
      await expect(table.caddy).toContainText(`Spot ${verdicts.length + 1} of 10`);
      await expect(table.caddy).toContainText("You are in the big blind.");
      await table.button("call").click();
    },
    async () => {
      verdicts.push(String(await table.caddy.locator(".badge").textContent()));
      if (verdicts.length === 4) await page.reload();
    },
  );
  expect(verdicts).toEqual(expect.arrayContaining(["Right", "Mistake"]));
  const misses = verdicts.filter((verdict) => verdict === "Mistake").length;
  await expect(score).toContainText(`${10 - misses} of 10`);
  await expect(score.locator(".key-hand")).toHaveCount(misses);
  await expectAccessibleInBothThemes(page);
  await score.getByRole("button", { name: "Back to the game" }).click();
  await expect.poll(() => table.snapshot()).toBe(parked);
});

test("tomorrow's front page leads with a new ten that holds today's mistakes, on another device too @both", async ({
  page,
  table,
  device,
}) => {
  const name = freshName();
  await signUp(page, name);
  await table.sit();
  await table.playHands(1);
  await page.goto("/");
  await expect(page.getByText("Get better at poker")).toHaveCount(0);
  await page.getByRole("link", { name: "Start today's ten" }).click();
  await expect(table.caddy).toContainText("Spot 1 of 10");
  const score = await table.finishDrill(call(table));
  await score.getByRole("link", { name: "Done for today" }).click();
  await expect(page.locator(".todays-ten")).toContainText(/Done: \d of 10 right/);
  await expectSaving(page, "Saved");
  const rating = await page.locator(".rating .figure").innerText();

  const other = await device(2);
  await signIn(other.page, name);
  await expectSaving(other.page, "Saved");
  await other.page.goto("/");
  await expect(other.page.locator(".todays-ten")).toContainText(/Done: \d of 10 right/);
  await expect(other.page.locator(".rating .figure")).toHaveText(rating);

  await page.clock.setSystemTime(Date.now() + DAY_MS);
  await page.reload();
  await expect(page.locator(".todays-ten")).toContainText(/\d mistakes? to try again/);
  await page.getByRole("link", { name: "Start today's ten" }).click();
  await expect(table.caddy).toContainText("Spot 1 of 10");
  let retries = 0;
  const second = await table.finishDrill(async () => {
    retries += await table.caddy.locator(".badge", { hasText: "Retry" }).count();
    await table.button("call").click();
  });
  expect(retries).toBeGreaterThan(0);
  await second.getByRole("link", { name: "Done for today" }).click();
  await expect(page.getByText("2 days in all")).toBeVisible();
  await expectSaving(page, "Saved");
});

test("a chart is browsed, drilled and printed on one page @both", async ({ page, table }) => {
  await table.sit();
  await table.visit("Charts");
  const cell = (hand: string) => page.locator(".chart-grid span", { hasText: new RegExp(`^${hand}$`) });
  await expect(cell("A8o")).toHaveAttribute("data-move", "raise");
  await page.getByRole("group", { name: "Your seat" }).getByLabel("UTG").check();
  await expect(cell("A8o")).toHaveAttribute("data-move", "fold");
  await page.getByRole("group", { name: "Your seat" }).getByLabel("BB").check();
  await page.getByRole("group", { name: "From" }).getByLabel("BTN").check();
  await page.getByLabel("25", { exact: true }).check();
  const title = "Big blind, against a raise from BTN, 25 big blinds";
  await expect(page.getByRole("heading", { name: title })).toBeVisible();
  await cell("72o").click();
  await expect(page.locator(".pointed")).toContainText("fold");
  await expectAccessibleInBothThemes(page);

  await page.getByRole("link", { name: "Drill this chart" }).click();
  await expect(table.caddy).toContainText(/You are in the big blind\. Preflop: \w+ raised to 20\./);
  const score = await table.finishDrill(call(table));
  await score.getByRole("link", { name: "Charts" }).click();
  await expect(page.getByRole("heading", { name: title })).toBeVisible();

  await page.getByRole("link", { name: "One-page crib" }).click();
  await page.getByRole("heading", { name: "After the flop" }).waitFor();
  await page.getByLabel("9 seats").check();
  await expect(page.locator(".crib-seat")).toHaveCount(9);
  await expectAccessibleInBothThemes(page);
  for (const stack of ["15", "25", "100"]) {
    await page.getByLabel(stack, { exact: true }).check();
    for (const format of ["A4", "Letter"])
      expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

test("a nine-seat sit-and-go posts antes, raises the blinds and ends @both", async ({ page, table }) => {
  await table.sit();
  await table.visit("Table");
  await page.getByRole("button", { name: "Sit-and-go" }).click();
  await expectAccessibleInBothThemes(page);
  await page.getByText("Change the seats").click();
  for (const seat of [6, 7, 8]) await page.getByLabel(`Seat ${seat} type`).selectOption("Random type");
  await page.getByRole("button", { name: "Start game" }).click();
  await expect(page.locator(".seat")).toHaveCount(9);
  await table.reachTurn();
  await expect(page.locator(".felt-notes")).toContainText("Ante 2");
  await expect(page.locator(".felt-area")).toContainText("UTG+1");
  await expectAccessibleInBothThemes(page);

  while ((await table.handNumber()) < 15) await table.goOn(await table.finishHand(() => table.giveUp()));
  await expect(page.locator(".stakes")).toContainText("15/30");
  const wildly = async () => {
    await page.keyboard.press("5");
    await table.button((await table.button("raise").isEnabled()) ? "raise" : "call").click();
  };
  while ((await table.finishHand(wildly)) !== "game over") await table.nextHand.click();
  await expect(table.result).toHaveAccessibleName(/of 9$|won the table/);
});

test("a fold ahead of the turn ends the hand at once, and a line says what was missed", async ({
  page,
  table,
}) => {
  await table.sit();
  await table.finishHand();
  await table.inSettings((settings) => settings.getByLabel("Relaxed").check());
  const foldNow = page.getByRole("button", { name: "Fold now" });
  for (;;) {
    await table.nextHand.click();
    await expect(page.locator(".felt-notes")).toContainText(/^Last hand: .*\w/);
    if (await foldNow.isVisible()) break;
    await table.finishHand();
  }
  await page.keyboard.press("f");
  await expect(page.locator('[data-chair="0"]')).toContainText("folded");
  await expect(page.locator(".winners")).toBeVisible({ timeout: 1000 });
});

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("an all-in shows its chances, chips cross the felt, and muting silences it", async ({
    page,
    table,
  }) => {
    await page.addInitScript(() => {
      const start = AudioScheduledSourceNode.prototype.start;
      AudioScheduledSourceNode.prototype.start = function (when) {
        document.documentElement.dataset.sounded = "yes";
        start.call(this, when);
      };
    });
    await table.sit();
    await table.chooseGame("Fish Table");
    await table.inSettings(async (settings) => {
      await settings.getByLabel("Fast").check();
      await settings.getByLabel("Count in big blinds").check();
    });
    await table.reachTurn();
    await page.getByLabel("Raise to").fill("17,5");
    await expect(table.button("raise")).toContainText("Raise to 17.5 bb");
    await expect(page.locator("html")).toHaveAttribute("data-sounded");

    await page.getByRole("button", { name: "Mute" }).click();
    await page.evaluate(() => delete document.documentElement.dataset.sounded);
    const seen = Promise.all(
      [".chance", ".pile.flying"].map((part) =>
        page.waitForFunction(
          (part) => document.querySelector(part)?.textContent?.length !== undefined,
          part,
          { timeout: 0 },
        ),
      ),
    );
    let hasSeen = false;
    seen.then(() => {
      hasSeen = true;
    });
    while (!hasSeen)
      await table.goOn(
        await table.finishHand(async () => {
          await page.getByRole("button", { name: "All-in", exact: true }).click({ force: true });
          await table.button((await table.button("raise").isEnabled()) ? "raise" : "call").click();
        }),
      );
    await expect(page.locator("html")).not.toHaveAttribute("data-sounded");
  });
});
