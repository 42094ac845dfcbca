import { expect, test } from "../support/fixtures";

test.use({ contextOptions: { reducedMotion: "no-preference" } });

test("a newcomer plays 30 hands, is coached, advances and reloads mid-hand @both", async ({
  page,
  table,
}) => {
  await page.goto("/");
  await page.getByRole("main").getByRole("link", { name: "Play", exact: true }).click();
  await page.getByRole("button", { name: "Beginner" }).click();
  await expect(table.myCards).toHaveCount(2);
  await page.getByRole("button", { name: "Skip guide" }).click();
  await table.hurry();

  const tips = new Set<string>();
  const grades = new Set<string>();
  const news = new Set<string>();
  let reloads = 0;
  for (let hand = 1; hand <= 30; hand++) {
    const state = await table.finishHand(async () => {
      if ((await table.caddy.getAttribute("data-tone")) === "tip")
        tips.add(await table.caddy.locator("h2").innerText());
      const hasFlop = (await page.locator(".board .card").count()) > 0;
      if (hasFlop && reloads < 2) {
        const before = await table.snapshot();
        await page.reload();
        await table.myTurn.waitFor();
        expect(await table.snapshot()).toBe(before);
        reloads++;
      }
      await table.button(await table.sensibleMove()).click();
    });
    grades.add(String(await table.caddy.getAttribute("data-tone")));
    for (const item of await page.locator(".news p").allInnerTexts()) news.add(item);
    if (hand < 30) await (state === "hand over" ? table.nextHand.click() : table.goOn(state));
  }

  expect(reloads).toBe(2);
  expect([...tips]).toEqual(expect.arrayContaining(["FOLD TRASH HANDS", "POSITION MATTERS", "THE SPOT"]));
  expect(grades).toContain("right");
  expect(news).toContain("Position matters: up to Practicing");
  expect(await table.stored("hands")).toHaveLength(30);

  await page.goto("/skills");
  await expect(page.getByText("over 30 hands")).toBeVisible();
  await expect(page.locator(".skill-card", { hasText: "Position matters" }).locator(".badge")).toHaveText(
    "Practicing",
  );
  await page.goto("/");
  await expect(page.getByRole("link", { name: "Resume game" })).toBeVisible();
});

test("the guide can be skipped, and terms and hand rankings are a tap away @both", async ({
  page,
  table,
}) => {
  await page.goto("/play");
  await page.getByRole("button", { name: "Beginner" }).click();
  await page.getByRole("button", { name: "Skip guide" }).click();
  await page.getByRole("button", { name: "Equity", exact: true }).click();
  await expect(page.getByRole("dialog", { name: "Equity" })).toContainText("Your share of the pot");
  await table.closeDialog();
  await page.getByRole("button", { name: "Hand rankings" }).click();
  await expect(page.locator(".rankings li")).toHaveText([
    /^Straight flush/,
    /^Four/,
    /^Full/,
    /^Flush/,
    /^Straight/,
    /^Three/,
    /^Two/,
    /^Pair/,
    /^High/,
  ]);
  await table.closeDialog();
  await table.reachTurn();
  await expect(table.caddy).not.toContainText("Teaching hand");
});
