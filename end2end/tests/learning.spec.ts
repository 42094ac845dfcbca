import { expect, test } from "../support/fixtures";
import type { Table } from "../support/table";

async function sitAsBeginner(table: Table): Promise<void> {
  await table.page.goto("/play");
  await table.page.getByRole("button", { name: "Beginner" }).click();
  await table.page.getByRole("button", { name: "Skip guide" }).click();
  await table.hurry();
}

async function practise(table: Table, skill: string): Promise<void> {
  await table.visit("Progress");
  await table.page
    .locator(".skill-card", { hasText: skill })
    .getByRole("link", { name: "Drill this skill" })
    .click();
  await expect(table.page.locator(".stakes")).toHaveText("Drill");
  await table.myTurn.waitFor();
}

/** Plays by the hand's family alone, as the lessons say, and gives up after the flop. */
async function playByFamily(table: Table): Promise<void> {
  const log = table.page.getByRole("log");
  // It is written a frame after the turn begins.
  await log.getByText("Your turn").waitFor();
  const said = await log.innerText();
  const family = await table.page.locator('[data-stat="Hand"] dd').innerText();
  const seat = await table.page.locator('[data-chair="0"] .term').innerText();
  const isRaised = /raised|all-in/.test(said);
  const unraised = ["CO", "BTN", "SB"].includes(seat)
    ? /^(Pocket|Big|Two big|Suited|Weak ace)/
    : /^(Pocket|Big|Two big|Suited ace)/;
  const plays = (isRaised ? /^(Pocket|Big)/ : unraised).test(family) && !said.includes("You ");
  await (plays ? table.press(isRaised ? ".move.call" : ".move.raise") : table.giveUp());
}

test("drills lead from a skill's introduction to an opened gate, and back to the game", async ({
  page,
  table,
}) => {
  test.slow();
  await sitAsBeginner(table);
  await table.waiting();
  const parked = await page.locator(".felt-area").ariaSnapshot();
  let introductions = await page.locator(".caddy .lesson").count();
  const news = new Set<string>();
  for (const skill of ["Raise or fold", "Fold trash hands", "Position matters"]) {
    if ([...news].some((item) => item.startsWith(`${skill}: up to Reliable`))) continue;
    await practise(table, skill);
    for (let sets = 0; !news.has(`${skill}: up to Reliable`); sets++) {
      expect(sets).toBeLessThan(9);
      const score = await table.finishDrill(
        async () => {
          introductions += await page.locator(".caddy .lesson").count();
          await playByFamily(table);
        },
        async () => {
          for (const item of await page.locator(".news p").allInnerTexts()) news.add(item);
        },
      );
      await score.getByRole("link", { name: "Ten more" }).click();
      await table.myTurn.waitFor();
    }
  }
  expect(introductions).toBeGreaterThan(0);
  expect(news).toContain("Gate 2 is open: After the flop");

  await page.getByRole("button", { name: "Done" }).click();
  await expect.poll(() => page.locator(".felt-area").ariaSnapshot()).toBe(parked);
  await page.goto("/skills");
  await expect(
    page.locator(".skill-card", { hasText: "Bet when strong" }).first().locator(".badge"),
  ).toHaveText("Introduced");
  await expect(page.locator(".skill-card.locked")).toHaveCount(9);
  await page.locator("summary", { hasText: "Gate 1" }).click();
  await expect(page.getByRole("img", { name: /^Trend/ }).first()).toBeVisible();
});

test("a mistake can be explained, tried again, and found among the leaks @both", async ({ page, table }) => {
  await sitAsBeginner(table);
  const again = table.caddy.getByRole("button", { name: "Try it again" });
  const cards = (): Promise<(string | null)[]> =>
    table.myCards.evaluateAll((all) => all.map((card) => card.getAttribute("aria-label")));
  for (;;) {
    const state = await table.finishHand(async () => {
      const hasFlop = (await page.locator(".board .card").count()) > 0;
      await table.button(hasFlop && (await table.button("fold").isEnabled()) ? "fold" : "call").click();
    });
    if (await again.isVisible()) break;
    await table.goOn(state);
  }
  const held = await cards();

  await table.caddy.getByRole("button", { name: "Review" }).click();
  await page.getByRole("button", { name: "Explain my thinking" }).first().click();
  await page.getByLabel("Your question or reasoning").fill("<img src=x> because it was cheap");
  await page.keyboard.press("Enter");
  await expect(page.locator(".question")).toHaveText("<img src=x> because it was cheap");
  await expect(page.locator(".answer")).toContainText(/You win about \d+%.* was /);
  await table.closeDialog();

  await again.click();
  await expect(page.locator(".stakes")).toHaveText("Retry");
  await table.myTurn.waitFor();
  expect(await cards()).toEqual(held);
  await page.getByRole("button", { name: "Done" }).click();
  await expect(page.locator(".stakes")).toContainText("Hand");

  await page.goto("/skills");
  await expect(page.locator(".leak").first()).toContainText(/Preflop, .* wrong of/);
  await page.locator(".leak summary").first().click();
  await page.getByRole("link", { name: "Try it again" }).first().click();
  await expect(page.locator(".stakes")).toHaveText("Retry");
  expect(await cards()).not.toEqual(held);
});

test("questions are answered, with a warning before one gives the answer away", async ({ page, table }) => {
  await table.sit("Experienced");
  await table.reachTurn();
  await page.keyboard.press("a");
  await page.getByRole("button", { name: "What is my position?" }).click();
  await expect(page.locator(".answer")).toContainText(/^You are (in|on|under) the/);
  await expect(page.locator('[data-stat="Equity"]')).toContainText("Later");
  await page.getByRole("button", { name: "What should I do?" }).click();
  await expect(page.locator(".answer")).toHaveCount(0);
  await page.getByRole("button", { name: "Show the answer" }).click();
  await expect(page.locator(".answer")).toContainText(/^(Fold|Check|Call|Raise).*: /);
  await expect(page.locator('[data-stat="Equity"]')).toContainText("%");
});

test("hands played after a clock that ran a year fast come after its hands", async ({ page, table }) => {
  await page.clock.setSystemTime(Date.now() + 365 * 86_400_000);
  await table.sit();
  await table.playHands(1);
  const early = await table.stored<{ id: string; at: number }>("events");
  await page.clock.setSystemTime(Date.now());
  await page.reload();
  await table.playHands(2);
  const later = (await table.stored<{ id: string; at: number }>("events")).filter(({ id }) =>
    early.every((old) => old.id !== id),
  );
  expect(later.length).toBeGreaterThanOrEqual(2);
  expect(Math.min(...later.map(({ at }) => at))).toBeGreaterThan(Math.max(...early.map(({ at }) => at)));
});
